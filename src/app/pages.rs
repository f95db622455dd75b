//! Opening and leaving the pages that stand above the game.

use iced::Task;

use super::screen::picker::Picker;
use super::screen::{self, Page, custom};
use super::{App, Message};
use crate::round::Category;

impl App {
    /// The page that is showing. `None` is the game.
    pub(super) fn page(&self) -> Option<Page> {
        self.pages.last().copied()
    }

    pub(super) fn show(&mut self, page: Page) -> Task<Message> {
        self.pause();
        if page != Page::Notice {
            self.notices.move_on();
        }
        self.pages.retain(|&other| other != page);
        self.pages.push(page);
        match page {
            Page::Custom => {
                let limits = self.play.round.limits();
                let board =
                    if limits.are_set() { self.difficulty() } else { self.settings().custom };
                self.custom = custom::Form::new(board, limits);
                return custom::focus();
            }
            Page::MazeSize => return custom::focus(),
            Page::Menu => self.keeper.list(self.play.round.id()),
            Page::Skins => return Task::batch([self.list_skins(), self.load_skin()]),
            Page::Path(_) => return screen::path::focus(),
            Page::Scores => {
                self.pick(Picker::new(self.showing().category));
                self.profile.leaderboard.refresh();
            }
            Page::Progress => {
                self.pick(Picker::new(self.play.round.category()));
                self.keeper.read_history();
            }
            Page::Learn => self.profile.training.refresh(),
            Page::History => self.keeper.read_history(),
            _ => {}
        }
        Task::none()
    }

    pub(super) fn back(&mut self) {
        let is_done = match self.page() {
            Some(Page::Scores) => self.scores.cancel_clearing(),
            None | Some(Page::Viewer | Page::Practice) => self.guide.close(),
            Some(_) => false,
        };
        if !is_done && self.pages.pop().is_none() && self.offered_aid.take().is_none() {
            self.notices.dismiss();
        }
    }

    pub(super) fn pick(&mut self, picker: Picker) {
        self.picker = picker;
        self.scores.cancel_clearing();
        self.journal.pick(picker.shown);
    }

    /// The categories that the page has something to show for.
    pub(super) fn pickable(&self) -> Vec<Category> {
        match (self.page(), &self.journal.volume) {
            (Some(Page::Progress), Some(volume)) => volume.categories.clone(),
            _ => self.profile.leaderboard.get().categories(),
        }
    }

    /// Lets go of what only a page that is gone had a use for.
    pub(super) fn tidy(&mut self) {
        if self.pages.is_empty() {
            self.journal.close();
        }
        self.viewer.take_if(|_| !self.pages.contains(&Page::Viewer));
        self.practice.take_if(|_| !self.pages.contains(&Page::Practice));
    }
}
