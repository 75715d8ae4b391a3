//! Stats, vars and statuses, as differences from what is printed. So a value that has fallen by 1
//! has still fallen by 1 after its printed number changes.

use super::Keys;
use super::document::{Changes, Plan};
use super::error::Loaded;
use super::read::Reader;
use super::write::Writer;
use crate::rules::{AttrKind, Cell, POOL_OFFSET, Ref, Ty};
use crate::state::{PRINTED, State, flag};

fn is_layered(kind: AttrKind) -> bool {
    matches!(kind, AttrKind::Stat | AttrKind::PoolMax(_) | AttrKind::Status)
}

impl Keys<'_> {
    /// What a stat or status is before any change. Silence also takes away printed statuses.
    pub(super) fn origin(&self, state: &State, thing: Ref, cell: Cell) -> i64 {
        let is_silenced = state.records[thing as usize].flags & flag::SILENCED != 0;
        let is_status = self.rules.schema.attrs[cell as usize].kind == AttrKind::Status;
        if is_silenced && is_status { 0 } else { state.printed(self.rules, thing, cell + 1) }
    }

    /// What a pool holds before anything is taken from it.
    fn full(&self, state: &State, thing: Ref, pool: Cell) -> i64 {
        let (rules, max) = (self.rules, pool - POOL_OFFSET);
        let raised = state.get(rules, thing, max).wrapping_sub(state.printed(rules, thing, max));
        state.printed(rules, thing, pool).wrapping_add(raised)
    }
}

impl Writer<'_> {
    pub fn changes(&self, thing: Ref) -> Changes {
        let (keys, state, rules) = (self.keys, self.state, self.keys.rules);
        let record = &state.records[thing as usize];
        let silenced = record.flags & flag::SILENCED != 0;
        let mut changes = Changes { silenced, ..Changes::default() };
        if record.row >= PRINTED && !silenced {
            return changes;
        }
        let get = |cell: Cell| state.get(rules, thing, cell);
        for (cell, attr) in (0..).zip(&rules.schema.attrs) {
            let key = || keys.cells().key(cell as usize).to_owned();
            let difference =
                |now: i64, from: i64| (now != from).then(|| (key(), now.wrapping_sub(from).into()));
            match attr.kind {
                kind if is_layered(kind) => {
                    changes.by.extend(difference(get(cell + 1), keys.origin(state, thing, cell)));
                    changes.ongoing.extend(difference(get(cell), attr.clamp(get(cell + 1))));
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
        let planned = rules.schema.planned;
        if (planned..planned + 3).any(|cell| get(cell) != 0) {
            let ability = self.value(Ty::Ability, get(planned));
            let [picks, streak] = [1, 2].map(|at| get(planned + at) as u32);
            changes.plan = Some(Plan { ability, picks, streak });
        }
        changes
    }
}

impl Reader<'_> {
    pub fn changes(&mut self, thing: Ref, changes: &Changes) -> Loaded {
        let (keys, rules) = (self.keys, self.keys.rules);
        if changes.silenced {
            self.state.records[thing as usize].flags |= flag::SILENCED;
            for &status in &rules.schema.statuses {
                if self.state.printed(rules, thing, status + 1) != 0 {
                    self.stat(thing, status, 0, 0);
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
            let (by, ongoing) = (number(&changes.by)?, number(&changes.ongoing)?);
            match rules.schema.attrs[cell as usize].kind {
                AttrKind::Pool => pools.push((cell, by)),
                _ => self.stat(thing, cell, by, ongoing),
            }
        }
        for (pool, by) in pools {
            let held = keys.full(&self.state, thing, pool).wrapping_add(by);
            self.state.put(rules, thing, pool, held);
        }
        for (key, value) in &changes.vars {
            let cell = keys.cell(key, "var", |kind| matches!(kind, AttrKind::Var(_)))?;
            let attr = &rules.schema.attrs[cell as usize];
            let value = self
                .value(attr.ty, value)
                .map_err(|error| error.within(format_args!("`{key}`")))?;
            self.state.put(rules, thing, cell, attr.clamp(value));
        }
        if let Some(plan) = &changes.plan {
            let cells =
                [self.value(Ty::Ability, &plan.ability)?, plan.picks.into(), plan.streak.into()];
            for (cell, value) in (rules.schema.planned..).zip(cells) {
                self.state.put(rules, thing, cell, value);
            }
        }
        Ok(())
    }

    fn stat(&mut self, thing: Ref, cell: Cell, by: i64, ongoing: i64) {
        let (rules, state) = (self.keys.rules, &mut self.state);
        let attr = &rules.schema.attrs[cell as usize];
        let base = self.keys.origin(state, thing, cell).wrapping_add(by);
        let base = if attr.kind == AttrKind::Status { attr.clamp(base) } else { base };
        state.put(rules, thing, cell + 1, base);
        state.put(rules, thing, cell, attr.clamp(attr.clamp(base).wrapping_add(ongoing)));
        if let AttrKind::PoolMax(_) = attr.kind {
            let full = self.keys.full(state, thing, cell + POOL_OFFSET);
            state.put(rules, thing, cell + 2, base);
            state.put(rules, thing, cell + POOL_OFFSET, full);
        }
        // The layers are worked out anew, and a pool follows if its maximum comes out otherwise.
        if ongoing != 0 && state.is_live(thing) {
            state.layered.push((thing, cell));
        }
    }
}
