//! Cards from tables. Each row is written out under `cards` before any section is merged, so no
//! later stage knows of sheets.

mod cells;
mod columns;
mod export;
mod grid;
mod joining;
mod text;
mod workbook;

use std::sync::Arc;

pub use export::card_table;
pub use grid::cell_name;
pub use text::Text;

use self::columns::{Column, Header, Vocabulary};
use self::grid::{Cell, Grid, Row};
use super::levels::{Level, has_extension, read_text};
use super::merge::Merger;
use super::{Budget, Files, Name, Node, Pos, Source, Value};
use crate::problem::Problems;
use crate::{limits, spelling};

const TEXT_EXTENSIONS: &[&str] = &["csv", "tsv"];
const WORKBOOK_EXTENSIONS: &[&str] = &["xlsx", "xlsm"];

/// One table among a pack's [`Files`]. A worksheet is kept there as CSV.
#[derive(Debug)]
pub struct Sheet {
    pub(super) file: u32,
    /// There for one of a workbook's several worksheets, of which some may hold other things.
    pub(super) worksheet: Option<String>,
    /// Where `sheets` names it.
    pub(super) listed_at: Pos,
}

/// Whether it is a table that is not just Excel's mark of an open file.
pub fn is_table(path: &str) -> bool {
    let is_lock = path.rsplit('/').next().is_some_and(|name| name.starts_with("~$"));
    !is_lock
        && [TEXT_EXTENSIONS, WORKBOOK_EXTENSIONS].iter().any(|known| has_extension(path, known))
}

/// Reads the file that an entry of `sheets` names. None if that fails.
pub(super) fn read(
    source: &Source,
    path: &Name,
    (files, budget): (&mut Files, &mut Budget),
    problems: &mut Problems,
) -> Option<Vec<Sheet>> {
    let bytes = match source.read(path) {
        Ok(bytes) if is_table(path) => Ok(bytes),
        Ok(_) => {
            Err("a sheet is a `.csv`, `.tsv` or `.xlsx` file; save it as one of those".to_owned())
        }
        Err(error) if error.kind() == std::io::ErrorKind::NotFound => {
            let present = source.list().unwrap_or_default();
            let tables = present.iter().map(String::as_str).filter(|path| is_table(path));
            Err(format!("the pack has no file `{path}`{}", spelling::suggestion(path, tables)))
        }
        Err(error) => Err(format!("`{path}` cannot be read: {error}")),
    };
    let bytes = bytes.map_err(|message| problems.error(path.pos, message)).ok()?;
    let label = source.label(path);
    let sheet = |file, worksheet| Sheet { file, worksheet, listed_at: path.pos };
    let mut sheets = Vec::new();
    if has_extension(path, TEXT_EXTENSIONS) {
        sheets.push(sheet(read_text(&label, Ok(bytes), files, problems)?.0.file, None));
    } else {
        let refuse = |message| problems.error(files.add(&label, "".into()), message);
        let worksheets = workbook::worksheets(&bytes).map_err(refuse).ok()?;
        let is_only = worksheets.len() == 1;
        for (name, csv) in worksheets {
            sheets.push(sheet(files.add(&label, csv.into()).file, (!is_only).then_some(name)));
        }
    }
    for sheet in &sheets {
        let text = &files.get(sheet.file)?.text;
        let spent = budget.read(text.len()).and_then(|()| budget.split(text));
        spent
            .map_err(|message| problems.error(Pos { file: sheet.file, ..Pos::NOWHERE }, message))
            .ok()?;
        problems.tables.insert(sheet.file);
        files.set_sheet(sheet.file, sheet.worksheet.as_deref().unwrap_or_default());
    }
    Some(sheets)
}

/// Whether a file that no pack lists looks like a table of cards.
pub(super) fn holds_cards(source: &Source, path: &str) -> bool {
    let Ok(bytes) = source.read(path) else { return false };
    let texts = match has_extension(path, TEXT_EXTENSIONS) {
        true => vec![encoding_rs::UTF_8.decode(&bytes).0.into_owned()],
        false => workbook::worksheets(&bytes).into_iter().flatten().map(|(_, csv)| csv).collect(),
    };
    let usual = Vocabulary::usual();
    texts.iter().any(|text| Header::find(text, &usual).is_some_and(|header| header.known > 1))
}

