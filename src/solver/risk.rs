//! Whether an opening is a forced guess, how likely it is to succeed, and a layout in which it does.

use rand::Rng;
use rand::seq::IndexedRandom;

use super::Halt;
use super::budget::Meter;
use super::census::Census;
use super::facts::{Facts, State};
use super::graph::Graph;
use super::tally::Tally;
use super::weight::{Weight, Wide};
use crate::game::Position;
use crate::grid::Cell;
use crate::grid::frame::{Framed, Place, Sides};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Opening {
    /// The cell is certain one way or the other, or the guess could have waited.
    Unforced,
    /// With the mines of a layout that leaves the cell free, each such layout being as likely.
    Forced(Vec<Cell>),
}

/// A guess is forced when no cell is provably safe, or when its pocket has a fixed number of mines
/// and no safe cell, so that nothing opened elsewhere can ever help.
///
/// For a forced guess, returns the cells among which the player has to choose.
pub fn choices(
    position: &Position,
    cell: Cell,
    meter: &mut Meter,
) -> Result<Option<Vec<Cell>>, Halt> {
    let mut facts = Facts::of(position);
    let choices = weigh_guess(&mut facts, &mut Census::default(), cell, meter)?;
    Ok(choices.map(|places| places.into_iter().map(|place| facts.frame().cell(place)).collect()))
}

fn weigh_guess(
    facts: &mut Facts,
    census: &mut Census,
    cell: Cell,
    meter: &mut Meter,
) -> Result<Option<Vec<Place>>, Halt> {
    let place = facts.frame().place(cell);
    facts.apply_rules()?;
    if facts.state(place) == State::Undecided {
        census.take(facts, meter)?;
        census.settle_and_retake(facts, meter)?;
    }
    if facts.state(place) != State::Undecided {
        return Ok(None);
    }
    let pocket = pocket(facts, place);
    if facts.safe().iter().any(|&safe| pocket[safe]) {
        return Ok(None);
    }
    let mut tally = Tally::default();
    tally.count(&census.graph, meter)?;
    let is_closed = has_fixed_mines(facts, &census.graph, &tally, &pocket, meter)?;
    let choices = facts.places(State::Undecided).filter(|&other| !is_closed || pocket[other]);
    Ok((is_closed || facts.safe().is_empty()).then(|| choices.collect()))
}

/// The chance that none of these covered cells is a mine.
pub fn survival(position: &Position, cells: &[Cell], meter: &mut Meter) -> Result<f64, Halt> {
    let (mut facts, mut census) = (Facts::of(position), Census::default());
    facts.apply_rules()?;
    census.survey(&mut facts, meter)?;
    let all = census.count(meter)?;
    for &cell in cells {
        let place = facts.frame().place(cell);
        match facts.state(place) {
            State::Undecided => facts.settle_safe(place),
            State::Mine => return Ok(0.0),
            State::Safe | State::Open | State::Border => {}
        }
    }
    Ok(census.layouts(&mut facts, meter)?.share_of(all))
}

/// Lays the mines again around a guess that [`choices`] calls forced.
pub fn opening(
    position: &Position,
    cell: Cell,
    rng: &mut impl Rng,
    meter: &mut Meter,
) -> Result<Opening, Halt> {
    let (mut facts, mut census) = (Facts::of(position), Census::default());
    if weigh_guess(&mut facts, &mut census, cell, meter)?.is_none() {
        return Ok(Opening::Unforced);
    }

    let (place, mut tally) = (facts.frame().place(cell), Tally::default());
    facts.settle_safe(place);
    census.survey(&mut facts, meter)?;
    tally.count(&census.graph, meter)?;
    let mines = draw(&facts, &census.graph, &tally, rng).ok_or(Halt::MineCount)?;
    Ok(Opening::Forced(mines.into_iter().map(|place| facts.frame().cell(place)).collect()))
}

/// The covered cells, proven mines aside, that are linked to `start` by touching or by a number.
fn pocket(facts: &Facts, start: Place) -> Framed<bool> {
    let frame = facts.frame();
    let mut inside = Framed::filled(frame, false);
    inside[start] = true;
    let mut pending = vec![start];
    while let Some(place) = pending.pop() {
        let touching = || frame.neighbours(place, Sides::ALL);
        let numbers = touching().filter(|&other| facts.state(other) == State::Open);
        for other in touching().chain(numbers.flat_map(|n| frame.neighbours(n, Sides::ALL))) {
            if matches!(facts.state(other), State::Undecided | State::Safe) && !inside[other] {
                inside[other] = true;
                pending.push(other);
            }
        }
    }
    inside
}

/// Whether the mines left can be split in only one way between the pocket and the rest.
fn has_fixed_mines(
    facts: &Facts,
    graph: &Graph,
    tally: &Tally<Wide>,
    pocket: &Framed<bool>,
    meter: &mut Meter,
) -> Result<bool, Halt> {
    let sea_inside = facts.sea().filter(|&place| pocket[place]).count();
    // Whether each number of mines fits there.
    let mut inside = vec![true; sea_inside + 1];
    let mut outside = vec![true; graph.sea - sea_inside + 1];
    for component in 0..graph.ends.len() {
        let is_inside = pocket[graph.plan.cells_of_component(component)[0]];
        let fits = if is_inside { &mut inside } else { &mut outside };
        let mut sums = vec![false; fits.len() + usize::from(graph.span(component).most)];
        for total in tally.totals(graph, component) {
            // The compiler does sixteen of these at a time.
            meter.spend(fits.len() / 16)?;
            sums[total.into()..].iter_mut().zip(&*fits).for_each(|(sum, fits)| *sum |= fits);
        }
        *fits = sums;
    }
    let fits = |side: &[bool], mines| side.get(mines) == Some(&true);
    let splits = (0..=graph.mines).filter(|&m| fits(&inside, m) && fits(&outside, graph.mines - m));
    Ok(splits.count() == 1)
}

fn draw(
    facts: &Facts,
    graph: &Graph,
    tally: &Tally<Wide>,
    rng: &mut impl Rng,
) -> Option<Vec<Place>> {
    let mut mines = Vec::new();
    for (group, count) in graph.plan.groups.iter().zip(tally.draw(graph, rng)?) {
        mines.extend(graph.plan.cells(group).sample(rng, count.into()));
    }
    let sea: Vec<Place> = facts.sea().collect();
    mines.extend(sea.sample(rng, graph.mines - mines.len()));
    mines.extend(facts.places(State::Mine));
    Some(mines)
}
