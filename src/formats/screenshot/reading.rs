//! Reads one block of cells as a board, and says how much it is like one.

use std::ops::Range;

use super::block::Block;
use super::evidence::{BLANK, COVERED, Evidence};
use super::looks::{self, CellLook};
use super::meanings::{self, Meanings};
use super::rules::RuleFinding;
use super::tiles::Tiles;
use crate::game::{Difficulty, Mark, Square};
use crate::grid::{Cell, Direction, Grid};

/// A glyph counts as a digit if it is at most this far from the shape of one.
const LIKE_A_DIGIT: f32 = 0.16;
/// A block may have this many more glyphs that are like nothing else than it has digits.
const SPARE_ODD_GLYPHS: usize = 8;
/// Backdrops that are no further apart than this differ only by noise.
const SAME_BACKDROP: f32 = 4.0;
/// A board's score is at least this much for each of its numbers. Text that repeats reaches about 0.4.
const LEAST_SUPPORT: f32 = 0.5;
/// The most rows and columns that are taken off a block because they can't be read.
const MOST_TRIMS: usize = 4;

/// The cells of the smallest standard board.
const SMALLEST_USUAL_AREA: u16 = 64;
/// What a standard size adds to the score. It settles whether an empty strip is blank cells or a margin.
const USUAL_SIZE: f32 = 0.5;

pub struct BoardReading {
    pub cells: Meanings,
    /// The pixels that the board covers, on the X and the Y axis.
    pub bounds: [Range<f32>; 2],
    /// How much each cell speaks for this being a board, or against it.
    support: Grid<f32>,
    glyphs: GlyphCount,
}

/// What a block's glyphs are by their shapes alone. The search for meanings is slowest where many are
/// odd, as in a text or a photo, and this count spares it there.
#[derive(Clone, Copy)]
struct GlyphCount {
    digits: usize,
    /// The glyphs that are like neither a digit nor any other glyph.
    odd: usize,
}

impl BoardReading {
    /// Reads a block. A side that speaks against it, such as a line of text that happens to fit the
    /// lattice, is taken off if the rest then reads better. Returns `None` if the block is plainly no
    /// board, or only `rival` with clutter around it.
    pub fn of(tiles: &mut Tiles, mut block: Block, rival: Option<&Self>) -> Option<Self> {
        let mut reading = Self::of_whole(tiles, &block, rival)?;
        for _ in 0..MOST_TRIMS {
            let side = reading.worst_side().filter(|_| reading.has_sound_middle());
            let rest = side.and_then(|side| block.without(side));
            let Some(rest) = rest.filter(Block::is_large) else { break };
            match Self::of_whole(tiles, &rest, None).filter(|it| it.score() > reading.score()) {
                Some(better) => (reading, block) = (better, rest),
                None => break,
            }
        }
        Some(reading)
    }

    fn of_whole(tiles: &mut Tiles, block: &Block, rival: Option<&Self>) -> Option<Self> {
        let bounds = tiles.lattice.bounds(block);
        let cuts: Vec<Direction> = Direction::ALL
            .into_iter()
            .filter(|&side| tiles.lattice.is_cut_off(block, side))
            .collect();
        let tiles = tiles.of(block)?;
        let (size, looks) = (tiles.size(), looks::sort(&tiles)?);
        let evidence = Evidence::of(&looks);
        let glyphs = GlyphCount::of(&looks, &evidence);
        let only_adds_clutter = |rival: &Self| {
            rival.is_convincing() && rival.lies_in(&bounds) && glyphs.adds_clutter_to(rival.glyphs)
        };
        if !glyphs.could_be_board() || rival.is_some_and(only_adds_clutter) {
            return None;
        }
        let mut cells = meanings::choose(size, &cuts, &looks, &evidence)?;
        let support = support(&looks, &evidence, &cells);
        // A number beside a cut may count mines that are outside the picture.
        for cell in
            size.cells().filter(|&cell| cuts.iter().any(|&side| size.beside(cell, side).is_none()))
        {
            cells.is_unsure[cell] |= matches!(cells.squares[cell], Square::Open(1..));
        }
        Some(Self { cells, bounds, support, glyphs })
    }

    /// About the count of numbers that were read well, less a multiple of the mistakes.
    pub fn score(&self) -> f32 {
        let is_usual = Difficulty::usual_for(self.cells.squares.size()).is_some();
        self.support.rows().flatten().sum::<f32>() + if is_usual { USUAL_SIZE } else { 0.0 }
    }

    /// Whether this is more likely a board than a crossword, a calendar or a table.
    pub fn is_board(&self) -> bool {
        let size = self.cells.squares.size();
        let has_glyph = |&cell: &Cell| !matches!(self.cells.squares[cell], COVERED | BLANK);
        let unsure_glyphs =
            size.cells().filter(has_glyph).filter(|&it| self.cells.is_unsure[it]).count();
        self.score() > (LEAST_SUPPORT * self.numbers()).max(1.0)
            && (unsure_glyphs as f32) < 0.8 * self.numbers()
    }

