//! The window: one model, the messages that change it, and the views of it.

mod aids;
mod commands;
mod courses;
mod dialog;
mod disk;
mod errand;
mod files;
mod frame;
mod games;
mod guide;
mod journal;
mod keeper;
mod keys;
mod launch;
mod look;
mod maze;
mod notices;
mod pages;
mod play;
mod practice;
mod review;
mod screen;
mod showing;
mod skins;
mod solving;
mod stage;
#[cfg(test)]
mod tests;
mod ui;
mod viewer;
mod walk;
mod widget;

use std::time::Instant;

use iced::keyboard::Modifiers;
use iced::{Element, Task};
pub use launch::{LaunchError, run};

use self::aids::Aid;
use self::errand::Errand;
use self::files::Files;
use self::frame::Frame;
use self::guide::Guide;
use self::journal::Journal;
use self::keeper::Keeper;
use self::maze::MazeGame;
use self::notices::Notices;
use self::play::Play;
use self::practice::Practice;
use self::screen::picker::Picker;
use self::screen::{Page, custom, scores};
use self::skins::Skins;
use self::solving::Solving;
use self::ui::Ui;
use self::viewer::Viewer;
use crate::game::gesture::Input;
use crate::game::{Difficulty, FirstClick, Mode, Move, Reach};
use crate::grid::Cell;
use crate::maze::MazeSize;
use crate::options::Options;
use crate::replay::Point;
use crate::round::{Dealer, GameId, Left, Limits, Phase, Round, Run};
use crate::settings::{Setting, Settings};
use crate::store::outside::Opened;
use crate::store::skins::SkinFolders;
use crate::store::{Archive, Home, Profile, Shelf};

#[derive(Debug, Clone)]
enum Message {
    Reveal(Cell, Reach),
    Flag(Cell),
    Reset,
    Tick,
    SetDifficulty(Difficulty),

    /// A press or release, over a cell or outside the board.
    Mouse(Input, Option<Cell>),
    Hover(Option<Cell>),
    /// Where the pointer has been since the last message, which it takes a cell or a click to send.
    Path(Vec<(Point, Instant)>),
    Key(keys::Command),
    Modifiers(Modifiers),
    TogglePause,
    SetMode(Mode),
    /// The same size and limits, where no layout was found.
    SetMines(Difficulty),
    Ask(Aid),
    TakeBack,
    Undo,
    PlayAgain,
    Resume(GameId),
    NameEdited(String),
    NameDone,

    Show(Page),
    /// Closes a hint, a question or a page, whichever is on top.
    Back,
    /// Closes the page.
    Leave,
    /// Leaves all the pages.
    ToGame,
    Set(Setting),
    DismissNotice,
    Quit,
    Custom(custom::Message),
    PlayCustom,
    Pick(Picker),
    Scores(scores::Message),
    WatchResult,
    ReviewResult,
    Watch(GameId),
    Viewer(viewer::Message),
    Review(review::Message),
    Guide(guide::Message),
    Practice(practice::Message),
    Journal(journal::Message),
    Frame(frame::Message),
    Disk(disk::Message),
    Keeper(keeper::Message),
    Files(files::Message),
    Skins(skins::Message),
    Maze(maze::Message),
    Solving(solving::Message),
}

struct App {
    /// The board and its timer.
    play: Play,
    maze: MazeGame,
    /// The settings, the leaderboard and what has been practised.
    profile: Profile,
    /// The game that a restart interrupted.
    set_aside: Option<Round>,
    keeper: Keeper,
    solving: Solving,
    guide: Guide,
    /// The aid whose cost the player is being told.
    offered_aid: Option<Aid>,
    dealer: Dealer,
    /// The command line's choice, until the player makes another.
    first_click: Option<FirstClick>,
    /// The name field's text, which may be half typed.
    name: String,
    /// Whether the name field is about to get the keys.
    asks_name: bool,

    /// The pages above the game, the one showing last.
    pages: Vec<Page>,
    custom: custom::Form,
    picker: Picker,
    scores: scores::Table,
    journal: Journal,
    viewer: Option<Viewer>,
    practice: Option<Practice>,
    /// The making of the next puzzle.
    posing: Option<Errand>,
    /// A replay or a position from the command line, until the window opens.
    to_view: Option<Opened>,
    files: Files,
    skins: Skins,
    notices: Notices,

