//! Hiding, `override` and `extends`: many levels of a section become one table.

use rustc_hash::FxHashMap;

use super::levels::Level;
use super::{Files, Name, Node, Table, Value};
use crate::limits;
use crate::problem::Problems;
use crate::spelling;

/// What it means to define an id that a parent pack has.
#[derive(Clone, Copy, PartialEq)]
pub enum Redefining {
    /// The child sees its own, and the parent still sees the parent's.
    Hides,
    Replaces,
    IsRefused,
}

pub struct Merger<'a> {
    pub files: &'a Files,
    pub problems: &'a mut Problems,
    /// What [`Merger::merged`] may still copy, so that `extends` cannot blow a small pack up.
    budget: usize,
    /// By level.
    is_module: Vec<bool>,
}

pub fn take(node: &mut Node, key: &str) -> Option<Node> {
    let Value::Map(entries) = &mut node.value else { return None };
    let index = entries.iter().position(|(name, _)| name.eq_ignore_ascii_case(key))?;
    Some(entries.remove(index).1)
}

/// What a text counts for in [`size`].
pub const LETTERS_IN_A_VALUE: usize = 48;

pub fn size(node: &Node) -> usize {
    match &node.value {
        Value::List(items) => 1 + items.iter().map(size).sum::<usize>(),
        Value::Map(entries) => {
            1 + entries
                .iter()
                .map(|(key, value)| 1 + key.len() / LETTERS_IN_A_VALUE + size(value))
                .sum::<usize>()
        }
        Value::Text(text) => 1 + text.len() / LETTERS_IN_A_VALUE,
        _ => 1,
    }
}

/// Where each of `changes` is among `entries`: under its own key, or else another spelling of it.
fn places(entries: &[(Name, Node)], changes: &[(Name, Node)]) -> Vec<Option<usize>> {
    let keys = || entries.iter().map(|(key, _)| key.as_str());
    if changes.len() > 32 {
        let exact: FxHashMap<&str, usize> = keys().zip(0..).collect();
        return changes.iter().map(|(key, _)| exact.get(key.as_str()).copied()).collect();
    }
    let place = |key: &str| {
        let exact = keys().position(|other| other == key);
        exact.or_else(|| keys().position(|other| spelling::alike(key, other)))
    };
    changes.iter().map(|(key, _)| place(key)).collect()
}

/// Maps merge; lists and scalars replace. A trigger is one value, though it may be a map.
pub fn merge(base: &mut Node, patch: Node) {
    match (&mut base.value, patch.value) {
        (Value::Map(entries), Value::Map(changes)) => {
            base.pos = patch.pos;
            let places = places(entries, &changes);
            for ((key, change), place) in changes.into_iter().zip(places) {
                match place.map(|index| &mut entries[index]) {
                    Some(entry) if key.eq_ignore_ascii_case("trigger") => *entry = (key, change),
                    Some((_, value)) => merge(value, change),
                    None => entries.push((key, change)),
                }
            }
        }
        (_, value) => *base = Node { value, pos: patch.pos, written: patch.written },
    }
}

impl<'a> Merger<'a> {
    pub fn new(levels: &[Level], files: &'a Files, problems: &'a mut Problems) -> Self {
        let is_module = levels.iter().map(|level| level.is_module).collect();
        Self { files, problems, budget: limits::EXTENDS_GROWTH, is_module }
    }

    fn is_in_module(&self, name: &Name) -> bool {
        self.is_module.get(self.files.level(name.pos)) == Some(&true)
    }

