//! Packs that are built into a program, and the files that it keeps.

use std::io::Write;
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

/// Makes the folder that `path` is to lie in, and returns it.
pub fn make_folder_of(path: &Path) -> std::io::Result<&Path> {
    let folder = path.parent().filter(|p| !p.as_os_str().is_empty()).unwrap_or(Path::new("."));
    std::fs::create_dir_all(folder)?;
    Ok(folder)
}

/// Replaces the file in one step, so that a crash leaves the old one.
pub fn write_whole(path: &Path, text: &str) -> Result<()> {
    let write = || -> std::io::Result<()> {
        let mut file = tempfile::NamedTempFile::new_in(make_folder_of(path)?)?;
        file.write_all(text.as_bytes())?;
        file.as_file().sync_all()?;
        file.persist(path)?;
        Ok(())
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}

/// The text of a file, without the byte order mark that some editors add.
pub fn read_text(path: &Path) -> Result<String> {
    let text =
        std::fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
    Ok(text.trim_start_matches('\u{feff}').to_owned())
}
