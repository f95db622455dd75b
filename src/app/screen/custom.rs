//! The form for a custom board.

use iced::widget::operation::{self, select_all};
use iced::widget::{Row, column, row, space};
use iced::{Element, Fill, Task};

use super::Sheet;
use crate::app::Message as AppMessage;
use crate::app::ui::{Emphasis, GAP, Ui};
use crate::app::widget::focus::Keys;
use crate::game::{Difficulty, DifficultyError};
use crate::text::{number, say};

/// More than any valid number needs.
const LONGEST_INPUT: usize = 8;

#[derive(Debug, Clone)]
pub enum Message {
    Edited(Field, String),
    Fill(Difficulty),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Field {
    Width,
    Height,
    Mines,
}

pub struct Form {
    /// What is typed in each [`Field`].
    texts: [String; 3],
}

impl Field {
    /// Its label's key, and its widget's id.
    pub fn name(self) -> &'static str {
        match self {
            Self::Width => "custom-width",
            Self::Height => "custom-height",
            Self::Mines => "custom-mines",
        }
    }

    fn is_blamed_for(self, error: DifficultyError) -> bool {
        match error {
            DifficultyError::Width => self == Self::Width,
            DifficultyError::Height => self == Self::Height,
            DifficultyError::SingleCell => self != Self::Mines,
            DifficultyError::Mines { .. } => self == Self::Mines,
        }
    }
}

pub fn focus() -> Task<AppMessage> {
    operation::focus(Field::Width.name()).chain(select_all(Field::Width.name()))
}

impl Form {
    pub fn new(difficulty: Difficulty) -> Self {
        let size = difficulty.size();
        let numbers = [size.width().into(), size.height().into(), difficulty.mines()];
        Self { texts: numbers.map(|number: u16| number.to_string()) }
    }

    pub fn update(&mut self, message: Message) {
        match message {
            Message::Edited(field, text) => {
                self.texts[field as usize] = text.chars().take(LONGEST_INPUT).collect();
            }
            Message::Fill(difficulty) => *self = Self::new(difficulty),
        }
    }

    /// Enter can come in one batch of events with the last digit, so the form is read only then.
    pub fn check(&self) -> Result<Difficulty, DifficultyError> {
        let [width, height, mines] = self.texts.each_ref().map(|text| number(text).unwrap_or(0));
        Difficulty::from_numbers(width, height, mines)
    }

    pub(super) fn view<'a>(&self, ui: &Ui) -> Sheet<'a> {
        let checked = self.check();
        let fields = [Field::Width, Field::Height, Field::Mines].map(|field| {
            self.field(ui, field, checked.is_err_and(|error| field.is_blamed_for(error)))
        });
        let verdict = match checked {
            Ok(difficulty) => {
                let percent = format!("{:.1}", difficulty.density() * 100.0);
                ui.strong(say!(ui, "custom-density", percent = percent))
            }
            Err(error) => ui.strong(ui.difficulty_error(error)).color(ui.palette.danger),
        };
        let form = column![
            Row::with_children(fields).spacing(12),
            column![verdict, ui.note(say!(ui, "custom-density-guide"))].spacing(4),
        ];

        let fill = AppMessage::Custom(Message::Fill(Difficulty::RANKING_BEGINNER));
        let play = ui.button(say!(ui, "custom-play"), Emphasis::Primary);
        let play = play.on_press_maybe(checked.is_ok().then_some(AppMessage::PlayCustom));
        let actions = row![
            ui.action(say!(ui, "custom-ranking"), Emphasis::Plain, fill),
            space::horizontal(),
            ui.reachable(play, Keys::activate(AppMessage::PlayCustom)),
        ];
        let body = column![ui.card(form.spacing(16)).padding(16), actions.spacing(GAP)];
        Sheet::new(say!(ui, "custom-board"), body)
    }

    fn field<'a>(&self, ui: &Ui, field: Field, is_wrong: bool) -> Element<'a, AppMessage> {
        let input = ui
            .field("", &self.texts[field as usize], is_wrong)
            .id(field.name())
            .on_input(move |text| AppMessage::Custom(Message::Edited(field, text)))
            .on_submit(AppMessage::PlayCustom);
        column![ui.note(say!(ui, field.name())), input].spacing(4).width(Fill).into()
    }
}
