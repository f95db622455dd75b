//! Work off the window's thread that can be called off, and whose late answer is dropped.

use std::sync::Arc;
use std::time::{Duration, Instant};

use iced::Task;

use crate::solver::{Budget, Canceller};

/// A shorter wait is over before a message about it could be read.
const NOTICEABLE: Duration = Duration::from_millis(250);

/// Work under way. Dropping it calls the work off.
pub struct Errand {
    /// Only its own answer points to the same allocation.
    ticket: Arc<()>,
    since: Instant,
    canceller: Canceller,
}

/// What an errand comes back with.
#[derive(Debug, Clone)]
pub struct Done<T> {
    ticket: Arc<()>,
    answer: T,
}

/// Runs `work` off the executor's few threads, since it may wait for a lock or a slow disk.
pub fn in_background<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Task<T> {
    Task::future(async { blocking::unblock(work).await })
}

impl Errand {
    /// Takes the place of any errand in `slot`.
    pub fn start<T: Send + 'static>(
        slot: &mut Option<Self>,
        steps: u64,
        now: Instant,
        work: impl FnOnce(&Budget) -> T + Send + 'static,
    ) -> Task<Done<T>> {
        let (ticket, budget) = (Arc::new(()), Budget::new(steps));
        *slot =
            Some(Self { ticket: Arc::clone(&ticket), since: now, canceller: budget.canceller() });
        in_background(move || Done { ticket, answer: work(&budget) })
    }

    /// From when the player is told to wait.
    pub fn slow_from(&self) -> Instant {
        self.since + NOTICEABLE
    }
}

impl Drop for Errand {
    fn drop(&mut self) {
        self.canceller.cancel();
    }
}

impl<T> Done<T> {
    /// The answer, if `slot` still waits for it.
    pub fn claim(self, slot: &mut Option<Errand>) -> Option<T> {
        slot.take_if(|errand| Arc::ptr_eq(&errand.ticket, &self.ticket)).map(|_| self.answer)
    }
}
