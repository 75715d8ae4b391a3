//! Finding mistakes in `reasons`, the words for players that no game ever runs.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Checker;
use crate::builtins::BuiltinField;
use crate::pack::defs::{Reasons, TURN_REASONS};
use crate::pack::{Name, Node, Pos, Short, Value, known_key};
use crate::schema::{Field, Names};
use crate::spelling;
use crate::syntax::{self, PartKey, template};

/// One definition's `reasons`, and what they may speak of.
#[derive(Default)]
struct Worded<'a> {
    /// Where it was last defined or changed.
    pos: Pos,
    /// Its conditions and lists, as they are written.
    expressions: Vec<String>,
    /// The keys that stand for no expression.
    other_keys: Vec<String>,
    blanks: Vec<&'a str>,
}

impl<'a> Worded<'a> {
    fn of(pos: Pos, nodes: impl IntoIterator<Item = &'a Node>) -> Self {
        let mut worded = Self { pos, ..Self::default() };
        nodes.into_iter().for_each(|node| worded.add(node));
        worded
    }

    /// For a definition whose own id stands for the whole of it.
    fn named(name: &Name, nodes: impl IntoIterator<Item = &'a Node>) -> Self {
        let mut worded = Self::of(name.pos, nodes);
        worded.expressions.push(name.value.clone());
        worded
    }

    fn add(&mut self, node: &Node) {
        match &node.value {
            Value::List(items) => items.iter().for_each(|item| self.add(item)),
            Value::Map(entries) => {
                self.expressions.extend(entries.iter().map(|(name, _)| name.value.clone()))
            }
            scalar => self.expressions.extend(scalar.scalar().map(String::from)),
        }
    }

    fn with_blanks(mut self, names: impl IntoIterator<Item = &'a Name>) -> Self {
        self.blanks.extend(names.into_iter().map(|name| name.as_str()));
        self
    }

    /// The text of each part that a key can name.
    fn parts(&self) -> Vec<(Option<PartKey>, &str)> {
        let mut parts = Vec::from_iter(self.other_keys.iter().map(|key| (None, key.as_str())));
        for text in &self.expressions {
            let Ok(parsed) = syntax::parse(text) else { continue };
            let found = parsed.blamable_parts().into_iter();
            parts.extend(found.map(|part| (Some(PartKey::of(part)), &text[part.span.clone()])));
        }
        parts
    }
}

impl<'a> Checker<'a> {
    pub(super) fn check_reasons(&mut self) {
        for (key, words) in &self.catalog.game.reasons {
            if !TURN_REASONS.contains(&key.as_str()) {
                known_key("reason", key, TURN_REASONS, self.problems);
            }
            self.check_blanks(words, &["owner", "active"]);
        }
        // A variant has its base's keys, so a key is in use if any definition has its part.
        let mut used = FxHashSet::default();
        let mut unused = FxHashMap::default();
        for (reasons, worded) in self.worded() {
            let parts = worded.parts();
            let blanks =
                [&worded.blanks[..], &["it", "self", "owner", "opponent", "game"]].concat();
            for (key, words) in reasons {
                let wanted = PartKey::of_text(key).map(|(part, _)| part);
                let is_it = |&(part, text): &(_, &str)| {
                    text == key.value || wanted.is_some() && part == wanted
                };
                if parts.iter().any(is_it) {
                    used.insert(key.pos);
                    self.check_blanks(words, &blanks);
                } else if self.level(key.pos) >= self.level(worded.pos) && !self.problems.is_full()
                {
                    let unknown =
                        || spelling::unknown("part", key, parts.iter().map(|part| part.1));
                    unused.entry(key.pos).or_insert_with(unknown);
                }
            }
        }
        let mut unused = Vec::from_iter(unused.into_iter().filter(|(pos, _)| !used.contains(pos)));
        unused.sort_by_key(|(pos, _)| (pos.file, pos.start));
        for (pos, unknown) in unused {
            let message = format!(
                "this reason is never given, since its key is no part of the definition: {unknown}"
            );
            self.problems.warn(pos, message);
        }
    }

    /// Reports each `$name` of a template that is not among `known`, and each unknown field.
    pub(super) fn check_blanks(&mut self, words: &Name, known: &[&str]) {
        for blank in template::blanks(&template::parse(words)) {
            let is_shown = |member| {
                use BuiltinField::{Column, Lane, Row};
                matches!(
                    self.names.field(member, Names::TOP),
                    Some(Field::Cell(_) | Field::Computed(_) | Field::Builtin(Column | Lane | Row))
                )
            };
            let message = match blank.member {
                _ if !known.contains(&blank.name) => {
                    let unknown = spelling::unknown("name", blank.name, known.iter().copied());
                    format!("in these words, {unknown} (a plain `$` is written `$$`)")
                }
                Some(member) if !is_shown(member) => {
                    let known = self.names.fields(Names::TOP).filter(|name| is_shown(name));
                    spelling::unknown("stat, var, status or field", member, known)
                }
                _ => continue,
            };
            self.problems.error(self.files.within(words.pos, words, blank.span.clone()), message);
        }
    }

    /// Every definition that has any `reasons`.
    fn worded(&self) -> Vec<(&'a Reasons, Worded<'a>)> {
        let catalog = self.catalog;
        let mut all = Vec::new();
        macro_rules! add {
            ($section:ident, |$name:ident, $def:ident| $worded:expr) => {
                for (_, entry) in catalog.$section.iter() {
                    let $name = &entry.name;
                    let $def = &entry.def;
                    if !$def.reasons.is_empty() {
                        all.push((&$def.reasons, $worded));
                    }
                }
            };
        }
        add!(conditions, |name, def| Worded::named(name, &def.test).with_blanks(def.params.keys()));
        add!(values, |name, def| Worded::named(name, &def.value).with_blanks(def.params.keys()));
        add!(fields, |name, def| Worded::of(name.pos, &def.value));
        add!(targets, |name, def| {
            Worded::named(name, def.value.iter().chain(&def.among).chain(&def.conditions))
        });
        add!(costs, |name, def| Worded {
            blanks: vec!["amount"],
            ..Worded::of(name.pos, &def.test)
        });
        add!(card_types, |name, def| Worded::of(name.pos, &def.requires));
        add!(cards, |name, def| Worded::of(name.pos, &def.requires)
            .with_blanks(def.numbers.keys()));
        add!(actions, |name, def| {
            let mut worded = Worded::of(name.pos, &def.r#if).with_blanks(def.params.keys());
            for (id, param) in &def.params {
                worded.other_keys.push(format!("no {id}"));
                match &param.value {
                    Short::Name(among) => worded.expressions.push(among.clone()),
                    Short::Full(def) => def.among.iter().for_each(|among| worded.add(among)),
                }
            }
            worded
        });
        for ability in &self.schema.abilities {
            let Some(def) = ability.def(catalog).filter(|def| !def.reasons.is_empty()) else {
                continue;
            };
            let nodes =
                def.trigger_conditions.iter().chain(&def.among).chain(&def.target_conditions);
            let numbers =
                ability.card().into_iter().flat_map(|at| catalog.cards[at].def.numbers.keys());
            let mut worded = Worded::of(ability.pos, nodes).with_blanks(numbers);
            worded.expressions.extend(def.cost.keys().map(|key| key.value.clone()));
            worded.other_keys.extend(def.limit.as_ref().map(|_| "limit".to_owned()));
            worded.blanks.extend(def.cost.first().map(|_| "amount"));
            all.push((&def.reasons, worded));
        }
        all
    }
}
