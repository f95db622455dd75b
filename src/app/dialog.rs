//! The system's file dialog, and whether there is one.

use std::cell::Cell;
use std::path::PathBuf;

use strum::VariantArray;

use crate::replay::{Format, Kind};
use crate::store::{Export, save};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Open,
    Save,
    ExportReplay(Format),
    ExportHistory(Export),
    ImportHistory,
}

#[derive(Debug, Clone)]
pub enum Reply {
    Chosen(PathBuf),
    Cancelled,
    NoDialog,
}

pub struct Request {
    pub purpose: Purpose,
    pub title: String,
    pub file_name: String,
    /// What the filters for suitable files and for all files are called.
    pub filters: [String; 2],
}

impl Purpose {
    pub fn writes(self) -> bool {
        !matches!(self, Self::Open | Self::ImportHistory)
    }

    /// Those of the files that it takes, the usual one first.
    pub fn extensions(self) -> Vec<&'static str> {
        match self {
            Self::Open => {
                let replays = Kind::VARIANTS.iter().flat_map(|kind| kind.extensions());
                [save::EXTENSION].iter().chain(replays).copied().collect()
            }
            Self::Save => vec![save::EXTENSION],
            Self::ExportReplay(format) => vec![format.extension()],
            Self::ExportHistory(export) => vec![export.extension()],
            Self::ImportHistory => vec![Export::Json.extension(), "json"],
        }
    }

    /// The key of its title.
    pub fn title(self) -> &'static str {
        match self {
            Self::Open => "file-open-title",
            Self::Save => "file-save-title",
            Self::ExportReplay(_) => "file-export-replay",
            Self::ExportHistory(_) => "file-export-history",
            Self::ImportHistory => "file-import-history",
        }
    }
}

thread_local! {
    static FOUND_NO_DIALOG: Cell<bool> = const { Cell::new(false) };
}

/// Blocks until the player has chosen.
pub fn ask_system(request: Request) -> Reply {
    if log::set_logger(&Listener).is_ok() {
        log::set_max_level(log::LevelFilter::Error);
    }
    let [suitable, all] = request.filters;
    let dialog = rfd::FileDialog::new().set_title(request.title);
    let dialog = dialog.add_filter(suitable, &request.purpose.extensions()).add_filter(all, &["*"]);
    let chosen = match request.purpose.writes() {
        false => dialog.pick_file(),
        true => dialog.set_file_name(request.file_name).save_file(),
    };
    let unchosen = if FOUND_NO_DIALOG.take() { Reply::NoDialog } else { Reply::Cancelled };
    chosen.map_or(unchosen, Reply::Chosen)
}

/// rfd answers alike when the player cancels and when it finds neither a
/// desktop portal nor zenity. Only its log tells the two apart.
struct Listener;

impl log::Log for Listener {
    fn enabled(&self, metadata: &log::Metadata<'_>) -> bool {
        metadata.target() == "rfd::backend::xdg_desktop_portal"
    }

    fn log(&self, record: &log::Record<'_>) {
        if self.enabled(record.metadata()) {
            FOUND_NO_DIALOG.set(true);
        }
    }

    fn flush(&self) {}
}
