//! Saves and replays on disk. Every error names the file.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use onplay_disk::WholeFile;
use onplay_engine::limits::SAVE_BYTES;

use crate::{Error, ErrorKind, Result};

pub(super) fn write(path: &Path, text: String) -> Result<()> {
    if text.len() >= SAVE_BYTES {
        return Err(too_large(path));
    }
    WholeFile::write(path, text + "\n")
        .map_err(|error| Error::new(ErrorKind::Io, error.to_string()))
}

pub(super) fn read<T>(path: &Path, parse: impl FnOnce(&str) -> Result<T>) -> Result<T> {
    let name = path.display();
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(SAVE_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| Error::new(ErrorKind::Io, format!("cannot read {name}: {error}")))?;
    if bytes.len() > SAVE_BYTES {
        return Err(too_large(path));
    }
    let text = onplay_disk::decode(&bytes)
        .map_err(|error| Error::new(ErrorKind::Save, format!("{name}: {error}")))?;
    parse(&text).map_err(|error| Error::new(error.kind(), format!("{name}: {error}")))
}

fn too_large(path: &Path) -> Error {
    let message = format!("{} is beyond the limit of {} MB", path.display(), SAVE_BYTES >> 20);
    Error::new(ErrorKind::Limit, message)
}
