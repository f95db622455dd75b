//! Moves that wait for the solver: for a no-guess layout, or for fair mode's verdict.

use std::collections::VecDeque;
use std::time::Instant;

use super::input::Deed;
use super::{RankedWin, Round};
use crate::game::gesture::Gesture;
use crate::game::{Game, Layout, MarkCycle, Mode, Move, Outcome, Reach, Square};
use crate::generator::{self, Verdict};
use crate::grid::Cell;
use crate::replay::{Action, Point};
use crate::solver::Budget;

#[derive(Debug, Clone)]
pub(super) struct Wait {
    /// The move that needs the solver, and the deed that made it.
    pub step: Move,
    pub first: Deed,
    pub later: VecDeque<Deed>,
    pub is_paused: bool,
}

/// Work for any thread. Its answer goes to [`Round::answer`].
#[derive(Debug, Clone)]
pub struct Job {
    game: Game,
    step: Move,
    seed: u64,
}

#[derive(Debug, Clone)]
pub enum Answer {
    Laid(Layout),
    /// Mines have moved, and the move is made as these single openings.
    Moved(Layout, Vec<Cell>),
    Stands,
    Failed(Setback),
}

/// What the solver could not do within its budget.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Setback {
    NoLayout,
    /// A guess was not judged, so the layout stood.
    NoVerdict,
}

impl Job {
    pub fn run(self, budget: &Budget) -> Answer {
        let Some((promise, seed)) = self.game.unlaid() else {
            return self.judge(budget);
        };
        let found =
            generator::no_guess(self.game.difficulty(), self.step.cell(), promise, seed, budget);
        found.map_or(Answer::Failed(Setback::NoLayout), Answer::Laid)
    }

    /// A chord is judged cell by cell, each on what those before it have shown.
    fn judge(mut self, budget: &Budget) -> Answer {
        let (mut opened, mut answer) = (Vec::new(), Answer::Stands);
        for (seed, cell) in
            (0..).map(|n| self.seed.wrapping_add(n)).zip(self.game.targets(self.step))
        {
            let Some(layout) = self.game.layout() else { break };
            match generator::judge(&self.game.position(), layout, cell, seed, budget) {
                Verdict::Stands => {}
                Verdict::Relaid(layout) => {
                    self.game.lay(layout.clone());
                    answer = Answer::Moved(layout, Vec::new());
                }
                Verdict::PastBudget => return Answer::Failed(Setback::NoVerdict),
            }
            self.game.play(Move::Reveal(cell, Reach::Cell), MarkCycle::FlagOnly);
            opened.push(cell);
            if self.game.outcome() == Some(Outcome::Lost) {
                break;
            }
        }
        match answer {
            Answer::Moved(layout, _) => Answer::Moved(layout, opened),
            answer => answer,
        }
    }
}

impl Round {
    pub fn is_waiting(&self) -> bool {
        self.wait.is_some()
    }

    /// The covered cell whose opening waits.
    pub fn awaited_cell(&self) -> Option<Cell> {
        let cell = self.wait.as_ref()?.step.cell();
        matches!(self.game.square(cell), Square::Covered(_)).then_some(cell)
    }

    pub fn setback(&self) -> Option<Setback> {
        self.setback
    }

    /// What the waiting moves need.
    pub fn job(&self) -> Option<Job> {
        // Far enough apart that no two verdicts of a game share a seed.
        let seed = self.luck.wrapping_add(16 * u64::from(self.game.opened() + 1));
        Some(Job { game: self.game.clone(), step: self.wait.as_ref()?.step, seed })
    }

    /// Makes the waiting moves, each at its own time. The rest of the wait stays off the clock.
    pub fn answer(&mut self, answer: Answer, now: Instant) -> Option<RankedWin> {
        let Wait { step, first, later, is_paused } = self.wait.take()?;
        let mut deeds = vec![first];
        match answer {
            Answer::Laid(layout) => self.game.lay(layout),
            Answer::Moved(layout, cells) => {
                if self.game.targets(step) != [step.cell()] {
                    deeds = single_openings(first, cells);
                }
                self.game.lay(layout);
            }
            Answer::Stands => {}
            Answer::Failed(setback) => self.setback = Some(setback),
        }
        if self.game.layout().is_none() {
            self.gesture = Gesture::default();
            self.note(Action::ResetGesture, now);
            return None;
        }

        let mut win = self.carry_out(&deeds);
        let last_move =
            later.iter().rfind(|deed| deed.step.is_some()).map_or(first.at, |deed| deed.at);
        for deed in later {
            let at = deed.at.min(last_move);
            self.tick(at);
            win = win.or(self.take(Deed { at, ..deed }));
        }
        if self.clock.is_running() {
            self.clock.stop(last_move);
            self.clock.start(now);
        }
        if is_paused {
            self.pause(now);
        }
        win
    }

    pub(super) fn needs_solver(&self, step: Move) -> bool {
        let targets = || self.game.targets(step).into_iter();
        match (self.mode, self.game.layout()) {
            (Mode::NoGuess, None) => targets().next().is_some(),
            (Mode::Fair, Some(layout)) => targets().any(|cell| layout.is_mine(cell)),
            _ => false,
        }
    }
}

/// A chord as the openings that it came to.
fn single_openings(chord: Deed, cells: Vec<Cell>) -> Vec<Deed> {
    // Off the board the button still comes up, and opens nothing.
    let release = Deed { point: Point::OUTSIDE, step: None, ..chord };
    let openings = cells.into_iter().map(|cell| {
        let step = Move::Reveal(cell, Reach::Cell);
        Deed { action: Action::Move(step), step: Some((step, MarkCycle::FlagOnly)), ..chord }
    });
    matches!(chord.action, Action::Input(_))
        .then_some(release)
        .into_iter()
        .chain(openings)
        .collect()
}
