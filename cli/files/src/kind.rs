//! Telling a program's own files from anyone else's.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

const START_BYTES: u64 = 64 << 10;

/// One kind of file that a program writes.
#[derive(Debug, Clone, Copy)]
pub struct Kind {
    /// As it reads after "is not": "a save".
    pub name: &'static str,
    /// Whether a file that starts with this text is one.
    pub is_start: fn(&str) -> bool,
}

impl Kind {
    /// Whether the file is of this kind, or is empty and so has nothing to lose.
    pub fn fits(&self, path: &Path) -> io::Result<bool> {
        let mut start = Vec::new();
        File::open(path)?.take(START_BYTES).read_to_end(&mut start)?;
        Ok(start.is_empty() || (self.is_start)(&String::from_utf8_lossy(&start)))
    }
}

/// Without white space or a byte order mark, so that JSON reads the same however it is laid out.
pub fn compact(json: &str) -> String {
    json.trim_start_matches('\u{feff}').split_whitespace().collect()
}
