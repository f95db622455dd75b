//! The window itself: its size, scale, focus and closing.

mod relay;

use std::collections::VecDeque;

use iced::keyboard::Modifiers;
use iced::{Size, Task, window};

use self::relay::Relay;
use super::practice::{Course, Practice};
use super::screen::Page;
use super::screen::table::AROUND_FIELD;
use super::stage::Stage;
use super::viewer::Viewer;
use super::{App, Message as AppMessage, look};
use crate::game::Difficulty;
use crate::grid;
use crate::round::Category;
use crate::settings::{Setting, Settings, WindowSize};

/// The smallest window in which every screen fits, in both languages.
pub const SMALLEST: Size = Size::new(483.0, 460.0);
/// What a 1366x768 screen leaves beside a panel and a title bar.
const LARGEST_BY_DEFAULT: Size = Size::new(1280.0, 688.0);
/// What is left of a monitor's height for a panel and a title bar.
const DESKTOP_MARGIN: f32 = 64.0;
/// A new window's cells are as large as fit, within these sides.
const DEFAULT_CELL: (f32, f32) = (20.0, 51.0);

#[derive(Debug, Clone)]
pub enum Message {
    Opened,
    Focused,
    Unfocused,
    Resized(Size),
    Rescaled(f32),
    CloseRequested,
    /// A size that we did not ask for, with the board that was showing.
    Measured {
        size: Size,
        board: Content,
        maximized: bool,
    },
    /// The window can be fitted to its board, on a monitor of this size.
    Fit(Option<Size>),
}

/// What the window is fitted to. Only a board's window is remembered.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Content {
    Board(Difficulty),
    Other(grid::Size),
}

impl From<Category> for Content {
    fn from(category: Category) -> Self {
        match category {
            Category::Mines(difficulty, _) => Self::Board(difficulty),
            Category::Maze(size) => Self::Other(size.get()),
        }
    }
}

impl Content {
    fn size(self) -> grid::Size {
        match self {
            Self::Board(difficulty) => difficulty.size(),
            Self::Other(size) => size,
        }
    }
}

pub struct Frame {
    /// The system's scale factor, before zoom.
    pub scale: f32,
    /// The latest sizes that we asked for. They come back as events, maybe late,
    /// and must not be taken for the player's wish.
    requested: VecDeque<Size>,
    /// Only where a window can't be resized.
    relay: Option<Relay>,
}

impl Message {
    pub fn from_event(event: &window::Event) -> Option<Self> {
        match *event {
            window::Event::Opened { .. } => Some(Self::Opened),
            window::Event::Focused => Some(Self::Focused),
            window::Event::Unfocused => Some(Self::Unfocused),
            window::Event::Resized(size) => Some(Self::Resized(size)),
            window::Event::Rescaled(scale) => Some(Self::Rescaled(scale)),
            window::Event::CloseRequested => Some(Self::CloseRequested),
            _ => None,
        }
    }
}

impl Frame {
    pub fn new(size: Size) -> Self {
        Self { scale: 1.0, requested: [size].into(), relay: None }
    }

    fn request(&mut self, size: Size) {
        const REMEMBERED: usize = 6;
        self.requested.truncate(REMEMBERED);
        self.requested.push_front(size);
    }

    fn has_requested(&self, size: Size) -> bool {
        self.requested.iter().any(|&ours| is_close(ours, size))
    }
}

fn is_close(a: Size, b: Size) -> bool {
    (a.width - b.width).abs() < 1.5 && (a.height - b.height).abs() < 1.5
}

pub fn window_settings(settings: &Settings, size: Size) -> window::Settings {
    window::Settings {
        size,
        min_size: Some(SMALLEST * settings.zoom.factor().min(1.0)),
        maximized: settings.maximized,
        icon: look::window_icon(),
        exit_on_close_request: false,
        // The desktop finds our entry, and with it our icon, by this name.
        #[cfg(target_os = "linux")]
        platform_specific: window::settings::PlatformSpecific {
            application_id: env!("CARGO_PKG_NAME").to_owned(),
            ..Default::default()
        },
        ..Default::default()
    }
}

/// The size that the player gave the window for this board, or else one that suits it.
pub fn preferred_size(settings: &Settings, board: Content) -> Size {
    const LARGEST: Size = Size::new(8192.0, 8192.0);
    if let Content::Board(difficulty) = board
        && let Some(WindowSize { width, height }) = settings.window_for(difficulty)
    {
        return Size::new(width.into(), height.into()).max(SMALLEST).min(LARGEST);
    }
    let cells = Size::new(f32::from(board.size().width()), f32::from(board.size().height()));
    let room = LARGEST_BY_DEFAULT - AROUND_FIELD;
    let side = (room.width / cells.width).min(room.height / cells.height).floor();
    let side = side.clamp(DEFAULT_CELL.0, DEFAULT_CELL.1);
    (cells * side + AROUND_FIELD).min(LARGEST_BY_DEFAULT).max(SMALLEST)
}

