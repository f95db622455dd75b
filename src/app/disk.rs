//! Keeps the disk up to date, off the window's thread, and collects what went wrong.

use std::mem::discriminant;

use iced::Task;

use super::{App, Message as AppMessage};
use crate::records::Leaderboard;
use crate::settings::Settings;
use crate::store::{Cause, Subject, Synced, Trouble};

#[derive(Debug, Clone)]
pub enum Message {
    Settings(Synced<Settings>),
    Leaderboard(Synced<Leaderboard>),
}

/// The troubles that the player has not yet dismissed.
#[derive(Default)]
pub struct Notices {
    waiting: Vec<Trouble>,
    /// Settings are written at every resize, so their failure is told once.
    told_of_settings: Option<Cause>,
}

impl Notices {
    pub fn first(&self) -> Option<&Trouble> {
        self.waiting.first()
    }

    pub fn dismiss(&mut self) {
        if !self.waiting.is_empty() {
            self.waiting.remove(0);
        }
    }

    /// Takes the latest word on a file, which outdates an earlier failure.
    fn report(&mut self, subject: Subject, trouble: Option<Trouble>) {
        if subject == Subject::Settings {
            let cause = trouble.as_ref().map(|trouble| trouble.cause.clone());
            let told = std::mem::replace(&mut self.told_of_settings, cause);
            if told.as_ref().map(discriminant) == self.told_of_settings.as_ref().map(discriminant) {
                return;
            }
        }
        let stands = |old: &Trouble| matches!(old.cause, Cause::Mended { .. });
        self.waiting.retain(|old| old.subject != subject || stands(old));
        self.waiting.extend(trouble);
        self.waiting.sort_by_key(|trouble| trouble.subject == Subject::Settings);
    }
}

/// Runs `work` off the executor's few threads, since it may wait for a lock or a slow disk.
pub fn in_background<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Task<T> {
    Task::future(async { blocking::unblock(work).await })
}

impl App {
    /// Starts the disk work that is due.
    pub(super) fn sync(&mut self) -> Task<AppMessage> {
        let settings = self.profile.settings.begin_sync();
        let leaderboard = self.profile.leaderboard.begin_sync();
        let tasks = [
            settings.map(|work| in_background(work).map(Message::Settings)),
            leaderboard.map(|work| in_background(work).map(Message::Leaderboard)),
        ];
        Task::batch(tasks.into_iter().flatten()).map(AppMessage::Disk)
    }

    pub(super) fn update_disk(&mut self, message: Message) {
        let (subject, trouble) = match message {
            Message::Settings(synced) => {
                (Subject::Settings, self.profile.settings.finish_sync(synced))
            }
            Message::Leaderboard(synced) => {
                (Subject::Leaderboard, self.profile.leaderboard.finish_sync(synced))
            }
        };
        self.notices.report(subject, trouble);
    }

    pub(super) fn is_disk_idle(&self) -> bool {
        self.profile.settings.is_idle() && self.profile.leaderboard.is_idle()
    }
}
