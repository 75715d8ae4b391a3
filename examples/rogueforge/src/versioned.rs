//! The files that carry a version.

use anyhow::{Result, bail};
use serde::Deserialize;
use serde::de::DeserializeOwned;

/// Reads a JSON document, looking at its `version` before its shape.
pub fn parse_versioned<T: DeserializeOwned>(text: &str, known: u32) -> Result<T> {
    let version = version_of(text)?;
    if version != known {
        bail!("it has version {version}, and this program reads version {known}");
    }
    Ok(serde_json::from_str(text)?)
}

/// The same, for a type that can also read every earlier version.
pub fn parse_up_to<T: DeserializeOwned>(text: &str, newest: u32) -> Result<T> {
    parse_versioned(text, version_of(text)?.clamp(1, newest))
}

fn version_of(text: &str) -> Result<u32> {
    #[derive(Deserialize)]
    struct Header {
        version: u32,
    }
    Ok(serde_json::from_str::<Header>(text)?.version)
}
