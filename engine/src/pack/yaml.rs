//! Text to [`Node`]s. This is the only module that knows the YAML parser.
//!
//! It reads the events of `serde-saphyr`'s parser rather than going through serde, so that a
//! repeated key can show both places and one mistake does not hide the next.

use granit_parser::{Event, Parser, ScalarStyle, Span};
use rustc_hash::FxHashMap;

use super::{At, Name, Node, Pos, Value};
use crate::limits;
use crate::problem::Problems;

/// A value with its size, which is what an alias to it costs, and its depth.
#[derive(Clone)]
struct Sized {
    node: Node,
    size: usize,
    depth: usize,
}

struct Open {
    pos: Pos,
    is_map: bool,
    anchor: usize,
    children: Vec<Node>,
    size: usize,
    depth: usize,
}

/// The documents of a file, or none if it is not YAML.
pub fn parse(text: &str, file: u32, problems: &mut Problems) -> Option<Vec<Node>> {
    match documents(text, file, problems) {
        Ok(documents) => Some(documents),
        Err((pos, message)) => {
            problems.error(pos, message);
            None
        }
    }
}

fn documents(text: &str, file: u32, problems: &mut Problems) -> Result<Vec<Node>, (Pos, String)> {
    let mut documents = Vec::new();
    let mut open: Vec<Open> = Vec::new();
    let mut anchors: FxHashMap<usize, Sized> = FxHashMap::default();
    let mut growth = 0;
    let too_deep = |pos| (pos, format!("this is nested more than {} levels deep", limits::NESTING));
    let too_big =
        |pos| (pos, "anchors and aliases (`&name`, `*name`) make this file too large".to_owned());
    for event in Parser::new_from_str(text) {
        let (event, span) = event.map_err(|error| {
            let start = error.marker().byte_offset().unwrap_or(0).min(text.len());
            (
                Pos { file, start: start as u32, len: 1 },
                super::yaml_errors::explain(text, start, &error),
            )
        })?;
        let pos = position(file, &span);
        let is_key =
            open.last().is_some_and(|parent| parent.is_map && parent.children.len() % 2 == 0);
        let (done, anchor) = match event {
            Event::Scalar { value, style, anchor_id, tag, .. } => {
                let core_tag = tag.as_ref().map(|tag| tag.core_suffix());
                if core_tag == Some(None) {
                    problems.error(
                        pos,
                        "YAML reads a leading `!` as a tag; write `not`, or put the text in quotes",
                    );
                }
                let plain = matches!(style, ScalarStyle::Plain { .. })
                    && !is_key
                    && core_tag != Some(Some("str"));
                let size = 1 + value.len();
                let value = if plain {
                    plain_scalar(value.into_owned())
                } else {
                    Value::Text(value.into_owned())
                };
                (Sized { node: At::new(value, pos), size, depth: 0 }, anchor_id)
            }
            Event::SequenceStart { anchor_id, .. } | Event::MappingStart { anchor_id, .. } => {
                if open.len() >= limits::NESTING {
                    return Err(too_deep(pos));
                }
                let is_map = matches!(event, Event::MappingStart { .. });
                open.push(Open {
                    pos,
                    is_map,
                    anchor: anchor_id,
                    children: Vec::new(),
                    size: 1,
                    depth: 1,
                });
                continue;
            }
            Event::SequenceEnd { .. } | Event::MappingEnd { .. } => {
                let Some(Open { mut pos, is_map, anchor, children, size, depth }) = open.pop()
                else {
                    continue;
                };
                pos.len = pos.len.max(
                    children
                        .first()
                        .filter(|first| first.pos.start == pos.start)
                        .map_or(1, |first| first.pos.len),
                );
                let value = if is_map {
                    Value::Map(entries(children, problems))
                } else {
                    Value::List(children)
                };
                (Sized { node: At::new(value, pos), size, depth }, anchor)
            }
            Event::Alias { anchor_id, .. } => {
                let found = anchors
                    .get(&anchor_id)
                    .ok_or((pos, "an alias cannot stand inside its own anchor".to_owned()))?;
                growth += found.size;
                if growth > limits::ALIAS_GROWTH {
                    return Err(too_big(pos));
                }
                if open.len() + found.depth > limits::NESTING {
                    return Err(too_deep(pos));
                }
                (found.clone(), 0)
            }
            _ => continue,
        };
        if anchor != 0 {
            growth += done.size / 4;
            if growth > limits::ALIAS_GROWTH {
                return Err(too_big(pos));
            }
            anchors.insert(anchor, done.clone());
        }
        match open.last_mut() {
            Some(parent) => {
                parent.size += done.size;
                parent.depth = parent.depth.max(done.depth + 1);
                parent.children.push(done.node);
            }
            None => documents.push(done.node),
        }
    }
    Ok(documents)
}

