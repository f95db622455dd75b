//! `minesweeper`: opens the window.

use super::{Failure, board};
use crate::app::{self, Options};
use crate::store::{Home, Profile};
use crate::text::Words;

pub fn run(board: &board::Arguments) -> Result<(), Failure> {
    let options = Options {
        difficulty: board.difficulty()?,
        first_click: board.first_click,
        seed: board.seed,
    };
    let profile = Profile::open(&Home::find());
    let language = profile.settings.get().language;
    app::run(profile, super::dealer(), options)
        .map_err(|error| Failure::Job(error.explain(&Words::new(language))))
}
