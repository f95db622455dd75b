//! Scores a guess by the chance of surviving both it and the move after it.

use super::{Candidate, Stuck, Trial};
use crate::solver::Halt;
use crate::solver::budget::{Meter, Stop};
use crate::solver::weight::Weight;

impl Trial {
    /// Stops as soon as the score cannot exceed `to_beat`.
    pub(super) fn outlook(
        &mut self,
        stuck: Stuck,
        candidate: &Candidate,
        to_beat: f64,
        meter: &mut Meter,
    ) -> Result<f64, Stop> {
        let Candidate { place, safety, .. } = *candidate;
        let fewest = stuck.facts.mines_around(place);
        let (mut score, mut unseen) = (0.0, safety);
        for clue in fewest..=fewest + stuck.facts.view(place).undecided.len() {
            if score + unseen <= to_beat || unseen < 1e-9 {
                break;
            }
            self.facts.copy_from(stuck.facts);
            self.facts.open(place, clue);
            match self.prospect(stuck, meter) {
                Ok((share, _)) if share > safety - 1e-9 && self.facts.safe().is_empty() => {
                    return Ok(0.0);
                }
                Ok((share, prospect)) => {
                    score += share * prospect;
                    unseen -= share;
                }
                Err(Halt::Stopped(stop)) => return Err(stop),
                Err(Halt::Conflict(_) | Halt::MineCount) => {}
            }
        }
        Ok(score)
    }

    /// The share of all layouts that lead to the trial's position, and how good it looks.
    fn prospect(&mut self, stuck: Stuck, meter: &mut Meter) -> Result<(f64, f64), Halt> {
        let Self { facts, census } = self;
        census.survey(facts, meter)?;
        let share = census.count(meter)?.share_of(stuck.layouts);
        let living = |facts: &crate::solver::Facts| {
            facts.safe().iter().filter(|&&place| !facts.is_dead(place)).take(2).count()
        };
        if living(facts) == 2 {
            return Ok((share, 1.0));
        }
        census.weigh();
        census.settle(facts);
        let mut top = match living(facts) {
            2 => return Ok((share, 1.0)),
            1 => [1.0, 0.0],
            _ => [0.0; 2],
        };
        let offer = |top: &mut [f64; 2], safety: f64| {
            *top = [top[0].max(safety), top[1].max(top[0].min(safety))];
        };
        if let Some(chance) = census.sea_chance().filter(|chance| !chance.is_certain()) {
            offer(&mut top, chance.safety());
            offer(&mut top, chance.safety());
        }
        for (cells, chance) in census.groups().filter(|(_, chance)| !chance.is_certain()) {
            for &place in cells {
                if chance.safety() > top[1] && !facts.is_dead(place) {
                    offer(&mut top, chance.safety());
                }
            }
        }
        if top[0] == 0.0 {
            top[0] = if facts.undecided() == 0 { 1.0 } else { 0.5 };
        }
        if top[1] == 0.0 {
            top[1] = top[0];
        }
        let w = 0.2;
        let stall = if top[0] < 1.0 { 0.999 } else { 1.0 };
        Ok((share, stall * (top[0] * (1.0 - w) + top[1] * w)))
    }
}
