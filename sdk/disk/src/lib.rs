//! Reads text files, and writes files whole or not at all. Internal to `onplay`.

mod text;
mod whole_file;

pub use text::{NotText, decode};
pub use whole_file::{WholeFile, cannot_write, pause, real_path};
