//! Saving to a file of the player's, and opening one.

use std::path::PathBuf;

use iced::Task;
use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::dialog::{self, Purpose, Reply, Request};
use super::disk::in_background;
use super::notices::Answer;
use super::screen::Page;
use super::{App, Message as AppMessage};
use crate::round::{GameId, Round, Unranked};
use crate::store::save::{self, Left, Overwrite};
use crate::store::{Trouble, typed_path};
use crate::text::say;

#[derive(Debug, Clone)]
pub enum Message {
    Ask(Purpose),
    /// The dialog's reply, with the game that was showing when it opened.
    Replied(Purpose, GameId, Reply),
    Typed(String),
    Submit(Purpose),
    Open(PathBuf),
    Opened(Result<Box<Round>, Trouble>),
    Checked(GameId, Result<PathBuf, Trouble>),
}

pub struct Files {
    /// The path field's text, where there is no dialog.
    pub typed: String,
    pub dialog: fn(Request) -> Reply,
    is_asking: bool,
}

impl Default for Files {
    fn default() -> Self {
        Self { typed: String::new(), dialog: dialog::ask_system, is_asking: false }
    }
}

impl App {
    pub(super) fn update_files(&mut self, message: Message) -> Task<AppMessage> {
        match message {
            Message::Ask(Purpose::Save) if !self.play.round.is_under_way() => {
                self.notices.answer(Answer::NothingToSave);
            }
            Message::Ask(_) if self.files.is_asking => {}
            Message::Ask(purpose) => return self.ask_for_file(purpose),
            Message::Replied(purpose, game, reply) => {
                self.files.is_asking = false;
                match reply {
                    Reply::Chosen(path) => {
                        return use_file(purpose, game, path, Overwrite::Anything);
                    }
                    Reply::Cancelled => {}
                    Reply::NoDialog => {
                        if self.files.typed.is_empty() && purpose == Purpose::Save {
                            self.files.typed = format!("~/{}", usual_file_name());
                        }
                        return self.show(Page::Path(purpose));
                    }
                }
            }
            Message::Typed(text) => self.files.typed = text,
            Message::Submit(purpose) => {
                if let Some(path) = typed_path(&self.files.typed) {
                    return use_file(purpose, self.play.round.id(), path, Overwrite::OnlyASave);
                }
            }
            Message::Open(path) => return open(path),
            Message::Opened(Ok(round)) => {
                let copy = round.into_copy(self.dealer.id());
                return self.switch_to(copy, Left::Interrupted);
            }
            Message::Checked(game, Ok(path)) => self.save_to_file(game, path),
            Message::Opened(Err(trouble)) | Message::Checked(_, Err(trouble)) => {
                self.notices.answer(Answer::Refused(trouble));
            }
        }
        Task::none()
    }

    fn ask_for_file(&mut self, purpose: Purpose) -> Task<AppMessage> {
        self.pause();
        self.files.is_asking = true;
        let ui = &self.ui;
        let title = match purpose {
            Purpose::Open => say!(ui, "file-open-title"),
            Purpose::Save => say!(ui, "file-save-title"),
        };
        let filters = [say!(ui, "file-filter-saves"), say!(ui, "file-filter-all")];
        let request = Request { purpose, title, file_name: usual_file_name(), filters };
        let (dialog, game) = (self.files.dialog, self.play.round.id());
        answer_with(move || Message::Replied(purpose, game, dialog(request)))
    }

    fn save_to_file(&mut self, game: GameId, path: PathBuf) {
        // The window stays in use behind the dialog.
        if game != self.play.round.id() || !self.play.round.is_under_way() {
            return self.notices.answer(Answer::NothingToSave);
        }
        self.pages.clear();
        self.play.round.unrank(Unranked::SavedToFile);
        self.keeper.save_to_file(&self.play.round, path, self.now);
    }
}

fn usual_file_name() -> String {
    let now = TimeZone::system().to_datetime(Timestamp::now());
    format!("minesweeper-{}.{}", now.strftime("%F-%H%M"), save::EXTENSION)
}

fn use_file(
    purpose: Purpose,
    game: GameId,
    path: PathBuf,
    overwrite: Overwrite,
) -> Task<AppMessage> {
    match purpose {
        Purpose::Open => open(path),
        Purpose::Save => answer_with(move || {
            Message::Checked(game, save::check_target(&path, overwrite).map(|()| path))
        }),
    }
}

fn open(path: PathBuf) -> Task<AppMessage> {
    answer_with(move || Message::Opened(save::open(&path).map(Box::new)))
}

fn answer_with(work: impl FnOnce() -> Message + Send + 'static) -> Task<AppMessage> {
    in_background(work).map(AppMessage::Files)
}
