//! Threaded code: each instruction carries its handler, and each handler ends by calling the next.
//!
//! This module is the engine's only `unsafe`. It spares every instruction three checks: that there is a
//! next one, that it is of its handler's variant, and that the frame's registers are on the stack.
//! Linking makes the first two true, and entering a frame the third.
#![allow(unsafe_code)]

mod code;
mod handlers;

use std::ops::{Index, IndexMut};

pub use code::Code;
pub(super) use code::{Instruction, Running};
pub(super) use handlers::handlers;

use super::machine::Frame;
use super::tasks::Tasks;
use super::{Choice, Fault, Machine, Outcome};
use crate::ids::Thing;
use crate::program::{Address, Op, Reg, StageId};
use crate::run::{Rules, Stop};
use crate::state::{Listener, State};

/// An optimised handler jumps to the next, but Rust does not promise that. So after this many
/// loops and calls they all return, which frees whatever stack they hold. That is seldom enough
/// to cost little, and often enough for a small stack.
pub(super) const JUMPS_PER_UNWIND: u32 = 128;
/// Where a handler's last call may not become a jump, they also return after so many instructions.
const COUNTS_ALL: bool =
    cfg!(any(debug_assertions, not(any(target_arch = "x86_64", target_arch = "aarch64"))));

pub(super) type Registers = [i64; Reg::COUNT];

/// A cursor travels as four arguments, so that they stay in the processor's registers.
pub(super) type Handler =
    unsafe fn(*const Instruction, *mut Registers, &mut Machine, &Rules) -> Exit;

/// Why the handlers returned. The frame says where.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Exit {
    /// It goes on, once the layers and any observer have caught up.
    Paused,
    /// The instruction that it has just passed needs more than the machine and the rules.
    Delegated,
    /// The function that was called from Rust has returned.
    Returned,
    Waiting,
    /// See `Machine::fault`.
    Failed,
    /// It has left its code or its stack, which only a mistake in the compiler can cause.
    OutOfBounds,
}

#[inline(always)]
fn registers(stack: &mut Vec<i64>, base: usize) -> Option<*mut Registers> {
    (base + Reg::COUNT <= stack.len()).then(|| stack.as_mut_ptr().wrapping_add(base).cast())
}

/// The instruction being run, with its frame's registers.
pub(super) struct Cursor<'c> {
    /// Into code that outlives the cursor.
    at: *const Instruction,
    /// Into the machine's stack, which nothing else may touch while the cursor lives.
    regs: *mut Registers,
    machine: &'c mut Machine,
    pub rules: &'c Rules,
}

/// What a handler may change without leaving its frame.
pub(super) struct Access<'p> {
    pub regs: &'p mut Registers,
    pub state: &'p mut State,
    pub space: &'p mut Vec<Thing>,
    pub choices: &'p mut Vec<Choice>,
    pub frame: &'p mut Frame,
    pub pending: &'p mut Vec<Listener>,
    pub queue: &'p mut Tasks,
    pub idle: &'p mut Tasks,
    pub steps: &'p mut u32,
}

impl Index<Reg> for Cursor<'_> {
    type Output = i64;

    #[inline(always)]
    fn index(&self, reg: Reg) -> &i64 {
        &self.regs()[reg.index()]
    }
}

impl IndexMut<Reg> for Cursor<'_> {
    #[inline(always)]
    fn index_mut(&mut self, reg: Reg) -> &mut i64 {
        &mut self.access().regs[reg.index()]
    }
}

impl<'c> Cursor<'c> {
    /// # Safety
    /// The arguments must be those that a handler was called with.
    #[inline(always)]
    pub unsafe fn from_raw(
        at: *const Instruction,
        regs: *mut Registers,
        machine: &'c mut Machine,
        rules: &'c Rules,
    ) -> Self {
        Self { at, regs, machine, rules }
    }

