//! Ending the one-off changes whose time is up.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::{Grant, Granted, Lasting, State};
use crate::compiled::Compiled;
use crate::ids::{Cell, Thing};
use crate::program::Mode;

/// With more grants than this, it pays to sort out first which belong together.
const FEW: usize = 24;

/// Holds the place of a grant that has ended, and changes nothing.
const ENDED: Grant = Grant {
    thing: Thing::NONE,
    granted: Granted::Stacks(Cell::NONE, 0),
    lasting: Lasting::ForGood,
};

/// What a stat's grants come to, and whether they all last for good.
#[inline(always)]
fn folded<'a>(mut grants: impl Iterator<Item = &'a Grant> + Clone) -> (Option<i64>, bool) {
    let base = grants.clone().fold(None, |sum: Option<i64>, grant| match grant.granted {
        Granted::Add(_, value) => Some(sum?.saturating_add(value)),
        Granted::Set(_, value) => Some(value),
        _ => sum,
    });
    (base, grants.all(|grant| grant.lasting == Lasting::ForGood))
}

impl State {
    /// Ends the grants that last just so long.
    pub fn expire(&mut self, rules: &Compiled, lasting: Lasting) {
        while let Some(index) = self.grants.iter().position(|grant| grant.lasting == lasting) {
            if self.grants.len() > FEW
                && rules.program.mode == Mode::Optimized
                && !rules.schema.extras.sets_first
            {
                return self.expire_among_many(rules, lasting);
            }
            let grant = self.grants.remove(index);
            self.undo_grant(rules, grant, |state, cell| state.refold(rules, grant.thing, cell));
        }
    }

    /// The same, in one pass.
    #[cold]
    fn expire_among_many(&mut self, rules: &Compiled, lasting: Lasting) {
        let mut places = FxHashMap::<(Thing, Cell), SmallVec<[usize; 4]>>::default();
        for (index, grant) in self.grants.iter().enumerate() {
            if let Granted::Add(cell, _) | Granted::Set(cell, _) = grant.granted {
                places.entry((grant.thing, cell)).or_default().push(index);
            }
        }
        for index in 0..self.grants.len() {
            if self.grants[index].lasting != lasting {
                continue;
            }
            let grant = std::mem::replace(&mut self.grants[index], ENDED);
            self.undo_grant(rules, grant, |state, cell| {
                let places = &places[&(grant.thing, cell)];
                let (base, is_settled) = folded(places.iter().map(|&at| &state.grants[at]));
                if is_settled {
                    places.iter().for_each(|&at| state.grants[at] = ENDED);
                }
                base.into_iter().for_each(|base| state.set_base(rules, grant.thing, cell, base));
            });
        }
        self.grants.retain(|grant| *grant != ENDED);
    }

    /// For a grant that is gone already. `refold` works a stat out from the grants that are left.
    #[inline(always)]
    fn undo_grant(&mut self, rules: &Compiled, grant: Grant, refold: impl FnOnce(&mut Self, Cell)) {
        let thing = grant.thing;
        match grant.granted {
            Granted::Add(cell, _) | Granted::Set(cell, _) => refold(self, cell),
            Granted::Stacks(cell, stacks) => {
                let left = self.get(rules, thing, cell.base()).saturating_sub(stacks);
                self.set_base(rules, thing, cell, rules.schema.attrs[cell].clamp(left));
            }
            Granted::Ability(..) => self.update_listeners(rules, thing),
        }
    }

    #[inline(always)]
    fn refold(&mut self, rules: &Compiled, thing: Thing, cell: Cell) {
        if rules.schema.extras.sets_first {
            return self.refold_with_sets_first(rules, thing, cell);
        }
        let (base, is_settled) = folded(self.grants.iter().filter(|at| at.changes(thing, cell)));
        if is_settled {
            self.grants.retain(|grant| !grant.changes(thing, cell));
        }
        if let Some(base) = base {
            self.set_base(rules, thing, cell, base);
        }
    }
}
