//! Hints in the terminal: one picture for each `hint` that is typed.

use super::{Answer, Session};
use crate::coach::{Hint, Tour};
use crate::round::{Phase, Unranked};
use crate::solver::Budget;
use crate::store::save::Left;
use crate::text::say;

/// How far a run of `hint` commands has come. Any other command ends it.
#[derive(Default)]
pub enum Coaching {
    #[default]
    Idle,
    /// The cost has been told.
    Offered,
    Touring(Tour),
}

impl Session {
    pub(super) fn hint(&mut self, so_far: Coaching) -> Answer {
        let tour = match (so_far, self.round.phase()) {
            (Coaching::Touring(mut tour), _) => {
                tour.advance();
                tour
            }
            (_, Phase::Ready) => return Answer::Text(say!(self.words, "terminal-no-hint")),
            (_, Phase::Over(_)) => {
                match self.postmortem.as_ref().and_then(|it| it.proof.as_ref()) {
                    Some(proof) => Tour::of_proof(proof).told_outright(),
                    None => return Answer::Text(say!(self.words, "terminal-over")),
                }
            }
            (Coaching::Idle, _) if self.round.unranked().is_none() => {
                self.coaching = Coaching::Offered;
                return Answer::Text(say!(self.words, "terminal-hint-cost"));
            }
            _ => {
                self.round.unrank(Unranked::Hint);
                self.keep(Left::Interrupted);
                let hint = self.round.sight().hint(&Budget::default());
                Tour::of_hint(&hint.unwrap_or(Hint::Undecided))
            }
        };
        let (words, slide) = (&self.words, tour.slide());
        self.news.extend([words.topic(slide.topic), words.caption(slide)]);
        self.news.extend(words.legend(slide));
        self.news.push(say!(words, "terminal-hint-legend"));
        self.news.extend((!tour.is_at_end()).then(|| say!(words, "terminal-hint-more")));
        self.coaching = Coaching::Touring(tour);
        Answer::Board
    }
}
