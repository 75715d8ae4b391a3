//! Tests and jumps.

use crate::compiled::Record;
use crate::ids::Cell;
use crate::program::{Op, Reg, StatListId};
use crate::run::cursor::{Cursor, Exit, handlers};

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
        m.test_record(of, |m, record| record.owner.value() == m[*seat]),
    Op::JumpIfOwner { of, ref seat, .. } =>
        m.test_record(of, |m, record| record.owner.value() != m[*seat]),
    Op::JumpIfInZone { of, ref zone, wanted: true, .. } =>
        m.test_record(of, |_, record| record.zone == *zone),
    Op::JumpIfInZone { of, ref zone, .. } => m.test_record(of, |_, record| record.zone != *zone),
    Op::JumpIfInPlay { of, wanted: true, .. } =>
        m.test_record(of, |m, record| record.is_in_play(m.rules)),
    Op::JumpIfInPlay { of, .. } => m.test_record(of, |m, record| !record.is_in_play(m.rules)),
    Op::JumpIfEmpty { list, wanted: true, .. } => m.test(|m| m.list(list).is_empty()),
    Op::JumpIfEmpty { list, .. } => m.test(|m| !m.list(list).is_empty()),
    Op::JumpIfTraits { of, ref any, .. } => m.test_record(of, |_, record| record.is(*any)),
    Op::JumpUnlessTraits { of, ref any, .. } => m.test_record(of, |_, record| !record.is(*any)),
    Op::JumpUnlessApplies { of, ref any, ref none, stats: StatListId::NONE, .. } =>
        m.test_record(of, |_, record| !record.is(any.traits()) || record.is(none.traits())),
    Op::JumpUnlessApplies { of, ref any, ref none, .. } => {
        let record = m.record(of);
        if record.is(none.traits()) {
            return m.jump();
        }
        if record.is(any.traits()) { m.next() } else { m.out_of_line(jump_unless_it_has_stats) }
    }
    Op::JumpUnlessHeard { channels, .. } => m.test(|m| !m.state().work.heard.intersects(channels)),
    Op::JumpIfChecked { aspects, .. } => {
        m.test(|m| !(m.state().work.checking | m.state().work.unchecked).intersects(aspects))
    }
});

#[inline(always)]
fn jump_unless_it_has_stats(m: Cursor) -> Exit {
    let Op::JumpUnlessApplies { of, stats, .. } = *m.op() else { return Exit::OutOfBounds };
    let stats = &m.rules.program.stat_lists[stats];
    let thing = m.thing(of);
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
