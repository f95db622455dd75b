//! `minesweeper stats`: the statistics of replays.

mod files;
mod row;

use std::io::{self, BufWriter, Write};
use std::panic::resume_unwind;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use files::{Found, Wanted};
use row::{Row, Style};

use super::Failure;
use super::batch::{Progress, Threads};
use super::convert::{self, Unreadable};
use crate::replay::Content;

/// How many files are worked on between two printings. No more rows are ever held.
const BATCH: usize = 256;

#[derive(Debug, clap::Args)]
pub struct Arguments {
    /// AVF, EVF, RMV, MVF, RAWVF or .minereplay files; a folder stands for the replays in it and
    /// in its folders
    #[arg(value_name = "FILE", required = true)]
    paths: Vec<PathBuf>,

    /// Print one JSON object per replay
    #[arg(long)]
    json: bool,

    /// Print a CSV table
    #[arg(long, conflicts_with = "json")]
    csv: bool,

    #[command(flatten)]
    threads: Threads,
}

/// What became of one file.
enum Report {
    Row(Box<Row>),
    Complaint(String),
    NoReplay,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let style = match arguments {
        Arguments { json: true, .. } => Style::Json,
        Arguments { csv: true, .. } => Style::Csv,
        Arguments { .. } => Style::Table,
    };
    let total = if Progress::is_shown() { files::find(&arguments.paths).count() } else { 0 };
    let mut progress = Progress::new(total as u64, "files");
    let mut out = BufWriter::new(io::stdout().lock());
    style.print_header(&mut out)?;

    let (mut files, mut has_rows, mut has_failed) = (files::find(&arguments.paths), false, false);
    while let batch @ [_, ..] = &files.by_ref().take(BATCH).collect::<Vec<_>>()[..] {
        let reports = examine_all(batch, arguments.threads.count());
        progress.wipe();
        for report in reports {
            match report {
                Report::Row(row) => {
                    style.print(&mut out, *row)?;
                    has_rows = true;
                }
                Report::Complaint(complaint) => {
                    out.flush()?;
                    tell(&complaint);
                    has_failed = true;
                }
                Report::NoReplay => {}
            }
        }
        out.flush()?;
        progress.advance_by(batch.len() as u64);
    }
    drop(progress);
    out.flush()?;
    if !has_rows && !has_failed {
        tell("No replays were found.");
    }
    if has_failed { Err(Failure::Reported) } else { Ok(()) }
}

fn tell(sentence: &str) {
    // With standard error gone, the status still tells.
    let _ = writeln!(io::stderr(), "{sentence}");
}

/// The reports are in the order of the files, on any number of threads.
fn examine_all(files: &[Found], threads: usize) -> impl Iterator<Item = Report> {
    let next = AtomicUsize::new(0);
    let work = || {
        let turns = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        turns.map_while(|turn| Some((turn, examine(files.get(turn)?)))).collect::<Vec<_>>()
    };
    let mut reports = thread::scope(|scope| {
        // The work of a thread that cannot start falls to the others.
        let spawn = |_| thread::Builder::new().spawn_scoped(scope, work).ok();
        let helpers: Vec<_> = (1..threads.min(files.len())).map_while(spawn).collect();
        let mut reports = work();
        for helper in helpers {
            reports.extend(helper.join().unwrap_or_else(|panic| resume_unwind(panic)));
        }
        reports
    });
    reports.sort_unstable_by_key(|&(turn, _)| turn);
    reports.into_iter().map(|(_, report)| report)
}

fn examine(found: &Found) -> Report {
    let (path, wanted) = match found {
        Found::File(path, wanted) => (path, *wanted),
        Found::Unlisted(path, error) => {
            return Report::Complaint(Unreadable::new(path, error).to_string());
        }
    };
    let unreadable = match convert::read(path) {
        Ok(Content::Replay(replay)) => return Report::Row(Box::new(Row::new(path, &replay))),
        _ if wanted == Wanted::IfReplay => return Report::NoReplay,
        Ok(Content::Board(_)) => Unreadable::new(path, "it is a board, not a replay"),
        Ok(Content::Position(_)) => Unreadable::new(path, "it is a position, not a replay"),
        Err(unreadable) => unreadable,
    };
    Report::Complaint(unreadable.to_string())
}
