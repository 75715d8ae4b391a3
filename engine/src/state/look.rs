//! How things look to a seat, in numbers that do not depend on how the records are numbered.

use std::hash::{Hash, Hasher};

use rustc_hash::FxHasher;

use super::{MADE_TEXT, Viewer};
use crate::compiled::Flags;
use crate::ids::Thing;
use crate::kinds::Traits;
use crate::schema::AttrKind;
use crate::types::Ty;

/// The [`code`](Viewer::code) of every card that the seat does not see.
pub(crate) const HIDDEN: i64 = -1;

impl Viewer<'_> {
    /// Ends a run of numbers whose length varies.
    pub(crate) const END: i64 = i64::MIN;

    /// A value, with a card given by where the seat sees it.
    pub(crate) fn code(&self, ty: Ty, value: i64) -> i64 {
        match ty {
            Ty::Thing(_)
                if self.state.record(self.rules, Thing::from_value(value)).is(Traits::CARD) =>
            {
                let card = self.state.reach(Thing::from_value(value));
                let pile = self.state.records[card].pile;
                let index = |list: &[Thing]| {
                    let earlier = list.iter().take_while(|&&at| at != card);
                    earlier.filter(|&&at| self.is_open(at) == self.is_open(card)).count()
                };
                // A pile's open cards and its revealed ones count as two lists.
                let (list, index) = match self.sees(Thing::from_value(value)) {
                    false => return HIDDEN,
                    true if self.is_open(card) => {
                        (2 * pile.value(), index(self.state.piles.get(pile)))
                    }
                    true => (2 * pile.value() + 1, index(self.offered)),
                };
                (1 + list) << u32::BITS | index as i64
            }
            Ty::Text(_) if value >= MADE_TEXT => {
                let mut hasher = FxHasher::default();
                self.state.text(&self.rules.program.tables, value).hash(&mut hasher);
                hasher.finish() as i64
            }
            Ty::Stored(item) => {
                let mut hasher = FxHasher::default();
                let items = self.state.stored(value).iter();
                items.for_each(|&held| self.code(item.ty(), held.into()).hash(&mut hasher));
                hasher.finish() as i64
            }
            _ => value,
        }
    }

    /// Adds what it knows of one thing, but for where that is.
    pub(crate) fn describe(&self, thing: Thing, into: &mut Vec<i64>) {
        let rules = self.rules;
        let state = self.state;
        let record = &state.records[thing];
        into.extend([record.definition.value(), record.flags.contains(Flags::SILENCED).into()]);
        if record.has_own_row() {
            let printed = state.row_of(rules, &rules.records[record.definition]);
            let row = state.row_of(rules, record).iter().zip(printed);
            for ((cell, attr), (&value, &first)) in rules.schema.attrs.with_ids().zip(row) {
                let is_named = attr.kind != AttrKind::Hidden
                    || attr.ty != Ty::Int
                    || cell == rules.schema.extras.face_seers;
                if value != first && is_named && self.knows_cell(thing, cell) {
                    // A var that names a hidden card shows as none.
                    match self.code(attr.ty, value) {
                        HIDDEN if attr.ty.is_entity() => {}
                        code => into.extend([cell.into(), code]),
                    }
                }
            }
        }
        if record.flags.contains(Flags::GRANTED) {
            into.extend(state.added_abilities(thing).map(i64::from));
        }
        into.push(Self::END);
    }
}
