//! Code that waits for a trigger: `later` steps, and the ends of what lasts `until` one.

use super::{Kept, Lasting, State, Watcher, WatcherId};
use crate::compiled::Compiled;
use crate::ids::{Thing, TriggerId};
use crate::program::DeferredId;

impl Watcher {
    /// The `self` of the ability that set it.
    #[inline]
    pub fn source(&self) -> Thing {
        self.values.first().map_or(Thing::NONE, |&source| Thing::from_value(source))
    }

    /// Whether all that it does is to end what lasts until it fires.
    #[inline]
    pub fn is_until(&self, rules: &Compiled) -> bool {
        rules.program.untils.contains(&Some(self.deferred))
    }
}

impl State {
    pub(crate) fn watch(
        &mut self,
        rules: &Compiled,
        deferred: DeferredId,
        values: Kept,
    ) -> WatcherId {
        let id = WatcherId::new(self.table.last_watcher.raw() + 1);
        self.table.last_watcher = id;
        self.watchers.push(Watcher { id, deferred, values });
        self.recount_heard(rules);
        id
    }

    pub(crate) fn end_watch(&mut self, rules: &Compiled, id: WatcherId) {
        self.watchers.retain(|watcher| watcher.id != id);
        self.recount_heard(rules);
        self.expire(rules, Lasting::Until(id));
    }

    /// How long a change lasts. With a trigger as `until`, this sets the watcher that ends it.
    pub(crate) fn begin_lasting(
        &mut self,
        rules: &Compiled,
        turns: i64,
        until: TriggerId,
        source: Thing,
    ) -> Lasting {
        match rules.program.untils[until] {
            Some(deferred) => {
                Lasting::Until(self.watch(rules, deferred, Kept::from_slice(&[source.into()])))
            }
            None if turns > 0 => Lasting::Turns(turns),
            None => Lasting::ForGood,
        }
    }
}
