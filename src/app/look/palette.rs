//! The colours of everything around the board.

use iced::{Color, color};

use crate::settings::Theme;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Palette {
    pub window: Color,
    /// Cards and plain buttons.
    pub surface: Color,
    pub surface_hover: Color,
    /// The track under a row of choices, and a pressed button.
    pub well: Color,
    /// The chosen one in a row of choices.
    pub chosen: Color,
    pub line: Color,
    pub text: Color,
    pub muted: Color,
    pub accent: Color,
    pub accent_hover: Color,
    pub on_accent: Color,
    /// Behind a new best time.
    pub highlight: Color,
    pub gold: Color,
    pub danger: Color,
}

impl Palette {
    pub fn of(theme: Theme) -> &'static Self {
        match theme {
            Theme::Light => &LIGHT,
            Theme::Dark => &DARK,
        }
    }
}

const LIGHT: Palette = Palette {
    window: color!(0xeff2f6),
    surface: color!(0xffffff),
    surface_hover: color!(0xf3f6fb),
    well: color!(0xdde2ea),
    chosen: color!(0xffffff),
    line: color!(0xd8dee7),
    text: color!(0x1b2433),
    muted: color!(0x525d70),
    accent: color!(0x215fe6),
    accent_hover: color!(0x1a4fc4),
    on_accent: color!(0xffffff),
    highlight: color!(0xfff3cd),
    gold: color!(0x8f5c00),
    danger: color!(0xc01f1f),
};

const DARK: Palette = Palette {
    window: color!(0x14171c),
    surface: color!(0x20252e),
    surface_hover: color!(0x2a313d),
    well: color!(0x262c37),
    chosen: color!(0x445066),
    line: color!(0x333b49),
    text: color!(0xeef1f6),
    muted: color!(0xa5afc0),
    accent: color!(0x7fabff),
    accent_hover: color!(0x9dbfff),
    on_accent: color!(0x0e1626),
    highlight: color!(0x3a3218),
    gold: color!(0xffd15c),
    danger: color!(0xff8a85),
};
