//! A type for each sort of number that names something, so that one cannot be taken for another.

use std::marker::PhantomData;
use std::ops::{Deref, DerefMut, Index, IndexMut};

// For the macro below, in crates that do not use serde themselves.
#[doc(hidden)]
pub use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// Writes a number that is nearly always small. In JSON and in postcard's varints, one below 128 is
/// the same as a `u8`, which takes a third of the work.
#[inline(always)]
pub fn serialize_small<T, S>(number: T, to: S) -> Result<S::Ok, S::Error>
where
    T: Copy + Serialize + Into<u64>,
    S: Serializer,
{
    match number.into() {
        small @ 0..128 => to.serialize_u8(small as u8),
        _ => {
            std::hint::cold_path();
            number.serialize(to)
        }
    }
}

/// A number that is a place in a table.
pub trait Id: Copy {
    fn from_index(index: usize) -> Self;
    fn index(self) -> usize;
}

/// Declares types that each wrap a whole number. The limits keep every index within its type.
#[macro_export]
macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident($raw:ty);)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[repr(transparent)]
        pub struct $name($raw);

        impl $name {
            #[inline(always)]
            pub const fn new(raw: $raw) -> Self {
                Self(raw)
            }

            #[inline(always)]
            pub const fn raw(self) -> $raw {
                self.0
            }

            #[inline(always)]
            pub const fn from_index(index: usize) -> Self {
                Self(index as $raw)
            }

            #[inline(always)]
            pub const fn index(self) -> usize {
                self.0 as usize
            }

            /// From the form that a register or a cell holds.
            #[inline(always)]
            pub const fn from_value(value: i64) -> Self {
                Self(value as $raw)
            }

            #[inline(always)]
            pub const fn value(self) -> i64 {
                self.0 as i64
            }
        }

        impl $crate::ids::Id for $name {
            #[inline(always)]
            fn from_index(index: usize) -> Self {
                Self::from_index(index)
            }

            #[inline(always)]
            fn index(self) -> usize {
                self.index()
            }
        }

        impl From<$name> for i64 {
            #[inline(always)]
            fn from(id: $name) -> Self {
                id.value()
            }
        }

        impl $crate::ids::Serialize for $name {
            #[inline(always)]
            fn serialize<S: $crate::ids::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                $crate::ids::serialize_small(self.0, to)
            }
        }

        impl<'de> $crate::ids::Deserialize<'de> for $name {
            #[inline(always)]
            fn deserialize<D: $crate::ids::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                <$raw as $crate::ids::Deserialize>::deserialize(from).map(Self)
            }
        }

        impl std::fmt::Debug for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                self.0.fmt(f)
            }
        }
    )*};
}

ids! {
    /// A seat, a slot or a card of a game, by its record; or a definition.
    Thing(u32);
    /// A place in a thing's row of values. It also stands for the stat, var or status that is there.
    Cell(u16);
    ZoneId(u8);
    CardTypeId(u8);
    TriggerId(u16);
    /// The abilities of the section `abilities` come first, in order.
    AbilityId(u32);
    /// What a thing is printed from: a card, a seat, or the one definition of all slots.
    DefinitionId(u32);
    /// As in the catalog.
    EventId(u16);
    /// As in the catalog.
    EffectId(u32);
    /// Counts the actions that the pack can name.
    ActionId(u16);
    TagId(u32);
    TextId(u32);
    /// The words of a `one_of`.
    WordSetId(u32);
    /// One seat's part of a zone, or a shared zone.
    PileId(u16);
}

/// For the ids that are values of the language, where 0 is `none`.
macro_rules! with_none {
    ($($name:ident)*) => {$(
        impl $name {
            pub const NONE: Self = Self(0);

            #[inline(always)]
            pub const fn is_none(self) -> bool {
                self.0 == 0
            }
        }
    )*};
}

with_none!(Thing Cell ZoneId CardTypeId TriggerId AbilityId DefinitionId TextId);

/// For the ids that count a section of the catalog from 1.
macro_rules! from_one {
    ($($name:ident)*) => {$(
        impl $name {
            pub const fn of_entry(entry: usize) -> Self {
                Self::from_index(entry + 1)
            }

            /// Its entry in the catalog, unless it is none.
            pub const fn entry(self) -> Option<usize> {
                self.index().checked_sub(1)
            }
        }
    )*};
}

from_one!(ZoneId CardTypeId TriggerId);

