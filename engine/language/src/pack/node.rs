//! YAML values that remember where they were written.

use std::borrow::Cow;
use std::fmt;
use std::marker::PhantomData;
use std::ops::Deref;

use serde::de::{self, Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};
use serde::ser::{Serialize, Serializer};

use super::Pos;
use super::scalar::Written;

/// The newtype names by which [`At`] and [`Short`] ask the pack decoder for more than serde gives.
pub(super) const AT: &str = "$onplay::At";
pub(super) const SHORT: &str = "$onplay::Short";

/// A value and its place in a file. It reads, writes and compares as the value alone.
#[derive(Debug, Clone, Default)]
pub struct At<T> {
    /// The value itself.
    pub value: T,
    #[doc(hidden)]
    pub pos: Pos,
    #[doc(hidden)]
    pub written: Written,
}

/// An id or a key.
pub type Name = At<String>;

/// Any YAML value: an expression, a step, a list or a map.
pub type Node = At<Value>;

/// The content of a [`Node`].
#[derive(Debug, Clone, Default, PartialEq)]
#[non_exhaustive]
pub enum Value {
    /// Nothing, as after `name:`.
    #[default]
    Null,
    /// `true` or `false`.
    Bool(bool),
    /// A whole number.
    Int(i64),
    /// A number with a fraction, as it was written.
    Decimal(String),
    /// Any other scalar.
    Text(String),
    /// A sequence.
    List(Vec<Node>),
    /// A mapping, in the order written.
    Map(Vec<(Name, Node)>),
}

/// A definition that may be written as one name: an ability's id, a var's type, a trigger.
#[derive(Debug, Clone, PartialEq)]
pub enum Short<T> {
    /// Just the name.
    Name(String),
    /// Written out.
    Full(Box<T>),
}

impl<T> Default for Short<T> {
    fn default() -> Self {
        Self::Name(String::new())
    }
}

impl<T> At<T> {
    #[doc(hidden)]
    pub fn new(value: T, pos: Pos) -> Self {
        Self { value, pos, written: Written::AsUsual }
    }
}

impl<T> From<T> for At<T> {
    fn from(value: T) -> Self {
        Self::new(value, Pos::default())
    }
}

impl From<&str> for Name {
    fn from(name: &str) -> Self {
        name.to_owned().into()
    }
}

impl<T> Deref for At<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

impl<T: PartialEq> PartialEq for At<T> {
    fn eq(&self, other: &Self) -> bool {
        self.value == other.value
    }
}

impl<T: Eq> Eq for At<T> {}

impl<T: std::hash::Hash> std::hash::Hash for At<T> {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.value.hash(state);
    }
}

impl std::borrow::Borrow<str> for Name {
    fn borrow(&self) -> &str {
        &self.value
    }
}

impl<T: fmt::Display> fmt::Display for At<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.value.fmt(f)
    }
}

impl Value {
    /// A scalar as it would be written; none for a list, a map or nothing.
    pub fn scalar(&self) -> Option<Cow<'_, str>> {
        match self {
            Self::Bool(flag) => Some(Cow::Borrowed(if *flag { "true" } else { "false" })),
            Self::Int(number) => Some(Cow::Owned(number.to_string())),
            Self::Decimal(text) | Self::Text(text) => Some(Cow::Borrowed(text)),
            Self::Null | Self::List(_) | Self::Map(_) => None,
        }
    }

    /// A whole number, also if it is in quotes.
    pub fn int(&self) -> Option<i64> {
        match self {
            Self::Int(number) => Some(*number),
            Self::Text(text) => text.trim().parse().ok(),
            Self::Decimal(text) => text.trim_end_matches('0').strip_suffix('.')?.parse().ok(),
            _ => None,
        }
    }

    /// A boolean, also if it is in quotes or written `yes` or `no`.
    pub fn bool(&self) -> Option<bool> {
        let word = self.scalar()?;
        let words = [("true", true), ("yes", true), ("false", false), ("no", false)];
        words.into_iter().find(|(known, _)| word.eq_ignore_ascii_case(known)).map(|(_, flag)| flag)
    }

    /// A map's entries; none for anything else.
    pub fn entries(&self) -> &[(Name, Node)] {
        if let Self::Map(entries) = self { entries } else { &[] }
    }

    /// The value of a map's key.
    pub fn get(&self, key: &str) -> Option<&Node> {
        self.entries().iter().find(|(name, _)| name.value == key).map(|(_, node)| node)
    }

    #[doc(hidden)]
    pub fn describe(&self) -> String {
        match self {
            Self::Null => "nothing".into(),
            Self::List(_) => "a list".into(),
            Self::Map(_) => "a map".into(),
            scalar => {
                format!("`{}`", crate::spelling::shorten(&scalar.scalar().unwrap_or_default()))
            }
        }
    }
}

