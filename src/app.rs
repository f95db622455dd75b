//! The window: one model, the messages that change it, and the views of it.

mod commands;
mod disk;
mod frame;
mod keys;
mod launch;
mod look;
mod play;
mod screen;
#[cfg(test)]
mod tests;
mod ui;
mod widget;

use std::time::Instant;

use iced::keyboard::Modifiers;
use iced::{Element, Task};
pub use launch::run;

use self::disk::Notices;
use self::frame::Frame;
use self::play::Play;
use self::screen::{Page, custom, scores};
use self::ui::Ui;
use crate::game::gesture::{Button, Input};
use crate::game::{Difficulty, FirstClick, Move, Outcome, Reach};
use crate::grid::Cell;
use crate::records::PlayerName;
use crate::round::{Dealer, Phase, Round};
use crate::settings::{Setting, Settings};
use crate::store::Profile;

/// What the command line asks of the first game, over the player's settings.
#[derive(Debug, Clone, Copy, Default)]
pub struct Options {
    pub difficulty: Option<Difficulty>,
    pub first_click: Option<FirstClick>,
    pub seed: Option<u64>,
}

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
    Key(keys::Command),
    Modifiers(Modifiers),
    TogglePause,
    TakeBack,
    NameEdited(String),
    NameDone,

    Show(Page),
    Back,
    Set(Setting),
    DismissNotice,
    Quit,
    Custom(custom::Message),
    PlayCustom,
    Scores(scores::Message),
    Frame(frame::Message),
    Disk(disk::Message),
}

struct App {
    /// The board and its timer.
    play: Play,
    /// The settings and the leaderboard.
    profile: Profile,
    /// The game that a restart interrupted.
    set_aside: Option<Round>,
    dealer: Dealer,
    /// The command line's choice, until the player makes another.
    first_click: Option<FirstClick>,
    /// The name field's text, which may be half typed.
    name: String,

    /// The pages above the game, the one showing last.
    pages: Vec<Page>,
    custom: custom::Form,
    scores: scores::Browser,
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
    fn new(profile: Profile, mut dealer: Dealer, options: Options) -> Self {
        let settings = profile.settings.get();
        let difficulty = options.difficulty.unwrap_or(settings.difficulty);
        let first_click = options.first_click.unwrap_or(settings.first_click);
        let round = Round::new(difficulty, first_click, dealer.deal(options.seed));
        let frame = Frame::new(frame::preferred_size(settings, difficulty));
        Self {
            set_aside: None,
            dealer,
            first_click: options.first_click,
            name: String::new(),
            pages: Vec::new(),
            custom: custom::Form::new(settings.custom),
            scores: scores::Browser::new(round.category()),
            notices: Notices::default(),
            ui: Ui::new(settings, frame.scale),
            frame,
            modifiers: Modifiers::default(),
            now: Instant::now(),
            board_revision: 0,
            is_quitting: false,
            play: Play::new(round),
            profile,
        }
    }

    fn update(&mut self, message: Message, now: Instant) -> Task<Message> {
        let only_clock = matches!(message, Message::Tick) && self.exposure_due().is_none();
        self.board_revision += u64::from(!only_clock);
        self.now = self.now.max(now);

        let task = self.handle(message);
        let sync = self.sync();
        if self.is_quitting && self.is_disk_idle() {
            return iced::exit();
        }
        Task::batch([task, sync])
    }

    fn handle(&mut self, message: Message) -> Task<Message> {
        match message {
            Message::Reveal(cell, reach) => self.make_move(Move::Reveal(cell, reach)),
            Message::Flag(cell) => self.make_move(Move::Mark(cell)),
            Message::Reset => return self.deal(self.difficulty()),
            // `update` has taken the time, which is all that the clock's view needs.
            Message::Tick => {}
            Message::SetDifficulty(difficulty) => {
                self.profile.set(Setting::Difficulty(difficulty));
                return self.deal(difficulty);
            }

            Message::Mouse(input, at) => return self.on_mouse(input, at),
            Message::Hover(cell) => self.play.hover(cell),
            Message::Key(command) => return self.on_key(command),
            Message::Modifiers(modifiers) => self.modifiers = modifiers,
            Message::TogglePause => match self.play.round.phase() {
                Phase::Paused => self.play.round.resume(self.now),
                _ => self.play.pause(self.now),
            },
            Message::TakeBack => return self.take_back(),
            Message::NameEdited(text) => self.rename(&text),
            Message::NameDone => {
                self.name = self.profile.player().to_string();
                return widget::focus::release();
            }

            Message::Show(page) => return self.show(page),
            Message::Back => self.back(),
            Message::Set(setting) => return self.set(setting),
            Message::DismissNotice => {
                self.notices.dismiss();
                self.pages.retain(|&page| page != Page::Notice);
            }
            Message::Quit => self.quit(),
            Message::Custom(message) => self.custom.update(message),
            Message::PlayCustom => {
                if let Ok(difficulty) = self.custom.check() {
                    return self.handle(Message::SetDifficulty(difficulty));
                }
            }
            Message::Scores(message) => self.scores.update(message, &mut self.profile.leaderboard),
            Message::Frame(message) => return self.update_frame(message),
            Message::Disk(message) => self.update_disk(message),
        }
        Task::none()
    }

