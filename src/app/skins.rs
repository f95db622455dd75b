//! Finds, loads and starts the player's own skins, off the window's thread.

use std::io;
use std::sync::Arc;

use iced::Task;

use super::errand::in_background;
use super::look::own::{Fault, OwnSkin};
use super::notices::Answer;
use super::{App, Message as AppMessage};
use crate::settings::{Setting, Skin};
use crate::store::skins::SkinFolders;

#[derive(Debug, Clone)]
pub enum Message {
    Listed(Vec<String>),
    Loaded(Arc<OwnSkin>, Vec<Fault>),
    Copy,
    Copied(Result<String, Arc<io::Error>>),
}

pub struct Skins {
    pub folders: SkinFolders,
    pub names: Vec<String>,
    pub loaded: Option<Arc<OwnSkin>>,
}

impl Skins {
    pub fn new(folders: SkinFolders) -> Self {
        Self { folders, names: Vec::new(), loaded: None }
    }
}

impl App {
    pub(super) fn update_skins(&mut self, message: Message) -> Task<AppMessage> {
        match message {
            Message::Listed(names) => self.skins.names = names,
            Message::Loaded(skin, _) if self.settings().skin.folder_name() != Some(&skin.name) => {}
            Message::Loaded(skin, faults) => {
                self.skins.loaded = Some(skin);
                self.restyle();
                if !faults.is_empty() {
                    self.notices.answer(Answer::SkinFaults(faults));
                }
            }
            Message::Copy => {
                let (folders, art) = (self.skins.folders.clone(), self.ui.sprites.art());
                let name = format!("my-{}", <&str>::from(art.skin));
                return answer_with(move || {
                    Message::Copied(folders.create(&name, &art.files()).map_err(Arc::new))
                });
            }
            Message::Copied(Ok(name)) => {
                let folder = self.skins.folders.root().join(&name);
                let chosen = self.set(Setting::Skin(Skin::Own(name)));
                self.notices.answer(Answer::SkinCopied(folder));
                return Task::batch([chosen, self.list_skins()]);
            }
            Message::Copied(Err(error)) => {
                let folder = self.skins.folders.root().to_owned();
                self.notices.answer(Answer::SkinNotCopied(folder, error));
            }
        }
        Task::none()
    }

    pub(super) fn list_skins(&self) -> Task<AppMessage> {
        let folders = self.skins.folders.clone();
        answer_with(move || Message::Listed(folders.names()))
    }

    /// Reads the chosen skin's files as they are now.
    pub(super) fn load_skin(&mut self) -> Task<AppMessage> {
        let Some(name) = self.settings().skin.folder_name().map(str::to_owned) else {
            self.skins.loaded = None;
            return Task::none();
        };
        let folders = self.skins.folders.clone();
        answer_with(move || {
            let (skin, faults) = OwnSkin::load(&folders, name);
            Message::Loaded(Arc::new(skin), faults)
        })
    }
}

fn answer_with(work: impl FnOnce() -> Message + Send + 'static) -> Task<AppMessage> {
    in_background(work).map(AppMessage::Skins)
}
