//! The details behind the bar's "More": of a finished game, or of a notice.

use iced::Fill;
use iced::widget::{Column, column, container};

use super::Sheet;
use crate::app::ui::{Emphasis, GAP};
use crate::app::{App, Message};
use crate::game::Outcome;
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
        ("result-flags", say!(ui, "result-of", part = game.flags(), whole = difficulty.mines())),
        ("result-moves", round.moves().to_string()),
    ];
    let facts = facts.map(|(name, value)| ui.entry(say!(ui, name), ui.strong(value)).into());

    let body = column![
        ui.card(Column::with_children(facts)).padding(6),
        round.unranked().map(|reason| ui.note(ui.unranked(reason))),
    ];
    let title = match game.outcome() {
        Some(Outcome::Won) => say!(ui, "status-won"),
        _ => say!(ui, "status-lost"),
    };
    let new_game = ui.action(say!(ui, "new-game"), Emphasis::Primary, Message::Reset);
    Sheet { title, body, footer: Some(container(new_game).align_right(Fill).into()) }
}

pub(super) fn notice(app: &App) -> Sheet<'_> {
    let ui = &app.ui;
    let story = app.notices.first().map(|trouble| {
        let story = column![
            ui.heading(ui.trouble_title(trouble)),
            ui.body(ui.trouble_detail(trouble)),
            ui.note(ui.path(&trouble.path)),
        ];
        ui.card(story.spacing(GAP)).padding(14)
    });
    let dismiss = ui.action(say!(ui, "dismiss"), Emphasis::Primary, Message::DismissNotice);
    Sheet::new(say!(ui, "notice"), column![story, container(dismiss).align_right(Fill)])
}
