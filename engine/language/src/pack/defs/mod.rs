//! The definitions that a pack's files hold, as serde types.

use indexmap::IndexMap;

use super::{At, Name, Node, Short};

/// A map from names, in the order written.
pub type Map<T> = IndexMap<Name, T, hashing::Hashing>;

pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Declares a definition. Every key is optional here, so that a patch can leave any out; the
/// compiler reports those that are needed.
macro_rules! definition {
    ($(#[$meta:meta])* $name:ident { $($(#[$field_meta:meta])* $field:ident: $type:ty,)* }) => {
        $(#[$meta])*
        #[derive(Debug, Clone, Default, PartialEq, serde::Serialize, serde::Deserialize)]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
        #[serde(default, deny_unknown_fields)]
        #[non_exhaustive]
        pub struct $name {
            $(
                $(#[$field_meta])*
                #[serde(skip_serializing_if = "super::is_default")]
                #[serde(deserialize_with = "crate::pack::decode::as_in_a_pack")]
                pub $field: $type,
            )*
        }
    };
}

/// Declares the definition of an entry in a section, which can extend or override another.
macro_rules! entry {
    ($(#[$meta:meta])* $name:ident { $($fields:tt)* }) => {
        definition! {
            $(#[$meta])*
            $name {
                /// Starts from this definition: maps merge, lists and scalars replace. With its own
                /// id, it changes the parent pack's version everywhere.
                extends: Option<Name>,
                /// Replaces the parent pack's definition of this id, also where the parent uses it.
                r#override: bool,
                /// A note for readers of the pack, shown in editors and in the reference.
                doc: Option<String>,
                $($fields)*
                /// Anything; handed to the host untouched.
                meta: Option<Node>,
            }
        }
    };
}

/// Declares a choice among a few words. The first is the default.
macro_rules! choice {
    ($(#[$meta:meta])* $name:ident { $(#[$first_meta:meta])* $first:ident, $($(#[$rest_meta:meta])* $rest:ident,)* }) => {
        $(#[$meta])*
        #[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
        #[serde(rename_all = "snake_case")]
        #[non_exhaustive]
        pub enum $name {
            $(#[$first_meta])* #[default] $first,
            $($(#[$rest_meta])* $rest,)*
        }
    };
}

mod cards;
mod decks;
mod display;
mod explanations;
mod file;
mod hashing;
mod lab;
mod rules;
mod vocabulary;

pub use cards::*;
pub use decks::*;
pub use display::*;
pub use explanations::*;
pub use file::*;
pub use lab::*;
pub use rules::*;
pub use vocabulary::*;

/// An ability's id, or the ability written in place.
pub type AbilityRef = At<Short<AbilityDef>>;

/// A list of steps, as in `effects`.
pub type Steps = Vec<Node>;
