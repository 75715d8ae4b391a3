//! Stats, vars and statuses, as differences from what is printed. So a value that has fallen by 1
//! has still fallen by 1 after its printed number changes.

use super::document::{Changes, Plan};
use super::error::{Loaded, ensure};
use super::read::Reader;
use super::write::Writer;
use super::{Keys, SaveError};
use crate::compiled::Flags;
use crate::ids::{Cell, Thing};
use crate::schema::{AttrKind, PlanCells};
use crate::state::State;
use crate::types::Ty;

fn is_layered(kind: AttrKind) -> bool {
    matches!(kind, AttrKind::Stat | AttrKind::PoolMax(_) | AttrKind::Status)
}

impl Keys<'_> {
    /// What a stat or status is before any change. Silence also takes away printed statuses.
    pub(super) fn origin(&self, state: &State, thing: Thing, cell: Cell) -> i64 {
        let is_silenced = state.records[thing].flags.contains(Flags::SILENCED);
        let is_status = self.rules.schema.attrs[cell].kind == AttrKind::Status;
        if is_silenced && is_status { 0 } else { state.printed(self.rules, thing, cell.base()) }
    }

    /// What a pool holds before anything is taken from it.
    fn full(&self, state: &State, thing: Thing, pool: Cell) -> i64 {
        let rules = self.rules;
        let max = pool.pool_max();
        let raised = state.get(rules, thing, max).wrapping_sub(state.printed(rules, thing, max));
        state.printed(rules, thing, pool).wrapping_add(raised)
    }
}

impl Writer<'_> {
    pub fn changes(&self, thing: Thing) -> Changes {
        let keys = self.keys;
        let state = self.state;
        let rules = self.keys.rules;
        let record = &state.records[thing];
        let silenced = record.flags.contains(Flags::SILENCED);
        let mut changes = Changes { silenced, ..Changes::default() };
        if !record.has_own_row() && !silenced {
            return changes;
        }
        let get = |cell: Cell| state.get(rules, thing, cell);
        for (cell, attr) in rules.schema.attrs.with_ids() {
            let key = || keys.cells().key(cell).to_owned();
            let difference =
                |now: i64, from: i64| (now != from).then(|| (key(), now.wrapping_sub(from).into()));
            match attr.kind {
                kind if is_layered(kind) => {
                    let (base, origin) = (get(cell.base()), keys.origin(state, thing, cell));
                    changes.by.extend(difference(base, origin));
                    changes.ongoing.extend(difference(get(cell), attr.clamp(base)));
                    if kind == AttrKind::Status && base != origin {
                        changes.beyond.extend(difference(base, attr.clamp(base)));
                    }
                }
                AttrKind::Pool => {
                    changes.by.extend(difference(get(cell), keys.full(state, thing, cell)))
                }
                AttrKind::Var(_) if get(cell) != state.printed(rules, thing, cell) => {
                    changes.vars.insert(key(), self.value(attr.ty, get(cell)));
                }
                _ => {}
            }
        }
        let extras = &rules.schema.extras;
        let id = |cell| rules.names().symbol_id(Ty::DEFINITION, get(cell)).map(String::from);
        changes.face = id(extras.face);
        changes.face_seen_by =
            state.face_seers(rules, thing).map_or(Vec::new(), |it| keys.seer_ids(it));
        changes.old_self = id(extras.old_self);
        let original_owner = Thing::from_value(get(extras.original_owner));
        changes.original_owner = (!original_owner.is_none()).then(|| keys.seat_id(original_owner));
        let plan = rules.schema.plan;
        let [ability, picks, streak] = [plan.ability, plan.picks, plan.streak].map(get);
        if [ability, picks, streak] != [0; 3] {
            let ability = self.value(Ty::Ability, ability);
            changes.plan = Some(Plan { ability, picks: picks as u32, streak: streak as u32 });
        }
        changes
    }
}

