//! The system's file dialog, and whether there is one.

use std::cell::Cell;
use std::path::PathBuf;

use crate::store::save::EXTENSION;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Open,
    Save,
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
    /// What the filters for saves and for all files are called.
    pub filters: [String; 2],
}

thread_local! {
    static FOUND_NO_DIALOG: Cell<bool> = const { Cell::new(false) };
}

/// Blocks until the player has chosen.
pub fn ask_system(request: Request) -> Reply {
    if log::set_logger(&Listener).is_ok() {
        log::set_max_level(log::LevelFilter::Error);
    }
    let [saves, all] = request.filters;
    let dialog = rfd::FileDialog::new().set_title(request.title);
    let dialog = dialog.add_filter(saves, &[EXTENSION]).add_filter(all, &["*"]);
    let chosen = match request.purpose {
        Purpose::Open => dialog.pick_file(),
        Purpose::Save => dialog.set_file_name(request.file_name).save_file(),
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
