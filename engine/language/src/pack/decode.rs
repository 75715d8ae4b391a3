//! [`Node`]s to definitions, through a serde deserializer that reports a mistake and goes on.

use std::borrow::Cow;

use serde::de::value::{Error, StrDeserializer};
use serde::de::{
    Deserialize, DeserializeOwned, DeserializeSeed, Deserializer, Error as _, IntoDeserializer,
    MapAccess, SeqAccess, Visitor,
};

use super::node::{AT, SHORT};
use super::scalar::Written;
use super::{At, Name, Node, Pos, Value};
use crate::problem::Problems;
use crate::spelling;

/// The definition that `node` spells, with defaults wherever it is wrong.
pub fn decode<T: DeserializeOwned + Default>(node: &Node, problems: &mut Problems) -> T {
    T::deserialize(Decoder { node, problems }).unwrap_or_else(|error| {
        problems.error(node.pos, error.to_string());
        T::default()
    })
}

/// The newtype name by which [`as_in_a_pack`] tells this decoder from any other.
const FIELD: &str = "$onplay::Field";

/// Reads a definition's field from any serde format as a pack's is read, so that a host's own
/// parser takes the same spellings, such as one item for a list.
pub(super) fn as_in_a_pack<'de, D: Deserializer<'de>, T: DeserializeOwned + Default>(
    deserializer: D,
) -> Result<T, D::Error> {
    struct Field<T>(std::marker::PhantomData<T>);

    impl<'de, T: DeserializeOwned + Default> Visitor<'de> for Field<T> {
        type Value = T;

        fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
            f.write_str("a value")
        }

        fn visit_some<D: Deserializer<'de>>(self, decoder: D) -> Result<T, D::Error> {
            T::deserialize(decoder)
        }

        fn visit_newtype_struct<D: Deserializer<'de>>(self, other: D) -> Result<T, D::Error> {
            let (node, mut problems) = (Node::deserialize(other)?, Problems::default());
            let value =
                if node.value == Value::Null { T::default() } else { decode(&node, &mut problems) };
            problems.first_error().map_or(Ok(value), |note| Err(D::Error::custom(&note.message)))
        }
    }

    deserializer.deserialize_newtype_struct(FIELD, Field(std::marker::PhantomData))
}

/// The one of `known` that `key` is, or is another spelling of. Reports it if there is none.
pub fn known_key<'k>(
    what: &str,
    key: &Name,
    known: &[&'k str],
    problems: &mut Problems,
) -> Option<&'k str> {
    if let Some(exact) = known.iter().find(|name| **name == key.value) {
        return Some(exact);
    }
    let respelt = spelling::respelt(key, known.iter().copied());
    match respelt {
        Some(name) => problems.warn_respelt(key.pos, key, name),
        None => problems.error(key.pos, explain_key(what, key, known)),
    }
    respelt
}

/// Like [`known_key`], but it goes on with the key that a typo surely means, so that what stands
/// under it is checked too. `hint` may have a better message than the nearest name.
pub(super) fn meant_key<'k>(
    what: &str,
    key: &Name,
    known: &[&'k str],
    hint: impl FnOnce() -> Option<String>,
    problems: &mut Problems,
) -> Option<&'k str> {
    if let Some(exact) = known.iter().find(|name| **name == key.value) {
        return Some(exact);
    }
    if !known.iter().any(|name| spelling::alike(key, name))
        && let Some(message) = hint()
    {
        problems.error(key.pos, message);
        return None;
    }
    known_key(what, key, known, problems)
        .or_else(|| known.iter().copied().find(|name| spelling::is_one_slip_from(key, name)))
}

fn explain_key(what: &str, key: &str, known: &[&str]) -> String {
    if let Some(message) = crate::syntax::half_expression(key) {
        return message;
    }
    match key.split_once(':') {
        Some((name, rest)) if known.contains(&name) => {
            format!("a space is missing after the colon; write `{name}: {rest}`")
        }
        _ => spelling::unknown(what, key, known.iter().copied()),
    }
}

struct Decoder<'a, 'p> {
    node: &'a Node,
    problems: &'p mut Problems,
}

