//! All that is asked of the coach's answers in one position.

use super::checker::Checker;
use crate::coach::{Clue, Hint, Proof, Rule, Sight, Technique, Truth};
use crate::grid::Cell;
use crate::solver::{self, Budget, Chance, Odds};

pub struct Audit<'a> {
    sight: &'a Sight,
    odds: Odds,
}

impl<'a> Audit<'a> {
    pub fn new(sight: &'a Sight) -> Self {
        Self { sight, odds: Odds::of(&sight.position, &mut Budget::default().meter()).unwrap() }
    }

    pub fn odds(&self) -> &Odds {
        &self.odds
    }

    /// Asks for a hint, and panics unless it is right.
    pub fn hint(&self) -> Hint {
        let (sight, budget) = (self.sight, Budget::default());
        let hint = sight.hint(&budget).unwrap();
        let wrong = self.flags(Chance::SAFE);
        assert_eq!(matches!(hint, Hint::WrongFlag(..)), !wrong.is_empty(), "{sight:?}");
        match &hint {
            Hint::WrongFlag(flag, proof) => {
                assert!(wrong.contains(flag) && proof.safe().contains(flag), "{sight:?}");
                self.confirm(proof, &self.flags(Chance::MINE), &wrong);
            }
            Hint::Safe(proof) => {
                let safe: Vec<Cell> = self.odds.safe().collect();
                self.confirm(proof, &self.flags(Chance::MINE), &safe);
                self.confirm_nearest(proof);
            }
            Hint::Guess(cell, chance) => {
                assert_eq!(self.odds.safe().next(), None, "{sight:?}");
                assert_eq!(solver::analyse(&sight.position, &budget).unwrap().best, Some(*cell));
                assert_eq!(self.odds.chance(*cell), Some(*chance));
            }
            Hint::Cleared => {
                assert_eq!(self.odds.certain_mines().count(), self.checker(&[]).unknown().len());
            }
            Hint::Undecided => panic!("undecided in {sight:?}"),
        }
        hint
    }

    /// Asks why a certain mine is one, and panics unless the answer is right.
    pub fn mine(&self, mine: Cell) -> Proof {
        let proof = self.sight.prove_mine(mine, &Budget::default());
        let proof = proof.unwrap_or_else(|| panic!("no proof of {mine:?} in {:?}", self.sight));
        let mut believed = self.flags(Chance::MINE);
        believed.retain(|&flag| flag != mine);
        self.confirm(&proof, &believed, &[mine]);
        proof
    }

    fn flags(&self, chance: Chance) -> Vec<Cell> {
        let flags = self.sight.flags.iter().copied();
        flags.filter(|&flag| self.odds.chance(flag) == Some(chance)).collect()
    }

    fn checker(&self, believed: &[Cell]) -> Checker<'a> {
        Checker::new(&self.sight.position, believed)
    }

    fn confirm(&self, proof: &Proof, believed: &[Cell], goal: &[Cell]) {
        let sight = self.sight;
        assert_eq!(self.checker(believed).check(proof), Ok(()), "{proof:?} in {sight:?}");
        let mut steps = proof.steps.iter();
        let end = steps.position(|step| step.settled().any(|(cell, _)| goal.contains(&cell)));
        assert_eq!(end, Some(proof.steps.len() - 1), "{proof:?} in {sight:?}");

        let technique = proof.technique();
        let reaches = |at_once| self.closure_reaches(believed, goal, at_once);
        assert!(technique == Technique::OneNumber || !reaches(1), "{proof:?} in {sight:?}");
        assert!(technique <= Technique::OneTwoTwoOne || !reaches(2), "{proof:?} in {sight:?}");
        let is_merged = proof.steps.iter().any(|step| matches!(step.rule, Rule::AllTight(_)));
        assert!(!is_merged || technique >= Technique::MineCount, "{proof:?}");
    }

    fn clues(&self, checker: &Checker) -> Vec<Clue> {
        let clues = self.sight.position.size().cells().filter_map(|cell| checker.clue(cell));
        clues.filter(|clue| !clue.unknown.is_empty()).collect()
    }

    /// Whether the goal is reached by trying the fillings of one or two numbers at a time.
    fn closure_reaches(&self, believed: &[Cell], goal: &[Cell], at_once: usize) -> bool {
        let mut checker = self.checker(believed);
        let safe = self.odds.safe().map(|cell| (cell, Truth::Safe));
        let proved: Vec<_> =
            safe.chain(self.odds.certain_mines().map(|cell| (cell, Truth::Mine))).collect();
        loop {
            let clues = self.clues(&checker);
            let follows = |&&(cell, truth): &&(Cell, Truth)| {
                let mut own = clues.iter().filter(|clue| clue.unknown.contains(&cell));
                let by_pair = |a: &Clue| {
                    let mut partners = clues.iter().filter(|b| a.shared_with(b).len() > 1);
                    partners.any(|b| checker.implies(&[a, b], false, cell, truth))
                };
                own.any(|a| a.needs() % a.unknown.len() == 0 || (at_once > 1 && by_pair(a)))
            };
            let found: Vec<_> = proved.iter().filter(follows).collect();
            if found.is_empty() || found.iter().any(|(cell, _)| goal.contains(cell)) {
                return !found.is_empty();
            }
            found.into_iter().for_each(|&(cell, truth)| checker.learn(cell, truth));
        }
    }

    /// If the flags alone make numbers full, the hint is the nearest of those.
    fn confirm_nearest(&self, proof: &Proof) {
        let distance = |cell: &Cell| cell.distance_squared(self.sight.focus);
        let clues = self.clues(&self.checker(&self.flags(Chance::MINE)));
        let freed = clues.iter().filter(|clue| clue.needs() == 0).flat_map(|clue| &clue.unknown);
        if let Some(nearest) = freed.map(distance).min() {
            assert_eq!(proof.steps.len(), 1);
            assert_eq!(proof.safe().iter().map(distance).min(), Some(nearest));
        }
    }
}
