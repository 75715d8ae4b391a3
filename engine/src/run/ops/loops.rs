//! Loops over lists, and repeats.

use crate::rules::{Op, Reg, Sieve, SieveKind};
use crate::run::cursor::{Cursor, Exit, Parts, handlers};
use crate::run::lists::{self, ADVANCE};
use crate::run::sieves::Found;

handlers!(|m| match op {
    Op::Repeat { left, .. } => {
        if m[left] <= 0 {
            return m.next();
        }
        m[left] -= 1;
        if m.step() { m.delegate() } else { m.jump_back() }
    }
    Op::Enter { item, list, keeps, .. } => match lists::len(m[list]) {
        0 => m.jump(),
        2.. if keeps && m[list] < 0 => m.aside(enter_copy),
        _ => {
            m.take(item, list);
            m.next()
        }
    },
    Op::Next { item, list, .. } => {
        if lists::len(m[list]) == 0 {
            return m.next();
        }
        m.take(item, list);
        m.jump_back()
    }
    Op::Sift { list, kind: SieveKind::Traits, .. } => m.sift(list, |m, sieve, list| {
        m.state().sift_by_traits(m.rules, sieve, m.items(list))
    }),
    Op::Sift { list, kind: SieveKind::Cell, .. } => m.sift(list, |m, sieve, list| {
        m.state().sift_by_cell(m.rules, sieve, m.items(list), m.regs())
    }),
    Op::Sift { list, kind: SieveKind::TwoCells, .. } => m.sift(list, |m, sieve, list| {
        m.state().sift_by_two_cells(m.rules, sieve, m.items(list), m.regs())
    }),
    Op::Sift { list, kind: SieveKind::Offers, .. } => m.sift(list, |m, sieve, list| {
        let (rules, Parts { regs, state, space, choices, .. }) = (m.rules, m.parts());
        let items = lists::items(state, space, regs[list as usize]);
        state.offer_each(rules, sieve, items, regs, choices)
    }),
    Op::Sift { list, .. } => m.sift(list, |m, sieve, list| {
        m.state().sift_by_all(m.rules, sieve, m.items(list), m.regs())
    }),
});

fn enter_copy(mut m: Cursor) -> Exit {
    let Op::Enter { item, list, .. } = *m.op() else { return Exit::Astray };
    m.take(item, list);
    let (rest, Parts { regs, state, space, .. }) = (m[list], m.parts());
    let kept = lists::keep(state, space, rest).map(|kept| regs[list as usize] = kept);
    m.attempted(kept)
}

impl Cursor<'_> {
    /// Takes the first item off a list that has one.
    #[inline(always)]
    fn take(&mut self, item: Reg, list: Reg) {
        let first = lists::first(self.state(), &self.machine().lists, self[list]);
        self[list] += ADVANCE;
        self[item] = first.into();
    }

    /// Takes items off a list until `search` finds one that needs code, and goes there.
    #[inline(always)]
    fn sift(self, list: Reg, search: impl FnOnce(&mut Cursor, &Sieve, Reg) -> Found) -> Exit {
        if lists::len(self[list]) == 0 {
            return self.jump();
        }
        self.aside(|mut m| {
            let Op::Sift { ref item, ref list, sieve, .. } = *m.op() else { return Exit::Astray };
            let Some(sieve) = m.rules.program.sieves.get(sieve as usize) else { return Exit::Astray };
            let Some((found, left, address)) = search(&mut m, sieve, *list) else { return m.jump() };
            (m[*item], m[*list]) = (found.into(), lists::last(m[*list], left));
            m.go_to(address)
        })
    }
}
