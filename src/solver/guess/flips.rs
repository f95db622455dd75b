//! Coin flips: two ways to fill a few cells that no number could ever tell apart.
//!
//! Half of the layouts that hold a flip are lost whatever is played. So a mine that is part of one,
//! or that walls one in, costs less than its chance says.

use super::{Stuck, TIE, Trial};
use crate::grid::frame::{Place, Side};
use crate::solver::budget::{Meter, Stop};
use crate::solver::facts::{Facts, State};
use crate::solver::weight::Weight;

#[derive(Debug, Clone, Default)]
pub struct Flips {
    /// Cells, each with the share of all layouts that is lost to a flip that it has a part in.
    reliefs: Vec<(Place, f64)>,
}

/// One side of a possible flip. The other swaps its mines and its free cells.
struct Shape<'a> {
    mines: &'a [Place],
    free: &'a [Place],
    /// The cells whose number would tell the sides apart.
    walls: &'a [Place],
}

impl Flips {
    /// Weighs the flips that may form. Returns a cell that is a mine only as part of a flip, if
    /// there is one: opening it costs nothing that could be saved.
    pub fn find(
        &mut self,
        stuck: Stuck,
        trial: &mut Trial,
        meter: &mut Meter,
    ) -> Result<Option<Place>, Stop> {
        self.reliefs.clear();
        let (facts, frame) = (stuck.facts, stuck.facts.frame());
        let chances = stuck.census.chances(frame);
        let mut weigh = |shape: Shape| {
            let Some(share) = shape.share(stuck, trial, meter)? else {
                return Ok(None);
            };
            let cells = shape.mines.iter().chain(shape.free);
            self.reliefs.extend(cells.clone().map(|&place| (place, share)));
            self.reliefs.extend(shape.walls.iter().map(|&place| (place, share)));
            Ok(cells.copied().find(|&place| chances[place].get() <= share * (1.0 + TIE)))
        };

        for first in facts.places(State::Undecided) {
            let undecided = facts.view(first).undecided;
            for side in [Side::RIGHT, Side::BELOW].into_iter().filter(|&s| undecided.contains(s)) {
                let second = frame.neighbour(first, side);
                let mut walls = [first; 6];
                let behind = frame.neighbours(first, side.opposite().edge());
                let all = behind.chain(frame.neighbours(second, side.edge()));
                walls.iter_mut().zip(all).for_each(|(wall, place)| *wall = place);
                let pair = Shape { mines: &[first], free: &[second], walls: &walls };
                if let Some(place) = weigh(pair)? {
                    return Ok(Some(place));
                }
            }
            let sides = [Side::RIGHT, Side::BELOW, Side::BELOW_RIGHT];
            if sides.iter().all(|&side| undecided.contains(side)) {
                let [right, below, last] = sides.map(|side| frame.neighbour(first, side));
                let corners = [first, right, below, last];
                let walls: [Place; 4] =
                    std::array::from_fn(|i| frame.neighbour(corners[i], Side::CORNERS[i]));
                let square = Shape { mines: &[first, last], free: &[right, below], walls: &walls };
                if let Some(place) = weigh(square)? {
                    return Ok(Some(place));
                }
            }
        }
        Ok(None)
    }

    /// The share of all layouts in which the cell is a mine, and that flips would lose anyway.
    pub fn relief(&self, place: Place) -> f64 {
        self.reliefs.iter().filter(|&&(other, _)| other == place).map(|&(_, share)| share).sum()
    }
}

impl Shape<'_> {
    /// The share of all layouts that hold this side of the flip, unless it is too remote to count.
    fn share(
        &self,
        stuck: Stuck,
        trial: &mut Trial,
        meter: &mut Meter,
    ) -> Result<Option<f64>, Stop> {
        let facts: &Facts = stuck.facts;
        let mut cells = self.mines.iter().chain(self.free);
        let missing = || self.walls.iter().filter(|&&place| facts.state(place) == State::Undecided);
        if cells.all(|&place| facts.view(place).numbers.is_empty())
            || self.walls.iter().any(|&place| facts.state(place) == State::Open)
            || missing().count() > 2
        {
            return Ok(None);
        }
        trial.facts.copy_from(facts);
        self.mines.iter().chain(missing()).for_each(|&place| trial.facts.settle_mine(place));
        self.free.iter().for_each(|&place| trial.facts.settle_safe(place));
        let layouts = trial.census.layouts(&mut trial.facts, meter)?;
        Ok(Some(layouts.share_of(stuck.layouts)))
    }
}
