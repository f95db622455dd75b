//! Text as other programs write it, in encodings that they do not name.

use std::borrow::Cow;

use encoding_rs::{Encoding, GB18030, UTF_8, WINDOWS_1252};
use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::Offset;

/// How much of a file is looked at to tell its format.
const HEAD_BYTES: usize = 4096;
/// More than any format with a length field allows.
const LONGEST_NAME: usize = 1024;

/// Drops a byte order mark, and turns UTF-16 behind one into UTF-8. Other bytes stay as they are.
pub fn without_bom(bytes: &[u8]) -> Cow<'_, [u8]> {
    match Encoding::for_bom(bytes) {
        None => bytes.into(),
        Some((encoding, length)) if encoding == UTF_8 => bytes[length..].into(),
        Some((encoding, _)) => encoding.decode(bytes).0.into_owned().into_bytes().into(),
    }
}

/// The beginning of a text file, in lower case.
pub fn head(bytes: &[u8]) -> String {
    UTF_8.decode(&bytes[..bytes.len().min(HEAD_BYTES)]).0.to_ascii_lowercase()
}

/// A player's name, in the first of UTF-8, GB18030 and Windows-1252 that fits.
pub fn name(bytes: &[u8]) -> Option<String> {
    let strictly = |encoding: &'static Encoding| {
        encoding.decode_without_bom_handling_and_without_replacement(bytes)
    };
    let name = [UTF_8, GB18030, WINDOWS_1252].into_iter().find_map(strictly)?;
    let name = name.trim_matches(|c: char| c.is_whitespace() || c == '\0');
    (!name.is_empty()).then(|| name[..name.floor_char_boundary(LONGEST_NAME)].to_owned())
}

/// A name without the characters that would end its field.
pub fn one_line(name: Option<&str>) -> String {
    name.unwrap_or_default().replace(char::is_control, " ")
}

/// A date and a time of day, with the year or the day first and anything between the numbers.
pub fn date(text: &[u8]) -> Option<Timestamp> {
    let numbers = text.split(|byte| !byte.is_ascii_digit()).filter(|digits| !digits.is_empty());
    let numbers: Option<Vec<u16>> = numbers.take(6).map(number).collect();
    match numbers?[..] {
        [year @ 1000..=9999, month, day, hour, minute, second]
        | [day, month, year @ 1000..=9999, hour, minute, second] => {
            let [month, day, hour, minute, second] =
                [month, day, hour, minute, second].map(|part| part.try_into().unwrap_or(u8::MAX));
            local_date(year, [month, day, hour, minute, second])
        }
        _ => None,
    }
}

/// From the month down to the second. No file names its time zone, so this takes UTC.
pub fn local_date(year: u16, rest: [u8; 5]) -> Option<Timestamp> {
    let [month, day, hour, minute, second] = rest.map(u8::cast_signed);
    let date = DateTime::new(year.try_into().ok()?, month, day, hour, minute, second, 0).ok()?;
    Offset::UTC.to_timestamp(date).ok()
}

/// Microseconds since 1970, where 0 stands for an unknown date.
pub fn unix_date(microseconds: i64) -> Option<Timestamp> {
    Timestamp::from_microsecond(microseconds).ok().filter(|_| microseconds > 0)
}

/// Decimal digits and nothing else.
#[inline]
pub fn number<T: TryFrom<u64>>(digits: &[u8]) -> Option<T> {
    let add = |sum: u64, &digit: &u8| {
        sum.checked_mul(10)?.checked_add(char::from(digit).to_digit(10)?.into())
    };
    digits.iter().try_fold(0, add).filter(|_| !digits.is_empty())?.try_into().ok()
}
