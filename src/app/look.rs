//! Colours, fonts and pictures.

mod art;
pub mod fonts;
mod palette;
mod raster;
mod sprites;
#[cfg(test)]
mod tests;

pub use art::{Highlight, Icon, Tile};
pub use palette::Palette;
pub use sprites::{Sprite, Sprites};

pub fn window_icon() -> Option<iced::window::Icon> {
    const SIDE: u32 = 64;
    let canvas = raster::Canvas::icon(Icon::App, iced::Color::BLACK, SIDE)?;
    iced::window::icon::from_rgba(canvas.into_rgba(), SIDE, SIDE).ok()
}
