//! Finding the mistakes in a pack's `log` and `layout`.

use onplay_language::pack::defs::{LayoutDef, LogDef};
use onplay_language::pack::{Name, Node, Short, Table, Value};
use onplay_language::schema::Names;
use onplay_language::spelling;

use crate::check::TemplateChecker;
use crate::log::Route;

const MOVE_BLANKS: &[&str] = &["cards", "names", "count", "from", "to"];
const MOVE_TESTS: &[&str] = &["you", "many", "seen", "shuffled", "rules"];
const CHANGE_BLANKS: &[&str] = &["thing", "name", "amount", "value"];
const CHANGE_TESTS: &[&str] = &["you", "many", "up", "down", "gone", "rules"];

impl TemplateChecker<'_> {
    /// The standard library also speaks of names that a pack may not have.
    fn is_own(&self, name: &Name) -> bool {
        self.catalog.is_own(self.files.level(name.pos))
    }

    fn expect<T>(&mut self, what: &str, table: &Table<T>, id: &str, key: &Name) {
        if table.top(id).is_none() {
            self.problems.error(key.pos, spelling::unknown(what, id, table.names(Names::TOP)));
        }
    }

    /// Reports what is no stat, var or status, nor one of `others`.
    fn expect_changing(&mut self, name: &Name, what: &str, others: &[&str]) {
        let catalog = self.catalog;
        let top = Names::TOP;
        let all = catalog.stats.names(top).chain(catalog.vars.names(top));
        let known: Vec<&str> =
            all.chain(catalog.statuses.names(top)).chain(others.iter().copied()).collect();
        let pool = name.strip_prefix("max_").and_then(|id| catalog.stats.get(id)?.pool);
        if !known.contains(&name.as_str()) && pool.is_none() {
            self.problems.error(name.pos, spelling::unknown(what, name, known));
        }
    }

    pub(crate) fn layout(&mut self, layout: &LayoutDef) {
        let catalog = self.catalog;
        for zone in layout.hands.iter().chain(&layout.played_to).flatten() {
            if self.is_own(zone) {
                self.expect("zone", &catalog.zones, zone, zone);
            }
        }
        if let Some(stat) = layout.price.as_ref().filter(|stat| self.is_own(stat)) {
            self.expect("stat", &catalog.stats, stat, stat);
        }
    }

    pub(crate) fn log(&mut self, log: &LogDef) {
        let first = log.events.keys().chain(log.moves.keys()).chain(log.changes.keys()).next();
        if first.is_none_or(|key| !self.is_own(key)) {
            return;
        }
        self.logged_events(log);
        for (key, text) in &log.moves {
            let zones = match Route::parse(key) {
                Some(Route::Between(from, to)) => vec![from, to],
                Some(Route::New(id) | Route::To(id) | Route::From(id) | Route::Shuffle(id)) => {
                    vec![id]
                }
                None => {
                    let shapes =
                        "`ZONE to ZONE`, `new in ZONE`, `to ZONE`, `from ZONE` or `shuffle ZONE`";
                    self.problems.error(key.pos, format!("a key of `moves` is {shapes}"));
                    continue;
                }
            };
            zones.into_iter().for_each(|id| self.expect("zone", &self.catalog.zones, id, key));
            self.forms_with(&Some(text.clone()), MOVE_BLANKS, &[], MOVE_TESTS);
        }
        for (key, text) in &log.changes {
            self.expect_changing(key, "stat, var or status", &[]);
            self.forms_with(&Some(text.clone()), CHANGE_BLANKS, &[], CHANGE_TESTS);
        }
    }

    fn logged_events(&mut self, log: &LogDef) {
        let events = &self.catalog.events;
        for (key, said) in &log.events {
            self.expect("event", events, key, key);
            let Some(event) = events.find(key, self.files.level(key.pos)) else { continue };
            let fields = Vec::from_iter(events[event].def.fields.keys().map(|name| name.as_str()));
            let text = match &said.value {
                Short::Name(source) => Some(Node::new(Value::Text(source.clone()), said.pos)),
                Short::Full(def) => {
                    let ids = Vec::from_iter(events.names(Names::TOP));
                    for name in &def.ahead_of {
                        self.expect_changing(name, "event, stat, var or status", &ids);
                    }
                    def.implied_by.iter().for_each(|name| self.expect("event", events, name, name));
                    def.text.clone()
                }
            };
            self.forms_with(&text, &fields, &[], &["owner", "itself"]);
        }
    }
}
