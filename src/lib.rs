//! Minesweeper in a native window.
//!
//! The program's interface is its command line. The library offers only [`run`].

mod app;
mod cli;
mod game;
mod grid;
mod records;
mod round;
mod settings;
mod store;
#[cfg(test)]
mod testing;
mod text;

pub use cli::run;
