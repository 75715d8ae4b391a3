//! Packs that are built into a program, and the files that it reads.

use std::path::Path;

use anyhow::{Context, Result};
use include_dir::{Dir, DirEntry};

/// The files of these `(name, folder)` pairs, for `Loader::load_memory`.
pub fn embedded(folders: &[(&str, Dir<'static>)]) -> Result<Vec<(String, &'static [u8])>> {
    let mut files = Vec::new();
    for (name, folder) in folders {
        let inside = folder.find("**/*")?.filter_map(DirEntry::as_file);
        files.extend(inside.map(|at| (format!("{name}/{}", at.path().display()), at.contents())));
    }
    Ok(files)
}

/// The text of a file, without the byte order mark that some editors add.
pub fn read_text(path: &Path) -> Result<String> {
    let text =
        std::fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
    Ok(text.trim_start_matches('\u{feff}').to_owned())
}