    fn view(&self) -> Element<'_, Message> {
        let next_second = self.play.round.clock().next_second(self.now);
        let wake_at = next_second.or(self.exposure_due());
        widget::root::root(self.page(), wake_at, screen::view(self))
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

    /// The page that is showing. `None` is the game.
    fn page(&self) -> Option<Page> {
        self.pages.last().copied()
    }

    fn exposure_due(&self) -> Option<Instant> {
        self.play.exposure_due(self.now)
    }

    /// The finished game's place on the leaderboard.
    fn rank(&self) -> Option<usize> {
        let round = &self.play.round;
        self.profile.leaderboard.get().rank(round.category(), round.id())
    }

    fn make_move(&mut self, step: Move) {
        let was = self.play.round.phase();
        if let Some(win) = self.play.round.play(step, self.settings().mark_cycle(), self.now) {
            self.profile.record(win);
            self.name = self.profile.player().to_string();
        }
        if let phase @ Phase::Over(outcome) = self.play.round.phase()
            && phase != was
        {
            self.profile.set(Setting::HasPlayed);
            if outcome == Outcome::Lost {
                self.play.note_loss(self.now);
            }
        }
    }

    fn on_mouse(&mut self, input: Input, at: Option<Cell>) -> Task<Message> {
        if self.page().is_some() {
            return Task::none();
        }
        if self.play.round.phase() == Phase::Paused {
            // The gesture machine never hears of this press, so its release opens nothing.
            if at.is_some() && matches!(input, Input::Press(_)) {
                self.play.round.resume(self.now);
            }
            return Task::none();
        }
        let input = match input {
            Input::Press(Button::Left) if self.modifiers.shift() => Input::ShiftPress,
            input => input,
        };
        match self.play.feed(input, at, self.settings().click_reach()) {
            Some(Move::Reveal(cell, reach)) => self.handle(Message::Reveal(cell, reach)),
            Some(Move::Mark(cell)) => self.handle(Message::Flag(cell)),
            None => Task::none(),
        }
    }

    fn deal(&mut self, difficulty: Difficulty) -> Task<Message> {
        let round = Round::new(difficulty, self.first_click(), self.dealer.deal(None));
        self.switch_to(round)
    }

    fn take_back(&mut self) -> Task<Message> {
        let Some(round) = self.set_aside.take() else {
            return Task::none();
        };
        self.profile.set(Setting::Difficulty(round.game().difficulty()));
        self.switch_to(round)
    }

    fn switch_to(&mut self, round: Round) -> Task<Message> {
        self.pages.clear();
        let mut left = self.play.replace(round);
        let is_other_board = left.game().difficulty() != self.difficulty();
        // A stray click after the slip must not push the long game out.
        if left.is_under_way() && (left.is_worth_keeping() || self.set_aside.is_none()) {
            left.pause(self.now);
            self.set_aside = Some(left);
        }
        if is_other_board { frame::fit() } else { Task::none() }
    }

    fn rename(&mut self, text: &str) {
        self.name = PlayerName::keepable(text);
        if let Some(player) = PlayerName::new(text) {
            self.profile.rename(self.play.round.id(), player);
        }
    }

    fn show(&mut self, page: Page) -> Task<Message> {
        self.play.pause(self.now);
        self.pages.retain(|&other| other != page);
        self.pages.push(page);
        match page {
            Page::Custom => {
                self.custom = custom::Form::new(self.settings().custom);
                return custom::focus();
            }
            Page::Scores => {
                self.scores = scores::Browser::new(self.play.round.category());
                self.profile.leaderboard.refresh();
            }
            _ => {}
        }
        Task::none()
    }

    fn back(&mut self) {
        let kept_table = self.page() == Some(Page::Scores) && self.scores.cancel_clearing();
        if !kept_table && self.pages.pop().is_none() {
            self.notices.dismiss();
        }
    }

    fn set(&mut self, setting: Setting) -> Task<Message> {
        self.profile.set(setting.clone());
        match setting {
            Setting::FirstClick(first_click) => {
                self.first_click = None;
                self.play.round.set_first_click(first_click);
            }
            Setting::Theme(_) | Setting::SystemTheme(_) | Setting::Language(_) => self.restyle(),
            Setting::Zoom(_) => {
                self.restyle();
                return frame::fit();
            }
            _ => {}
        }
        Task::none()
    }

    fn restyle(&mut self) {
        self.ui.restyle(self.profile.settings.get(), self.frame.scale);
    }

    fn theme(&self) -> iced::Theme {
        self.ui.iced_theme()
    }

    /// The window closes once everything unsaved has had one more try.
    fn quit(&mut self) {
        self.is_quitting = true;
        self.profile.settings.refresh();
        self.profile.leaderboard.refresh();
    }
}
