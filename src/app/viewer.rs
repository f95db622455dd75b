//! Watching a replay, or looking at a position from a file.

use std::ops::RangeInclusive;
use std::sync::Arc;
use std::time::{Duration, Instant};

use iced::Task;

use super::dialog::Purpose;
use super::errand::{Done, Errand};
use super::keys::Command;
use super::look::{Figure, Highlight, Look, Tile};
use super::play::is_pressed;
use super::review::{self, Moment, Reviewing};
use super::screen::Page;
use super::{App, Message as AppMessage};
use crate::game::{Face, Game, Outcome, Position};
use crate::grid::{Cell, Direction, Size};
use crate::replay::{Playback, Replay};
use crate::round::{GameId, Left, Phase, Round};
use crate::solver::{self, Analysis, Budget, Contradiction};
use crate::store::Report;

const FRAME: Duration = Duration::from_millis(16);

#[derive(Debug, Clone)]
pub enum Message {
    TogglePlay,
    Seek(u32),
    StepBack,
    StepForward,
    SetSpeed(Speed),
    PlayBoard,
    PlayOn,
    Analysed(Done<Result<Arc<Analysis>, Contradiction>>),
}

/// A power of two, from a quarter to eight times.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Speed(i8);

pub enum Viewer {
    Replay(Box<Film>),
    Position(Still),
}

pub struct Film {
    pub playback: Playback,
    pub speed: Speed,
    pub reviewing: Option<Reviewing>,
    /// While it plays: a moment, and the replay's time at that moment.
    running_from: Option<(Instant, u32)>,
}

pub struct Still {
    pub position: Position,
    pub analysis: Option<Result<Arc<Analysis>, Contradiction>>,
    errand: Option<Errand>,
}

impl Speed {
    pub fn factor(self) -> f64 {
        2f64.powi(self.0.into())
    }

    pub fn slower(self) -> Option<Self> {
        (self.0 > -2).then_some(Self(self.0 - 1))
    }

    pub fn faster(self) -> Option<Self> {
        (self.0 < 3).then_some(Self(self.0 + 1))
    }
}

impl Film {
    pub fn is_running(&self) -> bool {
        self.running_from.is_some()
    }

    /// From the first moment to the last, which differ even in an empty replay.
    pub fn span(&self) -> RangeInclusive<u32> {
        let replay = self.playback.replay();
        replay.start_ms()..=replay.time_ms.max(replay.start_ms().saturating_add(1))
    }

    pub fn stand_at(&mut self, time_ms: u32) {
        self.running_from = None;
        self.leave_moment();
        self.playback.seek(time_ms);
    }

    fn leave_moment(&mut self) {
        self.reviewing.iter_mut().for_each(|reviewing| reviewing.moment = None);
    }

    /// Where the recorded player began.
    fn first_opening(&self) -> Option<Cell> {
        let mut playback = self.playback.clone();
        playback.seek_event(0);
        while playback.game().opened() == 0 && !playback.is_at_end() {
            playback.step_forward();
        }
        let game = playback.game();
        let clicked = playback.pointer().and_then(|point| point.cell(game.size()));
        clicked
            .or_else(|| game.size().cells().find(|&cell| matches!(game.face(cell), Face::Open(_))))
    }

    fn run(&mut self, now: Instant) {
        self.running_from = Some((now, self.playback.time_ms()));
    }
}

impl Viewer {
    pub fn film(&self) -> Option<&Film> {
        match self {
            Self::Replay(film) => Some(film),
            Self::Position(_) => None,
        }
    }

    pub fn size(&self) -> Size {
        match self {
            Self::Replay(film) => film.playback.game().size(),
            Self::Position(still) => still.position.size(),
        }
    }

    pub fn position(&self) -> Position {
        match self {
            Self::Replay(film) => film.playback.game().position(),
            Self::Position(still) => still.position.clone(),
        }
    }

    /// The cell under the recorded pointer.
    pub fn pointer(&self) -> Option<Cell> {
        self.film()?.playback.pointer()?.cell(self.size())
    }

