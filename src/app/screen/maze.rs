//! The maze screen.

use iced::widget::tooltip::Position;
use iced::widget::{responsive, row};
use iced::{Center, Element, Point, Rectangle};

use super::bar;
use super::strip::Bar;
use super::table::{AROUND_FIELD, Table, elapsed, figure};
use crate::app::look::Icon;
use crate::app::ui::Emphasis;
use crate::app::widget::maze::{View, maze};
use crate::app::{App, Message, maze as game};
use crate::round::Phase;
use crate::text::say;

pub fn view(app: &App) -> Element<'_, Message> {
    let (ui, run) = (&app.ui, &app.maze.walk.run);
    responsive(move |window| {
        let room = Rectangle::with_size(window - AROUND_FIELD);
        let fitted = View::new(run.maze().size().get(), room, ui.sprites.scale(), Point::ORIGIN);
        let steps =
            row![ui.icon(Icon::Steps, ui.palette.text, 22.0), figure(app, run.steps().to_string())];
        let table = Table {
            level: run.category().level(),
            counters: ui.tip(
                steps.spacing(6).align_y(Center),
                say!(ui, "maze-steps"),
                Position::Right,
            ),
            time: elapsed(app).into(),
            field: maze(app),
            // With a little to spare, so that the maze finds the same cells again.
            field_width: fitted.bounds().width + 4.0,
            bar: app
                .notices
                .first(ui)
                .map_or_else(|| status(app).view(), |story| bar::notice(ui, story)),
        };
        table.view(app)
    })
    .into()
}

fn status(app: &App) -> Bar<'_> {
    let (ui, run) = (&app.ui, &app.maze.walk.run);
    let (title, detail) = match run.phase() {
        Phase::Ready if run.unranked().is_some() => (
            say!(ui, "status-unranked", status = say!(ui, "maze-ready")),
            say!(ui, "maze-how-to-play"),
        ),
        Phase::Ready => (say!(ui, "maze-ready"), say!(ui, "maze-how-to-play")),
        Phase::Playing => {
            let unranked = run.unranked().map(|reason| ui.unranked(reason));
            (say!(ui, "status-playing"), unranked.unwrap_or_else(|| ui.category(run.category())))
        }
        Phase::Paused => {
            return Bar::new(ui, say!(ui, "status-paused"), say!(ui, "maze-paused-detail"));
        }
        Phase::Over(_) => {
            let title = say!(ui, "maze-solved", steps = run.steps(), fewest = run.fewest_steps());
            let bar = bar::won_run(app, title, run.unranked());
            return bar.action(say!(ui, "maze-new"), Emphasis::Primary, Message::Reset);
        }
    };
    let bar = Bar::new(ui, title, detail);
    let (label, tip) = match run.way() {
        Some(_) => ("maze-hide-way", "maze-hide-way"),
        None => ("maze-show-way", "maze-way-explained"),
    };
    bar.aid(label, tip, "H", Message::Maze(game::Message::ToggleWay))
}
