//! The ways to turn and mirror a board.

use super::{Cell, Size};

/// A board that is taller than this after a quarter turn would not fit a small screen.
const TALLEST_TURNED: u8 = 16;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Symmetry {
    original: Size,
    flips_across: bool,
    flips_down: bool,
    swaps_axes: bool,
}

impl Symmetry {
    /// Goes through all that suit a board of this size, one for each `turn`.
    pub fn other_than_identity(size: Size, turn: u32) -> Self {
        let may_swap = size.width() <= size.height().max(TALLEST_TURNED);
        let order: &[u8] = if may_swap { &[5, 3, 6, 1, 4, 2, 7] } else { &[3, 1, 2] };
        let has = |bit| order[turn as usize % order.len()] & bit != 0;
        Self { original: size, flips_across: has(1), flips_down: has(2), swaps_axes: has(4) }
    }

    /// That of the turned board.
    pub fn size(self) -> Size {
        let Size { width, height } = self.original;
        if self.swaps_axes { Size { width: height, height: width } } else { self.original }
    }

    /// Where a cell of the turned board was on the original.
    pub fn source(self, cell: Cell) -> Cell {
        let (x, y) = if self.swaps_axes { (cell.y, cell.x) } else { (cell.x, cell.y) };
        let flip = |flips, at, length: u8| if flips { length - 1 - at } else { at };
        Cell::new(
            flip(self.flips_across, x, self.original.width()),
            flip(self.flips_down, y, self.original.height()),
        )
    }
}
