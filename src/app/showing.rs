//! What is the same for Minesweeper and the maze: the clock, the pause and the win.

use super::App;
use super::viewer::Viewer;
use crate::records::PlayerName;
use crate::round::{Category, Clock, GameId, Phase, RankedWin};

/// Of the game that is on the screen.
pub struct Showing {
    pub id: GameId,
    pub category: Category,
    pub phase: Phase,
    pub clock: Clock,
}

impl App {
    pub(super) fn showing(&self) -> Showing {
        let (round, run) = (&self.play.round, &self.maze.walk.run);
        if self.maze.is_showing {
            Showing {
                id: run.id(),
                category: run.category(),
                phase: run.phase(),
                clock: run.clock(),
            }
        } else {
            Showing {
                id: round.id(),
                category: round.category(),
                phase: round.phase(),
                clock: round.clock(),
            }
        }
    }

    /// The finished game's place on the leaderboard.
    pub(super) fn rank(&self) -> Option<usize> {
        let Showing { id, category, .. } = self.showing();
        self.profile.leaderboard.get().rank(category, id)
    }

    pub(super) fn record(&mut self, win: RankedWin) {
        self.profile.record(win);
        self.name = self.profile.player().to_string();
    }

    pub(super) fn pause(&mut self) {
        self.play.round.pause(self.now);
        self.viewer.iter_mut().for_each(Viewer::stop);
        self.maze.walk.stand_still();
        self.maze.walk.run.pause(self.now);
    }

    pub(super) fn go_on(&mut self) {
        self.notices.move_on();
        if self.maze.is_showing {
            self.maze.walk.run.resume(self.now);
        } else {
            self.play.resume(self.now);
        }
    }

    pub(super) fn rename(&mut self, text: &str) {
        self.name = PlayerName::keepable(text);
        if let Some(player) = PlayerName::new(text) {
            self.profile.rename(self.showing().id, player);
        }
    }
}
