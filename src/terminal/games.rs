//! Going from one game to another, and keeping those that are left.

use std::path::Path;
use std::time::Instant;

use super::{Answer, Session};
use crate::game::{Difficulty, Mode};
use crate::round::{Fate, Left, Round, Rules, Unranked};
use crate::store::save::{self, Overwrite};
use crate::store::{Kept, outside};
use crate::text::say;

impl Session {
    /// Returns whether there was a game to keep, and it is now on the disk.
    pub(super) fn keep(&mut self, left: Left) -> bool {
        (self.saved_at, self.has_unsaved_move) = (Instant::now(), false);
        let Some(snapshot) = self.round.snapshot(self.saved_at) else {
            return false;
        };
        let trouble = self.shelf.keep(&snapshot, left).err();
        let is_kept = trouble.is_none();
        self.report(trouble);
        is_kept
    }

    pub(super) fn switch_to(&mut self, round: Round, left: Left) -> Answer {
        let fate = self.round.fate(left);
        if fate == Fate::Abandoned {
            self.add_to_history();
        }
        if fate == Fate::Forgotten {
            let discarded = self.shelf.discard(self.round.id());
            self.report(discarded.err());
        } else {
            self.keep(left);
            self.shelf.release(self.round.id());
        }
        self.round = round;
        self.round.resume(Instant::now());
        (self.question, self.postmortem) = (None, None);
        self.has_unsaved_move = true;
        Answer::Board
    }

    /// `None` is the same size, mines and limits as before.
    pub(super) fn deal(&mut self, difficulty: Option<Difficulty>, mode: Mode) -> Answer {
        let rules = Rules {
            difficulty: difficulty.unwrap_or(self.round.game().difficulty()),
            mode,
            first_click: self
                .options
                .first_click
                .unwrap_or(self.profile.settings.get().first_click),
            limits: difficulty.map_or(self.round.limits(), |_| self.options.limits),
        };
        let round = Round::new(rules, self.dealer.deal(None));
        self.switch_to(round, Left::SetAside)
    }

    pub(super) fn play_again(&mut self) -> Answer {
        match self.round.again(self.dealer.id()) {
            Some(round) => self.switch_to(round, Left::SetAside),
            None => Answer::Text(say!(self.words, "terminal-no-loss")),
        }
    }

    pub(super) fn undo(&mut self) -> Answer {
        match self.round.undone(self.dealer.id(), Instant::now()) {
            Some(round) => self.switch_to(round, Left::SetAside),
            None => Answer::Text(say!(self.words, "terminal-no-undo")),
        }
    }

    pub(super) fn save_file(&mut self, path: &Path) -> Answer {
        if !self.round.is_under_way() {
            return Answer::Text(say!(self.words, "file-nothing-to-save"));
        }
        let written = save::check_target(path, Overwrite::SameKind).and_then(|()| {
            self.round.unrank(Unranked::SavedToFile);
            self.keep(Left::Interrupted);
            self.round.snapshot(self.saved_at).map(|game| save::write(path, &game)).transpose()
        });
        Answer::Text(match written {
            Ok(Some(())) => say!(self.words, "terminal-saved", path = self.words.path(path)),
            Ok(None) => say!(self.words, "file-nothing-to-save"),
            Err(trouble) => self.words.trouble(&trouble),
        })
    }

    pub(super) fn open_file(&mut self, path: &Path) -> Answer {
        match outside::open(path).map(|opened| opened.round(self.dealer.id())) {
            Ok(Some(round)) => self.switch_to(round, Left::Interrupted),
            Ok(None) => Answer::Text(say!(self.words, "terminal-window-only")),
            Err(trouble) => Answer::Text(self.words.trouble(&trouble)),
        }
    }

    pub(super) fn list(&mut self) -> Vec<Kept> {
        let listing = self.shelf.list(Some(self.round.id()));
        self.report(listing.troubles);
        listing.games
    }

    pub(super) fn show_games(&mut self) -> Answer {
        let (games, words) = (self.list(), &self.words);
        if games.is_empty() {
            return Answer::Text(say!(words, "terminal-no-games"));
        }
        let line = |(number, Kept { round, date, .. }): (usize, &Kept)| {
            let (board, progress) =
                (words.category(round.category()), words.progress(round, Instant::now()));
            format!("{number:>2}  {board}  {progress}  {}", words.date(*date))
        };
        let lines: Vec<String> = (1..).zip(&games).map(line).collect();
        Answer::Text(lines.join("\n"))
    }

    /// `number` counts the listed games from 1.
    pub(super) fn resume(&mut self, number: u64) -> Answer {
        let games = self.list();
        let resumed = match (1..).zip(&games).find(|&(listed, _)| listed == number) {
            Some((_, kept)) => self.shelf.resume(kept.round.id()),
            None if games.is_empty() => return Answer::Text(say!(self.words, "terminal-no-games")),
            None => {
                return Answer::Text(say!(self.words, "terminal-no-such-game", most = games.len()));
            }
        };
        match resumed {
            Ok(round) => self.switch_to(round, Left::Interrupted),
            Err(trouble) => Answer::Text(self.words.trouble(&trouble)),
        }
    }
}
