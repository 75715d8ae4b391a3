//! What a scalar without quotes means. That depends on where it stands: `True` is a condition in a
//! rule and a word in `name`, and `0x1F` is an id in a deck and a number in `meta`.

use std::borrow::Cow;

use super::{Node, Value};

/// How a scalar was written, where its value does not say.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Written {
    #[default]
    AsUsual,
    /// `True`, `False`, `Null`.
    Capitalized,
    /// `TRUE`, `FALSE`, `NULL`.
    InCapitals,
    /// `+5`.
    WithPlus,
    /// `-0`.
    MinusZero,
    /// Text to the rules, but a number to YAML 1.2's core schema: `007`, `1e3`, `0x1F`.
    LikeNumber,
}

impl Written {
    /// The reverse of `as u32`.
    pub(super) fn from_number(number: u32) -> Self {
        use Written::*;
        let all = [Capitalized, InCapitals, WithPlus, MinusZero, LikeNumber];
        all.into_iter().find(|&written| written as u32 == number).unwrap_or_default()
    }
}

fn are_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

fn unsigned(text: &str) -> &str {
    text.strip_prefix(['-', '+']).unwrap_or(text)
}

fn has_point(text: &str) -> bool {
    let parts = text.split_once('.');
    text.len() > 1 && parts.is_some_and(|(whole, rest)| are_digits(whole) && are_digits(rest))
}

pub(super) fn read_plain(text: String) -> (Value, Written) {
    let digits = unsigned(&text);
    // `007` stays text, since it may be an id; where a number is wanted it still reads as one.
    let whole = text.parse().ok().filter(|_| digits == "0" || !digits.starts_with('0'));
    match (text.as_str(), whole) {
        ("" | "~" | "null", _) => (Value::Null, Written::AsUsual),
        ("Null", _) => (Value::Null, Written::Capitalized),
        ("NULL", _) => (Value::Null, Written::InCapitals),
        ("true" | "false", _) => (Value::Bool(text == "true"), Written::AsUsual),
        ("True" | "False", _) => (Value::Bool(text == "True"), Written::Capitalized),
        ("TRUE" | "FALSE", _) => (Value::Bool(text == "TRUE"), Written::InCapitals),
        ("-0", _) => (Value::Int(0), Written::MinusZero),
        (_, Some(number)) if text.starts_with('+') => (Value::Int(number), Written::WithPlus),
        (_, Some(number)) => (Value::Int(number), Written::AsUsual),
        _ if has_point(digits) => (Value::Decimal(text), Written::AsUsual),
        _ if core_number(&text).is_some() => (Value::Text(text), Written::LikeNumber),
        _ => (Value::Text(text), Written::AsUsual),
    }
}

/// A number of the core schema. One that a host's JSON cannot hold, such as `.inf`, is none.
fn core_number(text: &str) -> Option<Value> {
    let whole = |digits: &str, radix| match i64::from_str_radix(digits, radix) {
        Ok(number) => Some(Value::Int(number)),
        Err(_) => Some(Value::Decimal(u64::from_str_radix(digits, radix).ok()?.to_string())),
    };
    for (prefix, radix) in [("0x", 16), ("0o", 8)] {
        if let Some(digits) = text.strip_prefix(prefix) {
            return whole(digits, radix).filter(|_| unsigned(digits) == digits);
        }
    }
    if are_digits(unsigned(text)) {
        return whole(text, 10);
    }
    // With an exponent, Rust reads just the forms that YAML does.
    let number = text.contains(['e', 'E']).then(|| text.parse::<f64>().ok())??;
    number.is_finite().then(|| Value::decimal(number))
}

impl Value {
    pub(super) fn decimal(number: f64) -> Self {
        let point = if number.fract() == 0.0 { ".0" } else { "" };
        Self::Decimal(format!("{number}{point}"))
    }
}

impl Node {
    /// A scalar as it was written; none for a list, a map or nothing.
    pub fn scalar(&self) -> Option<Cow<'_, str>> {
        let usual = self.value.scalar();
        let word = usual.as_deref().unwrap_or("null");
        Some(Cow::Owned(match (self.written, &self.value) {
            (Written::Capitalized, Value::Null | Value::Bool(_)) => {
                word[..1].to_uppercase() + &word[1..]
            }
            (Written::InCapitals, Value::Null | Value::Bool(_)) => word.to_uppercase(),
            (Written::WithPlus, Value::Int(0..)) => format!("+{word}"),
            (Written::MinusZero, Value::Int(0)) => "-0".to_owned(),
            _ => return usual,
        }))
    }

    /// Reads the numbers in it as YAML 1.2's core schema does.
    pub fn use_core_schema(&mut self) {
        match &mut self.value {
            Value::Text(text) if self.written == Written::LikeNumber => {
                if let Some(number) = core_number(text) {
                    self.value = number;
                }
            }
            Value::List(items) => items.iter_mut().for_each(Self::use_core_schema),
            Value::Map(entries) => entries.iter_mut().for_each(|(_, node)| node.use_core_schema()),
            _ => {}
        }
    }

    /// Makes text of the ids in the lists of a deck or a match, so that a replay spells them right.
    /// Its `meta` is read as any other is.
    pub(super) fn keep_ids_as_text(&mut self) {
        let keep =
            |node: &mut Node, is_id: bool| match node.name().filter(|_| is_id && node.is_respelt())
            {
                Some(id) => *node = Node::new(Value::Text(id.value), node.pos),
                None => node.keep_ids_as_text(),
            };
        match &mut self.value {
            Value::List(items) => items.iter_mut().for_each(|item| keep(item, true)),
            Value::Map(entries) => {
                for (key, node) in entries {
                    match key.as_str() {
                        "meta" => node.use_core_schema(),
                        key => keep(node, key == "card"),
                    }
                }
            }
            _ => {}
        }
    }

    /// Whether JSON would spell it in another way.
    fn is_respelt(&self) -> bool {
        self.written != Written::AsUsual || matches!(self.value, Value::Decimal(_))
    }
}
