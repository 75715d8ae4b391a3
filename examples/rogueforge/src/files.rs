//! Writing files whole, and reading the versioned ones.

use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, bail};
use serde::Deserialize;
use serde::de::DeserializeOwned;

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

/// Reads a JSON document, looking at its `version` before its shape.
pub fn parse_versioned<T: DeserializeOwned>(text: &str, known: u32) -> Result<T> {
    #[derive(Deserialize)]
    struct Header {
        version: u32,
    }
    let Header { version } = serde_json::from_str(text)?;
    if version != known {
        bail!("it has version {version}, and this program reads version {known}");
    }
    Ok(serde_json::from_str(text)?)
}
