//! What every stored document has around it: its format, its version and a checksum.

use std::hash::Hasher;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::error::Loaded;
use super::{SaveError, SaveErrorKind};
use crate::{limits, spelling};

#[derive(Debug, Clone, Copy)]
pub struct Format {
    /// As messages call it. The document's `format` is this after `onplay-`.
    pub name: &'static str,
    pub version: u64,
}

impl Format {
    /// One line of JSON. `body` is a struct, whose fields join those of the seal.
    pub fn seal(self, body: &impl Serialize) -> String {
        let mut document = Map::new();
        document.insert("format".into(), format!("onplay-{}", self.name).into());
        document.insert("version".into(), self.version.into());
        if let Ok(Value::Object(fields)) = serde_json::to_value(body) {
            document.extend(fields);
        }
        document.insert("checksum".into(), checksum(&document).into());
        Value::Object(document).to_string()
    }

    pub fn open<T: DeserializeOwned>(self, text: &str) -> Loaded<T> {
        self.open_with_version(text).map(|(body, _)| body)
    }

    pub fn open_with_version<T: DeserializeOwned>(self, text: &str) -> Loaded<(T, u64)> {
        let name = self.name;
        let mut document = self.parse(text)?;
        match document
            .get("format")
            .and_then(Value::as_str)
            .and_then(|it| it.strip_prefix("onplay-"))
        {
            Some(found) if found == name => {}
            Some(other) => {
                let other = spelling::shorten(other);
                return Err(SaveError::damaged(format!("this is a {other}, not a {name}")));
            }
            None => return Err(SaveError::damaged(format!("this is not a {name} of onplay"))),
        }
        let version = document.get("version").and_then(Value::as_u64);
        if let Some(newer) = version.filter(|&version| version > self.version) {
            let message = format!(
                "the {name} has version {newer}, but this release of onplay reads up to version {}",
                self.version
            );
            return Err(SaveError::new(SaveErrorKind::Newer, message));
        }
        if version.unwrap_or(0) == 0
            || document.get("checksum") != Some(&checksum(&document).into())
        {
            let message = format!("the {name} was edited or damaged: its checksum does not match");
            return Err(SaveError::damaged(message));
        }
        document.retain(|key, _| !matches!(key.as_str(), "format" | "version" | "checksum"));
        let body = serde_json::from_value(Value::Object(document));
        body.map(|body| (body, version.unwrap_or(0))).map_err(|error| {
            let cause: String = error.to_string().chars().take(200).collect();
            SaveError::damaged(format!("the {name} is damaged: {cause}"))
        })
    }

    fn parse(self, text: &str) -> Loaded<Map<String, Value>> {
        let name = self.name;
        if text.len() > limits::SAVE_BYTES {
            let most = limits::SAVE_BYTES >> 20;
            let message = format!("the {name} is larger than the limit of {most} MB");
            return Err(SaveError::new(SaveErrorKind::TooLarge, message));
        }
        let text = text.trim_start_matches('\u{feff}');
        let message = match serde_json::from_str(text) {
            Ok(Value::Object(document)) => return Ok(document),
            _ if text.trim().is_empty() => format!("the {name} is empty"),
            Err(error) if error.is_eof() => {
                format!(
                    "the {name} is cut short at line {}, column {}",
                    error.line(),
                    error.column()
                )
            }
            Err(error) => format!("the {name} is damaged, or is some other file: {error}"),
            Ok(_) => format!("this is not a {name} of onplay"),
        };
        Err(SaveError::damaged(message))
    }
}

/// Of all but `checksum` itself. Layout, escapes and the order of keys do not count.
pub fn checksum(document: &Map<String, Value>) -> String {
    let mut hash = Checksum::default();
    hash.entries(document.iter().filter(|(key, _)| *key != "checksum"));
    format!("{:016x}", hash.0.finish())
}

/// FNV-1a, which unlike the standard hashers is the same on every platform and in every release.
#[derive(Default)]
struct Checksum(fnv::FnvHasher);

impl Checksum {
    fn write(&mut self, bytes: &[u8]) {
        self.0.write(bytes);
    }

    fn text(&mut self, text: &str) {
        // No UTF-8 has this byte, so it ends a text beyond doubt.
        [b"\"", text.as_bytes(), &[0xff]].into_iter().for_each(|bytes| self.write(bytes));
    }

    fn entries<'a>(&mut self, entries: impl Iterator<Item = (&'a String, &'a Value)>) {
        let mut entries: smallvec::SmallVec<[_; 8]> = entries.collect();
        entries.sort_unstable_by_key(|(key, _)| *key);
        self.write(b"{");
        for (key, value) in entries {
            self.text(key);
            self.value(value);
        }
        self.write(b"}");
    }

    fn value(&mut self, value: &Value) {
        match value {
            Value::Null => self.write(b"n"),
            Value::Bool(flag) => self.write(if *flag { b"t" } else { b"f" }),
            Value::Number(number) => match number.as_i64() {
                Some(whole) => {
                    [b"i", &whole.to_le_bytes()[..]].iter().for_each(|at| self.write(at))
                }
                None => [b"d", number.to_string().as_bytes()].iter().for_each(|at| self.write(at)),
            },
            Value::String(text) => self.text(text),
            Value::Array(items) => {
                self.write(b"[");
                items.iter().for_each(|item| self.value(item));
                self.write(b"]");
            }
            Value::Object(entries) => self.entries(entries.iter()),
        }
    }
}
