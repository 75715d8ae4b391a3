//! What the copy keeps beside its cards: grants, watchers, uses and this turn's history.

use super::{Builder, Forgotten, Secret};
use crate::compiled::RecordId;
use crate::ids::Thing;
use crate::state::{
    Grant, Granted, Kept, Lasting, PastEvent, Sealing, Uses, Viewer, Watcher, WatcherId, Witnessed,
};
use crate::types::Ty;

impl Builder<'_> {
    fn is_known_grant(&self, grant: &Grant) -> bool {
        let is_known = |cell| {
            self.viewer.knows_cell(grant.thing, cell)
                || self.given.get(Secret::Cell(grant.thing, cell)).is_some()
        };
        !self.copy.counterparts[grant.thing.index()].is_none()
            && match grant.granted {
                Granted::Add(cell, _) | Granted::Set(cell, _) | Granted::Stacks(cell, _) => {
                    is_known(cell)
                }
                Granted::Ability(..) => true,
            }
    }

    pub(super) fn watchers_and_grants(&mut self) {
        let Viewer { rules, state: truth, .. } = self.viewer;
        let mut grants = Vec::from_iter(truth.grants.iter().copied());
        grants.retain(|grant| self.is_known_grant(grant));
        let mut ids = Vec::new();
        for (index, watcher) in truth.watchers.iter().enumerate() {
            let is_given = self.given.get(Secret::Watcher(index)).is_some();
            let is_wanted = if watcher.is_until(rules) {
                grants.iter().any(|grant| grant.lasting == Lasting::Until(watcher.id))
            } else {
                is_given || self.viewer.knows_watcher(watcher)
            };
            if is_wanted {
                let values = self.kept(watcher, is_given || self.saw_it_trigger(watcher));
                ids.push(watcher.id);
                let id = WatcherId::from_index(ids.len());
                self.copy.state.watchers.push(Watcher { id, deferred: watcher.deferred, values });
            }
        }
        self.copy.state.table.last_watcher = WatcherId::from_index(ids.len());
        for grant in &mut grants {
            grant.thing = self.copy.counterparts[grant.thing.index()];
            if let Granted::Ability(_, giver) = &mut grant.granted {
                let known = self.value(Ty::ENTITY, (*giver).into());
                *giver = RecordId::of(Thing::from_value(known.unwrap_or(0)));
            }
            if let Lasting::Until(id) = grant.lasting {
                let place = ids.iter().position(|&known| known == id);
                grant.lasting = place
                    .map_or(Lasting::ForGood, |at| Lasting::Until(WatcherId::from_index(at + 1)));
            }
        }
        grants.sort_by_key(|grant| grant.thing);
        self.copy.state.grants = grants;
    }

    /// An ability that is held keeps only its event, which the seat saw if it sees all that it names.
    fn saw_it_trigger(&self, watcher: &Watcher) -> bool {
        let deferred = &self.viewer.rules.program.deferred[watcher.deferred];
        let is_seen = |(&(_, ty), &value): (&(String, Ty), &i64)| match ty {
            Ty::Thing(_) if Thing::from_value(value).as_definition().is_none() => {
                self.viewer.is_open(Thing::from_value(value))
            }
            _ => self.viewer.is_basic(ty, value) || value == 0,
        };
        deferred.held.is_some() && deferred.layout.iter().zip(&watcher.values).all(is_seen)
    }

    /// A watcher keeps what it names in the game. Its other values may come from any secret or roll.
    fn kept(&mut self, watcher: &Watcher, is_given: bool) -> Kept {
        let layout = &self.viewer.rules.program.deferred[watcher.deferred].layout;
        let mut values = watcher.values.iter().copied();
        let mut kept = Kept::new();
        for (_, ty) in layout {
            let (ty, count) = match *ty {
                Ty::List(item) => (item.ty(), values.next()),
                Ty::Answers => (Ty::ENTITY, values.next()),
                other => (other, None),
            };
            kept.extend(count);
            for value in values.by_ref().take(count.unwrap_or(1) as usize) {
                let is_in_game =
                    ty.is_entity() && Thing::from_value(value).as_definition().is_none();
                let place = Forgotten::Kept(self.copy.state.watchers.len(), kept.len());
                kept.push(match self.value(ty, value) {
                    None if self.viewer.is_open(Thing::from_value(value)) => {
                        self.remembered(place, ty, value)
                    }
                    None => self.stand_in(place, ty),
                    Some(value) if is_in_game || is_given || ty == Ty::Nothing => value,
                    Some(_) => {
                        self.copy.forgotten.push((place, ty));
                        0
                    }
                });
            }
        }
        kept
    }

    pub(super) fn uses(&mut self) {
        let truth = self.viewer.state;
        for uses in &truth.uses {
            let thing = truth.latest(uses.identity);
            let counterpart =
                self.copy.counterparts.get(thing.index()).copied().unwrap_or(Thing::NONE);
            if !counterpart.is_none() && !self.viewer.is_from_hidden_status(thing, uses.ability) {
                let identity = self.copy.state.records[counterpart].identity.thing();
                self.copy.state.uses.push(Uses { identity, ..*uses });
            }
        }
        self.copy.state.uses.sort_by_key(|uses| (uses.identity, uses.ability));
    }

    /// The extra turns, and whose private copy it is. Nobody's sealed answers are carried over.
    pub(super) fn rarities(&mut self) {
        let Some(truth) = self.viewer.state.rare.get() else { return };
        let state = &mut self.copy.state;
        let rare = state.rare.make();
        rare.extra_turns = truth.extra_turns.iter().copied().filter(|turn| turn.is_known).collect();
        rare.usual_active = truth.usual_active;
        rare.excused = truth.excused;
        if let Some(own) = truth.sealing.as_ref().filter(|sealing| sealing.is_private) {
            let number = state.table.last_number;
            let sealing = rare.sealing.insert(Sealing {
                left: Default::default(),
                rng: state.rng.clone(),
                first_number: number,
                part_number: number,
                answers: Default::default(),
                ..*own
            });
            state.rng = sealing.rng_of(own.seat);
        }
    }

    pub(super) fn history(&mut self) {
        let Viewer { rules, state: truth, .. } = self.viewer;
        for PastEvent { start, event, fields: values } in truth.past_events(rules) {
            let witnessed = match self.given.get(Secret::Event(start)) {
                Some(_) => Witnessed::All,
                None => self.viewer.witnessed(start),
            };
            if witnessed == Witnessed::Nothing {
                continue;
            }
            self.copy.state.history.push(event.value());
            for (&(_, ty), &value) in rules.schema.events[event].fields.iter().zip(values) {
                let is_known = witnessed == Witnessed::All || self.viewer.is_basic(ty, value);
                let place = Forgotten::History(self.copy.state.history.len());
                let value = if is_known { self.remembered(place, ty, value) } else { 0 };
                self.copy.state.history.push(value);
            }
        }
    }
}
