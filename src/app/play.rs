//! A round on the screen: the pointer and the keyboard's cursor.

use std::time::{Duration, Instant};

use super::look::{Figure, Highlight, Look, Tile};
use crate::game::gesture::{Gesture, Input};
use crate::game::{Face, Game, Move, Outcome, Reach};
use crate::grid::{Cell, Direction};
use crate::round::{Phase, Round};
use crate::solver::Analysis;

/// How long the fatal mine is shown alone.
const SHOCK: Duration = Duration::from_millis(200);

pub struct Play {
    pub round: Round,
    pointer: Option<Cell>,
    cursor: Cell,
    /// The cursor is a ring once a key was used, and a mere hover after a click.
    highlight: Highlight,
    key_presses: u64,
    lost_at: Option<Instant>,
    /// Whether the round came from earlier, and waits to be taken up.
    is_offered: bool,
}

impl Play {
    pub fn new(round: Round) -> Self {
        Self {
            cursor: round.game().size().centre(),
            is_offered: round.phase() == Phase::Paused,
            round,
            pointer: None,
            highlight: Highlight::Hover,
            key_presses: 0,
            lost_at: None,
        }
    }

    /// Puts another round on the screen, and returns the one that was there.
    pub fn replace(&mut self, round: Round) -> Round {
        if round.game().size() != self.round.game().size() {
            self.cursor = round.game().size().centre();
            self.pointer = None;
        }
        self.lost_at = None;
        self.is_offered = round.phase() == Phase::Paused;
        if let Some(start) = round.marked_start() {
            self.place_cursor(start);
        }
        std::mem::replace(&mut self.round, round)
    }

    pub fn cursor(&self) -> Cell {
        self.cursor
    }

    pub fn place_cursor(&mut self, cell: Cell) {
        self.cursor = cell;
        self.key_presses += 1;
    }

    pub fn pointer(&self) -> Option<Cell> {
        self.pointer
    }

    /// Rises with every key used on the board, so that the view knows when to follow the cursor.
    pub fn key_presses(&self) -> u64 {
        self.key_presses
    }

    /// Whether a key was used on the board since the last click.
    pub fn uses_keys(&self) -> bool {
        self.highlight == Highlight::Cursor
    }

    pub fn hover(&mut self, cell: Option<Cell>) {
        self.pointer = cell.filter(|&cell| self.round.game().size().contains(cell));
        self.cursor = self.pointer.unwrap_or(self.cursor);
    }

    /// The cell on which a key acts.
    pub fn aim(&mut self) -> Cell {
        self.highlight = Highlight::Cursor;
        self.key_presses += 1;
        self.cursor
    }

    pub fn steer(&mut self, direction: Direction, steps: u8) {
        self.cursor = self.round.game().size().travel(self.aim(), direction, steps);
        self.pointer = None;
    }

    pub fn feed(
        &mut self,
        input: Input,
        at: Option<Cell>,
        click: Reach,
        now: Instant,
    ) -> Option<Move> {
        if at.is_some() {
            self.highlight = Highlight::Hover;
        }
        self.round.feed(input, at, click, now)
    }

    pub fn resume(&mut self, now: Instant) {
        self.round.resume(now);
        self.is_offered = false;
    }

    pub fn is_offered(&self) -> bool {
        self.is_offered
    }

    pub fn note_blast(&mut self, now: Instant) {
        self.lost_at = Some(now);
    }

    /// When the rest of a lost board shows, if that is still to come.
    pub fn exposure_due(&self, now: Instant) -> Option<Instant> {
        self.lost_at.map(|lost_at| lost_at + SHOCK).filter(|&due| due > now)
    }

    /// Whether a held button is about to open something.
    pub fn is_pressing(&self) -> bool {
        self.round.phase().takes_moves()
            && self.pointer.is_some()
            && self.round.gesture().pressing().is_some()
    }

    pub fn look_of(&self, cell: Cell, analysis: Option<&Analysis>, now: Instant) -> Look {
        let game = self.round.game();
        let face = match self.round.phase() {
            Phase::Paused => return Tile::Hidden.into(),
            Phase::Over(Outcome::Lost) if self.exposure_due(now).is_none() => {
                return Tile::Face(game.exposed_face(cell)).into();
            }
            Phase::Over(_) => return Tile::Face(game.face(cell)).into(),
            Phase::Ready | Phase::Playing => game.face(cell),
        };
        // A cell that waits for the solver stays down, so that the click is seen to have landed.
        if is_pressed(game, self.round.gesture(), self.pointer, cell)
            || self.round.awaited_cell() == Some(cell)
        {
            return Tile::Pressed.into();
        }

        let highlighted = match self.highlight {
            Highlight::Cursor => Some(self.cursor),
            Highlight::Hover => self.pointer,
        };
        let is_start = face == Face::Covered && self.round.marked_start() == Some(cell);
        let figure = analysis.and_then(|analysis| Figure::of(analysis, cell, face));
        Look {
            tile: if is_start { Tile::Start } else { Tile::Face(face) },
            figure,
            cue: None,
            highlight: (highlighted == Some(cell)).then_some(self.highlight),
        }
    }
}

/// Whether the buttons held over `pointer` are about to open `cell`.
pub fn is_pressed(game: &Game, gesture: Gesture, pointer: Option<Cell>, cell: Cell) -> bool {
    let is_under_press = pointer.zip(gesture.pressing()).is_some_and(|(at, reach)| {
        if game.is_chord(at, reach) { cell.is_near(at) } else { cell == at }
    });
    is_under_press && matches!(game.face(cell), Face::Covered | Face::Question)
}