impl Reader<'_> {
    pub fn changes(&mut self, thing: Thing, changes: &Changes) -> Loaded {
        let keys = self.keys;
        let rules = self.keys.rules;
        if changes.silenced {
            self.state.records[thing].flags |= Flags::SILENCED;
            for &status in &rules.schema.statuses {
                if self.state.printed(rules, thing, status.base()) != 0 {
                    self.stat(thing, status, 0, 0, 0);
                }
            }
        }
        let mut pools = Vec::new();
        let only_ongoing = changes.ongoing.keys().filter(|key| !changes.by.contains_key(*key));
        for key in changes.by.keys().chain(only_ongoing) {
            let cell = keys
                .cell(key, "stat or status", |kind| is_layered(kind) || kind == AttrKind::Pool)?;
            let number = |of: &super::document::Values| {
                of.get(key).map_or(Ok(0), |value| keys.decode(&self.state, Ty::Int, value))
            };
            let by = number(&changes.by)?;
            let ongoing = number(&changes.ongoing)?;
            let beyond = number(&changes.beyond)?;
            match rules.schema.attrs[cell].kind {
                AttrKind::Pool => pools.push((cell, by)),
                _ => self.stat(thing, cell, by, ongoing, beyond),
            }
        }
        for (pool, by) in pools {
            let held = keys.full(&self.state, thing, pool).wrapping_add(by);
            self.state.put(rules, thing, pool, held);
        }
        for (key, value) in &changes.vars {
            let cell = keys.cell(key, "var", |kind| matches!(kind, AttrKind::Var(_)))?;
            let attr = &rules.schema.attrs[cell];
            let value = self
                .value(attr.ty, value)
                .map_err(|error| error.within(format_args!("`{key}`")))?;
            // The seats may have changed places.
            let holder = if attr.is_of_game { State::FIRST_SEAT } else { thing };
            self.state.put(rules, holder, cell, attr.clamp(value));
        }
        self.masks(thing, changes)?;
        if let Some(plan) = &changes.plan {
            let PlanCells { ability, picks, streak } = rules.schema.plan;
            let values =
                [self.value(Ty::Ability, &plan.ability)?, plan.picks.into(), plan.streak.into()];
            for (cell, value) in [ability, picks, streak].into_iter().zip(values) {
                self.state.put(rules, thing, cell, value);
            }
        }
        Ok(())
    }

    fn masks(&mut self, card: Thing, changes: &Changes) -> Loaded {
        let keys = self.keys;
        let extras = &keys.rules.schema.extras;
        let definition = |id: &String| keys.definition(id).map(Thing::of_definition);
        let values = [
            (extras.face, changes.face.as_ref().map(definition), "turn_face_down"),
            (extras.old_self, changes.old_self.as_ref().map(definition), "become_copy"),
            (
                extras.original_owner,
                changes.original_owner.as_ref().map(|id| keys.seat(id)),
                "original_owner",
            ),
        ];
        for (cell, value, word) in values {
            let Some(value) = value.transpose()? else { continue };
            ensure(card >= keys.first_card(), "a seat or a slot has what only a card can")?;
            if cell.is_none() {
                return Err(SaveError::changed(format!("the pack no longer uses `{word}`")));
            }
            self.state.put(keys.rules, card, cell, value.into());
        }
        if changes.face.is_some() {
            self.state.set_face_seers(keys.rules, card, keys.seers(&changes.face_seen_by)?);
        }
        Ok(())
    }

    fn stat(&mut self, thing: Thing, cell: Cell, by: i64, ongoing: i64, beyond: i64) {
        let rules = self.keys.rules;
        let state = &mut self.state;
        let attr = &rules.schema.attrs[cell];
        let base = self.keys.origin(state, thing, cell).wrapping_add(by);
        // The pack may have narrowed a status's bounds since.
        let is_status = attr.kind == AttrKind::Status;
        let base = if is_status { attr.clamp(base).saturating_add(beyond) } else { base };
        state.put(rules, thing, cell.base(), base);
        state.put(rules, thing, cell, attr.clamp(attr.clamp(base).wrapping_add(ongoing)));
        if let AttrKind::PoolMax(_) = attr.kind {
            let full = self.keys.full(state, thing, cell.pool_value());
            state.put(rules, thing, cell.running_max(), base);
            state.put(rules, thing, cell.pool_value(), full);
        }
        // The layers are worked out anew, and a pool follows if its maximum comes out otherwise.
        if ongoing != 0 && state.is_live(thing) {
            state.layered.push((thing, cell));
        }
    }
}
