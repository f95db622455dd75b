//! The bar while the coach explains.

use super::strip::Bar;
use crate::app::guide::Message as Control;
use crate::app::look::Icon;
use crate::app::ui::{Emphasis, Ui};
use crate::app::{App, Message};
use crate::coach::{Advice, Reason};
use crate::text::say;

/// `None` unless a tour is showing, or has been long in the making.
pub(super) fn bar(app: &App, width: f32) -> Option<Bar<'_>> {
    let ui = &app.ui;
    let Some(tour) = app.guide.tour() else {
        app.guide.slow_from().filter(|&from| from <= app.now)?;
        let bar = Bar::new(ui, say!(ui, "hint-working"), String::new());
        return Some(bar.action(
            say!(ui, "cancel"),
            Emphasis::Plain,
            Message::Guide(Control::Close),
        ));
    };
    let (slide, (at, count)) = (tour.slide(), tour.progress());
    let (label, key, control) = match tour.advice().filter(|_| app.can_follow_advice()) {
        Some(Advice::Open(cells)) => {
            (say!(ui, "hint-open", count = cells.len()), "H", Control::Follow)
        }
        Some(Advice::Unflag(_)) => (say!(ui, "hint-unflag"), "H", Control::Follow),
        Some(Advice::Guess(_)) => (say!(ui, "hint-open", count = 1), "Enter", Control::Follow),
        None if tour.is_at_end() => (say!(ui, "dismiss"), "H", Control::Close),
        None if matches!(slide.reason, Reason::Look(_)) => {
            (say!(ui, "hint-why"), "H", Control::Next)
        }
        None => (say!(ui, "hint-next"), "H", Control::Next),
    };
    let mut bar = Bar::wordy(ui, width, ui.topic(slide.topic), ui.caption(slide));
    if count > 1 || !matches!(control, Control::Close) {
        bar = bar.icon(Icon::Close, "hint-close", "Esc", Some(Message::Guide(Control::Close)));
    }
    if count > 1 {
        let previous = (!tour.is_at_start()).then_some(Message::Guide(Control::Previous));
        bar = bar.aside(format!("{at}/{count}")).icon(
            Icon::Previous,
            "hint-previous",
            "Backspace",
            previous,
        );
    }
    Some(bar.steady(label, key, Message::Guide(control)))
}

pub(super) fn show_me_why<'a>(ui: &Ui, bar: Bar<'a>) -> Bar<'a> {
    bar.keyed(say!(ui, "hint-show-why"), "H", Emphasis::Plain, Message::Guide(Control::Next))
}

/// The button for a hint that costs no rank.
pub(super) fn offer<'a>(ui: &Ui, bar: Bar<'a>) -> Bar<'a> {
    bar.keyed(say!(ui, "aid-hint"), "H", Emphasis::Plain, Message::Guide(Control::Next))
}
