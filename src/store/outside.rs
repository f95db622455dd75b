//! Files that the player names: opening one of any kind, and writing an export.

use std::path::Path;
use std::sync::Arc;

use super::save::{self, Overwrite};
use super::{Cause, Subject, Trouble, file, json};
use crate::game::{Game, Layout, Mode, Position};
use crate::replay::{self, Content, Replay};
use crate::round::{GameId, Round};

#[derive(Debug, Clone)]
pub enum Opened {
    Game(Box<Round>),
    Replay(Arc<Replay>),
    Board(Layout),
    Position(Position),
}

impl Opened {
    /// The game to play, unless the file is one to look at.
    pub fn round(&self, id: GameId) -> Option<Round> {
        match self {
            Self::Game(round) => Some(round.clone().into_copy(id)),
            Self::Board(layout) => Round::take_over(id, Game::on(layout.clone()), Mode::Classic, 0),
            Self::Replay(_) | Self::Position(_) => None,
        }
    }
}

pub fn open(path: &Path) -> Result<Opened, Trouble> {
    read(path).map_err(|cause| Trouble::new(Subject::NamedFile, path, cause))
}

/// A file that is there is replaced only if it is named as one of this kind.
pub fn export(
    path: &Path,
    extension: &str,
    overwrite: Overwrite,
    bytes: Result<Vec<u8>, String>,
) -> Result<(), Trouble> {
    let is_other =
        overwrite == Overwrite::SameKind && path.exists() && !has_extension(path, extension);
    let written = match bytes {
        _ if is_other || (path.exists() && !path.is_file()) => Err(Cause::Occupied),
        Ok(bytes) => file::replace(path, &bytes).map_err(Cause::unwritable),
        Err(detail) => Err(Cause::Inexpressible { detail }),
    };
    written.map_err(|cause| Trouble::new(Subject::NamedFile, path, cause))
}

fn read(path: &Path) -> Result<Opened, Cause> {
    let bytes =
        file::read(path, save::MAX_BYTES.max(replay::MAX_BYTES)).map_err(Cause::unreadable)?;
    let as_game = || save::parse(&bytes).map(|(round, _)| Opened::Game(Box::new(round)));
    let text = json::decode_lossy(&bytes);
    if save::is_save(&text) {
        return as_game();
    }
    match replay::read(&bytes, path.extension().and_then(|extension| extension.to_str())) {
        Ok(Content::Replay(replay)) => Ok(Opened::Replay(Arc::new(replay))),
        Ok(Content::Board(layout)) if layout.difficulty().mines() == 0 => {
            Err(Cause::Unusable { detail: "its board has no mine".to_owned() })
        }
        Ok(Content::Board(layout)) => Ok(Opened::Board(layout)),
        Ok(Content::Position(position)) => Ok(Opened::Position(position)),
        Err(_) if has_extension(path, save::EXTENSION) => as_game(),
        Err(error) => Err(Cause::Unusable { detail: error.to_string() }),
    }
}

fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
}
