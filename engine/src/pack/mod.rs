//! From files to definitions with positions.

mod budget;
mod catalog;
mod data;
mod decode;
pub mod defs;
pub mod encoding;
mod files;
mod layers;
mod merge;
mod misplaced;
mod node;
#[cfg(feature = "schema")]
mod node_schema;
mod node_serde;
mod salvage;
mod scalar;
mod source;
mod step;
mod table;
mod words;
pub mod yaml;
mod yaml_errors;

pub use catalog::{Catalog, LayerInfo};
pub use data::read_data;
pub use decode::{decode, known_key};
pub use files::{File, Files, Pos};
pub use layers::{Embedded, FORMAT, Library, Reader};
pub use node::{At, Name, Node, Short, Value};
pub use source::{MemoryFiles, Source};
pub use step::{STEP_KEYS, Step};
pub use table::{Entry, Table};
pub use words::WordList;
