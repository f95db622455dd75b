//! The drawings in `resources/`, and how a tile is put together from them.

use strum::IntoStaticStr;

use crate::game::Face;
use crate::settings::Theme;

macro_rules! resource {
    ($($part:literal),+) => {
        include_str!(concat!("../../../resources/", $($part),+))
    };
}

const RAISED: &str = resource!("tiles/raised.svg");
const FLAT: &str = resource!("tiles/flat.svg");
const FLAG: &str = resource!("tiles/flag.svg");
const QUESTION: &str = resource!("tiles/question.svg");
const MINE: &str = resource!("tiles/mine.svg");
const BLAST: &str = resource!("tiles/blast.svg");
const CROSS: &str = resource!("tiles/cross.svg");
const HOVER: &str = resource!("tiles/hover.svg");
const CURSOR: &str = resource!("tiles/cursor.svg");
const DIGITS: [&str; 9] = [
    "",
    resource!("tiles/digit-1.svg"),
    resource!("tiles/digit-2.svg"),
    resource!("tiles/digit-3.svg"),
    resource!("tiles/digit-4.svg"),
    resource!("tiles/digit-5.svg"),
    resource!("tiles/digit-6.svg"),
    resource!("tiles/digit-7.svg"),
    resource!("tiles/digit-8.svg"),
];

/// What one cell looks like.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Tile {
    Face(Face),
    Pressed,
    /// Every cell of a paused game.
    Hidden,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Highlight {
    Hover,
    Cursor,
}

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
    Trophy,
    Smile,
    Tense,
    Asleep,
    Won,
    Lost,
}

impl Tile {
    /// The tile's class in a skin's style sheet.
    pub fn name(self) -> String {
        match self {
            Self::Face(Face::Open(clue)) => return format!("open-{clue}"),
            Self::Face(Face::Covered) => "covered",
            Self::Face(Face::Flag) => "flag",
            Self::Face(Face::Question) => "question",
            Self::Face(Face::Fatal) => "fatal",
            Self::Face(Face::Mine) => "mine",
            Self::Face(Face::RightFlag) => "right-flag",
            Self::Face(Face::WrongFlag) => "wrong-flag",
            Self::Pressed => "pressed",
            Self::Hidden => "hidden",
        }
        .to_owned()
    }

    pub fn svg(self, theme: Theme) -> String {
        let layers: &[&str] = match self {
            Self::Face(Face::Open(clue)) => &[FLAT, DIGITS[usize::from(clue)]],
            Self::Face(Face::Covered) => &[RAISED],
            Self::Face(Face::Flag | Face::RightFlag) => &[RAISED, FLAG],
            Self::Face(Face::Question) => &[RAISED, QUESTION],
            Self::Face(Face::Mine) => &[RAISED, MINE],
            Self::Face(Face::Fatal) => &[FLAT, BLAST, MINE],
            Self::Face(Face::WrongFlag) => &[FLAT, FLAG, CROSS],
            Self::Pressed | Self::Hidden => &[FLAT],
        };
        self.compose(theme, layers)
    }

    /// The drawing that goes over this tile.
    pub fn highlight_svg(self, theme: Theme, highlight: Highlight) -> String {
        let layer = match highlight {
            Highlight::Hover => HOVER,
            Highlight::Cursor => CURSOR,
        };
        self.compose(theme, &[layer])
    }

    fn compose(self, theme: Theme, layers: &[&str]) -> String {
        let style = match theme {
            Theme::Light => resource!("skins/light.css"),
            Theme::Dark => resource!("skins/dark.css"),
        };
        let open = if matches!(self, Self::Face(Face::Open(_))) { "open " } else { "" };
        let (name, layers) = (self.name(), layers.concat());
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 32 32\">\n\
             <style>\n{style}</style>\n<g class=\"{open}{name}\">\n{layers}</g>\n</svg>\n"
        )
    }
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
            Self::Trophy => resource!("icons/trophy.svg"),
            Self::Smile => resource!("icons/face-smile.svg"),
            Self::Tense => resource!("icons/face-tense.svg"),
            Self::Asleep => resource!("icons/face-asleep.svg"),
            Self::Won => resource!("icons/face-won.svg"),
            Self::Lost => resource!("icons/face-lost.svg"),
        }
    }
}
