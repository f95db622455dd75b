//! `minesweeper convert`: a replay or a board in another format.

use std::ffi::OsStr;
use std::fmt::Display;
use std::path::{Path, PathBuf};

use strum::VariantArray;

use super::Failure;
use crate::replay::{self, Content, Format};
use crate::store::file;
use crate::text::printable;

#[derive(Debug, clap::Args)]
pub struct Arguments {
    /// A replay (AVF, EVF, RMV, MVF, RAWVF, .minereplay) or a board (MBF, ABF, .mine)
    #[arg(value_name = "IN")]
    input: PathBuf,

    /// The file to write or replace: .minereplay, .evf or .rawvf for a replay, and .mbf, .abf or
    /// .mine for its board
    #[arg(value_name = "OUT")]
    output: PathBuf,
}

#[derive(Debug, thiserror::Error)]
#[error("{name} could not be read: {cause}.")]
pub struct Unreadable {
    name: String,
    cause: String,
}

impl Unreadable {
    pub fn new(path: &Path, cause: impl Display) -> Self {
        Self { name: name(path), cause: printable(&cause.to_string()) }
    }
}

pub fn run(Arguments { input, output }: &Arguments) -> Result<(), Failure> {
    let format = extension(output).and_then(|extension| extension.parse().ok());
    let format: Format = format.ok_or_else(|| {
        let known: Vec<_> = Format::VARIANTS.iter().map(|format| format.extension()).collect();
        Failure::Usage(format!("{} must end in one of .{}", name(output), known.join(", .")))
    })?;
    let content = read(input).map_err(|unreadable| Failure::Job(unreadable.to_string()))?;
    let unwritten = |cause: &dyn Display| {
        Failure::Job(format!("{} could not be written: {cause}.", name(output)))
    };
    let bytes = replay::write((&content).into(), format).map_err(|error| unwritten(&error))?;
    file::replace(output, &bytes).map_err(|error| unwritten(&error))
}

pub fn read(path: &Path) -> Result<Content, Unreadable> {
    let bytes = file::read(path, replay::MAX_BYTES).map_err(|error| match error.kind() {
        file::NOT_A_FILE => Unreadable::new(path, "it is not an ordinary file"),
        _ => Unreadable::new(path, error),
    })?;
    replay::read(&bytes, extension(path)).map_err(|error| Unreadable::new(path, error))
}

fn extension(path: &Path) -> Option<&str> {
    path.extension().and_then(OsStr::to_str)
}

pub fn name(path: &Path) -> String {
    printable(&path.display().to_string())
}
