//! What the batch commands share: threads, progress, and many boards that are taken in order.

use std::io::{self, IsTerminal, Write};
use std::num::NonZeroUsize;
use std::sync::mpsc::{self, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use clap::value_parser;

use super::{Failure, board};
use crate::game::{FirstClick, Level};
use crate::generator::Setup;
use crate::grid::Cell;
use crate::solver::Stop;

/// A worker hands over its results this often, since waking a thread costs more than a board.
const HANDOVER: Duration = Duration::from_millis(20);
/// How many handovers a worker may be ahead of the slowest.
const LEAD: usize = 64;
const REDRAW: Duration = Duration::from_millis(200);

#[derive(Debug, clap::Args)]
#[group(id = "batch")]
pub struct Arguments {
    /// The first click, from 1,1 at the top left [default: the corner for a safe first click, and
    /// up to 4,4 for an opening]
    #[arg(long, value_name = "ROW,COL", value_parser = cell)]
    start: Option<Cell>,

    #[command(flatten)]
    threads: Threads,

    #[command(flatten)]
    board: board::Arguments,
}

#[derive(Debug, clap::Args)]
pub struct Threads {
    /// How many threads work, from 1 to 1024; the output is the same [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl Threads {
    pub fn count(&self) -> usize {
        let cores = || thread::available_parallelism().map_or(1, NonZeroUsize::get);
        self.threads.map_or_else(cores, usize::from)
    }
}

pub struct Batch {
    pub setup: Setup,
    pub seed: u64,
    threads: usize,
}

fn cell(text: &str) -> Result<Cell, String> {
    let from_one = |text: &str| text.trim().parse::<u8>().ok()?.checked_sub(1);
    let (row, column) =
        text.split_once([',', '，']).ok_or("write a cell as ROW,COL, such as 4,4")?;
    let cell = from_one(column).zip(from_one(row)).map(|(x, y)| Cell::new(x, y));
    cell.ok_or_else(|| "the row and the column must be numbers from 1 to 255".into())
}

impl Batch {
    pub fn new(arguments: &Arguments) -> Result<Self, Failure> {
        let board = &arguments.board;
        let difficulty = board.difficulty()?.unwrap_or(Level::Beginner.into());
        let (size, promise) = (difficulty.size(), board.first_click.unwrap_or_default());
        let inset = |side: u8| (side / 4).min(3);
        let first = arguments.start.unwrap_or(match promise {
            FirstClick::Safe => Cell::new(0, 0),
            FirstClick::Opening => Cell::new(inset(size.width()), inset(size.height())),
        });
        if !size.contains(first) {
            let (row, column, rows, columns) =
                (first.y + 1, first.x + 1, size.height(), size.width());
            return Err(Failure::Usage(format!(
                "--start {row},{column}: the board has {rows} rows and {columns} columns"
            )));
        }
        Ok(Self {
            setup: Setup { difficulty, mode: board.mode.unwrap_or_default(), first, promise },
            seed: board.seed.unwrap_or_else(|| super::dealer().deal(None).seed.number()),
            threads: arguments.threads.count(),
        })
    }

    /// The board, the rule and the first click, for people.
    pub fn describe(&self) -> String {
        let Setup { difficulty, mode, first, promise } = self.setup;
        let (size, mines, mode) = (difficulty.size(), difficulty.mines(), <&str>::from(mode));
        let plural = if mines == 1 { "" } else { "s" };
        let rule = match promise {
            FirstClick::Opening => "opening",
            FirstClick::Safe => "safe first click",
        };
        format!("{size}, {mines} mine{plural}, {mode}, {rule} at {}", super::solve::place(first))
    }

    /// The first board has the batch's own seed. The stride is large, so that batches with nearby
    /// seeds share no boards.
    fn seed_of(&self, index: u64) -> u64 {
        self.seed.wrapping_add(index.wrapping_mul(0xd134_2543_de82_ef95))
    }

    /// Gives each of `count` seeds to a copy of `work`, and the results in order to `take`.
    pub fn run<T: Send>(
        &self,
        count: u64,
        work: impl FnMut(u64) -> Result<T, Stop> + Clone + Send,
        mut take: impl FnMut(T) -> io::Result<()>,
    ) -> Result<(), Failure> {
        let threads = self.threads.min(count.try_into().unwrap_or(usize::MAX));
        thread::scope(|scope| {
            let mut results = Vec::new();
            for first in 0..threads as u64 {
                let (sender, receiver) = mpsc::sync_channel(LEAD);
                let seeds = (first..count).step_by(threads).map(|index| self.seed_of(index));
                let work = work.clone();
                thread::Builder::new()
                    .spawn_scoped(scope, move || hand_over(seeds.map(work), &sender))
                    .map_err(|error| Failure::Job(format!("A thread could not start: {error}.")))?;
                results.push(receiver.into_iter().flatten());
            }
            let in_turn = (0..threads).cycle().map_while(|worker| results[worker].next());
            for result in in_turn {
                take(result.map_err(|_| self.no_board())?)?;
            }
            Ok(())
        })
    }

    fn no_board(&self) -> Failure {
        Failure::Job(format!(
            "No board without a guess was found within the work budget ({}). \
             Try fewer mines, or --mode fair.",
            self.describe()
        ))
    }
}

/// Ends at the first failure, or when nobody is listening.
fn hand_over<T>(
    results: impl Iterator<Item = Result<T, Stop>>,
    sender: &SyncSender<Vec<Result<T, Stop>>>,
) {
    let (mut held, mut since) = (Vec::new(), Instant::now());
    for result in results {
        let failed = result.is_err();
        held.push(result);
        if failed {
            break;
        } else if since.elapsed() > HANDOVER {
            if sender.send(std::mem::take(&mut held)).is_err() {
                return;
            }
            since = Instant::now();
        }
    }
    let _ = sender.send(held);
}

/// A bar and a count on standard error, if that is a terminal. It is wiped at the end.
pub struct Progress {
    things: &'static str,
    total: u64,
    done: u64,
    /// When to draw next, if at all.
    due: Option<Instant>,
    width: usize,
}

impl Progress {
    pub fn new(total: u64, things: &'static str) -> Self {
        let due = Self::is_shown().then(|| Instant::now() + REDRAW);
        Self { things, total, done: 0, due, width: 0 }
    }

    pub fn is_shown() -> bool {
        io::stderr().is_terminal()
    }

    pub fn advance(&mut self) {
        self.advance_by(1);
    }

    pub fn advance_by(&mut self, count: u64) {
        const BAR: usize = 20;
        self.done += count;
        if self.due.is_some_and(|due| Instant::now() >= due) {
            let Self { done, total, things, .. } = *self;
            let bar = "#".repeat(((done as f64 / total as f64).min(1.0) * BAR as f64) as usize);
            let line = format!("[{bar:BAR$}] {done} of {total} {things}");
            // A terminal that has gone is no reason to give up the job.
            let _ = write!(io::stderr(), "\r{line}");
            (self.due, self.width) = (Some(Instant::now() + REDRAW), line.len());
        }
    }

    /// Makes room for other output. The next advance draws it again.
    pub fn wipe(&mut self) {
        if self.width > 0 {
            let _ = write!(io::stderr(), "\r{}\r", " ".repeat(self.width));
            (self.due, self.width) = (Some(Instant::now()), 0);
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.wipe();
    }
}