/// Puts the rows of each level's sheets ahead of its other cards.
pub(super) fn write_out(levels: &mut [Level], merger: &mut Merger) {
    for at in 0..levels.len() {
        if levels[at].sheets.is_empty() {
            continue;
        }
        let vocabulary = Vocabulary::of(&levels[..=at]);
        let mut cards = Vec::new();
        for sheet in &levels[at].sheets {
            let text: Arc<str> =
                merger.files.get(sheet.file).map(|file| file.text.clone()).unwrap_or_default();
            add_cards(sheet, &text, &vocabulary, &mut cards, merger.problems);
        }
        let pos = levels[at].sheets[0].listed_at;
        let (below, level) = levels.split_at_mut(at);
        joining::take_in_yaml(&mut cards, &mut level[0], below, merger.problems);
        level[0].sections.insert(
            0,
            ("cards", Name::new("cards".into(), pos), Node::new(Value::Map(cards), pos)),
        );
    }
}

fn add_cards(
    sheet: &Sheet,
    text: &str,
    vocabulary: &Vocabulary,
    cards: &mut Vec<(Name, Node)>,
    problems: &mut Problems,
) {
    let start = Pos { file: sheet.file, ..Pos::NOWHERE };
    let Some(header) = Header::find(text, vocabulary) else {
        let rows = limits::SHEET_TITLE_ROWS;
        if let Some(Err((pos, message))) = Grid::new(text, sheet.file, b',').next() {
            return problems.stop(pos, message);
        }
        let cause = format!("none of the first {rows} rows is a header with `id` or `name`");
        return match sheet.worksheet {
            Some(_) => problems.warn(start, format!("{cause}, so this worksheet is not read; if it holds no cards, start its name with `#`")),
            None => problems.stop(start, format!("{cause}; add one, such as `name,type,cost`")),
        };
    };
    let mut rows = Grid::new(text, sheet.file, header.delimiter);
    let above = Vec::from_iter(rows.by_ref().take(header.row).flatten());
    let Some(Ok(titles)) = rows.next() else { return };
    let mut columns = vocabulary.columns(&titles, problems);
    if let Some(row) = above.iter().find(|row| vocabulary.is_card(row, &columns)) {
        problems.error(
            row[0].pos,
            "this card is above the header, as after a sort; move the header to the top",
        );
    }
    for row in rows {
        let row = match row {
            Ok(row) => row,
            Err((pos, message)) => return problems.stop(pos, message),
        };
        if vocabulary.is_header(&row) {
            columns = vocabulary.columns(&row, problems);
        } else if !problems.is_full() {
            cards.extend(card(&row, &columns, text, problems));
        }
    }
}

/// None for a row that is empty or a note.
fn card(
    row: &Row,
    columns: &[Column],
    text: &str,
    problems: &mut Problems,
) -> Option<(Name, Node)> {
    let column_of = |cell: &Cell| columns.get(cell.column).unwrap_or(&Column::Untitled);
    let cells = || row.iter().filter(|cell| *column_of(cell) != Column::Notes);
    let first =
        cells().next().filter(|first| first.text != "#" && !first.text.starts_with("# "))?;
    let mut card = Node::new(Value::Map(Vec::new()), first.pos);
    let (mut id, mut named) = (None, None);
    for cell in cells() {
        let column = column_of(cell);
        let Some(value) = cells::value(cell, column, text, problems) else { continue };
        match column {
            Column::Id => id = value.name(),
            Column::Key(key) => {
                named = named.or_else(|| value.name().filter(|_| *key == "name"));
                put(&mut card, key, value);
            }
            Column::Within(map, key) => {
                if card.get(map).is_none() {
                    put(&mut card, map, Node::new(Value::Map(Vec::new()), cell.pos));
                }
                put(card.entry(map), key, value);
            }
            Column::Notes | Column::Untitled | Column::Unknown => {}
        }
    }
    let id = id
        .or_else(|| named.map(|name| Name::new(id_of(&name), name.pos)))
        .filter(|id| !id.is_empty());
    let message = match &id {
        None => "this row has no `id`, and no `name` to make one from; give it one",
        Some(_) if cells().count() == 1 && columns.contains(&Column::Key("type")) => {
            "this row has only one cell; give the card a `type`"
        }
        Some(_) => return Some((id?, card)),
    };
    problems.error(first.pos, format!("{message}, or start the row with `# ` if it is a note"));
    None
}

fn put(map: &mut Node, key: &str, value: Node) {
    if let Value::Map(entries) = &mut map.value {
        entries.push((Name::new(key.to_owned(), value.pos), value));
    }
}

/// `Ogre's Club+` as `ogres_club_plus`.
fn id_of(name: &str) -> String {
    let words = name.to_lowercase().replace(['\'', '’'], "").replace('+', " plus ");
    Vec::from_iter(words.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()))
        .join("_")
}
