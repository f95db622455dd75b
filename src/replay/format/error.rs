//! Why a file cannot be read or written. Each text completes a sentence about the file.

use super::MAX_MEGABYTES;
use crate::grid::{Cell, Size};
use crate::replay::EventsError;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum ReadError {
    #[error("it is empty")]
    Empty,
    #[error("it is larger than {MAX_MEGABYTES} MB")]
    TooLarge,
    #[error(transparent)]
    Flawed(Flaw),
}

/// What a format's reader objects to.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Flaw {
    #[error("it does not begin like one")]
    Signature,
    #[error("it is of version {0}, which is newer than this program")]
    Newer(u64),
    #[error("it is cut short")]
    Truncated,
    #[error("{0}")]
    Malformed(String),
    #[error("its width and height must be from 1 to {}", Size::MAX_SIDE)]
    Side,
    #[error("its rows do not fit its size, or hold an unknown character")]
    Rows,
    #[error("it says {stated} mines, but has {found}")]
    MineCount { stated: u64, found: u16 },
    #[error("its board has no safe cell")]
    NoSafeCell,
    #[error("its start contradicts its mines at row {}, column {}", u16::from(.0.y) + 1, u16::from(.0.x) + 1)]
    Contradiction(Cell),
    #[error(transparent)]
    Events(#[from] EventsError),
    #[error("its events do not lead to the ending and the time that it states")]
    Ending,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum WriteError {
    #[error("that format holds a replay, and this is only a board")]
    NoEvents,
    #[error("it would be too large to be read again")]
    TooLarge,
    #[error("{0}")]
    Encoding(String),
}

impl Flaw {
    pub(super) fn malformed(detail: impl ToString) -> Self {
        // serde quotes the value that it refuses, however long.
        const LONGEST_DETAIL: usize = 160;
        Self::Malformed(detail.to_string().chars().take(LONGEST_DETAIL).collect())
    }
}
