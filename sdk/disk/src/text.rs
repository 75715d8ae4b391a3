//! Bytes to text.

use std::borrow::Cow;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "line {line} is not in UTF-8, or in UTF-16 with a byte order mark; save the file with the encoding UTF-8"
)]
pub struct NotText {
    line: usize,
}

/// Reads UTF-8, or what a byte order mark says.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, NotText> {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    // UTF-16 without its mark is often valid UTF-8, in which every other byte is zero.
    match text.find(|c| c == '\0' || (is_malformed && c == char::REPLACEMENT_CHARACTER)) {
        Some(offset) => Err(NotText { line: text[..offset].matches('\n').count() + 1 }),
        None => Ok(text),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn utf16(text: &str) -> Vec<u8> {
        text.encode_utf16().flat_map(u16::to_le_bytes).collect()
    }

    #[test]
    fn a_byte_order_mark_is_honoured_and_left_out() {
        for bytes in ["épée".into(), "\u{feff}épée".into(), utf16("\u{feff}épée")] {
            assert_eq!(decode(&bytes).unwrap(), "épée");
        }
    }

    #[test]
    fn another_encoding_is_refused_by_its_line() {
        assert_eq!(decode(b"one\r\ntwo\r\n\xe9p\xe9e"), Err(NotText { line: 3 }));
        assert_eq!(decode(&utf16("no mark")), Err(NotText { line: 1 }));
    }
}
