//! The coach's tour of whichever board is on show.

use std::time::Instant;

use iced::Task;

use super::aids::Aid;
use super::errand::{Done, Errand};
use super::screen::Page;
use super::stage::Stage;
use super::{App, Message as AppMessage};
use crate::coach::{Advice, Hint, Postmortem, Sight, Tour};
use crate::game::{Mark, Reach, Square};
use crate::grid::Cell;
use crate::round::{GameId, Phase, Round};
use crate::solver::Budget;

#[derive(Debug, Clone)]
pub enum Message {
    /// Begins a tour, shows its next picture, or makes its move if that is proved.
    Next,
    Previous,
    /// Makes the move, even if it is a guess.
    Follow,
    Close,
    Found(Done<Tour>),
}

/// What a tour is about. It ends when this changes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Scene {
    Board { game: GameId, opened: u16, is_settled: bool },
    Viewer { events: usize },
}

#[derive(Default)]
pub struct Guide {
    scene: Option<Scene>,
    errand: Option<Errand>,
    tour: Option<Tour>,
    turns: u64,
}

impl Guide {
    pub fn tour(&self) -> Option<&Tour> {
        self.tour.as_ref()
    }

    /// Rises with every picture.
    pub fn turns(&self) -> u64 {
        self.turns
    }

    pub fn slow_from(&self) -> Option<Instant> {
        self.errand.as_ref().map(Errand::slow_from)
    }

    /// Returns whether there was anything to close.
    pub fn close(&mut self) -> bool {
        self.errand.take().is_some() | self.tour.take().is_some()
    }

    pub fn show(&mut self, tour: Tour) {
        self.tour = Some(tour);
        self.turns += 1;
    }
}

impl App {
    /// Of the game on the screen, once it is lost and judged.
    pub(super) fn postmortem(&self) -> Option<&Postmortem> {
        self.result().and(self.journal.postmortem.as_ref())
    }

    /// Ends a tour that the board has outdated.
    pub(super) fn check_guide(&mut self) {
        let stage = self.stage();
        let scene = match stage {
            Stage::Viewer(viewer) => Scene::Viewer {
                events: viewer.film().map_or(0, |film| film.playback.events().len()),
            },
            Stage::Game(play) => Scene::of(&play.round, !play.round.is_under_way()),
            Stage::Practice(practice) => Scene::of(&practice.play.round, !practice.takes_moves()),
        };
        let flag = self.guide.tour().and_then(Tour::wrong_flag).zip(stage.play());
        let is_mended = flag.is_some_and(|(cell, play)| {
            let game = play.round.game();
            !game.size().contains(cell) || game.square(cell) != Square::Covered(Mark::Flag)
        });
        if self.guide.scene.replace(scene) != Some(scene) || is_mended {
            self.guide.close();
        }
    }

    pub(super) fn update_guide(&mut self, message: Message) -> Task<AppMessage> {
        let is_paused = self.page().is_none() && self.showing().phase == Phase::Paused;
        let is_covered = !matches!(self.page(), None | Some(Page::Viewer | Page::Practice));
        self.guide.turns += 1;
        match (message, &mut self.guide.tour) {
            (Message::Found(done), _) => {
                done.claim(&mut self.guide.errand).into_iter().for_each(|it| self.guide.show(it));
            }
            (Message::Close, _) => _ = self.guide.close(),
            (Message::Next, tour) if tour.is_none() || is_covered || is_paused => {
                return self.begin_tour();
            }
            (Message::Next, Some(tour)) if !tour.is_at_end() => tour.advance(),
            (Message::Next, Some(tour)) if matches!(tour.advice(), Some(Advice::Guess(_))) => {}
            (Message::Next | Message::Follow, _) => return self.follow_advice(),
            (Message::Previous, tour) => tour.iter_mut().for_each(Tour::go_back),
        }
        Task::none()
    }

    /// Works out a tour in the background.
    pub(super) fn seek_tour(
        &mut self,
        work: impl FnOnce(&Budget) -> Tour + Send + 'static,
    ) -> Task<AppMessage> {
        self.guide.close();
        let errand = Errand::start(&mut self.guide.errand, self.solving.steps, self.now, work);
        errand.map(|done| AppMessage::Guide(Message::Found(done)))
    }

    pub(super) fn seek_hint(&mut self, sight: Sight) -> Task<AppMessage> {
        self.seek_tour(move |budget| Tour::of_hint(&sight.hint(budget).unwrap_or(Hint::Undecided)))
    }

    /// Whether the tour's move can be made on the board that is on show.
    pub(super) fn can_follow_advice(&self) -> bool {
        match self.stage() {
            Stage::Game(play) => play.round.phase() == Phase::Playing && !self.maze.is_showing,
            Stage::Practice(practice) => practice.takes_moves(),
            Stage::Viewer(_) => false,
        }
    }

    fn begin_tour(&mut self) -> Task<AppMessage> {
        match (self.stage(), self.page()) {
            (Stage::Viewer(_), Some(Page::Viewer)) => return self.explain_viewed(),
            (Stage::Practice(_), Some(Page::Practice)) => return self.explain_practice(),
            (Stage::Game(_), _) if self.maze.is_showing => {}
            (_, Some(page)) if !matches!(page, Page::Menu | Page::Result) => {}
            (Stage::Game(play), _) if play.round.is_under_way() => return self.ask_for(Aid::Hint),
            (Stage::Game(_), _) => {
                let proof = self.postmortem().and_then(|lost| lost.proof.as_ref());
                if let Some(tour) = proof.map(Tour::of_proof) {
                    self.pages.clear();
                    self.guide.show(tour.told_outright());
                }
            }
            _ => {}
        }
        Task::none()
    }

    fn follow_advice(&mut self) -> Task<AppMessage> {
        let advice = self.guide.tour().and_then(Tour::advice).filter(|_| self.can_follow_advice());
        let moves = match advice {
            Some(Advice::Open(cells)) => cells.iter().flat_map(|&it| self.opening(it)).collect(),
            Some(&Advice::Guess(cell)) => self.opening(cell),
            Some(&Advice::Unflag(cell)) => self.unflagging(cell),
            None => Vec::new(),
        };
        self.guide.close();
        let tasks: Vec<_> = moves.into_iter().map(|message| self.handle(message)).collect();
        Task::batch(tasks)
    }

    fn opening(&self, cell: Cell) -> Vec<AppMessage> {
        [self.unflagging(cell), vec![AppMessage::Reveal(cell, Reach::Cell)]].concat()
    }

    /// The right clicks that take a flag off.
    fn unflagging(&self, cell: Cell) -> Vec<AppMessage> {
        let square = self.stage().play().map(|play| play.round.game().square(cell));
        let clicks = 1 + usize::from(self.settings().question_marks);
        vec![
            AppMessage::Flag(cell);
            if square == Some(Square::Covered(Mark::Flag)) { clicks } else { 0 }
        ]
    }
}

impl Scene {
    fn of(round: &Round, is_settled: bool) -> Self {
        Self::Board { game: round.id(), opened: round.game().opened(), is_settled }
    }
}
