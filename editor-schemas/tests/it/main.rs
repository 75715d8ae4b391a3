mod fresh;
mod genres;
mod manual;
mod validation;

use std::path::{Path, PathBuf};

fn repository() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

fn manual_page(name: &str) -> String {
    std::fs::read_to_string(repository().join("docs").join(name)).unwrap().replace("\r\n", "\n")
}