impl Node {
    /// A list's items. Any other value counts as a list of one, and nothing as an empty one.
    pub fn items(&self) -> &[Node] {
        match &self.value {
            Value::List(items) => items,
            Value::Null => &[],
            _ => std::slice::from_ref(self),
        }
    }

    /// The value under a key, which is added if it is missing. What is no map becomes an empty one.
    #[doc(hidden)]
    pub fn entry(&mut self, key: &str) -> &mut Node {
        if !matches!(self.value, Value::Map(_)) {
            self.value = Value::Map(Vec::new());
        }
        let Value::Map(entries) = &mut self.value else { unreachable!("it was just made a map") };
        let at = entries.iter().position(|(known, _)| known.value == key).unwrap_or_else(|| {
            entries.push((key.into(), Node::default()));
            entries.len() - 1
        });
        &mut entries[at].1
    }

    #[doc(hidden)]
    pub fn name(&self) -> Option<Name> {
        Some(At::new(self.scalar()?.into_owned(), self.pos))
    }
}

impl<T: Serialize> Serialize for At<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.value.serialize(serializer)
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for At<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct AtVisitor<T>(PhantomData<T>);

        impl<'de, T: Deserialize<'de>> Visitor<'de> for AtVisitor<T> {
            type Value = At<T>;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("a value")
            }

            fn visit_newtype_struct<D: Deserializer<'de>>(
                self,
                inner: D,
            ) -> Result<At<T>, D::Error> {
                T::deserialize(inner).map(At::from)
            }

            fn visit_seq<A: SeqAccess<'de>>(self, mut parts: A) -> Result<At<T>, A::Error> {
                let missing = || de::Error::custom("a value without a place");
                let mut number = || parts.next_element::<u32>()?.ok_or_else(missing);
                let pos = Pos { file: number()?, start: number()?, len: number()? };
                let written = Written::from_number(number()?);
                Ok(At { value: parts.next_element()?.ok_or_else(missing)?, pos, written })
            }
        }

        deserializer.deserialize_newtype_struct(AT, AtVisitor(PhantomData))
    }
}

impl<T: Serialize> Serialize for Short<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Name(name) => name.serialize(serializer),
            Self::Full(full) => full.serialize(serializer),
        }
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Short<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct ShortVisitor<T>(PhantomData<T>);

        impl<'de, T: Deserialize<'de>> Visitor<'de> for ShortVisitor<T> {
            type Value = Short<T>;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("a name or a map")
            }

            fn visit_newtype_struct<D: Deserializer<'de>>(
                self,
                inner: D,
            ) -> Result<Short<T>, D::Error> {
                inner.deserialize_any(self)
            }

            fn visit_str<E>(self, name: &str) -> Result<Short<T>, E> {
                Ok(Short::Name(name.to_owned()))
            }

            fn visit_some<D: Deserializer<'de>>(self, inner: D) -> Result<Short<T>, D::Error> {
                Box::deserialize(inner).map(Short::Full)
            }

            fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Short<T>, A::Error> {
                self.visit_some(de::value::MapAccessDeserializer::new(map))
            }
        }

        deserializer.deserialize_newtype_struct(SHORT, ShortVisitor(PhantomData))
    }
}