    /// Whether this is so clearly a board that there is no need to look for a better one.
    pub fn is_convincing(&self) -> bool {
        // A small block may be a patch of a board whose open cells have no lines.
        self.cells.squares.size().area() >= SMALLEST_USUAL_AREA
            && self.score() > 0.6 * self.numbers() + 2.0
    }

    fn lies_in(&self, bounds: &[Range<f32>; 2]) -> bool {
        self.bounds.iter().zip(bounds).all(|(own, it)| it.start <= own.start && own.end <= it.end)
    }

    /// Whether the cells away from the sides are like a board. If not, no trimming will make it one.
    fn has_sound_middle(&self) -> bool {
        let size = self.cells.squares.size();
        let middle = || size.cells().filter(|&cell| size.neighbours(cell).count() == 8);
        let numbers = middle().filter(|&it| matches!(self.cells.squares[it], Square::Open(1..)));
        middle().map(|cell| self.support[cell]).sum::<f32>()
            >= LEAST_SUPPORT * numbers.count() as f32
    }

    fn numbers(&self) -> f32 {
        self.cells.squares.rows().flatten().filter(|it| matches!(it, Square::Open(1..))).count()
            as f32
    }

    /// The side whose cells speak most against the board, if more than a quarter of them do.
    fn worst_side(&self) -> Option<Direction> {
        let size = self.cells.squares.size();
        let against = |side| {
            let edge = size.cells().filter(|&cell: &Cell| size.beside(cell, side).is_none());
            let support: Vec<f32> = edge.map(|cell| self.support[cell].min(0.0)).collect();
            let is_widespread = 4 * support.iter().filter(|&&it| it < 0.0).count() > support.len();
            if is_widespread { support.iter().sum() } else { 0.0_f32 }
        };
        let sides = Direction::ALL.into_iter().map(|side| (side, against(side)));
        sides.filter(|it| it.1 <= -2.0).min_by(|a, b| a.1.total_cmp(&b.1)).map(|it| it.0)
    }
}

/// How much each cell speaks for a board. A number that is surely right counts 1.
fn support(looks: &[CellLook], evidence: &Evidence, cells: &Meanings) -> Grid<f32> {
    let Meanings { squares, findings, is_unsure, .. } = cells;

    let has_two_backdrops = has_two_backdrops(looks, squares);
    let mut support = Grid::filled(squares.size(), 0.0);
    for (index, look) in looks.iter().enumerate() {
        let is_odd = look.tile.glyph.is_some() && look.cells.len() < 3;
        for &cell in &look.cells {
            let is_digit =
                has_two_backdrops && evidence.shape_distance(index, squares[cell]) < LIKE_A_DIGIT;
            support[cell] = match (squares[cell], findings[cell]) {
                (_, RuleFinding::Conflicts) => -3.0,
                (Square::Open(1..), _) if is_digit && !is_unsure[cell] => 1.0,
                (Square::Open(1..), _) if is_digit && !is_odd => 0.5,
                (Square::Covered(Mark::Flag), RuleFinding::Mine) => 0.0,
                _ if is_odd => -1.0,
                (Square::Covered(Mark::Flag), RuleFinding::Safe) => -0.5,
                _ if is_unsure[cell] => -0.1,
                // Of two blocks that are equal otherwise, the larger wins.
                _ => 0.001,
            };
        }
    }
    support
}

/// Whether covered cells look different from open ones. In a table with a few digits they don't.
fn has_two_backdrops(looks: &[CellLook], squares: &Grid<Square>) -> bool {
    let commonest = |is_wanted: fn(Square) -> bool| {
        looks.iter().find(|look| is_wanted(squares[look.cells[0]])).map(|look| &look.tile.backdrop)
    };
    let covered = commonest(|it| it == COVERED);
    let number = commonest(|it| matches!(it, Square::Open(1..)));
    covered
        .zip(number)
        .is_none_or(|(covered, number)| covered.distance_on_three_sides(number) > SAME_BACKDROP)
}

impl GlyphCount {
    fn of(looks: &[CellLook], evidence: &Evidence) -> Self {
        let mut count = Self { digits: 0, odd: 0 };
        for (index, look) in looks.iter().enumerate().filter(|(_, it)| it.tile.glyph.is_some()) {
            let is_like =
                |digit| evidence.shape_distance(index, Square::Open(digit)) < LIKE_A_DIGIT;
            if (1..=8).any(is_like) {
                count.digits += look.cells.len();
            } else if look.cells.len() == 1 {
                count.odd += 1;
            }
        }
        count
    }

    fn could_be_board(self) -> bool {
        self.digits > 0 && self.odd <= self.digits + SPARE_ODD_GLYPHS
    }

    /// Whether the glyphs beyond those of `part` are text rather than more cells. About half of all
    /// letters pass for digits, so an odd glyph counts double.
    fn adds_clutter_to(self, part: Self) -> bool {
        2 * self.odd.saturating_sub(part.odd) > self.digits.saturating_sub(part.digits)
    }
}
