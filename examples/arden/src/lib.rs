//! Arden: shows who beats whom, and lets a person play the bot. The rules are all in `pack/`.

mod duel;
mod play;
pub mod report;

use anyhow::Result;
use include_dir::{Dir, include_dir};
use onplay::{Loader, Rules};
use onplay_example_support::files::embedded;

pub use duel::Duel;
pub use play::play;

static PACKS: [(&str, Dir); 2] = [
    ("pack", include_dir!("$CARGO_MANIFEST_DIR/pack")),
    ("draft", include_dir!("$CARGO_MANIFEST_DIR/draft")),
];

/// The game as shipped, or with the first draft's numbers.
pub fn load(is_draft: bool) -> Result<Rules> {
    Ok(Loader::new().load_memory(embedded(&PACKS)?, if is_draft { "draft" } else { "pack" })?)
}
