//! What the coach makes of moves and games, put into words.

use super::figures::percent;
use super::{Words, say};
use crate::coach::{Click, Fault, Judgement, Luck, Postmortem, Review, Verdict};

impl Words {
    /// The answer to "was it my fault?": a title and a detail.
    pub fn postmortem(&self, Postmortem { judgement, safe, .. }: &Postmortem) -> (String, String) {
        let title = match judgement.fault() {
            Some(Fault::ProvableMine) => "fault-mine",
            Some(Fault::NeedlessGuess) => "fault-needless",
            Some(Fault::RiskyGuess) => "fault-risky",
            Some(Fault::BadLuck) => "fault-luck",
            None => "verdict-unknown",
        };
        let detail = match judgement.verdict {
            Verdict::NeedlessGuess => {
                let ticked = say!(self, "fault-safe-cells", count = safe.len());
                self.sentences([self.risk(judgement), ticked])
            }
            _ => self.judgement(judgement),
        };
        (say!(self, title), detail)
    }

    pub fn verdict(&self, click: &Click) -> String {
        match click.judgement.verdict {
            Verdict::Proven => say!(self, "verdict-hesitation"),
            Verdict::ForcedGuess => say!(self, "verdict-forced"),
            Verdict::NeedlessGuess => say!(self, "verdict-needless"),
            Verdict::Blunder => say!(self, "verdict-blunder"),
            Verdict::Unknown => say!(self, "verdict-unknown"),
        }
    }

    pub fn click(&self, click: &Click) -> String {
        let seconds = format!("{:.1}", f64::from(click.wait_ms) / 1000.0);
        let waited = click.is_hesitation.then(|| say!(self, "judged-wait", seconds = seconds));
        self.sentences(waited.into_iter().chain([self.judgement(&click.judgement)]))
    }

    /// Accuracy and luck: a title and a detail.
    pub fn review(&self, review: &Review) -> (String, String) {
        let ((sound, judged), Luck { guesses, survived, expected }) =
            (review.sound_clicks(), review.luck());
        if review.clicks.is_empty() {
            return (say!(self, "review-empty"), say!(self, "review-empty-detail"));
        }
        let luck = match guesses {
            0 => say!(self, "review-no-luck"),
            _ => {
                let expected = format!("{expected:.1}");
                say!(
                    self,
                    "review-luck",
                    guesses = guesses,
                    survived = survived,
                    expected = expected
                )
            }
        };
        // Rounding must not make a flawed game look perfect.
        let accuracy =
            review.accuracy().map(|share| if share < 1.0 { share.min(0.99) } else { share });
        (
            say!(self, "review-accuracy", percent = percent(accuracy)),
            self.sentences([say!(self, "review-sound", sound = sound, judged = judged), luck]),
        )
    }

    fn judgement(&self, judgement: &Judgement) -> String {
        let rest = match (judgement.verdict, judgement.safer) {
            (Verdict::Proven, _) => return say!(self, "judged-proven"),
            (Verdict::Blunder, _) => return say!(self, "judged-blunder"),
            (Verdict::Unknown, _) => return say!(self, "judged-unknown"),
            (Verdict::NeedlessGuess, _) => say!(self, "judged-needless"),
            (Verdict::ForcedGuess, None) => say!(self, "judged-forced"),
            (Verdict::ForcedGuess, Some((_, chance))) => {
                say!(self, "judged-safer", percent = chance.percent())
            }
        };
        self.sentences([self.risk(judgement), rest])
    }

    fn risk(&self, judgement: &Judgement) -> String {
        say!(self, "judged-risk", percent = judgement.risk.percent())
    }
}
