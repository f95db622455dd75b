//! The maze game, which can stand in the place of the board.

use iced::Task;

use super::keys::Command;
use super::screen::{self, bar, maze_size};
use super::walk::Walk;
use super::{App, Message as AppMessage};
use crate::grid::{Cell, Direction};
use crate::maze::MazeSize;
use crate::round::{Family, Phase, Run};

#[derive(Debug, Clone)]
pub enum Message {
    /// Goes from one game to the other.
    Switch,
    New(MazeSize),
    Hold(Direction),
    LetGo(Direction),
    Click(Cell),
    ToggleWay,
    Typed(maze_size::Side, String),
    PlayTyped,
}

pub struct MazeGame {
    pub walk: Walk,
    pub form: maze_size::Form,
    pub is_showing: bool,
}

impl MazeGame {
    pub fn new(run: Run, is_showing: bool) -> Self {
        Self { form: maze_size::Form::new(run.maze().size()), walk: Walk::new(run), is_showing }
    }
}

impl App {
    pub(super) fn update_maze(&mut self, message: Message) -> Task<AppMessage> {
        let is_paused = self.maze.walk.run.phase() == Phase::Paused;
        match message {
            Message::Switch => {
                self.pause();
                self.pages.clear();
                self.maze.is_showing = !self.maze.is_showing;
            }
            Message::New(size) => {
                let run = Run::new(size, self.dealer.deal(None));
                self.maze = MazeGame::new(run, true);
                self.pages.clear();
            }
            Message::Hold(_) | Message::Click(_) if is_paused => self.go_on(),
            Message::Hold(direction) => self.maze.walk.hold(direction, self.now),
            Message::LetGo(direction) => self.maze.walk.let_go(direction),
            Message::Click(cell) => self.maze.walk.aim(cell, self.now),
            Message::ToggleWay => self.maze.walk.run.toggle_way(),
            Message::Typed(side, text) => self.maze.form.edit(side, &text),
            Message::PlayTyped => {
                if let Ok(size) = self.maze.form.check() {
                    return self.update_maze(Message::New(size));
                }
            }
        }
        self.advance_maze();
        Task::none()
    }

    pub(super) fn advance_maze(&mut self) {
        self.maze.walk.advance(self.now);
        if let Some(win) = self.maze.walk.take_win() {
            self.record(win);
        }
    }

    pub(super) fn on_maze_key(&mut self, command: Command) -> Task<AppMessage> {
        match (command, self.maze.walk.run.phase()) {
            (Command::Level(level), _) => self.handle(screen::choose_level(Family::Maze, level)),
            (Command::Pause, _) | (Command::Open, Phase::Paused) => {
                self.handle(AppMessage::TogglePause)
            }
            (Command::Hint, _) => self.update_maze(Message::ToggleWay),
            (Command::EditName | Command::NextControl, Phase::Over(_)) => bar::focus_name(),
            _ => Task::none(),
        }
    }
}
