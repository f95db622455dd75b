//! Help that costs a game its rank. The player is asked first, and the cost is stored first.

use iced::Task;

use super::notices::Answer;
use super::practice::Practice;
use super::stage::Stage;
use super::{App, Message};
use crate::game::Position;
use crate::replay::mine;
use crate::round::{GameId, Unranked};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Aid {
    Hint,
    Odds,
    CopyPosition,
}

impl From<Aid> for Unranked {
    fn from(aid: Aid) -> Self {
        match aid {
            Aid::Hint => Self::Hint,
            Aid::Odds => Self::Odds,
            Aid::CopyPosition => Self::Copied,
        }
    }
}

impl App {
    /// In a ranked game, asking a second time confirms.
    pub(super) fn ask_for(&mut self, aid: Aid) -> Task<Message> {
        match (aid, self.stage()) {
            (_, Stage::Game(play)) if play.round.is_under_way() => {}
            (Aid::CopyPosition, Stage::Viewer(viewer)) => return self.copy(&viewer.position()),
            (Aid::CopyPosition, Stage::Game(play) | Stage::Practice(Practice { play, .. })) => {
                return self.copy(&play.round.game().position());
            }
            _ => return Task::none(),
        }
        self.guide.close();
        let round = &mut self.play.round;
        let is_confirmed = self.offered_aid.take() == Some(aid) || round.unranked().is_some();
        self.pages.clear();
        self.notices.move_on();
        match aid {
            Aid::Odds if self.solving.shows_odds() => self.solving.show_odds(None),
            _ if !is_confirmed => self.offered_aid = Some(aid),
            _ => {
                round.unrank(aid.into());
                self.keeper.keep_before(round, aid, self.now);
            }
        }
        Task::none()
    }

    pub(super) fn grant(&mut self, game: GameId, aid: Aid) -> Task<Message> {
        match aid {
            _ if game != self.play.round.id() => return Task::none(),
            Aid::CopyPosition => return self.copy(&self.play.round.game().position()),
            Aid::Odds => self.solving.show_odds(Some(game)),
            Aid::Hint => {}
        }
        if self.page().is_some() || self.maze.is_showing {
            return Task::none();
        }
        self.go_on();
        if aid == Aid::Hint && self.play.round.is_under_way() {
            return self.seek_hint(self.play.round.sight());
        }
        Task::none()
    }

    fn copy(&mut self, position: &Position) -> Task<Message> {
        self.notices.answer(Answer::Copied);
        iced::clipboard::write(mine::write(position))
    }
}
