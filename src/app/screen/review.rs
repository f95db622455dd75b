//! The viewer's rows during a review: the marked timeline, and the words for each mark.

use iced::widget::tooltip::Position;
use iced::widget::{column, container, row};
use iced::{Center, Color, Element};

use super::guide;
use super::strip::Bar;
use crate::app::Message;
use crate::app::look::Icon;
use crate::app::review::{Message as Control, Reviewing};
use crate::app::ui::{Emphasis, GAP, Ui};
use crate::app::viewer::Film;
use crate::app::widget::marks;
use crate::coach::{Click, Verdict};
use crate::text::figures::time_ms;
use crate::text::say;

const MARK: f32 = 11.0;
const CHOSEN_MARK: f32 = 16.0;

pub(super) fn timeline<'a>(ui: &Ui, film: &Film) -> Element<'a, Message> {
    let span = film.span();
    let chosen = film.moment().map(|moment| moment.click);
    let mark = |click: &Click| {
        let ((icon, ink), since) = (symbol(ui, click), click.time_ms.saturating_sub(*span.start()));
        let side =
            if chosen.is_some_and(|it| it.event == click.event) { CHOSEN_MARK } else { MARK };
        (since as f32 / (span.end() - span.start()).max(1) as f32, ui.sprites.icon(icon, ink, side))
    };
    let marks = marks(film.marks().map(mark).collect(), CHOSEN_MARK);
    let at = chosen.map_or(film.playback.time_ms(), |click| click.time_ms);
    let line = ui.timeline(span, at, |time_ms| Message::Review(Control::Pick(time_ms)));
    let step = |icon, tip: &str, key: &str, control| {
        let message = film.marks().next().map(|_| Message::Review(control));
        let button = container(ui.icon_button(icon, message)).id(say!(ui, tip));
        ui.tip(button, ui.with_key(say!(ui, tip), &say!(ui, key)), Position::Bottom)
    };
    row![
        step(Icon::Previous, "review-previous", "key-left", Control::Previous),
        column![ui.tip(marks, say!(ui, "review-legend"), Position::Top), line].spacing(1),
        step(Icon::Next, "review-next", "key-right", Control::Next),
    ]
    .spacing(GAP)
    .align_y(Center)
    .into()
}

pub(super) fn bar<'a>(ui: &'a Ui, film: &Film, reviewing: &Reviewing, width: f32) -> Bar<'a> {
    let next = Message::Review(Control::Next);
    match (&reviewing.review, &reviewing.moment) {
        (None, _) => Bar::new(ui, say!(ui, "review-working"), String::new()),
        (Some(review), None) => {
            let (title, detail) = ui.review(review);
            let bar = Bar::wordy(ui, width, title, detail);
            match film.next_mark() {
                Some(_) => bar.keyed(
                    say!(ui, "review-begin"),
                    &say!(ui, "key-right"),
                    Emphasis::Primary,
                    next,
                ),
                None => bar,
            }
        }
        (_, Some(moment)) => {
            let ((icon, ink), click) = (symbol(ui, &moment.click), &moment.click);
            let bar = Bar::wordy(ui, width, ui.verdict(click), ui.click(click))
                .badge(icon, ink)
                .aside(time_ms(click.time_ms));
            let bar = if click.judgement.has_proof() { guide::show_me_why(ui, bar) } else { bar };
            bar.steady(say!(ui, "review-next"), &say!(ui, "key-right"), next)
        }
    }
}

fn symbol(ui: &Ui, click: &Click) -> (Icon, Color) {
    match click.judgement.verdict {
        Verdict::Blunder => (Icon::Close, ui.palette.danger),
        Verdict::NeedlessGuess => (Icon::Triangle, ui.palette.path),
        Verdict::ForcedGuess => (Icon::Dot, ui.palette.accent),
        Verdict::Unknown => (Icon::Dot, ui.palette.muted),
        Verdict::Proven => (Icon::Bar, ui.palette.muted),
    }
}
