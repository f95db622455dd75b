//! Splits a line of a message into the signs of cells: characters, emoji and emoji by name.

use unicode_segmentation::UnicodeSegmentation;

const DIGIT_NAMES: [&str; 9] =
    ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight"];
/// What may stand between the cells of a row.
const SEPARATORS: &str = "|│,;[]`\"'\\";
/// This mark makes an emoji of a sign that is also a letter, such as ℹ.
const AS_EMOJI: char = '\u{fe0f}';
/// The only letters that people write for a cell. A line with another is a sentence.
const LETTERS: &str = "HhUuFfMmXxBOo";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PostedSign<'a> {
    Number(u8),
    /// One character or emoji, or an emoji's name without its colons.
    Symbol(&'a str),
}

/// What a symbol means wherever it is used. Most symbols, such as a dot or a white square, mean a blank
/// to some people and a covered cell to others.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum UsualMeaning {
    Covered,
    Flag,
    Mine,
}

/// How to take an emoji whose name ends in a digit. `:tile3:` is a number, but `:star2:` is a star.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum DigitInName {
    MakesNumber,
    MeansNothing,
}

#[derive(Debug, Default)]
pub struct SignRow<'a> {
    pub signs: Vec<PostedSign<'a>>,
    /// For each sign, whether it is behind a spoiler, as a chat bot hides its cells.
    pub is_hidden: Vec<bool>,
}

impl<'a> SignRow<'a> {
    /// Returns `None` if the line has anything that can't be a cell.
    pub fn read(line: &'a str, digit: DigitInName) -> Option<Self> {
        let mut row = Self::default();
        let parts = line.split("||").flat_map(|it| it.split(">!")).flat_map(|it| it.split("!<"));
        for (part, is_hidden) in parts.zip([false, true].into_iter().cycle()) {
            let mut signs = signs(part, digit)?;
            if is_hidden && signs.is_empty() {
                signs.push(PostedSign::Symbol(" "));
            }
            row.is_hidden.extend(signs.iter().map(|_| is_hidden));
            row.signs.extend(signs);
        }
        Some(row)
    }
}

impl PostedSign<'_> {
    pub fn usual_meaning(self) -> Option<UsualMeaning> {
        let Self::Symbol(symbol) = self else { return None };
        let has = |words: &[&str]| words.iter().any(|word| symbol.contains(word));
        match symbol {
            "H" | "h" | "U" | "u" | "#" | "?" | "■" | "❓" | "❔" => {
                Some(UsualMeaning::Covered)
            }
            "F" | "f" | "!" | "🚩" | "⚑" | "⛳" => Some(UsualMeaning::Flag),
            "*" | "M" | "m" | "X" | "x" | "B" | "@" | "💣" | "💥" => Some(UsualMeaning::Mine),
            _ if has(&["flag"]) => Some(UsualMeaning::Flag),
            _ if has(&["bomb", "boom", "mine"]) => Some(UsualMeaning::Mine),
            _ => None,
        }
    }

    pub fn is_dot(self) -> bool {
        matches!(self, Self::Symbol("." | "·" | "・" | "。"))
    }

    /// Whether people draw lines and frames with it.
    pub fn is_line(self) -> bool {
        let is_drawing = |sign: char| "-=+".contains(sign) || ('─'..='╬').contains(&sign);
        matches!(self, Self::Symbol(symbol) if symbol.chars().all(is_drawing))
    }

    pub fn in_mine_file(self) -> char {
        match self {
            Self::Number(number) => char::from(b'0' + number),
            Self::Symbol("💣" | "💥") => 'M',
            Self::Symbol(_) if self.usual_meaning() == Some(UsualMeaning::Flag) => 'F',
            Self::Symbol(symbol) => symbol.parse().unwrap_or('H'),
        }
    }
}

fn signs(mut text: &str, digit: DigitInName) -> Option<Vec<PostedSign<'_>>> {
    let mut signs = Vec::new();
    while let Some(grapheme) = text.graphemes(true).next() {
        if let Some((name, rest)) = emoji_name(text) {
            signs.push(named(name, digit));
            text = rest;
            continue;
        }
        if let Some(rest) = text.strip_prefix("[ ]") {
            signs.push(PostedSign::Symbol(" "));
            text = rest;
            continue;
        }
        text = &text[grapheme.len()..];
        // A keycap emoji is a digit with marks after it.
        let first = grapheme.chars().next()?;
        match first.to_digit(9) {
            Some(number) => signs.push(PostedSign::Number(number as u8)),
            None if first.is_whitespace() || SEPARATORS.contains(first) || is_invisible(first) => {}
            None if first.is_alphanumeric()
                && !LETTERS.contains(first)
                && !is_letter_emoji(first)
                && !grapheme.ends_with(AS_EMOJI) =>
            {
                return None;
            }
            // A colon belongs to a time of day or a label.
            None if first.is_control() || first == ':' || first == char::REPLACEMENT_CHARACTER => {
                return None;
            }
            None => signs.push(PostedSign::Symbol(grapheme.trim_end_matches(is_invisible))),
        }
    }
    Some(signs)
}

fn is_invisible(sign: char) -> bool {
    matches!(sign, '\u{200b}'..='\u{200f}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}')
}

/// Whether it is a letter in a coloured square, such as 🅱.
fn is_letter_emoji(sign: char) -> bool {
    ('\u{1f100}'..='\u{1f2ff}').contains(&sign)
}

/// Reads `:name:`, or a server's own emoji `<:name:123>`. Returns the name and the text after it.
fn emoji_name(text: &str) -> Option<(&str, &str)> {
    const LONGEST: usize = 64;
    let own = text.strip_prefix("<a").or_else(|| text.strip_prefix('<'));
    let named = own.unwrap_or(text).strip_prefix(':')?;
    let is_part = |byte: &u8| byte.is_ascii_alphanumeric() || b"_-+".contains(byte);
    let (name, rest) = named.split_at(named.bytes().take(LONGEST).take_while(is_part).count());
    let rest = rest.strip_prefix(':').filter(|_| !name.is_empty())?;
    match own {
        Some(_) => {
            Some((name, rest.trim_start_matches(|it: char| it.is_ascii_digit()).strip_prefix('>')?))
        }
        None => Some((name, rest)),
    }
}

/// An emoji is a number if its name ends in one, as `three`, `ms_three` and `tile3` do. `bomb2` is a mine.
fn named(name: &str, digit: DigitInName) -> PostedSign<'_> {
    if ["bomb", "boom", "flag"].iter().any(|word| name.contains(word)) {
        return PostedSign::Symbol(name);
    }
    let last_word = name.rsplit(['_', '-']).next().unwrap_or(name);
    let spelled = DIGIT_NAMES.iter().position(|it| it.eq_ignore_ascii_case(last_word));
    let written = || match digit {
        DigitInName::MakesNumber => last_word.trim_start_matches(char::is_alphabetic).parse().ok(),
        DigitInName::MeansNothing => None,
    };
    let number = spelled.or_else(written).filter(|&number| number < DIGIT_NAMES.len());
    number.map_or(PostedSign::Symbol(name), |number| PostedSign::Number(number as u8))
}
