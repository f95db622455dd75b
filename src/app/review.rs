//! Going through the marks of a replay's review, and explaining what the viewer shows.

use std::sync::Arc;

use iced::Task;

use super::errand::{Done, Errand};
use super::viewer::{Film, Viewer};
use super::{App, Message as AppMessage};
use crate::coach::{Click, Hint, Review, Sight, Tour};
use crate::solver::{Analysis, Budget, Odds};

#[derive(Debug, Clone)]
pub enum Message {
    Toggle,
    Previous,
    Next,
    /// Goes to a time, or to the mark that is next to it.
    Pick(u32),
    Reviewed(Done<Arc<Review>>),
    Weighed(Done<Option<Arc<Analysis>>>),
}

#[derive(Default)]
pub struct Reviewing {
    /// For the review, and then for the odds of each moment.
    errand: Option<Errand>,
    pub review: Option<Arc<Review>>,
    pub moment: Option<Moment>,
}

/// The viewer stands just before this click.
pub struct Moment {
    pub click: Click,
    pub analysis: Option<Arc<Analysis>>,
}

impl Film {
    pub fn moment(&self) -> Option<&Moment> {
        self.reviewing.as_ref()?.moment.as_ref()
    }

    pub fn marks(&self) -> impl DoubleEndedIterator<Item = &Click> {
        let review = self.reviewing.as_ref().and_then(|reviewing| reviewing.review.as_ref());
        review.into_iter().flat_map(|review| &review.clicks).filter(|click| click.is_notable())
    }

    fn previous_mark(&self) -> Option<&Click> {
        self.marks().rfind(|click| click.event < self.playback.events().len())
    }

    /// From the summary at the end, the first.
    pub fn next_mark(&self) -> Option<&Click> {
        let here = self.playback.events().len();
        match self.moment() {
            Some(_) => self.marks().find(|click| click.event > here),
            None => self.marks().find(|click| click.event >= here).or(self.marks().next()),
        }
    }

    fn mark_near(&self, time_ms: u32) -> Option<&Click> {
        let reach = self.playback.replay().time_ms / 60;
        let distance = |click: &&Click| click.time_ms.abs_diff(time_ms);
        self.marks().min_by_key(distance).filter(|click| distance(click) <= reach)
    }
}

impl App {
    pub(super) fn update_review(&mut self, message: Message) -> Task<AppMessage> {
        let Some(Viewer::Replay(film)) = &mut self.viewer else {
            return Task::none();
        };
        let end_ms = film.playback.replay().time_ms;
        let (mark, otherwise_ms) = match (message, &mut film.reviewing) {
            (Message::Toggle, Some(_)) => {
                film.reviewing = None;
                return Task::none();
            }
            (Message::Toggle, None) => {
                film.stand_at(end_ms);
                let (replay, reviewing) = (
                    Arc::clone(film.playback.replay()),
                    film.reviewing.insert(Reviewing::default()),
                );
                let review = move |budget: &Budget| Arc::new(Review::of(&replay, budget));
                return Errand::start(&mut reviewing.errand, Review::STEPS, self.now, review)
                    .map(|done| AppMessage::Review(Message::Reviewed(done)));
            }
            (_, None) => return Task::none(),
            (Message::Reviewed(done), Some(reviewing)) => {
                reviewing.review = done.claim(&mut reviewing.errand).or(reviewing.review.take());
                return Task::none();
            }
            (Message::Weighed(done), Some(Reviewing { errand, moment, .. })) => {
                if let (Some(analysis), Some(moment)) = (done.claim(errand), moment) {
                    moment.analysis = analysis;
                }
                return Task::none();
            }
            (Message::Previous, _) => (film.previous_mark(), end_ms),
            (Message::Next, _) => (film.next_mark(), end_ms),
            (Message::Pick(time_ms), _) => (film.mark_near(time_ms), time_ms),
        };
        let mark = mark.copied();
        film.stand_at(otherwise_ms);
        let (Some(click), Some(reviewing)) = (mark, &mut film.reviewing) else {
            return Task::none();
        };
        film.playback.seek_event(click.event);
        reviewing.moment = Some(Moment { click, analysis: None });
        let (position, best) = (film.playback.game().position(), click.judgement.safer);
        let weigh = move |budget: &Budget| {
            let odds = Odds::of(&position, &mut budget.meter()).ok()?;
            Some(Arc::new(Analysis { odds, best: best.map(|(cell, _)| cell) }))
        };
        Errand::start(&mut reviewing.errand, self.solving.steps, self.now, weigh)
            .map(|done| AppMessage::Review(Message::Weighed(done)))
    }

    /// The proof of a marked moment, or else a hint for the position on show.
    pub(super) fn explain_viewed(&mut self) -> Task<AppMessage> {
        self.viewer.iter_mut().for_each(Viewer::stop);
        let Some(viewer) = &self.viewer else { return Task::none() };
        let focus = viewer.pointer().unwrap_or(viewer.size().centre());
        let Some(film) = viewer.film() else {
            let position = viewer.position();
            return self.seek_hint(Sight { position, flags: Vec::new(), focus });
        };
        let game = film.playback.game().clone();
        match film.moment().map(|moment| moment.click.judgement) {
            _ if game.outcome().is_some() => Task::none(),
            Some(judgement) if judgement.has_proof() => {
                self.seek_tour(move |budget| match judgement.proof(&game, budget) {
                    Some(proof) => Tour::of_proof(&proof).told_outright(),
                    None => Tour::of_hint(&Hint::Undecided),
                })
            }
            _ => self.seek_hint(Sight::of(&game, focus)),
        }
    }
}
