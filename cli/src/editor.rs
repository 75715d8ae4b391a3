//! The files that make an editor understand a pack.

use std::fs;
use std::path::{Path, PathBuf};

use onplay_editor_schemas::{Definitions, Names, editor_files};
use onplay_engine::pack::Source;
use onplay_files::Outputs;
use onplay_stdlib::LIBRARY;

use crate::failure::{Failure, Outcome};
use crate::kinds;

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
pub fn write_schema(
    pack: &Definitions,
    names: Names,
    folder: &Path,
    outputs: &mut Outputs,
) -> Outcome<Vec<PathBuf>> {
    let files = editor_files(pack, names).map(|(name, text)| (folder.join(name), text));
    let mut outdated = Vec::new();
    for (path, text) in &files {
        if !path.is_file() || !fs::read(path).is_ok_and(|old| old == text.as_bytes()) {
            outdated.push((outputs.claim("the schema", path, kinds::EDITOR_FILE)?, text));
        }
    }
    outdated.into_iter().try_for_each(|(file, text)| file.write(text))?;
    Ok(files.map(|(path, _)| path).into())
}
