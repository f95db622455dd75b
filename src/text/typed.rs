//! Reading what a player types.

/// Turns the full-width letters, digits and signs of a Chinese keyboard into ASCII.
pub fn narrow(text: &str) -> String {
    const OFFSET: u32 = '！' as u32 - '!' as u32;
    let narrow = |c| match c {
        '！'..='～' => char::from_u32(u32::from(c) - OFFSET).unwrap_or(c),
        '、' => ',',
        _ => c,
    };
    text.chars().map(narrow).collect()
}

/// A whole number. One too large to hold counts as the largest.
pub fn number(text: &str) -> Option<u64> {
    let digits = narrow(text.trim());
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| digits.parse().unwrap_or(u64::MAX))
}