    pub fn look_of(&self, cell: Cell) -> Look {
        match self {
            Self::Replay(film) if let Some(Moment { click, analysis }) = film.moment() => {
                let face = film.playback.game().face(cell);
                let figure =
                    analysis.as_ref().and_then(|analysis| Figure::of(analysis, cell, face));
                Look {
                    figure,
                    highlight: (cell == click.judgement.cell).then_some(Highlight::Cursor),
                    ..Tile::Face(face).into()
                }
            }
            Self::Replay(film) => {
                let (game, gesture) = (film.playback.game(), film.playback.gesture());
                match game.outcome() {
                    Some(Outcome::Lost) => Tile::Face(game.exposed_face(cell)),
                    None if is_pressed(game, gesture, self.pointer(), cell) => Tile::Pressed,
                    _ => Tile::Face(game.face(cell)),
                }
                .into()
            }
            Self::Position(Still { position, analysis, .. }) => {
                let figure = analysis
                    .iter()
                    .flatten()
                    .find_map(|analysis| Figure::of(analysis, cell, Face::Covered));
                let is_blamed = matches!(analysis, Some(Err(Contradiction::Numbers(cells))) if cells.contains(&cell));
                let tile = Tile::Face(position.clue(cell).map_or(Face::Covered, Face::Open));
                Look { tile, figure, cue: None, highlight: is_blamed.then_some(Highlight::Cursor) }
            }
        }
    }

    pub fn advance(&mut self, now: Instant) {
        if let Self::Replay(film) = self
            && let Some((since, time_ms)) = film.running_from
        {
            let passed = now.duration_since(since).mul_f64(film.speed.factor());
            film.playback
                .seek(time_ms.saturating_add(passed.as_millis().try_into().unwrap_or(u32::MAX)));
            film.running_from.take_if(|_| film.playback.is_at_end());
        }
    }

    pub fn stop(&mut self) {
        if let Self::Replay(film) = self {
            film.running_from = None;
        }
    }

    pub fn wake_at(&self, now: Instant) -> Option<Instant> {
        self.film()?.running_from.map(|_| now + FRAME)
    }

    pub fn on_key(&self, command: Command) -> Option<AppMessage> {
        const LEAPS: u32 = 10;
        let Film { playback, speed, reviewing, .. } = self.film()?;
        let (time_ms, whole_ms) = (playback.time_ms(), playback.replay().time_ms);
        let step = match command {
            Command::Review => Some(review::Message::Toggle),
            Command::Step(Direction::Left) if reviewing.is_some() => {
                Some(review::Message::Previous)
            }
            Command::Step(Direction::Right) if reviewing.is_some() => Some(review::Message::Next),
            _ => None,
        };
        Some(AppMessage::Viewer(match command {
            _ if let Some(step) = step => return Some(AppMessage::Review(step)),
            Command::Open | Command::Pause => Message::TogglePlay,
            Command::Step(Direction::Left) => Message::StepBack,
            Command::Step(Direction::Right) => Message::StepForward,
            Command::Step(Direction::Up) => Message::SetSpeed(speed.faster()?),
            Command::Step(Direction::Down) => Message::SetSpeed(speed.slower()?),
            Command::Jump(Direction::Left) => Message::Seek(0),
            Command::Jump(Direction::Right) => Message::Seek(whole_ms),
            Command::Jump(Direction::Up) => Message::Seek(time_ms.saturating_sub(whole_ms / LEAPS)),
            Command::Jump(Direction::Down) => {
                Message::Seek(time_ms.saturating_add(whole_ms / LEAPS))
            }
            Command::PlayAgain => Message::PlayBoard,
            Command::Undo => Message::PlayOn,
            Command::File(Purpose::Save) => return Some(AppMessage::Show(Page::Export)),
            _ => return None,
        }))
    }
}

