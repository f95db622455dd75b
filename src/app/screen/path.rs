//! The field for a file's path, where the system has no dialog.

use iced::widget::operation::{self, select_all};
use iced::widget::{column, container};
use iced::{Fill, Task};

use super::Sheet;
use crate::app::dialog::Purpose;
use crate::app::ui::{Emphasis, GAP};
use crate::app::{App, Message, files};
use crate::text::say;

const FIELD: &str = "path";

pub fn focus() -> Task<Message> {
    operation::focus(FIELD).chain(select_all(FIELD))
}

pub(super) fn view(app: &App, purpose: Purpose) -> Sheet<'_> {
    let ui = &app.ui;
    let title = if purpose == Purpose::Save { "file-save-page" } else { purpose.title() };
    let action = if purpose.writes() { "file-save-action" } else { "file-open-action" };
    let note = match purpose {
        Purpose::Open => Some("file-open-note"),
        Purpose::Save => Some("file-save-note"),
        _ => None,
    };
    let submit = Message::Files(files::Message::Submit(purpose));
    let field = ui.field(&say!(ui, "file-path"), &app.files.typed, false).id(FIELD);
    let form = column![
        ui.body(say!(ui, "file-no-dialog")),
        field
            .on_input(|text| Message::Files(files::Message::Typed(text)))
            .on_submit(submit.clone()),
        note.map(|note| ui.note(say!(ui, note))),
    ];
    let action =
        container(ui.action(say!(ui, action), Emphasis::Primary, submit)).align_right(Fill);
    Sheet::new(say!(ui, title), column![ui.card(form.spacing(1.5 * GAP)).padding(16), action])
}
