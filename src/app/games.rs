//! The life of a round in the window: its moves, its end, and going on to another.

use std::time::Instant;

use super::App;
use super::screen::Page;
use crate::game::{Difficulty, Mode, Move};
use crate::round::{Fate, Left, Limits, Loss, Phase, RankedWin, Round, Rules};
use crate::settings::Setting;

impl App {
    pub(super) fn make_move(&mut self, step: Move) {
        self.notices.move_on();
        if self.page() == Some(Page::Practice) {
            return self.practise(step);
        }
        let cycle = self.settings().mark_cycle();
        self.offered_aid = None;
        self.change_round(|round, now| round.play(step, cycle, now));
    }

    pub(super) fn change_round(
        &mut self,
        change: impl FnOnce(&mut Round, Instant) -> Option<RankedWin>,
    ) {
        let was = self.play.round.phase();
        if let Some(win) = change(&mut self.play.round, self.now) {
            // Only once, and not where the keys of the last moves could land in the field.
            let is_first = self.profile.leaderboard.get().entries().next().is_none();
            self.asks_name = is_first && self.settings().player.is_none() && !self.play.uses_keys();
            self.record(win);
        }
        self.note_end(was);
    }

    /// Returns whether the time has just run out.
    pub(super) fn watch_time_limit(&mut self) -> bool {
        let was = self.play.round.phase();
        self.play.round.tick(self.now);
        self.note_end(was)
    }

    fn note_end(&mut self, was: Phase) -> bool {
        let phase = self.play.round.phase();
        let has_ended = matches!(phase, Phase::Over(_)) && phase != was;
        if has_ended {
            self.keeper.reckon(&self.play.round, &self.profile.player(), self.now);
            self.keeper.discard(self.play.round.id());
            self.keeper.flush();
            self.offered_aid = None;
            self.profile.set(Setting::HasPlayed);
            if self.play.round.loss() == Some(Loss::Mine) {
                self.play.note_blast(self.now);
            }
        }
        has_ended
    }

    pub(super) fn choose_board(&mut self, difficulty: Difficulty, limits: Limits) {
        self.profile.set(Setting::Board(difficulty, limits));
        self.deal(Rules { difficulty, limits, ..self.rules() });
    }

    pub(super) fn choose_mode(&mut self, mode: Mode) {
        self.profile.set(Setting::Mode(mode));
        if mode == self.play.round.mode() {
            self.pages.clear();
            return;
        }
        self.deal(Rules { mode, ..self.rules() });
    }

    /// Those of another game like the one on the screen.
    pub(super) fn rules(&self) -> Rules {
        let round = &self.play.round;
        Rules {
            difficulty: self.difficulty(),
            mode: round.mode(),
            first_click: self.first_click(),
            limits: round.limits(),
        }
    }

    pub(super) fn deal(&mut self, rules: Rules) {
        let round = Round::new(rules, self.dealer.deal(None));
        self.switch_to(round, Left::SetAside);
    }

    pub(super) fn play_again(&mut self) {
        if let Some(round) = self.play.round.again(self.dealer.id()) {
            self.switch_to(round, Left::SetAside);
        }
    }

    pub(super) fn undo(&mut self) {
        if let Some(round) = self.play.round.undone(self.dealer.id(), self.now) {
            self.switch_to(round, Left::SetAside);
        }
    }

    pub(super) fn take_back(&mut self) {
        if let Some(round) = self.set_aside.take() {
            self.return_to(round, Left::SetAside);
        }
    }

    pub(super) fn resume(&mut self, round: Round) {
        // A double click asks twice.
        if round.id() == self.play.round.id() {
            return;
        }
        self.set_aside.take_if(|set_aside| set_aside.id() == round.id());
        self.return_to(round, Left::Interrupted);
    }

    fn return_to(&mut self, round: Round, left: Left) {
        self.profile.set(Setting::Board(round.game().difficulty(), round.limits()));
        self.profile.set(Setting::Mode(round.mode()));
        self.switch_to(round, left);
    }

    pub(super) fn switch_to(&mut self, round: Round, left: Left) {
        self.pages.clear();
        self.notices.move_on();
        self.offered_aid = None;
        self.pause();
        let earlier = self.play.replace(round);
        self.maze.is_showing = false;
        if earlier.is_under_way() {
            self.put_away(earlier, left);
        }
        self.keeper.keep(&self.play.round, Left::Interrupted, self.now);
    }

    fn put_away(&mut self, round: Round, left: Left) {
        let fate = round.fate(left);
        if fate == Fate::Abandoned {
            self.keeper.reckon(&round, &self.profile.player(), self.now);
            self.keeper.flush();
        }
        match fate {
            Fate::Kept | Fate::Abandoned => self.keeper.keep(&round, left, self.now),
            Fate::Forgotten => self.keeper.discard(round.id()),
        }
        // A stray click after the slip must not push the long game out.
        let is_at_hand =
            left == Left::SetAside && (round.is_worth_keeping() || self.set_aside.is_none());
        let let_go = if is_at_hand { self.set_aside.replace(round) } else { Some(round) };
        let_go.into_iter().for_each(|round| self.keeper.release(round.id()));
    }
}