impl Decoder<'_, '_> {
    fn expected(&mut self, what: &str) {
        self.problems
            .error(self.node.pos, format!("expected {what} here, found {}", self.node.describe()));
    }

    fn check_is_map(&mut self) {
        if !matches!(self.node.value, Value::Map(_) | Value::Null) {
            match self.node.items().first().and_then(|item| item.entries().first()) {
                Some((key, _)) => self.problems.error(
                    self.node.pos,
                    format!("this is a list, but a map is needed; remove the `-` before `{key}`"),
                ),
                None => self.expected("a map (`key: value`)"),
            }
            self.problems.lose_node(self.node);
        }
    }
}

impl<'de> Deserializer<'de> for Decoder<'_, '_> {
    type Error = Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        match &self.node.value {
            Value::Null => visitor.visit_unit(),
            Value::Bool(flag) => visitor.visit_bool(*flag),
            Value::Int(number) => visitor.visit_i64(*number),
            Value::Decimal(text) => visitor.visit_enum(StrDeserializer::new(text)),
            Value::Text(text) => visitor.visit_str(text),
            Value::List(_) => self.deserialize_seq(visitor),
            Value::Map(_) => self.deserialize_map(visitor),
        }
    }

    fn deserialize_bool<V: Visitor<'de>>(mut self, visitor: V) -> Result<V::Value, Error> {
        let flag = self.node.bool();
        if flag.is_none() {
            self.expected("`true` or `false`");
        }
        visitor.visit_bool(flag.unwrap_or_default())
    }

    fn deserialize_i64<V: Visitor<'de>>(mut self, visitor: V) -> Result<V::Value, Error> {
        let number = self.node.int();
        if number.is_none() {
            self.expected("a whole number");
        }
        visitor.visit_i64(number.unwrap_or(1))
    }

    fn deserialize_f64<V: Visitor<'de>>(mut self, visitor: V) -> Result<V::Value, Error> {
        let number = self.node.scalar().and_then(|text| match text.trim().strip_suffix('%') {
            Some(percent) => Some(percent.trim().parse::<f64>().ok()? / 100.0),
            None => text.trim().parse().ok(),
        });
        let number = number.filter(|number| number.is_finite());
        if number.is_none() {
            self.expected("a number");
        }
        visitor.visit_f64(number.unwrap_or_default())
    }

    fn deserialize_string<V: Visitor<'de>>(mut self, visitor: V) -> Result<V::Value, Error> {
        let text = self.node.scalar();
        if text.is_none() {
            self.expected("a name or text");
        }
        visitor.visit_str(&text.unwrap_or_default())
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_some(self)
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        mut self,
        name: &'static str,
        visitor: V,
    ) -> Result<V::Value, Error> {
        if name == FIELD {
            return visitor.visit_some(self);
        }
        match (name, self.node.scalar()) {
            (AT, _) => visitor.visit_seq(Placed {
                pos: self.node.pos,
                written: self.node.written,
                given: 0,
                inner: Some(self),
            }),
            (SHORT, Some(text)) => visitor.visit_str(&text),
            (SHORT, None) if matches!(self.node.value, Value::Map(_)) => visitor.visit_some(self),
            (SHORT, None) => {
                self.expected("a name or a map");
                visitor.visit_str("")
            }
            _ => visitor.visit_newtype_struct(self),
        }
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_seq(Items { items: self.node.items().iter(), problems: self.problems })
    }

    fn deserialize_map<V: Visitor<'de>>(mut self, visitor: V) -> Result<V::Value, Error> {
        self.check_is_map();
        let entries = self.node.entries().iter();
        visitor.visit_map(Entries {
            entries,
            fields: None,
            seen: Vec::new(),
            value: None,
            problems: self.problems,
        })
    }

    fn deserialize_struct<V: Visitor<'de>>(
        mut self,
        name: &'static str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        self.check_is_map();
        let (entries, fields) = (self.node.entries().iter(), Some((name, fields)));
        visitor.visit_map(Entries {
            entries,
            fields,
            seen: Vec::new(),
            value: None,
            problems: self.problems,
        })
    }

    fn deserialize_enum<V: Visitor<'de>>(
        mut self,
        _: &'static str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        let name = self.node.name();
        if name.is_none() {
            self.expected(&format!("one of `{}`", variants.join("`, `")));
        }
        let variant = name.and_then(|name| known_key("choice", &name, variants, self.problems));
        visitor.visit_enum(
            variant.or(variants.first().copied()).unwrap_or_default().into_deserializer(),
        )
    }

    serde::forward_to_deserialize_any! {
        i8 i16 i32 u8 u16 u32 u64 f32 char str bytes byte_buf unit unit_struct tuple tuple_struct identifier ignored_any
    }
}

