//! Text to [`Node`]s. This is the only module that knows the YAML parser.
//!
//! It reads the events of `serde-saphyr`'s parser rather than going through serde, so that a
//! repeated key can show both places and one mistake does not hide the next.

use std::ops::Range;

use granit_parser::{Event, Parser, ScalarStyle, Span};
use rustc_hash::FxHashMap;

use super::budget::Budget;
use super::scalar::{Written, read_plain};
use super::yaml_errors::{ODD_SPACE, explain, is_odd_space};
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

/// Why a text could not be read.
pub(super) struct Fault {
    pub pos: Pos,
    pub message: String,
    /// An alias has no anchor, but only a part of the file was read.
    pub is_cut_off: bool,
}

/// The documents of a file, or none if it is not YAML.
pub fn parse(text: &str, file: u32, problems: &mut Problems) -> Option<Vec<Node>> {
    parse_within(text, file, &mut Budget::default(), problems)
}

pub fn parse_within(
    text: &str,
    file: u32,
    budget: &mut Budget,
    problems: &mut Problems,
) -> Option<Vec<Node>> {
    let start = Pos { file, ..Pos::default() };
    budget.parse(text).map_err(|message| problems.error(start, message)).ok()?;
    let documents = parse_part(text, 0..text.len(), file, budget, problems);
    documents.map_err(|fault| problems.error(fault.pos, fault.message)).ok()
}

/// The documents in `range` of a file's text.
pub(super) fn parse_part(
    text: &str,
    range: Range<usize>,
    file: u32,
    budget: &mut Budget,
    problems: &mut Problems,
) -> Result<Vec<Node>, Fault> {
    let (offset, above, text) = (range.start, &text[..range.start], &text[range]);
    let options = granit_parser::options! { emit_comments: false, emit_unresolved_aliases: true };
    let mut builder = Builder {
        budget,
        problems,
        open: Vec::new(),
        anchors: FxHashMap::default(),
        documents: Vec::new(),
    };
    for event in Parser::new_from_str_with_options(text, options) {
        let (event, span) = event.map_err(|error| {
            let found = error.marker().byte_offset().unwrap_or(0).min(text.len());
            let (start, message) = match error.kind() {
                granit_parser::ErrorKind::RecursionLimitExceeded => (found, builder.too_deep()),
                _ => explain(text, found, &error),
            };
            let pos = Pos { file, start: (offset + start) as u32, len: 1 };
            Fault { pos, message, is_cut_off: false }
        })?;
        let pos = position(file, offset, &span);
        let is_cut_off = matches!(&event, Event::UnresolvedAlias { name, .. } if above.contains(&format!("&{name}")));
        builder.add(event, pos).map_err(|message| Fault { pos, message, is_cut_off })?;
    }
    Ok(builder.documents)
}

struct Builder<'a> {
    budget: &'a mut Budget,
    problems: &'a mut Problems,
    open: Vec<Open>,
    anchors: FxHashMap<usize, Sized>,
    documents: Vec<Node>,
}

