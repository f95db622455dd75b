//! Replays and boards in files, one module for each format.

mod error;
pub mod mine;
mod own;

pub use error::{Flaw, ReadError, WriteError};
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::Replay;
use crate::game::{Layout, Position};

const MAX_MEGABYTES: usize = 16;
/// The largest file that is read or written.
pub const MAX_BYTES: usize = MAX_MEGABYTES << 20;

/// What a file holds.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Content {
    Replay(Replay),
    Board(Layout),
    Position(Position),
}

/// What goes into a file.
#[derive(Debug, Clone, Copy)]
pub enum Source<'a> {
    Replay(&'a Replay),
    Board(&'a Layout),
}

/// The formats that can be written. Each parses from its extension.
#[derive(Debug, Clone, Copy, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Format {
    #[strum(to_string = "minereplay")]
    Own,
}

impl Format {
    pub fn extension(self) -> &'static str {
        self.into()
    }
}

/// Reads a file of any format. Its extension only says which to try first.
pub fn read(bytes: &[u8], _extension: Option<&str>) -> Result<Content, ReadError> {
    match bytes.len() {
        0 => Err(ReadError::Empty),
        1..=MAX_BYTES => own::read(bytes).map(Content::Replay).map_err(ReadError::Flawed),
        _ => Err(ReadError::TooLarge),
    }
}

pub fn write(source: Source<'_>, format: Format) -> Result<Vec<u8>, WriteError> {
    let bytes = match (format, source) {
        (Format::Own, Source::Replay(replay)) => own::write(replay)?,
        (Format::Own, Source::Board(_)) => return Err(WriteError::NoEvents),
    };
    if bytes.len() > MAX_BYTES { Err(WriteError::TooLarge) } else { Ok(bytes) }
}
