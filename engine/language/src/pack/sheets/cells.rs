//! What one cell says, as the YAML value that says the same.

use super::columns::{Column, key_in_header};
use super::grid::Cell;
use super::text::unmarked;
use crate::pack::scalar::read_plain;
use crate::pack::{Name, Node, Pos, Value, yaml};
use crate::problem::Problems;

/// What stands for a formula whose value the workbook does not hold.
pub const NO_STORED_VALUE: &str = "#UNCALCULATED!";
pub const LIST_SEPARATORS: [char; 3] = [',', ';', '\n'];

/// None for a mistake, which is reported. `table` is the text of the cell's file.
pub fn value(cell: &Cell, column: &Column, table: &str, problems: &mut Problems) -> Option<Node> {
    let (text, is_marked) = unmarked(&cell.text);
    let place = Place { cell: cell.pos, table };
    let plain = |text: &str| Node::new(Value::Text(text.to_owned()), cell.pos);
    let is_flow = !is_marked && text.starts_with(['[', '{']);
    let read = match column {
        Column::Unknown | Column::Notes => return None,
        Column::Untitled => Err("this cell's column has no header; give it one, such as `# notes`. If the cell belongs to the one before it, put both in one pair of quotes".to_owned()),
        _ if text == NO_STORED_VALUE => Err("the file holds this formula, but not its value; open it in a spreadsheet, and save it again".to_owned()),
        _ if !is_marked && is_formula_error(&text) => Err(format!("this cell's formula fails with `{text}`; mend it in the spreadsheet")),
        Column::Id | Column::Key("name" | "plural" | "type" | "extends" | "text" | "doc") => Ok(plain(&text)),
        _ if is_flow => flow(&text, place),
        Column::Key(key @ ("tags" | "abilities")) => {
            // Nothing declares a tag, so no later stage could tell that `Wolf` is `wolf`.
            let id = |item: &str| if *key == "tags" { key_in_header(item) } else { item.into() };
            let items = items(&text, place).map(|(item, pos)| Node::new(Value::Text(id(item)), pos));
            Ok(Node::new(Value::List(items.collect()), cell.pos))
        }
        Column::Key("statuses") => Ok(statuses(&text, place)),
        // A spreadsheet keeps a mark in view, so a number may come back with one.
        Column::Within("stats" | "numbers", _) => scalar(&text, cell.pos),
        _ if is_marked => Ok(plain(&text)),
        _ => Ok(scalar(&text, cell.pos).unwrap_or_else(|_| plain(&text))),
    };
    read.map_err(|message| problems.error(cell.pos, message)).ok()
}

/// `#REF!`, `#NAME?` or `#N/A`, in any language.
fn is_formula_error(text: &str) -> bool {
    let Some(name) = text.strip_prefix('#') else { return false };
    let is_shouted = name.contains(char::is_alphabetic)
        && !name.contains(|c: char| c.is_lowercase() || c == ' ');
    is_shouted && (name.ends_with(['!', '?']) || matches!(name, "N/A" | "NV" | "N/D"))
}

#[derive(Clone, Copy)]
struct Place<'t> {
    cell: Pos,
    table: &'t str,
}

impl Place<'_> {
    /// A part of the cell's text. The quotes around and in it may shift that a little.
    fn of(self, offset: usize, len: usize) -> Pos {
        let start = self.cell.start as usize;
        let start = start + usize::from(self.table[start..].starts_with('"')) + offset;
        let last = (self.cell.start + self.cell.len) as usize;
        let [start, end] =
            [start, start + len].map(|at| self.table.floor_char_boundary(at.min(last)));
        Pos { start: start as u32, len: (end - start) as u32, ..self.cell }
    }

    fn move_here(self, node: &mut Node) {
        let moved = |pos: Pos| self.of(pos.start as usize, pos.len as usize);
        node.pos = moved(node.pos);
        match &mut node.value {
            Value::List(items) => items.iter_mut().for_each(|item| self.move_here(item)),
            Value::Map(entries) => entries.iter_mut().for_each(|(key, value)| {
                key.pos = moved(key.pos);
                self.move_here(value);
            }),
            _ => {}
        }
    }
}

