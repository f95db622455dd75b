//! The game screen, and the pages that can stand in its place.

pub mod bar;
pub mod custom;
mod game;
mod guide;
mod help;
pub mod history;
mod learn;
mod maze;
pub mod maze_size;
mod menu;
mod modes;
pub mod path;
pub mod picker;
mod practice;
mod progress;
mod result;
mod review;
pub mod scores;
mod settings;
mod skins;
pub mod strip;
pub mod table;
mod viewer;

use iced::widget::operation::{AbsoluteOffset, scroll_by};
use iced::widget::{Column, column, container, row, stack};
use iced::{Center, Element, Fill, Task};
use strum::VariantArray;

use super::dialog::Purpose;
use super::look::Icon;
use super::ui::{CONTROL, Emphasis, GAP, MARGIN, Ui};
use super::{App, Message};
use crate::game::Level;
use crate::grid::Direction;
use crate::round::{Category, Family};
use crate::text::say;

const SCROLLER: &str = "page";
const WIDEST_PAGE: f32 = 600.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Page {
    Menu,
    Custom,
    MazeSize,
    Modes,
    Scores,
    Progress,
    History,
    Viewer,
    Export,
    Learn,
    Practice,
    Settings,
    Skins,
    Path(Purpose),
    Help,
    Result,
    Notice,
}

/// What a page puts into the frame that all of them share.
struct Sheet<'a> {
    title: String,
    body: Column<'a, Message>,
    /// Stays in view below the body.
    footer: Option<Element<'a, Message>>,
}

impl<'a> Sheet<'a> {
    fn new(title: String, body: Column<'a, Message>) -> Self {
        Self { title, body, footer: None }
    }
}

pub fn view(app: &App) -> Element<'_, Message> {
    let Some(page) = app.page() else {
        return if app.maze.is_showing { maze::view(app) } else { game::view(app) };
    };
    let ui = &app.ui;
    let Sheet { title, body, footer } = match page {
        Page::Menu => menu::view(app),
        Page::Custom => app.custom.view(ui),
        Page::MazeSize => app.maze.form.view(ui),
        Page::Modes => modes::view(app),
        Page::Scores => app.scores.view(app),
        Page::Progress => progress::view(app),
        Page::History => history::view(app),
        Page::Viewer => return app.viewer.as_ref().map(|it| viewer::view(app, it)).into(),
        Page::Export => viewer::export(ui),
        Page::Learn => learn::view(app),
        Page::Practice => return app.practice.as_ref().map(|it| practice::view(app, it)).into(),
        Page::Settings => settings::view(app),
        Page::Skins => skins::view(app),
        Page::Path(purpose) => path::view(app, purpose),
        Page::Help => help::view(app),
        Page::Result => result::view(app),
        Page::Notice => result::notice(app),
    };

    let notice = app.notices.first(ui).filter(|_| page != Page::Notice);

    // The rim leaves room for a focus ring, which the scrollable would cut off.
    const RIM: f32 = 4.0;
    let rimmed = |part| container::<Message, _, _>(part).padding([0.0, RIM]);
    let sheet = column![
        rimmed(header(ui, title)),
        ui.scrolling(body.spacing(GAP).padding(RIM)).id(SCROLLER).height(Fill),
        footer.map(rimmed),
        notice.map(|story| rimmed(bar::notice(ui, story))),
    ];
    let sheet = sheet.spacing(GAP).padding([MARGIN, MARGIN - RIM]).max_width(WIDEST_PAGE);
    container(sheet).center_x(Fill).into()
}

fn header<'a>(ui: &Ui, title: String) -> Element<'a, Message> {
    stack![container(ui.strong(title).size(16)).center_x(Fill).center_y(CONTROL), back(ui)].into()
}

fn back<'a>(ui: &Ui) -> Element<'a, Message> {
    let back = row![ui.icon(Icon::Previous, ui.palette.text, 12.0), ui.label(say!(ui, "back"))];
    let back = back.spacing(4).padding([0, 10]).height(CONTROL).align_y(Center);
    ui.bare_button(back, Emphasis::Plain).on_press(Message::Leave).into()
}

/// Scrolls the page that is showing.
pub fn scroll(direction: Direction, distance: f32) -> Task<Message> {
    match direction {
        Direction::Up => scroll_by(SCROLLER, AbsoluteOffset { x: 0.0, y: -distance }),
        Direction::Down => scroll_by(SCROLLER, AbsoluteOffset { x: 0.0, y: distance }),
        Direction::Left | Direction::Right => Task::none(),
    }
}

/// `None` is the custom board, which has a form.
pub fn choose_level(family: Family, level: Option<Level>) -> Message {
    match (level.map(|level| family.at(level)), family) {
        (Some(Category::Mines(difficulty, _)), _) => Message::SetDifficulty(difficulty),
        (Some(Category::Maze(size)), _) => Message::Maze(super::maze::Message::New(size)),
        (None, Family::Mines(_)) => Message::Show(Page::Custom),
        (None, Family::Maze) => Message::Show(Page::MazeSize),
    }
}

/// The three levels and the custom board, with their names.
fn levels(ui: &Ui, family: Family) -> impl Iterator<Item = (Option<Level>, String)> {
    let levels = Level::VARIANTS.iter().copied().map(Some).chain([None]);
    levels.map(move |level| (level, ui.level(family, level)))
}