fn position(file: u32, span: &Span) -> Pos {
    let range = span.byte_range().unwrap_or_default();
    Pos { file, start: range.start as u32, len: range.len() as u32 }
}

fn plain_scalar(text: String) -> Value {
    let digits = |part: &str| part.bytes().all(|byte| byte.is_ascii_digit());
    let unsigned = text.strip_prefix(['-', '+']).unwrap_or(&text);
    match text.as_str() {
        "" | "~" | "null" | "Null" | "NULL" => Value::Null,
        "true" | "True" | "TRUE" => Value::Bool(true),
        "false" | "False" | "FALSE" => Value::Bool(false),
        // `007` stays text, since it may be an id; where a number is wanted it still reads as one.
        _ if digits(unsigned) && (unsigned == "0" || !unsigned.starts_with('0')) => {
            text.parse().map_or(Value::Text(text), Value::Int)
        }
        _ => match unsigned.split_once('.') {
            Some((whole, fraction)) if unsigned.len() > 1 && digits(whole) && digits(fraction) => {
                Value::Decimal(text)
            }
            _ => Value::Text(text),
        },
    }
}

/// Pairs keys with values, applies `<<`, and reports keys that occur twice.
fn entries(children: Vec<Node>, problems: &mut Problems) -> Vec<(Name, Node)> {
    let mut entries: Vec<(Name, Node)> = Vec::with_capacity(children.len() / 2);
    let mut merged = Vec::new();
    let mut children = children.into_iter();
    while let (Some(key), Some(value)) = (children.next(), children.next()) {
        match key.value {
            Value::Text(name) if name == "<<" => merged.push(value),
            Value::Text(name) => entries.push((At::new(name, key.pos), value)),
            other => {
                problems.error(key.pos, format!("a key must be a name, not {}", other.describe()))
            }
        }
    }
    let own = entries.len();
    for source in merged.iter().flat_map(Node::items) {
        if !matches!(source.value, Value::Map(_)) {
            problems.error(source.pos, "`<<` takes a map, or a list of maps");
        }
        entries.extend_from_slice(source.entries());
    }
    if entries.len() > 1 {
        drop_repeats(&mut entries, own, problems);
    }
    entries
}

/// Keeps the first of each key. A repeat is a mistake unless `<<` brought it, from `own` on.
fn drop_repeats(entries: &mut Vec<(Name, Node)>, own: usize, problems: &mut Problems) {
    let mut first: FxHashMap<&str, usize> = FxHashMap::default();
    let mut repeats = Vec::new();
    for (index, (key, _)) in entries.iter().enumerate() {
        let earlier = match entries.len() {
            ..=8 => entries.iter().position(|(other, _)| other == key).unwrap_or(index),
            _ => *first.entry(key).or_insert(index),
        };
        if earlier != index {
            repeats.push(index);
            if index < own {
                problems.error_with(
                    key.pos,
                    format!("`{key}` is defined twice"),
                    entries[earlier].0.pos,
                    "first here",
                );
            }
        }
    }
    if !repeats.is_empty() {
        let mut index = 0..;
        entries.retain(|_| index.next().is_none_or(|index| repeats.binary_search(&index).is_err()));
    }
}
