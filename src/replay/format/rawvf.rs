//! RAWVF, the replay in plain text: lines of `Key: value`, the board, and a line for each event.
//!
//! It is read as bytes, because only the player's name has an encoding.

mod lines;
mod writer;

use lines::{Lines, milliseconds, pixels, word};
pub use writer::write;

use super::tape::{self, CELL_PIXELS, Label, Signal, TIME_SLACK_MS, Tape};
use super::{Flaw, bytes, text};
use crate::game::Reach;
use crate::game::gesture::Button;
use crate::grid::{Grid, Size};
use crate::replay::{Controls, Ending, Replay};

const SIGNALS: [(&str, Signal); 9] = [
    ("mv", Signal::Hover),
    ("lc", Signal::Press(Button::Left)),
    ("lr", Signal::Release(Button::Left)),
    ("rc", Signal::Press(Button::Right)),
    ("rr", Signal::Release(Button::Right)),
    ("mc", Signal::Press(Button::Middle)),
    ("mr", Signal::Release(Button::Middle)),
    ("sc", Signal::ShiftPress),
    ("mt", Signal::SwitchMarks),
];

struct Header {
    width: Option<u8>,
    height: Option<u8>,
    mines: Option<u64>,
    cell_pixels: u8,
    controls: Controls,
    label: Label,
}

pub fn resembles(file: &[u8]) -> bool {
    let head = text::head(file);
    head.contains("rawvf_version:") || (head.contains("width:") && head.contains("board:"))
}

pub fn read(file: &[u8]) -> Result<Replay, Flaw> {
    let file = text::without_bom(file);
    let mut lines = Lines::new(&file);
    let header = Header::read(&mut lines)?;
    let width = header.width.ok_or(Flaw::Missing("a Width"))?;
    let height = header.height.ok_or(Flaw::Missing("a Height"))?;
    let mines = read_board(&mut lines, Size::new(width, height).ok_or(Flaw::Side)?)?;

    let layout = bytes::layout(mines, header.mines)?;
    let mut tape = Tape::new(layout, header.controls, header.cell_pixels)?;
    let last_ms = read_events(&mut lines, &mut tape)?.ok_or(Flaw::Missing("events"))?;
    let stated_ms = header.label.time_ms.map_or(0, i64::from);
    let replay = tape.finish(header.label)?;
    // Nothing closes the text, so only its time shows that the end is missing.
    if replay.ending == Ending::Abandoned && last_ms.max(0) + i64::from(TIME_SLACK_MS) < stated_ms {
        return Err(Flaw::Truncated);
    }
    Ok(replay)
}

impl Header {
    fn read(lines: &mut Lines) -> Result<Self, Flaw> {
        let mut header = Self {
            width: None,
            height: None,
            mines: None,
            cell_pixels: CELL_PIXELS,
            controls: Controls::PLAIN,
            label: Label::default(),
        };
        while let Some(line) = lines.next() {
            let mut parts = line.splitn(2, |&byte| byte == b':').map(<[u8]>::trim_ascii);
            let (Some(key), Some(value)) = (parts.next(), parts.next()) else {
                continue;
            };
            if key.eq_ignore_ascii_case(b"board") {
                return Ok(header);
            } else if !value.is_empty() {
                header.set(&key.to_ascii_lowercase(), value).map_err(|it| lines.should_be(it))?;
            }
        }
        Err(Flaw::Missing("the line \"Board:\""))
    }

    /// The error says what the line should be.
    fn set(&mut self, key: &[u8], value: &[u8]) -> Result<(), &'static str> {
        let side = || text::number(value).filter(|&side| side > 0).ok_or("a size from 1 to 255");
        let is = |word: &str| value.eq_ignore_ascii_case(word.as_bytes());
        match key {
            b"width" => self.width = Some(side()?),
            b"height" => self.height = Some(side()?),
            b"squaresize" => self.cell_pixels = side()?,
            b"mines" => self.mines = Some(text::number(value).ok_or("a number of mines")?),
            b"marks" | b"questionmarks" => self.controls.marks = tape::controls(is("on")).marks,
            b"superclick" if is("on") => self.controls.click = Reach::Either,
            b"player" => self.label.player = text::name(value),
            b"timestamp" => self.label.date = text::date(value),
            b"time" => self.label.time_ms = milliseconds(value).and_then(|ms| ms.try_into().ok()),
            b"status" => self.label.claims_win = is("won"),
            b"mode" => {
                let mode = str::from_utf8(value).ok().and_then(|mode| mode.parse().ok());
                self.label.mode = mode.unwrap_or_default();
            }
            _ => {}
        }
        Ok(())
    }
}

fn read_board(lines: &mut Lines, size: Size) -> Result<Grid<bool>, Flaw> {
    let mut mines = Vec::with_capacity(size.area().into());
    for _ in 0..size.height() {
        let row = lines.next().ok_or(Flaw::Truncated)?;
        let is_sign = |sign: &u8| matches!(sign, b'*' | b'0'..=b'8');
        if row.len() != usize::from(size.width()) || !row.iter().all(is_sign) {
            return Err(lines.should_be("a row of * and 0 that is as long as the Width"));
        }
        mines.extend(row.iter().map(|&sign| sign == b'*'));
    }
    Grid::from_values(size, mines).ok_or(Flaw::Rows)
}

/// Returns the time of the last mouse event. Lines about anything else are passed over.
fn read_events(lines: &mut Lines, tape: &mut Tape) -> Result<Option<i64>, Flaw> {
    let mut last_ms = None;
    while let Some(mut line) = lines.next() {
        let (time, name) = (word(&mut line), word(&mut line));
        let is_named = |(known, _): &&(&str, _)| name.eq_ignore_ascii_case(known.as_bytes());
        let Some(&(_, signal)) = SIGNALS.iter().find(is_named) else {
            continue;
        };
        let at = pixels(line).or((signal == Signal::SwitchMarks).then_some([0, 0]));
        let Some((time_ms, at)) = milliseconds(time).zip(at) else {
            return Err(lines.should_be("a time, an event and a place, such as 1.250 lc (8 24)"));
        };
        tape.push(time_ms, at, signal)?;
        last_ms = Some(time_ms);
    }
    Ok(last_ms)
}
