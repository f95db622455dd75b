//! What went wrong with a file, put into words.

use std::io::{self, ErrorKind};
use std::path::Path;

use super::{Words, printable, say};
use crate::round::Impossible;
use crate::store::save::{self, Flaw};
use crate::store::{Cause, NOT_A_FILE, Skipped, Subject, Trouble};

impl Words {
    pub fn trouble_title(&self, trouble: &Trouble) -> String {
        let subject = match trouble.subject {
            Subject::Leaderboard => "leaderboard",
            Subject::Settings => "settings",
            Subject::History => "history",
            Subject::Training => "training",
            Subject::UnfinishedGame => "game",
            Subject::NamedFile => "file",
        };
        let key = match trouble.cause {
            Cause::Damaged { .. } | Cause::Mended { .. } | Cause::Shelved { .. } => {
                "trouble-damaged"
            }
            Cause::Newer { .. } => "trouble-newer",
            Cause::Unreadable(_)
            | Cause::Flawed(_)
            | Cause::Unusable { .. }
            | Cause::NotAHistory => "trouble-unreadable",
            Cause::Unwritable(_) | Cause::Occupied | Cause::Inexpressible { .. } => {
                "trouble-unwritable"
            }
        };
        say!(self, key, subject = subject)
    }

    /// The cause, and what becomes of the data.
    pub fn trouble_detail(&self, trouble: &Trouble) -> String {
        match (&trouble.cause, trouble.subject) {
            (Cause::Damaged { detail }, _) => {
                say!(self, "trouble-damaged-detail", detail = printable(detail))
            }
            (Cause::Mended { kept_as }, _) => {
                say!(self, "trouble-mended-detail", name = self.file_name(kept_as))
            }
            (Cause::Flawed(flaw), _) => self.flaw(flaw),
            (Cause::Shelved { flaw, kept_as }, _) => {
                let name = self.file_name(kept_as);
                say!(self, "trouble-shelved-detail", cause = self.flaw(flaw), name = name)
            }
            (Cause::Unusable { detail } | Cause::Inexpressible { detail }, _) => {
                say!(self, "trouble-cause", detail = printable(detail))
            }
            (Cause::NotAHistory, _) => say!(self, "trouble-not-a-history"),
            (Cause::Occupied, _) => say!(self, "trouble-occupied-detail"),
            (Cause::Newer { version }, Subject::UnfinishedGame | Subject::NamedFile) => {
                say!(self, "trouble-newer-save-detail", version = *version)
            }
            (Cause::Newer { version }, _) => say!(self, "trouble-newer-detail", version = *version),
            (Cause::Unreadable(error), _) | (Cause::Unwritable(error), Subject::NamedFile) => {
                self.io_error(error)
            }
            (Cause::Unwritable(error), _) => {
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

    /// `None` if no line was passed over.
    pub fn skipped(&self, skipped: Skipped) -> Option<String> {
        let damaged = skipped
            .first_damaged
            .map(|line| say!(self, "history-damaged", count = skipped.damaged, line = line));
        let newer = (skipped.newer > 0).then(|| say!(self, "history-newer", count = skipped.newer));
        damaged.into_iter().chain(newer).reduce(|first, second| first + " " + &second)
    }

    pub fn path(&self, path: &Path) -> String {
        printable(&path.to_string_lossy())
    }

    pub fn file_name(&self, path: &Path) -> String {
        self.path(path.file_name().map_or(path, Path::new))
    }

    pub fn io_error(&self, error: &io::Error) -> String {
        match error.kind() {
            ErrorKind::PermissionDenied => say!(self, "io-denied"),
            ErrorKind::ReadOnlyFilesystem => say!(self, "io-read-only"),
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => say!(self, "io-full"),
            ErrorKind::ResourceBusy => say!(self, "io-busy"),
            ErrorKind::NotFound => say!(self, "io-missing"),
            ErrorKind::IsADirectory => say!(self, "io-is-folder"),
            ErrorKind::NotADirectory | ErrorKind::AlreadyExists => say!(self, "io-not-folder"),
            NOT_A_FILE => say!(self, "io-not-file"),
            _ => say!(self, "io-other", detail = printable(&error.to_string())),
        }
    }

    fn flaw(&self, flaw: &Flaw) -> String {
        let impossible = match flaw {
            Flaw::Empty => return say!(self, "flaw-empty"),
            Flaw::TooLarge => return say!(self, "flaw-too-large", most = save::MAX_MEGABYTES),
            Flaw::NotASave => return say!(self, "flaw-not-a-save"),
            Flaw::Truncated => return say!(self, "flaw-truncated"),
            Flaw::Malformed { detail } => {
                return say!(self, "flaw-malformed", detail = printable(detail));
            }
            Flaw::Rows => say!(self, "flaw-rows"),
            Flaw::MineCount => say!(self, "flaw-mine-count"),
            Flaw::Contradiction(cell) => say!(self, "flaw-contradiction", cell = self.cell(*cell)),
            Flaw::Impossible(Impossible::NotUnderWay) => say!(self, "flaw-not-under-way"),
            Flaw::Impossible(Impossible::FirstCell) => say!(self, "flaw-first-cell"),
            Flaw::Impossible(Impossible::Moves) => say!(self, "flaw-moves"),
            Flaw::Impossible(Impossible::Time) => say!(self, "flaw-time"),
        };
        say!(self, "flaw-impossible", cause = impossible)
    }
}