impl App {
    pub(super) fn watch(&mut self, replay: Arc<Replay>) -> Task<AppMessage> {
        let mut film = Film {
            playback: Playback::new(replay),
            speed: Speed::default(),
            reviewing: None,
            running_from: None,
        };
        film.run(self.now);
        self.open_viewer(Viewer::Replay(Box::new(film)))
    }

    /// The name on a win may have been edited since its replay was stored.
    pub(super) fn watch_own(&mut self, id: GameId, replay: Replay) -> Task<AppMessage> {
        let entry = self.profile.leaderboard.get().entries().find(|(.., entry)| entry.id == id);
        let player = entry.map(|(.., entry)| entry.player.to_string()).or(replay.player.clone());
        self.watch(Arc::new(Replay { player, ..replay }))
    }

    pub(super) fn watch_result(&mut self) -> Task<AppMessage> {
        let round = &self.play.round;
        let report = Report::new(round, &self.profile.player(), self.now);
        match report.filter(|_| matches!(round.phase(), Phase::Over(_))) {
            Some(report) => self.watch_own(round.id(), report.replay),
            None => Task::none(),
        }
    }

    pub(super) fn review_result(&mut self) -> Task<AppMessage> {
        if !matches!(self.play.round.phase(), Phase::Over(_)) {
            return Task::none();
        }
        Task::batch([self.watch_result(), self.update_review(review::Message::Toggle)])
    }

    pub(super) fn study(&mut self, position: Position) -> Task<AppMessage> {
        let mut still = Still { position: position.clone(), analysis: None, errand: None };
        let analyse = move |budget: &Budget| solver::analyse(&position, budget).map(Arc::new);
        let analysis = Errand::start(&mut still.errand, self.solving.steps, self.now, analyse)
            .map(|done| AppMessage::Viewer(Message::Analysed(done)));
        Task::batch([self.open_viewer(Viewer::Position(still)), analysis])
    }

    fn open_viewer(&mut self, viewer: Viewer) -> Task<AppMessage> {
        self.pages.retain(|page| !matches!(page, Page::Path(_) | Page::Export));
        let shown = self.show(Page::Viewer);
        self.viewer = Some(viewer);
        self.guide.close();
        shown
    }

    pub(super) fn update_viewer(&mut self, message: Message) -> Task<AppMessage> {
        let (film, message) = match (&mut self.viewer, message) {
            (Some(Viewer::Position(still)), Message::Analysed(done)) => {
                still.analysis = done.claim(&mut still.errand).or(still.analysis.take());
                return Task::none();
            }
            (Some(Viewer::Replay(film)), message) => (film, message),
            _ => return Task::none(),
        };
        film.leave_moment();
        let was_running = film.running_from.take().is_some();
        let runs = match message {
            Message::TogglePlay => {
                if film.playback.is_at_end() {
                    film.playback.seek_event(0);
                }
                !was_running
            }
            Message::Seek(time_ms) => {
                film.playback.seek(time_ms);
                was_running
            }
            Message::StepBack => {
                film.playback.step_back();
                false
            }
            Message::StepForward => {
                film.playback.step_forward();
                false
            }
            Message::SetSpeed(speed) => {
                film.speed = speed;
                was_running
            }
            Message::PlayBoard => {
                let (replay, id) = (film.playback.replay(), self.dealer.id());
                let round = Round::take_over(id, Game::on(replay.layout.clone()), replay.mode, 0);
                let start = film.first_opening();
                return self.take_up(round.map(|round| round.starting_at(start)));
            }
            Message::PlayOn => {
                let (game, replay) = (film.playback.game().clone(), film.playback.replay());
                let round =
                    Round::take_over(self.dealer.id(), game, replay.mode, film.playback.time_ms());
                return self.take_up(round);
            }
            Message::Analysed(_) => was_running,
        };
        if runs {
            film.run(self.now);
        }
        Task::none()
    }

    fn take_up(&mut self, round: Option<Round>) -> Task<AppMessage> {
        round.into_iter().for_each(|round| self.switch_to(round, Left::Interrupted));
        Task::none()
    }
}
