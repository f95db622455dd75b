//! The form for a maze of any size.

use iced::Fill;
use iced::widget::{Row, column, container};

use super::Sheet;
use super::custom::{Field, LONGEST_INPUT};
use crate::app::ui::{Emphasis, Ui};
use crate::app::widget::focus::Keys;
use crate::app::{Message, maze};
use crate::grid::Size;
use crate::maze::{MazeSize, MazeSizeError};
use crate::text::{number, say};

#[derive(Debug, Clone, Copy)]
pub enum Side {
    Width,
    Height,
}

pub struct Form {
    /// What is typed for each [`Side`].
    texts: [String; 2],
}

impl Form {
    pub fn new(size: MazeSize) -> Self {
        Self { texts: [size.get().width(), size.get().height()].map(|side| side.to_string()) }
    }

    pub fn edit(&mut self, side: Side, text: &str) {
        self.texts[side as usize] = text.chars().take(LONGEST_INPUT).collect();
    }

    pub fn check(&self) -> Result<MazeSize, MazeSizeError> {
        MazeSize::new(self.number(Side::Width), self.number(Side::Height))
    }

    fn number(&self, side: Side) -> u64 {
        number(&self.texts[side as usize]).unwrap_or(0)
    }

    pub(super) fn view<'a>(&self, ui: &Ui) -> Sheet<'a> {
        let submit = Message::Maze(maze::Message::PlayTyped);
        let fields =
            [(Side::Width, Field::Width), (Side::Height, Field::Height)].map(|(side, field)| {
                let is_wrong = MazeSize::side(self.number(side)).is_none();
                let input =
                    ui.field("", &self.texts[side as usize], is_wrong).on_submit(submit.clone());
                field.labelled(
                    ui,
                    input.on_input(move |text| Message::Maze(maze::Message::Typed(side, text))),
                )
            });
        let range =
            ui.note(say!(ui, "maze-sides", least = MazeSize::MIN_SIDE, most = Size::MAX_SIDE));
        let range =
            range.color(if self.check().is_ok() { ui.palette.muted } else { ui.palette.danger });
        let form = column![Row::with_children(fields).spacing(12), range].spacing(12);

        let play = ui.button(say!(ui, "custom-play"), Emphasis::Primary);
        let play = play.on_press_maybe(self.check().ok().map(|_| submit.clone()));
        let play = container(ui.reachable(play, Keys::activate(submit))).align_right(Fill);
        Sheet::new(say!(ui, "maze-custom"), column![ui.card(form).padding(16), play])
    }
}
