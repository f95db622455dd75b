//! A position in; proofs, odds and the best move out. Nothing here can see a layout.
//!
//! Cheap rules (`facts`) settle most cells. The rest of the front is put in order (`plan`), its
//! fillings become paths (`graph`), and those are counted (`tally`).

mod budget;
mod census;
mod conflict;
mod estimate;
mod facts;
mod graph;
mod guess;
mod plan;
mod player;
mod risk;
mod stack;
mod tally;
#[cfg(test)]
pub mod tests;
mod trial;
mod weight;

pub use budget::{Budget, Canceller, Meter, Stop};
pub use conflict::Contradiction;
pub use facts::{Facts, State};
pub use player::{Player, Policy, Standing};
pub use risk::{Opening, choices, opening, survival};
pub use trial::Trial;
pub use weight::Chance;

use self::census::Census;
use self::guess::Guesser;
use crate::game::Position;
use crate::grid::Cell;
use crate::grid::frame::{Frame, Framed, Place};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Precision {
    Exact,
    /// The budget ran out or was cancelled. Certain cells are still proved, but there may be more
    /// of them, and the other chances are estimates.
    Approximate,
}

/// Each covered cell's chance of a mine.
#[derive(Debug, Clone, PartialEq)]
pub struct Odds {
    precision: Precision,
    frame: Frame,
    states: Framed<State>,
    /// These hold for the undecided cells.
    chances: Framed<Chance>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Analysis {
    pub odds: Odds,
    /// A safe cell, or else the guess that looks best for winning, which may not be the safest.
    /// There is none when only mines are left.
    pub best: Option<Cell>,
}

/// Why the reasoning ended early.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Halt {
    Stopped(Stop),
    /// The numbers near this place cannot all be right.
    Conflict(Place),
    MineCount,
}

impl From<Stop> for Halt {
    fn from(stop: Stop) -> Self {
        Self::Stopped(stop)
    }
}

impl Odds {
    pub fn precision(&self) -> Precision {
        self.precision
    }

    /// `None` for an open cell.
    pub fn chance(&self, cell: Cell) -> Option<Chance> {
        let place = self.frame.place(cell);
        match self.states[place] {
            State::Undecided => Some(self.chances[place]),
            State::Safe => Some(Chance::SAFE),
            State::Mine => Some(Chance::MINE),
            State::Open | State::Border => None,
        }
    }

    /// The covered cells that are proved safe, row by row.
    pub fn safe(&self) -> impl Iterator<Item = Cell> {
        self.cells_with(Chance::SAFE)
    }

    /// The cells that are proved to be mines, row by row.
    pub fn certain_mines(&self) -> impl Iterator<Item = Cell> {
        self.cells_with(Chance::MINE)
    }

    fn cells_with(&self, chance: Chance) -> impl Iterator<Item = Cell> {
        self.frame.size().cells().filter(move |&cell| self.chance(cell) == Some(chance))
    }

    /// Works out the odds alone, which takes a small part of the time of [`analyse`].
    pub fn of(position: &Position, meter: &mut Meter) -> Result<Self, Contradiction> {
        let mut facts = Facts::of(position);
        let (precision, chances) = weigh(&mut facts, &mut Census::default(), meter)
            .map_err(|halt| conflict::explain(position, halt, meter))?;
        Ok(Self { precision, frame: *facts.frame(), states: facts.into_states(), chances })
    }
}

/// Proves what can be proved, weighs the rest and chooses a move.
pub fn analyse(position: &Position, budget: &Budget) -> Result<Analysis, Contradiction> {
    let meter = &mut budget.meter();
    let odds = Odds::of(position, meter)?;
    let uncertain = position.size().cells().filter_map(|cell| {
        odds.chance(cell).filter(|&chance| chance < Chance::MINE).map(|chance| (cell, chance))
    });
    let safest = uncertain.min_by(|(_, a), (_, b)| a.get().total_cmp(&b.get()));
    let best = match safest {
        Some((cell, chance)) if chance > Chance::SAFE && odds.precision == Precision::Exact => {
            Some(best_guess(position, meter).unwrap_or(cell))
        }
        safest => safest.map(|(cell, _)| cell),
    };
    Ok(Analysis { odds, best })
}

fn best_guess(position: &Position, meter: &mut Meter) -> Option<Cell> {
    let (mut facts, mut census) = (Facts::of(position), Census::default());
    facts.apply_rules().ok()?;
    let layouts = census.take(&mut facts, meter).ok()?;
    census.settle_and_retake(&mut facts, meter).ok()?;
    let place = Guesser::new(&facts).best(&facts, &census, layouts, meter)?;
    Some(facts.frame().cell(place))
}

/// The chances of the cells that it leaves undecided.
fn weigh(
    facts: &mut Facts,
    census: &mut Census,
    meter: &mut Meter,
) -> Result<(Precision, Framed<Chance>), Halt> {
    facts.apply_rules()?;
    loop {
        match meter.lend(meter.left() / 2, |meter| census.take(facts, meter)) {
            Ok(_) => return Ok((Precision::Exact, census.chances(facts.frame()))),
            Err(Halt::Stopped(_)) => {}
            Err(conflict) => return Err(conflict),
        }
        // What a cheaper look proves may bring the rest within reach.
        let undecided = facts.undecided();
        estimate::prove_some(facts, &mut census.graph, meter)?;
        if facts.undecided() == undecided {
            return Ok((Precision::Approximate, estimate::chances(facts)?));
        }
    }
}
