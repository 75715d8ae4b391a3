//! The engine's stages, each on its own, with packs that need no rule set.

mod analysis;
mod check;
mod compile;
mod imports;
mod read;
mod run;
mod support;
