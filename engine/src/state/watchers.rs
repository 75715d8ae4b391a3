//! Code that waits for a trigger: `later` steps, and the ends of what lasts `until` one.

use super::{Kept, Lasting, State, Watcher, WatcherId};
use crate::compiled::Compiled;
use crate::ids::{AbilityId, Thing, TriggerId};
use crate::program::{DeferredId, Held, Reg};

impl Watcher {
    /// The `self` of the ability that set it.
    #[inline]
    pub fn source(&self) -> Thing {
        self.values.first().map_or(Thing::NONE, |&source| Thing::from_value(source))
    }

    /// For an ability on the stack: the card that stands for it.
    pub fn stand_in(&self, rules: &Compiled) -> Option<Thing> {
        let is_stacked = rules.program.deferred[self.deferred].held == Some(Held::Stacked);
        let card =
            self.values.get(Reg::EXTRA.index() - Reg::SELF.index()).filter(|_| is_stacked)?;
        Some(Thing::from_value(*card))
    }

    /// For an ability that has triggered, and waits for its seat to say when it goes.
    pub fn triggered(&self, rules: &Compiled) -> Option<AbilityId> {
        let deferred = &rules.program.deferred[self.deferred];
        (deferred.held == Some(Held::Triggered)).then_some(deferred.ability)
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

    /// Drops the abilities whose stand-ins have left the stack.
    pub(crate) fn forget_countered(&mut self, rules: &Compiled) {
        let mut watchers = std::mem::take(&mut self.watchers);
        watchers.retain(|watcher| self.still_waits(rules, watcher));
        self.watchers = watchers;
    }

    fn still_waits(&self, rules: &Compiled, watcher: &Watcher) -> bool {
        let stack = rules.schema.extras.stack.map(|(zone, _)| zone);
        watcher
            .stand_in(rules)
            .is_none_or(|card| self.is_live(card) && Some(self.records[card].zone) == stack)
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
