//! Keeps the settings and the leaderboard on the disk up to date, off the window's thread.

use iced::Task;

use super::{App, Message as AppMessage};
use crate::records::Leaderboard;
use crate::settings::Settings;
use crate::store::{Subject, Synced};

#[derive(Debug, Clone)]
pub enum Message {
    Settings(Synced<Settings>),
    Leaderboard(Synced<Leaderboard>),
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
