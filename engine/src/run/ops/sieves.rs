//! Loops whose first tests one instruction makes, for item after item.

use crate::rules::{Op, PlainAim, Ref, Reg, Rules, Sieve, SieveKind, reg};
use crate::run::cursor::{Cursor, Exit, Parts, Registers, handlers};
use crate::run::{Choice, lists, options};
use crate::state::{PRINTED, Record, State};

handlers!(|m| match op {
    Op::Sift { ref item, ref list, kind: SieveKind::WithTraits, sieve, .. } => {
        let Some(sieve) = m.sieve(sieve, *list) else { return m.jump() };
        let is_kept = |record: &Record| record.traits & sieve.traits != 0;
        let found = m.find(*list, is_kept);
        m.sifted((item, list), sieve, found)
    }
    Op::Sift { ref item, ref list, kind: SieveKind::WithoutTraits, sieve, .. } => {
        let Some(sieve) = m.sieve(sieve, *list) else { return m.jump() };
        let is_kept = |record: &Record| record.traits & sieve.traits == 0;
        let found = m.find(*list, is_kept);
        m.sifted((item, list), sieve, found)
    }
    Op::Sift { ref item, ref list, kind: SieveKind::EitherCell, sieve, .. } => {
        let Some(sieve) = m.sieve(sieve, *list) else { return m.jump() };
        let (first, second) = (sieve.first.with(m.regs()), sieve.second.with(m.regs()));
        let found = m.find(*list, |record| {
            let get = |cell| m.state().cell_of(m.rules, record, cell);
            first(get(sieve.first.cell)) || second(get(sieve.second.cell))
        });
        m.sifted((item, list), sieve, found)
    }
    Op::Sift { ref item, ref list, kind: SieveKind::Offers, sieve, .. } => {
        let Some(sieve) = m.sieve(sieve, *list) else { return m.jump() };
        let (rules, Parts { regs, state, space, choices, .. }) = (m.rules, m.parts());
        let cards = lists::items(state, space, regs[*list as usize]);
        let seat = regs[reg::OWNER as usize] as Ref;
        let found = offer_cards((rules, state, regs), sieve, (seat, cards), choices);
        m.sifted((item, list), sieve, found)
    }
    Op::OfferPile { ref list, seat, first, sieve, .. } => {
        let (rules, seat, Parts { regs, state, choices, .. }) = (m.rules, m.thing(seat), m.parts());
        let pile = state.piles.piles.get(first as usize + seat.wrapping_sub(1) as usize);
        let (Some(&pile), Some(sieve)) = (pile, rules.program.sieves.get(sieve as usize)) else {
            return Exit::Astray;
        };
        let cards = state.piles.items_of(pile);
        let left = match state.only_item_at(seat, &sieve.usual_aim) {
            Some(aim) => offer_printed((rules, state, regs), sieve, (cards, aim), choices),
            None => cards.len(),
        };
        if left == 0 {
            return m.jump();
        }
        m.give(lists::last(lists::of_pile(pile), left), *list)
    }
});

/// The first item that needs code, and how many follow it.
type Found = Option<(Ref, usize)>;

#[inline(always)]
fn find(mut items: &[Ref], mut needs_code: impl FnMut(Ref) -> bool) -> Found {
    while let [item, rest @ ..] = items {
        if needs_code(*item) {
            std::hint::cold_path();
            return Some((*item, rest.len()));
        }
        items = rest;
    }
    None
}

/// `offer_cards` for as long as they are a seat's own and as printed, where there is one usual aim.
/// Gives how many are left.
#[inline(always)]
fn offer_printed(
    (rules, state, regs): (&Rules, &State, &Registers),
    sieve: &Sieve,
    (cards, usual): (&[Ref], Ref),
    choices: &mut Vec<Choice>,
) -> usize {
    let (passes, records, action) = (sieve.first.with(regs), &state.records[..], sieve.action);
    // Added to a row of its own, this leads far beyond the printed cells.
    let (printed, offset) = (&rules.schema.printed[..], PRINTED + u32::from(sieve.first.cell));
    let found = find(
        cards,
        #[inline(always)]
        |card| {
            let Some(record) = records.get(card as usize) else { return true };
            let Some(&value) = printed.get(record.row.wrapping_add(offset) as usize) else {
                return true;
            };
            if !passes(value) {
                return false;
            }
            let Some(aim) = record.aim.pick(usual) else { return record.aim != PlainAim::NEVER };
            !options::offer_in_place(choices, Choice { action, params: [card, aim, 0, 0] })
        },
    );
    found.map_or(0, |(_, rest)| rest + 1)
}

/// Offers the cards that pass, which are mostly a seat's, until one of them needs code.
#[inline(always)]
fn offer_cards(
    (rules, state, regs): (&Rules, &State, &Registers),
    sieve: &Sieve,
    (seat, cards): (Ref, &[Ref]),
    choices: &mut Vec<Choice>,
) -> Found {
    let (passes, usual) = (sieve.first.with(regs), state.items_at(seat, &sieve.usual_aim));
    let only = if let [only] = *usual { only } else { 0 };
    find(
        cards,
        #[inline(always)]
        |card| {
            let Some(record) = state.records.get(card as usize) else { return true };
            if !passes(state.mostly_printed(rules, record, sieve.first.cell)) {
                return false;
            }
            let with = |aim| Choice { action: sieve.action, params: [card, aim, 0, 0] };
            if record.aim == PlainAim::NONE {
                !options::offer_in_place(choices, with(0))
            } else if record.aim != PlainAim::USUAL || record.owner() != seat {
                record.aim != PlainAim::NEVER
            } else if only != 0 {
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
        let records = &self.state().records[..];
        find(self.items(list), |thing| records.get(thing as usize).is_none_or(&is_kept))
    }

    /// None if the list is spent.
    #[inline(always)]
    fn sieve(&self, sieve: u32, list: Reg) -> Option<&'c Sieve> {
        if lists::len(self[list]) == 0 {
            None
        } else {
            self.rules.program.sieves.get(sieve as usize)
        }
    }

    #[inline(always)]
    fn sifted(mut self, (item, list): (&Reg, &Reg), sieve: &Sieve, found: Found) -> Exit {
        let Some((found, left)) = found else { return self.jump() };
        // Without this the optimiser keeps the list up to date at every item.
        std::hint::black_box(());
        (self[*item], self[*list]) = (found.into(), lists::last(self[*list], left));
        let is_tested = (found as usize) < self.state().records.len();
        self.go_to(if is_tested { sieve.code } else { sieve.body })
    }
}
