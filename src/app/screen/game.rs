//! The game screen: levels, counter, face and clock above the board, and the bar below it.

use iced::widget::tooltip::Position;
use iced::widget::{Text, column, container, responsive, row, space, stack};
use iced::{Center, Element, Fill, Size};

use super::{Page, bar};
use crate::app::look::Icon;
use crate::app::ui::{CONTROL, Emphasis, GAP, MARGIN};
use crate::app::widget::board::{Geometry, board};
use crate::app::{App, Message, frame};
use crate::game::Outcome;
use crate::round::Phase;
use crate::text::{minutes, precise_time, say};

const FACE: f32 = 42.0;
const FIGURE_SIZE: f32 = 22.0;
/// From this many seconds or moves down, a limit is shown as urgent.
const FEW: u32 = 5;

/// What the window needs beside its board.
pub const AROUND_BOARD: Size =
    Size::new(2.0 * MARGIN, 2.0 * MARGIN + CONTROL + FACE + bar::HEIGHT + 3.0 * GAP);

pub fn view(app: &App) -> Element<'_, Message> {
    responsive(move |window| {
        // In a wide window the controls stay with the board.
        let size = app.play.round.game().size();
        let fitted = Geometry::fit(size, window - AROUND_BOARD, app.ui.sprites.scale());
        let width = (fitted.size().width.ceil() + AROUND_BOARD.width).max(frame::SMALLEST.width);

        let is_paused = app.play.round.phase() == Phase::Paused;
        let field = stack![board(app), is_paused.then(|| pause_sign(app))];
        let screen = column![toolbar(app), dashboard(app), field, bar::view(app)];
        container(screen.spacing(GAP).padding(MARGIN).max_width(width)).center_x(Fill).into()
    })
    .into()
}

fn toolbar(app: &App) -> Element<'_, Message> {
    let ui = &app.ui;
    let level = app.difficulty().level().filter(|_| !app.play.round.limits().are_set());
    let best_times = ui.button(say!(ui, "best-times"), Emphasis::Plain);
    let menu = ui.icon_button(Icon::Menu, Some(Message::Show(Page::Menu)));
    row![
        ui.choices(super::levels(ui), level, super::choose_level),
        space::horizontal(),
        best_times.on_press(Message::Show(Page::Scores)),
        space().width(6),
        ui.tip(menu, ui.with_key(say!(ui, "menu"), "M"), Position::Bottom),
    ]
    .into()
}

fn dashboard(app: &App) -> Element<'_, Message> {
    let (ui, round) = (&app.ui, &app.play.round);
    let game = round.game();

    let mines_left = figure(app, game.mines_left().to_string(), false);
    let counter = row![ui.icon(Icon::Flag, ui.palette.text, 22.0), mines_left];
    let placed = say!(ui, "flags-placed", flags = game.flags(), mines = game.difficulty().mines());
    let counter = ui.tip(counter.spacing(6).align_y(Center), placed, Position::Right);

    let moves = round.moves_left().map(|count| {
        let moves = row![
            ui.icon(Icon::Pointer, ui.palette.text, 20.0),
            figure(app, count.to_string(), count <= FEW)
        ];
        ui.tip(
            moves.spacing(4).align_y(Center),
            say!(ui, "moves-left", count = count),
            Position::Top,
        )
    });
    let counter = row![counter, moves].spacing(14).align_y(Center);

    let face = container(ui.icon(face(app), ui.palette.text, 30.0)).center(FACE).id("face");
    let face = ui.bare_button(face, Emphasis::Plain).on_press(Message::Reset);
    let face = ui.tip(face, ui.with_key(say!(ui, "new-game"), "F2"), Position::Left);

    let elapsed = round.clock().elapsed(app.now);
    let time_left = round.time_left(app.now).filter(|_| round.phase() != Phase::Over(Outcome::Won));
    let time = match (time_left, round.phase()) {
        (Some(left), _) => figure(app, minutes(left), left.as_secs() <= FEW.into()),
        (None, Phase::Over(_)) => figure(app, precise_time(elapsed), false),
        (None, _) => figure(app, minutes(elapsed), false),
    };
    let hourglass = time_left.map(|_| ui.icon(Icon::Hourglass, ui.palette.text, 18.0));
    let time = row![hourglass, time].spacing(4).align_y(Center);
    let (icon, action) = match round.phase() {
        Phase::Paused => (Icon::Play, say!(ui, "resume")),
        _ => (Icon::Pause, say!(ui, "pause")),
    };
    let pause = ui.icon_button(icon, round.is_under_way().then_some(Message::TogglePause));
    let pause = ui.tip(container(pause).id("pause"), ui.with_key(action, "P"), Position::Top);
    let clock = row![time, pause].spacing(10).align_y(Center);

    row![container(counter).align_left(Fill), face, container(clock).align_right(Fill)]
        .align_y(Center)
        .into()
}

fn figure(app: &App, text: String, is_urgent: bool) -> Text<'_> {
    let palette = app.ui.palette;
    let ink = if is_urgent { palette.danger } else { palette.text };
    app.ui.label(text).size(FIGURE_SIZE).color(ink)
}

fn face(app: &App) -> Icon {
    match app.play.round.phase() {
        Phase::Over(Outcome::Won) => Icon::Won,
        Phase::Over(Outcome::Lost) => Icon::Lost,
        Phase::Paused => Icon::Asleep,
        _ if app.play.is_pressing() => Icon::Tense,
        _ => Icon::Smile,
    }
}

fn pause_sign(app: &App) -> Element<'_, Message> {
    container(app.ui.icon(Icon::Play, app.ui.palette.muted, 56.0)).center(Fill).into()
}
