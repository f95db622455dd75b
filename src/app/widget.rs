//! The widgets that iced does not have.

pub mod board;
pub mod focus;
mod picture;
pub mod root;
mod wrap;

pub use picture::picture;
