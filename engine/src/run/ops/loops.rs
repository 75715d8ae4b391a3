//! Loops over lists, and repeats.

use crate::rules::{Op, PileAt, Reg};
use crate::run::cursor::{Cursor, Exit, Parts, handlers};
use crate::run::lists::{self, ADVANCE};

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
        _ => m.take(item, list, Cursor::next),
    },
    Op::EnterPile { ref item, ref list, seat, first, is_opponents: false, ref keeps, .. } => {
        m.enter_pile((item, list, keeps), seat, PileAt { first, mask: 0xff, is_opponents: false })
    }
    Op::EnterPile { ref item, ref list, seat, first, ref keeps, .. } => {
        m.enter_pile((item, list, keeps), seat, PileAt { first, mask: 0xff, is_opponents: true })
    }
    Op::Next { ref item, list, .. } => {
        if lists::len(m[list]) == 0 {
            return m.next();
        }
        m.take(item, list, Cursor::jump_back)
    }
});

#[inline(always)]
fn enter_copy(mut m: Cursor) -> Exit {
    let Op::Enter { ref item, list, .. } = *m.op() else { return Exit::Astray };
    let Parts { regs, state, space, .. } = m.parts();
    match lists::keep(state, space, regs[list as usize]) {
        Ok(kept) => regs[list as usize] = kept,
        Err(fault) => return m.fail(fault),
    }
    m.take(item, list, Cursor::next)
}

impl Cursor<'_> {
    #[inline(always)]
    fn enter_pile(
        mut self,
        (item, list, keeps): (&Reg, &Reg, &bool),
        seat: Reg,
        at: PileAt,
    ) -> Exit {
        let Some(pile) = self.state().pile_of(self.thing(seat), &at).filter(|pile| pile.len > 0)
        else {
            self[*list] = 0;
            return self.jump();
        };
        if *keeps && pile.len > 1 {
            return self.give(lists::of_pile(pile), *list);
        }
        let Some(&first) = self.state().piles.items.get(pile.start as usize) else {
            return Exit::Astray;
        };
        (self[*item], self[*list]) = (first.into(), lists::of_pile(pile.without_top()));
        self.skip()
    }

    /// Takes the first item off a list that has one. The two kinds of list do not join again.
    #[inline(always)]
    fn take(mut self, item: &Reg, list: Reg, then: impl Fn(Self) -> Exit) -> Exit {
        let rest = self[list];
        self[list] = rest + ADVANCE;
        if rest < 0
            && let Some(&first) = self.state().piles.items.get(lists::start(rest))
        {
            self[*item] = first.into();
            return then(self);
        }
        let Some(&first) = self.machine().lists.get((rest as u64 >> 32) as usize) else {
            std::hint::cold_path();
            return self.aside(|_| Exit::Astray);
        };
        self[*item] = first.into();
        std::hint::black_box(());
        then(self)
    }
}
