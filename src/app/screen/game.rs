//! The Minesweeper screen.

use iced::widget::tooltip::Position;
use iced::widget::{responsive, row};
use iced::{Center, Color, Element};

use super::bar;
use super::table::{AROUND_FIELD, ROOMY, Table, elapsed, figure};
use crate::app::look::Icon;
use crate::app::widget::board::{Geometry, board};
use crate::app::{App, Message};
use crate::game::Outcome;
use crate::round::Phase;
use crate::text::{minutes, say};

/// From this many seconds or moves down, a limit is shown as urgent.
const FEW: u64 = 5;

pub fn view(app: &App) -> Element<'_, Message> {
    let round = &app.play.round;
    responsive(move |window| {
        let fitted =
            Geometry::fit(round.game().size(), window - AROUND_FIELD, app.ui.sprites.scale());
        let table = Table {
            level: app.difficulty().level().filter(|_| !round.limits().are_set()),
            counters: counters(app, fitted.size().width),
            time: time(app),
            field: board(app),
            field_width: fitted.size().width,
            bar: bar::view(app, fitted.size().width),
        };
        table.view(app)
    })
    .into()
}

fn counters(app: &App, width: f32) -> Element<'_, Message> {
    let (ui, round) = (&app.ui, &app.play.round);
    let game = round.game();
    let mines = row![
        ui.icon(Icon::Flag, ui.palette.text, 22.0),
        figure(app, game.mines_left().to_string())
    ];
    let placed = say!(ui, "flags-placed", flags = game.flags(), mines = game.difficulty().mines());
    let mines = ui.tip(mines.spacing(6).align_y(Center), placed, Position::Right);

    if let Some(played) = app.result() {
        let terms = ui.headline(&played.statistics).map(|term| super::result::small_term(ui, term));
        // A loss has longer figures, which need the counter's place on a narrow board.
        let mines = (played.statistics.won || width >= ROOMY).then_some(mines);
        return row![mines].extend(terms).spacing(9).align_y(Center).into();
    }
    let moves = round.moves_left().map(|count| {
        let left = figure(app, count.to_string()).color(ink(app, count.into()));
        let moves = row![ui.icon(Icon::Pointer, ui.palette.text, 20.0), left];
        ui.tip(
            moves.spacing(4).align_y(Center),
            say!(ui, "moves-left", count = count),
            Position::Top,
        )
    });
    row![mines, moves].spacing(14).align_y(Center).into()
}

fn time(app: &App) -> Element<'_, Message> {
    let (ui, round) = (&app.ui, &app.play.round);
    match round.time_left(app.now) {
        Some(left) if round.phase() != Phase::Over(Outcome::Won) => {
            let left = figure(app, minutes(left)).color(ink(app, left.as_secs()));
            row![ui.icon(Icon::Hourglass, ui.palette.text, 18.0), left]
                .spacing(4)
                .align_y(Center)
                .into()
        }
        _ => elapsed(app).into(),
    }
}

fn ink(app: &App, left: u64) -> Color {
    if left <= FEW { app.ui.palette.danger } else { app.ui.palette.text }
}
