//! What the player has still to be told.

use std::io;
use std::mem::discriminant;
use std::path::PathBuf;
use std::sync::Arc;

use super::look::own::{Defect, Fault, MAX_PNG_SIDE, MAX_SVG_TAGS};
use crate::store::skins::MAX_TILE_MEGABYTES;
use crate::store::{Cause, Skipped, Subject, Trouble};
use crate::text::{Words, printable, say};

/// The answer to something that the player asked for.
#[derive(Debug, Clone)]
pub enum Answer {
    Refused(Trouble),
    Saved(PathBuf),
    NothingToSave,
    NothingToExport,
    Copied,
    Exported(PathBuf),
    Imported(usize, Skipped),
    SkinFaults(Vec<Fault>),
    SkinCopied(PathBuf),
    SkinNotCopied(PathBuf, Arc<io::Error>),
}

/// A notice in words.
pub struct Story {
    pub title: String,
    pub detail: String,
    pub path: Option<String>,
    pub is_warning: bool,
}

#[derive(Default)]
pub struct Notices {
    /// It goes as soon as the player moves on.
    answer: Option<Answer>,
    /// They stay until they are dismissed.
    waiting: Vec<Trouble>,
    /// Settings and games are written all the time, so their trouble is told once.
    told: Vec<Trouble>,
}

impl Notices {
    pub fn is_empty(&self) -> bool {
        self.answer.is_none() && self.waiting.is_empty()
    }

    pub fn first(&self, words: &Words) -> Option<Story> {
        let answer = self.answer.as_ref().map(|answer| answer.story(words));
        answer.or_else(|| self.waiting.first().map(|trouble| Story::of(trouble, words)))
    }

    pub fn answer(&mut self, answer: Answer) {
        self.answer = Some(answer);
    }

    pub fn move_on(&mut self) {
        self.answer = None;
    }

    pub fn dismiss(&mut self) {
        if self.answer.take().is_none() && !self.waiting.is_empty() {
            self.waiting.remove(0);
        }
    }

    /// Takes the latest word on writing a file, which outdates an earlier failure.
    pub fn report(&mut self, subject: Subject, trouble: Option<Trouble>) {
        let stands = |old: &Trouble| {
            let is_repeated = trouble.as_ref().is_some_and(|new| is_same(old, new));
            old.subject != subject || is_repeated || !is_outdated_by_a_write(old)
        };
        self.waiting.retain(stands);
        self.told.retain(stands);
        trouble.into_iter().for_each(|trouble| self.add(trouble));
    }

    pub fn add(&mut self, trouble: Trouble) {
        let known = if matches!(trouble.subject, Subject::Leaderboard | Subject::History) {
            &self.waiting
        } else {
            &self.told
        };
        if !known.iter().any(|old| is_same(old, &trouble)) {
            self.told.push(trouble.clone());
            self.waiting.push(trouble);
            self.waiting.sort_by_key(|trouble| trouble.subject == Subject::Settings);
        }
    }
}

fn is_same(old: &Trouble, new: &Trouble) -> bool {
    let is_same_place = old.path == new.path || matches!(old.cause, Cause::Unwritable(_));
    old.subject == new.subject
        && discriminant(&old.cause) == discriminant(&new.cause)
        && is_same_place
}

fn is_outdated_by_a_write(trouble: &Trouble) -> bool {
    match trouble.cause {
        Cause::Unwritable(_) => true,
        Cause::Mended { .. } => false,
        // Each game has a file of its own.
        _ => trouble.subject != Subject::UnfinishedGame,
    }
}

impl Story {
    fn of(trouble: &Trouble, words: &Words) -> Self {
        Self::warning(
            words.trouble_title(trouble),
            words.trouble_detail(trouble),
            words.path(&trouble.path),
        )
    }

    fn warning(title: String, detail: String, path: String) -> Self {
        Self { title, detail, path: Some(path), is_warning: true }
    }
}

impl Answer {
    fn story(&self, words: &Words) -> Story {
        let done =
            |title, path| Story { title, detail: words.path(path), path: None, is_warning: false };
        match self {
            Self::Refused(trouble) => Story::of(trouble, words),
            Self::Saved(path) => done(say!(words, "file-saved"), path),
            Self::Exported(path) => done(say!(words, "file-exported"), path),
            Self::Imported(count, skipped) => Story {
                title: say!(words, "history-imported", count = *count),
                detail: words
                    .skipped(*skipped)
                    .unwrap_or_else(|| say!(words, "history-imported-detail")),
                path: None,
                is_warning: *skipped != Skipped::default(),
            },
            Self::SkinCopied(path) => done(say!(words, "skin-copied"), path),
            Self::Copied => Story {
                title: say!(words, "aid-copied"),
                detail: say!(words, "aid-copied-detail"),
                path: None,
                is_warning: false,
            },
            Self::NothingToSave | Self::NothingToExport => Story {
                title: say!(words, "file-not-saved"),
                detail: say!(
                    words,
                    if let Self::NothingToSave = self {
                        "file-nothing-to-save"
                    } else {
                        "file-nothing-to-export"
                    }
                ),
                path: None,
                is_warning: true,
            },
            Self::SkinNotCopied(path, error) => Story::warning(
                say!(words, "skin-not-copied"),
                words.io_error(error),
                words.path(path),
            ),
            Self::SkinFaults(faults) => {
                let lines: Vec<String> =
                    faults.iter().map(|fault| fault_line(fault, words)).collect();
                let folder = faults.first().and_then(|fault| fault.path.parent());
                let folder = folder.map(|folder| words.path(folder)).unwrap_or_default();
                Story::warning(say!(words, "skin-faults"), lines.join("\n"), folder)
            }
        }
    }
}

fn fault_line(fault: &Fault, words: &Words) -> String {
    let cause = match &fault.defect {
        Defect::Unreadable(error) => words.io_error(error),
        Defect::NoTiles => say!(words, "skin-no-tiles"),
        Defect::TooManyBytes => say!(words, "skin-too-many-bytes", most = MAX_TILE_MEGABYTES),
        Defect::TooManyPixels => say!(words, "skin-too-many-pixels", most = MAX_PNG_SIDE),
        Defect::TooManyTags => say!(words, "skin-too-many-tags", most = MAX_SVG_TAGS),
        Defect::Broken { detail } => say!(words, "skin-broken", detail = printable(detail)),
    };
    say!(words, "skin-fault", name = words.file_name(&fault.path), cause = cause)
}
