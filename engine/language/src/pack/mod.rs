//! From files to definitions with positions.

mod budget;
mod card_list;
mod catalog;
mod decode;
pub mod defs;
mod families;
mod features;
mod files;
mod levels;
mod merge;
mod misplaced;
mod node;
#[cfg(feature = "schema")]
mod node_schema;
mod node_serde;
mod salvage;
mod scalar;
pub mod sheets;
mod source;
mod step;
mod table;
mod words;
pub mod yaml;
mod yaml_errors;

pub use budget::Budget;
pub use card_list::listed_cards;
pub use catalog::{Catalog, LevelInfo};
pub use decode::{decode, known_key};
pub use features::{Features, Mark};
pub use files::{File, Files, Pos};
pub use levels::{Embedded, FORMAT, Library, Reader, read_text};
pub use node::{At, Name, Node, Short, Value};
pub use scalar::Written;
pub use source::{MemoryFiles, Source};
pub use step::{STEP_KEYS, Step};
pub use table::{Entry, TOP_LEVEL, Table};
pub use words::WordList;
