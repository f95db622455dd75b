//! Lessons, drills and the player's own mistakes, on a board apart from the game's.

use std::collections::BTreeMap;
use std::time::Instant;

use iced::Task;

use super::errand::{Done, Errand};
use super::look::{Highlight, Look, Tile};
use super::play::Play;
use super::screen::Page;
use super::{App, Message as AppMessage};
use crate::coach::drill::Disguise;
use crate::coach::first_lesson::{self, Stage};
use crate::coach::{Cue, Grade, Puzzle, Technique, Tour, Truth};
use crate::game::{Game, MarkCycle, Mode, Move, Outcome};
use crate::grid::Cell;
use crate::records::training::{Attempt, Entry, Lesson};
use crate::round::{GameId, Round};
use crate::solver::Budget;
use crate::store::this_second;

/// A lesson is a worked example and then two puzzles.
pub const LESSON_LENGTH: usize = 3;

#[derive(Debug, Clone)]
pub enum Message {
    Begin(Course),
    /// Goes on from something that has been read or answered.
    Next,
    /// A puzzle, or the mistakes that made none, as one that was edited by hand may.
    Dealt(Done<Result<Box<Question>, Vec<GameId>>>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Course {
    Lesson(Lesson),
    Drill(Technique),
    Mistakes,
}

#[derive(Debug, Clone)]
pub struct Question {
    course: Course,
    /// How many of the course's puzzles have been solved.
    solved: usize,
    /// The game that it comes from, if it is one of the player's mistakes.
    origin: Option<GameId>,
    puzzle: Puzzle,
}

pub struct Practice {
    pub course: Course,
    pub solved: usize,
    pub play: Play,
    pub turn: Turn,
}

pub enum Turn {
    /// `is_astray` once the player has tried another move than the one that is asked for.
    Script {
        stage: Stage,
        cues: BTreeMap<Cell, Cue>,
        is_astray: bool,
    },
    Asked {
        question: Box<Question>,
        tour: Tour,
        is_helped: bool,
    },
    Answered {
        before: Box<Game>,
        cell: Cell,
        grade: Grade,
        is_helped: bool,
        goal: Truth,
        tour: Tour,
    },
    Finished,
}

impl Question {
    pub fn goal(&self) -> Truth {
        self.puzzle.goal
    }
}

impl Practice {
    pub fn takes_moves(&self) -> bool {
        matches!(self.turn, Turn::Script { .. } | Turn::Asked { .. })
            && self.play.round.phase().takes_moves()
    }

    /// Whether this is the worked example of a lesson.
    pub fn is_example(&self) -> bool {
        matches!(self.course, Course::Lesson(Lesson::On(_))) && self.solved == 0
    }

    /// Whether there is nothing to do on the board, but only to go on.
    pub fn waits(&self) -> bool {
        !self.takes_moves() || matches!(self.turn, Turn::Script { stage: Stage::Numbers, .. })
    }

    pub fn look_of(&self, cell: Cell, now: Instant) -> Look {
        let (look, game) = (self.play.look_of(cell, None, now), self.play.round.game());
        match &self.turn {
            // A mine must not give the others away, since the move is taken back.
            Turn::Script { .. } if game.outcome().is_some() => Tile::Face(game.face(cell)).into(),
            Turn::Script { cues, .. } if !cues.is_empty() => look.coached(cues.get(&cell).copied()),
            Turn::Asked { question, tour, .. }
                if self.is_example() || question.goal() == Truth::Mine =>
            {
                look.coached(tour.slide().cue(cell))
            }
            Turn::Answered { before, cell: answer, tour, .. } => Look {
                tile: Tile::Face(if cell == *answer { game.face(cell) } else { before.face(cell) }),
                figure: None,
                cue: tour.last_slide().cue(cell),
                highlight: (cell == *answer).then_some(Highlight::Cursor),
            },
            Turn::Script { .. } | Turn::Asked { .. } | Turn::Finished => look,
        }
    }

    fn enter(&mut self, stage: Stage) {
        self.turn =
            Turn::Script { stage, cues: stage.cues(self.play.round.game()), is_astray: false };
        stage.target().into_iter().for_each(|cell| self.play.place_cursor(cell));
    }

    /// Returns what the move adds to the player's record.
    fn make_move(&mut self, step: Move, now: Instant) -> Option<Entry> {
        if let Turn::Script { stage, is_astray, .. } = &mut self.turn {
            *is_astray = !stage.accepts(step);
        }
        let before = self.play.round.game().clone();
        match &self.turn {
            &Turn::Script { stage, .. } if stage.accepts(step) => {
                self.play.round.play(step, MarkCycle::FlagOnly, now);
                self.enter(stage.next());
                let is_won = self.play.round.game().outcome() == Some(Outcome::Won);
                is_won.then(|| self.finish(Lesson::First))
            }
            Turn::Asked { question, is_helped, .. } if question.puzzle.allows(step) => {
                self.play.round.play(step, MarkCycle::FlagOnly, now);
                let (grade, cell) = question.puzzle.grade(&before, step)?;
                let is_solved = grade == Grade::Right && (!is_helped || self.is_example());
                let time = self.play.round.clock().elapsed(now);
                let attempt = if is_solved { Attempt::Solved(time) } else { Attempt::Missed };
                let is_helped = grade == Grade::Right && !is_solved;
                let entry = match (self.course, question.origin) {
                    (Course::Drill(technique), _) => Some(Entry::Drilled(technique, attempt)),
                    (_, origin) => origin.map(|id| Entry::Retried(id, attempt, this_second())),
                };
                let tour = Tour::of_proof(&question.puzzle.explain(cell)).told_outright();
                self.turn = Turn::Answered {
                    before: before.into(),
                    cell,
                    grade,
                    is_helped,
                    goal: question.goal(),
                    tour,
                };
                self.solved += usize::from(is_solved);
                entry
            }
            _ => None,
        }
    }

    fn finish(&mut self, lesson: Lesson) -> Entry {
        self.turn = Turn::Finished;
        Entry::Learnt(lesson)
    }
}

impl App {
    pub(super) fn update_practice(&mut self, message: Message) -> Task<AppMessage> {
        match message {
            Message::Begin(course @ Course::Lesson(Lesson::First)) => {
                let turn = Turn::Finished;
                let shown = first_lesson::game().map(|game| self.set_board(course, 0, game, turn));
                self.practice.iter_mut().for_each(|practice| practice.enter(Stage::Open));
                shown.unwrap_or_else(Task::none)
            }
            Message::Begin(course) => self.pose(course, 0),
            Message::Next => self.go_on_practising(),
            Message::Dealt(done) => match done.claim(&mut self.posing) {
                Some(Ok(question)) => {
                    let (game, tour) =
                        (question.puzzle.game.clone(), Tour::of_proof(&question.puzzle.proof));
                    let Question { course, solved, .. } = *question;
                    self.set_board(
                        course,
                        solved,
                        game,
                        Turn::Asked { question, tour, is_helped: false },
                    )
                }
                Some(Err(unprovable)) => {
                    let put_off = |id| Entry::Retried(id, Attempt::Missed, this_second());
                    unprovable.into_iter().for_each(|id| self.profile.training.change(put_off(id)));
                    Task::none()
                }
                None => Task::none(),
            },
        }
    }

    pub(super) fn practise(&mut self, step: Move) {
        let entry = self.practice.as_mut().and_then(|practice| practice.make_move(step, self.now));
        entry.into_iter().for_each(|entry| self.profile.training.change(entry));
    }

    pub(super) fn explain_practice(&mut self) -> Task<AppMessage> {
        let Some(practice) = &mut self.practice else { return Task::none() };
        let shows_where = practice.is_example();
        match &mut practice.turn {
            Turn::Script { stage: Stage::Finish, .. } if practice.play.round.is_under_way() => {
                let sight = practice.play.round.sight();
                return self.seek_hint(sight);
            }
            Turn::Asked { question, tour, is_helped } => {
                *is_helped = true;
                let mut tour = tour.clone();
                if shows_where || question.goal() == Truth::Mine {
                    tour.advance();
                }
                self.guide.show(tour);
            }
            Turn::Answered { tour, .. } => self.guide.show(tour.clone()),
            Turn::Script { .. } | Turn::Finished => {}
        }
        Task::none()
    }

    fn go_on_practising(&mut self) -> Task<AppMessage> {
        let Some(practice) = self.practice.as_mut().filter(|practice| practice.waits()) else {
            return Task::none();
        };
        match (&practice.turn, practice.course) {
            (&Turn::Script { stage, .. }, _) => {
                let undone = practice.play.round.undone(self.dealer.id(), self.now);
                undone.into_iter().for_each(|round| _ = practice.play.replace(round));
                practice.enter(stage.next());
            }
            (Turn::Finished, Course::Lesson(lesson)) if let Some(next) = lesson.next() => {
                return self.pose(Course::Lesson(next), 0);
            }
            (Turn::Finished, _) => self.back(),
            (_, Course::Lesson(lesson)) if practice.solved >= LESSON_LENGTH => {
                self.profile.training.change(practice.finish(lesson));
            }
            (_, Course::Mistakes)
                if self.profile.training.get().due(this_second()).next().is_none() =>
            {
                practice.turn = Turn::Finished;
            }
            (_, course) => {
                let solved = practice.solved;
                return self.pose(course, solved);
            }
        }
        Task::none()
    }

    /// Makes the course's next puzzle in the background.
    fn pose(&mut self, course: Course, solved: usize) -> Task<AppMessage> {
        let seed = self.dealer.id().number();
        let training = self.profile.training.get();
        let due: Vec<_> =
            training.due(this_second()).filter(|_| course == Course::Mistakes).cloned().collect();
        let ids = due.iter().map(|mistake| mistake.id).collect();
        let make = move |budget: &Budget| {
            let drill = |technique, disguise| Puzzle::drill(technique, disguise, seed, budget);
            let (origin, puzzle) = match course {
                Course::Lesson(Lesson::On(technique)) if solved + 1 < LESSON_LENGTH => {
                    (None, drill(technique, Disguise::Plain)?)
                }
                Course::Lesson(Lesson::On(technique)) | Course::Drill(technique) => {
                    (None, drill(technique, Disguise::Any)?)
                }
                Course::Lesson(Lesson::First) | Course::Mistakes => due.iter().find_map(|it| {
                    Some((Some(it.id), Puzzle::recalled(&it.lapse, it.attempts, budget)?))
                })?,
            };
            Some(Box::new(Question { course, solved, origin, puzzle }))
        };
        let make = move |budget: &Budget| make(budget).ok_or(ids);
        Errand::start(&mut self.posing, Budget::DEFAULT_STEPS, self.now, make)
            .map(|done| AppMessage::Practice(Message::Dealt(done)))
    }

    fn set_board(
        &mut self,
        course: Course,
        solved: usize,
        game: Game,
        turn: Turn,
    ) -> Task<AppMessage> {
        let Some(mut round) = Round::take_over(self.dealer.id(), game, Mode::Classic, 0) else {
            return Task::none();
        };
        round.resume(self.now);
        let play = match self.practice.take() {
            Some(Practice { mut play, .. }) => {
                play.replace(round);
                play
            }
            None => Play::new(round),
        };
        self.practice = Some(Practice { course, solved, play, turn });
        self.show(Page::Practice)
    }
}
