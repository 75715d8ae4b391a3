//! Numbers, texts and lists whose limits are part of their type.
//!
//! Each limit is written once, and both the schema and the reader take it from there.

use std::borrow::Cow;
use std::fmt;
use std::ops::{Deref, DerefMut};

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub struct Int<const MIN: i32, const MAX: i32>(i32);

impl<const MIN: i32, const MAX: i32> Int<MIN, MAX> {
    pub fn clamped(value: i32) -> Self {
        Self(value.clamp(MIN, MAX))
    }

    pub fn get(self) -> i32 {
        self.0
    }

    pub fn dial(&mut self, name: &'static str) -> Dial<'_> {
        Dial { name, value: &mut self.0, min: MIN, max: MAX }
    }
}

/// A number that a repair may turn.
pub struct Dial<'a> {
    pub name: &'static str,
    pub value: &'a mut i32,
    pub min: i32,
    pub max: i32,
}

impl Dial<'_> {
    /// The same dial, which can now only go down.
    pub fn never_raised(self) -> Self {
        Self { max: *self.value, ..self }
    }
}

impl<const MIN: i32, const MAX: i32> Default for Int<MIN, MAX> {
    fn default() -> Self {
        Self(MIN)
    }
}

impl<const MIN: i32, const MAX: i32> From<Int<MIN, MAX>> for f64 {
    fn from(value: Int<MIN, MAX>) -> Self {
        value.0.into()
    }
}

impl<const MIN: i32, const MAX: i32> fmt::Display for Int<MIN, MAX> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl<'de, const MIN: i32, const MAX: i32> Deserialize<'de> for Int<MIN, MAX> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let written = serde_json::Value::deserialize(deserializer)?;
        // To JSON Schema, 3.0 is an integer.
        let fits = |n: &f64| n.fract() == 0.0 && (f64::from(MIN)..=f64::from(MAX)).contains(n);
        written.as_f64().filter(fits).map(|n| Self(n as i32)).ok_or_else(|| {
            D::Error::custom(format!("{written} is not a whole number from {MIN} to {MAX}"))
        })
    }
}

impl<const MIN: i32, const MAX: i32> JsonSchema for Int<MIN, MAX> {
    fn schema_name() -> Cow<'static, str> {
        format!("Int{MIN}to{MAX}").into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({"type": "integer", "minimum": MIN, "maximum": MAX})
    }
}

/// One line of a generator's words, with nothing in it that a terminal would obey.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Text<const MAX: usize>(String);

pub type Name = Text<60>;
pub type Story = Text<240>;

/// Turns control characters, and those that reorder or hide text, into single spaces.
pub fn printable(text: &str) -> String {
    let unseen = |c: char| {
        c.is_control()
            || c.is_whitespace()
            || matches!(c, '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}')
            || matches!(c, '\u{2060}'..='\u{2069}' | '\u{feff}')
    };
    text.split(unseen).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

impl<const MAX: usize> Text<MAX> {
    pub fn new(text: &str) -> Self {
        let line: String = printable(text).chars().take(MAX).collect();
        Self(if line.is_empty() { "Unnamed".into() } else { line })
    }
}

impl<const MAX: usize> Deref for Text<MAX> {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl<const MAX: usize> fmt::Display for Text<MAX> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl<'de, const MAX: usize> Deserialize<'de> for Text<MAX> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        match text.chars().count() {
            length if (1..=MAX).contains(&length) => Ok(Self::new(&text)),
            length => Err(D::Error::custom(format!("has {length} characters, not 1 to {MAX}"))),
        }
    }
}

impl<const MAX: usize> JsonSchema for Text<MAX> {
    fn schema_name() -> Cow<'static, str> {
        format!("Text{MAX}").into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({"type": "string", "minLength": 1, "maxLength": MAX})
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct List<T, const MIN: usize, const MAX: usize>(Vec<T>);

impl<T, const MAX: usize> Default for List<T, 0, MAX> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T, const MAX: usize> List<T, 0, MAX> {
    /// As many of the first items as it has room for.
    pub fn truncated(items: impl Iterator<Item = T>) -> Self {
        Self(items.take(MAX).collect())
    }
}

impl<T, const MIN: usize, const MAX: usize> Deref for List<T, MIN, MAX> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.0
    }
}

impl<T, const MIN: usize, const MAX: usize> DerefMut for List<T, MIN, MAX> {
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.0
    }
}

impl<'de, T: Deserialize<'de>, const MIN: usize, const MAX: usize> Deserialize<'de>
    for List<T, MIN, MAX>
{
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let items = Vec::deserialize(deserializer)?;
        match items.len() {
            length if (MIN..=MAX).contains(&length) => Ok(Self(items)),
            length => Err(D::Error::custom(format!("has {length} items, not {MIN} to {MAX}"))),
        }
    }
}

impl<T: JsonSchema, const MIN: usize, const MAX: usize> JsonSchema for List<T, MIN, MAX> {
    fn schema_name() -> Cow<'static, str> {
        format!("List{MIN}to{MAX}of{}", T::schema_name()).into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        let items = generator.subschema_for::<T>();
        json_schema!({"type": "array", "items": items, "minItems": MIN, "maxItems": MAX})
    }
}
