//! What the benchmarks share.

pub mod floor;

use std::path::{Path, PathBuf};

use onplay::{Loader, Rules};

/// A path from the top of the repository.
pub fn path(from_top: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(from_top)
}

/// The pack of one of the examples.
pub fn example(name: &str) -> Rules {
    let loaded = Loader::new().load(path(&format!("examples/{name}/pack")));
    loaded.unwrap_or_else(|error| panic!("{error}"))
}