    ui: Ui,
    frame: Frame,
    modifiers: Modifiers,
    now: Instant,
    /// Rises whenever a cell may look different.
    board_revision: u64,
    is_quitting: bool,
}

impl App {
    fn new(home: &Home, mut dealer: Dealer, options: &Options) -> Self {
        let (profile, mut shelf) = (Profile::open(home), Shelf::new(home));
        let (settings, mut notices) = (profile.settings.get(), Notices::default());
        let (kept, troubles) =
            if options.name_a_game() { Default::default() } else { shelf.resume_latest() };
        options.refused.iter().cloned().chain(troubles).for_each(|trouble| notices.add(trouble));

        let round = kept.unwrap_or_else(|| options.first_round(settings, &mut dealer));
        let run =
            options.maze.clone().unwrap_or_else(|| Run::new(MazeSize::MEDIUM, dealer.deal(None)));
        let shown = if options.maze.is_some() { run.category() } else { round.category() };
        let frame = Frame::new(frame::preferred_size(settings, shown.into()));
        Self {
            set_aside: None,
            keeper: Keeper::new(shelf, Archive::new(home)),
            solving: Solving::default(),
            guide: Guide::default(),
            offered_aid: None,
            dealer,
            first_click: options.first_click,
            name: String::new(),
            asks_name: false,
            pages: Vec::new(),
            custom: custom::Form::default(),
            picker: Picker::new(round.category()),
            scores: scores::Table::default(),
            journal: Journal::default(),
            viewer: None,
            practice: None,
            posing: None,
            to_view: options.opened.clone().filter(|opened| opened.round(round.id()).is_none()),
            files: Files::default(),
            skins: Skins::new(SkinFolders::new(home)),
            notices,
            ui: Ui::new(settings, frame.scale, None),
            frame,
            modifiers: Modifiers::default(),
            now: Instant::now(),
            board_revision: 0,
            is_quitting: false,
            play: Play::new(round),
            maze: MazeGame::new(run, options.maze.is_some()),
            profile,
        }
    }

    fn update(&mut self, message: Message, now: Instant) -> Task<Message> {
        let only_clock = matches!(message, Message::Tick)
            && self.exposure_due().is_none()
            && self.viewer.is_none();
        self.now = self.now.max(now);
        let is_time_up = self.watch_time_limit();
        self.board_revision += u64::from(is_time_up || !only_clock);
        self.advance_maze();
        self.viewer.iter_mut().for_each(|viewer| viewer.advance(self.now));

        let (page, content) = (self.page(), self.content());
        let task = self.handle(message);
        let naming = if std::mem::take(&mut self.asks_name) {
            screen::bar::focus_name()
        } else {
            Task::none()
        };
        self.posing.take_if(|_| self.pages.last() != page.as_ref());
        self.tidy();
        self.check_guide();
        self.keeper.follow(&self.play.round, self.now);
        let fit = if self.content() == content { Task::none() } else { frame::fit() };
        let tasks = [task, naming, fit, self.sync(), self.keeper.work(), self.solve()];
        if self.is_quitting && self.profile.is_idle() && self.keeper.is_idle() {
            return iced::exit();
        }
        Task::batch(tasks)
    }

