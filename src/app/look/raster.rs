//! Turns drawings into pixels.

use iced::Color;
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Tree};

use super::art::{Highlight, Icon, Tile};
use crate::settings::Theme;

/// A square picture.
pub struct Canvas(Pixmap);

impl Canvas {
    pub fn icon(icon: Icon, ink: Color, side: u32) -> Option<Self> {
        let [r, g, b, _] = ink.into_rgba8();
        let svg = icon.svg().replace("currentColor", &format!("rgb({r},{g},{b})"));
        let mut canvas = Self(Pixmap::new(side, side)?);
        canvas.draw(&svg, 0)?;
        Some(canvas)
    }

    /// A cell of `side` pixels, with the gap to its neighbours.
    pub fn tile(theme: Theme, tile: Tile, highlight: Option<Highlight>, side: u32) -> Option<Self> {
        let gap = (side + 8) / 22;
        let mut canvas = Self(Pixmap::new(side, side)?);
        canvas.draw(&tile.svg(theme), gap)?;
        if let Some(highlight) = highlight {
            canvas.draw(&tile.highlight_svg(theme, highlight), gap)?;
        }
        Some(canvas)
    }

    /// Rows of red, green, blue and straight alpha.
    pub fn into_rgba(self) -> Vec<u8> {
        let pixels = self.0.pixels().iter().map(|pixel| pixel.demultiply());
        pixels.flat_map(|c| [c.red(), c.green(), c.blue(), c.alpha()]).collect()
    }

    /// The gap is split in whole pixels, which keeps the drawing's edges sharp.
    fn draw(&mut self, svg: &str, gap: u32) -> Option<()> {
        let tree = Tree::from_str(svg, &Options::default()).ok()?;
        let (side, offset) = ((self.0.width() - gap) as f32, (gap / 2) as f32);
        let fit = Transform::from_scale(side / tree.size().width(), side / tree.size().height());
        resvg::render(&tree, fit.post_translate(offset, offset), &mut self.0.as_mut());
        Some(())
    }
}
