//! One game being played: its clock, its pauses and whether it is ranked.

mod clock;
mod deal;
#[cfg(test)]
mod tests;

use std::time::{Duration, Instant};

pub use clock::Clock;
pub use deal::{Deal, Dealer, GameId, Seed};

use crate::game::{Difficulty, Effect, FirstClick, Game, Level, MarkCycle, Mode, Move, Outcome};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    Ready,
    Playing,
    Paused,
    Over(Outcome),
}

/// Why a game stays off the leaderboard.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Unranked {
    KnownLayout,
    /// At a standard level, luck alone would set a record that nobody can beat.
    OneClick,
}

/// Whether a game was played in one go.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pace {
    Unbroken,
    Paused,
}

/// The games whose times can be compared.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Category {
    Mines(Difficulty, Mode),
}

impl Category {
    pub fn level(self) -> Option<Level> {
        let Self::Mines(difficulty, _) = self;
        difficulty.level()
    }
}

/// A win that counts.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct RankedWin {
    pub id: GameId,
    pub category: Category,
    pub time: Duration,
    pub pace: Pace,
}

#[derive(Debug, Clone)]
pub struct Round {
    id: GameId,
    game: Game,
    clock: Clock,
    /// Openings, and chords that opened something.
    moves: u32,
    pace: Pace,
    unranked: Option<Unranked>,
}

impl Round {
    pub fn new(difficulty: Difficulty, first_click: FirstClick, deal: Deal) -> Self {
        Self {
            id: deal.id,
            game: Game::new(difficulty, first_click, deal.seed.number()),
            clock: Clock::default(),
            moves: 0,
            pace: Pace::Unbroken,
            unranked: matches!(deal.seed, Seed::Chosen(_)).then_some(Unranked::KnownLayout),
        }
    }

    pub fn id(&self) -> GameId {
        self.id
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn clock(&self) -> Clock {
        self.clock
    }

    pub fn moves(&self) -> u32 {
        self.moves
    }

    pub fn unranked(&self) -> Option<Unranked> {
        self.unranked
    }

    pub fn category(&self) -> Category {
        Category::Mines(self.game.difficulty(), Mode::Classic)
    }

    pub fn phase(&self) -> Phase {
        match self.game.outcome() {
            Some(outcome) => Phase::Over(outcome),
            None if self.moves == 0 => Phase::Ready,
            None if self.clock.is_running() => Phase::Playing,
            None => Phase::Paused,
        }
    }

    /// Whether the game has begun and not ended.
    pub fn is_under_way(&self) -> bool {
        matches!(self.phase(), Phase::Playing | Phase::Paused)
    }

    /// Whether the game is under way and more than a first click.
    pub fn is_worth_keeping(&self) -> bool {
        self.is_under_way() && self.moves >= 2
    }

    pub fn set_first_click(&mut self, first_click: FirstClick) {
        self.game.set_first_click(first_click);
    }

    /// Makes a move, and returns the win if this move made one that counts.
    pub fn play(&mut self, step: Move, cycle: MarkCycle, now: Instant) -> Option<RankedWin> {
        let takes_moves = matches!(self.phase(), Phase::Ready | Phase::Playing);
        if !takes_moves || self.game.play(step, cycle) != Effect::Opened {
            return None;
        }
        self.moves += 1;
        self.clock.start(now);

        let outcome = self.game.outcome()?;
        self.clock.stop(now);
        if outcome == Outcome::Lost {
            return None;
        }
        if self.moves == 1 && self.game.difficulty().level().is_some() {
            self.unranked.get_or_insert(Unranked::OneClick);
        }
        self.unranked.is_none().then(|| RankedWin {
            id: self.id,
            category: self.category(),
            time: self.clock.elapsed(now),
            pace: self.pace,
        })
    }

    pub fn pause(&mut self, now: Instant) {
        if self.phase() == Phase::Playing {
            self.clock.stop(now);
            self.pace = Pace::Paused;
        }
    }

    pub fn resume(&mut self, now: Instant) {
        if self.phase() == Phase::Paused {
            self.clock.start(now);
        }
    }
}
