//! Keeps the profile on the disk up to date, off the window's thread.

use iced::Task;

use super::errand::in_background;
use super::{App, Message as AppMessage};
use crate::records::Leaderboard;
use crate::records::training::Training;
use crate::settings::Settings;
use crate::store::{Subject, Synced};

#[derive(Debug, Clone)]
pub enum Message {
    Settings(Synced<Settings>),
    Leaderboard(Synced<Leaderboard>),
    Training(Synced<Training>),
}

impl App {
    /// Starts the disk work that is due.
    pub(super) fn sync(&mut self) -> Task<AppMessage> {
        let settings = self.profile.settings.begin_sync();
        let leaderboard = self.profile.leaderboard.begin_sync();
        let training = self.profile.training.begin_sync();
        let tasks = [
            settings.map(|work| in_background(work).map(Message::Settings)),
            leaderboard.map(|work| in_background(work).map(Message::Leaderboard)),
            training.map(|work| in_background(work).map(Message::Training)),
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
            Message::Training(synced) => {
                (Subject::Training, self.profile.training.finish_sync(synced))
            }
        };
        self.notices.report(subject, trouble);
    }
}
