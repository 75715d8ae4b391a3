//! Threaded code: each instruction carries its handler, and each handler ends by calling the next.
//!
//! This is the engine's only `unsafe`. It spares every instruction three checks: that there is a
//! next one, that it is of its handler's variant, and that the frame's registers are on the stack.
//! Linking makes the first two true, and entering a frame the third.
#![allow(unsafe_code)]

use std::ops::{Index, IndexMut};

use super::machine::{Frame, WINDOW};
use super::tasks::Tasks;
use super::{Choice, Fault, Machine, Outcome, ops};
use crate::rules::{Address, Mode, Op, Ref, Reg, Rules, reg};
use crate::state::{Listener, State};

/// An optimised handler jumps to the next, but Rust does not promise that. So after this many
/// loops and calls they all return, which frees whatever stack they hold.
const STRIDE: u32 = 128;
/// Where handlers are not known to jump, every instruction counts towards the stride.
const COUNTS_ALL: bool =
    cfg!(any(debug_assertions, not(any(target_arch = "x86_64", target_arch = "aarch64"))));

pub(super) type Registers = [i64; WINDOW];

/// A cursor travels as its parts, so that they stay in the processor's registers.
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
    /// It is off its code or its stack.
    Astray,
}

#[derive(Debug)]
#[repr(C)]
pub(super) struct Instruction {
    handler: Handler,
    op: Op,
    /// The address of the one after it.
    after: Address,
    /// How many bytes away its `Op::landing` is.
    jump: i32,
}

/// Instructions that are ready to run.
#[derive(Debug, Default)]
pub struct Code(Vec<Instruction>);

impl Code {
    /// `start` is the address of the first.
    pub fn link(ops: Vec<Op>, start: Address, mode: Mode) -> Self {
        let count = ops.len();
        let mut code = Vec::with_capacity(count + 2);
        code.extend((start..).zip(ops).map(|(address, op)| {
            let landing = op.landing(address).unwrap_or(address);
            let bytes = (i64::from(landing) - i64::from(address)) * size_of::<Instruction>() as i64;
            let is_inside = landing.checked_sub(start).is_some_and(|at| at as usize <= count);
            let jump = i32::try_from(bytes).ok().filter(|_| is_inside);
            let handler = jump.and_then(|_| ops::handler(&op, mode)).unwrap_or(astray);
            Instruction { handler, op, after: address + 1, jump: jump.unwrap_or(0) }
        }));
        // These never go on, so every other has a next, and one after that.
        code.extend([(); 2].map(|()| Instruction {
            handler: astray,
            op: Op::Resume,
            after: 0,
            jump: 0,
        }));
        Self(code)
    }

    /// How many addresses it takes.
    #[inline(always)]
    pub fn size(&self) -> Address {
        self.0.len() as Address
    }

    /// Without the two that linking puts at the end.
    pub fn ops(&self) -> impl Iterator<Item = &Op> {
        self.0.iter().take(self.0.len().saturating_sub(2)).map(|instruction| &instruction.op)
    }

    pub fn op(&self, index: Address) -> Option<&Op> {
        self.0.get(index as usize).map(|instruction| &instruction.op)
    }

    /// Runs from one of its instructions, in the machine's frame.
    #[inline(always)]
    pub(super) fn run(&self, index: Address, machine: &mut Machine, rules: &Rules) -> Exit {
        machine.stride = STRIDE;
        match (self.at(index), registers(&mut machine.stack, machine.frame.base as usize)) {
            (Some(at), Some(regs)) => Cursor { at, regs, machine, rules }.run_at(at, false),
            _ => Exit::Astray,
        }
    }

    #[inline(always)]
    fn at(&self, index: Address) -> Option<*const Instruction> {
        // From the whole array, since a cursor goes on to the others.
        ((index as usize) < self.0.len()).then(|| self.0.as_ptr().wrapping_add(index as usize))
    }
}

#[inline(always)]
fn registers(stack: &mut Vec<i64>, base: usize) -> Option<*mut Registers> {
    (base + WINDOW <= stack.len()).then(|| stack.as_mut_ptr().wrapping_add(base).cast())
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
pub(super) struct Parts<'p> {
    pub regs: &'p mut Registers,
    pub state: &'p mut State,
    pub space: &'p mut Vec<Ref>,
    pub choices: &'p mut Vec<Choice>,
    pub frame: &'p mut Frame,
    pub pending: &'p mut Vec<Listener>,
    pub queue: &'p mut Tasks,
    pub idle: &'p mut Tasks,
    pub steps: &'p mut u32,
}

/// Makes a function from an instruction to its handler, out of what reads as a `match` on it. The
/// patterns and guards are tested once, at linking; the arms run with the cursor that is named.
macro_rules! handlers {
    (|$cursor:ident| match $op:ident { $($arms:tt)* }) => {
        #[allow(unsafe_code, unused_mut, unused_variables, unused_parens, non_snake_case)]
        pub(super) fn handler($op: &Op) -> Option<$crate::run::cursor::Handler> {
            handlers!(@arms $cursor $op $($arms)*);
            None
        }
    };
    (@arms $cursor:ident $op:ident) => {};
    (@arms $cursor:ident $op:ident Op::$name:ident $({ $($fields:tt)* })? $(if $guard:expr)?
        => { $($body:tt)* } $($rest:tt)*) => {
        handlers!(@arms $cursor $op Op::$name $({ $($fields)* })? $(if $guard)?
            => ({ $($body)* }), $($rest)*);
    };
    (@arms $cursor:ident $op:ident Op::$name:ident $({ $($fields:tt)* })? $(if $guard:expr)?
        => $body:expr, $($rest:tt)*) => {
        if let Op::$name $({ $($fields)* })? = *$op $(&& $guard)? {
            #[warn(unused_variables)]
            unsafe fn $name(
                at: *const $crate::run::cursor::Instruction,
                regs: *mut $crate::run::cursor::Registers,
                machine: &mut $crate::run::Machine,
                rules: &$crate::rules::Rules,
            ) -> $crate::run::cursor::Exit {
                // SAFETY: only a cursor calls a handler, with its own parts.
                let mut $cursor =
                    unsafe { $crate::run::cursor::Cursor::from_parts(at, regs, machine, rules) };
                let Op::$name $({ $($fields)* })? = *$cursor.op() else {
                    // SAFETY: it was linked to an instruction that matches, and neither changes.
                    unsafe { std::hint::unreachable_unchecked() }
                };
                $body
            }
            return Some($name);
        }
        handlers!(@arms $cursor $op $($rest)*);
    };
}
pub(super) use handlers;

