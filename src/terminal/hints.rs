//! Hints in the terminal: one picture for each `hint` that is typed.

use super::{Answer, Session};
use crate::coach::{Hint, Tour};
use crate::round::{Left, Phase, Unranked};
use crate::solver::Budget;
use crate::text::say;

impl Session {
    /// Goes on with the tour that the last command showed, or begins one.
    pub(super) fn hint(&mut self, so_far: Option<Tour>) -> Answer {
        let tour = match (so_far, self.round.phase()) {
            (Some(mut tour), _) => {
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
        self.tour = Some(tour);
        Answer::Board
    }
}
