//! The files that carry a version.

use anyhow::{Result, bail};
use serde::Deserialize;
use serde::de::DeserializeOwned;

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
