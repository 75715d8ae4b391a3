//! Which row is a table's header, and what its columns mean.

use super::grid::{Cell, DELIMITERS, Grid, Row};
use crate::pack::levels::Level;
use crate::problem::Problems;
use crate::{limits, spelling};

/// The keys of a card that a column may be, in the order in which they are written.
pub const KEYS: [&str; 14] = [
    "name",
    "plural",
    "type",
    "extends",
    "tags",
    "statuses",
    "text",
    "abilities",
    "requires",
    "reasons",
    "pattern",
    "numbers",
    "meta",
    "doc",
];
/// Those whose own keys may each be a column, as `meta.art` is.
pub const MAPS: [&str; 3] = ["stats", "numbers", "meta"];

#[derive(Debug, Clone, PartialEq)]
pub enum Column {
    Id,
    Key(&'static str),
    Within(&'static str, String),
    Notes,
    Untitled,
    /// It has been reported.
    Unknown,
}

/// What a sheet may name.
pub struct Vocabulary {
    /// Each stat and var: its id, with its `name` if it has one.
    attributes: Vec<(String, Option<String>)>,
    card_types: Vec<String>,
}

pub struct Header {
    pub delimiter: u8,
    /// Among the rows of a [`Grid`].
    pub row: usize,
    /// How many of its cells mean something.
    pub known: usize,
}

impl Header {
    /// The first row that has `id` or `name` and another column; or else one that has just that.
    pub fn find(text: &str, vocabulary: &Vocabulary) -> Option<Self> {
        let candidates = DELIMITERS.into_iter().flat_map(|delimiter| {
            let rows = Grid::new(text, 0, delimiter).take(limits::SHEET_TITLE_ROWS).enumerate();
            rows.filter_map(move |(row, cells)| {
                let columns = Vec::from_iter(
                    cells.ok()?.iter().filter_map(|cell| vocabulary.column(&cell.text)),
                );
                let known = columns.iter().filter(|column| **column != Column::Notes).count();
                let names_cards =
                    columns.contains(&Column::Id) || columns.contains(&Column::Key("name"));
                names_cards.then_some(Self { delimiter, row, known })
            })
        });
        candidates.min_by_key(|header| (header.known < 2, header.row))
    }
}

/// A key of `numbers` or `meta` as a header gives it: `Art File` is `art_file`, and `artFile` stays.
pub fn key_in_header(written: &str) -> String {
    let words = Vec::from_iter(written.split_whitespace());
    match words[..] {
        [word] if !word.starts_with(char::is_uppercase) => word.to_owned(),
        _ => words.join("_").to_lowercase(),
    }
}

impl Vocabulary {
    pub fn of(levels: &[Level]) -> Self {
        let sections = levels.iter().flat_map(|level| &level.sections);
        let types = sections.clone().filter(|(section, ..)| *section == "card_types");
        let card_types =
            types.flat_map(|(.., node)| node.entries()).map(|(id, _)| id.value.clone());
        let declared = sections.filter(|(section, ..)| matches!(*section, "stats" | "vars"));
        let mut known = Vec::new();
        for (id, def) in declared.flat_map(|(.., node)| node.entries()) {
            known.push((
                id.value.clone(),
                def.get("name").and_then(|name| Some(name.name()?.value)),
            ));
            known.extend(def.get("pool").map(|_| (format!("max_{id}"), None)));
        }
        Self { attributes: known, card_types: card_types.collect() }
    }

    /// For a table whose pack is not known: a stat that most games have.
    pub fn usual() -> Self {
        Self { attributes: vec![("cost".into(), None)], card_types: Vec::new() }
    }

    fn attribute(&self, title: &str) -> Option<Column> {
        let by_id = || self.attributes.iter().find(|(id, _)| spelling::alike(id, title));
        let by_name = || {
            self.attributes
                .iter()
                .find(|(_, name)| name.as_ref().is_some_and(|name| spelling::alike(name, title)))
        };
        let (id, _) =
            self.attributes.iter().find(|(id, _)| id == title).or_else(by_id).or_else(by_name)?;
        Some(Column::Within("stats", id.clone()))
    }

    pub fn column(&self, title: &str) -> Option<Column> {
        let within = || {
            let (map, key) = title.split_once('.').or(title.split_once([' ', ':', '_']))?;
            let map = MAPS.into_iter().find(|known| spelling::alike(known, map.trim()))?;
            match key.trim() {
                "" => None,
                key if map == "stats" => self.attribute(key),
                key => Some(Column::Within(map, key_in_header(key))),
            }
        };
        match KEYS.into_iter().find(|key| spelling::alike(key, title)) {
            _ if title.starts_with('#') => Some(Column::Notes),
            _ if spelling::alike("id", title) => Some(Column::Id),
            Some(key) => Some(Column::Key(key)),
            None => self.attribute(title).or_else(within),
        }
    }

    /// Whether a row further down is the header of another table, or the same one again.
    pub fn is_header(&self, row: &Row) -> bool {
        let names_cards =
            |cell: &Cell| ["id", "name"].iter().any(|key| cell.text.eq_ignore_ascii_case(key));
        row.iter().any(names_cards)
            && row.iter().filter(|cell| self.column(&cell.text).is_some()).count()
                > row.len().div_ceil(2)
    }

    /// Whether a row above the header is a card, and no title.
    pub fn is_card(&self, row: &Row, columns: &[Column]) -> bool {
        let tells = |cell: &Cell| match columns.get(cell.column) {
            Some(Column::Key("type")) => {
                self.card_types.iter().any(|id| spelling::alike(id, &cell.text))
            }
            Some(Column::Key("extends")) => row.len() > 2,
            _ => false,
        };
        row.len() > 1 && !row[0].text.starts_with('#') && row.iter().any(tells)
    }

    /// One for each place of the header, from the left.
    pub fn columns(&self, titles: &Row, problems: &mut Problems) -> Vec<Column> {
        let mut columns = Vec::new();
        for title in titles {
            columns.resize(title.column, Column::Untitled);
            let shown = spelling::shorten(&title.text);
            let column = self.column(&title.text).unwrap_or_else(|| {
                let known = ["id"].into_iter().chain(KEYS).chain(self.attributes.iter().map(|(id, _)| id.as_str()));
                let unknown = match spelling::nearest(&title.text, known) {
                    Some(meant) => format!("did you mean `{meant}`?"),
                    None => format!("it is no key of a card, no stat and no var. For the host's data, write `meta.{}`.", key_in_header(&shown)),
                };
                problems.error(title.pos, format!("the column `{shown}` means nothing; {unknown} For notes, write `# {shown}`"));
                Column::Unknown
            });
            if !matches!(column, Column::Notes | Column::Unknown) && columns.contains(&column) {
                problems.error(title.pos, format!("there is already a column `{shown}`; remove one, or write `# {shown}` for notes"));
                columns.push(Column::Unknown);
            } else {
                columns.push(column);
            }
        }
        columns
    }
}