impl AbilityId {
    /// The ability at this entry of the section `abilities`.
    pub const fn of_entry(entry: usize) -> Self {
        Self::from_index(entry + 1)
    }
}

impl Thing {
    /// Records lie below this, so that a record's number fits 16 bits, and definitions from it up.
    const FIRST_DEFINITION: u32 = 1 << 16;

    /// The seat at this entry of the catalog.
    #[inline(always)]
    pub const fn seat(entry: usize) -> Self {
        Self::from_index(entry + 1)
    }

    /// The entry in the catalog, for a seat.
    #[inline(always)]
    pub const fn seat_entry(self) -> usize {
        self.0.wrapping_sub(1) as usize
    }

    #[inline(always)]
    pub const fn of_definition(definition: DefinitionId) -> Self {
        Self(Self::FIRST_DEFINITION + definition.0)
    }

    /// None for anything in a game.
    #[inline(always)]
    pub const fn as_definition(self) -> Option<DefinitionId> {
        match self.0.checked_sub(Self::FIRST_DEFINITION) {
            Some(definition) => Some(DefinitionId(definition)),
            None => None,
        }
    }
}

impl DefinitionId {
    pub const SLOT: Self = Self(1);

    /// That of the seat at this entry of the catalog.
    pub const fn of_seat(entry: usize) -> Self {
        Self::from_index(Self::SLOT.index() + 1 + entry)
    }
}

/// The engine's own events, in the order of `primitives.yaml`.
impl EventId {
    pub const MOVE: Self = Self(0);
    pub const TRIGGER: Self = Self(1);
}

/// A table that only its own sort of id can index. It also reads as a slice.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct ById<I, T> {
    items: Vec<T>,
    id: PhantomData<fn(I)>,
}

impl<I: Id, T> ById<I, T> {
    pub fn next_id(&self) -> I {
        I::from_index(self.items.len())
    }

    pub fn push(&mut self, item: T) -> I {
        let id = self.next_id();
        self.items.push(item);
        id
    }

    #[inline(always)]
    pub fn get(&self, id: I) -> Option<&T> {
        self.items.get(id.index())
    }

    #[inline(always)]
    pub fn get_mut(&mut self, id: I) -> Option<&mut T> {
        self.items.get_mut(id.index())
    }

    pub fn ids(&self) -> impl DoubleEndedIterator<Item = I> + Clone + use<I, T> {
        (0..self.items.len()).map(I::from_index)
    }

    pub fn with_ids(&self) -> impl DoubleEndedIterator<Item = (I, &T)> + Clone {
        self.items.iter().enumerate().map(|(index, item)| (I::from_index(index), item))
    }

    /// The first that passes a test.
    pub fn find(&self, test: impl FnMut(&T) -> bool) -> Option<I> {
        self.items.iter().position(test).map(I::from_index)
    }
}

impl<I, T> Default for ById<I, T> {
    fn default() -> Self {
        Vec::new().into()
    }
}

impl<I, T: Clone> Clone for ById<I, T> {
    #[inline]
    fn clone(&self) -> Self {
        self.items.clone().into()
    }

    #[inline]
    fn clone_from(&mut self, other: &Self) {
        self.items.clone_from(&other.items);
    }
}

impl<I, T> From<Vec<T>> for ById<I, T> {
    #[inline]
    fn from(items: Vec<T>) -> Self {
        Self { items, id: PhantomData }
    }
}

impl<I, T> FromIterator<T> for ById<I, T> {
    fn from_iter<A: IntoIterator<Item = T>>(items: A) -> Self {
        Vec::from_iter(items).into()
    }
}

impl<I, T> Deref for ById<I, T> {
    type Target = Vec<T>;

    #[inline(always)]
    fn deref(&self) -> &Vec<T> {
        &self.items
    }
}

impl<I, T> DerefMut for ById<I, T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut Vec<T> {
        &mut self.items
    }
}

impl<I: Id, T> Index<I> for ById<I, T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, id: I) -> &T {
        &self.items[id.index()]
    }
}

impl<I: Id, T> IndexMut<I> for ById<I, T> {
    #[inline(always)]
    fn index_mut(&mut self, id: I) -> &mut T {
        &mut self.items[id.index()]
    }
}

impl<'a, I, T> IntoIterator for &'a ById<I, T> {
    type Item = &'a T;
    type IntoIter = std::slice::Iter<'a, T>;

    fn into_iter(self) -> Self::IntoIter {
        self.items.iter()
    }
}
