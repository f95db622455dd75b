//! A board or a position as people post it in a chat or a forum, with other text around it.
//!
//! Nothing is ever fetched, so a link counts only if the board is in the link itself.

mod grid;
mod signs;
#[cfg(test)]
mod tests;

use percent_encoding::percent_decode_str;

use self::signs::{DigitInName, SignRow};
use super::{FileContent, ParseError, ReadError, ReadableFormat, mine, tatham, text, zini_link};

/// Only this much of a text is searched. It holds the largest board in the longest emoji.
const MAX_BYTES: usize = 4 << 20;
/// Only this many game IDs are tried, so that a text full of wrong ones is refused quickly.
const MOST_IDS: usize = 16;

const FENCE: &str = "```";

/// Returns `None` if nothing in the text looks like a board.
pub fn read(bytes: &[u8]) -> Option<Result<FileContent, ReadError>> {
    let text = text::to_half_width(&text::utf8(&bytes[..bytes.len().min(MAX_BYTES)]));
    let text = text.replace("\r\n", "\n");
    let lines = without_markup(&text);
    let invalid = |format| move |error| ReadError::Invalid(format, error);

    if let Some(header) = lines.iter().position(|line| mine::is_header(line)) {
        return Some(under_header(&lines, header).map_err(invalid(ReadableFormat::Mine)));
    }
    let words = percent_decode_str(&text).decode_utf8_lossy().to_lowercase();
    if let Some(link) = words.split_whitespace().find(|word| zini_link::resembles(word)) {
        let board = zini_link::read(link).map(|layout| FileContent::Board(layout.into()));
        return Some(board.map_err(ReadError::ZiniLink));
    }
    let boards = game_ids(&words).take(MOST_IDS).map(|id| tatham::read(id.as_bytes()));
    match (boards.reduce(Result::or), grid::read(&lines)) {
        (Some(Ok(board)), _) => Some(Ok(FileContent::Board(board))),
        (_, Some(content)) => Some(content.map_err(ReadError::Grid)),
        (Some(Err(error)), None) => Some(Err(invalid(ReadableFormat::Tatham)(error))),
        (None, None) => has_link(&words).then_some(Err(ReadError::LinkWithoutBoard)),
    }
}

fn has_link(text: &str) -> bool {
    ["http://", "https://", "www."].iter().any(|start| text.contains(start))
}

/// The words of a text in lower case that may be game IDs of Tatham's Mines.
pub fn game_ids(text: &str) -> impl Iterator<Item = &str> {
    let is_part = |sign: char| sign.is_ascii_alphanumeric() || ":,#".contains(sign);
    // In a link, the ID follows a `#`, and in a sentence it may follow a colon. A `#` within the ID stands before a random seed.
    let from_size = |word| {
        let is_size = |part: &&str| {
            let sides = part.split_once('x');
            sides.is_some_and(|(width, rest)| {
                width.parse::<u8>().is_ok() && rest.starts_with(|it: char| it.is_ascii_digit())
            })
        };
        let after = |sign| str::split_once(word, sign).map(|(_, id)| id);
        [word].into_iter().chain(after('#')).chain(after(':')).find(is_size)
    };
    let words = text.split(move |sign| !is_part(sign)).map(|word| word.trim_matches([',', ':']));
    words.filter_map(from_size).filter(|word| tatham::resembles(word.as_bytes()))
}

/// The lines of a text, without the marks of quotations and code. A fence that stands alone becomes
/// [`FENCE`]. Of a line that goes on outside a fence, only the part inside is kept.
fn without_markup<'a>(text: &'a str) -> Vec<&'a str> {
    let mut is_inside = false;
    let content = |mut line: &'a str| {
        // A spoiler on Reddit begins with `>!`.
        while let Some(rest) = line.trim_start().strip_prefix('>').filter(|it| !it.starts_with('!'))
        {
            line = rest;
        }
        let is_blank = line.trim().is_empty();
        if !is_inside
            && let Some((_, inside)) = line.split_once(FENCE).or(line.split_once("[code]"))
        {
            (line, is_inside) = (inside.trim_start_matches('`'), true);
        }
        if is_inside
            && let Some((inside, _)) = line.split_once(FENCE).or(line.split_once("[/code]"))
        {
            (line, is_inside) = (inside, false);
        }
        let content = line.trim().trim_matches(['`', '~']).trim();
        if content.is_empty() && !is_blank { FENCE } else { content }
    };
    text.split(['\n', '\r']).map(content).collect()
}

/// Reads a `.mine` position whose header is the line with this index. Errors count the lines of the
/// whole text.
fn under_header(lines: &[&str], header: usize) -> Result<FileContent, ParseError> {
    let mut file = "\n".repeat(header);
    for &line in &lines[header..] {
        // An emoji may consist of several characters, and the format has one for each cell.
        match SignRow::read(line, DigitInName::MakesNumber).filter(|_| !line.is_ascii()) {
            Some(row) => file.extend(row.signs.iter().flat_map(|sign| [sign.in_mine_file(), ' '])),
            None if line == FENCE => {}
            None => file.push_str(line),
        }
        file.push('\n');
    }
    Ok(mine::read_content(file.as_bytes())?)
}
