//! The empty table.

use super::{Piles, Record, State};
use crate::rules::{Ref, Rules, kind};

impl State {
    /// Seats and slots as printed, and no cards.
    pub fn empty(rules: &Rules) -> Self {
        let schema = &rules.schema;
        let (seats, all_slots) = (schema.card_piles, schema.card_piles + 1);
        let mut state =
            Self { piles: Piles::new(all_slots + 1 + schema.seats.len()), ..Self::default() };
        state.records.push(schema.definitions[0].record);
        for seat in Self::seats_from(rules, 1) {
            let printed = schema.definitions[seat as usize + 1].record;
            let (traits, own) = (kind::SEAT.into(), seat as u16);
            state.records.push(Record { traits, identity: own, owner: own, ..printed });
            state.piles.push(seats, seat);
        }
        for (zone, def) in (0..).zip(&schema.zones) {
            for seat in Self::seats_from(rules, 1).take(if def.is_shared { 1 } else { usize::MAX })
            {
                for _ in 0..def.slots {
                    let (traits, identity) = (kind::SLOT.into(), state.records.len() as u16);
                    let owner = if def.is_shared { 0 } else { seat as u16 };
                    let printed = schema.definitions[1].record;
                    state.records.push(Record { traits, identity, owner, zone, ..printed });
                }
            }
        }
        for seat in Self::seats_from(rules, 1) {
            for slot in schema.seats.len() as Ref + 1..state.records.len() as Ref {
                let record = &state.records[slot as usize];
                let (is_own, is_shared) =
                    (record.owner() == seat, schema.zones[record.zone as usize].is_shared);
                if is_own || is_shared && seat == 1 {
                    state.piles.push(all_slots, slot);
                }
                if is_own || is_shared {
                    state.piles.push(all_slots + seat as usize, slot);
                }
            }
        }
        let first =
            (1..).zip(&schema.seats).find(|(_, seat)| !seat.is_passive).map_or(1, |(seat, _)| seat);
        (state.table.first, state.table.active) = (first, first);
        state.reindex(rules);
        state
    }
}
