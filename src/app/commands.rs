//! What a key or a mouse button does on the screen that is showing.

use iced::Task;
use strum::VariantArray;

use super::dialog::Purpose;
use super::keys::Command;
use super::practice::Turn;
use super::screen::{self, Page, bar, custom, scores};
use super::widget::focus;
use super::{App, Message, files, guide, maze, practice};
use crate::coach::Tour;
use crate::game::gesture::{Button, Input};
use crate::game::{Mode, Move, Reach};
use crate::grid::{Cell, Direction, Size};
use crate::round::{Loss, Phase};
use crate::settings::{Setting, Zoom};

impl App {
    pub(super) fn on_mouse(&mut self, input: Input, at: Option<Cell>) -> Task<Message> {
        let input = match input {
            Input::Press(Button::Left) if self.modifiers.shift() => Input::ShiftPress,
            input => input,
        };
        // The first lesson teaches the chord with a plain click.
        let is_lesson =
            self.practice.as_ref().is_some_and(|it| matches!(it.turn, Turn::Script { .. }));
        let (click, now) =
            (if is_lesson { Reach::Either } else { self.settings().click_reach() }, self.now);
        let Some(play) = self.play_in_view() else {
            return Task::none();
        };
        if play.round.phase() == Phase::Paused {
            // The gesture machine never hears of this press, so its release opens nothing.
            if at.is_some() && !matches!(input, Input::Release(_)) {
                self.go_on();
            }
            return Task::none();
        }
        match play.feed(input, at, click, now) {
            Some(Move::Reveal(cell, reach)) => self.handle(Message::Reveal(cell, reach)),
            Some(Move::Mark(cell)) => self.handle(Message::Flag(cell)),
            None => Task::none(),
        }
    }

    pub(super) fn on_key(&mut self, command: Command) -> Task<Message> {
        if command == Command::Enter {
            return match self.main_button() {
                Some(message) => self.handle(message),
                None => self.on_key(Command::Open),
            };
        }
        let viewer = self.viewer.as_ref().filter(|_| self.page() == Some(Page::Viewer));
        let picked = matches!(self.page(), Some(Page::Scores | Page::Progress))
            .then(|| self.picker.on_key(command, &self.pickable()).map(Message::Pick));
        if let Some(message) = viewer.and_then(|viewer| viewer.on_key(command)).or(picked.flatten())
        {
            return self.handle(message);
        }

        let zoom = self.settings().zoom;
        let zoom_to = |zoom: Option<Zoom>| zoom.map(|zoom| Message::Set(Setting::Zoom(zoom)));
        let message = match command {
            Command::NewGame | Command::Undo | Command::PlayAgain
                if self.page() == Some(Page::Practice) =>
            {
                Some(Message::Practice(practice::Message::Next))
            }
            Command::NewGame => Some(Message::Reset),
            Command::Hint if !self.maze.is_showing || self.page().is_some() => {
                Some(Message::Guide(guide::Message::Next))
            }
            Command::Backspace if self.page() != Some(Page::Scores) => {
                Some(Message::Guide(guide::Message::Previous))
            }
            Command::SwitchGame => Some(Message::Maze(maze::Message::Switch)),
            Command::TakeBack
            | Command::Undo
            | Command::PlayAgain
            | Command::Ask(_)
            | Command::Watch
            | Command::Review
            | Command::Star
            | Command::Show(Page::Modes)
            | Command::File(Purpose::Save)
                if self.maze.is_showing =>
            {
                None
            }
            Command::TakeBack if self.play.round.loss() == Some(Loss::Mine) => Some(Message::Undo),
            Command::TakeBack => Some(Message::TakeBack),
            Command::Ask(aid) => Some(Message::Ask(aid)),
            Command::Watch => Some(Message::WatchResult),
            Command::Review => Some(Message::ReviewResult),
            Command::Star => self.result().map(screen::history::toggle_star),
            Command::Undo => Some(Message::Undo),
            Command::PlayAgain => Some(Message::PlayAgain),
            Command::File(purpose) => Some(Message::Files(files::Message::Ask(purpose))),
            Command::Show(page) if self.page() == Some(page) => Some(Message::Back),
            Command::Show(page) => Some(Message::Show(page)),
            Command::More if !self.notices.is_empty() => Some(Message::Show(Page::Notice)),
            Command::Back => Some(Message::Back),
            Command::ZoomIn => zoom_to(zoom.larger()),
            Command::ZoomOut => zoom_to(zoom.smaller()),
            Command::ZoomNormal => zoom_to(Some(Zoom::NORMAL)),
            Command::Quit => Some(Message::Quit),
            _ => match self.page() {
                None if self.maze.is_showing => return self.on_maze_key(command),
                None => return self.on_game_key(command),
                Some(Page::Practice) => return self.on_practice_key(command),
                Some(page) => return self.on_page_key(page, command),
            },
        };
        message.map_or_else(Task::none, |message| self.handle(message))
    }

