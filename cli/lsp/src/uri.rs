//! Files and places in them, as the protocol writes those.

use std::path::{Path, PathBuf};

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use serde_json::{Value, json};

const ESCAPED: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'/').remove(b':').remove(b'.').remove(b'-').remove(b'_');

/// The real path of a `file:` URI. None for any other, and for a file that has never been saved.
pub fn path_of(uri: &str) -> Option<PathBuf> {
    let path = percent_decode_str(uri.strip_prefix("file:")?).decode_utf8().ok()?;
    // Three slashes leave the host out. On Windows, the third is no part of `C:/…` either.
    let local = path.strip_prefix(if cfg!(windows) { "///" } else { "//" });
    Path::new(local.unwrap_or(&path)).canonicalize().ok()
}

pub fn uri_of(path: &Path) -> String {
    let path = path.to_string_lossy();
    let path = if cfg!(windows) {
        path.replace('\\', "/").replace("//?/UNC/", "//").replace("//?/", "/")
    } else {
        path.into()
    };
    let slashes = if path.starts_with("//") { "" } else { "//" };
    format!("file:{slashes}{}", utf8_percent_encode(&path, ESCAPED))
}

/// The `marked` words, which come after `before` on a line that is counted from 0.
pub fn range(line: usize, before: &str, marked: &str) -> Value {
    let [start, length] = [before, marked].map(|text| text.encode_utf16().count());
    json!({"start": {"line": line, "character": start}, "end": {"line": line, "character": start + length}})
}
