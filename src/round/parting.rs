//! What becomes of a round when the player goes on to another.

use super::Round;

/// How a game was left.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Left {
    /// The player means to come back to it.
    Interrupted,
    /// The player started another in its place.
    SetAside,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Fate {
    /// Any save of it is removed.
    Forgotten,
    Kept,
    /// It is kept, and counts as played unless it is finished later.
    Abandoned,
}

impl Round {
    /// Whether the game is under way and more than a first click.
    pub fn is_worth_keeping(&self) -> bool {
        self.is_under_way() && self.moves >= 2
    }

    pub fn fate(&self, left: Left) -> Fate {
        match left {
            Left::Interrupted if self.is_under_way() => Fate::Kept,
            Left::SetAside if self.is_worth_keeping() => Fate::Abandoned,
            Left::Interrupted | Left::SetAside => Fate::Forgotten,
        }
    }
}
