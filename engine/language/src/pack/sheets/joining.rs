//! A card that has a row, and more under `cards` in the same pack.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::pack::levels::Level;
use crate::pack::merge::take;
use crate::pack::{Name, Node, Value};
use crate::problem::Problems;
use crate::spelling;

/// Moves what the level's YAML says of a row's card into that row.
pub fn take_in_yaml(
    rows: &mut [(Name, Node)],
    level: &mut Level,
    below: &[Level],
    problems: &mut Problems,
) {
    let inherited =
        below.iter().flat_map(|level| &level.sections).filter(|(section, ..)| *section == "cards");
    let inherited = FxHashSet::from_iter(
        inherited.flat_map(|(.., cards)| cards.entries()).map(|(id, _)| id.as_str()),
    );
    let mut rows = FxHashMap::from_iter(rows.iter_mut().rev().map(|(id, row)| (id.as_str(), row)));
    for (_, _, cards) in level.sections.iter_mut().filter(|(section, ..)| *section == "cards") {
        let Value::Map(cards) = &mut cards.value else { continue };
        cards.retain_mut(|(id, written)| {
            let is_map = matches!(written.value, Value::Map(_) | Value::Null);
            let Some(row) = rows.remove(id.as_str()).filter(|_| is_map) else { return true };
            let changes_row =
                written.get("extends").and_then(Node::scalar).is_some_and(|base| base == id.value);
            if changes_row && !inherited.contains(id.as_str()) {
                take(written, "extends");
            }
            Joiner { changes_row, problems }.join(row, std::mem::take(written), true);
            false
        });
    }
}

struct Joiner<'p> {
    /// The YAML `extends` its own id, so its values take the place of the row's.
    changes_row: bool,
    problems: &'p mut Problems,
}

impl Joiner<'_> {
    fn join(&mut self, row: &mut Node, written: Node, is_card: bool) {
        let (Value::Map(entries), Value::Map(more)) = (&mut row.value, written.value) else {
            return;
        };
        for (key, mut value) in more {
            let Some((known, cell)) =
                entries.iter_mut().find(|(known, _)| spelling::alike(known, &key))
            else {
                entries.push((key, value));
                continue;
            };
            let are_ids = |list: &Node| list.items().iter().all(|item| item.scalar().is_some());
            match known.as_str() {
                _ if is_same(cell, &value) => {}
                "tags" | "abilities" if is_card && are_ids(cell) => {
                    let new = value
                        .items()
                        .iter()
                        .filter(|item| !cell.items().iter().any(|own| is_same(own, item)));
                    cell.value = Value::List(cell.items().iter().chain(new).cloned().collect());
                }
                "statuses" if is_card => {
                    [&mut *cell, &mut value].into_iter().for_each(give_stacks);
                    self.join(cell, value, false);
                }
                _ if [&*cell, &value].iter().all(|node| matches!(node.value, Value::Map(_))) => {
                    self.join(cell, value, false)
                }
                _ if self.changes_row => *cell = value,
                _ => {
                    let message = format!(
                        "this card's `{key}` is {} here, and {} in its YAML; keep it in one place",
                        cell.describe(),
                        value.describe()
                    );
                    self.problems.error_with(cell.pos, message, value.pos, "the other");
                }
            }
        }
    }
}

/// Makes a list of statuses into a map.
fn give_stacks(statuses: &mut Node) {
    if !matches!(statuses.value, Value::Map(_)) {
        let once = |id: Name| {
            let pos = id.pos;
            (id, Node::new(Value::Int(1), pos))
        };
        let entries = statuses.items().iter().flat_map(|item| match item.name() {
            Some(id) => vec![once(id)],
            None => item.entries().to_vec(),
        });
        statuses.value = Value::Map(entries.collect());
    }
}

fn is_same(a: &Node, b: &Node) -> bool {
    let number = |node: &Node| node.scalar()?.parse::<f64>().ok();
    match (&a.value, &b.value) {
        (Value::Map(a), Value::Map(b)) => {
            a.len() == b.len() && a.iter().zip(b).all(|(a, b)| a.0 == b.0 && is_same(&a.1, &b.1))
        }
        (Value::Map(_), _) | (_, Value::Map(_)) => false,
        (Value::List(_), _) | (_, Value::List(_)) => {
            a.items().len() == b.items().len()
                && a.items().iter().zip(b.items()).all(|(a, b)| is_same(a, b))
        }
        _ => {
            let text = |node: &Node| node.scalar().map(|text| text.trim().to_owned());
            text(a) == text(b)
                || a.value == b.value
                || number(a).is_some_and(|a| Some(a) == number(b))
        }
    }
}
