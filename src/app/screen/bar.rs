//! The message bar under the board: the status, the result, or a notice.

use iced::widget::operation::{focus, select_all};
use iced::widget::{container, row};
use iced::{Center, Element, Task};

use super::strip::{Bar, WIDE};
use super::{Page, guide, learn};
use crate::app::aids::Aid;
use crate::app::dialog::Purpose;
use crate::app::look::Icon;
use crate::app::notices::Story;
use crate::app::practice::Course;
use crate::app::ui::{Emphasis, Ui};
use crate::app::{App, Message};
use crate::coach::Fault;
use crate::game::{Mode, Outcome};
use crate::records::training::Lesson;
use crate::round::{Loss, Phase, Unranked};
use crate::solver::Precision;
use crate::text::{precise_time, say};

pub const NAME_FIELD: &str = "name";

pub fn view(app: &App, width: f32) -> Element<'_, Message> {
    let (ui, round) = (&app.ui, &app.play.round);
    if let Some(story) = app.notices.first(ui) {
        return notice(ui, story);
    }
    let is_slow = app.slow_from().is_some_and(|from| from <= app.now);
    match round.phase() {
        _ if let Some(aid) = app.offered_aid => cost_of(ui, aid),
        Phase::Playing | Phase::Over(_) if let Some(bar) = guide::bar(app, width) => bar,
        Phase::Ready if is_slow => {
            Bar::new(ui, say!(ui, "status-laying"), say!(ui, "status-off-the-clock"))
        }
        Phase::Playing if is_slow && round.is_waiting() => {
            Bar::new(ui, say!(ui, "status-judging"), say!(ui, "status-off-the-clock"))
        }
        Phase::Ready if round.setback().is_some() => no_layout(app),
        Phase::Playing if app.solving.shows_odds() => odds(app, is_slow),
        Phase::Ready if round.marked_start().is_some() => {
            let title = say!(ui, "status-unranked", status = say!(ui, "status-ready"));
            Bar::new(ui, title, say!(ui, "status-same-board"))
        }
        Phase::Ready if round.limits().are_set() => {
            status(app, width, say!(ui, "status-ready"), ui.challenge(round))
        }
        Phase::Ready if round.mode() != Mode::Classic => {
            status(app, width, say!(ui, "status-ready"), ui.mode_explained(round.mode()))
        }
        Phase::Ready => {
            status(app, width, say!(ui, "status-ready"), say!(ui, "status-ready-detail"))
        }
        Phase::Playing => status(app, width, say!(ui, "status-playing"), ui.challenge(round)),
        // Not every dialog shows its title.
        Phase::Paused if app.files.asking == Some(Purpose::Save) => {
            Bar::new(ui, say!(ui, "file-save-page"), say!(ui, "file-save-note"))
        }
        Phase::Paused if app.play.is_offered() => offer(app),
        Phase::Paused => Bar::new(ui, say!(ui, "status-paused"), say!(ui, "status-paused-detail")),
        Phase::Over(Outcome::Won) => won(app),
        Phase::Over(Outcome::Lost) => lost(app, width),
    }
    .view()
}

pub fn notice(ui: &Ui, story: Story) -> Element<'_, Message> {
    // The rest is behind "More".
    const LONGEST_DETAIL: usize = 96;
    let first_line = story.detail.lines().next().unwrap_or_default();
    let mut detail: String = first_line.chars().take(LONGEST_DETAIL).collect();
    detail.extend((detail.len() < story.detail.len()).then_some('…'));
    let (icon, ink) = match story.is_warning {
        true => (Icon::Warning, ui.palette.danger),
        false => (Icon::Check, ui.palette.accent),
    };
    Bar::new(ui, story.title, detail)
        .badge(icon, ink)
        .action(say!(ui, "more"), Emphasis::Plain, Message::Show(Page::Notice))
        .action(say!(ui, "dismiss"), Emphasis::Plain, Message::DismissNotice)
        .view()
}

pub fn focus_name() -> Task<Message> {
    focus(NAME_FIELD).chain(select_all(NAME_FIELD))
}

