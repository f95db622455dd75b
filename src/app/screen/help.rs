//! The rules and the keys.

use iced::widget::{Column, column, row};
use iced::{Element, Fill, Right};

use super::Sheet;
use crate::app::keys::ctrl;
use crate::app::stage::Stage;
use crate::app::ui::{GAP, Ui};
use crate::app::{App, Message};
use crate::text::say;

/// An action's message, and the input that does it.
type Line<'a> = (&'static str, &'a str);

pub(super) fn view(app: &App) -> Sheet<'_> {
    let ui = &app.ui;
    let (rules, groups): (&[&str], _) = match app.stage() {
        Stage::Viewer(_) => (&["help-viewer", "review-legend"], vec![viewer(ui)]),
        Stage::Practice(_) => (
            &["practice-help", "help-rules", "help-chord"],
            vec![mouse(ui), keys(ui), practice(ui)],
        ),
        Stage::Game(_) if app.maze.is_showing => (&["help-maze-rules"], vec![maze(ui)]),
        Stage::Game(_) => (
            &["help-rules", "help-chord", "help-hint", "help-kept"],
            vec![mouse(ui), keys(ui), game(ui), aids(ui), afterwards(ui)],
        ),
    };
    let rules = Column::with_children(rules.iter().map(|&rule| ui.body(say!(ui, rule)).into()));
    let body = column![ui.card(rules.spacing(GAP)).padding(14)].extend(groups).push(pages(ui));
    Sheet::new(say!(ui, "help"), body)
}

fn mouse<'a>(ui: &Ui) -> Element<'a, Message> {
    let lines: &[Line] = &[
        ("help-open", &say!(ui, "mouse-left")),
        ("help-flag", &say!(ui, "mouse-right")),
        ("help-chord-action", &say!(ui, "mouse-chord")),
        ("help-scroll", &say!(ui, "mouse-wheel")),
        ("file-open-title", &say!(ui, "mouse-drop")),
    ];
    table(ui, "help-mouse", lines)
}

fn keys<'a>(ui: &Ui) -> Element<'a, Message> {
    let lines: &[Line] = &[
        ("help-move", &say!(ui, "key-arrows")),
        ("help-jump", "Home, End, PgUp, PgDn"),
        ("help-open", &format!("{}, Enter", say!(ui, "key-space"))),
        ("help-flag", "F"),
        ("help-chord-action", "C"),
    ];
    table(ui, "help-keys", lines)
}

fn game<'a>(ui: &Ui) -> Element<'a, Message> {
    let lines: &[Line] = &[
        ("new-game", "F2"),
        ("pause", "P"),
        ("help-levels", "1, 2, 3"),
        ("custom-board", "4"),
        ("mode-title", "X"),
        ("help-take-back", &ctrl("Z")),
        ("file-open", &ctrl("O")),
        ("maze-enter", "G"),
    ];
    table(ui, "help-game", lines)
}

fn aids<'a>(ui: &Ui) -> Element<'a, Message> {
    let lines: &[Line] = &[
        ("aid-hint", "H"),
        ("help-hint-steps", "H, Backspace"),
        ("aid-odds", "O"),
        ("aid-copy", &ctrl("C")),
        ("file-save", &ctrl("S")),
    ];
    table(ui, "help-aids", lines)
}

fn afterwards<'a>(ui: &Ui) -> Element<'a, Message> {
    let lines: &[Line] = &[
        ("hint-show-why", "H"),
        ("undo-explained", "U"),
        ("again-explained", "R"),
        ("viewer-watch", "V"),
        ("review-game", "E"),
        ("history-star", "*"),
        ("help-name", "N"),
    ];
    table(ui, "help-afterwards", lines)
}

fn practice<'a>(ui: &Ui) -> Element<'a, Message> {
    let lines =
        [("aid-hint", "H"), ("help-hint-steps", "H, Backspace"), ("practice-next", "Enter")];
    table(ui, "learn-title", &lines)
}

fn maze<'a>(ui: &Ui) -> Element<'a, Message> {
    let lines: &[Line] = &[
        ("help-maze-step", &format!("{}, W A S D", say!(ui, "key-arrows"))),
        ("help-maze-line", &say!(ui, "mouse-left")),
        ("maze-way-explained", "H"),
        ("maze-new", "F2"),
        ("pause", "P"),
        ("help-maze-sizes", "1, 2, 3"),
        ("maze-custom", "4"),
        ("help-name", "N"),
        ("maze-leave", "G"),
    ];
    table(ui, "maze-title", lines)
}

fn viewer<'a>(ui: &Ui) -> Element<'a, Message> {
    let (left, right) = (say!(ui, "key-left"), say!(ui, "key-right"));
    let lines: &[Line] = &[
        ("viewer-play", &say!(ui, "key-space")),
        ("viewer-step-back", &left),
        ("viewer-step-forward", &right),
        ("viewer-faster", &say!(ui, "key-up")),
        ("viewer-slower", &say!(ui, "key-down")),
        ("help-seek", &say!(ui, "mouse-timeline")),
        ("help-seek", "Home, End, PgUp, PgDn"),
        ("review-game", "E"),
        ("review-previous", &left),
        ("review-next", &right),
        ("aid-hint", "H"),
        ("viewer-play-board-explained", "R"),
        ("viewer-play-on-explained", "U"),
        ("aid-copy", &ctrl("C")),
        ("file-export-replay", &ctrl("S")),
    ];
    table(ui, "review-leave", lines)
}

fn pages<'a>(ui: &Ui) -> Element<'a, Message> {
    let lines: &[Line] = &[
        ("menu", "M"),
        ("learn-title", "L"),
        ("best-times", "B"),
        ("help-clear", "Delete"),
        ("progress-title", "T"),
        ("history-title", "Y"),
        ("settings", &ctrl(",")),
        ("skin-title", "K"),
        ("help-more", "I"),
        ("help-zoom", &["+", "-", "0"].map(ctrl).join(", ")),
        ("help-controls", "Tab, Shift+Tab"),
        ("help", "F1"),
        ("back", "Esc"),
        ("quit", &ctrl("Q")),
    ];
    table(ui, "help-pages", lines)
}

fn table<'a>(ui: &Ui, title: &str, lines: &[Line]) -> Element<'a, Message> {
    let line = |&(action, input): &Line| {
        let input = ui.strong(input.to_owned()).size(13).width(Fill).align_x(Right);
        row![ui.body(say!(ui, action)).size(13), input].spacing(24).into()
    };
    let lines = Column::with_children(lines.iter().map(line));
    ui.section(say!(ui, title), lines.spacing(GAP).padding(14))
}
