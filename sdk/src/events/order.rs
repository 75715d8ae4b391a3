//! The order in which changes are told. That of the things' records would tell of a deck list.

use onplay_engine::ids::Thing;
use onplay_engine::kinds::Traits;
use onplay_engine::run::Rules;
use onplay_engine::state::State;

/// Seats, slots, and then cards pile by pile from the top. Each thing is live, and comes once.
#[inline]
pub(super) fn sort_as_they_lie<T: Copy>(rules: &Rules, state: &State, things: &mut [(Thing, T)]) {
    if things.len() < 2 {
        return;
    }
    let pile = |thing: Thing| {
        let record = &state.records[thing];
        record.is(Traits::CARD).then_some(record.pile)
    };
    things.sort_unstable_by_key(|&(thing, _)| (pile(thing), thing));
    for together in things.chunk_by_mut(|a, b| pile(a.0) == pile(b.0)) {
        let Some(pile) = pile(together[0].0).filter(|_| together.len() > 1) else { continue };
        let by_record = smallvec::SmallVec::<[(Thing, T); 8]>::from_slice(together);
        let find = |card: &Thing| by_record.binary_search_by_key(card, |at| at.0).ok();
        let held = state.piles.get(pile).iter();
        // Cards that have just arrived are found soonest from the end at which they join.
        if rules.schema.zones[state.records[together[0].0].zone].joins_top {
            let places = together.iter_mut().zip(held.filter_map(find));
            places.for_each(|(place, found)| *place = by_record[found]);
        } else {
            let places = together.iter_mut().rev().zip(held.rev().filter_map(find));
            places.for_each(|(place, found)| *place = by_record[found]);
        }
    }
}
