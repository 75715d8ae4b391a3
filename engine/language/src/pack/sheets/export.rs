//! A pack's cards as a table that reads back as the same cards.

use std::fmt::Write;

use indexmap::{IndexMap, IndexSet};

use super::cells::{LIST_SEPARATORS, unambiguous};
use super::columns::{Column, KEYS, MAPS, Vocabulary, key_in_header};
use super::text::{Text, write_cell};
use crate::pack::catalog::{definitions, write_cards_out};
use crate::pack::merge::{Merger, Redefining};
use crate::pack::scalar::read_plain;
use crate::pack::{Files, Library, Name, Node, Pos, Reader, Source, Value, Written};
use crate::problem::{Problem, Problems};
use crate::spelling;

/// The CSV. `text_of` gives a card's rules text by its id, for a column of notes.
pub fn card_table(
    source: &Source,
    library: Library,
    text_of: impl Fn(&str) -> String,
) -> Result<String, Vec<Problem>> {
    let (mut files, mut problems) = (Files::default(), Problems::default());
    let levels = Reader { files: &mut files, problems: &mut problems, library }.read(source, &[]);
    let Some(mut levels) = levels else { return Err(problems.finish(&files)) };
    let vocabulary = Vocabulary::of(&levels);
    let mut merger = Merger::new(&levels, &files, &mut problems);
    write_cards_out(&mut levels, &mut merger);
    let found = definitions("cards", &mut levels, merger.problems);
    let cards = merger.section("card", Redefining::IsRefused, found);

    let top = levels.len() - 1;
    let rows = Vec::from_iter(cards.iter().map(|(_, card)| {
        let is_inherited = card.level < top;
        let mut row = IndexMap::from([("id".to_owned(), Text(&card.name).to_string())]);
        row.insert("name".into(), Text(&spelling::title(&card.name)).to_string());
        row.extend(is_inherited.then(|| ("extends".to_owned(), Text(&card.name).to_string())));
        for (key, value) in card.def.entries() {
            // A parent's logic may use names that only it can see, and `extends` brings it along.
            let is_parents = is_inherited && files.level(value.pos) < top;
            let key = KEYS.into_iter().chain(MAPS).find(|known| spelling::alike(known, key));
            if let Some(key) = key.filter(|key| !is_parents || !LOGIC.contains(key)) {
                add_cells(&mut row, key, value, &vocabulary);
            }
        }
        row.insert(RULES_TEXT.into(), Text(&text_of(&card.name)).to_string());
        row
    }));

    let mut titles = IndexSet::<&str>::from_iter(["id", "name", "type"]);
    for row in &rows {
        // A new column goes ahead of the one that follows it on its card, so that stats keep their order.
        let mut place = titles.len();
        for title in row.keys().rev() {
            place = titles
                .get_index_of(title.as_str())
                .unwrap_or_else(|| titles.insert_before(place, title).0);
        }
    }
    titles.sort_by_key(|title| rank(title));
    // Without the mark, Excel reads it in the machine's own encoding.
    let mut csv = String::from("\u{feff}");
    for (index, title) in titles.iter().enumerate() {
        csv += if index == 0 { "" } else { "," };
        _ = write_cell(&mut csv, "", title);
    }
    for row in &rows {
        let cells = titles.iter().map(|title| row.get(*title).map_or("", String::as_str));
        _ = write!(csv, "\r\n{}", Vec::from_iter(cells).join(","));
    }
    Ok(csv + "\r\n")
}

const RULES_TEXT: &str = "# rules text";
const LOGIC: [&str; 4] = ["abilities", "requires", "reasons", "pattern"];

/// What a designer tunes comes first, and the logic last.
fn rank(title: &str) -> usize {
    const ORDER: [&str; 11] = [
        "id", "name", "plural", "type", "extends", "tags", "stats", "numbers", "statuses", "text",
        RULES_TEXT,
    ];
    let head = title.split('.').next().unwrap_or(title);
    let key = if ORDER.contains(&head) || KEYS.contains(&head) { head } else { "stats" };
    ORDER
        .iter()
        .position(|known| *known == key)
        .unwrap_or(ORDER.len() + usize::from(LOGIC.contains(&key)))
}