/// Hands [`At`] a position, how it was written, and then the value.
struct Placed<'a, 'p> {
    pos: Pos,
    written: Written,
    given: usize,
    inner: Option<Decoder<'a, 'p>>,
}

impl<'de> SeqAccess<'de> for Placed<'_, '_> {
    type Error = Error;

    fn next_element_seed<T: DeserializeSeed<'de>>(
        &mut self,
        seed: T,
    ) -> Result<Option<T::Value>, Error> {
        self.given += 1;
        match [self.pos.file, self.pos.start, self.pos.len, self.written as u32].get(self.given - 1)
        {
            Some(number) => seed.deserialize(number.into_deserializer()).map(Some),
            None => self.inner.take().map(|inner| seed.deserialize(inner)).transpose(),
        }
    }
}

struct Items<'a, 'p> {
    items: std::slice::Iter<'a, Node>,
    problems: &'p mut Problems,
}

impl<'de> SeqAccess<'de> for Items<'_, '_> {
    type Error = Error;

    fn next_element_seed<T: DeserializeSeed<'de>>(
        &mut self,
        seed: T,
    ) -> Result<Option<T::Value>, Error> {
        self.items
            .next()
            .map(|node| seed.deserialize(Decoder { node, problems: self.problems }))
            .transpose()
    }

    fn size_hint(&self) -> Option<usize> {
        Some(self.items.len())
    }
}

struct Entries<'a, 'p> {
    entries: std::slice::Iter<'a, (Name, Node)>,
    /// A struct's name and keys; none for a map, which takes any.
    fields: Option<(&'static str, &'static [&'static str])>,
    seen: Vec<&'static str>,
    value: Option<&'a Node>,
    problems: &'p mut Problems,
}

impl<'de> MapAccess<'de> for Entries<'_, '_> {
    type Error = Error;

    fn next_key_seed<K: DeserializeSeed<'de>>(
        &mut self,
        seed: K,
    ) -> Result<Option<K::Value>, Error> {
        for (key, value) in self.entries.by_ref() {
            self.value = Some(value);
            let Some((owner, fields)) = self.fields else {
                let node = At::new(Value::Text(key.value.clone()), key.pos);
                return seed
                    .deserialize(Decoder { node: &node, problems: self.problems })
                    .map(Some);
            };
            let hint = || super::misplaced::key(owner, key, value);
            match meant_key("key", key, fields, hint, self.problems) {
                // A blank cell of a spreadsheet, or a line to fill in later.
                Some("name" | "text" | "doc" | "plural" | "prompt")
                    if value.value == Value::Null && value.scalar().is_none() => {}
                Some(field) if self.seen.contains(&field) && !spelling::alike(key, field) => {}
                Some(field) if self.seen.contains(&field) => {
                    self.problems.error(key.pos, format!("`{field}` is given twice"))
                }
                Some(field) => {
                    self.seen.push(field);
                    return seed.deserialize(StrDeserializer::new(field)).map(Some);
                }
                None => self.problems.lose_node(value),
            }
        }
        Ok(None)
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, Error> {
        let nothing = Node::default();
        let mut node = Cow::Borrowed(self.value.take().unwrap_or(&nothing));
        if self.seen.last() == Some(&"meta") {
            node.to_mut().use_core_schema();
        }
        seed.deserialize(Decoder { node: &node, problems: self.problems })
    }

    fn size_hint(&self) -> Option<usize> {
        Some(self.entries.len())
    }
}
