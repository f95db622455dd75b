//! Chooses a cell when none is provably safe.

mod endgame;
mod flips;
mod layouts;
mod outlook;

use self::endgame::Endgame;
use self::flips::Flips;
use self::layouts::Layouts;
use super::budget::{Meter, Stop};
use super::census::Census;
use super::facts::Facts;
use super::weight::{Chance, Weight, Wide};
use crate::grid::frame::Place;

/// Chances this close are the same but for rounding.
const TIE: f64 = 1e-9;

/// The safest cell. Of several, the one with the fewest undecided neighbours, since its number
/// is the likeliest to settle them.
pub fn safest(facts: &Facts, census: &Census) -> Option<Place> {
    let limit = census.lowest_chance().get() + TIE;
    let is_safest = |chance: Chance| chance.get() <= limit;
    let front = census.groups().filter(|&(_, chance)| is_safest(chance));
    let neighbours = |&place: &Place| facts.view(place).undecided.len();
    let sea = census.sea_chance().filter(|&chance| is_safest(chance)).and_then(|_| {
        let corner = facts.frame().corners().into_iter().find(|&place| facts.is_sea(place));
        corner.or_else(|| facts.sea().min_by_key(neighbours))
    });
    front.flat_map(|(cells, _)| cells).copied().chain(sea).min_by_key(neighbours)
}

/// A position with nothing left to prove, and its count.
#[derive(Clone, Copy)]
struct Stuck<'a> {
    facts: &'a Facts,
    census: &'a Census,
    layouts: Wide,
}

/// Room to try something out on a copy of the position.
#[derive(Debug, Clone)]
struct Trial {
    facts: Facts,
    census: Census,
}

#[derive(Debug, Clone, Copy)]
struct Candidate {
    place: Place,
    safety: f64,
    /// What its outlook is multiplied by.
    bonus: f64,
}

#[derive(Debug, Clone)]
pub struct Guesser {
    trial: Trial,
    flips: Flips,
    endgame: Endgame,
    candidates: Vec<Candidate>,
}

impl Guesser {
    pub fn new(facts: &Facts) -> Self {
        Self {
            trial: Trial { facts: facts.clone(), census: Census::default() },
            flips: Flips::default(),
            endgame: Endgame::default(),
            candidates: Vec::new(),
        }
    }

    /// The guess that looks best for winning, or the safest if the budget is too short to tell.
    pub fn best(
        &mut self,
        facts: &Facts,
        census: &Census,
        layouts: Wide,
        meter: &mut Meter,
    ) -> Option<Place> {
        let stuck = Stuck { facts, census, layouts };
        let searched = meter.lend(1_000_000, |meter| self.search(stuck, meter));
        let found = searched.ok().flatten().or_else(|| {
            meter.lend(20_000_000, |meter| self.look_ahead(stuck, meter)).ok().flatten()
        });
        found.or_else(|| safest(facts, census))
    }

    /// The best move for certain, where the board or a closed pocket has few layouts.
    fn search(&mut self, stuck: Stuck, meter: &mut Meter) -> Result<Option<Place>, Stop> {
        let Stuck { facts, census, layouts } = stuck;
        let most = 500;
        let mut listed = None;
        for component in 0..census.graph.ends.len() {
            if listed.is_none() && is_closed(stuck, component) {
                listed = Layouts::of_component(&census.graph, component, most);
            }
        }
        if listed.is_none() && layouts <= Wide::small(most as f64) {
            listed = Layouts::of_board(facts, &census.graph, 2 * most);
        }
        listed.map_or(Ok(None), |layouts| self.endgame.best(facts, &layouts, meter))
    }

    fn look_ahead(&mut self, stuck: Stuck, meter: &mut Meter) -> Result<Option<Place>, Stop> {
        if let Some(place) = self.flips.find(stuck, &mut self.trial, meter)? {
            return Ok(Some(place));
        }
        self.nominate(stuck);
        let (mut best, mut best_score) = (None, 0.0);
        for candidate in &self.candidates {
            let to_beat = best_score / candidate.bonus;
            match self.trial.outlook(stuck, candidate, to_beat, meter) {
                Ok(outlook) if outlook > to_beat + TIE => {
                    (best, best_score) = (Some(candidate.place), outlook * candidate.bonus);
                }
                Ok(_) => {}
                Err(_) => break,
            }
        }
        Ok(best)
    }

    /// Lists the cells that are worth a closer look, the most promising first.
    fn nominate(&mut self, Stuck { facts, census, .. }: Stuck) {
        let front =
            census.groups().flat_map(|(cells, chance)| cells.iter().map(move |&p| (p, chance)));
        // Far from the numbers and the corners, one cell of the sea is as poor as the next.
        let is_telling = |&place: &Place| {
            facts.view(place).undecided.len() <= 3
                || facts.undecided_around(place).any(|other| !facts.view(other).numbers.is_empty())
        };
        let top = census.lowest_chance().safety();
        let sea =
            census.sea_chance().filter(|c| c.safety() > top * 0.9).into_iter().flat_map(|chance| {
                facts.sea().filter(is_telling).map(move |place| (place, chance))
            });
        self.candidates.clear();
        self.candidates.extend(front.chain(sea).filter(|&(place, _)| !facts.is_dead(place)).map(
            |(place, chance)| {
                let relief = self.flips.relief(place).min(chance.get()).min(chance.safety());
                let safety = chance.safety();
                Candidate { place, safety, bonus: 1.0 + 0.9 * relief / safety }
            },
        ));
        let promise = |candidate: &Candidate| candidate.safety * candidate.bonus;
        let neighbours = |candidate: &Candidate| facts.view(candidate.place).undecided.len();
        self.candidates.sort_by(|a, b| {
            promise(b).total_cmp(&promise(a)).then(neighbours(a).cmp(&neighbours(b)))
        });
    }
}

/// Whether a component has a fixed number of mines and touches no other undecided cell, so that
/// it is a game of its own.
fn is_closed(Stuck { facts, census, .. }: Stuck, component: usize) -> bool {
    let cells = census.graph.plan.cells_of_component(component);
    census.graph.span(component).len() == 1
        && cells.len() <= layouts::MOST_CELLS
        && cells.iter().flat_map(|&place| facts.undecided_around(place)).all(|p| cells.contains(&p))
}
