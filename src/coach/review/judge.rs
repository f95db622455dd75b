//! Follows a game and judges each opening in it.

use crate::coach::{Judgement, Verdict};
use crate::game::{Game, Square};
use crate::grid::Cell;
use crate::solver::{self, Chance, Facts, Meter, Odds, State, Stop};

pub struct Judge<'a> {
    meter: Meter<'a>,
    /// What was once proved stays so. Most moves then need no look at the whole board.
    facts: Facts,
}

impl<'a> Judge<'a> {
    pub fn new(game: &Game, meter: Meter<'a>) -> Self {
        Self { meter, facts: Facts::of(&game.position()) }
    }

    pub fn is_cancelled(&mut self) -> bool {
        self.meter.spend(0) == Err(Stop::Cancelled)
    }

    /// Judges the opening of `cells` at once, and gives the chance that all of them are free.
    pub fn weigh(&mut self, game: &Game, cells: &[Cell]) -> Option<(Judgement, f64)> {
        let &first = cells.first()?;
        if self.rules_prove_safe(cells) {
            return Some((Judgement::proven(first), 1.0));
        }
        let position = game.position();
        self.meter.lend(self.meter.left() / 2, |meter| {
            let odds = Odds::of(&position, meter).ok()?;
            settle(&mut self.facts, &odds);
            let judgement = Judgement::of(&position, &odds, cells, meter)?;
            let is_guess =
                matches!(judgement.verdict, Verdict::ForcedGuess | Verdict::NeedlessGuess);
            // A chord fails on any of its cells, and not only on the riskiest.
            let together = (is_guess && cells.len() > 1)
                .then(|| solver::survival(&position, cells, meter).ok())
                .flatten();
            Some((judgement, together.unwrap_or(1.0 - judgement.risk.get())))
        })
    }

    /// Reads the numbers that the opening of `cells` has shown in `game`.
    pub fn see(&mut self, game: &Game, mut cells: Vec<Cell>) {
        while let Some(cell) = cells.pop() {
            let Square::Open(clue) = game.square(cell) else { continue };
            let place = self.facts.frame().place(cell);
            match self.facts.state(place) {
                State::Undecided => self.facts.open(place, clue),
                State::Safe => self.facts.show(place, clue),
                State::Open | State::Mine | State::Border => continue,
            }
            if clue == 0 {
                cells.extend(game.size().neighbours(cell));
            }
        }
    }

    fn rules_prove_safe(&mut self, cells: &[Cell]) -> bool {
        let are_safe = |facts: &Facts| {
            cells.iter().all(|&cell| facts.state(facts.frame().place(cell)) == State::Safe)
        };
        // The pair rule goes over the whole front, so it comes second.
        (self.facts.apply_single_rule().is_ok() && are_safe(&self.facts))
            || (self.facts.apply_rules().is_ok() && are_safe(&self.facts))
    }
}

fn settle(facts: &mut Facts, odds: &Odds) {
    let undecided: Vec<_> = facts.places(State::Undecided).collect();
    for place in undecided {
        match odds.chance(facts.frame().cell(place)) {
            Some(Chance::SAFE) => facts.settle_safe(place),
            Some(Chance::MINE) => facts.settle_mine(place),
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{FirstClick, MarkCycle};
    use crate::solver::Budget;
    use crate::testing::{board, open};

    #[test]
    fn moves_that_the_rules_prove_never_reach_the_solver() {
        let (mut game, budget) =
            (Game::new(board(30, 16, 60), FirstClick::Opening, 1), Budget::default());
        let mut judge = Judge::new(&game, budget.meter());
        let (mut next, mut moves) = (Some(Cell::new(15, 8)), 0);
        while let Some(cell) = next {
            game.play(open(cell.x, cell.y), MarkCycle::FlagOnly);
            judge.see(&game, vec![cell]);
            let mut facts = Facts::of(&game.position());
            facts.apply_rules().unwrap();
            next = facts.safe().last().map(|&place| facts.frame().cell(place));
            if let Some(cell) = next {
                assert_eq!(judge.weigh(&game, &[cell]), Some((Judgement::proven(cell), 1.0)));
                moves += 1;
            }
        }
        assert!(moves > 50, "{moves}");
        assert_eq!(judge.meter.left(), Budget::DEFAULT_STEPS);
    }
}
