//! Fair mode: a forced guess never kills.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use crate::game::{Layout, Position};
use crate::grid::{Cell, Grid};
use crate::solver::{self, Budget, Halt, Opening};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Verdict {
    /// The cell is free, or it is a provable mine, or the guess was not forced.
    Stands,
    /// The guess was forced and hit a mine. Play goes on with this layout, drawn uniformly from
    /// those that fit the position and leave the cell free.
    Relaid(Layout),
    /// The cell holds a mine, and the budget ran out or was cancelled before the guess could be
    /// judged. The layout stands.
    PastBudget,
}

/// Judges the opening of `cell`, in a position that was reached on `layout`.
///
/// A cell that is free needs no solver: the layout is then already a uniform draw from those that
/// leave it free.
pub fn judge(
    position: &Position,
    layout: &Layout,
    cell: Cell,
    seed: u64,
    budget: &Budget,
) -> Verdict {
    if !position.size().contains(cell) || !layout.is_mine(cell) {
        return Verdict::Stands;
    }
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    match solver::opening(position, cell, &mut rng, &mut budget.meter()) {
        Ok(Opening::Forced(cells)) => {
            let mut mines = Grid::filled(position.size(), false);
            cells.into_iter().for_each(|cell| mines[cell] = true);
            Verdict::Relaid(Layout::laid(layout.difficulty(), |cell| mines[cell]))
        }
        Err(Halt::Stopped(_)) => Verdict::PastBudget,
        Ok(Opening::Unforced) | Err(Halt::Conflict(_) | Halt::MineCount) => Verdict::Stands,
    }
}
