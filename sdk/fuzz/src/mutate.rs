//! Edits that keep an input well formed. libFuzzer's own, of bytes, seldom get past a parser.

use serde_json::Value;

use crate::dice::Dice;
use crate::repository::{VOCABULARY, is_in_word};

type Edit = fn(&str, &mut Dice) -> Option<String>;

const NUMBERS: [i64; 12] =
    [0, 1, 2, 7, -1, 255, 256, 65_535, 65_536, u32::MAX as i64, i64::MAX, i64::MIN];

/// Edits the first `size` bytes and gives their new count, or leaves this round to libFuzzer.
pub fn apply(edit: Edit, buffer: &mut [u8], size: usize, most: usize, seed: u32) -> Option<usize> {
    let mut dice = Dice::new(seed.into());
    if dice.below(4) == 0 {
        return None;
    }
    let edited = edit(str::from_utf8(&buffer[..size]).ok()?, &mut dice)?;
    buffer
        .get_mut(..edited.len())
        .filter(|_| edited.len() <= most)?
        .copy_from_slice(edited.as_bytes());
    Some(edited.len())
}

/// Changes a word, or a line of YAML or Lua.
pub fn text(text: &str, dice: &mut Dice) -> Option<String> {
    if text.contains('\n') && dice.below(3) == 0 {
        edit_line(text, dice)
    } else {
        edit_word(text, dice)
    }
}

fn edit_word(text: &str, dice: &mut Dice) -> Option<String> {
    let words: Vec<&str> = text.split(|it| !is_in_word(it)).filter(|it| !it.is_empty()).collect();
    let at = dice.below(words.len().max(1));
    let word = *words.get(at)?;
    // What follows the same word elsewhere is likely to fit here too.
    let before = at.checked_sub(1).map(|before| words[before]);
    let alike = words.windows(2).filter(|pair| Some(pair[0]) == before && pair[1] != word);
    let alike: Vec<&str> = alike.map(|pair| pair[1]).collect();
    let other = *dice.pick(&words)?;
    let new = match dice.below(8) {
        0..=5 if word.parse::<u64>().is_ok() => dice.pick(&NUMBERS)?.to_string(),
        0..=3 => (*dice.pick(&alike).unwrap_or(&other)).to_owned(),
        4 => other.to_owned(),
        5 | 6 => dice.pick(&VOCABULARY)?.clone(),
        _ => {
            let joints = [".", " + ", " * ", " // ", " == ", " and ", " or ", " where ", " in "];
            format!("{word}{}{other}", dice.pick(&joints)?)
        }
    };
    let start = word.as_ptr().addr() - text.as_ptr().addr();
    Some(format!("{}{new}{}", &text[..start], &text[start + word.len()..]))
}

/// Drops a line with those that are indented under it, or puts others of its depth there.
fn edit_line(text: &str, dice: &mut Dice) -> Option<String> {
    let mut lines: Vec<&str> = text.lines().collect();
    let depth = |line: &str| line.len() - line.trim_start().len();
    let block = |start: usize| {
        let under = lines[start + 1..].iter().take_while(|line| depth(line) > depth(lines[start]));
        start..start + 1 + under.count()
    };
    let at = dice.below(lines.len());
    let peers = (0..lines.len()).filter(|other| depth(lines[*other]) == depth(lines[at]));
    let copy = lines[block(*dice.pick(&peers.collect::<Vec<_>>())?)].to_vec();
    let (replaced, new) = match dice.below(3) {
        0 => (block(at), Vec::new()),
        1 => (block(at), copy),
        _ => (at..at, copy),
    };
    lines.splice(replaced, new);
    Some(lines.join("\n"))
}

/// Changes a text that has a JSON document on each line.
pub fn json_lines(text: &str, dice: &mut Dice) -> Option<String> {
    if dice.below(2) == 0 {
        return self::text(text, dice);
    }
    let mut lines: Vec<String> = text.lines().map(str::to_owned).collect();
    let at = dice.below(lines.len().max(1));
    let mut document: Value = lines.get(at)?.parse().ok()?;
    edit_json(&mut document, dice)?;
    lines[at] = document.to_string();
    Some(lines.join("\n"))
}

/// Adds the JSON pointer of a value, and of each within it.
fn gather_pointers(value: &Value, pointer: String, found: &mut Vec<String>) {
    match value {
        Value::Object(fields) => {
            for (key, field) in fields {
                gather_pointers(field, format!("{pointer}/{}", key.replace('/', "~1")), found);
            }
        }
        Value::Array(items) => {
            for (index, item) in items.iter().enumerate() {
                gather_pointers(item, format!("{pointer}/{index}"), found);
            }
        }
        _ => {}
    }
    found.push(pointer);
}

fn edit_json(document: &mut Value, dice: &mut Dice) -> Option<()> {
    let mut pointers = Vec::new();
    gather_pointers(document, String::new(), &mut pointers);
    let pointer = dice.pick(&pointers)?;
    let kind = std::mem::discriminant(document.pointer(pointer)?);
    let others = (0..20).filter_map(|_| document.pointer(dice.pick(&pointers)?));
    let alike = others.into_iter().find(|other| std::mem::discriminant(*other) == kind)?.clone();
    match (document.pointer_mut(pointer)?, alike, dice.below(4)) {
        (Value::Object(fields), _, 0) => {
            let key = dice.pick(&fields.keys().cloned().collect::<Vec<_>>())?.clone();
            fields.remove(&key);
        }
        (Value::Object(fields), Value::Object(more), 1 | 2) => {
            fields.extend(dice.pick(&Vec::from_iter(more)).cloned());
        }
        (Value::Array(items), _, 0) => drop(items.pop()),
        (Value::Array(items), Value::Array(more), 1 | 2) => {
            items.insert(dice.below(items.len() + 1), dice.pick(&more)?.clone());
        }
        (value, alike, _) => *value = alike,
    }
    Some(())
}
