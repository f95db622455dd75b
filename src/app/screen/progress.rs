//! How the games of one board and mode have gone.

use iced::widget::{Row, column, container, row, space};
use iced::{Center, Element, Fill, FillPortion, Padding};

use super::{Page, Sheet, learn};
use crate::app::look::Icon;
use crate::app::practice::Course;
use crate::app::ui::{Emphasis, GAP, Ui};
use crate::app::widget::chart::{GUTTER, chart};
use crate::app::{App, Message};
use crate::records::{Played, Progress};
use crate::text::figures::{optional_time, percent};
use crate::text::say;

/// Shares of a row. The wider one takes in the gap between the two tiles above it.
const ONE_TILE: u16 = 100;
const TWO_TILES: u16 = 205;

pub(super) fn view(app: &App) -> Sheet<'_> {
    let (ui, progress) = (&app.ui, &app.journal.progress);
    let body = column![app.picker.view(ui, &app.pickable())];
    let empty = |title, detail| ui.card(ui.empty(Icon::Trophy, say!(ui, title), say!(ui, detail)));
    let body = match (&app.journal.volume, progress.games, progress.wins.len()) {
        (None, ..) => body,
        (_, 0, _) => body.push(empty("progress-empty", "progress-empty-detail")),
        (_, _, 0 | 1) => body
            .push(figures(ui, progress))
            .push(empty("progress-no-wins", "progress-no-wins-detail")),
        _ => body
            .push(figures(ui, progress))
            .push(over_time(ui, "progress-times", &progress.wins, |win| {
                Some(f64::from(win.statistics.time_ms) / 1000.0)
            }))
            .push(over_time(ui, "progress-speeds", &progress.wins, |win| {
                win.statistics.bbbv_per_second()
            })),
    };
    let footer = row![
        ui.note(app.picker.shown.map(|shown| ui.category(shown)).unwrap_or_default()).width(Fill),
        ui.action(say!(ui, "history-title"), Emphasis::Plain, Message::Show(Page::History)),
    ];
    Sheet { title: say!(ui, "progress-title"), body, footer: Some(footer.align_y(Center).into()) }
}

fn figures<'a>(ui: &Ui, progress: &Progress) -> Element<'a, Message> {
    let tile = |(name, value): (&str, String)| -> Element<'a, Message> {
        ui.card(column![ui.note(say!(ui, name)), ui.label(value).size(18)]).padding([7, 12]).into()
    };
    let line = |tiles: [(&str, String); 3]| Row::with_children(tiles.map(tile)).spacing(GAP);
    let streaks = format!("{} / {}", progress.streak, progress.best_streak);
    column![
        line([
            ("progress-games", progress.games.to_string()),
            ("progress-wins", progress.wins.len().to_string()),
            ("progress-rate", percent(progress.win_rate())),
        ]),
        line([
            ("progress-best", optional_time(progress.best_time())),
            ("progress-average", optional_time(progress.average_time())),
            ("progress-streak", streaks),
        ]),
        progress.avoidable_share().map(|share| {
            let avoidable = container(tile(("progress-avoidable", percent(Some(share)))));
            row![avoidable.width(FillPortion(ONE_TILE)), most_missed(ui, progress)].spacing(GAP)
        }),
    ]
    .spacing(GAP)
    .into()
}

fn most_missed<'a>(ui: &Ui, progress: &Progress) -> Option<Element<'a, Message>> {
    let technique = progress.most_missed()?;
    let words = column![
        ui.note(say!(ui, "progress-missed")),
        ui.label(ui.technique_briefly(technique)).size(18)
    ];
    let practise = learn::practise(ui, Course::Drill(technique), Emphasis::Primary);
    let tile = ui.card(row![words.width(Fill), practise].align_y(Center)).padding([7, 12]);
    Some(tile.width(FillPortion(TWO_TILES)).into())
}

/// The wins stand at even steps, so that a day of many does not pile up.
fn over_time<'a>(
    ui: &Ui,
    title: &str,
    wins: &[Played],
    value: fn(&Played) -> Option<f64>,
) -> Element<'a, Message> {
    let values: Vec<f64> = wins.iter().filter_map(value).collect();
    let date = |index: usize| wins.get(index).map(|win| ui.note(ui.date(win.date)).size(12));
    let dates = row![
        date(0),
        space::horizontal(),
        date(wins.len() / 2),
        space::horizontal(),
        date(wins.len() - 1)
    ];
    let content = column![
        ui.label(say!(ui, title)),
        chart(&values, ui.palette),
        container(dates).padding(Padding::ZERO.left(GUTTER)),
    ];
    ui.card(content.spacing(4)).padding([10, 12]).into()
}
