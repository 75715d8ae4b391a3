//! Each function, field, step and filter that the engine itself provides, declared once.
//!
//! Everything that gives them a meaning matches on these enums with no `_ =>`, so a new one does
//! not compile until it is handled everywhere.

mod functions;
mod keys;
mod names;
mod steps;

pub use functions::{Function, Parameter, PerItem};
pub use keys::{AskKey, BranchKey, LaterKey, MayKey};
pub use names::{BuiltinField, BuiltinList};
pub use steps::{BuiltinFilter, Control, Primitive, Redefines};

/// Declares an enum whose variants a pack writes by name. A variant's comment is its `doc`.
macro_rules! named {
    (
        $(#[$about:meta])*
        $enum:ident { $($(#[doc = $doc:literal])* $variant:ident = $name:literal,)* }
    ) => {
        $(#[$about])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
        pub enum $enum { $($(#[doc = $doc])* $variant,)* }

        impl $enum {
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            pub const NAMES: &[&str] = &[$($name),*];

            pub fn name(self) -> &'static str {
                match self { $(Self::$variant => $name,)* }
            }

            /// The first with this name.
            pub fn named(name: &str) -> Option<Self> {
                Self::ALL.iter().copied().find(|known| known.name() == name)
            }

            pub fn doc(self) -> &'static str {
                match self { $(Self::$variant => concat!($($doc),*).trim_ascii(),)* }
            }
        }
    };
    // Each variant also has a row of facts.
    (
        $(#[$about:meta])*
        $enum:ident: $facts:ty {
            $($(#[doc = $doc:literal])* $variant:ident = $name:literal => $row:expr,)*
        }
    ) => {
        named! { $(#[$about])* $enum { $($(#[doc = $doc])* $variant = $name,)* } }

        impl $enum {
            pub const fn facts(self) -> $facts {
                match self { $(Self::$variant => const { $row },)* }
            }
        }
    };
}

use named;
