//! What a player's deck must be like.

use super::Checker;
use crate::kinds::Kinds;
use crate::pack::defs::DeckRuleDef;
use crate::pack::{Entry, Node, Value, known_key};
use crate::tree::{Body, DeckRule, Demand, Expr, Role};
use crate::types::Ty;

/// Whether an expression is about one card, which is then `it`, or only about the whole list.
#[derive(Clone, Copy, PartialEq)]
enum About {
    Card,
    List,
}

impl<'a> Checker<'a> {
    pub(super) fn deck_rules(&mut self) -> Vec<DeckRule> {
        let catalog = self.catalog;
        catalog.deck_rules.visible().filter_map(|(at, entry)| self.deck_rule(at, entry)).collect()
    }

    fn deck_rule(&mut self, entry: usize, rule: &Entry<DeckRuleDef>) -> Option<DeckRule> {
        let Entry { name, def, .. } = rule;
        if def.removed {
            if rule.level == self.level(name.pos) {
                let known = self.catalog.deck_rules.names(rule.level.saturating_sub(1));
                let unknown = crate::spelling::unknown("deck rule", name, known);
                self.problems
                    .error(name.pos, format!("no parent pack has this id to remove: {unknown}"));
            }
            return None;
        }
        let (demand, blanks): (_, &[&str]) = match (&def.size, &def.copies, &def.each, &def.test) {
            (Some(size), None, None, None) => (self.deck_size(size)?, &["count", "min", "max"]),
            (None, Some(most), None, None) => (
                Demand::Copies(self.of_deck(most, Ty::Int, About::Card)),
                &["card", "count", "max"],
            ),
            (None, None, Some(test), None) => {
                (Demand::Each(self.of_deck(test, Ty::Bool, About::Card)), &["card", "count"])
            }
            (None, None, None, Some(test)) => {
                (Demand::Test(self.of_deck(test, Ty::Bool, About::List)), &["count"])
            }
            _ if self.problems.has_error_in(super::lint::extent(self.files, name.pos)) => {
                return None;
            }
            _ => {
                let message = format!(
                    "the deck rule `{name}` needs just one of `size`, `copies`, `each` and `test`"
                );
                return self.fail(name.pos, message);
            }
        };
        if let (Some(only), Demand::Test(_)) = (&def.only, &demand) {
            let message = "`test` is about the whole list; narrow that with `cards where …`";
            self.problems.error(only.pos, message);
        }
        def.text.iter().for_each(|text| self.check_blanks(text, blanks));
        let only = def.only.as_ref().map(|test| self.of_deck(test, Ty::Bool, About::Card));
        Some(DeckRule { entry, only, demand })
    }

    fn deck_size(&mut self, size: &Node) -> Option<Demand<Body<Expr>>> {
        let mut min = Some(size);
        let mut max = Some(size);
        if let Value::Map(entries) = &size.value {
            min = None;
            max = None;
            for (key, bound) in entries {
                match known_key("key", key, &["min", "max"], self.problems)? {
                    "min" => min = Some(bound),
                    _ => max = Some(bound),
                }
            }
        }
        let [min, max] = [min, max].map(|bound| Some(self.of_deck(bound?, Ty::Int, About::List)));
        let known = |bound: &Option<Body<Expr>>| bound.as_ref()?.content.constant();
        if min.is_none() && max.is_none() {
            return self.fail(size.pos, "`size` is a number, or `{min, max}`");
        } else if known(&max).is_some_and(|max| max < known(&min).unwrap_or(0)) {
            return self.fail(size.pos, "no deck can have this size");
        }
        Some(Demand::Size { min, max })
    }

    fn of_deck(&mut self, node: &Node, ty: Ty, about: About) -> Body<Expr> {
        self.body(|c| {
            let mut scope = c.owned_scope(Kinds::SEAT).looking();
            if about == About::Card {
                scope.it = Some(c.input(Role::It, Ty::Thing(Kinds::DEFINITION)));
            }
            scope.bind("cards", c.input(Role::Parameter(1), Ty::list_of(Kinds::DEFINITION)));
            if ty == Ty::Bool { c.condition(node, &scope) } else { c.typed(node, ty, &scope) }
        })
    }
}
