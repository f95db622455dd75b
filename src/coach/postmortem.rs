//! Whether a loss was the player's fault.

use super::{Cue, Judgement, Lapse, Proof, Technique, Truth, Verdict};
use crate::game::{Face, Game};
use crate::grid::Cell;
use crate::solver::{Budget, Odds};

#[derive(Debug, Clone, PartialEq)]
pub struct Postmortem {
    /// The game just before the fatal move.
    pub before: Game,
    pub judgement: Judgement,
    /// The cells that were provably safe, in order.
    pub safe: Vec<Cell>,
    /// What the player missed, in an avoidable loss.
    pub proof: Option<Proof>,
}

impl Postmortem {
    /// A fraction of a second at most, since a result is not stored until it is known.
    const STEPS: u64 = Budget::DEFAULT_STEPS / 10;

    /// `None` unless the game was lost on a mine.
    pub fn of(lost: &Game) -> Option<Self> {
        let fatal: Vec<Cell> =
            lost.size().cells().filter(|&it| lost.face(it) == Face::Fatal).collect();
        let mut before = (!fatal.is_empty()).then(|| lost.clone())?;
        before.undo_blast();

        let (position, budget) = (before.position(), Budget::new(Self::STEPS));
        let odds = Odds::of(&position, &mut budget.meter()).ok()?;
        let judgement = Judgement::of(&position, &odds, &fatal, &mut budget.meter())?;
        let proof = judgement.proof(&before, &budget);
        let mut safe: Vec<Cell> = odds.safe().collect();
        safe.sort_unstable();
        Some(Self { before, judgement, safe, proof })
    }

    /// What the lost board shows on a cell: that it was safe, or the safer guess.
    pub fn cue(&self, cell: Cell) -> Option<Cue> {
        match (self.judgement.verdict, self.judgement.safer) {
            (_, Some((safer, chance))) if safer == cell => Some(Cue::Guess(chance.percent())),
            (Verdict::NeedlessGuess, _) if self.safe.binary_search(&cell).is_ok() => {
                Some(Cue::WasSafe)
            }
            _ => None,
        }
    }

    pub fn missed(&self) -> Option<Technique> {
        self.proof.as_ref().map(Proof::technique)
    }

    /// The position to practise, after an avoidable loss.
    pub fn lapse(&self) -> Option<Lapse> {
        let goal =
            if self.judgement.verdict == Verdict::Blunder { Truth::Mine } else { Truth::Safe };
        let (game, cell) = (self.before.clone(), self.judgement.cell);
        self.proof.is_some().then_some(Lapse { game, cell, goal })
    }
}
