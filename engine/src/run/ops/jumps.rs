//! Tests and jumps.

use crate::rules::Op;
use crate::run::cursor::{Cursor, Exit, handlers};
use crate::run::lists;

handlers!(|m| match op {
    Op::Jump { .. } => m.jump(),
    Op::JumpIfLess { a, b, .. } => m.test(|m| m[a] < m[b]),
    Op::JumpIfAtLeast { a, b, .. } => m.test(|m| m[a] >= m[b]),
    Op::JumpIfEqual { a, b, wanted: true, .. } => m.test(|m| m[a] == m[b]),
    Op::JumpIfEqual { a, b, .. } => m.test(|m| m[a] != m[b]),
    Op::JumpIfSame { a, b, wanted, .. } => {
        m.test(|m| m.state().same(m.thing(a), m.thing(b)) == wanted)
    }
    Op::JumpIfBelow { a, value, .. } => m.test(|m| m[a] < value),
    Op::JumpIfReaches { a, value, .. } => m.test(|m| m[a] >= value),
    Op::JumpIfIs { a, value, .. } => m.test(|m| m[a] == value),
    Op::JumpIfIsNot { a, value, .. } => m.test(|m| m[a] != value),
    Op::JumpIfCellBelow { of, cell, value, .. } => m.test(|m| m.cell(of, cell) < value),
    Op::JumpIfCellReaches { of, cell, value, .. } => m.test(|m| m.cell(of, cell) >= value),
    Op::JumpIfCellSet { of, cell, .. } => m.test(|m| m.cell(of, cell) != 0),
    Op::JumpIfCellZero { of, cell, .. } => m.test(|m| m.cell(of, cell) == 0),
    Op::JumpIfCellIs { of, cell, value, wanted, .. } => {
        m.test(|m| (m.cell(of, cell) == i64::from(value)) == wanted)
    }
    Op::JumpIfCellExceeds { of, cell, bound, wanted, .. } => {
        m.test(|m| (m.cell(of, cell) > m[bound]) == wanted)
    }
    Op::JumpIfOwner { of, seat, wanted, .. } => {
        m.test(|m| (i64::from(m.record(of).owner) == m[seat]) == wanted)
    }
    Op::JumpIfInZone { of, zone, wanted: true, .. } => m.test(|m| m.record(of).zone == zone),
    Op::JumpIfInZone { of, zone, .. } => m.test(|m| m.record(of).zone != zone),
    Op::JumpIfInPlay { of, wanted: true, .. } => {
        m.test(|m| m.state().is_in_play(m.rules, m.thing(of)))
    }
    Op::JumpIfInPlay { of, .. } => m.test(|m| !m.state().is_in_play(m.rules, m.thing(of))),
    Op::JumpIfEmpty { list, wanted: true, .. } => m.test(|m| lists::len(m[list]) == 0),
    Op::JumpIfEmpty { list, .. } => m.test(|m| lists::len(m[list]) != 0),
    Op::JumpIfTraits { of, any, .. } => m.test(|m| m.record(of).traits & any != 0),
    Op::JumpUnlessTraits { of, any, .. } => m.test(|m| m.record(of).traits & any == 0),
    Op::JumpUnlessApplies { of, any, none, .. } => {
        m.test(|m| !m.record(of).is(any) || m.record(of).is(none))
    }
    Op::JumpIfHeard { bits, .. } => m.test(|m| m.state().work.heard & bits != 0),
    Op::JumpUnlessHeard { bits, .. } => m.test(|m| m.state().work.heard & bits == 0),
    Op::JumpIfChecked { parts, .. } => {
        m.test(|m| (m.state().work.checking | m.state().work.unchecked) & parts == 0)
    }
    Op::SkipQuiet { bit, ahead, all, .. } => {
        let heard = m.state().work.heard;
        if heard & all == 0 && m.is_drained() {
            m.jump()
        } else if heard >> (bit % 64) & 1 == 0 {
            let unheard = m.after() + u32::from(ahead);
            m.go_to(unheard)
        } else {
            m.next()
        }
    }
});

impl Cursor<'_> {
    #[inline(always)]
    fn test(self, test: impl FnOnce(&Self) -> bool) -> Exit {
        let holds = test(&self);
        self.jump_if(holds)
    }
}
