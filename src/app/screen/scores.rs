//! The tables of best times.

use iced::widget::{Column, Row, column, container, row, space};
use iced::{Center, Element, Fill, Right, border};

use super::Sheet;
use crate::app::keys::Command;
use crate::app::look::Icon;
use crate::app::ui::{CONTROL, Emphasis, GAP, Ui};
use crate::app::{App, Message as AppMessage};
use crate::game::{Level, Mode};
use crate::grid::Direction;
use crate::records::{Change, Entry, Leaderboard};
use crate::round::{Category, Family, GameId, Pace};
use crate::store::Stored;
use crate::text::{precise_time, say};

const ROW_HEIGHT: f32 = 30.0;

#[derive(Debug, Clone)]
pub enum Message {
    /// `None` is the custom tab while no custom board has a time.
    Choose(Option<Category>),
    Mode(Mode),
    AskToClear,
    Keep,
    Clear,
}

pub struct Browser {
    family: Family,
    shown: Option<Category>,
    /// The entries that the player is being asked about.
    clearing: Option<Vec<GameId>>,
}

impl Browser {
    pub fn new(category: Category) -> Self {
        Self { family: category.family(), shown: Some(category), clearing: None }
    }

    pub fn update(&mut self, message: Message, leaderboard: &mut Stored<Leaderboard>) {
        let asked_about = self.clearing.take();
        match message {
            Message::Choose(category) => self.shown = category,
            Message::Mode(mode) => {
                self.family = Family::Mines(mode);
                if let Some(Category::Mines(_, shown)) = &mut self.shown {
                    *shown = mode;
                }
            }
            Message::AskToClear => {
                let ids: Vec<GameId> = self.table(leaderboard.get()).iter().map(|e| e.id).collect();
                self.clearing = (!ids.is_empty()).then_some(ids);
            }
            Message::Clear => {
                if let Some(ids) = asked_about {
                    leaderboard.change(Change::Remove(ids));
                }
            }
            Message::Keep => {}
        }
    }

    /// Returns whether there was a question to take back.
    pub fn cancel_clearing(&mut self) -> bool {
        self.clearing.take().is_some()
    }

    pub fn next_mode(&self) -> Option<Message> {
        let Family::Mines(mode) = self.family else { return None };
        Some(Message::Mode(mode.next()))
    }

    pub fn on_key(&self, command: Command, leaderboard: &Leaderboard) -> Option<Message> {
        match command {
            Command::Level(level) => Some(Message::Choose(self.tab(level, leaderboard))),
            Command::Step(Direction::Left) => self.beside(-1, leaderboard),
            Command::Step(Direction::Right) => self.beside(1, leaderboard),
            Command::Delete => Some(Message::AskToClear),
            _ => None,
        }
    }

    fn table<'a>(&self, leaderboard: &'a Leaderboard) -> &'a [Entry] {
        self.shown.map_or(&[], |category| leaderboard.table(category))
    }

    /// The family's categories that have a time.
    fn stored(&self, leaderboard: &Leaderboard) -> impl Iterator<Item = Category> {
        leaderboard.categories().into_iter().filter(|category| category.family() == self.family)
    }

    /// The table behind a tab.
    fn tab(&self, level: Option<Level>, leaderboard: &Leaderboard) -> Option<Category> {
        match level {
            Some(level) => Some(self.family.at(level)),
            None => self.stored(leaderboard).find(|category| category.level().is_none()),
        }
    }

    /// The table before or after this one: the levels, then every other that has a time.
    fn beside(&self, step: isize, leaderboard: &Leaderboard) -> Option<Message> {
        let levels = [Level::Beginner, Level::Intermediate, Level::Expert];
        let mut tables = levels.map(|level| self.tab(Some(level), leaderboard)).to_vec();
        let stored = self.stored(leaderboard).map(Some);
        for table in stored.chain([self.shown]) {
            if !tables.contains(&table) {
                tables.push(table);
            }
        }
        let here = tables.iter().position(|&table| table == self.shown)?;
        tables.get(here.checked_add_signed(step)?).copied().map(Message::Choose)
    }

    pub(super) fn view<'a>(&self, app: &'a App) -> Sheet<'a> {
        let (ui, leaderboard) = (&app.ui, app.profile.leaderboard.get());
        let choose = |level| AppMessage::Scores(Message::Choose(self.tab(level, leaderboard)));
        let arrow = |icon, step| {
            ui.icon_button(icon, self.beside(step, leaderboard).map(AppMessage::Scores))
        };
        let tabs = row![
            ui.choices(
                super::levels(ui, self.family),
                self.shown.and_then(Category::level),
                choose
            ),
            space::horizontal(),
            arrow(Icon::Previous, -1),
            arrow(Icon::Next, 1),
        ];

        let modes = match self.family {
            Family::Mines(mode) => Some(super::modes::choices(ui, mode, |mode| {
                AppMessage::Scores(Message::Mode(mode))
            })),
            Family::Maze => None,
        };
        let entries = self.table(leaderboard);
        let table = if entries.is_empty() {
            empty(ui)
        } else {
            let latest = app.showing().id;
            let rows = (1..).zip(entries).map(|(rank, entry)| line(ui, rank, entry, latest));
            Column::new().push(header(ui)).extend(rows).into()
        };
        let has_pauses = entries.iter().any(|entry| entry.pace == Pace::Paused);
        let legend = row![pause_mark(ui), ui.note(say!(ui, "scores-paused"))];
        let body = column![
            tabs.spacing(6),
            modes,
            ui.card(table).padding(6),
            has_pauses.then(|| legend.spacing(6).padding([0, 4]).align_y(Center)),
        ];
        Sheet { title: say!(ui, "best-times"), body, footer: Some(self.footer(ui, entries)) }
    }

    fn footer<'a>(&self, ui: &Ui, entries: &[Entry]) -> Element<'a, AppMessage> {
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
                ui.note(self.shown.map(|shown| ui.category(shown)).unwrap_or_default()).width(Fill),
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

fn empty<'a>(ui: &Ui) -> Element<'a, AppMessage> {
    let words = column![
        ui.icon(Icon::Trophy, ui.palette.muted, 36.0),
        ui.heading(say!(ui, "scores-empty")),
        ui.note(say!(ui, "scores-empty-detail")),
    ];
    container(words.spacing(GAP).align_x(Center)).center_x(Fill).center_y(240).into()
}

fn header<'a>(ui: &Ui) -> Row<'a, AppMessage> {
    let [player, time, date] =
        ["scores-player", "scores-time", "scores-date"].map(|name| ui.note(say!(ui, name)).into());
    columns([ui.note("#").into(), player, time, date])
}

fn line<'a>(ui: &Ui, rank: usize, entry: &'a Entry, latest: GameId) -> Element<'a, AppMessage> {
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
    ]);
    let tint = is_latest.then_some(ui.palette.highlight.into());
    let style = container::Style { background: tint, ..Default::default() };
    container(line).style(move |_| style.border(border::rounded(7))).into()
}

fn columns([rank, player, time, date]: [Element<'_, AppMessage>; 4]) -> Row<'_, AppMessage> {
    row![
        container(rank).width(30).align_x(Right),
        container(player).width(Fill).clip(true),
        container(time).width(104).align_x(Right),
        container(date).width(108).align_x(Right),
    ]
    .spacing(10)
    .padding(iced::Padding::ZERO.right(10))
    .height(ROW_HEIGHT)
    .align_y(Center)
}

fn pause_mark<'a>(ui: &Ui) -> Element<'a, AppMessage> {
    ui.icon(Icon::Pause, ui.palette.muted, 12.0)
}
