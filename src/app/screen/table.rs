//! What both games have around their field: levels, menu, face and clock.

use iced::widget::tooltip::Position;
use iced::widget::{Column, Text, container, row, space, stack};
use iced::{Center, Element, Fill, Size};

use super::{Page, strip};
use crate::app::look::Icon;
use crate::app::ui::{CONTROL, Emphasis, GAP, MARGIN};
use crate::app::{App, Message, frame, maze};
use crate::game::{Level, Outcome};
use crate::round::{Family, Phase};
use crate::text::{minutes, precise_time, say};

pub const FACE: f32 = 36.0;
const FIGURE_SIZE: f32 = 22.0;
/// From this width on, the rows above the field have room for all their words.
pub const ROOMY: f32 = 540.0;

/// What the window needs beside its field.
pub const AROUND_FIELD: Size =
    Size::new(2.0 * MARGIN, 2.0 * MARGIN + CONTROL + FACE + strip::HEIGHT + 3.0 * GAP);

/// The parts of the screen in which the games differ.
pub struct Table<'a> {
    pub level: Option<Level>,
    pub counters: Element<'a, Message>,
    pub time: Element<'a, Message>,
    pub field: Element<'a, Message>,
    pub field_width: f32,
    pub bar: Element<'a, Message>,
}

impl<'a> Table<'a> {
    pub fn view(self, app: &'a App) -> Element<'a, Message> {
        let ui = &app.ui;
        let clock = row![self.time, pause_button(app)].spacing(10).align_y(Center);
        let dashboard = row![
            container(self.counters).align_left(Fill),
            face(app),
            container(clock).align_right(Fill)
        ];
        let pause_sign = || container(ui.icon(Icon::Play, ui.palette.muted, 56.0)).center(Fill);
        let field = stack![self.field, (app.showing().phase == Phase::Paused).then(pause_sign)];

        let toolbar = toolbar(app, self.level, width_around(self.field_width));
        stack_up(
            [toolbar, dashboard.align_y(Center).into(), field.into(), self.bar],
            self.field_width,
        )
    }
}

/// The two rows above a field, the field, and the bar below it.
pub fn stack_up(parts: [Element<'_, Message>; 4], field_width: f32) -> Element<'_, Message> {
    let screen = Column::with_children(parts).spacing(GAP).padding(MARGIN);
    container(screen.max_width(width_around(field_width))).center_x(Fill).into()
}

/// In a wide window the controls stay with the field.
fn width_around(field_width: f32) -> f32 {
    (field_width.ceil() + AROUND_FIELD.width).max(frame::SMALLEST.width)
}

pub fn figure(app: &App, text: String) -> Text<'_> {
    app.ui.label(text).size(FIGURE_SIZE)
}

/// The clock, counting up.
pub fn elapsed(app: &App) -> Text<'_> {
    let showing = app.showing();
    let time = showing.clock.elapsed(app.now);
    figure(app, if let Phase::Over(_) = showing.phase { precise_time(time) } else { minutes(time) })
}

fn toolbar(app: &App, level: Option<Level>, width: f32) -> Element<'_, Message> {
    let (ui, family) = (&app.ui, app.showing().category.family());
    let (label, tip, key, message) = match family {
        Family::Mines(mode) => (ui.mode(mode), "mode-title", "X", Message::Show(Page::Modes)),
        Family::Maze => {
            (say!(ui, "app-name"), "maze-leave", "G", Message::Maze(maze::Message::Switch))
        }
    };
    let mode = ui.button(label, Emphasis::Plain).on_press(message);
    let mode = ui.tip(mode, ui.with_key(say!(ui, tip), key), Position::Bottom);
    let (name, show) = (say!(ui, "best-times"), Message::Show(Page::Scores));
    let best_times = if width < ROOMY {
        let button = container(ui.icon_button(Icon::Trophy, Some(show))).id("trophy");
        ui.tip(button, ui.with_key(name, "B"), Position::Bottom)
    } else {
        ui.button(name, Emphasis::Plain).on_press(show).into()
    };
    let menu = ui.icon_button(Icon::Menu, Some(Message::Show(Page::Menu)));
    row![
        ui.choices(super::levels(ui, family), level, |level| super::choose_level(family, level)),
        space::horizontal(),
        row![mode, best_times, ui.tip(menu, ui.with_key(say!(ui, "menu"), "M"), Position::Bottom)]
            .spacing(5),
    ]
    .into()
}

fn face(app: &App) -> Element<'_, Message> {
    let ui = &app.ui;
    let icon = match app.showing().phase {
        Phase::Over(Outcome::Won) => Icon::Won,
        Phase::Over(Outcome::Lost) => Icon::Lost,
        Phase::Paused => Icon::Asleep,
        _ if app.play.is_pressing() => Icon::Tense,
        _ => Icon::Smile,
    };
    let face = container(ui.icon(icon, ui.palette.text, 28.0)).center(FACE).id("face");
    let face = ui.bare_button(face, Emphasis::Plain).on_press(Message::Reset);
    ui.tip(face, ui.with_key(say!(ui, "new-game"), "F2"), Position::Left)
}

fn pause_button(app: &App) -> Element<'_, Message> {
    let (ui, phase) = (&app.ui, app.showing().phase);
    let (icon, action) = match phase {
        Phase::Paused => (Icon::Play, say!(ui, "resume")),
        _ => (Icon::Pause, say!(ui, "pause")),
    };
    let pause = ui.icon_button(icon, phase.is_under_way().then_some(Message::TogglePause));
    ui.tip(container(pause).id("pause"), ui.with_key(action, "P"), Position::Top)
}
