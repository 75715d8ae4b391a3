//! The empty table.

use super::{Piles, State};
use crate::compiled::{Compiled, Record, RecordId, SeatId};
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
        let mut state = Self::unindexed(rules, 0);
        state.reindex(rules);
        state
    }

    /// The same with room for so many records, and yet to be [`reindex`](Self::reindex)ed.
    pub(crate) fn unindexed(rules: &Compiled, records: usize) -> Self {
        let schema = &rules.schema;
        let piles = Piles::new(Self::slots_pile(rules).index() + 1 + schema.seats.len());
        let mut state = Self { piles, ..Self::default() };
        state.records.reserve(records);
        state.piles.items.reserve(2 * records);
        state.records.push(rules.records[DefinitionId::NONE]);
        for seat in Self::seats(rules) {
            let printed = rules.records[DefinitionId::of_seat(seat.seat_entry())];
            let own = RecordId::of(seat);
            state.records.push(Record {
                traits: Traits::SEAT,
                identity: own,
                owner: SeatId::of(seat),
                ..printed
            });
            state.piles.push(Self::seats_pile(rules), seat);
        }
        state.add_slots(rules);
        let first = Self::players(rules).next().unwrap_or(Self::FIRST_SEAT);
        state.table.first = first;
        state.table.set_active(first);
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
                        owner: if def.is_shared { SeatId::NONE } else { SeatId::of(seat) },
                        zone,
                        ..rules.records[DefinitionId::SLOT]
                    });
                }
            }
        }
        let all = Vec::from_iter((first_slot..self.records.len()).map(Thing::from_index));
        let mut slots = Vec::with_capacity(all.len());
        for seat in Self::seats(rules) {
            // A shared zone's slots are nobody's.
            let owner = |slot: &Thing| self.records[*slot].owner();
            slots.clear();
            slots.extend(
                all.iter().copied().filter(|slot| owner(slot) == seat || owner(slot).is_none()),
            );
            self.piles.extend(Self::slots_pile_of(rules, seat), &slots);
            slots.retain(|slot| seat == Self::FIRST_SEAT || owner(slot) == seat);
            self.piles.extend(Self::slots_pile(rules), &slots);
        }
    }
}
