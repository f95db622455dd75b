//! The menu. It is a page, because nothing may cover the board.

use iced::widget::{Column, column};
use iced::{Element, Fill};

use super::{Page, Sheet};
use crate::app::keys::CTRL;
use crate::app::ui::{Emphasis, Ui};
use crate::app::widget::focus::Keys;
use crate::app::{App, Message};
use crate::text::say;

pub(super) fn view(app: &App) -> Sheet<'_> {
    let ui = &app.ui;
    let item = |name, key: &str, message| Some(item(ui, say!(ui, name), key.to_owned(), message));
    let ctrl = |key| format!("{CTRL}+{key}");

    let take_back = item("take-back", &ctrl("Z"), Message::TakeBack);
    let games = [
        item("new-game", "F2", Message::Reset),
        take_back.filter(|_| app.set_aside.is_some()),
        item("custom-board", "4", Message::Show(Page::Custom)),
    ];
    let pages = [
        item("best-times", "B", Message::Show(Page::Scores)),
        item("settings", &ctrl(","), Message::Show(Page::Settings)),
        item("help", "F1", Message::Show(Page::Help)),
        item("quit", &ctrl("Q"), Message::Quit),
    ];
    Sheet::new(say!(ui, "menu"), column![group(ui, games), group(ui, pages)])
}

fn group<'a>(
    ui: &Ui,
    items: impl IntoIterator<Item = Option<Element<'a, Message>>>,
) -> Element<'a, Message> {
    ui.card(Column::with_children(items.into_iter().flatten())).padding(6).into()
}

fn item<'a>(ui: &Ui, name: String, aside: String, message: Message) -> Element<'a, Message> {
    let button = ui.bare_button(ui.entry(name, ui.note(aside)), Emphasis::Quiet).width(Fill);
    ui.reachable(button.on_press(message.clone()), Keys::activate(message))
}
