//! Linking: giving each instruction its handler, and making sure of where it can go.

use super::{COUNTS_ALL, Cursor, Exit, Handler, JUMPS_PER_UNWIND, Registers, registers};
use crate::program::{Address, Mode, Op, Reg};
use crate::run::peeks::Look;
use crate::run::{Machine, Rules, ops};

#[derive(Debug, Clone, Copy)]
#[repr(C)]
pub(in crate::run) struct Instruction {
    pub(super) handler: Handler,
    pub(super) op: Op,
    /// Where in memory its `Op::landing` lies. That is one of the instructions, or the end.
    pub(super) landing: usize,
    /// The address of the one after it.
    pub(super) after: Address,
}

/// Instructions that are ready to run.
#[derive(Debug, Default)]
pub struct Code {
    /// They hold each other's places in memory, so they never move.
    instructions: Vec<Instruction>,
    /// How many of them come before the end. A cursor goes on to the next instruction without a
    /// check, so the end is one that stops it.
    len: usize,
}

/// The pack's code, in the form that a machine is running. It is set whenever the handlers start.
#[derive(Debug, Clone, Copy, Default)]
pub(in crate::run) struct Running {
    first: *const Instruction,
    len: usize,
}

// SAFETY: it is only read while the handlers run, and then it points into the rules that they borrow.
unsafe impl Send for Running {}
// SAFETY: the same.
unsafe impl Sync for Running {}

impl Running {
    #[inline(always)]
    pub(super) fn at(self, offset: usize) -> Option<*const Instruction> {
        (offset < self.len).then(|| self.first.wrapping_add(offset))
    }
}

impl Code {
    /// A copy of the instructions, whose jumps stay within it.
    fn copied(&self) -> Vec<Instruction> {
        let mut instructions = self.instructions.clone();
        let (old, new) = (self.instructions.as_ptr().addr(), instructions.as_ptr().addr());
        for instruction in &mut instructions {
            instruction.landing = instruction.landing - old + new;
        }
        instructions
    }

    /// A copy that shows each instruction to the rules' profiler, which must hold the original.
    pub(in crate::run) fn profiled(&self) -> Self {
        let mut instructions = self.copied();
        instructions[..self.len].iter_mut().for_each(|instruction| instruction.handler = profiled);
        Self { instructions, len: self.len }
    }

    /// The pack's code, with a look for secrets before each instruction that may read one.
    pub(in crate::run) fn watchful(rules: &Rules) -> Self {
        let mut instructions = rules.code.copied();
        for instruction in &mut instructions[..rules.code.len] {
            if Look::of(&instruction.op) != Look::Nothing {
                instruction.handler = watchful;
            } else if rules.sure_stage_at(instruction.after.previous()).is_some() {
                instruction.handler = without_options;
            }
        }
        Self { instructions, len: rules.code.len }
    }

    /// `start` is the address of the first.
    pub fn link(ops: &[Op], start: Address, mode: Mode) -> Self {
        let len = ops.len();
        let mut instructions = Vec::<Instruction>::with_capacity(len + 1);
        let first = instructions.as_ptr();
        let place_of = |offset| first.wrapping_add(offset).addr();
        instructions.extend(ops.iter().enumerate().map(|(offset, &op)| {
            let address = start.plus(offset);
            let landing = op.landing(address).unwrap_or(address);
            let landing = landing.offset_from(start).filter(|&offset| offset <= len);
            let handler = landing.and_then(|_| ops::handler(&op, mode)).unwrap_or(out_of_bounds);
            let landing = place_of(landing.unwrap_or(len));
            Instruction { handler, op, landing, after: address.next() }
        }));
        instructions.push(Instruction {
            handler: out_of_bounds,
            op: Op::Return { value: Reg::ZERO },
            landing: place_of(len),
            after: Address::NONE,
        });
        Self { instructions, len }
    }

    /// Here and below, an instruction is given by how far it is from the first.
    pub(in crate::run) fn op(&self, offset: usize) -> Option<&Op> {
        self.instructions.get(offset).map(|instruction| &instruction.op)
    }

    /// Runs from one of its instructions, in the machine's frame. `pack` is the pack's code, which
    /// this is too unless it is a query's.
    #[inline(always)]
    pub(in crate::run) fn run(
        &self,
        (offset, pack): (usize, &Self),
        machine: &mut Machine,
        rules: &Rules,
    ) -> Exit {
        // Bots go by the count of jumps, so a return that only some builds make leaves it alone.
        if !COUNTS_ALL || std::mem::take(&mut machine.instructions_run) < JUMPS_PER_UNWIND {
            machine.jumps_left = JUMPS_PER_UNWIND;
        }
        machine.running = pack.running();
        match (
            self.running().at(offset),
            registers(&mut machine.stack, machine.frame.base as usize),
        ) {
            (Some(at), Some(regs)) => Cursor { at, regs, machine, rules }.run_at(at, false),
            _ => Exit::OutOfBounds,
        }
    }

    #[inline(always)]
    fn running(&self) -> Running {
        // From the whole array, since a cursor goes on to the others.
        Running { first: self.instructions.as_ptr(), len: self.len }
    }
}

impl Cursor<'_> {
    /// Runs an instruction of watchful or profiled code as the code that this was copied from would.
    #[inline(always)]
    fn run_as(self, original: &Code) -> Exit {
        match original.instructions.get(self.address().index()) {
            // SAFETY: the code is a copy of the original, so the handler fits the instruction.
            Some(usual) => unsafe { (usual.handler)(self.at, self.regs, self.machine, self.rules) },
            None => Exit::OutOfBounds,
        }
    }
}

unsafe fn profiled(
    at: *const Instruction,
    regs: *mut Registers,
    machine: &mut Machine,
    rules: &Rules,
) -> Exit {
    let cursor = Cursor { at, regs, machine, rules };
    let Some(profiler) = &rules.profiler else { return Exit::OutOfBounds };
    profiler.note(rules, cursor.machine, cursor.regs(), cursor.address());
    cursor.run_as(&profiler.original)
}

unsafe fn watchful(
    at: *const Instruction,
    regs: *mut Registers,
    machine: &mut Machine,
    rules: &Rules,
) -> Exit {
    let cursor = Cursor { at, regs, machine, rules };
    if let Some(peeks) = &cursor.machine.peeks {
        peeks.watch(rules, cursor.machine, cursor.regs(), cursor.op());
    }
    cursor.run_as(&rules.code)
}

/// Whoever acts next does so whatever the options are, and finding them would read that seat's secrets.
unsafe fn without_options(
    at: *const Instruction,
    regs: *mut Registers,
    machine: &mut Machine,
    rules: &Rules,
) -> Exit {
    let cursor = Cursor { at, regs, machine, rules };
    match rules.sure_stage_at(cursor.address()) {
        Some(stage) if !cursor.machine.state.table.is_stage_ended => cursor.wait_for_action(stage),
        _ => cursor.run_as(&rules.code),
    }
}

fn out_of_bounds(_: *const Instruction, _: *mut Registers, _: &mut Machine, _: &Rules) -> Exit {
    Exit::OutOfBounds
}
