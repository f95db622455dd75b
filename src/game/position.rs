//! What a player sees.

use crate::grid::{Cell, Grid, Size};

/// The open numbers and the mine count. It has no flags, and no way to the layout.
///
/// One from outside may be impossible; the solver finds that out.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Position {
    mines: u16,
    clues: Grid<Option<u8>>,
}

impl Position {
    /// The largest number that a cell can show.
    pub const MAX_CLUE: u8 = 8;

    /// `clue` gives the number on an open cell, and `None` for a covered one.
    pub fn from_fn(size: Size, mines: u16, clue: impl FnMut(Cell) -> Option<u8>) -> Self {
        Self { mines, clues: Grid::from_fn(size, clue) }
    }

    pub fn size(&self) -> Size {
        self.clues.size()
    }

    /// All the mines on the board.
    pub fn mines(&self) -> u16 {
        self.mines
    }

    pub fn rows(&self) -> impl Iterator<Item = &[Option<u8>]> {
        self.clues.rows()
    }

    /// The number on `cell`, if it is open.
    pub fn clue(&self, cell: Cell) -> Option<u8> {
        self.clues[cell]
    }
}
