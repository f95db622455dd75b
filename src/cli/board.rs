//! The flags that describe a board.

use std::str::FromStr;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use strum::VariantArray;

use super::Failure;
use crate::game::{Difficulty, FirstClick, Level, Mode};
use crate::grid::Size;
use crate::text::number;

#[derive(Debug, clap::Args)]
#[group(id = "board")]
#[command(next_help_heading = "Board")]
pub struct Arguments {
    /// A standard board
    #[arg(long, ignore_case = true, value_parser = keyword::<Level>())]
    #[arg(conflicts_with_all = ["size", "mines"])]
    level: Option<Level>,

    /// A custom board's width and height, each from 1 to 255
    #[arg(long, value_name = "WxH", value_parser = size, requires = "mines")]
    size: Option<Size>,

    /// A custom board's mines, from 1 to all cells but one
    #[arg(long, value_name = "N", requires = "size")]
    mines: Option<u64>,

    /// How the mines are laid
    #[arg(long, ignore_case = true, value_parser = keyword::<Mode>())]
    pub mode: Option<Mode>,

    /// Whether the first click opens an area or is only safe
    #[arg(long, value_name = "RULE", ignore_case = true, value_parser = keyword::<FirstClick>())]
    pub first_click: Option<FirstClick>,

    /// Repeat a layout: the same seed, board and first click lay the same mines (unranked)
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

impl Arguments {
    pub fn difficulty(&self) -> Result<Option<Difficulty>, Failure> {
        let Some((size, mines)) = self.size.zip(self.mines) else {
            return Ok(self.level.map(Difficulty::from));
        };
        Difficulty::from_numbers(size.width().into(), size.height().into(), mines)
            .map(Some)
            .map_err(|error| Failure::Usage(format!("--size {size} --mines {mines}: {error}")))
    }
}

pub fn keyword<T>() -> impl TypedValueParser<Value = T>
where
    T: VariantArray + Copy + Into<&'static str> + FromStr<Err = strum::ParseError>,
    T: Send + Sync + 'static,
{
    let words = T::VARIANTS.iter().map(|&variant| variant.into());
    PossibleValuesParser::new(words).try_map(|word| word.parse::<T>())
}

fn size(text: &str) -> Result<Size, String> {
    let (width, height) = sides(text)?;
    let size = width.try_into().ok().zip(height.try_into().ok());
    let size = size.and_then(|(width, height)| Size::new(width, height));
    size.ok_or_else(|| format!("each side must be a number from 1 to {}", Size::MAX_SIDE))
}

/// The two numbers of `WxH`. One that is no number counts as 0.
pub fn sides(text: &str) -> Result<(u64, u64), &'static str> {
    let (width, height) =
        text.split_once(['x', 'X', '×']).ok_or("write a size as WIDTHxHEIGHT, such as 30x16")?;
    Ok((number(width).unwrap_or(0), number(height).unwrap_or(0)))
}
