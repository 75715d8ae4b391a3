//! What each instruction does, by subject.
//!
//! A handler that is run often does its usual case without a call that returns, which would make
//! it save registers, and puts anything else `aside`. A pattern that fixes a field, such as
//! `wanted: true`, costs nothing when the instruction runs; one with `ref` reads it only at its use.

mod abilities;
mod calls;
mod cells;
mod checks;
mod events;
mod jumps;
mod lists;
mod loops;
mod moves;
mod numbers;
mod options;
mod plain;
mod queue;
mod sieves;
mod turns;

use super::Fault;
use super::cursor::{Cursor, Exit, Handler};
use crate::rules::{Arg, Cell, DefinitionCode, Mode, Op, Ref, Reg};
use crate::state::{Record, State};

pub(super) fn handler(op: &Op, mode: Mode) -> Option<Handler> {
    plain::handler(op)
        .filter(|_| mode == Mode::Plain)
        .or_else(|| jumps::handler(op))
        .or_else(|| checks::handler(op))
        .or_else(|| numbers::handler(op))
        .or_else(|| cells::handler(op))
        .or_else(|| lists::handler(op))
        .or_else(|| loops::handler(op))
        .or_else(|| sieves::handler(op))
        .or_else(|| calls::handler(op))
        .or_else(|| events::handler(op))
        .or_else(|| moves::handler(op))
        .or_else(|| queue::handler(op))
        .or_else(|| abilities::handler(op))
        .or_else(|| options::handler(op))
        .or_else(|| turns::handler(op))
}

impl<'c> Cursor<'c> {
    #[inline(always)]
    fn state(&self) -> &State {
        &self.machine().state
    }

    #[inline(always)]
    fn state_mut(&mut self) -> &mut State {
        self.parts().state
    }

    #[inline(always)]
    fn thing(&self, reg: Reg) -> Ref {
        self[reg] as Ref
    }

    #[inline(always)]
    fn arg(&self, arg: Arg) -> i64 {
        arg.get(self.regs())
    }

    #[inline(always)]
    fn items(&self, list: Reg) -> &[Ref] {
        self.machine().items(self[list])
    }

    #[inline(always)]
    fn record(&self, of: Reg) -> &Record {
        self.state().record(self.rules, self.thing(of))
    }

    #[inline(always)]
    fn cell(&self, of: Reg, cell: Cell) -> i64 {
        self.state().get(self.rules, self.thing(of), cell)
    }

    /// Goes on with a cell's value. The usual case does not join the others, which would cost a jump.
    #[inline(always)]
    fn with_cell(self, of: Reg, cell: Cell, then: impl Fn(Self, i64) -> Exit) -> Exit {
        let state = self.state();
        if let Some(record) = state.records.get(self.thing(of) as usize) {
            if let Some(&value) = state.cells.get(record.row as usize + cell as usize) {
                return then(self, value);
            }
            let value = state.cell_of(self.rules, record, cell);
            std::hint::black_box(());
            return then(self, value);
        }
        std::hint::cold_path();
        let value = self.cell(std::hint::black_box(of), cell);
        std::hint::black_box(());
        then(self, value)
    }

    /// The same with a record.
    #[inline(always)]
    fn with_record(self, of: Reg, then: impl Fn(Self, Record) -> Exit) -> Exit {
        if let Some(&record) = self.state().records.get(self.thing(of) as usize) {
            return then(self, record);
        }
        let record = *self.record(std::hint::black_box(of));
        std::hint::black_box(());
        then(self, record)
    }

    #[inline(always)]
    fn code_of(&self, of: Reg) -> Option<&'c DefinitionCode> {
        self.rules.program.definitions.get(self.record(of).definition as usize)
    }

    /// Sets a register, and goes on.
    #[inline(always)]
    fn give(mut self, value: impl Into<i64>, dst: Reg) -> Exit {
        self[dst] = value.into();
        self.next()
    }

    /// Sets a register, and jumps if that is below 1. Otherwise it skips that test.
    #[inline(always)]
    fn give_or_jump(mut self, value: i64, dst: Reg) -> Exit {
        self[dst] = value;
        if value < 1 { self.jump() } else { self.skip() }
    }

    #[inline(always)]
    fn jump_if(self, holds: bool) -> Exit {
        if holds { self.jump() } else { self.next() }
    }

    #[inline(always)]
    fn is_stale(&self) -> bool {
        self.state().work.stale != 0
    }

    /// Goes on after a change to the state.
    #[inline(always)]
    fn written(self) -> Exit {
        let next = self.after();
        if self.is_stale() { self.pause_at(next) } else { self.next() }
    }

    /// Goes on after a change that may have failed.
    #[inline(always)]
    fn attempted(self, result: Result<(), impl Into<Fault>>) -> Exit {
        match result {
            Ok(()) => self.written(),
            Err(fault) => self.fail(fault),
        }
    }

    /// Goes on after what an observer must be told of.
    #[inline(always)]
    fn told(self) -> Exit {
        if self.machine().is_observed { self.delegate() } else { self.written() }
    }

    /// Counts a step. True if it needs a closer look.
    #[inline(always)]
    fn step(&mut self) -> bool {
        *self.parts().steps += 1;
        self.machine().steps > self.machine().alarm
    }

    /// Whether no check is due and nothing waits.
    #[inline(always)]
    fn is_drained(&self) -> bool {
        let (machine, checked) = (self.machine(), self.rules.program.checked_parts);
        machine.state.work.unchecked & checked | (machine.queue.size() | machine.idle.size()) as u64
            == 0
    }
}