/// Fits the window to the board, unless it is maximised.
pub fn fit() -> Task<AppMessage> {
    ask(|id| {
        window::is_maximized(id).then(move |maximized| {
            if maximized { Task::none() } else { window::monitor_size(id).map(Message::Fit) }
        })
    })
}

fn ask(question: impl Fn(window::Id) -> Task<Message> + Send + 'static) -> Task<AppMessage> {
    window::latest().and_then(question).map(AppMessage::Frame)
}

impl App {
    /// Makes every change of size open a new window in place of the old one.
    pub(super) fn resize_by_replacing(&mut self) {
        let size = preferred_size(self.settings(), self.content());
        self.frame.relay = Some(Relay::new(size * self.settings().zoom.factor()));
    }

    pub(super) fn content(&self) -> Content {
        match self.stage() {
            Stage::Game(_) => self.showing().category.into(),
            Stage::Viewer(Viewer::Replay(film)) => {
                Content::Board(film.playback.game().difficulty())
            }
            Stage::Viewer(viewer) => Content::Other(viewer.size()),
            Stage::Practice(Practice { course: Course::Mistakes, play, .. }) => {
                Content::Other(play.round.game().size())
            }
            // These small boards fit any window, which then has no need to jump.
            Stage::Practice(_) => self.showing().category.into(),
        }
    }

    pub(super) fn update_frame(&mut self, message: Message) -> Task<AppMessage> {
        let zoom = self.settings().zoom.factor();
        self.frame.relay.iter_mut().for_each(|relay| relay.follow(&message, zoom, self.now));
        match message {
            Message::Opened => {
                let scale = ask(|id| window::scale_factor(id).map(Message::Rescaled));
                let fit = if self.settings().maximized { Task::none() } else { fit() };
                let viewed =
                    self.to_view.take().map_or_else(Task::none, |it| self.take_file(Ok(it)));
                return Task::batch([scale, fit, viewed, self.load_skin()]);
            }
            // The player may be back from editing a tile.
            Message::Focused if self.page() == Some(Page::Skins) => return self.show(Page::Skins),
            Message::Focused => {}
            Message::Unfocused => {
                self.play.round.release_buttons(self.now);
                self.practice.iter_mut().for_each(|it| it.play.round.release_buttons(self.now));
                self.maze.walk.stand_still();
                if self.settings().pause_unfocused && self.viewer.is_none() {
                    self.pause();
                }
            }
            Message::Rescaled(scale) => {
                self.frame.scale = scale;
                self.restyle();
            }
            Message::Resized(size) => {
                if self.settings().maximized || !self.frame.has_requested(size) {
                    let board = self.content();
                    let measured = move |maximized| Message::Measured { size, board, maximized };
                    return ask(move |id| window::is_maximized(id).map(measured));
                }
            }
            Message::Measured { size, board, maximized } => {
                let was_maximized = self.settings().maximized;
                self.profile.set(Setting::Maximized(maximized));
                match (was_maximized, maximized) {
                    // The level may have changed meanwhile.
                    (true, false) => return fit(),
                    (false, false) => self.remember_size(size, board),
                    (_, true) => {}
                }
            }
            Message::Fit(monitor) => return self.resize(monitor),
            Message::CloseRequested => self.quit(),
        }
        Task::none()
    }

    fn remember_size(&mut self, size: Size, board: Content) {
        self.frame.requested.clear();
        // A custom board from the command line is not the one whose size is remembered.
        if let Content::Board(board) = board
            && (board.level().is_some() || board == self.settings().custom)
        {
            let (width, height) = (size.width.round() as u16, size.height.round() as u16);
            self.profile.set(Setting::Window(board.level(), WindowSize { width, height }));
        }
    }

    fn resize(&mut self, monitor: Option<Size>) -> Task<AppMessage> {
        let zoom = self.settings().zoom.factor();
        let margin = Size::new(0.0, DESKTOP_MARGIN / zoom);
        let monitor = monitor.or_else(|| self.frame.relay.as_ref()?.monitor(zoom));
        let room = monitor.map_or(Size::INFINITE, |monitor| monitor - margin);
        let size = preferred_size(self.settings(), self.content()).min(room);
        self.frame.request(size);
        if let Some(relay) = &mut self.frame.relay {
            if !relay.hand_over(size * zoom) {
                return ask(move |id| window::set_min_size(id, Some(SMALLEST.min(size))));
            }
            // The old window will not hear of their release.
            self.modifiers = Modifiers::empty();
            let settings = window_settings(self.settings(), size);
            return ask(move |old| {
                window::open(settings.clone()).1.then(move |_| window::close(old))
            });
        }
        // The least size is in physical pixels by now, so a zoom has to set it anew.
        ask(move |id| {
            window::set_min_size(id, None)
                .chain(window::resize(id, size))
                .chain(window::set_min_size(id, Some(SMALLEST.min(size))))
        })
    }
}