impl Builder<'_> {
    fn add(&mut self, event: Event, pos: Pos) -> Result<(), String> {
        match event {
            Event::Scalar { value, style, anchor_id, tag, .. } => {
                let core_tag = tag.as_ref().map(|tag| tag.core_suffix());
                if core_tag == Some(None) {
                    return Err(
                        "YAML reads a leading `!` as a tag; write `not`, or put the text in quotes"
                            .into(),
                    );
                }
                let is_plain = match core_tag.flatten() {
                    Some("str") => false,
                    Some("int" | "float" | "bool" | "null") => true,
                    _ => matches!(style, ScalarStyle::Plain { .. }),
                };
                let is_key = self
                    .open
                    .last()
                    .is_some_and(|parent| parent.is_map && parent.children.len().is_multiple_of(2));
                if is_plain && is_key && value.starts_with(is_odd_space) {
                    return Err(ODD_SPACE.into());
                }
                let (size, text) = (1 + value.len() / 32, value.into_owned());
                let (value, written) = match is_plain && !is_key {
                    true => read_plain(text),
                    false => (Value::Text(text), Written::AsUsual),
                };
                self.finish(Sized { node: At { value, pos, written }, size, depth: 0 }, anchor_id)
            }
            Event::SequenceStart { anchor_id, .. } => self.start(pos, false, anchor_id),
            Event::MappingStart { anchor_id, .. } => self.start(pos, true, anchor_id),
            Event::SequenceEnd { .. } | Event::MappingEnd { .. } => self.end(),
            Event::Alias { anchor_id, .. } => self.alias(anchor_id),
            Event::UnresolvedAlias { name, .. } => Err(format!(
                "YAML reads `*{0}` as an alias, but there is no `&{0}` above it in this file; if it is text, put it in quotes",
                crate::spelling::shorten(&name)
            )),
            _ => Ok(()),
        }
    }

    fn too_deep(&mut self) -> String {
        self.budget.refuse(format!("this is nested more than {} levels deep", limits::NESTING))
    }

    fn start(&mut self, pos: Pos, is_map: bool, anchor: usize) -> Result<(), String> {
        if self.open.len() >= limits::NESTING {
            return Err(self.too_deep());
        }
        self.open.push(Open { pos, is_map, anchor, children: Vec::new(), size: 1, depth: 1 });
        Ok(())
    }

    fn end(&mut self) -> Result<(), String> {
        let Some(Open { mut pos, is_map, anchor, mut children, size, depth }) = self.open.pop()
        else {
            return Ok(());
        };
        let first = children.first().filter(|first| first.pos.start == pos.start);
        pos.len = pos.len.max(first.map_or(1, |first| first.pos.len));
        let value = if is_map {
            Value::Map(entries(children, self.problems))
        } else {
            children.shrink_to_fit();
            Value::List(children)
        };
        self.finish(Sized { node: At::new(value, pos), size, depth }, anchor)
    }

    fn alias(&mut self, anchor: usize) -> Result<(), String> {
        let found =
            self.anchors.get(&anchor).ok_or("an alias cannot stand inside its own anchor")?;
        self.budget.copy(found.size)?;
        if self.open.len() + found.depth > limits::NESTING {
            return Err(self.too_deep());
        }
        self.finish(found.clone(), 0)
    }

    fn finish(&mut self, done: Sized, anchor: usize) -> Result<(), String> {
        if anchor != 0 {
            self.budget.copy(done.size)?;
            self.anchors.insert(anchor, done.clone());
        }
        let Some(parent) = self.open.last_mut() else {
            self.documents.extend(Some(done.node).filter(|node| node.value != Value::Null));
            return Ok(());
        };
        if parent.children.len() >= limits::CARDS << u8::from(parent.is_map) {
            let message = format!("a map or a list may have at most {} entries", limits::CARDS);
            return Err(self.budget.refuse(message));
        }
        parent.size += done.size;
        parent.depth = parent.depth.max(done.depth + 1);
        parent.children.push(done.node);
        Ok(())
    }
}

fn position(file: u32, offset: usize, span: &Span) -> Pos {
    let range = span.byte_range().unwrap_or_default();
    Pos { file, start: (offset + range.start) as u32, len: range.len() as u32 }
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
    for merge in merged {
        let sources = if let Value::List(maps) = merge.value { maps } else { vec![merge] };
        for source in sources {
            match source.value {
                Value::Map(more) => entries.extend(more),
                _ => problems.error(source.pos, "`<<` takes a map, or a list of maps"),
            }
        }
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
                let advice = match entries[index].1.value {
                    Value::List(_) => "put all the items under one",
                    Value::Map(_) => "rename one, or join the two",
                    _ => "remove one, or start a new item with `-`",
                };
                let message = format!("`{key}` is defined twice; {advice}");
                problems.error_with(key.pos, message, entries[earlier].0.pos, "first here");
                problems.lose_node(&entries[index].1);
            }
        }
    }
    if !repeats.is_empty() {
        let mut index = 0..;
        entries.retain(|_| index.next().is_none_or(|index| repeats.binary_search(&index).is_err()));
    }
}
