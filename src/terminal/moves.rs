//! Making a move, and putting what came of it into words.

use std::time::Instant;

use super::{Answer, Session};
use crate::game::{Mark, Move, Outcome, Square};
use crate::round::{Phase, Setback};
use crate::solver::Budget;
use crate::store::{Reckoning, Report};
use crate::text::{precise_time, say};

impl Session {
    pub(super) fn play(&mut self, step: Move) -> Answer {
        if matches!(self.round.phase(), Phase::Over(_)) {
            return Answer::Text(say!(self.words, "terminal-over"));
        }
        let (cell, moves) = (step.cell(), self.round.moves());
        let (before, opened) = (self.round.game().square(cell), self.round.game().opened());
        let cycle = self.profile.settings.get().mark_cycle();
        let mut win = self.round.play(step, cycle, Instant::now());
        if let Some(job) = self.round.job() {
            win = self.round.answer(job.run(&Budget::default()), Instant::now());
        }
        match self.round.setback() {
            Some(Setback::NoLayout) if !matches!(step, Move::Mark(_)) => {
                return Answer::Text(say!(self.words, "terminal-no-layout"));
            }
            Some(Setback::NoVerdict) => self.news.push(say!(self.words, "status-no-verdict")),
            _ => {}
        }

        let (words, place) = (&self.words, self.words.cell(cell));
        if let Phase::Over(_) = self.round.phase() {
            win.into_iter().for_each(|win| self.profile.record(win));
            self.finish();
            return Answer::Board;
        }
        let after = self.round.game().square(cell);
        if after == before && moves == self.round.moves() {
            return Answer::Text(match (step, before) {
                (Move::Mark(_), _) => say!(words, "terminal-is-open", cell = place),
                (_, Square::Covered(_)) => say!(words, "terminal-is-flagged", cell = place),
                (_, Square::Open(_)) => say!(words, "terminal-no-chord", cell = place),
            });
        }
        self.news.push(match after {
            Square::Covered(Mark::Flag) => say!(words, "terminal-flagged", cell = place),
            Square::Covered(Mark::Question) => say!(words, "terminal-questioned", cell = place),
            Square::Covered(Mark::None) => say!(words, "terminal-unmarked", cell = place),
            Square::Open(clue) => {
                let count = self.round.game().opened() - opened;
                say!(words, "terminal-opened", cell = place, clue = clue, count = count)
            }
        });
        self.has_unsaved_move = true;
        Answer::Board
    }

    /// Stores the end of the game, and puts it into words.
    pub(super) fn finish(&mut self) {
        let discarded = self.shelf.discard(self.round.id());
        self.store_profile();
        self.tour = None;
        if let Some(reckoning) = self.add_to_history() {
            self.profile.learn_from(&reckoning);
            self.store_profile();
            self.postmortem = reckoning.postmortem;
            let terms = self.words.headline(&reckoning.played.statistics);
            self.news.push(terms.map(|term| format!("{} {}", term.name, term.value)).join("   "));
        }
        let (words, round) = (&self.words, &self.round);
        let time = precise_time(round.clock().elapsed(Instant::now()));
        if round.phase() == Phase::Over(Outcome::Won) {
            let rank = self.profile.leaderboard.get().rank(round.category(), round.id());
            let player = self.profile.player().to_string();
            self.news.push(say!(words, "terminal-won", time = time));
            self.news.extend(
                rank.map(|rank| say!(words, "terminal-rank", rank = rank, player = player)),
            );
            self.news.push(say!(words, "terminal-after-win"));
        } else {
            let limit = round.loss().and_then(|loss| words.spent_limit(loss));
            let next = if limit.is_some() { "terminal-after-limit" } else { "terminal-after-mine" };
            let cause = limit.unwrap_or_else(|| say!(words, "terminal-mine"));
            self.news.push(say!(
                words,
                "terminal-lost",
                cause = cause,
                cleared = words.cleared(round.game())
            ));
            if let Some(postmortem) = &self.postmortem {
                let (title, detail) = words.postmortem(postmortem);
                self.news.extend([title, detail]);
                self.news.extend(postmortem.missed().map(|_| say!(words, "terminal-why")));
            }
            self.news.push(say!(words, next));
        }
        self.report(discarded.err());
    }

    pub(super) fn add_to_history(&mut self) -> Option<Reckoning> {
        let report = Report::new(&self.round, &self.profile.player(), Instant::now())?;
        let reckoning = self.archive.add(report);
        let trouble = self.archive.flush().err();
        self.report(trouble);
        Some(reckoning)
    }
}
