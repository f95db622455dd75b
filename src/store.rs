//! Directories, file schemas, locking and atomic writes.

mod document;
mod file;
mod home;
mod json;
mod leaderboard;
mod profile;
mod settings;
#[cfg(test)]
mod tests;

use std::io;
use std::path::PathBuf;
use std::sync::Arc;

pub use document::{Document, Stored, Synced, read};
pub use home::Home;
pub use profile::Profile;

/// Something about a stored file that the player should be told.
#[derive(Debug, Clone)]
pub struct Trouble {
    pub subject: Subject,
    pub path: PathBuf,
    pub cause: Cause,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Subject {
    Leaderboard,
    Settings,
}

#[derive(Debug, Clone)]
pub enum Cause {
    /// Only part of the file could be read.
    Damaged {
        detail: String,
    },
    /// The file was damaged. It is now kept under another name, beside a sound one.
    Mended {
        kept_as: PathBuf,
    },
    /// A later release wrote the file, so it is left alone.
    Newer {
        version: u64,
    },
    Unreadable(Arc<io::Error>),
    Unwritable(Arc<io::Error>),
}
