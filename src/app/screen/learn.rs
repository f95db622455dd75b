//! The lessons, the drills and the player's own mistakes.

use iced::widget::{Column, Row, column, row};
use iced::{Center, Element, Fill};

use super::Sheet;
use crate::app::look::Icon;
use crate::app::practice::{self, Course};
use crate::app::ui::{Emphasis, GAP, Ui};
use crate::app::{App, Message};
use crate::coach::Technique;
use crate::records::training::{Lesson, Tally, Training};
use crate::store::this_second;
use crate::text::figures::percent;
use crate::text::say;

pub(super) fn view(app: &App) -> Sheet<'_> {
    let (ui, training) = (&app.ui, app.profile.training.get());
    let knows = |lesson| training.lessons.contains(&lesson);
    let start = if knows(Lesson::First) { Emphasis::Plain } else { Emphasis::Primary };
    let first =
        line(ui, say!(ui, "learn-first"), say!(ui, "learn-first-detail"), knows(Lesson::First))
            .push(ui.action(say!(ui, "learn-start"), start, begin(Course::Lesson(Lesson::First))));

    let techniques = Technique::TAUGHT.map(|technique| {
        let (lesson, detail) = (Lesson::On(technique), tally(ui, training.tally(technique)));
        line(ui, ui.technique(technique), detail, knows(lesson))
            .push(ui.action(
                say!(ui, "learn-lesson"),
                Emphasis::Plain,
                begin(Course::Lesson(lesson)),
            ))
            .push(practise(ui, Course::Drill(technique), Emphasis::Plain))
            .into()
    });
    let body = column![
        ui.card(column![first, mistakes(ui, training)]).padding(6),
        ui.section(say!(ui, "learn-techniques"), Column::with_children(techniques).padding(6)),
    ];
    Sheet::new(say!(ui, "learn-title"), body)
}

pub(super) fn begin(course: Course) -> Message {
    Message::Practice(practice::Message::Begin(course))
}

pub(super) fn practise<'a>(ui: &Ui, course: Course, emphasis: Emphasis) -> Element<'a, Message> {
    ui.action(say!(ui, "learn-practise"), emphasis, begin(course))
}

pub(super) fn tally(ui: &Ui, tally: Tally) -> String {
    let Tally { answers, right, .. } = tally;
    match tally.average_time() {
        _ if answers == 0 => say!(ui, "learn-untried"),
        None => say!(ui, "learn-tally", right = right, answers = answers),
        Some(time) => {
            let (percent, seconds) =
                (percent(tally.accuracy()), format!("{:.1}", time.as_secs_f64()));
            say!(
                ui,
                "learn-tally-timed",
                right = right,
                answers = answers,
                percent = percent,
                seconds = seconds
            )
        }
    }
}

pub(super) fn mistakes_waiting(ui: &Ui, training: &Training) -> String {
    match (training.due(this_second()).count(), training.next_due()) {
        (_, None) => say!(ui, "learn-mistakes-none"),
        (0, Some(due)) => say!(ui, "learn-mistakes-later", date = ui.moment(due)),
        (count, _) => say!(ui, "learn-mistakes-due", count = count),
    }
}

fn mistakes<'a>(ui: &Ui, training: &Training) -> Row<'a, Message> {
    let due = training.due(this_second()).next();
    line(ui, say!(ui, "learn-mistakes"), mistakes_waiting(ui, training), false)
        .push(due.map(|_| practise(ui, Course::Mistakes, Emphasis::Primary)))
}

fn line<'a>(ui: &Ui, name: String, detail: String, is_learnt: bool) -> Row<'a, Message> {
    let tick = is_learnt.then(|| ui.icon(Icon::Check, ui.palette.accent, 14.0));
    let words =
        column![row![ui.body(name), tick].spacing(6).align_y(Center), ui.note(detail).size(12)];
    row![words.width(Fill)].spacing(6).padding([5.0, GAP]).align_y(Center)
}
