//! The form for a custom board.

use iced::widget::operation::{self, select_all};
use iced::widget::{Row, TextInput, column, row, space};
use iced::{Element, Fill, Task};

use super::Sheet;
use crate::app::Message as AppMessage;
use crate::app::ui::{Emphasis, GAP, Ui};
use crate::app::widget::focus::Keys;
use crate::game::{Difficulty, DifficultyError};
use crate::round::{Limit, LimitError, Limits};
use crate::text::{number, say};

/// More than any valid number needs.
pub const LONGEST_INPUT: usize = 8;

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
    Seconds,
    Moves,
}

#[derive(Default)]
pub struct Form {
    /// What is typed in each [`Field`].
    texts: [String; 5],
    /// Of the board as typed, if that is valid.
    typical_clicks: Option<u64>,
}

impl Field {
    /// Its label's key, and its widget's id.
    pub fn name(self) -> &'static str {
        match self {
            Self::Width => "custom-width",
            Self::Height => "custom-height",
            Self::Mines => "custom-mines",
            Self::Seconds => "custom-time-limit",
            Self::Moves => "custom-move-limit",
        }
    }

    pub fn labelled<'a>(
        self,
        ui: &Ui,
        input: TextInput<'a, AppMessage>,
    ) -> Element<'a, AppMessage> {
        column![ui.note(say!(ui, self.name())), input.id(self.name())].spacing(4).width(Fill).into()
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

/// Selects every field's text, so that typing replaces it in whichever has the focus.
pub fn select_fields() -> Task<AppMessage> {
    let fields = [Field::Width, Field::Height, Field::Mines, Field::Seconds, Field::Moves];
    Task::batch(fields.map(|field| select_all(field.name())))
}

impl Form {
    pub fn new(difficulty: Difficulty, limits: Limits) -> Self {
        let mut form = Self::default();
        let [seconds, moves] = limits.numbers().map(|limit| limit.map(|limit| limit.to_string()));
        form.texts[Field::Seconds as usize] = seconds.unwrap_or_default();
        form.texts[Field::Moves as usize] = moves.unwrap_or_default();
        form.update(Message::Fill(difficulty));
        form
    }

    pub fn update(&mut self, message: Message) {
        match message {
            Message::Edited(field, text) => {
                self.texts[field as usize] = text.chars().take(LONGEST_INPUT).collect();
            }
            Message::Fill(difficulty) => {
                let size = difficulty.size();
                let numbers = [size.width().into(), size.height().into(), difficulty.mines()];
                self.texts[..3].clone_from_slice(&numbers.map(|number: u16| number.to_string()));
            }
        }
        self.typical_clicks = self.board().ok().map(Difficulty::typical_clicks);
    }

    /// Enter can come in one batch of events with the last digit, so the form is read only then.
    pub fn check(&self) -> Option<(Difficulty, Limits)> {
        let limits = Limits {
            seconds: self.limit(Field::Seconds).ok()?,
            moves: self.limit(Field::Moves).ok()?,
        };
        Some((self.board().ok()?, limits))
    }

    fn board(&self) -> Result<Difficulty, DifficultyError> {
        let [width, height, mines, ..] =
            self.texts.each_ref().map(|text| number(text).unwrap_or(0));
        Difficulty::from_numbers(width, height, mines)
    }

    fn limit(&self, field: Field) -> Result<Option<Limit>, LimitError> {
        let text = self.texts[field as usize].trim();
        (!text.is_empty()).then(|| Limit::new(number(text).unwrap_or(0))).transpose()
    }

    pub(super) fn view<'a>(&self, ui: &Ui) -> Sheet<'a> {
        let checked = self.board();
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
        // The line stays, so that nothing moves under the pointer.
        let guide = if checked.is_ok() { say!(ui, "custom-density-guide") } else { " ".to_owned() };
        let form = column![
            Row::with_children(fields).spacing(12),
            column![verdict, ui.note(guide)].spacing(4),
        ];

        let fill = AppMessage::Custom(Message::Fill(Difficulty::RANKING_BEGINNER));
        let play = ui.button(say!(ui, "custom-play"), Emphasis::Primary);
        let play = play.on_press_maybe(self.check().map(|_| AppMessage::PlayCustom));
        let actions = row![
            ui.action(say!(ui, "custom-ranking"), Emphasis::Plain, fill),
            space::horizontal(),
            ui.reachable(play, Keys::activate(AppMessage::PlayCustom)),
        ];
        let body = column![
            ui.card(form.spacing(16)).padding(16),
            self.challenge(ui),
            actions.spacing(GAP)
        ];
        Sheet::new(say!(ui, "custom-board"), body)
    }

    fn challenge<'a>(&self, ui: &Ui) -> Element<'a, AppMessage> {
        let limits = [Field::Seconds, Field::Moves];
        let fields = limits.map(|field| self.field(ui, field, self.limit(field).is_err()));
        let guide = if limits.into_iter().any(|field| self.limit(field).is_err()) {
            ui.note(ui.limit_error()).color(ui.palette.danger)
        } else {
            let guide =
                self.typical_clicks.map(|clicks| say!(ui, "custom-typical", clicks = clicks));
            ui.note(guide.unwrap_or_else(|| " ".to_owned()))
        };
        let form = column![Row::with_children(fields).spacing(12), guide];
        ui.section(say!(ui, "custom-challenge"), form.spacing(12).padding(16))
    }

    fn field<'a>(&self, ui: &Ui, field: Field, is_wrong: bool) -> Element<'a, AppMessage> {
        let is_limit = matches!(field, Field::Seconds | Field::Moves);
        let placeholder = if is_limit { say!(ui, "custom-no-limit") } else { String::new() };
        let input = ui
            .field(&placeholder, &self.texts[field as usize], is_wrong)
            .on_input(move |text| AppMessage::Custom(Message::Edited(field, text)))
            .on_submit(AppMessage::PlayCustom);
        field.labelled(ui, input)
    }
}
