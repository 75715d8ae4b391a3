//! The words for why a game ended.

use super::Checker;
use crate::pack::defs::{ENGINE_ENDINGS, EndingDef};
use crate::pack::{Entry, Name};
use crate::schema::Names;
use crate::spelling;
use crate::tree::Ending;

impl<'a> Checker<'a> {
    /// In the order in which they are tried.
    pub(super) fn endings(&mut self) -> Vec<Ending> {
        let mut entries = Vec::from_iter(self.catalog.endings.visible());
        entries.sort_by_key(|(_, entry)| (entry.def.by.is_none(), std::cmp::Reverse(entry.level)));
        entries.into_iter().filter_map(|(at, entry)| self.ending(at, entry)).collect()
    }

    fn ending(&mut self, entry: usize, ending: &Entry<EndingDef>) -> Option<Ending> {
        let Entry { name, def, .. } = ending;
        let tests = Vec::from_iter(
            [&def.winner, &def.loser, &def.draw].into_iter().filter(|at| at.is_some()),
        );
        let is_conditional = !tests.is_empty() || def.by.is_some();
        let is_the_engines = ENGINE_ENDINGS.contains(&name.as_str());
        let mistake = match &def.text {
            _ if self.problems.has_error_in(super::lint::extent(self.files, name.pos)) => {
                return None;
            }
            None => "needs a `text`",
            Some(_) if is_the_engines && is_conditional => {
                "is the engine's own, and takes only a `text`"
            }
            Some(_) if !is_the_engines && !is_conditional => {
                "needs `winner`, `loser`, `draw` or `by`, unless it is `conceded`, `turn_limit` or `endless_loop`"
            }
            Some(_) if tests.len() > 1 => "has only one of `winner`, `loser` and `draw`",
            Some(text) => {
                self.check_blanks(text, &["it", "card"]);
                def.by.iter().for_each(|by| self.check_cause(by));
                let test = self.body(|c| {
                    let scope = c.rule_scope();
                    c.optional_condition(tests.first().unwrap_or(&&None), &scope)
                });
                return (!is_the_engines).then_some(Ending { entry, test });
            }
        };
        self.fail(name.pos, format!("the ending `{name}` {mistake}"))
    }

    fn check_cause(&mut self, by: &Name) {
        let catalog = self.catalog;
        let rules = catalog.checks.names(Names::TOP).chain(catalog.actions.names(Names::TOP));
        let abilities = self.schema.abilities.iter().filter_map(|ability| ability.id.as_deref());
        let known = Vec::from_iter(self.schema.card_ids().chain(rules).chain(abilities));
        if !known.contains(&by.as_str()) {
            let message = spelling::unknown("card, ability, check or action", by, known);
            self.problems.error(by.pos, message);
        }
    }
}
