//! Plays a board, seeing only the numbers of the cells that it opens.

use strum::{EnumString, IntoStaticStr, VariantArray};

use super::budget::{Meter, Stop};
use super::census::Census;
use super::facts::{Facts, State};
use super::guess::{self, Guesser};
use super::{Halt, weigh};
use crate::game::Difficulty;
use crate::grid::frame::Place;

/// How to guess when no cell is provably safe.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Policy {
    /// Looks ahead, and searches endgames in full.
    #[default]
    Best,
    /// Takes the safest cell.
    Fast,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    Cleared,
    /// No cell is provably safe.
    Stuck,
}

/// It keeps its memory from one board to the next.
#[derive(Debug, Clone)]
pub struct Player {
    blank: Facts,
    facts: Facts,
    census: Census,
    guesser: Guesser,
    /// Whether the census's graph is that of the facts as they stand.
    surveyed: bool,
}

const STEPS_PER_CELL: usize = 6;

impl Player {
    pub fn new(difficulty: Difficulty) -> Self {
        let blank = Facts::blank(difficulty.size(), difficulty.mines());
        let (facts, guesser) = (blank.clone(), Guesser::new(&blank));
        Self { blank, facts, census: Census::default(), guesser, surveyed: false }
    }

    pub fn restart(&mut self) {
        self.facts.copy_from(&self.blank);
        self.surveyed = false;
    }

    pub fn facts(&self) -> &Facts {
        &self.facts
    }

    /// Takes in the number under a cell that was opened without a proof.
    pub fn open(&mut self, place: Place, clue: u8) {
        self.facts.open(place, clue);
        self.surveyed = false;
    }

    /// Takes in that a mine went to an undecided cell.
    pub fn move_mine(&mut self, from: Place, to: Place) {
        self.facts.move_mine(from, to);
        self.surveyed = false;
    }

    /// Opens all that the two cheap rules prove safe. It asks for no other cell's number.
    pub fn advance_by_rules(
        &mut self,
        clue_at: impl Fn(Place) -> u8,
        meter: &mut Meter,
    ) -> Result<Standing, Stop> {
        unproved_if_false(self.follow_rules(clue_at, meter))
    }

    /// Opens all that is provably safe. It asks for no other cell's number.
    pub fn advance(
        &mut self,
        clue_at: impl Fn(Place) -> u8,
        meter: &mut Meter,
    ) -> Result<Standing, Stop> {
        unproved_if_false(self.follow_proofs(clue_at, meter))
    }

    fn follow_rules(
        &mut self,
        clue_at: impl Fn(Place) -> u8,
        meter: &mut Meter,
    ) -> Result<Standing, Halt> {
        let facts = &mut self.facts;
        self.surveyed = false;
        loop {
            let undecided = facts.undecided();
            facts.open_by_single_rule(&clue_at)?;
            meter.spend(STEPS_PER_CELL * (undecided - facts.undecided()) + facts.front().len())?;
            if facts.is_cleared() {
                return Ok(Standing::Cleared);
            }
            facts.refresh_front();
            if !facts.apply_pair_rule() {
                return Ok(Standing::Stuck);
            }
        }
    }

    fn follow_proofs(
        &mut self,
        clue_at: impl Fn(Place) -> u8,
        meter: &mut Meter,
    ) -> Result<Standing, Halt> {
        while self.follow_rules(&clue_at, meter)? == Standing::Stuck {
            let (facts, census) = (&mut self.facts, &mut self.census);
            let undecided = facts.undecided();
            census.survey(facts, meter)?;
            census.graph.settle_forced(facts);
            if facts.undecided() == undecided && census.graph.count_matters() {
                census.count(meter)?;
                census.weigh();
                census.settle(facts);
            }
            if facts.undecided() == undecided {
                self.surveyed = true;
                return Ok(Standing::Stuck);
            }
        }
        Ok(Standing::Cleared)
    }

    /// The cell to open when [`Self::advance`] got stuck or ran out of budget. There is none if
    /// a closer look has proved more, and then `advance` can go on.
    pub fn guess(&mut self, policy: Policy, meter: &mut Meter) -> Result<Option<Place>, Halt> {
        let (facts, census) = (&mut self.facts, &mut self.census);
        let counted = if self.surveyed { census.count(meter) } else { Err(Stop::Exhausted.into()) };
        let Ok(layouts) = counted else {
            let undecided = facts.undecided();
            let (_, chances) = weigh(facts, census, meter)?;
            let safest = facts
                .places(State::Undecided)
                .min_by(|&a, &b| chances[a].get().total_cmp(&chances[b].get()));
            return Ok(safest.filter(|_| facts.undecided() == undecided && facts.safe().is_empty()));
        };
        census.weigh();
        Ok(match policy {
            Policy::Best => self.guesser.best(facts, census, layouts, meter),
            Policy::Fast => guess::safest(facts, census),
        })
    }
}

/// The numbers of a real layout never conflict. If they did, they would prove nothing.
fn unproved_if_false(standing: Result<Standing, Halt>) -> Result<Standing, Stop> {
    debug_assert!(matches!(standing, Ok(_) | Err(Halt::Stopped(_))), "{standing:?}");
    match standing {
        Err(Halt::Stopped(stop)) => Err(stop),
        standing => Ok(standing.unwrap_or(Standing::Stuck)),
    }
}