    #[inline(always)]
    fn instruction(&self) -> &'c Instruction {
        // SAFETY: it points at an instruction of code that is borrowed while the handlers run.
        unsafe { &*self.at }
    }

    #[inline(always)]
    pub fn op(&self) -> &'c Op {
        &self.instruction().op
    }

    #[inline(always)]
    pub fn address(&self) -> Address {
        self.after().previous()
    }

    /// The address of the next instruction.
    #[inline(always)]
    pub fn after(&self) -> Address {
        self.instruction().after
    }

    #[inline(always)]
    pub fn regs(&self) -> &Registers {
        // SAFETY: they were on the stack when the frame was entered, and no method here that
        // keeps the cursor lets the stack be changed in another way.
        unsafe { &*self.regs }
    }

    #[inline(always)]
    pub fn machine(&self) -> &Machine {
        self.machine
    }

    #[inline(always)]
    pub fn access(&mut self) -> Access<'_> {
        let Machine { state, lists, choices, frame, pending, queue, idle, steps, .. } =
            self.machine;
        // SAFETY: as in `regs`, and the cursor is borrowed for as long.
        let regs = unsafe { &mut *self.regs };
        Access { regs, state, space: lists, choices, frame, pending, queue, idle, steps }
    }

    #[inline(always)]
    fn run_at(self, at: *const Instruction, is_loop_or_call: bool) -> Exit {
        let moved = Self { at, ..self };
        if is_loop_or_call {
            moved.machine.jumps_left -= 1;
            if moved.machine.jumps_left == 0 {
                std::hint::cold_path();
                let address = moved.address();
                return moved.pause_at(address);
            }
        }
        if COUNTS_ALL {
            moved.machine.instructions_run += 1;
            if moved.machine.instructions_run == JUMPS_PER_UNWIND {
                let address = moved.address();
                return moved.pause_at(address);
            }
        }
        // SAFETY: it is the instruction's own handler.
        unsafe { (moved.instruction().handler)(at, moved.regs, moved.machine, moved.rules) }
    }

    #[inline(always)]
    pub fn next(self) -> Exit {
        let next = self.at.wrapping_add(1);
        self.run_at(next, false)
    }

    #[inline(always)]
    fn landing(&self) -> *const Instruction {
        self.at.with_addr(self.instruction().landing)
    }

    /// Goes to the instruction's `Op::landing`.
    #[inline(always)]
    pub fn jump(self) -> Exit {
        let landing = self.landing();
        // This keeps the optimiser from merging a test's two ends, which makes both longer.
        std::hint::black_box(());
        self.run_at(landing, false)
    }

    /// `jump`, to the start of a loop.
    #[inline(always)]
    pub fn jump_back(self) -> Exit {
        let landing = self.landing();
        self.run_at(landing, true)
    }

    /// Goes to any address, in the same frame.
    #[inline(always)]
    pub fn go_to(self, address: Address) -> Exit {
        self.run_from(address, true)
    }

    #[inline(always)]
    fn run_from(self, address: Address, is_loop_or_call: bool) -> Exit {
        match self.machine.running.at(address.index()) {
            Some(at) => self.run_at(at, is_loop_or_call),
            None => self.pause_at(address),
        }
    }

    #[inline(always)]
    pub fn pause_at(self, address: Address) -> Exit {
        std::hint::cold_path();
        self.machine.frame.pc = address;
        Exit::Paused
    }

    /// Leaves the rest of the instruction to a function of its own, so that the registers which
    /// that must save cost nothing here. It must capture nothing.
    #[inline(always)]
    pub fn out_of_line<F: FnOnce(Cursor) -> Exit>(self, rest: F) -> Exit {
        #[inline(never)]
        fn apart<F: FnOnce(Cursor) -> Exit>(
            at: *const Instruction,
            regs: *mut Registers,
            machine: &mut Machine,
            rules: &Rules,
            rest: F,
        ) -> Exit {
            rest(Cursor { at, regs, machine, rules })
        }
        apart(self.at, self.regs, self.machine, self.rules, rest)
    }

    /// Does what needs the whole machine, and goes on wherever its frame then is.
    #[inline(always)]
    pub fn leave(self, action: impl FnOnce(&mut Machine, &Rules) -> Outcome) -> Exit {
        self.machine.frame.pc = self.after();
        if let Err(fault) = action(self.machine, self.rules) {
            return fail(self.machine, fault);
        }
        if !self.machine.state.work.stale.is_empty() {
            return Exit::Paused;
        }
        self.follow_frame(true)
    }

    /// The same for what cannot fail, but may leave the game waiting.
    #[inline(always)]
    pub fn leave_or_wait(self, action: impl FnOnce(&mut Machine) -> Stop) -> Exit {
        self.machine.frame.pc = self.after();
        match action(self.machine) {
            Stop::Waiting => Exit::Waiting,
            Stop::Returned if self.machine.state.work.stale.is_empty() => self.follow_frame(true),
            Stop::Returned => Exit::Paused,
        }
    }

    #[inline(always)]
    fn follow_frame(mut self, is_loop_or_call: bool) -> Exit {
        let Frame { base, pc, .. } = self.machine.frame;
        let Some(regs) = registers(&mut self.machine.stack, base as usize) else {
            std::hint::cold_path();
            return Exit::OutOfBounds;
        };
        self.regs = regs;
        self.run_from(pc, is_loop_or_call)
    }

    /// Leaves the instruction to `Run::run_delegated`.
    #[inline(always)]
    pub fn delegate(self) -> Exit {
        std::hint::cold_path();
        self.machine.frame.pc = self.after();
        Exit::Delegated
    }

    #[inline(always)]
    pub fn fail(self, fault: impl Into<Fault>) -> Exit {
        self.machine.frame.pc = self.after();
        fail(self.machine, fault)
    }

    #[inline(always)]
    pub fn wait_for_action(self, stage: StageId) -> Exit {
        // While it runs it waits on nothing, so there is nothing to drop.
        std::mem::forget(std::mem::replace(
            &mut self.machine.waiting,
            super::Waiting::Action { stage },
        ));
        Exit::Waiting
    }

    /// Whether `call` would start a function at once.
    #[inline(always)]
    pub fn can_call(&self, top: Reg) -> bool {
        let base = self.machine.frame.base as usize + top.index();
        self.machine.can_push() && base + Reg::COUNT <= self.machine.stack.len()
    }

    /// Starts a function whose registers begin at `top`, and which returns to `then`. `prepare`
    /// gets the new frame. If the stack must grow first, this instruction is run again instead.
    #[inline(always)]
    pub fn call(
        mut self,
        (top, address, then): (Reg, Address, Address),
        prepare: impl FnOnce(&mut Self),
    ) -> Exit {
        let base = self.machine.frame.base as usize + top.index();
        let regs = registers(&mut self.machine.stack, base);
        let Some(regs) = regs.filter(|_| self.machine.can_push()) else {
            std::hint::cold_path();
            return self.out_of_line(make_room);
        };
        self.machine.push_frame(base, then);
        self.regs = regs;
        self[Reg::ZERO] = 0;
        prepare(&mut self);
        self.go_to(address)
    }

    /// Returns to the caller.
    #[inline(always)]
    pub fn finish(self) -> Exit {
        if !self.machine.pop_frame() || self.machine.callers.len() == self.machine.return_depth {
            std::hint::cold_path();
            return Exit::Returned;
        }
        self.follow_frame(false)
    }
}

#[cold]
#[inline(never)]
fn fail(machine: &mut Machine, fault: impl Into<Fault>) -> Exit {
    machine.fault = Some(fault.into());
    Exit::Failed
}

#[inline(always)]
fn make_room(cursor: Cursor) -> Exit {
    cursor.leave(|machine, _| {
        machine.make_room(Reg::COUNT).map(|()| machine.frame.pc = machine.frame.pc.previous())
    })
}
