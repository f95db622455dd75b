//! Files that the player names: saves, replays and histories, going in and out.

use std::path::PathBuf;
use std::sync::Arc;

use iced::Task;
use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::dialog::{self, Purpose, Reply, Request};
use super::errand::in_background;
use super::notices::Answer;
use super::screen::Page;
use super::viewer::Viewer;
use super::{App, Message as AppMessage};
use crate::replay::{self, Source};
use crate::round::{GameId, Left, Unranked};
use crate::store::outside::{self, Opened};
use crate::store::save::{self, Overwrite};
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
    Opened(Result<Opened, Trouble>),
    Checked(GameId, Result<PathBuf, Trouble>),
    Answered(Answer),
}

pub struct Files {
    /// The path field's text, where there is no dialog.
    pub typed: String,
    pub dialog: fn(Request) -> Reply,
    /// What the open dialog is for.
    pub asking: Option<Purpose>,
}

impl Default for Files {
    fn default() -> Self {
        Self { typed: String::new(), dialog: dialog::ask_system, asking: None }
    }
}

impl App {
    pub(super) fn update_files(&mut self, message: Message) -> Task<AppMessage> {
        match message {
            Message::Ask(Purpose::Save) if !self.play.round.is_under_way() => {
                self.answer(Answer::NothingToSave)
            }
            Message::Ask(_) if self.files.asking.is_some() => {}
            Message::Ask(purpose) => return self.ask_for_file(purpose),
            Message::Replied(purpose, game, reply) => {
                self.files.asking = None;
                match reply {
                    Reply::Chosen(path) => {
                        return self.use_file(purpose, game, path, Overwrite::Anything);
                    }
                    Reply::Cancelled => {}
                    Reply::NoDialog => {
                        if purpose.writes() {
                            self.files.typed = format!("~/{}", usual_file_name(purpose));
                        }
                        return self.show(Page::Path(purpose));
                    }
                }
            }
            Message::Typed(text) => self.files.typed = text,
            Message::Submit(purpose) => {
                if let Some(path) = typed_path(&self.files.typed) {
                    return self.use_file(purpose, self.play.round.id(), path, Overwrite::SameKind);
                }
            }
            Message::Open(path) => {
                return answer_with(move || Message::Opened(outside::open(&path)));
            }
            Message::Opened(opened) => return self.take_file(opened),
            Message::Checked(game, Ok(path)) => self.save_to_file(game, path),
            Message::Checked(_, Err(trouble)) => self.answer(Answer::Refused(trouble)),
            Message::Answered(answer) => self.answer(answer),
        }
        Task::none()
    }

    pub(super) fn take_file(&mut self, opened: Result<Opened, Trouble>) -> Task<AppMessage> {
        match opened {
            Ok(Opened::Replay(replay)) => return self.watch(replay),
            Ok(Opened::Position(position)) => return self.study(position),
            Ok(playable) => {
                if let Some(round) = playable.round(self.dealer.id()) {
                    self.switch_to(round, Left::Interrupted);
                }
            }
            Err(trouble) => self.answer(Answer::Refused(trouble)),
        }
        Task::none()
    }

    /// The pages that asked for a file stay only if it is worth another try.
    pub(super) fn answer(&mut self, answer: Answer) {
        if !matches!(answer, Answer::Refused(_)) {
            self.pages.retain(|page| !matches!(page, Page::Path(_) | Page::Export));
        }
        self.notices.answer(answer);
    }

    fn ask_for_file(&mut self, purpose: Purpose) -> Task<AppMessage> {
        self.pause();
        self.files.asking = Some(purpose);
        let (title, file_name) = (say!(self.ui, purpose.title()), usual_file_name(purpose));
        let filters = [say!(self.ui, "file-filter-ours"), say!(self.ui, "file-filter-all")];
        let request = Request { purpose, title, file_name, filters };
        let (dialog, game) = (self.files.dialog, self.play.round.id());
        answer_with(move || Message::Replied(purpose, game, dialog(request)))
    }

    fn use_file(
        &mut self,
        purpose: Purpose,
        game: GameId,
        path: PathBuf,
        overwrite: Overwrite,
    ) -> Task<AppMessage> {
        match purpose {
            Purpose::Open => return self.update_files(Message::Open(path)),
            Purpose::Save => {
                return answer_with(move || {
                    Message::Checked(game, save::check_target(&path, overwrite).map(|()| path))
                });
            }
            Purpose::ExportReplay(format) => {
                let Some(film) = self.viewer.as_ref().and_then(Viewer::film) else {
                    return self.update_files(Message::Answered(Answer::NothingToExport));
                };
                let replay = Arc::clone(film.playback.replay());
                return answer_with(move || {
                    let bytes = replay::write(Source::Replay(&replay), format)
                        .map_err(|error| error.to_string());
                    let written = outside::export(&path, format.extension(), overwrite, bytes);
                    Message::Answered(
                        written.map_or_else(Answer::Refused, |()| Answer::Exported(path)),
                    )
                });
            }
            Purpose::ExportHistory(export) => self.keeper.export_history(export, path, overwrite),
            Purpose::ImportHistory => self.keeper.import_history(path),
        }
        Task::none()
    }

    fn save_to_file(&mut self, game: GameId, path: PathBuf) {
        // The window stays in use behind the dialog.
        if game != self.play.round.id() || !self.play.round.is_under_way() {
            return self.answer(Answer::NothingToSave);
        }
        self.pages.clear();
        self.play.round.unrank(Unranked::SavedToFile);
        self.keeper.save_to_file(&self.play.round, path, self.now);
    }
}

fn usual_file_name(purpose: Purpose) -> String {
    let now = TimeZone::system().to_datetime(Timestamp::now());
    let extension = purpose.extensions().into_iter().next().unwrap_or_default();
    format!("minesweeper-{}.{extension}", now.strftime("%F-%H%M"))
}

fn answer_with(work: impl FnOnce() -> Message + Send + 'static) -> Task<AppMessage> {
    in_background(work).map(AppMessage::Files)
}
