//! Reads the position in a screenshot of any Minesweeper.
//!
//! It knows no program's tiles. It relies on three things instead: equal cells look alike within one
//! picture, digits have their shapes, and the rules of the game allow only some readings.
//! docs/development/screenshots.md explains the method.
//!
//! | Step | Modules |
//! |---|---|
//! | Find where straight edges repeat | `edges`, `repeats` |
//! | Lay a lattice over that place, and decide which block of it is the board | `lines`, `lattice`, `outline` |
//! | Split each cell into its backdrop and its glyph | `tile`, `ground`, `glyph`, `shape` |
//! | Sort the cells into looks | `looks` |
//! | Give each look the meaning that fits the picture and the rules | `alphabet`, `evidence`, `rules`, `meanings` |
//! | Judge whether the result is a board, or the next place must be tried | `reading` |

mod alphabet;
mod block;
mod colour;
mod edges;
mod evidence;
mod glyph;
mod ground;
mod lattice;
mod lines;
mod looks;
mod meanings;
mod outline;
mod picture;
mod reading;
mod repeats;
mod rules;
mod shape;
mod tile;
mod tiles;

use image::ImageError;
pub use picture::{Picture, is_other_picture, is_picture};

use self::edges::Edges;
use self::lattice::Lattice;
use self::meanings::Meanings;
use self::reading::BoardReading;
use self::tiles::Tiles;
use crate::game::{Position, Square};
use crate::grid::{Cell, Grid};
use crate::solver::{Budget, Contradiction, Odds};

pub const EXTENSIONS: [&str; 3] = ["png", "jpg", "jpeg"];
/// The most pixels that a picture may have, in millions. An 8K screen has 33.
pub const MAX_MEGAPIXELS: usize = 100;
pub const MAX_MEGABYTES: usize = 128;
pub const MAX_BYTES: usize = MAX_MEGABYTES << 20;
/// The longest side of the picture that is kept of a board, in pixels.
const LONGEST_KEPT_SIDE: u32 = 2048;
/// The solver's budget for checking that the numbers agree.
const STEPS_FOR_CHECK: u64 = 3_000_000;

/// Why no position can be read from a picture. Each text is a clause in which "it" is the picture.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum PictureError {
    #[error("it shows no Minesweeper board with open numbers")]
    NoBoard,
    #[error("it has more than {MAX_MEGAPIXELS} million pixels or {MAX_MEGABYTES} MB")]
    TooLarge,
    #[error("it is damaged or cut short")]
    Damaged,
    #[error("it is a picture, but not a PNG or a JPEG")]
    OtherFormat,
}

/// The board that was found in a picture.
#[derive(Debug)]
pub struct Screenshot {
    pub squares: Grid<Square>,
    /// The cells that may be misread, row by row.
    pub unsure: Vec<Cell>,
    /// The part of the picture that shows the board.
    pub board: Picture,
    families: Grid<usize>,
}

impl From<ImageError> for PictureError {
    fn from(error: ImageError) -> Self {
        if matches!(error, ImageError::Limits(_)) { Self::TooLarge } else { Self::Damaged }
    }
}

impl Screenshot {
    /// Reads the bytes of a PNG or a JPEG.
    pub fn from_file(bytes: &[u8]) -> Result<Self, PictureError> {
        Self::read(&Picture::decode(bytes)?)
    }

    pub fn read(picture: &Picture) -> Result<Self, PictureError> {
        let BoardReading { cells, bounds, .. } =
            best_reading(picture).ok_or(PictureError::NoBoard)?;
        let Meanings { squares, mut is_unsure, families, .. } = cells;
        // The reader itself knows only the rule for one number.
        let position = Position::without_mine_count(&squares);
        let odds = Odds::from_numbers_alone(&position, &mut Budget::new(STEPS_FOR_CHECK).meter());
        if let Err(Contradiction::Numbers(cells)) = odds {
            cells.into_iter().for_each(|cell| is_unsure[cell] = true);
        }
        let unsure = squares.size().cells().filter(|&cell| is_unsure[cell]).collect();
        Ok(Self { squares, unsure, board: picture.excerpt(&bounds, LONGEST_KEPT_SIDE), families })
    }

    /// The other cells that look like this one, and were read as the same.
    pub fn look_alikes(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let family = self.families.get(cell).copied();
        self.families
            .size()
            .cells()
            .filter(move |&it| it != cell && Some(self.families[it]) == family)
    }
}

/// Reads the places that are most like a grid, until one is clearly a board.
fn best_reading(picture: &Picture) -> Option<BoardReading> {
    let edges = Edges::of(picture);
    let (mut best, mut tried): (Option<BoardReading>, Vec<_>) = (None, Vec::new());
    for repeat in repeats::find(&edges) {
        let Some((lattice, block)) = Lattice::fit(&edges, &repeat) else { continue };
        // Several places of one large grid lead to the same block.
        let corners =
            lattice.bounds(&block).map(|it| [it.start, it.end].map(|at| (at / 4.0).round()));
        let key = (block.counts(), corners);
        if tried.contains(&key) {
            continue;
        }
        tried.push(key);

        let mut tiles = Tiles::new(picture, &lattice);
        for block in outline::candidates(&mut tiles, block) {
            let reading = BoardReading::of(&mut tiles, block, best.as_ref());
            best = reading.into_iter().chain(best).max_by(|a, b| a.score().total_cmp(&b.score()));
        }
        if best.as_ref().is_some_and(BoardReading::is_convincing) {
            break;
        }
    }
    best.filter(BoardReading::is_board)
}
