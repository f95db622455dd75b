//! The rules and the keys.

use iced::widget::{Column, column, row};
use iced::{Element, Fill, Right};

use super::Sheet;
use crate::app::Message;
use crate::app::keys::CTRL;
use crate::app::ui::{GAP, Ui};
use crate::text::say;

pub(super) fn view<'a>(ui: &Ui) -> Sheet<'a> {
    let rules = column![
        ui.body(say!(ui, "help-rules")),
        ui.body(say!(ui, "help-chord")),
        ui.body(say!(ui, "help-kept"))
    ];
    let mouse = [
        ("help-open", say!(ui, "mouse-left")),
        ("help-flag", say!(ui, "mouse-right")),
        ("help-chord-action", say!(ui, "mouse-chord")),
        ("help-scroll", say!(ui, "mouse-wheel")),
        ("file-open-title", say!(ui, "mouse-drop")),
    ];
    let keys = [
        ("help-move", say!(ui, "key-arrows")),
        ("help-jump", "Home, End, PgUp, PgDn".to_owned()),
        ("help-open", format!("{}, Enter", say!(ui, "key-space"))),
        ("help-flag", "F".to_owned()),
        ("help-chord-action", "C".to_owned()),
        ("pause", "P".to_owned()),
        ("new-game", "F2".to_owned()),
        ("help-levels", "1, 2, 3".to_owned()),
        ("custom-board", "4".to_owned()),
        ("help-take-back", format!("{CTRL}+Z")),
        ("undo-explained", "U".to_owned()),
        ("again-explained", "R".to_owned()),
        ("file-open", format!("{CTRL}+O")),
        ("file-save-unranks", format!("{CTRL}+S")),
        ("help-name", "N".to_owned()),
        ("help-more", "I".to_owned()),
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
        table(ui, "help-keys", keys),
    ];
    Sheet::new(say!(ui, "help"), body)
}

fn table<'a>(
    ui: &Ui,
    title: &str,
    rows: impl IntoIterator<Item = (&'static str, String)>,
) -> Element<'a, Message> {
    let line = |(action, input): (&str, String)| {
        let input = ui.strong(input).size(13).width(Fill).align_x(Right);
        row![ui.body(say!(ui, action)).size(13), input].spacing(24).into()
    };
    let lines = Column::with_children(rows.into_iter().map(line));
    ui.section(say!(ui, title), lines.spacing(GAP).padding(14))
}