fn status(app: &App, width: f32, title: String, usual_detail: String) -> Bar<'_> {
    let (ui, round) = (&app.ui, &app.play.round);
    if app.set_aside.is_some() && !round.is_worth_keeping() && round.unranked().is_none() {
        let bar = Bar::new(ui, title, say!(ui, "status-set-aside"));
        return bar.action(say!(ui, "take-back"), Emphasis::Plain, Message::TakeBack);
    }
    let bar = match (round.unranked(), app.settings().has_played) {
        (reason, true) => Bar::new(ui, title, reason.map_or(usual_detail, |it| ui.unranked(it))),
        (None, false) => Bar::wordy(ui, width, title, say!(ui, "status-how-to-play")),
        (Some(_), false) => {
            let title = say!(ui, "status-unranked", status = title);
            Bar::wordy(ui, width, title, say!(ui, "status-how-to-play"))
        }
    };
    let has_learnt = app.profile.training.get().lessons.contains(&Lesson::First);
    match round.phase() {
        Phase::Playing => bar
            .aid("aid-hint", "aid-hint-explained", "H", Message::Ask(Aid::Hint))
            .aid("aid-odds", "aid-odds-explained", "O", Message::Ask(Aid::Odds)),
        _ if has_learnt || app.settings().has_played => bar,
        _ => bar.action(
            say!(ui, "learn-to-play"),
            Emphasis::Plain,
            learn::begin(Course::Lesson(Lesson::First)),
        ),
    }
}

fn cost_of(ui: &Ui, aid: Aid) -> Bar<'_> {
    let (title, action) = match aid {
        Aid::Hint => ("aid-hint-question", "aid-show"),
        Aid::Odds => ("aid-odds-question", "aid-show"),
        Aid::CopyPosition => ("aid-copy-question", "aid-copy-yes"),
    };
    let mut actions = [
        (say!(ui, action), Emphasis::Primary, Message::Ask(aid)),
        (say!(ui, "cancel"), Emphasis::Plain, Message::Back),
    ];
    // "Cancel" takes the place of the button that asked, so a double click costs nothing.
    if aid == Aid::Hint {
        actions.reverse();
    }
    let bar = Bar::new(ui, say!(ui, title), say!(ui, "aid-cost"));
    actions
        .into_iter()
        .fold(bar, |bar, (label, emphasis, message)| bar.action(label, emphasis, message))
}

fn odds(app: &App, is_slow: bool) -> Bar<'_> {
    let ui = &app.ui;
    let detail = match app.solving.analysis().map(|analysis| analysis.odds.precision()) {
        _ if is_slow => say!(ui, "aid-odds-working"),
        Some(Precision::Approximate) => say!(ui, "aid-odds-approximate"),
        _ => say!(ui, "aid-odds-legend"),
    };
    let title = say!(ui, "status-unranked", status = say!(ui, "status-playing"));
    Bar::new(ui, title, detail).action(
        say!(ui, "aid-odds-hide"),
        Emphasis::Plain,
        Message::Ask(Aid::Odds),
    )
}

fn no_layout(app: &App) -> Bar<'_> {
    let ui = &app.ui;
    let bar = Bar::new(ui, say!(ui, "status-no-layout"), say!(ui, "status-no-layout-detail"));
    let bar = match app.difficulty().thinned() {
        Some(thinner) => {
            bar.action(say!(ui, "fewer-mines"), Emphasis::Plain, Message::SetMines(thinner))
        }
        None => bar,
    };
    bar.action(say!(ui, "fair-mode"), Emphasis::Plain, Message::SetMode(Mode::Fair))
}

fn offer(app: &App) -> Bar<'_> {
    let (ui, round) = (&app.ui, &app.play.round);
    let detail =
        round.unranked().map_or_else(|| say!(ui, "status-offered"), |reason| ui.unranked(reason));
    Bar::new(ui, say!(ui, "status-paused"), detail)
        .action(say!(ui, "new-game"), Emphasis::Plain, Message::Reset)
        .action(say!(ui, "resume"), Emphasis::Primary, Message::TogglePause)
}

