//! Bytes to text, as editors save it.

/// Reads UTF-8 or UTF-16, with or without a byte order mark. For anything else it gives the text
/// as far as it can be guessed, and the offset of the first byte that is wrong.
pub fn decode(bytes: &[u8]) -> Result<String, (String, usize)> {
    let text = match bytes {
        [0xEF, 0xBB, 0xBF, rest @ ..] => utf8(rest),
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [1..=255, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0, 1..=255, ..] => utf16(bytes, u16::from_be_bytes),
        _ => utf8(bytes),
    };
    text.map(without_seams)
}

/// Joining files leaves a byte order mark where each began, and on Windows a Ctrl-Z at the end.
fn without_seams(mut text: String) -> String {
    text.truncate(text.trim_end_matches('\u{1a}').len());
    if text.contains('\u{feff}') { text.replace("\n\u{feff}", "\n") } else { text }
}

fn utf8(bytes: &[u8]) -> Result<String, (String, usize)> {
    match std::str::from_utf8(bytes) {
        Ok(text) => without_nul(text.to_owned()),
        Err(error) => Err((String::from_utf8_lossy(bytes).into_owned(), error.valid_up_to())),
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, (String, usize)> {
    let (pairs, odd) = bytes.as_chunks();
    let units: Vec<u16> = pairs.iter().map(|&pair| unit(pair)).collect();
    match String::from_utf16(&units) {
        Ok(text) if odd.is_empty() => without_nul(text),
        _ => {
            let text = String::from_utf16_lossy(&units);
            let offset = text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0);
            Err((text, offset))
        }
    }
}

fn without_nul(text: String) -> Result<String, (String, usize)> {
    match text.find('\0') {
        Some(offset) => Err((text, offset)),
        None => Ok(text),
    }
}
