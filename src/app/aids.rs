//! Help that costs a game its rank. The player is asked first, and the cost is stored first.

use iced::Task;

use super::notices::Answer;
use super::{App, Message};
use crate::game::Position;
use crate::replay::mine;
use crate::round::{GameId, Unranked};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Aid {
    Odds,
    CopyPosition,
}

impl App {
    /// In a ranked game, asking a second time confirms.
    pub(super) fn ask_for(&mut self, aid: Aid) -> Task<Message> {
        let round = &mut self.play.round;
        match (aid, &self.viewer) {
            (Aid::CopyPosition, Some(viewer)) => return self.copy(&viewer.position()),
            (Aid::CopyPosition, None) if !round.is_under_way() => {
                return self.copy(&self.play.round.game().position());
            }
            (_, viewer) if viewer.is_some() || !round.is_under_way() => return Task::none(),
            _ => {}
        }
        let is_confirmed = self.offered_aid.take() == Some(aid) || round.unranked().is_some();
        self.pages.clear();
        self.notices.move_on();
        match aid {
            Aid::Odds if self.solving.shows_odds() => self.solving.show_odds(None),
            _ if !is_confirmed => self.offered_aid = Some(aid),
            _ => {
                round.unrank(if aid == Aid::Odds { Unranked::Odds } else { Unranked::Copied });
                self.keeper.keep_before(round, aid, self.now);
            }
        }
        Task::none()
    }

    pub(super) fn grant(&mut self, game: GameId, aid: Aid) -> Task<Message> {
        match aid {
            _ if game != self.play.round.id() => {}
            Aid::Odds => {
                self.solving.show_odds(Some(game));
                if self.page().is_none() && !self.maze.is_showing {
                    self.go_on();
                }
            }
            Aid::CopyPosition => return self.copy(&self.play.round.game().position()),
        }
        Task::none()
    }

    fn copy(&mut self, position: &Position) -> Task<Message> {
        self.notices.answer(Answer::Copied);
        iced::clipboard::write(mine::write(position))
    }
}
