//! Completion, hover and going to a definition. Each gives the protocol's result.

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;

use onplay_engine::pack::{File, Pos};
use onplay_engine::spelling;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::names::{Known, Place, Sort};
use crate::uri::{range, uri_of};
use crate::workspace::Asked;

/// Keys and ids are left to the schema, so that nothing is offered twice.
pub fn completion(asked: Asked) -> Option<Value> {
    let cursor = &asked.cursor;
    let starts_step = cursor.before.trim() == "-"
        && ["effects", "do", "else", "may", "steps"].contains(&cursor.key());
    let is_for_schema =
        cursor.starts_line() || starts_step || cursor.is_key() || asked.ids_of_key().is_some();
    if asked.is_in_prose() || is_for_schema && cursor.holder().is_none() {
        return None;
    }
    let mut seen = BTreeSet::new();
    let known = asked.in_expression().into_iter().filter(|known| seen.insert(known.name.clone()));
    let item = |(place, known): (usize, Known)| json!({"label": known.name, "kind": known.sort as u8, "documentation": known.doc, "sortText": format!("{place:05}")});
    Some(known.enumerate().map(item).collect())
}

pub fn hover(asked: Asked) -> Option<Value> {
    let cursor = &asked.cursor;
    let known = meant(&asked)?;
    let words = card_entry(&asked, &known).map_or(known.doc, |entry| {
        let def = &asked.definitions.catalog.cards[entry].def;
        let stats = def
            .stats
            .iter()
            .map(|(id, value)| format!("{id} {}", value.scalar().unwrap_or_default()));
        let facts = Vec::from_iter(
            def.r#type.iter().chain(&def.tags).map(ToString::to_string).chain(stats),
        );
        let name = def.name.clone().unwrap_or_else(|| spelling::title(&known.name));
        format!("{name}: {}\n\n{}", facts.join(", "), asked.definitions.card_text(entry))
    });
    // Plain text, so that no name or text of a pack's is taken for markup.
    let contents = json!({"kind": "plaintext", "value": words.trim_end()});
    Some(json!({"contents": contents, "range": range(cursor.line, cursor.before, cursor.word)}))
}

pub fn definition(mut asked: Asked) -> Option<Value> {
    let pos = match script(&asked).map(Place::InPack).or_else(|| Some(meant(&asked)?.place))? {
        Place::Here(location) => return Some(location),
        Place::InPack(pos) => pos,
    };
    let file = asked.definitions.files.get(pos.file)?;
    let start = file.text.floor_char_boundary(pos.start as usize);
    let (line, bytes) = file.line_at(start);
    let marked = file.text.get(start..bytes.end.min(start + pos.len as usize)).unwrap_or_default();
    let uri = uri_of(&on_disk(file, &mut asked)?);
    Some(json!({"uri": uri, "range": range(line - 1, &file.text[bytes.start..start], marked)}))
}

/// Its entry in the catalog, if it is a card.
fn card_entry(asked: &Asked, known: &Known) -> Option<usize> {
    let cards = &asked.definitions.catalog.cards;
    cards
        .top(&known.name)
        .filter(|&entry| matches!(known.place, Place::InPack(pos) if pos == cards[entry].name.pos))
}

/// What the word at the cursor names.
fn meant(asked: &Asked) -> Option<Known> {
    let cursor = &asked.cursor;
    let is_it = |known: &Known| known.name == cursor.word && !asked.is_in_prose();
    let is_card = ["cards", "card", "extends"].contains(&cursor.key());
    let ids = || asked.all_ids().into_iter().filter(is_it);
    let in_expression = || {
        let is_called = cursor.after.starts_with('(');
        let known =
            asked.in_expression().into_iter().filter(|known| is_it(known) && !cursor.is_key());
        known.min_by_key(|known| (known.sort == Sort::Function) != is_called)
    };
    let of_key = || asked.ids_of_key()?.into_iter().find(is_it);
    ids()
        .find(|known| is_card && card_entry(asked, known).is_some())
        .or_else(of_key)
        .or_else(in_expression)
        .or_else(|| ids().next())
}

/// For `lua: FILE.FUNCTION`.
fn script(asked: &Asked) -> Option<Pos> {
    let cursor = &asked.cursor;
    let line = format!("{}{}{}", cursor.before, cursor.word, cursor.after);
    let (_, written) = line.split_once("lua: ").filter(|_| cursor.key() == "lua")?;
    let (module, function) = written.split([',', '}', ' ']).next()?.rsplit_once('.')?;
    let mut modules = asked.definitions.catalog.levels.iter().flat_map(|level| &level.modules);
    let &(_, start) = modules.rfind(|(name, _)| name == module)?;
    let text = &asked.definitions.files.get(start.file)?.text;
    let found = [".{}(", ".{} =", " {}(", " {} ="]
        .iter()
        .find_map(|shape| text.find(&shape.replace("{}", function)));
    Some(found.map_or(start, |at| Pos {
        start: at as u32 + 1,
        len: function.len() as u32,
        ..start
    }))
}

/// A file of a rule set is built into the program, so the editor is given a copy.
fn on_disk(file: &File, asked: &mut Asked) -> Option<PathBuf> {
    let Some(built_in) = file.path.strip_prefix('<') else {
        return fs::canonicalize(&*file.path).ok();
    };
    if asked.copies.is_none() {
        *asked.copies = TempDir::with_prefix("onplay-").ok();
    }
    let path = asked.copies.as_ref()?.path().join(built_in.replace('>', ""));
    fs::create_dir_all(path.parent()?).and_then(|()| fs::write(&path, &*file.text)).ok()?;
    path.canonicalize().ok()
}
