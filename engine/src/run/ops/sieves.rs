//! Loops whose first tests one instruction makes, for item after item.

use crate::compiled::{PRINTED, Record};
use crate::ids::{DefinitionId, Thing};
use crate::program::{Op, QuickOffer, Reg, Sieve, SieveId, SieveKind};
use crate::run::cursor::{Access, Cursor, Exit, Registers, handlers};
use crate::run::{Choice, List, Rules, lists, options};
use crate::state::State;

handlers!(|m| match op {
    Op::Sift { ref item, ref list, kind: SieveKind::WithTraits, sieve, .. } => {
        let Some(sieve) = m.sieve(sieve, *list) else { return m.jump() };
        let is_kept = |record: &Record| record.is(sieve.traits);
        let found = m.find(*list, is_kept);
        m.sifted((item, list), sieve, found)
    }
    Op::Sift { ref item, ref list, kind: SieveKind::EitherCell, sieve, .. } => {
        let Some(sieve) = m.sieve(sieve, *list) else { return m.jump() };
        let first = sieve.first.with(m.regs());
        let second = sieve.second.with(m.regs());
        let found = m.find(*list, |record| {
            let get = |cell| m.state().cell_of(m.rules, record, cell);
            first(get(sieve.first.cell)) || second(get(sieve.second.cell))
        });
        m.sifted((item, list), sieve, found)
    }
    Op::Sift { ref item, ref list, kind: SieveKind::WithDefinition, sieve, .. } => {
        let Some(sieve) = m.sieve(sieve, *list) else { return m.jump() };
        let wanted = Thing::from_value(sieve.first.low.wrapping_add(m[sieve.first.less]));
        let wanted = wanted.as_definition().unwrap_or(DefinitionId::NONE);
        let found = m.find(*list, |record| record.definition == wanted);
        m.sifted((item, list), sieve, found)
    }
    Op::Sift { ref item, ref list, kind: SieveKind::OffersAlone, sieve, .. } => {
        let Some(sieve) = m.sieve(sieve, *list) else { return m.jump() };
        let rules = m.rules;
        let Access { regs, state, space, choices, .. } = m.access();
        let things = lists::items(state, space, List::from_value(regs[list.index()]));
        let passes = sieve.first.with(regs);
        let lost = state.table.lost;
        let found = find(things, |thing| {
            let Some(record) = state.records.get(thing) else { return true };
            passes(state.cell_of(rules, record, sieve.first.cell))
                && (lost.has(record.owner())
                    || !options::offer_in_place(
                        choices,
                        Choice::new(sieve.action, thing, Thing::NONE),
                    ))
        });
        m.sifted((item, list), sieve, found)
    }
    // What is left is `SieveKind::Offers`.
    Op::Sift { ref item, ref list, sieve, .. } => {
        let Some(sieve) = m.sieve(sieve, *list) else { return m.jump() };
        let rules = m.rules;
        let Access { regs, state, space, choices, .. } = m.access();
        let cards = lists::items(state, space, List::from_value(regs[list.index()]));
        let seat = Thing::from_value(regs[Reg::OWNER.index()]);
        let found = offer_cards((rules, state, regs), sieve, (seat, cards), choices);
        m.sifted((item, list), sieve, found)
    }
    Op::OfferPile { ref list, seat, first, sieve, .. } => {
        let rules = m.rules;
        let seat = m.thing(seat);
        let Access { regs, state, choices, .. } = m.access();
        let pile = state.piles.piles.as_slice().get(first.index().wrapping_add(seat.seat_entry()));
        let (Some(&pile), Some(sieve)) = (pile, rules.program.sieves.get(sieve)) else {
            return Exit::OutOfBounds;
        };
        let cards = state.piles.items_of(pile);
        let left = match state.only_item_at(seat, &sieve.usual_aim) {
            Some(aim) => offer_printed((rules, state, regs), sieve, (cards, aim), choices),
            None => cards.len(),
        };
        if left == 0 {
            return m.jump();
        }
        m.give(List::of_pile(pile).last(left), *list)
    }
});

