//! Any message that a player can cause, whether or not it fits the screen that is showing.

use std::path::Path;

use iced::keyboard::Modifiers;
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};
use strum::VariantArray;

use crate::app::aids::Aid;
use crate::app::dialog::{Purpose, Reply};
use crate::app::keys::Command;
use crate::app::practice::Course;
use crate::app::screen::{Page, custom, scores};
use crate::app::{App, Message, files, frame, guide, journal, maze, practice, review, viewer};
use crate::coach::Technique;
use crate::game::gesture::{Button, Input};
use crate::game::{Face, FirstClick, Level, Mode, Reach};
use crate::grid::{Cell, Direction};
use crate::maze::MazeSize;
use crate::records::training::Lesson;
use crate::replay::Format;
use crate::round::Phase;
use crate::settings::{Language, Setting, Theme};
use crate::store::Export;
use crate::testing::board;

const PAGES: [Page; 14] = [
    Page::Menu,
    Page::Custom,
    Page::MazeSize,
    Page::Modes,
    Page::Scores,
    Page::Progress,
    Page::History,
    Page::Export,
    Page::Learn,
    Page::Settings,
    Page::Skins,
    Page::Help,
    Page::Result,
    Page::Notice,
];
const AIDS: [Aid; 3] = [Aid::Hint, Aid::Odds, Aid::CopyPosition];

fn one_of<T: Clone>(rng: &mut impl Rng, choices: &[T]) -> T {
    choices.choose(rng).unwrap().clone()
}

pub fn any(app: &App, folder: &Path, rng: &mut impl Rng) -> Vec<Message> {
    vec![match rng.random_range(0..100) {
        0..12 => return good_moves(app, rng),
        // The second time confirms.
        12..15 => return vec![Message::Ask(one_of(rng, &AIDS)); 2],
        15..32 => input(rng),
        32..50 => Message::Key(key(rng)),
        50..62 => one_of(rng, &[Message::Back, Message::Leave, Message::ToGame]),
        62..66 => Message::Show(one_of(rng, &PAGES)),
        66..82 => coaching(rng),
        82..88 => game(app, rng),
        88..91 => file(app, folder, rng),
        91..94 => mazing(rng),
        _ => form(app, rng),
    }]
}

/// Without these, next to no game would be won.
fn good_moves(app: &App, rng: &mut impl Rng) -> Vec<Message> {
    let run = &app.maze.walk.run;
    if app.maze.is_showing {
        let next = run.maze().way(run.at()).into_iter().take(1);
        return next.map(|cell| Message::Maze(maze::Message::Click(cell))).collect();
    }
    let Some(round) = app.stage().play().map(|play| &play.round) else { return Vec::new() };
    let safe =
        round.game().size().cells().filter(|&it| round.game().exposed_face(it) == Face::Covered);
    let moves = safe.take(rng.random_range(1..40)).map(|cell| Message::Reveal(cell, Reach::Cell));
    (round.phase() == Phase::Paused)
        .then_some(Message::TogglePause)
        .into_iter()
        .chain(moves)
        .collect()
}

/// Some are off any board that is played here.
fn cell(rng: &mut impl Rng) -> Cell {
    Cell::new(rng.random_range(0..12), rng.random_range(0..12))
}

fn input(rng: &mut impl Rng) -> Message {
    let (button, at) = (one_of(rng, &[Button::Left, Button::Right, Button::Middle]), cell(rng));
    let over = rng.random_bool(0.9).then_some(at);
    let choices = [
        Message::Reveal(at, one_of(rng, &[Reach::Cell, Reach::Neighbours, Reach::Either])),
        Message::Flag(at),
        Message::Mouse(Input::Press(button), over),
        Message::Mouse(Input::Release(button), over),
        Message::Hover(over),
        Message::Modifiers(one_of(rng, &[Modifiers::SHIFT, Modifiers::empty()])),
        Message::Tick,
    ];
    one_of(rng, &choices)
}

fn key(rng: &mut impl Rng) -> Command {
    use Command::*;
    let direction = one_of(rng, &Direction::ALL);
    let with_values = [Step(direction), Jump(direction), Ask(one_of(rng, &AIDS)), Level(None)];
    let plain = [
        Open,
        Enter,
        Flag,
        Chord,
        NewGame,
        Pause,
        TakeBack,
        Undo,
        PlayAgain,
        Watch,
        Star,
        SwitchGame,
        Hint,
        Backspace,
        Review,
        EditName,
        More,
        Back,
        NextControl,
        PreviousControl,
        Delete,
        ZoomIn,
        ZoomOut,
        ZoomNormal,
        Quit,
    ];
    one_of(rng, &[&with_values[..], &plain].concat())
}

