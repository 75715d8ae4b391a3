//! Tests and jumps.

use crate::rules::{Cell, Op, Reg};
use crate::run::cursor::{Cursor, Exit, handlers};
use crate::run::lists;
use crate::state::Record;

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
    Op::JumpIfCellBelow { of, cell, ref value, .. } =>
        m.test_cell(of, cell, |_, held| held < *value),
    Op::JumpIfCellReaches { of, cell, ref value, .. } =>
        m.test_cell(of, cell, |_, held| held >= *value),
    Op::JumpIfCellSet { of, cell, .. } => m.test_cell(of, cell, |_, held| held != 0),
    Op::JumpIfCellZero { of, cell, .. } => m.test_cell(of, cell, |_, held| held == 0),
    Op::JumpIfCellIs { of, cell, ref value, wanted: true, .. } =>
        m.test_cell(of, cell, |_, held| held == i64::from(*value)),
    Op::JumpIfCellIs { of, cell, ref value, .. } =>
        m.test_cell(of, cell, |_, held| held != i64::from(*value)),
    Op::JumpIfCellExceeds { of, cell, ref bound, wanted: true, .. } =>
        m.test_cell(of, cell, |m, held| held > m[*bound]),
    Op::JumpIfCellExceeds { of, cell, ref bound, .. } =>
        m.test_cell(of, cell, |m, held| held <= m[*bound]),
    Op::JumpIfOwner { of, ref seat, wanted: true, .. } =>
        m.test_record(of, |m, record| i64::from(record.owner) == m[*seat]),
    Op::JumpIfOwner { of, ref seat, .. } =>
        m.test_record(of, |m, record| i64::from(record.owner) != m[*seat]),
    Op::JumpIfInZone { of, ref zone, wanted: true, .. } =>
        m.test_record(of, |_, record| record.zone == *zone),
    Op::JumpIfInZone { of, ref zone, .. } => m.test_record(of, |_, record| record.zone != *zone),
    Op::JumpIfInPlay { of, wanted: true, .. } =>
        m.test_record(of, |m, record| record.is_in_play(m.rules)),
    Op::JumpIfInPlay { of, .. } => m.test_record(of, |m, record| !record.is_in_play(m.rules)),
    Op::JumpIfEmpty { list, wanted: true, .. } => m.test(|m| lists::len(m[list]) == 0),
    Op::JumpIfEmpty { list, .. } => m.test(|m| lists::len(m[list]) != 0),
    Op::JumpIfTraits { of, ref any, .. } => m.test_record(of, |_, record| record.traits & any != 0),
    Op::JumpUnlessTraits { of, ref any, .. } =>
        m.test_record(of, |_, record| record.traits & any == 0),
    Op::JumpUnlessApplies { of, ref any, ref none, stats: 0, .. } =>
        m.test_record(of, |_, record| !record.is(*any) || record.is((*none).into())),
    Op::JumpUnlessApplies { of, ref any, ref none, .. } => {
        let record = m.record(of);
        if record.is((*none).into()) {
            return m.jump();
        }
        if record.is(*any) { m.next() } else { m.aside(jump_unless_it_has_stats) }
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

#[inline(always)]
fn jump_unless_it_has_stats(m: Cursor) -> Exit {
    let Op::JumpUnlessApplies { of, stats, .. } = *m.op() else { return Exit::Astray };
    let (stats, thing) = (&m.rules.program.stat_lists[stats as usize - 1], m.thing(of));
    m.test(|m| !stats.iter().any(|&stat| m.state().has_stat(m.rules, thing, stat)))
}

impl Cursor<'_> {
    #[inline(always)]
    fn test_cell(self, of: Reg, cell: Cell, test: impl Fn(&Self, i64) -> bool) -> Exit {
        self.with_cell(
            of,
            cell,
            #[inline(always)]
            |m, held| m.test(|m| test(m, held)),
        )
    }

    #[inline(always)]
    fn test_record(self, of: Reg, test: impl Fn(&Self, &Record) -> bool) -> Exit {
        self.with_record(
            of,
            #[inline(always)]
            |m, record| m.test(|m| test(m, &record)),
        )
    }

    #[inline(always)]
    fn test(self, test: impl FnOnce(&Self) -> bool) -> Exit {
        let holds = test(&self);
        self.jump_if(holds)
    }
}
