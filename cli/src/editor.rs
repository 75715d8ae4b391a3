//! The files that make an editor understand a pack.

use std::fs;
use std::path::{Path, PathBuf};

use onplay_editor_schemas::{Definitions, Names, editor_files};
use onplay_engine::pack::Source;
use onplay_engine::whole_file::WholeFile;
use onplay_stdlib::LIBRARY;

use crate::failure::{Failure, Outcome};

/// Where [`SETTINGS`] look for the schema. It is hidden, so the loader skips it.
pub const FOLDER: &str = ".onplay";

pub const SETTINGS: &[(&str, &str)] = &[
    (".vscode/settings.json", include_str!("../templates/editor/settings.json")),
    (".vscode/extensions.json", include_str!("../templates/editor/extensions.json")),
    (".luarc.json", include_str!("../templates/editor/luarc.json")),
];

/// The folder of a pack, which may be given as its one file.
pub fn folder_of(pack: &Path) -> &Path {
    if pack.is_file() { pack.parent().unwrap_or(pack) } else { pack }
}

pub fn read(pack: &Path) -> Outcome<Definitions> {
    onplay_editor_schemas::read(&Source::Disk(pack.to_owned()), LIBRARY).map_err(Failure::Problems)
}

/// Writes the schema and the Lua definitions, and gives their paths. One that is up to date is left
/// alone, so that an editor does not reload it.
pub fn write_schema(pack: &Definitions, names: Names, folder: &Path) -> Outcome<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for (name, text) in editor_files(pack, names) {
        let path = folder.join(name);
        if !path.is_file() || fs::read(&path).is_ok_and(|old| old != text.as_bytes()) {
            WholeFile::write(&path, text)?;
        }
        paths.push(path);
    }
    Ok(paths)
}
