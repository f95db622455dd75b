//! The solver's work for the window, off its thread: layouts, verdicts and odds.

use std::sync::Arc;
use std::time::{Duration, Instant};

use iced::Task;

use super::disk::in_background;
use super::{App, Message as AppMessage};
use crate::round::{Answer, GameId};
use crate::solver::{self, Analysis, Budget, Canceller};

/// A shorter wait is over before a message about it could be read.
const NOTICEABLE: Duration = Duration::from_millis(250);

#[derive(Debug, Clone)]
pub enum Message {
    Answered(Ticket, Answer),
    Analysed(Ticket, Option<Arc<Analysis>>),
}

/// Tells the answer that is awaited from one that comes too late.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Ticket(u64);

/// A game, and how many of its cells are open.
type Moment = (GameId, u16);

/// Work under way. Dropping it calls the work off.
struct Errand {
    ticket: Ticket,
    moment: Moment,
    since: Instant,
    canceller: Canceller,
}

impl Drop for Errand {
    fn drop(&mut self) {
        self.canceller.cancel();
    }
}

pub struct Solving {
    /// The steps that each piece of work may take.
    pub steps: u64,
    last_ticket: Ticket,
    for_round: Option<Errand>,
    for_odds: Option<Errand>,
    /// The game whose odds are wanted.
    odds_for: Option<GameId>,
    /// It stays on the board until the next is ready, or the figures would flicker at each move.
    analysis: Option<(Moment, Option<Arc<Analysis>>)>,
}

impl Default for Solving {
    fn default() -> Self {
        Self {
            steps: Budget::DEFAULT_STEPS,
            last_ticket: Ticket::default(),
            for_round: None,
            for_odds: None,
            odds_for: None,
            analysis: None,
        }
    }
}

impl Solving {
    pub fn show_odds(&mut self, game: Option<GameId>) {
        (self.odds_for, self.for_odds, self.analysis) = (game, None, None);
    }

    pub fn shows_odds(&self) -> bool {
        self.odds_for.is_some()
    }

    pub fn analysis(&self) -> Option<&Analysis> {
        self.analysis.as_ref()?.1.as_deref()
    }

    /// From when the player is told to wait, while there is work.
    pub fn slow_from(&self) -> Option<Instant> {
        self.for_round.as_ref().or(self.for_odds.as_ref()).map(|errand| errand.since + NOTICEABLE)
    }

    fn errand(&mut self, moment: Moment, since: Instant) -> (Errand, Ticket, Budget) {
        self.last_ticket.0 += 1;
        let (ticket, budget) = (self.last_ticket, Budget::new(self.steps));
        (Errand { ticket, moment, since, canceller: budget.canceller() }, ticket, budget)
    }
}

impl App {
    /// Starts the work that the game on the screen needs, and calls off any other.
    pub(super) fn solve(&mut self) -> Task<AppMessage> {
        let (round, solving) = (&self.play.round, &mut self.solving);
        let moment = (round.id(), round.game().opened());
        if solving.odds_for.is_some_and(|game| game != round.id() || !round.is_under_way()) {
            solving.show_odds(None);
        }
        solving.for_round.take_if(|errand| errand.moment != moment);
        solving.for_odds.take_if(|errand| errand.moment != moment);

        let mut tasks = Vec::new();
        if solving.for_round.is_none()
            && let Some(job) = round.job()
        {
            let (errand, ticket, budget) = solving.errand(moment, self.now);
            solving.for_round = Some(errand);
            tasks.push(in_background(move || Message::Answered(ticket, job.run(&budget))));
        }
        let is_analysed = solving.analysis.as_ref().is_some_and(|(of, _)| *of == moment);
        if solving.shows_odds() && solving.for_odds.is_none() && !is_analysed {
            let ((errand, ticket, budget), position) =
                (solving.errand(moment, self.now), round.game().position());
            solving.for_odds = Some(errand);
            tasks.push(in_background(move || {
                Message::Analysed(ticket, solver::analyse(&position, &budget).ok().map(Arc::new))
            }));
        }
        Task::batch(tasks).map(AppMessage::Solving)
    }

    pub(super) fn update_solving(&mut self, message: Message) {
        match message {
            Message::Answered(ticket, answer) => {
                if self.solving.for_round.take_if(|errand| errand.ticket == ticket).is_some() {
                    self.change_round(|round, now| round.answer(answer, now));
                }
            }
            Message::Analysed(ticket, analysis) => {
                if let Some(errand) =
                    self.solving.for_odds.take_if(|errand| errand.ticket == ticket)
                {
                    self.solving.analysis = Some((errand.moment, analysis));
                }
            }
        }
    }
}
