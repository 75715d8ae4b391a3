//! A bot's list of preferences, as an expression that scores `it`.

use super::Checker;
use super::scope::Scope;
use crate::builtins::Function;
use crate::limits;
use crate::pack::defs::Map;
use crate::pack::{Name, Node, Pos, Value};
use crate::tree::Expr;
use crate::types::Ty;

/// How many entries make one chain of `if`s. Longer lists are cut up, so that they nest no deeper.
const CHAIN: usize = 32;

/// An entry that names no other list, with its own condition and those of the entries that led to it.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Preference {
    name: (String, Pos),
    conditions: Vec<(String, Pos)>,
}

/// A list on its way to being written out.
struct Unfolding<'a, 'u> {
    lists: &'a Map<Node>,
    /// The lists that the entry at hand lies within.
    within: Vec<&'a Name>,
    used: &'u mut Vec<&'a str>,
    entries_met: usize,
}

impl<'a> Checker<'a> {
    /// The entries of a list, with those of the `lists` that it names. These are added to `used`.
    pub(super) fn preferences(
        &mut self,
        list: &Node,
        lists: &'a Map<Node>,
        used: &mut Vec<&'a str>,
    ) -> Vec<Preference> {
        let mut unfolding = Unfolding { lists, within: Vec::new(), used, entries_met: 0 };
        let entries = self.unfold(list, &mut unfolding);
        if unfolding.entries_met > limits::PREFERENCES {
            let most = limits::PREFERENCES;
            let message =
                format!("with the lists that it names, a list has at most {most} entries");
            return self.fail(list.pos, message).unwrap_or_default();
        }
        entries
    }

    fn unfold(&mut self, list: &Node, unfolding: &mut Unfolding<'a, '_>) -> Vec<Preference> {
        let mut entries = Vec::new();
        for item in list.items() {
            unfolding.entries_met += 1;
            if unfolding.entries_met > limits::PREFERENCES {
                break;
            }
            entries.extend(self.unfold_entry(item, unfolding).unwrap_or_default());
        }
        entries
    }

    fn unfold_entry(
        &mut self,
        item: &Node,
        unfolding: &mut Unfolding<'a, '_>,
    ) -> Option<Vec<Preference>> {
        const FORMS: &str = "an entry of a list is `NAME`, `NAME if CONDITION` or `reversed LIST`";
        let Some(text) = item.scalar() else { return self.fail(item.pos, FORMS) };
        let (head, condition) = match text.split_once(" if ") {
            Some((head, condition)) => (head.trim_end(), Some(condition)),
            None => (text.trim_end(), None),
        };
        let (name, is_reversed) = match Vec::from_iter(head.split_whitespace())[..] {
            [name] => (name, false),
            ["reversed", name] => (name, true),
            _ => return self.fail(item.pos, FORMS),
        };
        let part = |part: &str, end: usize| {
            (part.to_owned(), self.files.within(item.pos, &text, end - part.len()..end))
        };
        let condition = condition.map(|condition| part(condition, text.len()));
        let (name, pos) = part(name, head.len());
        let mut entries = match unfolding.lists.get_key_value(name.as_str()) {
            Some((key, _)) if unfolding.within.contains(&key) => {
                return self.fail(pos, format!("the list `{name}` cannot contain itself"));
            }
            Some(_) if unfolding.within.len() >= limits::EXTENDS_DEPTH => {
                let most = limits::EXTENDS_DEPTH;
                return self.fail(pos, format!("lists lie at most {most} deep within each other"));
            }
            Some((key, list)) => {
                unfolding.used.push(key);
                unfolding.within.push(key);
                let entries = self.unfold(list, unfolding);
                unfolding.within.pop();
                entries
            }
            None if is_reversed => {
                let known = unfolding.lists.keys().map(|key| key.as_str());
                return self.fail(pos, crate::spelling::unknown("list", &name, known));
            }
            None => vec![Preference { name: (name, pos), conditions: Vec::new() }],
        };
        if is_reversed {
            entries.reverse();
        }
        for entry in &mut entries {
            entry.conditions.splice(..0, condition.clone());
        }
        Some(entries)
    }

    /// The first of N entries that `it` fits gives N, and the last 1. What fits none gives -1.
    pub(super) fn preference_score(
        &mut self,
        entries: &[Preference],
        lists: &Map<Node>,
        scope: &Scope<'a>,
    ) -> Expr {
        let mut ranked = Vec::new();
        for (entry, score) in entries.iter().zip((1..=entries.len() as i64).rev()) {
            let mut tests = vec![self.fits_name(&entry.name, lists, scope)];
            let conditions = entry.conditions.iter();
            tests.extend(conditions.map(|(text, pos)| self.written_test(text, *pos, scope)));
            ranked.push((Expr::all(tests), Expr::int(score).into_decimal()));
        }
        let unlisted = || Expr::int(-1).into_decimal();
        let chains = ranked.chunks(CHAIN).map(|chain| {
            chain.iter().cloned().rfold(unlisted(), |rest, (test, score)| {
                Expr::choose(test, Ty::Decimal, score, rest)
            })
        });
        chains.reduce(|a, b| Expr::call(Function::Max, [a, b])).unwrap_or_else(unlisted)
    }

    fn fits_name(
        &mut self,
        (name, pos): &(String, Pos),
        lists: &Map<Node>,
        scope: &Scope<'a>,
    ) -> Expr {
        let level = self.level(*pos);
        let is_thing = scope.it.as_ref().is_some_and(|it| matches!(it.ty, Ty::Thing(_)));
        match self.names.identity(name, level) {
            Some(_) if is_thing => self.written_test(&format!("it is {name}"), *pos, scope),
            _ if name == "any" => Expr::bool(true),
            None if is_thing => {
                let lists = lists.keys().map(|key| key.as_str());
                let known = lists.chain(self.names.identities(level)).chain(["any"]);
                self.error(*pos, crate::spelling::unknown("list, tag, type or card", name, known))
            }
            _ => self.written_test(&format!("it == {name}"), *pos, scope),
        }
    }

    fn written_test(&mut self, text: &str, pos: Pos, scope: &Scope<'a>) -> Expr {
        self.typed(&Node::new(Value::Text(text.to_owned()), pos), Ty::Bool, scope)
    }
}
