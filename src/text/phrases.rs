//! Domain values put into words.

use std::io::{self, ErrorKind};
use std::path::Path;
use std::time::Duration;

use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::{Words, say};
use crate::game::{Difficulty, DifficultyError, Game, Level};
use crate::grid::Size;
use crate::records::is_printable;
use crate::round::{Category, Unranked};
use crate::store::{Cause, Subject, Trouble};

/// A running clock: `1:05`, or `1:01:05` after an hour.
pub fn minutes(time: Duration) -> String {
    let seconds = time.as_secs();
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// A finished time: `1:05.250`.
pub fn precise_time(time: Duration) -> String {
    format!("{}.{:03}", minutes(time), time.subsec_millis())
}

/// Outside text, with anything that could steer a terminal replaced.
pub fn printable(text: &str) -> String {
    text.chars().map(|c| if is_printable(c) { c } else { char::REPLACEMENT_CHARACTER }).collect()
}

impl Words {
    /// `None` is a custom board.
    pub fn level(&self, level: Option<Level>) -> String {
        match level {
            Some(Level::Beginner) => say!(self, "level-beginner"),
            Some(Level::Intermediate) => say!(self, "level-intermediate"),
            Some(Level::Expert) => say!(self, "level-expert"),
            None => say!(self, "level-custom"),
        }
    }

    pub fn board(&self, difficulty: Difficulty) -> String {
        let (width, height) = (difficulty.size().width(), difficulty.size().height());
        say!(self, "board", width = width, height = height, mines = difficulty.mines())
    }

    pub fn category(&self, category: Category) -> String {
        let Category::Mines(difficulty, _) = category;
        let level = self.level(category.level());
        say!(self, "category", level = level, board = self.board(difficulty))
    }

    pub fn cleared(&self, game: &Game) -> String {
        say!(self, "cleared", opened = game.opened(), safe = game.difficulty().safe_cells())
    }

    pub fn unranked(&self, reason: Unranked) -> String {
        match reason {
            Unranked::KnownLayout => say!(self, "unranked-known-layout"),
            Unranked::OneClick => say!(self, "unranked-one-click"),
        }
    }

    pub fn difficulty_error(&self, error: DifficultyError) -> String {
        match error {
            DifficultyError::Width => say!(self, "invalid-width", most = Size::MAX_SIDE),
            DifficultyError::Height => say!(self, "invalid-height", most = Size::MAX_SIDE),
            DifficultyError::SingleCell => say!(self, "invalid-single-cell"),
            DifficultyError::Mines { most } => say!(self, "invalid-mines", most = most),
        }
    }

    /// The day in the player's time zone.
    pub fn date(&self, moment: Timestamp) -> String {
        let date = TimeZone::system().to_datetime(moment).date();
        say!(self, "date", year = date.year(), month = date.month(), day = date.day())
    }

    pub fn trouble_title(&self, trouble: &Trouble) -> String {
        let subject = match trouble.subject {
            Subject::Leaderboard => "leaderboard",
            Subject::Settings => "settings",
        };
        let key = match trouble.cause {
            Cause::Damaged { .. } | Cause::Mended { .. } => "trouble-damaged",
            Cause::Newer { .. } => "trouble-newer",
            Cause::Unreadable(_) => "trouble-unreadable",
            Cause::Unwritable(_) => "trouble-unwritable",
        };
        say!(self, key, subject = subject)
    }

    /// The cause, and what becomes of the data.
    pub fn trouble_detail(&self, trouble: &Trouble) -> String {
        match &trouble.cause {
            Cause::Damaged { detail } => {
                say!(self, "trouble-damaged-detail", detail = printable(detail))
            }
            Cause::Mended { kept_as } => {
                let name = Path::new(kept_as.file_name().unwrap_or_default());
                say!(self, "trouble-mended-detail", name = self.path(name))
            }
            Cause::Newer { version } => say!(self, "trouble-newer-detail", version = *version),
            Cause::Unreadable(error) => self.io_error(error),
            Cause::Unwritable(error) => {
                say!(self, "trouble-unwritable-detail", cause = self.io_error(error))
            }
        }
    }

    /// The whole story on one line, for a terminal.
    pub fn trouble(&self, trouble: &Trouble) -> String {
        say!(
            self,
            "trouble",
            title = self.trouble_title(trouble),
            path = self.path(&trouble.path),
            detail = self.trouble_detail(trouble),
        )
    }

    pub fn path(&self, path: &Path) -> String {
        printable(&path.to_string_lossy())
    }

    fn io_error(&self, error: &io::Error) -> String {
        match error.kind() {
            ErrorKind::PermissionDenied => say!(self, "io-denied"),
            ErrorKind::ReadOnlyFilesystem => say!(self, "io-read-only"),
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => say!(self, "io-full"),
            ErrorKind::ResourceBusy => say!(self, "io-busy"),
            ErrorKind::NotFound => say!(self, "io-missing"),
            ErrorKind::IsADirectory => say!(self, "io-is-folder"),
            ErrorKind::NotADirectory | ErrorKind::AlreadyExists => say!(self, "io-not-folder"),
            _ => say!(self, "io-other", detail = error.to_string()),
        }
    }
}