/// Answers "was it my fault?", and offers what fits the answer.
fn lost(app: &App, width: f32) -> Bar<'_> {
    let (ui, round) = (&app.ui, &app.play.round);
    let (title, detail) = match app.postmortem() {
        _ if round.setback().is_some() => (say!(ui, "status-lost"), say!(ui, "status-no-verdict")),
        Some(postmortem) => {
            let (title, detail) = ui.postmortem(postmortem);
            (title, ui.sentences([say!(ui, "fault-lost"), detail]))
        }
        None => (super::result::loss_title(ui, round), ui.cleared(round.game())),
    };
    let fault = app.postmortem().and_then(|postmortem| postmortem.judgement.fault());
    let has_proof = app.postmortem().is_some_and(|postmortem| postmortem.proof.is_some());
    let mut bar = Bar::wordy(ui, width, title, detail).action(
        say!(ui, "more"),
        Emphasis::Plain,
        Message::Show(Page::Result),
    );
    let reviews_first = fault == Some(Fault::RiskyGuess);
    if reviews_first || width >= WIDE {
        bar = bar.keyed(say!(ui, "review-game"), "E", Emphasis::Plain, Message::ReviewResult);
    }
    bar = match round.loss() {
        _ if has_proof => guide::show_me_why(ui, bar),
        _ if reviews_first && width < WIDE => bar,
        Some(Loss::Mine) => bar.aid("undo", "undo-explained", "U", Message::Undo),
        _ => bar.aid("again", "again-explained", "R", Message::PlayAgain),
    };
    bar.action(say!(ui, "new-game"), Emphasis::Primary, Message::Reset)
}

fn won(app: &App) -> Bar<'_> {
    let ui = &app.ui;
    match app.rank() {
        Some(1) => ranked(app, say!(ui, "status-won-best"), None),
        Some(rank) => ranked(app, say!(ui, "status-won-rank", rank = rank), None),
        None => unplaced(app, say!(ui, "status-won"), app.play.round.unranked()),
    }
    .action(say!(ui, "more"), Emphasis::Plain, Message::Show(Page::Result))
    .action(say!(ui, "best-times"), Emphasis::Plain, Message::Show(Page::Scores))
    .action(say!(ui, "new-game"), Emphasis::Primary, Message::Reset)
}

/// A solved maze, whose title is taken by its steps.
pub(super) fn won_run(app: &App, title: String, unranked: Option<Unranked>) -> Bar<'_> {
    match app.rank() {
        Some(1) => ranked(app, title, Some(say!(app.ui, "status-won-best"))),
        Some(rank) => ranked(app, title, Some(say!(app.ui, "maze-rank", rank = rank))),
        None => unplaced(app, title, unranked),
    }
}

fn unplaced(app: &App, title: String, unranked: Option<Unranked>) -> Bar<'_> {
    let ui = &app.ui;
    let best = app.profile.leaderboard.get().table(app.showing().category).first();
    let slower = best.map(|best| say!(ui, "status-won-slower", best = precise_time(best.time)));
    Bar::new(ui, title, unranked.map(|reason| ui.unranked(reason)).or(slower).unwrap_or_default())
}

fn ranked(app: &App, title: String, before_name: Option<String>) -> Bar<'_> {
    let ui = &app.ui;
    let name = ui.field(&say!(ui, "your-name"), &app.name, false).id(NAME_FIELD).padding([4, 8]);
    let name = name.on_input(Message::NameEdited).on_submit(Message::NameDone);
    let label = before_name.unwrap_or_else(|| say!(ui, "scores-player"));
    let detail = row![ui.note(label), container(name).max_width(220)];
    let bar = Bar::around(ui, title, detail.spacing(8).align_y(Center).into());
    match app.rank() {
        Some(1) => bar.badge(Icon::Trophy, ui.palette.gold).tinted(ui.palette.highlight),
        _ => bar,
    }
}
