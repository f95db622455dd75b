//! The facts that a position starts with.

use super::{Facts, IDLE, State, View, capped};
use crate::game::Position;
use crate::grid::Size;
use crate::grid::frame::{Frame, Framed};
use crate::solver::stack::Stack;

impl Facts {
    /// A board with nothing open.
    pub fn blank(size: Size, mines: u16) -> Self {
        let frame = Frame::new(size);
        let mut states = Framed::filled(&frame, State::Border);
        states.rows_mut(&frame).for_each(|row| row.fill(State::Undecided));
        Self::unqueued(frame, states, &Framed::filled(&frame, IDLE), mines)
    }

    /// Most mines are beside a number that has no other cells. Those are found for the whole board
    /// at once, in passes that the compiler turns into vector code.
    pub fn of(position: &Position) -> Self {
        let frame = Frame::new(position.size());
        let mut states = Framed::filled(&frame, State::Border);
        let mut clues = Framed::filled(&frame, IDLE);
        let rows = states.rows_mut(&frame).zip(clues.rows_mut(&frame)).zip(position.rows());
        for ((states, clues), shown) in rows {
            for (clue, shown) in clues.iter_mut().zip(shown) {
                *clue = shown.map_or(IDLE, capped);
            }
            for (state, &mut clue) in states.iter_mut().zip(clues) {
                *state = if clue == IDLE { State::Undecided } else { State::Open };
            }
        }

        let covered = frame.sides_where(&states, |state| state == State::Undecided);
        let is_full = covered.zip_with(&clues, |covered, clue| covered.count_bits() as i8 == clue);
        let states = states.zip_with(&frame.sides_where(&is_full, |full| full), |state, full| {
            if (state == State::Undecided) & !full.is_empty() { State::Mine } else { state }
        });
        let found = frame.sides_where(&states, |state| state == State::Mine);
        let owed = clues.zip_with(&found, |clue, found| clue - found.count_bits() as i8);

        let mut facts = Self::unqueued(frame, states, &owed, position.mines());
        let Self { views, pending, fresh, .. } = &mut facts;
        let has_work = views.map(View::has_work);
        fresh.extend_if(has_work.iter().map(|(place, has_work)| (has_work, place)));
        pending.extend_if(fresh.items().iter().map(|&place| (views[place].has_run_out(), place)));
        facts
    }

    fn unqueued(frame: Frame, states: Framed<State>, owed: &Framed<i8>, mines: u16) -> Self {
        let sides = frame.sides_where(&states, |state| state == State::Undecided);
        Self {
            frame,
            views: sides.zip_with(owed, View::new),
            front: Vec::new(),
            pending: Stack::default(),
            fresh: Stack::default(),
            safe: Vec::new(),
            undecided: states.count(State::Undecided),
            mines_left: mines as isize - states.count(State::Mine) as isize,
            states,
        }
    }

    /// Knows only that the open cells hold no mine.
    pub fn without_numbers(position: &Position) -> Self {
        let mut facts = Self::blank(position.size(), position.mines());
        for cell in position.size().cells().filter(|&cell| position.clue(cell).is_some()) {
            facts.settle_safe(facts.frame.place(cell));
        }
        facts.safe.clear();
        facts
    }
}
