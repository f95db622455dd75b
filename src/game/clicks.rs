//! How many clicks a board takes.

use super::{Difficulty, FirstClick, Layout};
use crate::grid::Grid;

impl Layout {
    /// The fewest left clicks that open every safe cell, which speed players call 3BV.
    pub fn fewest_clicks(&self) -> u16 {
        let size = self.difficulty().size();
        let mut is_blank = Grid::filled(size, true);
        for mine in size.cells().filter(|&cell| self.is_mine(cell)) {
            size.neighbours(mine).chain([mine]).for_each(|cell| is_blank[cell] = false);
        }

        let mut is_done = Grid::from_fn(size, |cell| self.is_mine(cell));
        let (mut openings, mut pending) = (0, Vec::new());
        for start in size.cells().filter(|&cell| is_blank[cell]) {
            openings += u16::from(!is_done[start]);
            pending.push(start);
            while let Some(cell) = pending.pop() {
                if !std::mem::replace(&mut is_done[cell], true) && is_blank[cell] {
                    pending.extend(size.neighbours(cell).filter(|&other| !is_done[other]));
                }
            }
        }
        openings + size.cells().map(|cell| u16::from(!is_done[cell])).sum::<u16>()
    }
}

impl Difficulty {
    /// The mean of [`Layout::fewest_clicks`] over a sample that is the same every time.
    pub fn typical_clicks(self) -> u64 {
        // Few enough to be counted between two keystrokes. Larger boards vary less.
        const SAMPLED_CELLS: u64 = 20_000;
        let samples = SAMPLED_CELLS.div_ceil(self.size().area().into());
        let layout = |seed| Layout::random(self, self.size().centre(), FirstClick::Opening, seed);
        let total: u64 = (0..samples).map(|seed| u64::from(layout(seed).fewest_clicks())).sum();
        (total + samples / 2) / samples
    }
}
