//! The list of all games, sorted and filtered.

use iced::widget::{Column, Row, column, container, row, space};
use iced::{Center, Element, Fill, Right};
use strum::VariantArray;

use super::Sheet;
use crate::app::dialog::Purpose;
use crate::app::journal::{self, Board, Kind, Order, Query};
use crate::app::look::Icon;
use crate::app::ui::{Emphasis, Ui};
use crate::app::widget::focus::Keys;
use crate::app::{App, Message, files};
use crate::game::Mode;
use crate::records::Played;
use crate::round::{Family, GameId};
use crate::store::{Export, RECENT_LOSSES};
use crate::text::figures::{rate, time_ms};
use crate::text::say;

const PAGE_LENGTH: usize = 25;

pub(super) fn view(app: &App) -> Sheet<'_> {
    let (ui, journal) = (&app.ui, &app.journal);
    let table = journal.volume.as_ref().map(|volume| {
        if journal.found.is_empty() {
            return ui.empty(
                Icon::Play,
                say!(ui, if journal.games().is_empty() { "history-none" } else { "history-empty" }),
                say!(ui, "history-empty-detail"),
            );
        }
        let places = journal.found.iter().skip(journal.page * PAGE_LENGTH).take(PAGE_LENGTH);
        let games = places.filter_map(|&place| volume.history.games().get(place));
        let lines = games.map(|game| line(ui, game, volume.replays.contains(&game.id)));
        Column::new().push(header(ui, journal.query)).extend(lines).into()
    });
    let skipped = journal.volume.as_ref().and_then(|volume| ui.skipped(volume.skipped));
    let body = column![
        filters(ui, journal.query),
        table.map(|table| ui.card(table).padding(6)),
        skipped.map(|warning| ui.note(warning).color(ui.palette.danger)),
        ui.note(say!(ui, "history-kept", losses = RECENT_LOSSES)),
    ];
    Sheet { title: say!(ui, "history-title"), body, footer: Some(footer(app)) }
}

pub fn toggle_star(game: &Played) -> Message {
    Message::Journal(journal::Message::Amend(Played { is_starred: !game.is_starred, ..*game }))
}

pub(super) fn watch_button<'a>(ui: &Ui, id: GameId) -> Element<'a, Message> {
    ui.row_button(Icon::Play, ui.palette.accent, say!(ui, "viewer-watch"), Message::Watch(id))
}

pub(super) fn star_button<'a>(ui: &Ui, game: &Played) -> Element<'a, Message> {
    let (icon, ink, tip) = match game.is_starred {
        true => (Icon::Starred, ui.palette.gold, "history-unstar"),
        false => (Icon::Star, ui.palette.muted, "history-star"),
    };
    ui.row_button(icon, ink, say!(ui, tip), toggle_star(game))
}

fn ask(query: Query) -> Message {
    Message::Journal(journal::Message::Query(query))
}

fn filters<'a>(ui: &Ui, query: Query) -> Element<'a, Message> {
    let levels = super::levels(ui, Family::Mines(Mode::Classic))
        .map(|(level, name)| (Board::Level(level), name));
    let boards = [(Board::Any, say!(ui, "history-any-board"))].into_iter().chain(levels).collect();
    let modes = Mode::VARIANTS.iter().map(|&mode| (Some(mode), ui.mode(mode)));
    let modes = [(None, say!(ui, "history-any-mode"))].into_iter().chain(modes).collect();
    let kinds = [
        (Kind::Any, "history-all"),
        (Kind::Won, "ending-won"),
        (Kind::Lost, "ending-lost"),
        (Kind::Starred, "history-starred"),
    ];
    let kinds = kinds.map(|(kind, name)| (kind, say!(ui, name))).into();
    let filters = [
        ui.cycle(boards, query.board, |board| ask(Query { board, ..query })),
        ui.cycle(modes, query.mode, |mode| ask(Query { mode, ..query })),
        ui.cycle(kinds, query.kind, |kind| ask(Query { kind, ..query })),
    ];
    Row::with_children(filters.map(|(choices, keys)| ui.reachable(choices, keys)))
        .spacing(8)
        .wrap()
        .into()
}

fn header<'a>(ui: &Ui, query: Query) -> Row<'a, Message> {
    let sorter = |order, name| {
        let (is_chosen, name) = (query.order == order, say!(ui, name));
        let message = ask(Query { order, is_reversed: is_chosen && !query.is_reversed, ..query });
        let falls = (order == Order::Time) == query.is_reversed;
        let label = if is_chosen {
            ui.label(format!("{name} {}", say!(ui, if falls { "key-down" } else { "key-up" })))
        } else {
            ui.note(name)
        };
        let button = ui.bare_button(label, Emphasis::Quiet).on_press(message.clone());
        ui.reachable(button, Keys::activate(message))
    };
    let [date, time, speed] =
        [(Order::Date, "scores-date"), (Order::Time, "scores-time"), (Order::Speed, "stat-speed")]
            .map(|(order, name)| sorter(order, name));
    columns([
        space().into(),
        date,
        ui.note(say!(ui, "history-result")).into(),
        time,
        speed,
        space().into(),
    ])
    .height(28)
}

fn line<'a>(ui: &Ui, game: &Played, has_replay: bool) -> Element<'a, Message> {
    let (statistics, ending) = (game.statistics, ui.ending(game.ending));
    let ending = if statistics.won { ui.label(ending) } else { ui.note(ending) };
    let unranked = game.unranked.map(|_| ui.note(say!(ui, "history-unranked")).size(12));
    let cells = [
        has_replay.then(|| star_button(ui, game)).into(),
        column![
            ui.body(ui.board_name(game.difficulty, game.mode)).size(13),
            ui.note(ui.moment(game.date)).size(12)
        ]
        .into(),
        column![ending, unranked].into(),
        ui.label(time_ms(statistics.time_ms)).into(),
        ui.body(rate(statistics.bbbv_per_second())).size(13).into(),
        has_replay.then(|| watch_button(ui, game.id)).into(),
    ];
    columns(cells).height(40).into()
}

fn columns(
    [star, game, ending, time, speed, watch]: [Element<'_, Message>; 6],
) -> Row<'_, Message> {
    row![
        container(star).width(24),
        container(game).width(Fill).clip(true),
        container(ending).width(86),
        container(time).width(66).align_x(Right),
        container(speed).width(58).align_x(Right),
        container(watch).width(24),
    ]
    .spacing(4)
    .align_y(Center)
}

fn footer(app: &App) -> Element<'_, Message> {
    let (ui, journal) = (&app.ui, &app.journal);
    let file = |name, purpose| {
        ui.action(say!(ui, name), Emphasis::Plain, Message::Files(files::Message::Ask(purpose)))
    };
    let pages = journal.found.len().div_ceil(PAGE_LENGTH).max(1);
    let turn = |icon, page: Option<usize>| {
        let message = page
            .filter(|&page| page < pages)
            .map(|page| Message::Journal(journal::Message::Turn(page)));
        ui.reachable(
            ui.icon_button(icon, message.clone()),
            Keys { activate: message, left: None, right: None },
        )
    };
    row![
        file("history-export-csv", Purpose::ExportHistory(Export::Csv)),
        file("history-export-json", Purpose::ExportHistory(Export::Json)),
        file("history-import", Purpose::ImportHistory),
        space::horizontal(),
        turn(Icon::Previous, journal.page.checked_sub(1)),
        ui.note(format!("{}/{pages}", journal.page + 1)),
        turn(Icon::Next, Some(journal.page + 1)),
    ]
    .spacing(5)
    .align_y(Center)
    .into()
}
