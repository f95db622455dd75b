//! Where the player's files are.

use std::env;
use std::path::{Path, PathBuf};

use directories::BaseDirs;

const OVERRIDE: &str = "MINESWEEPER_HOME";
const FOLDER: &str = "minesweeper";

#[derive(Debug, Clone)]
pub struct Home {
    config: PathBuf,
}

impl Home {
    /// The folder that `MINESWEEPER_HOME` names, or else the system's usual ones.
    pub fn find() -> Self {
        if let Some(folder) = env::var_os(OVERRIDE).filter(|folder| !folder.is_empty()) {
            return Self::at(folder);
        }
        match BaseDirs::new() {
            Some(base) => Self { config: base.config_dir().join(FOLDER) },
            // An account without a home folder can still play.
            None => Self::at(format!(".{FOLDER}")),
        }
    }

    /// Keeps everything in one folder.
    pub fn at(folder: impl Into<PathBuf>) -> Self {
        Self { config: folder.into() }
    }

    pub fn config(&self) -> &Path {
        &self.config
    }
}