/// The first item that needs code, and how many follow it.
type Found = Option<(Thing, usize)>;

#[inline(always)]
fn find(mut items: &[Thing], mut needs_code: impl FnMut(Thing) -> bool) -> Found {
    while let [item, rest @ ..] = items {
        if needs_code(*item) {
            std::hint::cold_path();
            return Some((*item, rest.len()));
        }
        items = rest;
    }
    None
}

/// `offer_cards` for as long as they are a seat's own and as printed, where there is one usual aim
/// and the test is an upper bound. Gives how many are left.
#[inline(always)]
fn offer_printed(
    (rules, state, regs): (&Rules, &State, &Registers),
    sieve: &Sieve,
    (cards, usual): (&[Thing], Thing),
    choices: &mut Vec<Choice>,
) -> usize {
    let highest = sieve.first.highest(regs);
    let records = state.records.as_slice();
    let action = sieve.action;
    let printed = &rules.schema.printed[..];
    // Adding `PRINTED` wraps a printed row round to its index in `printed`. A card with a row of its
    // own lands out of range, and is left to the loop's code.
    let offset = PRINTED + u32::from(sieve.first.cell.raw());
    let found = find(
        cards,
        #[inline(always)]
        |card| {
            let Some(record) = records.get(card.index()) else { return true };
            let Some(&value) = printed.get(record.row.wrapping_add(offset) as usize) else {
                return true;
            };
            if value > highest {
                return false;
            }
            let Some(aim) = record.quick_offer.aim(usual) else {
                return record.quick_offer != QuickOffer::NEVER;
            };
            !options::offer_in_place(choices, Choice::new(action, card, aim))
        },
    );
    found.map_or(0, |(_, rest)| rest + 1)
}

/// Offers the cards that pass, which are mostly a seat's, until one of them needs code.
#[inline(always)]
fn offer_cards(
    (rules, state, regs): (&Rules, &State, &Registers),
    sieve: &Sieve,
    (seat, cards): (Thing, &[Thing]),
    choices: &mut Vec<Choice>,
) -> Found {
    let passes = sieve.first.with(regs);
    let usual = state.items_at(seat, &sieve.usual_aim);
    let only = if let [only] = *usual { only } else { Thing::NONE };
    find(
        cards,
        #[inline(always)]
        |card| {
            let Some(record) = state.records.get(card) else { return true };
            if !passes(state.mostly_printed(rules, record, sieve.first.cell)) {
                return false;
            }
            let with = |aim| Choice::new(sieve.action, card, aim);
            if record.quick_offer == QuickOffer::UNAIMED {
                !options::offer_in_place(choices, with(Thing::NONE))
            } else if record.quick_offer != QuickOffer::USUAL_AIM || record.owner() != seat {
                record.quick_offer != QuickOffer::NEVER
            } else if !only.is_none() {
                !options::offer_in_place(choices, with(only))
            } else {
                std::hint::cold_path();
                !options::offer_aims_in_place(choices, sieve.action, card, usual)
            }
        },
    )
}

impl<'c> Cursor<'c> {
    #[inline(always)]
    fn find(&self, list: Reg, is_kept: impl Fn(&Record) -> bool) -> Found {
        let records = self.state().records.as_slice();
        find(self.items(list), |thing| records.get(thing.index()).is_none_or(&is_kept))
    }

    /// None if the list is spent.
    #[inline(always)]
    fn sieve(&self, sieve: SieveId, list: Reg) -> Option<&'c Sieve> {
        if self.list(list).is_empty() { None } else { self.rules.program.sieves.get(sieve) }
    }

    #[inline(always)]
    fn sifted(mut self, (item, list): (&Reg, &Reg), sieve: &Sieve, found: Found) -> Exit {
        let Some((found, left)) = found else { return self.jump() };
        // Without this the optimiser keeps the list up to date at every item.
        std::hint::black_box(());
        let rest = self.list(*list).last(left);
        self[*item] = found.into();
        self[*list] = rest.into();
        let is_tested = found.index() < self.state().records.len();
        self.go_to(if is_tested { sieve.code } else { sieve.body })
    }
}
