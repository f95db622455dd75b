//! Stores the games, unfinished and finished, in the background, one piece of work after another.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Instant;

use iced::Task;

use super::aids::Aid;
use super::errand::in_background;
use super::journal::Volume;
use super::notices::Answer;
use super::{App, Message as AppMessage};
use crate::records::{Played, PlayerName};
use crate::round::{GameId, Left, Phase, Round};
use crate::store::outside::{self, Opened};
use crate::store::save::{self, Overwrite};
use crate::store::{
    Archive, Export, Kept, Listing, Reckoning, Report, SAVE_INTERVAL, Shelf, Subject, Trouble,
};

#[derive(Debug, Clone)]
pub enum Message {
    Kept(Option<Trouble>),
    LetGo(Option<Trouble>),
    Listed(Listing),
    Resumed(Result<Box<Round>, Trouble>),
    Reckoned(Box<Reckoning>),
    Archived(Option<Trouble>),
    Read(Result<Box<Volume>, Trouble>),
    Fetched(GameId, Result<Opened, Trouble>),
    Answered(Answer),
    /// The shelf knows that the game is unranked.
    Paid(GameId, Aid),
}

type Job = Box<dyn FnOnce(&mut Desk) -> Message + Send>;

struct Desk {
    shelf: Shelf,
    archive: Archive,
}

pub struct Keeper {
    /// The games that the menu offers.
    pub listed: Vec<Kept>,
    desk: Arc<Mutex<Desk>>,
    jobs: VecDeque<Job>,
    is_working: bool,
    /// Since when the game on the screen has differed from its save.
    unsaved_since: Option<Instant>,
}

impl Keeper {
    pub fn new(shelf: Shelf, archive: Archive) -> Self {
        Self {
            listed: Vec::new(),
            desk: Arc::new(Mutex::new(Desk { shelf, archive })),
            jobs: VecDeque::new(),
            is_working: false,
            unsaved_since: None,
        }
    }

    pub fn is_idle(&self) -> bool {
        !self.is_working && self.jobs.is_empty()
    }

    /// Saves the game on the screen if that is due: every few seconds, and when it is paused.
    pub fn follow(&mut self, round: &Round, now: Instant) {
        let is_due = match (round.phase(), self.unsaved_since) {
            (Phase::Playing, _) => {
                now >= *self.unsaved_since.get_or_insert(now) + SAVE_INTERVAL && self.is_idle()
            }
            (Phase::Paused, since) => since.is_some(),
            (Phase::Ready | Phase::Over(_), _) => {
                self.unsaved_since = None;
                false
            }
        };
        if is_due {
            self.keep(round, Left::Interrupted, now);
            self.unsaved_since = (round.phase() == Phase::Playing).then_some(now);
        }
    }

    pub fn keep(&mut self, round: &Round, left: Left, now: Instant) {
        if let Some(snapshot) = round.snapshot(now) {
            self.queue(move |Desk { shelf, .. }| Message::Kept(shelf.keep(&snapshot, left).err()));
        }
    }

    pub fn release(&mut self, id: GameId) {
        self.queue(move |Desk { shelf, .. }| {
            shelf.release(id);
            Message::LetGo(None)
        });
    }

    pub fn discard(&mut self, id: GameId) {
        self.queue(move |Desk { shelf, .. }| Message::LetGo(shelf.discard(id).err()));
    }

    pub fn list(&mut self, playing: GameId) {
        self.queue(move |Desk { shelf, .. }| Message::Listed(shelf.list(Some(playing))));
    }

    pub fn resume(&mut self, id: GameId) {
        self.queue(move |Desk { shelf, .. }| Message::Resumed(shelf.resume(id).map(Box::new)));
    }

    pub fn keep_before(&mut self, round: &Round, aid: Aid, now: Instant) {
        self.keep(round, Left::Interrupted, now);
        let id = round.id();
        self.queue(move |_| Message::Paid(id, aid));
    }

    /// Writes the player's file once the shelf knows that the game is unranked.
    pub fn save_to_file(&mut self, round: &Round, path: PathBuf, now: Instant) {
        self.keep(round, Left::Interrupted, now);
        let snapshot = round.snapshot(now);
        self.queue(move |_| {
            Message::Answered(match snapshot.map(|snapshot| save::write(&path, &snapshot)) {
                Some(Ok(())) => Answer::Saved(path),
                Some(Err(trouble)) => Answer::Refused(trouble),
                None => Answer::NothingToSave,
            })
        });
    }

