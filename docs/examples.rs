//! The pages that have examples in Rust. `cli/tests/it/docs.rs` runs those in YAML and Lua.

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
#[doc = include_str!("decks.md")]
#[doc = include_str!("embedding.md")]
#[doc = include_str!("live-text.md")]
#[doc = include_str!("log.md")]
#[doc = include_str!("playing.md")]
#[doc = include_str!("reasons.md")]
#[doc = include_str!("saves.md")]
#[doc = include_str!("translation.md")]
struct Manual;