    fn handle(&mut self, message: Message) -> Task<Message> {
        match message {
            Message::Reveal(cell, reach) => self.make_move(Move::Reveal(cell, reach)),
            Message::Flag(cell) => self.make_move(Move::Mark(cell)),
            Message::Reset if self.maze.is_showing => {
                return self.update_maze(maze::Message::New(self.maze.walk.run.maze().size()));
            }
            Message::Reset => self.deal(self.rules()),
            // `update` has taken the time, which is all that the clock's view needs.
            Message::Tick => {}
            Message::SetDifficulty(difficulty) => {
                self.choose_board(difficulty, Limits::default());
            }

            Message::Mouse(input, at) => return self.on_mouse(input, at),
            Message::Hover(cell) => self.play_in_view().into_iter().for_each(|it| it.hover(cell)),
            Message::Path(_) if self.page().is_some() => {}
            Message::Path(path) => {
                path.into_iter()
                    .for_each(|(point, at)| self.play.round.trace(point, at.min(self.now)));
            }
            Message::Key(command) => return self.on_key(command),
            Message::Modifiers(modifiers) => self.modifiers = modifiers,
            Message::TogglePause => match self.showing().phase {
                Phase::Paused => self.go_on(),
                _ => self.pause(),
            },
            Message::SetMode(mode) => self.choose_mode(mode),
            Message::SetMines(board) => self.choose_board(board, self.play.round.limits()),
            Message::Ask(aid) => return self.ask_for(aid),
            Message::TakeBack => self.take_back(),
            Message::Undo => self.undo(),
            Message::PlayAgain => self.play_again(),
            Message::Resume(id) => self.keeper.resume(id),
            Message::NameEdited(text) => self.rename(&text),
            Message::NameDone => {
                self.name = self.profile.player().to_string();
                return widget::focus::release();
            }

            Message::Show(page) => return self.show(page),
            Message::Back => self.back(),
            Message::Leave => _ = self.pages.pop(),
            Message::ToGame => self.pages.clear(),
            Message::Set(setting) => return self.set(setting),
            Message::DismissNotice => {
                self.notices.dismiss();
                self.pages.retain(|&page| page != Page::Notice);
            }
            Message::Quit => self.quit(),
            Message::Custom(message) => self.custom.update(message),
            Message::PlayCustom => {
                if let Some((difficulty, limits)) = self.custom.check() {
                    self.choose_board(difficulty, limits);
                }
            }
            Message::Pick(picker) => self.pick(picker),
            Message::Scores(message) => {
                self.scores.update(message, self.picker.shown, &mut self.profile.leaderboard)
            }
            Message::WatchResult => return self.watch_result(),
            Message::ReviewResult => return self.review_result(),
            Message::Watch(id) => self.keeper.fetch_replay(id),
            Message::Viewer(message) => return self.update_viewer(message),
            Message::Review(message) => return self.update_review(message),
            Message::Guide(message) => return self.update_guide(message),
            Message::Practice(message) => return self.update_practice(message),
            Message::Journal(message) => self.update_journal(message),
            Message::Frame(message) => return self.update_frame(message),
            Message::Disk(message) => self.update_disk(message),
            Message::Keeper(message) => return self.update_keeper(message),
            Message::Files(message) => return self.update_files(message),
            Message::Skins(message) => return self.update_skins(message),
            Message::Maze(message) => return self.update_maze(message),
            Message::Solving(message) => self.update_solving(message),
        }
        Task::none()
    }

    fn view(&self) -> Element<'_, Message> {
        let next_second = self.showing().clock.next_second(self.now);
        let slow_from = self.slow_from().filter(|&from| from > self.now);
        let next_frame = self.viewer.as_ref().and_then(|viewer| viewer.wake_at(self.now));
        let due = [
            next_second,
            slow_from,
            self.exposure_due(),
            self.maze.walk.wake_at(self.now),
            next_frame,
        ];
        let wake_at = due.into_iter().flatten().min();
        widget::root::root((self.page(), self.maze.is_showing), wake_at, screen::view(self))
    }

    fn settings(&self) -> &Settings {
        self.profile.settings.get()
    }

    fn difficulty(&self) -> Difficulty {
        self.play.round.game().difficulty()
    }

    fn first_click(&self) -> FirstClick {
        self.first_click.unwrap_or(self.settings().first_click)
    }

    /// From when the player is told to wait, while the solver works.
    fn slow_from(&self) -> Option<Instant> {
        self.guide.slow_from().or(self.solving.slow_from())
    }

    fn exposure_due(&self) -> Option<Instant> {
        self.play.exposure_due(self.now)
    }

    fn set(&mut self, setting: Setting) -> Task<Message> {
        self.profile.set(setting.clone());
        match setting {
            Setting::FirstClick(first_click) => {
                self.first_click = None;
                self.play.round.set_first_click(first_click);
            }
            Setting::Theme(_) | Setting::SystemTheme(_) | Setting::Language(_) => self.restyle(),
            Setting::Skin(_) => {
                self.notices.move_on();
                let loading = self.load_skin();
                self.restyle();
                return loading;
            }
            Setting::Zoom(_) => {
                self.restyle();
                return frame::fit();
            }
            _ => {}
        }
        Task::none()
    }

    fn restyle(&mut self) {
        self.ui.restyle(self.profile.settings.get(), self.frame.scale, self.skins.loaded.as_ref());
    }

    fn theme(&self) -> iced::Theme {
        self.ui.iced_theme()
    }

    /// The window closes once everything unsaved has had one more try.
    fn quit(&mut self) {
        self.is_quitting = true;
        self.keeper.keep(&self.play.round, Left::Interrupted, self.now);
        self.keeper.flush();
        self.pause();
        self.profile.refresh();
    }
}