    /// Adds a game to the archive, which [`Self::flush`] writes.
    pub fn reckon(&mut self, round: &Round, player: &PlayerName, now: Instant) {
        let Some(report) = Report::new(round, player, now) else { return };
        self.queue(move |Desk { archive, .. }| Message::Reckoned(archive.add(report).into()));
    }

    pub fn amend(&mut self, game: Played) {
        self.queue(move |Desk { archive, .. }| Message::Archived(archive.amend(game).err()));
    }

    /// Writes all that the archive has not written yet.
    pub fn flush(&mut self) {
        self.queue(|Desk { archive, .. }| Message::Archived(archive.flush().err()));
    }

    pub fn read_history(&mut self) {
        self.queue(|Desk { archive, .. }| {
            Message::Read(archive.history().map(|(history, skipped)| {
                Box::new(Volume {
                    categories: history.categories(),
                    history,
                    skipped,
                    replays: archive.replays(),
                })
            }))
        });
    }

    pub fn fetch_replay(&mut self, id: GameId) {
        self.queue(move |Desk { archive, .. }| Message::Fetched(id, archive.replay(id)));
    }

    pub fn export_history(&mut self, export: Export, path: PathBuf, overwrite: Overwrite) {
        self.queue(move |Desk { archive, .. }| {
            let written = archive.history().and_then(|(history, _)| {
                let bytes = export.encode(history.games()).map_err(|error| error.to_string());
                outside::export(&path, export.extension(), overwrite, bytes)
            });
            Message::Answered(written.map_or_else(Answer::Refused, |()| Answer::Exported(path)))
        });
    }

    pub fn import_history(&mut self, path: PathBuf) {
        self.queue(move |Desk { archive, .. }| {
            let imported = archive.import(&path);
            Message::Answered(
                imported.map_or_else(Answer::Refused, |(count, skipped)| {
                    Answer::Imported(count, skipped)
                }),
            )
        });
        self.read_history();
    }

    /// Starts the next piece of work, unless one is running.
    pub fn work(&mut self) -> Task<AppMessage> {
        let Some(job) = self.jobs.pop_front_if(|_| !self.is_working) else {
            return Task::none();
        };
        self.is_working = true;
        let desk = Arc::clone(&self.desk);
        let work = move || job(&mut desk.lock().unwrap_or_else(PoisonError::into_inner));
        in_background(work).map(AppMessage::Keeper)
    }

    fn queue(&mut self, job: impl FnOnce(&mut Desk) -> Message + Send + 'static) {
        self.jobs.push_back(Box::new(job));
    }
}

impl App {
    pub(super) fn update_keeper(&mut self, message: Message) -> Task<AppMessage> {
        self.keeper.is_working = false;
        match message {
            Message::Kept(trouble) => self.notices.report(Subject::UnfinishedGame, trouble),
            Message::LetGo(trouble) => trouble.into_iter().for_each(|it| self.notices.add(it)),
            Message::Listed(Listing { games, troubles }) => {
                self.keeper.listed = games;
                troubles.into_iter().for_each(|trouble| self.notices.add(trouble));
            }
            Message::Resumed(Ok(round)) => self.resume(*round),
            Message::Resumed(Err(trouble)) => {
                self.notices.answer(Answer::Refused(trouble));
                self.keeper.list(self.play.round.id());
            }
            Message::Paid(game, aid) => return self.grant(game, aid),
            Message::Reckoned(reckoning) => {
                self.profile.learn_from(&reckoning);
                let Reckoning { played, postmortem } = *reckoning;
                (self.journal.latest, self.journal.postmortem) = (Some(played), postmortem);
            }
            Message::Archived(trouble) => self.notices.report(Subject::History, trouble),
            Message::Read(volume) => {
                let volume =
                    volume.map_err(|trouble| self.notices.answer(Answer::Refused(trouble)));
                self.journal.open(*volume.unwrap_or_default(), self.picker.shown);
            }
            // The player has gone back to the game meanwhile.
            Message::Fetched(..) if self.page().is_none() => {}
            Message::Fetched(id, Ok(Opened::Replay(replay))) => {
                return self.watch_own(id, Arc::unwrap_or_clone(replay));
            }
            Message::Fetched(_, opened) => return self.take_file(opened),
            Message::Answered(answer) => self.answer(answer),
        }
        Task::none()
    }
}
