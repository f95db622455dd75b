//! The menu. It is a page, because nothing may cover the board.

use iced::Element;
use iced::widget::{Column, column, row};
use iced::{Center, Fill};

use super::{Page, Sheet};
use crate::app::aids::Aid;
use crate::app::dialog::Purpose;
use crate::app::keys::ctrl;
use crate::app::ui::{GAP, Ui};
use crate::app::{App, Message, files, maze};
use crate::round::Loss;
use crate::store::Kept;
use crate::text::say;

const LINE_HEIGHT: f32 = 32.0;

pub(super) fn view(app: &App) -> Sheet<'_> {
    let (ui, round) = (&app.ui, &app.play.round);
    let item = |name, key: &str, message| {
        let line = ui.entry(say!(ui, name), ui.note(key.to_owned())).height(LINE_HEIGHT);
        Some(ui.item(line, message))
    };
    let ask = |purpose| Message::Files(files::Message::Ask(purpose));

    let save = if round.unranked().is_some() { "file-save" } else { "file-save-unranks" };
    let can_undo = round.loss() == Some(Loss::Mine);
    let take_back_key = if can_undo { String::new() } else { ctrl("Z") };
    let switch = Message::Maze(maze::Message::Switch);
    let games = if app.maze.is_showing {
        vec![
            item("maze-new", "F2", Message::Reset),
            item("maze-custom", "4", Message::Show(Page::MazeSize)),
            item("maze-leave", "G", switch),
        ]
    } else {
        vec![
            item("new-game", "F2", Message::Reset),
            item("take-back", &take_back_key, Message::TakeBack)
                .filter(|_| app.set_aside.is_some()),
            item("custom-board", "4", Message::Show(Page::Custom)),
            item("mode-title", "X", Message::Show(Page::Modes)),
            item("aid-hint", "H", Message::Ask(Aid::Hint)).filter(|_| round.is_under_way()),
            item("aid-odds", "O", Message::Ask(Aid::Odds))
                .filter(|_| round.is_under_way() && !app.solving.shows_odds()),
            item("undo-move", "U", Message::Undo).filter(|_| can_undo),
            item("again-board", "R", Message::PlayAgain).filter(|_| round.loss().is_some()),
            item("review-game", "E", Message::ReviewResult).filter(|_| app.result().is_some()),
            item("aid-copy", &ctrl("C"), Message::Ask(Aid::CopyPosition))
                .filter(|_| round.moves() > 0),
            item("file-open", &ctrl("O"), ask(Purpose::Open)),
            item(save, &ctrl("S"), ask(Purpose::Save)).filter(|_| round.is_under_way()),
            item("maze-enter", "G", switch),
        ]
    };
    let records = [
        item("learn-title", "L", Message::Show(Page::Learn)),
        item("best-times", "B", Message::Show(Page::Scores)),
        item("progress-title", "T", Message::Show(Page::Progress)),
        item("history-title", "Y", Message::Show(Page::History)),
    ];
    let program = [
        item("settings", &ctrl(","), Message::Show(Page::Settings)),
        item("skin-title", "K", Message::Show(Page::Skins)),
        item("help", "F1", Message::Show(Page::Help)),
        item("quit", &ctrl("Q"), Message::Quit),
    ];
    // First, since these never change and the rest depends on the game.
    let pages = row![group(ui, records), group(ui, program)].spacing(GAP);
    // Last, because the list arrives a moment later and must move nothing.
    let unfinished = (!app.keeper.listed.is_empty() && !app.maze.is_showing).then(|| {
        let lines = app.keeper.listed.iter().map(|kept| unfinished(app, kept));
        ui.section(say!(ui, "unfinished-games"), Column::with_children(lines).padding(6))
    });
    Sheet::new(say!(ui, "menu"), column![pages, group(ui, games), unfinished])
}

fn group<'a>(
    ui: &Ui,
    items: impl IntoIterator<Item = Option<Element<'a, Message>>>,
) -> Element<'a, Message> {
    ui.card(Column::with_children(items.into_iter().flatten())).padding(6).into()
}

fn unfinished<'a>(app: &App, Kept { round, date, .. }: &Kept) -> Element<'a, Message> {
    let ui = &app.ui;
    let game =
        column![ui.body(ui.category(round.category())), ui.note(ui.progress(round, app.now))];
    let line = row![game.width(Fill), ui.note(ui.date(*date))].padding([5.0, GAP]).align_y(Center);
    ui.item(line, Message::Resume(round.id()))
}
