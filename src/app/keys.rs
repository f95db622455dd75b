//! What each key asks for. The screen that is showing decides what that means.

use iced::keyboard::key::{Code, Named, Physical};
use iced::keyboard::{Event, Key, Modifiers};

use super::aids::Aid;
use super::dialog::Purpose;
use super::screen::Page;
use crate::game::Level;
use crate::grid::Direction;

/// The label of a key with the one that iced calls "command".
pub fn ctrl(key: &str) -> String {
    format!("{}+{key}", if cfg!(target_os = "macos") { "Cmd" } else { "Ctrl" })
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Step(Direction),
    Jump(Direction),
    Open,
    /// Presses the main button of a question or a hint, and otherwise opens.
    Enter,
    Flag,
    Chord,
    NewGame,
    /// `None` is the custom board.
    Level(Option<Level>),
    Pause,
    TakeBack,
    Undo,
    PlayAgain,
    File(Purpose),
    Ask(Aid),
    Watch,
    Star,
    SwitchGame,
    /// In the maze, the way.
    Hint,
    Backspace,
    Review,
    EditName,
    More,
    Show(Page),
    Back,
    NextControl,
    PreviousControl,
    Delete,
    ZoomIn,
    ZoomOut,
    ZoomNormal,
    Quit,
}

impl Command {
    pub fn from_event(event: &Event) -> Option<Self> {
        let Event::KeyPressed { key, modified_key, physical_key, modifiers, repeat, .. } = event
        else {
            return None;
        };
        // With Num Lock on, the keypad's digits would pass for arrows but for the modified key.
        let command = match modified_key {
            _ if modifiers.alt() => return None,
            Key::Named(name) => named(*name, *modifiers)?,
            _ => {
                let typed = modified_key.to_latin(*physical_key);
                let mut letters = [key.to_latin(*physical_key), typed, digit(*physical_key)]
                    .into_iter()
                    .flatten()
                    .map(|letter| letter.to_ascii_lowercase());
                letters.find_map(if modifiers.command() { shortcut } else { plain })?
            }
        };
        let may_repeat =
            matches!(command, Self::Step(_) | Self::NextControl | Self::PreviousControl);
        (may_repeat || !repeat).then_some(command)
    }
}

/// The way that an arrow or one of WASD points, by its letter or else by its place.
pub fn direction(key: &Key, physical: Physical) -> Option<Direction> {
    if let Key::Named(name) = key {
        let Command::Step(direction) = named(*name, Modifiers::empty())? else { return None };
        return Some(direction);
    }
    let keys = [
        ('w', Code::KeyW, Direction::Up),
        ('a', Code::KeyA, Direction::Left),
        ('s', Code::KeyS, Direction::Down),
        ('d', Code::KeyD, Direction::Right),
    ];
    let letter = key.to_latin(physical).map(|letter| letter.to_ascii_lowercase());
    let by_letter = keys.iter().find(|&&(wanted, ..)| letter == Some(wanted));
    let by_place = || keys.iter().find(|&&(_, code, _)| physical == code);
    by_letter.or_else(by_place).map(|&(.., direction)| direction)
}

fn named(name: Named, modifiers: Modifiers) -> Option<Command> {
    Some(match name {
        Named::ArrowUp => Command::Step(Direction::Up),
        Named::ArrowDown => Command::Step(Direction::Down),
        Named::ArrowLeft => Command::Step(Direction::Left),
        Named::ArrowRight => Command::Step(Direction::Right),
        Named::PageUp => Command::Jump(Direction::Up),
        Named::PageDown => Command::Jump(Direction::Down),
        Named::Home => Command::Jump(Direction::Left),
        Named::End => Command::Jump(Direction::Right),
        Named::Space | Named::Enter if modifiers.shift() => Command::Chord,
        Named::Space => Command::Open,
        Named::Enter => Command::Enter,
        Named::Tab if modifiers.shift() => Command::PreviousControl,
        Named::Tab => Command::NextControl,
        Named::F1 => Command::Show(Page::Help),
        Named::F2 => Command::NewGame,
        Named::F10 => Command::Show(Page::Menu),
        Named::Pause => Command::Pause,
        Named::Escape => Command::Back,
        Named::Backspace => Command::Backspace,
        Named::Delete => Command::Delete,
        _ => return None,
    })
}

fn plain(letter: char) -> Option<Command> {
    Some(match letter {
        '1' => Command::Level(Some(Level::Beginner)),
        '2' => Command::Level(Some(Level::Intermediate)),
        '3' => Command::Level(Some(Level::Expert)),
        '4' => Command::Level(None),
        'f' => Command::Flag,
        'c' => Command::Chord,
        'p' => Command::Pause,
        'o' => Command::Ask(Aid::Odds),
        'x' => Command::Show(Page::Modes),
        'v' => Command::Watch,
        '*' => Command::Star,
        't' => Command::Show(Page::Progress),
        'y' => Command::Show(Page::History),
        'g' => Command::SwitchGame,
        'h' => Command::Hint,
        'e' => Command::Review,
        'l' => Command::Show(Page::Learn),
        'u' => Command::Undo,
        'r' => Command::PlayAgain,
        'k' => Command::Show(Page::Skins),
        'n' => Command::EditName,
        'i' => Command::More,
        'b' => Command::Show(Page::Scores),
        'm' => Command::Show(Page::Menu),
        _ => return None,
    })
}

fn shortcut(letter: char) -> Option<Command> {
    Some(match letter {
        'n' => Command::NewGame,
        'c' => Command::Ask(Aid::CopyPosition),
        'z' => Command::TakeBack,
        'o' => Command::File(Purpose::Open),
        's' => Command::File(Purpose::Save),
        ',' => Command::Show(Page::Settings),
        '+' | '=' => Command::ZoomIn,
        '-' => Command::ZoomOut,
        '0' => Command::ZoomNormal,
        'q' => Command::Quit,
        _ => return None,
    })
}

/// The top row's digits, which need Shift on a French keyboard.
fn digit(key: Physical) -> Option<char> {
    match key {
        Physical::Code(Code::Digit0) => Some('0'),
        Physical::Code(Code::Digit1) => Some('1'),
        Physical::Code(Code::Digit2) => Some('2'),
        Physical::Code(Code::Digit3) => Some('3'),
        Physical::Code(Code::Digit4) => Some('4'),
        _ => None,
    }
}
