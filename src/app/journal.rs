//! The history as the window shows it: read when it is asked for, and never at the start.

use std::cmp::Ordering;
use std::collections::HashSet;

use super::App;
use crate::coach::Postmortem;
use crate::game::{Level, Mode};
use crate::records::{History, Played, Progress};
use crate::replay::{Ending, Statistics};
use crate::round::{Category, GameId};
use crate::store::Skipped;

#[derive(Debug, Clone)]
pub enum Message {
    Amend(Played),
    Query(Query),
    Turn(usize),
}

/// All that is read for the progress and the history pages.
#[derive(Debug, Clone, Default)]
pub struct Volume {
    pub history: History,
    pub categories: Vec<Category>,
    pub skipped: Skipped,
    pub replays: HashSet<GameId>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Query {
    pub board: Board,
    pub mode: Option<Mode>,
    pub kind: Kind,
    pub order: Order,
    pub is_reversed: bool,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Board {
    #[default]
    Any,
    /// `None` is every custom board.
    Level(Option<Level>),
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Kind {
    #[default]
    Any,
    Won,
    Lost,
    Starred,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Order {
    #[default]
    Date,
    Time,
    Speed,
}

#[derive(Default)]
pub struct Journal {
    /// The game that was last over or abandoned, once its statistics are worked out.
    pub latest: Option<Played>,
    pub postmortem: Option<Postmortem>,
    /// `None` while it is being read.
    pub volume: Option<Volume>,
    pub progress: Progress,
    pub query: Query,
    /// The games that answer the query, by their places in the history.
    pub found: Vec<usize>,
    pub page: usize,
}

impl Query {
    fn admits(self, game: &Played) -> bool {
        let is_kind = match self.kind {
            Kind::Any => true,
            Kind::Won => game.statistics.won,
            Kind::Lost => !game.statistics.won,
            Kind::Starred => game.is_starred,
        };
        let is_board =
            self.board == Board::Any || self.board == Board::Level(game.difficulty.level());
        is_kind && is_board && self.mode.is_none_or(|mode| mode == game.mode)
    }

    /// A quick loss is no achievement, so by time and by speed the wins come first.
    fn compare(self, (a_place, a): (usize, &Played), (b_place, b): (usize, &Played)) -> Ordering {
        let (a, b) = (a.statistics, b.statistics);
        let speed = |game: Statistics| game.bbbv_per_second().unwrap_or(0.0);
        let (wins_first, order) = match self.order {
            Order::Date => (Ordering::Equal, b_place.cmp(&a_place)),
            Order::Time => (b.won.cmp(&a.won), a.time_ms.cmp(&b.time_ms)),
            Order::Speed => (b.won.cmp(&a.won), speed(b).total_cmp(&speed(a))),
        };
        wins_first.then(if self.is_reversed { order.reverse() } else { order })
    }
}

impl Journal {
    pub fn games(&self) -> &[Played] {
        self.volume.as_ref().map_or(&[], |volume| volume.history.games())
    }

    pub fn open(&mut self, volume: Volume, category: Option<Category>) {
        self.volume = Some(volume);
        self.pick(category);
        self.search();
    }

    pub fn close(&mut self) {
        (self.volume, self.progress, self.found) = Default::default();
    }

    pub fn pick(&mut self, category: Option<Category>) {
        let progress = self
            .volume
            .as_ref()
            .zip(category)
            .map(|(volume, it)| Progress::of(&volume.history, it));
        self.progress = progress.unwrap_or_default();
    }

    fn search(&mut self) {
        let (games, query) = (self.games(), self.query);
        let mut found: Vec<usize> =
            (0..games.len()).rev().filter(|&place| query.admits(&games[place])).collect();
        found.sort_by(|&a, &b| query.compare((a, &games[a]), (b, &games[b])));
        (self.found, self.page) = (found, 0);
    }
}

impl App {
    /// The game on the screen, if it is over.
    pub(super) fn result(&self) -> Option<&Played> {
        let round = &self.play.round;
        self.journal
            .latest
            .as_ref()
            .filter(|played| played.id == round.id() && played.ending != Ending::Abandoned)
    }

    pub(super) fn update_journal(&mut self, message: Message) {
        let journal = &mut self.journal;
        match message {
            Message::Amend(played) => {
                journal.latest = journal
                    .latest
                    .map(|latest| if latest.id == played.id { played } else { latest });
                journal.volume.iter_mut().for_each(|volume| volume.history.amend(played));
                self.keeper.amend(played);
            }
            Message::Query(query) => {
                journal.query = query;
                journal.search();
            }
            Message::Turn(page) => journal.page = page,
        }
    }
}