impl Index<Reg> for Cursor<'_> {
    type Output = i64;

    #[inline(always)]
    fn index(&self, reg: Reg) -> &i64 {
        &self.regs()[reg as usize]
    }
}

impl IndexMut<Reg> for Cursor<'_> {
    #[inline(always)]
    fn index_mut(&mut self, reg: Reg) -> &mut i64 {
        &mut self.parts().regs[reg as usize]
    }
}

impl<'c> Cursor<'c> {
    /// # Safety
    /// The parts must be those that a handler was called with.
    #[inline(always)]
    pub unsafe fn from_parts(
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
    pub fn parts(&mut self) -> Parts<'_> {
        let Machine { state, lists, choices, frame, pending, queue, idle, steps, .. } =
            self.machine;
        // SAFETY: as in `regs`, and the cursor is borrowed for as long.
        let regs = unsafe { &mut *self.regs };
        Parts { regs, state, space: lists, choices, frame, pending, queue, idle, steps }
    }

    #[inline(always)]
    fn run_at(self, at: *const Instruction, counts: bool) -> Exit {
        let moved = Self { at, ..self };
        if counts {
            moved.machine.stride -= 1;
            if moved.machine.stride == 0 {
                std::hint::cold_path();
                let address = moved.after().wrapping_sub(1);
                return moved.pause_at(address);
            }
        }
        // SAFETY: it is the instruction's own handler.
        unsafe { (moved.instruction().handler)(at, moved.regs, moved.machine, moved.rules) }
    }

    #[inline(always)]
    pub fn next(self) -> Exit {
        let next = self.at.wrapping_add(1);
        self.run_at(next, COUNTS_ALL)
    }

    /// Goes past the next instruction, whose work this one has done.
    #[inline(always)]
    pub fn skip(self) -> Exit {
        let next = self.at.wrapping_add(2);
        self.run_at(next, COUNTS_ALL)
    }

    #[inline(always)]
    fn landing(&self) -> *const Instruction {
        self.at.wrapping_byte_offset(self.instruction().jump as isize)
    }

    /// Goes to the instruction's `Op::landing`.
    #[inline(always)]
    pub fn jump(self) -> Exit {
        let landing = self.landing();
        // This keeps the optimiser from merging a test's two ends, which makes both longer.
        std::hint::black_box(());
        self.run_at(landing, COUNTS_ALL)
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
    fn run_from(self, address: Address, counts: bool) -> Exit {
        match self.rules.code.at(address) {
            Some(at) => self.run_at(at, counts),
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
    pub fn aside<F: FnOnce(Cursor) -> Exit>(self, rest: F) -> Exit {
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
        if self.machine.state.work.stale != 0 {
            return Exit::Paused;
        }
        self.follow_frame(true)
    }

    #[inline(always)]
    fn follow_frame(mut self, counts: bool) -> Exit {
        let Frame { base, pc, .. } = self.machine.frame;
        let Some(regs) = registers(&mut self.machine.stack, base as usize) else {
            std::hint::cold_path();
            return Exit::Astray;
        };
        self.regs = regs;
        self.run_from(pc, counts)
    }

    /// Leaves the instruction to `Run::step`.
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
    pub fn wait_for_action(self, stage: u16) -> Exit {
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
        let base = self.machine.frame.base as usize + top as usize;
        self.machine.can_push() && base + WINDOW <= self.machine.stack.len()
    }

    /// Starts a function whose registers begin at `top`, and which returns to `then`. `prepare`
    /// gets the new frame. If the stack must grow first, this instruction is run again instead.
    #[inline(always)]
    pub fn call(
        mut self,
        (top, address, then): (Reg, Address, Address),
        prepare: impl FnOnce(&mut Self),
    ) -> Exit {
        let base = self.machine.frame.base as usize + top as usize;
        let regs = registers(&mut self.machine.stack, base);
        let Some(regs) = regs.filter(|_| self.machine.can_push()) else {
            std::hint::cold_path();
            return self.aside(make_room);
        };
        self.machine.push_frame(base, then);
        self.regs = regs;
        self[reg::ZERO] = 0;
        prepare(&mut self);
        self.go_to(address)
    }

    /// Returns to the caller.
    #[inline(always)]
    pub fn finish(self) -> Exit {
        if !self.machine.pop_frame() || self.machine.callers.len() == self.machine.floor {
            std::hint::cold_path();
            return Exit::Returned;
        }
        self.follow_frame(COUNTS_ALL)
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
    cursor.leave(|machine, _| machine.make_room(WINDOW).map(|()| machine.frame.pc -= 1))
}

fn astray(_: *const Instruction, _: *mut Registers, _: &mut Machine, _: &Rules) -> Exit {
    Exit::Astray
}