fn add_cells(
    row: &mut IndexMap<String, String>,
    key: &'static str,
    value: &Node,
    vocabulary: &Vocabulary,
) {
    let fits_a_column = |(id, value): &(Name, Node)| {
        let is_plain = value.scalar().is_none_or(|text| text.trim() == text);
        key == "stats"
            || !id.is_empty()
                && key_in_header(id) == id.value
                && value.value != Value::Null
                && is_plain
    };
    let is_item = |item: &Node| {
        item.scalar().is_some_and(|id| {
            id.starts_with(char::is_alphabetic)
                && !id.contains(LIST_SEPARATORS)
                && key_in_header(&id) == id
        })
    };
    let cell = match (key, &value.value) {
        (_, Value::Null) if value.scalar().is_none() => return,
        ("stats" | "numbers" | "meta", Value::Map(entries))
            if entries.iter().all(fits_a_column) =>
        {
            for (id, value) in entries.iter().filter(|(_, value)| value.value != Value::Null) {
                let id = match vocabulary.column(&format!("{key}.{id}")) {
                    Some(Column::Within(_, id)) => id,
                    _ => id.value.clone(),
                };
                let is_bare = key == "stats"
                    && vocabulary.column(&id) == Some(Column::Within(key, id.clone()));
                let mut value = value.clone();
                if key == "meta" {
                    value.use_core_schema();
                }
                row.insert(if is_bare { id } else { format!("{key}.{id}") }, typed(&value));
            }
            return;
        }
        ("name" | "plural" | "type" | "extends" | "text" | "doc", _) => {
            text(&value.scalar().unwrap_or_default())
        }
        ("statuses", Value::Map(entries))
            if entries.iter().all(|(_, stacks)| stacks.int().is_some()) =>
        {
            let each =
                entries.iter().map(|(id, stacks)| format!("{id} {}", stacks.int().unwrap_or(1)));
            Text(&Vec::from_iter(each).join(", ")).to_string()
        }
        ("tags" | "abilities" | "statuses", _) if value.items().iter().all(is_item) => {
            Text(&Vec::from_iter(value.items().iter().filter_map(Node::scalar)).join(", "))
                .to_string()
        }
        ("tags" | "abilities" | "requires", _) => {
            typed(&Node::new(Value::List(value.items().to_vec()), Pos::NOWHERE))
        }
        _ => typed(value),
    };
    row.insert(key.to_owned(), cell);
}

/// An empty cell would say nothing.
fn text(text: &str) -> String {
    if text.trim().is_empty() { "'".into() } else { Text(text.trim()).to_string() }
}

/// A cell that keeps the sort of its value.
fn typed(value: &Node) -> String {
    match &value.value {
        Value::Decimal(decimal) => unambiguous(decimal.clone()),
        Value::Text(words) => text(words),
        Value::List(_) | Value::Map(_) => {
            let mut cell = String::new();
            _ = write_cell(&mut cell, "", &flow(value));
            cell
        }
        plain => plain.scalar().unwrap_or_default().into_owned(),
    }
}

/// YAML on one line.
fn flow(node: &Node) -> String {
    match &node.value {
        Value::List(items) => format!("[{}]", Vec::from_iter(items.iter().map(flow)).join(", ")),
        Value::Map(entries) => {
            let entries =
                entries.iter().map(|(key, value)| format!("{}: {}", word(key), flow(value)));
            format!("{{{}}}", Vec::from_iter(entries).join(", "))
        }
        Value::Text(text) if node.written == Written::AsUsual => word(text),
        _ => node.scalar().map_or("null".into(), String::from),
    }
}

/// In quotes, unless it reads as the same text without.
fn word(text: &str) -> String {
    let is_safe = |c: char| c.is_alphanumeric() || " _.()=<>+-*/!".contains(c);
    let is_bare =
        text.starts_with(char::is_alphabetic) && !text.ends_with(' ') && text.chars().all(is_safe);
    if is_bare && matches!(read_plain(text.to_owned()).0, Value::Text(_)) {
        return text.to_owned();
    }
    let escaped = text.chars().map(|c| match c {
        '"' | '\\' => format!("\\{c}"),
        _ if c.is_control() || matches!(c, '\u{2028}' | '\u{2029}' | '\u{feff}') => {
            format!("\\u{:04x}", u32::from(c))
        }
        _ => c.to_string(),
    });
    format!("\"{}\"", String::from_iter(escaped))
}
