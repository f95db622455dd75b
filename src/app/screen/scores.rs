//! The tables of best times.

use iced::widget::{Column, Row, column, container, row, space};
use iced::{Center, Element, Fill, Right, border};

use super::Sheet;
use crate::app::look::Icon;
use crate::app::ui::{CONTROL, Emphasis, GAP, Ui};
use crate::app::{App, Message as AppMessage};
use crate::records::{Change, Entry, Leaderboard};
use crate::round::{Category, GameId, Pace};
use crate::store::Stored;
use crate::text::{precise_time, say};

const ROW_HEIGHT: f32 = 30.0;

#[derive(Debug, Clone)]
pub enum Message {
    AskToClear,
    Keep,
    Clear,
}

#[derive(Default)]
pub struct Table {
    /// The entries that the player is being asked about.
    clearing: Option<Vec<GameId>>,
}

impl Table {
    pub fn update(
        &mut self,
        message: Message,
        shown: Option<Category>,
        leaderboard: &mut Stored<Leaderboard>,
    ) {
        match (message, self.clearing.take()) {
            (Message::AskToClear, _) => {
                let ids: Vec<GameId> =
                    entries(shown, leaderboard.get()).iter().map(|e| e.id).collect();
                self.clearing = (!ids.is_empty()).then_some(ids);
            }
            (Message::Clear, Some(ids)) => leaderboard.change(Change::Remove(ids)),
            (Message::Clear | Message::Keep, _) => {}
        }
    }

    /// Returns whether there was a question to take back.
    pub fn cancel_clearing(&mut self) -> bool {
        self.clearing.take().is_some()
    }

    pub(super) fn view<'a>(&self, app: &'a App) -> Sheet<'a> {
        let (ui, shown) = (&app.ui, app.picker.shown);
        let entries = entries(shown, app.profile.leaderboard.get());
        let table = if entries.is_empty() {
            ui.empty(Icon::Trophy, say!(ui, "scores-empty"), say!(ui, "scores-empty-detail"))
        } else {
            let latest = app.showing().id;
            // While the question stands, Tab leads straight to its answers.
            let has_replays = matches!(shown, Some(Category::Mines(..))) && self.clearing.is_none();
            let rows = (1..).zip(entries).map(|(rank, entry)| {
                let watch = has_replays.then(|| super::history::watch_button(ui, entry.id));
                line(ui, rank, entry, latest, watch)
            });
            Column::new().push(header(ui)).extend(rows).into()
        };
        let has_pauses = entries.iter().any(|entry| entry.pace == Pace::Paused);
        let legend = row![pause_mark(ui), ui.note(say!(ui, "scores-paused"))];
        let body = column![
            app.picker.view(ui, &app.pickable()),
            ui.card(table).padding(6),
            has_pauses.then(|| legend.spacing(6).padding([0, 4]).align_y(Center)),
        ];
        Sheet { title: say!(ui, "best-times"), body, footer: Some(self.footer(ui, shown, entries)) }
    }

    fn footer<'a>(
        &self,
        ui: &Ui,
        shown: Option<Category>,
        entries: &[Entry],
    ) -> Element<'a, AppMessage> {
        let action = |name, emphasis, message| {
            ui.action(say!(ui, name), emphasis, AppMessage::Scores(message))
        };
        let footer = match &self.clearing {
            // "Keep" takes the place of "Clear", so a double click deletes nothing.
            Some(ids) => row![
                ui.strong(say!(ui, "scores-clear-question", count = ids.len())).width(Fill),
                action("scores-clear-yes", Emphasis::Danger, Message::Clear),
                space().width(GAP),
                action("scores-clear-no", Emphasis::Plain, Message::Keep),
            ],
            None => row![
                ui.note(shown.map(|shown| ui.category(shown)).unwrap_or_default()).width(Fill),
                space(),
                space(),
                (!entries.is_empty()).then(|| action(
                    "scores-clear",
                    Emphasis::Plain,
                    Message::AskToClear
                )),
            ],
        };
        footer.spacing(GAP).height(CONTROL).align_y(Center).into()
    }
}

fn entries(shown: Option<Category>, leaderboard: &Leaderboard) -> &[Entry] {
    shown.map_or(&[], |category| leaderboard.table(category))
}

fn header<'a>(ui: &Ui) -> Row<'a, AppMessage> {
    let [player, time, date] =
        ["scores-player", "scores-time", "scores-date"].map(|name| ui.note(say!(ui, name)).into());
    columns([ui.note("#").into(), player, time, date, space().into()])
}

fn line<'a>(
    ui: &Ui,
    rank: usize,
    entry: &'a Entry,
    latest: GameId,
    watch: Option<Element<'a, AppMessage>>,
) -> Element<'a, AppMessage> {
    let time = row![
        (entry.pace == Pace::Paused).then(|| pause_mark(ui)),
        ui.strong(precise_time(entry.time))
    ];
    let player = ui.body(entry.player.as_str()).wrapping(iced::widget::text::Wrapping::None);
    let is_latest = entry.id == latest;
    let marker = is_latest.then(|| ui.icon(Icon::Next, ui.palette.gold, 12.0));
    let line = columns([
        row![marker, ui.note(rank.to_string())].align_y(Center).into(),
        player.into(),
        time.spacing(4).align_y(Center).into(),
        ui.note(ui.date(entry.date)).into(),
        watch.into(),
    ]);
    let tint = is_latest.then_some(ui.palette.highlight.into());
    let style = container::Style { background: tint, ..Default::default() };
    container(line).style(move |_| style.border(border::rounded(7))).into()
}

fn columns([rank, player, time, date, watch]: [Element<'_, AppMessage>; 5]) -> Row<'_, AppMessage> {
    row![
        container(rank).width(30).align_x(Right),
        container(player).width(Fill).clip(true),
        container(time).width(104).align_x(Right),
        container(date).width(108).align_x(Right),
        container(watch).width(24),
    ]
    .spacing(10)
    .padding(iced::Padding::ZERO.right(4))
    .height(ROW_HEIGHT)
    .align_y(Center)
}

fn pause_mark<'a>(ui: &Ui) -> Element<'a, AppMessage> {
    ui.icon(Icon::Pause, ui.palette.muted, 12.0)
}
