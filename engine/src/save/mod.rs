//! A game's state and answers by name, so that they outlive the compiler and edits to the pack.
//!
//! Whatever is read here is untrusted: a state that comes out of it is safe to run.

mod cells;
mod document;
mod ending;
mod error;
mod input;
mod keys;
mod memory;
mod read;
mod read_cards;
mod seal;
mod snapshot;
mod values;
mod write;

pub use document::SavedState;
pub use error::{SaveError, SaveErrorKind};
pub use input::{NamedInput, SavedInput};
pub use keys::Keys;
pub use memory::SavedMemory;
pub use seal::{Format, checksum};
pub use snapshot::Snapshot;
