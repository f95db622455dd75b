//! The drawings around the board.

use super::resource;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Icon {
    App,
    Flag,
    Menu,
    Previous,
    Next,
    Pause,
    Play,
    Plus,
    Minus,
    Warning,
    Check,
    Close,
    Triangle,
    Dot,
    Bar,
    Pointer,
    Hourglass,
    Steps,
    Star,
    Starred,
    StepBack,
    StepForward,
    Arrow,
    Trophy,
    Smile,
    Tense,
    Asleep,
    Won,
    Lost,
}

impl Icon {
    pub fn svg(self) -> &'static str {
        match self {
            Self::App => resource!("icons/app.svg"),
            Self::Flag => resource!("icons/flag.svg"),
            Self::Menu => resource!("icons/menu.svg"),
            Self::Previous => resource!("icons/previous.svg"),
            Self::Next => resource!("icons/next.svg"),
            Self::Pause => resource!("icons/pause.svg"),
            Self::Play => resource!("icons/play.svg"),
            Self::Plus => resource!("icons/plus.svg"),
            Self::Minus => resource!("icons/minus.svg"),
            Self::Warning => resource!("icons/warning.svg"),
            Self::Check => resource!("icons/check.svg"),
            Self::Close => resource!("icons/close.svg"),
            Self::Triangle => resource!("icons/triangle.svg"),
            Self::Dot => resource!("icons/dot.svg"),
            Self::Bar => resource!("icons/bar.svg"),
            Self::Pointer => resource!("icons/pointer.svg"),
            Self::Hourglass => resource!("icons/hourglass.svg"),
            Self::Steps => resource!("icons/steps.svg"),
            Self::Star => resource!("icons/star.svg"),
            Self::Starred => resource!("icons/starred.svg"),
            Self::StepBack => resource!("icons/step-back.svg"),
            Self::StepForward => resource!("icons/step-forward.svg"),
            Self::Arrow => resource!("icons/arrow.svg"),
            Self::Trophy => resource!("icons/trophy.svg"),
            Self::Smile => resource!("icons/face-smile.svg"),
            Self::Tense => resource!("icons/face-tense.svg"),
            Self::Asleep => resource!("icons/face-asleep.svg"),
            Self::Won => resource!("icons/face-won.svg"),
            Self::Lost => resource!("icons/face-lost.svg"),
        }
    }
}
