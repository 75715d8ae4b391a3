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

pub fn read_text(path: &Path) -> Result<String> {
    let failure = || format!("cannot read {}", path.display());
    let bytes = std::fs::read(path).with_context(failure)?;
    Ok(onplay_disk::decode(&bytes).with_context(failure)?.into_owned())
}
