//! Which of the boards is on show, and how each of its cells looks.

use super::App;
use super::look::{Look, Tile};
use super::play::Play;
use super::practice::Practice;
use super::screen::Page;
use super::viewer::Viewer;
use crate::coach::{Cue, Slide};
use crate::grid::{Cell, Size};
use crate::round::Phase;

#[derive(Clone, Copy)]
pub enum Stage<'a> {
    Game(&'a Play),
    Viewer(&'a Viewer),
    Practice(&'a Practice),
}

pub struct Followed {
    /// The most important comes last.
    pub cells: Vec<Cell>,
    /// Differs whenever the view is to go to them.
    pub changes: u64,
}

impl<'a> Stage<'a> {
    pub fn size(self) -> Size {
        match self {
            Self::Game(play) | Self::Practice(Practice { play, .. }) => play.round.game().size(),
            Self::Viewer(viewer) => viewer.size(),
        }
    }

    /// The board that takes the player's input, if this one does.
    pub fn play(self) -> Option<&'a Play> {
        match self {
            Self::Game(play) | Self::Practice(Practice { play, .. }) => Some(play),
            Self::Viewer(_) => None,
        }
    }
}

impl App {
    /// That of the topmost page that has a board, or else the game's.
    pub(super) fn stage(&self) -> Stage<'_> {
        let staged = self.pages.iter().rev().find_map(|page| match page {
            Page::Viewer => self.viewer.as_ref().map(Stage::Viewer),
            Page::Practice => self.practice.as_ref().map(Stage::Practice),
            _ => None,
        });
        staged.unwrap_or(Stage::Game(&self.play))
    }

    /// The board that is being played, unless a page or the maze stands in its place.
    pub(super) fn play_in_view(&mut self) -> Option<&mut Play> {
        match self.page() {
            None if !self.maze.is_showing => Some(&mut self.play),
            Some(Page::Practice) => self.practice.as_mut().map(|practice| &mut practice.play),
            _ => None,
        }
    }

    pub(super) fn look_of(&self, cell: Cell) -> Look {
        let slide = self.slide();
        let look = match (self.stage(), self.postmortem()) {
            (Stage::Viewer(viewer), _) => viewer.look_of(cell),
            (Stage::Practice(practice), _) => practice.look_of(cell, self.now),
            (Stage::Game(_), Some(lost)) if slide.is_some() => {
                Tile::Face(lost.before.face(cell)).into()
            }
            (Stage::Game(play), lost) => Look {
                cue: lost.filter(|_| self.exposure_due().is_none()).and_then(|it| it.cue(cell)),
                ..play.look_of(cell, self.solving.analysis(), self.now)
            },
        };
        slide.map_or(look, |slide| Look { figure: None, ..look }.coached(slide.cue(cell)))
    }

    /// What a scrolling board keeps in view: the cursor, and the coach's picture.
    pub(super) fn followed(&self) -> [Followed; 2] {
        let (cell, changes) = match self.stage() {
            Stage::Viewer(viewer) => (
                viewer.pointer(),
                viewer.film().map_or(0, |film| film.playback.moves_made() as u64),
            ),
            Stage::Game(play) | Stage::Practice(Practice { play, .. }) => {
                (Some(play.cursor()), play.key_presses())
            }
        };
        // Mines that were known already may lie all over the board.
        let shown = self.slide().into_iter().flat_map(|slide| {
            let news = slide.cues.iter().filter(|&(_, &cue)| cue != Cue::Counted);
            news.map(|(cell, _)| cell).chain(slide.found().first())
        });
        let size = self.stage().size();
        let with_margin = shown.flat_map(|&cell| size.neighbours(cell).chain([cell]));
        [
            Followed { cells: cell.into_iter().collect(), changes },
            Followed { cells: with_margin.collect(), changes: self.guide.turns() },
        ]
    }

    /// The coach's picture, which a pause hides with the board.
    fn slide(&self) -> Option<&Slide> {
        let is_hidden =
            matches!(self.stage(), Stage::Game(play) if play.round.phase() == Phase::Paused);
        self.guide.tour().filter(|_| !is_hidden).map(|tour| tour.slide())
    }
}
