//! What each instruction does, by subject.
//!
//! A handler that is run often does its usual case without a call that returns, which would make
//! it save registers, and puts anything else `out_of_line`. A pattern that fixes a field, such as
//! `wanted: true`, costs nothing when the instruction runs; one with `ref` reads it only at its use.

mod abilities;
mod calls;
mod cells;
mod checks;
mod events;
mod faces;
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

use super::cursor::{Cursor, Exit, Handler};
use super::{Fault, List};
use crate::compiled::Record;
use crate::ids::{Cell, Thing};
use crate::program::{Arg, DefinitionCode, Mode, Op, Reg};
use crate::state::State;

macro_rules! topics {
    ($($topic:ident)*) => {
        pub(super) fn handler(op: &Op, mode: Mode) -> Option<Handler> {
            // An instruction that may be left without a handler does not compile here.
            #[allow(unreachable_patterns)]
            match op {
                $($topic::handled!())|* => {}
            }
            plain::handler(op).filter(|_| mode == Mode::Plain)$(.or_else(|| $topic::handler(op)))*
        }
    };
}

topics! {
    jumps checks numbers cells lists loops sieves calls events moves queue
    abilities faces options turns
}

impl<'c> Cursor<'c> {
    #[inline(always)]
    fn state(&self) -> &State {
        &self.machine().state
    }

    #[inline(always)]
    fn state_mut(&mut self) -> &mut State {
        self.access().state
    }

    #[inline(always)]
    fn thing(&self, reg: Reg) -> Thing {
        Thing::from_value(self[reg])
    }

    #[inline(always)]
    fn arg(&self, arg: Arg) -> i64 {
        arg.get(self.regs())
    }

    #[inline(always)]
    fn list(&self, reg: Reg) -> List {
        List::from_value(self[reg])
    }

    #[inline(always)]
    fn items(&self, list: Reg) -> &[Thing] {
        self.machine().items(self.list(list))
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
        if let Some(record) = state.records.get(self.thing(of)) {
            if let Some(&value) = state.cells.get(record.row as usize + cell.index()) {
                return then(self, value);
            }
            std::hint::cold_path();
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
        if let Some(&record) = self.state().records.get(self.thing(of)) {
            return then(self, record);
        }
        let record = *self.record(std::hint::black_box(of));
        std::hint::black_box(());
        then(self, record)
    }

    #[inline(always)]
    fn code_of(&self, of: Reg) -> Option<&'c DefinitionCode> {
        self.rules.program.definitions.get(self.record(of).definition)
    }

    /// Sets a register, and goes on.
    #[inline(always)]
    fn give(mut self, value: impl Into<i64>, dst: Reg) -> Exit {
        self[dst] = value.into();
        self.next()
    }

    /// Sets a register, and jumps unless the value is above 0.
    #[inline(always)]
    fn give_or_jump(mut self, value: i64, dst: Reg) -> Exit {
        self[dst] = value;
        self.jump_if(value < 1)
    }

    #[inline(always)]
    fn jump_if(self, holds: bool) -> Exit {
        if holds { self.jump() } else { self.next() }
    }

    #[inline(always)]
    fn is_stale(&self) -> bool {
        !self.state().work.stale.is_empty()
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
    fn reported(self) -> Exit {
        if self.machine().is_observed { self.delegate() } else { self.written() }
    }

    /// Counts towards `max_steps`. True once that is so near that `Run::watch_step` must see it.
    #[inline(always)]
    fn step(&mut self) -> bool {
        *self.access().steps += 1;
        self.machine().steps > self.machine().watch_steps_after
    }

    /// Whether no check is due and nothing waits.
    #[inline(always)]
    fn is_drained(&self) -> bool {
        let machine = self.machine();
        let due = machine.state.work.unchecked & self.rules.program.checks_read;
        due.bits() | (machine.queue.size() | machine.idle.size()) as u64 == 0
    }
}
