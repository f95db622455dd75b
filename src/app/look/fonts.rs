//! The bundled typeface.

use std::sync::{Arc, Once};

use iced::Font;
use iced::advanced::graphics::text::{cosmic_text, font_system};
use iced::font::Weight;

pub const REGULAR: Font = Font::with_name("Minesweeper Sans");
pub const BOLD: Font = Font { weight: Weight::Semibold, ..REGULAR };

pub static FILES: [&[u8]; 2] = [
    include_bytes!("../../../resources/fonts/MinesweeperSans-Regular.ttf"),
    include_bytes!("../../../resources/fonts/MinesweeperSans-SemiBold.ttf"),
];

/// Hands the fonts to the text engine. A second caller waits for the first.
///
/// iced's own loader would copy them to the heap. Borrowed from the binary,
/// only the glyphs in use take memory.
pub fn load() {
    static LOADED: Once = Once::new();
    LOADED.call_once(|| {
        if let Ok(mut system) = font_system().write() {
            for file in FILES {
                let source = cosmic_text::fontdb::Source::Binary(Arc::new(file));
                system.raw().db_mut().load_font_source(source);
            }
        }
    });
}
