//! Loops over lists, and repeats.

use crate::program::{Op, Reg};
use crate::run::cursor::{Access, Cursor, Exit, handlers};
use crate::run::{List, lists};

handlers!(|m| match op {
    Op::Repeat { left, .. } => {
        if m[left] <= 0 {
            return m.next();
        }
        m[left] -= 1;
        if m.step() { m.delegate() } else { m.jump_back() }
    }
    Op::EnterLoop { ref item, list, ref keeps, .. } => match m.list(list).len() {
        0 => m.jump(),
        2.. if *keeps && m.list(list).is_window() => m.out_of_line(enter_copy),
        _ => m.take(item, list, Cursor::next),
    },
    Op::NextItem { ref item, list, .. } => {
        if m.list(list).is_empty() {
            return m.next();
        }
        m.take(item, list, Cursor::jump_back)
    }
});

#[inline(always)]
fn enter_copy(mut m: Cursor) -> Exit {
    let Op::EnterLoop { ref item, list, .. } = *m.op() else { return Exit::OutOfBounds };
    let Access { regs, state, space, .. } = m.access();
    match lists::keep(state, space, List::from_value(regs[list.index()])) {
        Ok(kept) => regs[list.index()] = kept.value(),
        Err(fault) => return m.fail(fault),
    }
    m.take(item, list, Cursor::next)
}

impl Cursor<'_> {
    /// Takes the first item off a list that is not empty. Windows and made lists each call `then`
    /// themselves, which saves a jump.
    #[inline(always)]
    fn take(mut self, item: &Reg, list: Reg, then: impl Fn(Self) -> Exit) -> Exit {
        let rest = self.list(list);
        self[list] = rest.without_first().into();
        if rest.is_window()
            && let Some(&first) = self.state().piles.items.get(rest.start())
        {
            self[*item] = first.into();
            return then(self);
        }
        let Some(&first) = self.machine().lists.get(rest.start_in_space()) else {
            std::hint::cold_path();
            return self.out_of_line(|_| Exit::OutOfBounds);
        };
        self[*item] = first.into();
        std::hint::black_box(());
        then(self)
    }
}
