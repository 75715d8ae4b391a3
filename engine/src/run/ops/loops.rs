//! Loops over lists, and repeats.

use crate::rules::{Op, PlainAim, Ref, Reg, Sieve, SieveKind, reg};
use crate::run::cursor::{Cursor, Exit, Parts, handlers};
use crate::run::lists::{self, ADVANCE};
use crate::run::{Choice, options};

handlers!(|m| match op {
    Op::Repeat { left, .. } => {
        if m[left] <= 0 {
            return m.next();
        }
        m[left] -= 1;
        if m.step() { m.delegate() } else { m.jump_back() }
    }
    Op::Enter { ref item, list, ref keeps, .. } => match lists::len(m[list]) {
        0 => m.jump(),
        2.. if *keeps && m[list] < 0 => m.aside(enter_copy),
        _ => {
            m.take(item, list);
            m.next()
        }
    },
    Op::Next { ref item, list, .. } => {
        if lists::len(m[list]) == 0 {
            return m.next();
        }
        m.take(item, list);
        m.jump_back()
    }
    Op::Sift { ref item, ref list, kind: SieveKind::WithTraits, sieve, .. } => {
        let Some(sieve) = m.sieve(sieve, *list) else { return m.jump() };
        let is_kept = |thing| m.state().record(m.rules, thing).traits & sieve.traits != 0;
        let found = find(m.items(*list), is_kept);
        m.sifted((item, list), sieve, found)
    }
    Op::Sift { ref item, ref list, kind: SieveKind::WithoutTraits, sieve, .. } => {
        let Some(sieve) = m.sieve(sieve, *list) else { return m.jump() };
        let is_kept = |thing| m.state().record(m.rules, thing).traits & sieve.traits == 0;
        let found = find(m.items(*list), is_kept);
        m.sifted((item, list), sieve, found)
    }
    Op::Sift { ref item, ref list, kind: SieveKind::Cell, sieve, .. } => {
        let Some(sieve) = m.sieve(sieve, *list) else { return m.jump() };
        let passes = sieve.first.with(m.regs());
        let found = find(m.items(*list), |thing| passes(m.state().get(m.rules, thing, sieve.first.cell)));
        m.sifted((item, list), sieve, found)
    }
    Op::Sift { ref item, ref list, kind: SieveKind::EitherCell, sieve, .. } => {
        let Some(sieve) = m.sieve(sieve, *list) else { return m.jump() };
        let (first, second) = (sieve.first.with(m.regs()), sieve.second.with(m.regs()));
        let found = find(m.items(*list), |thing| {
            let row = m.state().row_of(m.rules, m.state().record(m.rules, thing));
            let get = |cell| row.get(usize::from(cell)).copied().unwrap_or(0);
            first(get(sieve.first.cell)) || second(get(sieve.second.cell))
        });
        m.sifted((item, list), sieve, found)
    }
    Op::Sift { ref item, ref list, kind: SieveKind::Offers, sieve, .. } => {
        let Some(sieve) = m.sieve(sieve, *list) else { return m.jump() };
        let found = m.offer_cards(sieve, *list);
        m.sifted((item, list), sieve, found)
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

#[inline(always)]
fn enter_copy(mut m: Cursor) -> Exit {
    let Op::Enter { ref item, list, .. } = *m.op() else { return Exit::Astray };
    m.take(item, list);
    let (rest, Parts { regs, state, space, .. }) = (m[list], m.parts());
    let kept = lists::keep(state, space, rest).map(|kept| regs[list as usize] = kept);
    m.attempted(kept)
}

impl<'c> Cursor<'c> {
    /// Takes the first item off a list that has one.
    #[inline(always)]
    fn take(&mut self, item: &Reg, list: Reg) {
        let first = lists::first(self.state(), &self.machine().lists, self[list]);
        self[list] += ADVANCE;
        self[*item] = first.into();
    }

    /// None if the list is spent.
    #[inline(always)]
    fn sieve(&self, sieve: u32, list: Reg) -> Option<&'c Sieve> {
        if lists::len(self[list]) == 0 { None } else { self.rules.program.sieves.get(sieve as usize) }
    }

    #[inline(always)]
    fn sifted(mut self, (item, list): (&Reg, &Reg), sieve: &Sieve, found: Found) -> Exit {
        let Some((found, left)) = found else { return self.jump() };
        (self[*item], self[*list]) = (found.into(), lists::last(self[*list], left));
        self.go_to(sieve.code)
    }

    /// Offers the cards that pass, until one of them needs code.
    #[inline(always)]
    fn offer_cards(&mut self, sieve: &Sieve, list: Reg) -> Found {
        let (rules, Parts { regs, state, space, choices, .. }) = (self.rules, self.parts());
        let (passes, seat) = (sieve.first.with(regs), regs[reg::OWNER as usize] as Ref);
        let usual = state.items_at(seat, sieve.usual_aim);
        find(
            lists::items(state, space, regs[list as usize]),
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
                } else if let [only] = *usual {
                    !options::offer_in_place(choices, with(only))
                } else {
                    !options::offer_aims_in_place(choices, sieve.action, card, usual)
                }
            },
        )
    }
}
