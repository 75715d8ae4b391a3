//! The empty table.

use super::{Piles, State};
use crate::compiled::{Compiled, Record, RecordId};
use crate::ids::{DefinitionId, PileId, Thing};
use crate::kinds::Traits;

impl State {
    /// The pile of all seats. It and the next two sorts follow the piles of cards.
    #[inline(always)]
    pub fn seats_pile(rules: &Compiled) -> PileId {
        PileId::from_index(rules.schema.card_piles)
    }

    #[inline(always)]
    pub fn slots_pile(rules: &Compiled) -> PileId {
        PileId::from_index(rules.schema.card_piles + 1)
    }

    /// The pile of a seat's own slots and the shared ones.
    #[inline(always)]
    pub fn slots_pile_of(rules: &Compiled, seat: Thing) -> PileId {
        PileId::from_index(Self::slots_pile(rules).index() + seat.index())
    }

    /// The piles of cards.
    #[inline]
    pub fn card_piles(rules: &Compiled) -> impl Iterator<Item = PileId> + use<> {
        (0..rules.schema.card_piles).map(PileId::from_index)
    }

    /// Seats and slots as printed, and no cards.
    pub fn empty(rules: &Compiled) -> Self {
        let schema = &rules.schema;
        let piles = Piles::new(Self::slots_pile(rules).index() + 1 + schema.seats.len());
        let mut state = Self { piles, ..Self::default() };
        state.records.push(rules.records[DefinitionId::NONE]);
        for seat in Self::seats(rules) {
            let printed = rules.records[DefinitionId::of_seat(seat.seat_entry())];
            let own = RecordId::of(seat);
            state.records.push(Record {
                traits: Traits::SEAT,
                identity: own,
                owner: own,
                ..printed
            });
            state.piles.push(Self::seats_pile(rules), seat);
        }
        state.add_slots(rules);
        let first = Self::players(rules).next().unwrap_or(Self::FIRST_SEAT);
        state.table.first = first;
        state.table.active = first;
        state.reindex(rules);
        state
    }

    fn add_slots(&mut self, rules: &Compiled) {
        let first_slot = self.records.len();
        for (zone, def) in rules.schema.zones.with_ids() {
            for seat in Self::seats(rules).take(if def.is_shared { 1 } else { usize::MAX }) {
                for _ in 0..def.slots {
                    let identity = RecordId::of(self.records.next_id());
                    self.records.push(Record {
                        traits: Traits::SLOT,
                        identity,
                        owner: if def.is_shared { RecordId::NONE } else { RecordId::of(seat) },
                        zone,
                        ..rules.records[DefinitionId::SLOT]
                    });
                }
            }
        }
        for seat in Self::seats(rules) {
            for (slot, record) in self.records.with_ids().skip(first_slot) {
                let is_own = record.owner() == seat;
                let is_shared = rules.schema.zones[record.zone].is_shared;
                if is_own || is_shared && seat == Self::FIRST_SEAT {
                    self.piles.push(Self::slots_pile(rules), slot);
                }
                if is_own || is_shared {
                    self.piles.push(Self::slots_pile_of(rules, seat), slot);
                }
            }
        }
    }
}
