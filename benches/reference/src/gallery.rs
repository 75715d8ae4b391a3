//! The gallery's packs, which are built in.

use anyhow::Result;
use include_dir::{Dir, DirEntry, include_dir};
use onplay::{Loader, Rules};

static GALLERY: Dir = include_dir!("$CARGO_MANIFEST_DIR/$GALLERY");

pub fn load(loader: &Loader, folder: &str) -> Result<Rules> {
    let files = GALLERY.find("**/*")?.filter_map(DirEntry::as_file);
    let files = files.filter_map(|file| Some((file.path().to_str()?, file.contents())));
    Ok(loader.load_memory(files, folder)?)
}