    /// What the bar's main button sends, while it asks a question or shows a hint.
    fn main_button(&self) -> Option<Message> {
        let is_game = self.page().is_none() && !self.maze.is_showing;
        match self.offered_aid {
            Some(aid) if is_game => Some(Message::Ask(aid)),
            _ if is_game && self.showing().phase == Phase::Paused => None,
            _ if is_game || matches!(self.page(), Some(Page::Viewer | Page::Practice)) => {
                let step = |tour: &Tour| {
                    if tour.is_at_end() { guide::Message::Follow } else { guide::Message::Next }
                };
                self.guide.tour().map(step).map(Message::Guide)
            }
            _ => None,
        }
    }

    fn on_game_key(&mut self, command: Command) -> Task<Message> {
        let message = match (command, self.play.round.phase()) {
            (Command::Level(level), _) => {
                screen::choose_level(self.showing().category.family(), level)
            }
            (Command::Pause, _) | (Command::Open, Phase::Paused) => Message::TogglePause,
            (Command::More, Phase::Over(_)) => Message::Show(Page::Result),
            (Command::EditName | Command::NextControl, _) if self.rank().is_some() => {
                return bar::focus_name();
            }
            // The menu is where the keyboard reaches everything, and it names the keys.
            (Command::NextControl, _) => Message::Show(Page::Menu),
            (_, Phase::Paused | Phase::Over(_)) => return Task::none(),
            _ => return self.on_board_key(command),
        };
        self.handle(message)
    }

    fn on_practice_key(&mut self, command: Command) -> Task<Message> {
        if command == Command::Open && self.practice.as_ref().is_some_and(|it| it.waits()) {
            return self.update_practice(practice::Message::Next);
        }
        self.on_board_key(command)
    }

    fn on_board_key(&mut self, command: Command) -> Task<Message> {
        let message = self.play_in_view().and_then(|play| {
            match command {
                Command::Open => return Some(Message::Reveal(play.aim(), Reach::Either)),
                Command::Chord => return Some(Message::Reveal(play.aim(), Reach::Neighbours)),
                Command::Flag => return Some(Message::Flag(play.aim())),
                Command::Step(direction) => play.steer(direction, 1),
                Command::Jump(direction) => play.steer(direction, Size::MAX_SIDE),
                _ => {}
            }
            None
        });
        message.map_or_else(Task::none, |message| self.handle(message))
    }

    fn on_page_key(&mut self, page: Page, command: Command) -> Task<Message> {
        match (command, page) {
            // A Mac's keyboard calls Backspace "delete", and often has no other.
            (Command::Delete | Command::Backspace, Page::Scores) => {
                self.handle(Message::Scores(scores::Message::AskToClear))
            }
            (Command::Level(level), Page::Menu | Page::Result) => {
                self.handle(screen::choose_level(self.showing().category.family(), level))
            }
            (Command::Level(Some(level)), Page::Modes) => {
                self.handle(Message::SetMode(Mode::VARIANTS[level as usize]))
            }
            (Command::Step(direction), Page::Help | Page::Scores | Page::Progress) => {
                screen::scroll(direction, 60.0)
            }
            (Command::Jump(Direction::Left), _) => screen::scroll(Direction::Up, f32::MAX),
            (Command::Jump(Direction::Right), _) => screen::scroll(Direction::Down, f32::MAX),
            (Command::Jump(direction), _) => screen::scroll(direction, 320.0),
            (Command::NextControl | Command::Step(Direction::Down), _) => {
                focus::next().chain(custom::select_fields())
            }
            (Command::PreviousControl | Command::Step(Direction::Up), _) => {
                focus::previous().chain(custom::select_fields())
            }
            _ => Task::none(),
        }
    }
}
