//! The details behind the bar's "More": of a finished game, or of a notice.

use iced::widget::text::Wrapping;
use iced::widget::tooltip::Position;
use iced::widget::{Column, column, container, row, space};
use iced::{Center, Element, Fill};

use super::Sheet;
use crate::app::ui::{Emphasis, GAP, Ui};
use crate::app::{App, Message};
use crate::game::Outcome;
use crate::round::{Loss, Round};
use crate::text::figures::Term;
use crate::text::{precise_time, say};

pub(super) fn view(app: &App) -> Sheet<'_> {
    let (ui, round) = (&app.ui, &app.play.round);
    let (game, difficulty) = (round.game(), app.difficulty());
    let best = app.profile.leaderboard.get().table(round.category()).first();
    let opened = say!(ui, "result-of", part = game.opened(), whole = difficulty.safe_cells());
    let facts = [
        ("result-board", ui.category(round.category())),
        ("result-time", precise_time(round.clock().elapsed(app.now))),
        ("result-best", best.map_or(say!(ui, "result-no-best"), |best| precise_time(best.time))),
        ("result-opened", opened),
        ("result-moves", round.moves().to_string()),
    ];
    let limits = ui.limits(round.limits()).map(|limits| ("result-limits", limits));
    let facts = facts
        .into_iter()
        .chain(limits)
        .map(|(name, value)| ui.entry(say!(ui, name), ui.strong(value)).height(30).into());

    let terms = app.result().map(|played| {
        let terms =
            ui.headline(&played.statistics).into_iter().chain(ui.details(&played.statistics));
        ui.card(Column::with_children(terms.map(|term| explained(ui, term)))).padding(6)
    });
    let watch = ui.action(say!(ui, "viewer-watch"), Emphasis::Plain, Message::WatchResult);
    let star = app.result().map(|played| super::history::star_button(ui, played));
    let body = column![
        row![
            watch,
            ui.action(say!(ui, "review-game"), Emphasis::Plain, Message::ReviewResult),
            star
        ]
        .spacing(GAP)
        .align_y(Center),
        ui.card(Column::with_children(facts)).padding(6),
        terms,
        round.unranked().map(|reason| ui.note(ui.unranked(reason))),
        round.loss().map(|_| ui.note(say!(ui, "result-aids"))),
    ];
    let title = match game.outcome() {
        Some(Outcome::Won) => say!(ui, "status-won"),
        _ => loss_title(ui, round),
    };
    let aid = |name, message| ui.action(say!(ui, name), Emphasis::Plain, message);
    let footer = row![
        (round.loss() == Some(Loss::Mine)).then(|| aid("undo-move", Message::Undo)),
        round.loss().map(|_| aid("again-board", Message::PlayAgain)),
        space::horizontal(),
        ui.action(say!(ui, "new-game"), Emphasis::Primary, Message::Reset),
    ];
    Sheet { title, body, footer: Some(footer.spacing(GAP).into()) }
}

fn explained<'a>(ui: &Ui, Term { name, value, meaning }: Term) -> Element<'a, Message> {
    let words = column![ui.body(name), ui.note(meaning).size(12)].width(Fill);
    row![words, ui.strong(value)].spacing(2.0 * GAP).padding([4.0, GAP]).into()
}

/// A statistic over its name, which the pointer has explained.
pub(super) fn small_term<'a>(ui: &Ui, Term { name, value, meaning }: Term) -> Element<'a, Message> {
    let term = column![ui.label(value).size(14), ui.note(name).size(11).wrapping(Wrapping::None)];
    ui.tip(term.align_x(Center), meaning, Position::Top)
}

pub(super) fn loss_title(ui: &Ui, round: &Round) -> String {
    round.loss().and_then(|loss| ui.spent_limit(loss)).unwrap_or_else(|| say!(ui, "status-lost"))
}

pub(super) fn notice(app: &App) -> Sheet<'_> {
    let ui = &app.ui;
    let story = app.notices.first(ui).map(|story| {
        let story = column![
            ui.heading(story.title),
            ui.body(story.detail),
            story.path.map(|path| ui.note(path))
        ];
        ui.card(story.spacing(GAP)).padding(14)
    });
    let dismiss = ui.action(say!(ui, "dismiss"), Emphasis::Primary, Message::DismissNotice);
    Sheet::new(say!(ui, "notice"), column![story, container(dismiss).align_right(Fill)])
}