fn coaching(rng: &mut impl Rng) -> Message {
    let (technique, time_ms) = (one_of(rng, &Technique::TAUGHT[..4]), rng.random_range(0..9000));
    let courses = [
        Course::Lesson(Lesson::First),
        Course::Lesson(Lesson::On(technique)),
        Course::Drill(technique),
        Course::Mistakes,
    ];
    let (tour, marks) = {
        use guide::Message::{Close, Follow, Next, Previous};
        use review::Message as Mark;
        (
            [Next, Next, Next, Previous, Follow, Close],
            [Mark::Toggle, Mark::Next, Mark::Previous, Mark::Pick(time_ms)],
        )
    };
    let film = {
        use viewer::Message::{PlayBoard, PlayOn, Seek, StepBack, StepForward, TogglePlay};
        [TogglePlay, Seek(time_ms), StepBack, StepForward, PlayBoard, PlayOn]
    };
    match rng.random_range(0..20) {
        0..7 => Message::Guide(one_of(rng, &tour)),
        7..9 => Message::Ask(one_of(rng, &AIDS)),
        9..12 => Message::Review(one_of(rng, &marks)),
        12..14 => Message::Viewer(one_of(rng, &film)),
        14..16 => one_of(rng, &[Message::WatchResult, Message::ReviewResult]),
        16 => Message::Practice(practice::Message::Begin(one_of(rng, &courses))),
        _ => Message::Practice(practice::Message::Next),
    }
}

fn game(app: &App, rng: &mut impl Rng) -> Message {
    let boards = [
        Level::Beginner.into(),
        board(5, 4, 3),
        board(6, 6, 8),
        board(1, 9, 2),
        board(3, 3, 8),
        board(40, 30, 5),
    ];
    let listed = app.keeper.listed.choose(rng).map_or(app.play.round.id(), |kept| kept.round.id());
    let past = app.journal.games().choose(rng).map_or(listed, |played| played.id);
    let choices = [
        Message::Reset,
        Message::SetDifficulty(one_of(rng, &boards)),
        Message::SetMode(one_of(rng, Mode::VARIANTS)),
        Message::SetMines(one_of(rng, &boards)),
        Message::Resume(listed),
        Message::Watch(past),
        Message::Frame(frame::Message::Unfocused),
    ];
    one_of(rng, &choices)
}

fn file(app: &App, folder: &Path, rng: &mut impl Rng) -> Message {
    let format = one_of(rng, Format::VARIANTS);
    let (purpose, extension) = one_of(
        rng,
        &[
            (Purpose::Save, "minesave"),
            (Purpose::ExportReplay(format), format.extension()),
            (Purpose::ExportHistory(Export::Json), "jsonl"),
            (Purpose::ImportHistory, "jsonl"),
        ],
    );
    let path = folder.join("chosen").with_extension(extension);
    let choices = [
        files::Message::Ask(Purpose::Open),
        files::Message::Open(path.clone()),
        files::Message::Replied(purpose, app.play.round.id(), Reply::Chosen(path)),
    ];
    Message::Files(one_of(rng, &choices))
}

fn mazing(rng: &mut impl Rng) -> Message {
    use maze::Message::{Click, Hold, LetGo, New, Switch, ToggleWay};
    let (direction, size) = (one_of(rng, &Direction::ALL), MazeSize::new(2, 3).unwrap());
    let choices =
        [Switch, New(size), Hold(direction), LetGo(direction), Click(cell(rng)), ToggleWay];
    Message::Maze(one_of(rng, &choices))
}

fn form(app: &App, rng: &mut impl Rng) -> Message {
    use custom::Field::{Height, Mines, Moves, Seconds, Width};
    let text = one_of(rng, &["", "3", "9", "12", "-1", "名字", "99999999"]).to_owned();
    let settings = [
        Setting::FirstClick(one_of(rng, FirstClick::VARIANTS)),
        Setting::QuestionMarks(rng.random()),
        Setting::ClickChords(rng.random()),
        Setting::Theme(Some(one_of(rng, Theme::VARIANTS))),
        Setting::Language(Some(one_of(rng, Language::VARIANTS))),
    ];
    let clearing = [scores::Message::AskToClear, scores::Message::Keep, scores::Message::Clear];
    let field = one_of(rng, &[Width, Height, Mines, Seconds, Moves]);
    let choices = [
        Message::Custom(custom::Message::Edited(field, text.clone())),
        Message::PlayCustom,
        Message::NameEdited(text),
        Message::NameDone,
        Message::Set(one_of(rng, &settings)),
        Message::Scores(one_of(rng, &clearing)),
        Message::Pick(app.picker),
        Message::Journal(journal::Message::Turn(rng.random_range(0..4))),
        Message::DismissNotice,
    ];
    one_of(rng, &choices)
}
