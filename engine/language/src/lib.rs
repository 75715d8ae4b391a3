//! Reads a pack, and checks it into a typed tree. Internal to `onplay`.
//!
//! Each module uses only those in the groups above it.

// What the language is made of.
pub mod aspects;
pub mod builtins;
pub mod ids;
pub mod kinds;
pub mod limits;
pub mod number;
pub mod spelling;
pub mod syntax;
pub mod types;

// From files to definitions.
pub mod pack;
pub mod problem;

// What checking makes.
pub mod schema;
pub mod tree;

// From definitions to that.
pub mod check;

// What follows from the tree.
pub mod analysis;
