//! Whether an opening was proved, a guess or a blunder.

use strum::{EnumString, IntoStaticStr};

use super::{Proof, Sight, Truth};
use crate::game::{Game, Position};
use crate::grid::Cell;
use crate::solver::{self, Budget, Chance, Meter, Odds, Precision};

/// By how much another cell's chance must be lower for it to be clearly safer. The margin is for
/// rounding, which puts 0.5 - 0.4 below 0.1.
const CLEARLY_SAFER: f64 = 0.1 - 1e-9;

#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Verdict {
    Proven,
    ForcedGuess,
    NeedlessGuess,
    /// A provable mine.
    Blunder,
    /// Past the solver's budget.
    Unknown,
}

/// Why a game was lost.
#[derive(Debug, Clone, Copy, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
pub enum Fault {
    ProvableMine,
    NeedlessGuess,
    /// A forced guess, where another was clearly safer.
    RiskyGuess,
    BadLuck,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Judgement {
    pub verdict: Verdict,
    /// The riskiest of the cells that were opened.
    pub cell: Cell,
    pub risk: Chance,
    /// The lowest on the board.
    pub best_risk: Chance,
    /// For a forced guess: a clearly safer one that could have taken its place.
    pub safer: Option<(Cell, Chance)>,
}

impl Fault {
    /// Whether logic alone would have prevented it.
    pub fn is_avoidable(self) -> bool {
        matches!(self, Self::ProvableMine | Self::NeedlessGuess)
    }
}

impl Judgement {
    pub(super) fn proven(cell: Cell) -> Self {
        let (risk, best_risk) = (Chance::SAFE, Chance::SAFE);
        Self { verdict: Verdict::Proven, cell, risk, best_risk, safer: None }
    }

    /// Judges the opening of `cells` at once. `None` if none of them is covered.
    pub(super) fn of(
        position: &Position,
        odds: &Odds,
        cells: &[Cell],
        meter: &mut Meter,
    ) -> Option<Self> {
        let weigh = |cell| Some((cell, odds.chance(cell)?));
        let by_risk = |a: &(Cell, Chance), b: &(Cell, Chance)| a.1.get().total_cmp(&b.1.get());
        let (cell, risk) = cells.iter().copied().filter_map(weigh).max_by(by_risk)?;
        let (_, best_risk) = position.size().cells().filter_map(weigh).min_by(by_risk)?;

        let mut safer = None;
        let verdict = match risk {
            Chance::SAFE => Verdict::Proven,
            Chance::MINE => Verdict::Blunder,
            _ if odds.precision() == Precision::Approximate => Verdict::Unknown,
            _ => match solver::choices(position, cell, meter) {
                Ok(Some(choices)) => {
                    let safest = choices.into_iter().filter_map(weigh).min_by(by_risk);
                    safer = safest.filter(|(_, least)| risk.get() - least.get() >= CLEARLY_SAFER);
                    Verdict::ForcedGuess
                }
                Ok(None) => Verdict::NeedlessGuess,
                Err(_) => Verdict::Unknown,
            },
        };
        Some(Self { verdict, cell, risk, best_risk, safer })
    }

    /// What it would be to lose by this move. `None` if that can't be, or can't be told.
    pub fn fault(&self) -> Option<Fault> {
        match self.verdict {
            Verdict::Blunder => Some(Fault::ProvableMine),
            Verdict::NeedlessGuess => Some(Fault::NeedlessGuess),
            Verdict::ForcedGuess if self.safer.is_some() => Some(Fault::RiskyGuess),
            Verdict::ForcedGuess => Some(Fault::BadLuck),
            Verdict::Proven | Verdict::Unknown => None,
        }
    }

    pub fn has_proof(&self) -> bool {
        !matches!(self.verdict, Verdict::ForcedGuess | Verdict::Unknown)
    }

    /// What could have been proved in the game as it was `before` the move.
    pub fn proof(&self, before: &Game, budget: &Budget) -> Option<Proof> {
        let sight = Sight::of(before, self.cell);
        match self.verdict {
            Verdict::Proven => sight.explain(self.cell, Truth::Safe, budget),
            Verdict::Blunder => sight.explain(self.cell, Truth::Mine, budget),
            Verdict::NeedlessGuess => sight.prove_safe(budget),
            Verdict::ForcedGuess | Verdict::Unknown => None,
        }
    }
}
