//! The copy's stats, vars and statuses, and how a value is carried over.

use super::{Builder, Forgotten, Rebuilt, Secret};
use crate::compiled::Flags;
use crate::ids::{Cell, Thing};
use crate::schema::AttrKind;
use crate::state::{MADE_TEXT, Viewer};
use crate::types::{Item, Ty};

impl Builder<'_> {
    pub(super) fn cells(&mut self, thing: Thing) {
        let Viewer { rules, state: truth, .. } = self.viewer;
        let record = &truth.records[thing];
        let counterpart = self.copy.counterparts[thing.index()];
        let silenced = record.flags & Flags::SILENCED;
        self.copy.state.records[counterpart].flags |= silenced;
        if !record.has_own_row() && silenced.is_empty() {
            return;
        }
        let attrs = &rules.schema.attrs;
        let row = truth.row_of(rules, record);
        let printed = truth.row_of(rules, &rules.records[record.definition]);
        let width = rules.schema.width();
        let start = self.copy.state.cells.len();
        self.copy.state.cells.extend_from_slice(&row[..width]);
        self.copy.state.records[counterpart].row = start as u32;
        for &cell in &rules.delicate_cells {
            let (mut value, first) = (row[cell.index()], printed[cell.index()]);
            if value == first && silenced.is_empty() {
                continue;
            }
            let attr = &attrs[cell];
            // The cell after a status is the same without its layers.
            let before = cell.index().checked_sub(1).map(Cell::from_index);
            let named =
                before.filter(|&before| attrs[before].kind == AttrKind::Status).unwrap_or(cell);
            if !self.viewer.knows_cell(thing, named) {
                let is_wiped = !silenced.is_empty() && attrs[named].kind == AttrKind::Status;
                let given = self.given.get(Secret::Cell(thing, named));
                let given =
                    given.or_else(|| (cell == rules.schema.extras.face).then(|| self.face(thing)));
                value = given.unwrap_or(if is_wiped { 0 } else { first });
            }
            if let Ty::Stored(item) = attr.ty {
                self.copy.state.cells[start + cell.index()] =
                    self.list(Forgotten::Cell(counterpart, cell), item, value);
                continue;
            }
            let known = self.value(attr.ty, value);
            let value =
                known.unwrap_or_else(|| self.stand_in(Forgotten::Cell(counterpart, cell), attr.ty));
            self.copy.state.cells[start + cell.index()] = value;
        }
        // That it has a row of its own must not tell of a secret.
        if self.copy.state.cells[start..] == printed[..width] {
            self.copy.state.cells.truncate(start);
            self.copy.state.records[counterpart].row = rules.records[record.definition].row;
        }
        for &(_, cell) in truth.layered.iter().filter(|(layered, _)| *layered == thing) {
            if self.viewer.knows_cell(thing, cell) {
                self.copy.state.layered.push((counterpart, cell));
            }
        }
    }

    /// For a face that the seat has not seen.
    fn face(&mut self, card: Thing) -> i64 {
        let schema = &self.viewer.rules.schema;
        let dealt = self.faces.iter().find(|(known, _)| *known == card).map(|&(_, face)| face);
        if dealt.is_none() {
            let place = Forgotten::Cell(self.copy.counterparts[card.index()], schema.extras.face);
            self.copy.forgotten.push((place, Ty::DEFINITION));
        }
        Thing::of_definition(dealt.unwrap_or(schema.first_card)).into()
    }

    /// A var's list, with a stand-in for each hidden card.
    fn list(&mut self, place: Forgotten, item: Item, number: i64) -> i64 {
        let truth = self.viewer.state;
        let mut carry = |&held: &Thing| {
            let known = self.value(item.ty(), held.into());
            Thing::from_value(known.unwrap_or_else(|| self.stand_in(place, Ty::Stored(item))))
        };
        let items = Vec::from_iter(truth.stored(number).iter().map(&mut carry));
        self.copy.state.store(items).unwrap_or(0)
    }

    /// A value as the copy has it. None for a card that has no counterpart there.
    pub(super) fn value(&mut self, ty: Ty, value: i64) -> Option<i64> {
        let Viewer { rules, state: truth, .. } = self.viewer;
        match ty {
            Ty::Text(_) if value >= MADE_TEXT => {
                let tables = &rules.program.tables;
                Some(self.copy.state.intern(tables, truth.text(tables, value)))
            }
            Ty::Thing(_) if value != 0 && Thing::from_value(value).as_definition().is_none() => {
                let counterpart = |thing: Thing| {
                    self.copy.counterparts.get(thing.index()).filter(|&&at| !at.is_none())
                };
                counterpart(Thing::from_value(value))
                    .or_else(|| counterpart(truth.reach(Thing::from_value(value))))
                    .map(|&at| at.into())
            }
            _ => Some(value),
        }
    }

    /// A card that the seat saw and has lost sight of stands as the definition that it had.
    pub(super) fn remembered(&mut self, place: Forgotten, ty: Ty, value: i64) -> i64 {
        self.value(ty, value).unwrap_or_else(|| {
            let truth = self.viewer.state;
            let card = Thing::from_value(value);
            let as_it_was = self.viewer.is_open(card).then(|| truth.records[card].definition);
            match as_it_was.or_else(|| truth.taken_for(self.viewer.rules, card)) {
                Some(definition) => Thing::of_definition(definition).into(),
                None => self.stand_in(place, ty),
            }
        })
    }

    /// Any hidden card, in place of one that the seat cannot point to.
    pub(super) fn stand_in(&mut self, place: Forgotten, ty: Ty) -> i64 {
        let Rebuilt { state, hidden, forgotten, .. } = &mut self.copy;
        forgotten.push((place, ty));
        let pick = state.rng.below(hidden.len().max(1) as u64) as usize;
        hidden.get(pick).map_or(0, |&card| card.into())
    }
}
