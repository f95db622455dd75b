//! The choice of how the mines are laid.

use iced::widget::{Column, column, container, row};
use iced::{Center, Fill};
use strum::VariantArray;

use super::Sheet;
use crate::app::look::Icon;
use crate::app::ui::GAP;
use crate::app::{App, Message};
use crate::game::Mode;
use crate::text::say;

pub(super) fn view(app: &App) -> Sheet<'_> {
    let ui = &app.ui;
    let choice = |(key, &mode): (u8, &Mode)| {
        let mark =
            (mode == app.play.round.mode()).then(|| ui.icon(Icon::Check, ui.palette.accent, 16.0));
        let words = column![ui.heading(ui.mode(mode)), ui.note(ui.mode_explained(mode))];
        let line =
            row![container(mark).width(16), words.spacing(2).width(Fill), ui.note(key.to_string())];
        ui.item(line.spacing(10).padding([12.0, GAP]).align_y(Center), Message::SetMode(mode))
    };
    let choices = Column::with_children((1..).zip(Mode::VARIANTS).map(choice));
    let note = container(ui.note(say!(ui, "mode-note"))).padding([0, 4]);
    Sheet::new(say!(ui, "mode-title"), column![ui.card(choices).padding(6), note])
}
