//! The rules and the keys.

use iced::widget::{Column, column, row};
use iced::{Element, Fill, Right};

use super::Sheet;
use crate::app::keys::CTRL;
use crate::app::stage::Stage;
use crate::app::ui::{GAP, Ui};
use crate::app::{App, Message};
use crate::text::say;

/// An action's message, and the input that does it.
type Line = (&'static str, String);

/// What the help differs in, from one screen to another.
struct Topic {
    rules: &'static [&'static str],
    mouse: Vec<Line>,
    keys: Vec<Line>,
}

pub(super) fn view(app: &App) -> Sheet<'_> {
    let ui = &app.ui;
    let Topic { rules, mouse, keys } = match app.stage() {
        Stage::Viewer(_) => viewer(ui),
        Stage::Practice(_) => practice(ui),
        Stage::Game(_) if app.maze.is_showing => maze(ui),
        Stage::Game(_) => minesweeper(ui),
    };
    let rules = Column::with_children(rules.iter().map(|&rule| ui.body(say!(ui, rule)).into()));
    let shared_keys = [
        ("pause", "P".to_owned()),
        ("new-game", "F2".to_owned()),
        ("help-name", "N".to_owned()),
        ("help-more", "I".to_owned()),
        ("learn-title", "L".to_owned()),
        ("best-times", "B".to_owned()),
        ("help-clear", "Delete".to_owned()),
        ("menu", "M".to_owned()),
        ("settings", format!("{CTRL}+,")),
        ("skin-title", "K".to_owned()),
        ("help-zoom", format!("{CTRL}++, {CTRL}+-, {CTRL}+0")),
        ("help-controls", "Tab, Shift+Tab".to_owned()),
        ("help", "F1".to_owned()),
        ("back", "Esc".to_owned()),
        ("quit", format!("{CTRL}+Q")),
    ];
    let body = column![
        ui.card(rules.spacing(GAP)).padding(14),
        table(ui, "help-mouse", mouse),
        table(ui, "help-keys", keys.into_iter().chain(shared_keys)),
    ];
    Sheet::new(say!(ui, "help"), body)
}

/// What is the same on every board that is played.
fn board(ui: &Ui, rules: &'static [&'static str]) -> Topic {
    let mouse = vec![
        ("help-open", say!(ui, "mouse-left")),
        ("help-flag", say!(ui, "mouse-right")),
        ("help-chord-action", say!(ui, "mouse-chord")),
        ("help-scroll", say!(ui, "mouse-wheel")),
        ("file-open-title", say!(ui, "mouse-drop")),
    ];
    let keys = vec![
        ("help-move", say!(ui, "key-arrows")),
        ("help-jump", "Home, End, PgUp, PgDn".to_owned()),
        ("help-open", format!("{}, Enter", say!(ui, "key-space"))),
        ("help-flag", "F".to_owned()),
        ("help-chord-action", "C".to_owned()),
    ];
    Topic { rules, mouse, keys }
}

fn minesweeper(ui: &Ui) -> Topic {
    let more_keys = [
        ("help-levels", "1, 2, 3".to_owned()),
        ("custom-board", "4".to_owned()),
        ("mode-title", "X".to_owned()),
        ("aid-hint-explained", "H".to_owned()),
        ("help-hint-steps", "H, Backspace".to_owned()),
        ("aid-odds-explained", "O".to_owned()),
        ("aid-copy", format!("{CTRL}+C")),
        ("help-take-back", format!("{CTRL}+Z")),
        ("undo-explained", "U".to_owned()),
        ("again-explained", "R".to_owned()),
        ("file-open", format!("{CTRL}+O")),
        ("file-save-unranks", format!("{CTRL}+S")),
        ("viewer-watch", "V".to_owned()),
        ("review-game", "E".to_owned()),
        ("history-star", "*".to_owned()),
        ("progress-title", "T".to_owned()),
        ("history-title", "Y".to_owned()),
        ("maze-enter", "G".to_owned()),
    ];
    let mut topic = board(ui, &["help-rules", "help-chord", "help-hint", "help-kept"]);
    topic.keys.extend(more_keys);
    topic
}

fn practice(ui: &Ui) -> Topic {
    let more_keys = [
        ("aid-hint", "H".to_owned()),
        ("help-hint-steps", "H, Backspace".to_owned()),
        ("practice-next", "Enter".to_owned()),
    ];
    let mut topic = board(ui, &["practice-help", "help-rules", "help-chord"]);
    topic.keys.extend(more_keys);
    topic
}

fn maze(ui: &Ui) -> Topic {
    let keys = vec![
        ("help-maze-step", format!("{}, W A S D", say!(ui, "key-arrows"))),
        ("maze-way-explained", "H".to_owned()),
        ("help-maze-sizes", "1, 2, 3".to_owned()),
        ("maze-custom", "4".to_owned()),
        ("maze-leave", "G".to_owned()),
    ];
    Topic {
        rules: &["help-maze-rules"],
        mouse: vec![("help-maze-line", say!(ui, "mouse-left"))],
        keys,
    }
}

fn viewer(ui: &Ui) -> Topic {
    let keys = vec![
        ("viewer-play", say!(ui, "key-space")),
        ("viewer-step-back", say!(ui, "key-left")),
        ("viewer-step-forward", say!(ui, "key-right")),
        ("viewer-faster", say!(ui, "key-up")),
        ("viewer-slower", say!(ui, "key-down")),
        ("help-seek", "Home, End, PgUp, PgDn".to_owned()),
        ("review-game", "E".to_owned()),
        ("review-previous", say!(ui, "key-left")),
        ("review-next", say!(ui, "key-right")),
        ("aid-hint", "H".to_owned()),
        ("viewer-play-board-explained", "R".to_owned()),
        ("viewer-play-on-explained", "U".to_owned()),
        ("aid-copy", format!("{CTRL}+C")),
        ("file-export-replay", format!("{CTRL}+S")),
    ];
    Topic {
        rules: &["help-viewer", "review-legend"],
        mouse: vec![("help-seek", say!(ui, "mouse-timeline"))],
        keys,
    }
}

fn table<'a>(ui: &Ui, title: &str, rows: impl IntoIterator<Item = Line>) -> Element<'a, Message> {
    let line = |(action, input): Line| {
        let input = ui.strong(input).size(13).width(Fill).align_x(Right);
        row![ui.body(say!(ui, action)).size(13), input].spacing(24).into()
    };
    let lines = Column::with_children(rows.into_iter().map(line));
    ui.section(say!(ui, title), lines.spacing(GAP).padding(14))
}
