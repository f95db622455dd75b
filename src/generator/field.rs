//! A layout in the making, with every cell's number at hand.

use rand::{Rng, RngExt};

use crate::game::{Difficulty, FirstClick, Layout};
use crate::grid::Cell;
use crate::grid::frame::{Frame, Framed, Place, Side};

#[derive(Debug, Clone)]
pub struct Field {
    difficulty: Difficulty,
    frame: Frame,
    first: Place,
    /// Where the first click's promise allows a mine, in reading order.
    allowed: Vec<Place>,
    /// The mines of the last laying, after the allowed places that got none.
    shuffled: Vec<Place>,
    empty: Framed<Ground>,
    ground: Framed<Ground>,
    clues: Framed<u8>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Ground {
    Free,
    Mine,
    Border,
}

impl Field {
    /// A field without mines.
    pub fn new(difficulty: Difficulty, first: Cell, promise: FirstClick) -> Self {
        let frame = Frame::new(difficulty.size());
        let mut empty = Framed::filled(&frame, Ground::Border);
        difficulty.size().cells().for_each(|cell| empty[frame.place(cell)] = Ground::Free);
        let allowed = Layout::candidates(difficulty, first, promise);
        Self {
            difficulty,
            frame,
            first: frame.place(first),
            allowed: allowed.into_iter().map(|cell| frame.place(cell)).collect(),
            shuffled: Vec::new(),
            ground: empty.clone(),
            empty,
            clues: Framed::filled(&frame, 0),
        }
    }

    /// Lays the mines afresh, as [`Layout::random`] does with the same generator.
    pub fn lay(&mut self, rng: &mut impl Rng) {
        self.ground.copy_from(&self.empty);
        self.shuffled.clone_from(&self.allowed);
        for left in (1..=self.allowed.len()).rev().take(self.difficulty.mines().into()) {
            self.shuffled.swap(rng.random_range(0..left), left - 1);
            self.ground[self.shuffled[left - 1]] = Ground::Mine;
        }
        self.count_clues();
    }

    pub fn steps_to_lay(&self) -> usize {
        usize::from(self.difficulty.mines()) + self.allowed.len() / 4 + 16
    }

    /// Takes over the mines of a layout of the same size.
    pub fn copy(&mut self, layout: &Layout) {
        for cell in self.frame.size().cells() {
            let ground = if layout.is_mine(cell) { Ground::Mine } else { Ground::Free };
            self.ground[self.frame.place(cell)] = ground;
        }
        self.count_clues();
    }

    fn count_clues(&mut self) {
        self.frame.count_around(&self.ground, |ground| ground == Ground::Mine, &mut self.clues);
    }

    pub fn layout(&self) -> Layout {
        Layout::laid(self.difficulty, |cell| self.is_mine(self.frame.place(cell)))
    }

    pub fn density(&self) -> f64 {
        self.difficulty.density()
    }

    pub fn first(&self) -> Place {
        self.first
    }

    pub fn allowed(&self) -> &[Place] {
        &self.allowed
    }

    pub fn is_mine(&self, place: Place) -> bool {
        self.ground[place] == Ground::Mine
    }

    pub fn clue(&self, place: Place) -> u8 {
        self.clues[place]
    }

    pub fn move_mine(&mut self, from: Place, to: Place) {
        (self.ground[from], self.ground[to]) = (Ground::Free, Ground::Mine);
        self.clues.each_around(&self.frame, to, |_, _, clue| *clue = clue.wrapping_add(1));
        self.clues.each_around(&self.frame, from, |_, _, clue| *clue = clue.wrapping_sub(1));
    }

    /// Whether a mine of the last laying could step aside without any number showing it. No
    /// solver clears such a board, and this is far quicker than trying.
    pub fn has_coin_flip(&self) -> bool {
        let is_blind = |place, side: Side| {
            let beyond = side.edge().map(|side| self.ground[self.frame.neighbour(place, side)]);
            beyond.iter().fold(true, |blind, &ground| blind & (ground != Ground::Free))
        };
        let mines = &self.shuffled[self.allowed.len() - usize::from(self.difficulty.mines())..];
        mines.iter().any(|&mine| {
            let sides = [Side::RIGHT, Side::BELOW, Side::RIGHT.opposite(), Side::BELOW.opposite()];
            sides.into_iter().any(|side| {
                let aside = self.frame.neighbour(mine, side);
                is_blind(mine, side.opposite())
                    && self.ground[aside] == Ground::Free
                    && aside != self.first
                    && is_blind(aside, side)
            })
        })
    }
}