fn items<'t>(text: &'t str, place: Place<'t>) -> impl Iterator<Item = (&'t str, Pos)> {
    let items = text.split(LIST_SEPARATORS).map(str::trim).filter(|item| !item.is_empty());
    items.map(move |item| (item, place.of(item.as_ptr().addr() - text.as_ptr().addr(), item.len())))
}

/// `taunt, armor 2`, or `armor: 2`.
fn statuses(text: &str, place: Place) -> Node {
    let status = |(item, pos): (&str, Pos)| {
        let counted = item
            .rsplit_once([' ', ':', '='])
            .and_then(|(id, stacks)| Some((id, stacks.parse().ok()?)));
        let (id, stacks) = counted.unwrap_or((item, 1));
        (
            Name::new(id.trim_end_matches([' ', ':', '=']).to_owned(), pos),
            Node::new(Value::Int(stacks), pos),
        )
    };
    let entries = Vec::from_iter(items(text, place).map(status));
    let value = match entries.iter().all(|(_, stacks)| stacks.int() == Some(1)) {
        true => Value::List(
            entries.into_iter().map(|(id, _)| Node::new(Value::Text(id.value), id.pos)).collect(),
        ),
        false => Value::Map(entries),
    };
    Node::new(value, place.cell)
}

/// A list or a map, as YAML writes one on a line.
fn flow(text: &str, place: Place) -> Result<Node, String> {
    let mut problems = Problems::default();
    let node =
        yaml::parse(text, place.cell.file, &mut problems).and_then(|mut documents| documents.pop());
    if let Some(error) = problems.first_error() {
        return Err(format!(
            "this cell starts with a bracket, so it is read as YAML, and {}. For plain text, start it with `'`",
            error.message
        ));
    }
    let mut node = node.unwrap_or_default();
    place.move_here(&mut node);
    Ok(node)
}

/// A number as any country writes it, a truth value, or else text.
fn scalar(text: &str, pos: Pos) -> Result<Node, String> {
    let value = match number(text)? {
        Some(number) => read_plain(number).0,
        None if text.eq_ignore_ascii_case("true") => Value::Bool(true),
        None if text.eq_ignore_ascii_case("false") => Value::Bool(false),
        None => Value::Text(text.to_owned()),
    };
    Ok(Node::new(value, pos))
}

/// The number as YAML writes it, if the text is one.
fn number(text: &str) -> Result<Option<String>, String> {
    let (body, percent) = text.strip_suffix('%').map_or((text, ""), |body| (body.trim_end(), "%"));
    let (sign, body) = match body.strip_prefix(['-', '−', '–']) {
        Some(rest) => ("-", rest),
        None => ("", body.strip_prefix('+').unwrap_or(body)),
    };
    let groups = Vec::from_iter(body.split(['.', ',']));
    let are_digits =
        |group: &&str| !group.is_empty() && group.bytes().all(|byte| byte.is_ascii_digit());
    Ok(Some(match groups[..] {
        _ if !groups.iter().all(are_digits) => return Ok(None),
        [whole] => format!("{sign}{whole}{percent}"),
        [whole, rest] if rest.len() == 3 && whole.len() <= 3 && !whole.starts_with('0') => {
            let decimal = format!("{whole}.{rest}0");
            let decimal = if rest == "000" { whole } else { &decimal };
            return Err(format!(
                "`{text}` is read in two ways around the world; write `{sign}{whole}{rest}` or `{sign}{decimal}`"
            ));
        }
        [whole, rest] => match rest.trim_end_matches('0') {
            "" => format!("{sign}{whole}{percent}"),
            rest => format!("{sign}{whole}.{rest}{percent}"),
        },
        _ => return Ok(None),
    }))
}

/// A decimal, written so that it is not taken for thousands.
pub fn unambiguous(decimal: String) -> String {
    if number(&decimal).is_err() { decimal + "0" } else { decimal }
}
