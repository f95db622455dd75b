//! Minesweeper in a native window or a terminal.
//!
//! The program's interface is its command line. The library offers only [`run`].

mod app;
mod cli;
mod game;
mod grid;
mod maze;
mod options;
mod records;
mod round;
mod settings;
mod store;
mod terminal;
#[cfg(test)]
mod testing;
mod text;
#[cfg(feature = "bench")]
#[doc(hidden)]
pub mod workloads;

pub use cli::run;
