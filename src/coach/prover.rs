//! Finds the easiest proof of what the solver knows to be true.
//!
//! Ever harder rules are applied until some reach the goal (`search`). Each of those endings is
//! traced back to what it rests on (`log`) and told again from the start (`telling`), and the
//! easiest telling wins.

mod case;
mod count;
mod exhaustion;
mod goal;
mod knowledge;
mod log;
mod packing;
mod pattern;
mod rules;
mod search;
mod telling;
#[cfg(test)]
pub mod tests;

pub use goal::Goal;
pub use knowledge::Knowledge;

use self::search::Search;
use self::telling::Teller;
use super::{Proof, Step};
use crate::grid::Cell;
use crate::solver::{Meter, Odds};

/// What the meter is charged for looking at one number.
const STEPS_PER_CLUE: usize = 50;
/// The most that each stage may spend, since a plainer proof is not worth a long wait.
const STEPS_PER_STAGE: u64 = 30_000_000;

/// Like the solver's, the rules for one number and for two take linear time and need no budget.
/// With none left, whatever else the odds prove gets a proof that names every number.
pub fn prove(
    knowledge: Knowledge,
    goal: &Goal,
    odds: &Odds,
    focus: Cell,
    meter: &mut Meter,
) -> Option<Proof> {
    let (log, endings) = Search::new(knowledge.clone(), goal, odds, focus).run(meter);
    let mut teller = Teller::new(knowledge, goal, focus);
    meter.lend(STEPS_PER_STAGE, |meter| teller.easiest(&log, endings, meter))
}

/// Every step that two numbers allow at once, told as a longer pattern where it is part of one.
pub fn pair_steps(knowledge: &Knowledge) -> Vec<Step> {
    let steps = rules::pairs_among(knowledge, &knowledge.front()).into_iter();
    steps.map(|step| pattern::around(knowledge, &step).unwrap_or(step)).collect()
}