    /// `definitions` come lowest level first. `what` names one of them in messages.
    pub fn section(
        &mut self,
        what: &str,
        rule: Redefining,
        definitions: Vec<(Name, Node)>,
    ) -> Table<Node> {
        let mut table: Table<Node> = Table::default();
        for (name, mut node) in definitions {
            let level = self.files.level(name.pos);
            let overrides = take(&mut node, "override").is_some_and(|flag| {
                flag.bool().unwrap_or_else(|| {
                    self.problems.error(flag.pos, "`override` is `true` or `false`");
                    true
                })
            });
            let patches = node.entries().iter().any(|(key, base)| {
                key.eq_ignore_ascii_case("extends")
                    && base.scalar().is_some_and(|base| base == name.value)
            });
            let is_private = |index: usize| {
                table[index].def.get("private").is_some_and(|flag| flag.bool() == Some(true))
            };
            let earlier = table.top(&name);
            if let Some(first) = earlier
                .map(|index| table[index].name.pos)
                .filter(|&pos| self.files.level(pos) == level)
            {
                self.problems.error_with(
                    name.pos,
                    format!("the {what} `{name}` is defined twice; rename one"),
                    first,
                    "first here",
                );
                continue;
            }
            let Some(index) = earlier.filter(|&index| !is_private(index)) else {
                if overrides || patches {
                    if !self.problems.is_full() {
                        let unknown =
                            spelling::unknown(what, &name, table.names(level.saturating_sub(1)));
                        let message = format!("no parent pack has this id to change: {unknown}");
                        self.problems.error(name.pos, message);
                    }
                    take(&mut node, "extends");
                }
                table.push(name, level, node);
                continue;
            };
            if patches {
                take(&mut node, "extends");
                merge(&mut table[index].def, node);
                table[index].name = name;
            } else if !overrides && rule == Redefining::IsRefused && self.is_in_module(&name) {
                // A module brings its zones, stats and the like only for a game that lacks them.
            } else if overrides
                || rule == Redefining::Replaces
                || rule == Redefining::IsRefused && self.is_in_module(&table[index].name)
            {
                let old = std::mem::replace(&mut table[index].def, node);
                let old_name = std::mem::replace(&mut table[index].name, name);
                if matches!(what, "effect" | "condition" | "value" | "filter" | "target") {
                    let kept = table.push_unnamed(old_name, table[index].level, old);
                    table[kept].overrode = table[index].overrode.replace(kept);
                }
            } else if rule == Redefining::Hides {
                table.push(name, level, node);
            } else {
                let message = format!(
                    "the parent pack already has a {what} `{name}`; add `extends: {name}` to change it, or `override: true` to replace it"
                );
                self.problems.error_with(name.pos, message, table[index].name.pos, "defined here");
            }
        }
        let mut depths = vec![0; table.len()];
        for index in 0..table.len() {
            self.resolve(what, &mut table, index, &mut Vec::new(), &mut depths);
        }
        table
    }

    fn resolve(
        &mut self,
        what: &str,
        table: &mut Table<Node>,
        index: usize,
        path: &mut Vec<usize>,
        depths: &mut [usize],
    ) {
        let Some(named) = take(&mut table[index].def, "extends") else { return };
        let Some(base) = self.base(what, table, &named) else { return };
        path.push(index);
        if path.contains(&base) {
            let names: Vec<&str> =
                path.iter().chain([&base]).map(|&index| table[index].name.as_str()).collect();
            self.problems
                .error(named.pos, format!("`extends` cannot form a cycle: {}", names.join(" → ")));
        } else {
            if path.len() <= limits::EXTENDS_DEPTH {
                self.resolve(what, table, base, path, depths);
            }
            depths[index] = depths[base] + 1;
            if depths[index].max(path.len()) > limits::EXTENDS_DEPTH {
                self.problems.stop(
                    named.pos,
                    format!("`extends` goes more than {} deep", limits::EXTENDS_DEPTH),
                );
                depths[index] = 0;
            } else {
                let patch = std::mem::take(&mut table[index].def);
                table[index].def = self.merged(&table[base].def, patch);
            }
        }
        path.pop();
    }

    fn base(&mut self, what: &str, table: &Table<Node>, named: &Node) -> Option<usize> {
        let level = self.files.level(named.pos);
        let Some(name) = named.scalar() else {
            self.problems
                .error(named.pos, format!("`extends` takes one id, not {}", named.describe()));
            return None;
        };
        let base = table.find(&name, level);
        if base.is_none() && !self.problems.is_full() {
            self.problems.error(named.pos, spelling::unknown(what, &name, table.names(level)));
        }
        base
    }

    fn merged(&mut self, base: &Node, patch: Node) -> Node {
        let left = Some(self.budget).filter(|&left| left > 0);
        let Some(left) = left.and_then(|left| left.checked_sub(size(base))) else {
            if std::mem::take(&mut self.budget) > 0 {
                let limit = limits::EXTENDS_GROWTH;
                let message = format!("`extends` adds more than the limit of {limit} values");
                self.problems.stop(patch.pos, message);
            }
            return patch;
        };
        self.budget = left.max(1);
        let mut result = base.clone();
        merge(&mut result, patch);
        result
    }

    /// Applies `extends` in the abilities that are written in place within a definition.
    pub fn inline_abilities(&mut self, owner: &mut Node, named: &Table<Node>, depth: usize) {
        let Value::Map(entries) = &mut owner.value else { return };
        for (key, list) in entries {
            if !["abilities", "chain_abilities"].iter().any(|name| spelling::alike(key, name)) {
                continue;
            }
            let abilities = match &mut list.value {
                Value::List(items) => items.as_mut_slice(),
                _ => std::slice::from_mut(list),
            };
            for ability in abilities {
                if depth > limits::EXTENDS_DEPTH {
                    self.budget = 0;
                    return self.problems.stop(
                        ability.pos,
                        "this ability contains itself through `extends`, or is nested too deep",
                    );
                }
                if let Some(base) =
                    take(ability, "extends").and_then(|base| self.base("ability", named, &base))
                {
                    *ability = self.merged(&named[base].def, std::mem::take(ability));
                }
                self.inline_abilities(ability, named, depth + 1);
            }
        }
    }
}
