//! A replay's events as three plain mouse buttons would make them on a covered board.
//!
//! The unit is the stroke, which lasts from a press until no button is held. A stroke that does
//! the same under [`Controls::PLAIN`] is kept. Any other becomes one quick click for each move.

use super::WriteError;
use super::tape::Signal;
use crate::game::gesture::{Button, Gesture, Input};
use crate::game::{Effect, Game, Mark, Move, Reach, Square};
use crate::grid::Cell;
use crate::replay::machine::{Machine, Played};
use crate::replay::{Action, Controls, Event, MAX_EVENTS, Point, Replay};

/// An event whose signal is a hover, a press or a release.
#[derive(Debug, Clone, Copy)]
pub struct Plain {
    pub time_ms: u32,
    pub at: Point,
    pub signal: Signal,
}

/// The stroke that is under way, in both forms.
#[derive(Default)]
struct Stroke {
    kept: Vec<Plain>,
    redone: Vec<Plain>,
    /// What the kept events do to a plain mouse.
    gesture: Gesture,
    differs: bool,
}

/// Begins with a hover, or a left or right press, and lasts as long as the game.
pub fn plain_events(replay: &Replay) -> Result<Vec<Plain>, WriteError> {
    let mut machine = Machine::new(replay);
    let mut events = set_up(replay, machine.game());
    let mut stroke = Stroke::default();
    for event in &replay.events {
        if machine.game().outcome().is_some() {
            break;
        }
        stroke.follow(&mut machine, event);
        if machine.gesture() == Gesture::default() {
            stroke.end(&mut events);
            // Other programs begin with the first press that leaves a trace.
            if !machine.has_begun() && machine.game().flags() == 0 {
                events.clear();
            }
        }
    }
    stroke.end(&mut events);

    if let Some(&first @ Plain { signal: Signal::Press(Button::Middle), .. }) = events.first() {
        events.insert(0, Plain { signal: Signal::Hover, ..first });
    }
    if machine.game().outcome().is_none() {
        let at = events.last().map_or(Point::OUTSIDE, |event| event.at);
        events.push(Plain { time_ms: replay.time_ms, at, signal: Signal::Hover });
    }
    if events.len() > MAX_EVENTS { Err(WriteError::TooLarge) } else { Ok(events) }
}

impl Stroke {
    fn follow(&mut self, machine: &mut Machine, event: &Event) {
        let Event { time_ms, at, action } = *event;
        let (gesture_before, flags_before) = (machine.gesture(), machine.game().flags());
        let played = machine.apply(event);
        let has_changed_buttons = machine.gesture() != gesture_before;
        // Without question marks, the click that takes one away would plant a flag.
        let clears_question = played.is_some_and(|played| played.effect == Effect::Marked)
            && machine.game().flags() == flags_before;
        self.differs |= clears_question;

        let hover = Plain { time_ms, at, signal: Signal::Hover };
        match action {
            Action::Hover => {
                self.kept.push(hover);
                self.redone.push(hover);
            }
            Action::Input(input) if has_changed_buttons => {
                let (input, signal) = match input {
                    Input::ShiftPress => (Input::Press(Button::Left), Signal::Press(Button::Left)),
                    Input::Press(button) => (input, Signal::Press(button)),
                    Input::Release(button) => (input, Signal::Release(button)),
                };
                let cell = at.cell(machine.game().size());
                let step = self.gesture.feed(input, cell, Controls::PLAIN.click);
                self.differs |= step != played.map(|played| played.step);
                self.kept.push(Plain { signal, ..hover });
            }
            _ => self.differs |= has_changed_buttons || played.is_some(),
        }

        if let Some(Played { step, .. }) = played {
            let at = match at.cell(machine.game().size()) {
                _ if clears_question => Point::OUTSIDE,
                Some(cell) if cell == step.cell() => at,
                _ => Point::centre_of(step.cell()),
            };
            self.redone.extend(click(step, time_ms, at));
        }
    }

    fn end(&mut self, events: &mut Vec<Plain>) {
        events.append(if self.differs { &mut self.redone } else { &mut self.kept });
        self.kept.clear();
        self.redone.clear();
        (self.gesture, self.differs) = (Gesture::default(), false);
    }
}

fn click(step: Move, time_ms: u32, at: Point) -> [Plain; 2] {
    let button = match step {
        Move::Mark(_) => Button::Right,
        Move::Reveal(_, Reach::Neighbours) => Button::Middle,
        Move::Reveal(..) => Button::Left,
    };
    [Signal::Press(button), Signal::Release(button)].map(|signal| Plain { time_ms, at, signal })
}

/// The clicks that lead from a covered board to the starting position, all at time 0.
fn set_up(replay: &Replay, start: &Game) -> Vec<Plain> {
    if replay.start.is_none() {
        return Vec::new();
    }
    let size = start.size();
    let is_flag = |&cell: &Cell| start.square(cell) == Square::Covered(Mark::Flag);
    let is_open = |&cell: &Cell| matches!(start.square(cell), Square::Open(_));
    let is_blank = |&cell: &Cell| start.square(cell) == Square::Open(0);
    // A flag once kept these shut when an opening spread, and has to do so again.
    let dams = size.cells().filter(|cell| !is_open(cell) && !is_flag(cell));
    let dams: Vec<Cell> = dams.filter(|&dam| size.neighbours(dam).any(|c| is_blank(&c))).collect();

    let flags = size.cells().filter(is_flag).chain(dams.iter().copied()).map(Move::Mark);
    let opened = size.cells().filter(is_blank).chain(size.cells().filter(is_open));
    let steps = flags.chain(opened.map(|cell| Move::Reveal(cell, Reach::Cell)));
    let mut game = Game::on(replay.layout.clone());
    steps
        .chain(dams.iter().copied().map(Move::Mark))
        .filter(|&step| game.play(step, Controls::PLAIN.marks) != Effect::Nothing)
        .flat_map(|step| click(step, 0, Point::centre_of(step.cell())))
        .collect()
}
