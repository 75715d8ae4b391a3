//! Linking: giving each instruction its handler, and making sure of where it can go.

use super::{Cursor, Exit, Handler, JUMPS_PER_UNWIND, Registers, registers};
use crate::program::{Address, Mode, Op, Reg};
use crate::run::{Machine, Rules, ops};

#[derive(Debug)]
#[repr(C)]
pub(in crate::run) struct Instruction {
    pub(super) handler: Handler,
    pub(super) op: Op,
    /// The address of the one after it.
    pub(super) after: Address,
    /// How many bytes away its `Op::landing` is. That is one of the instructions, or the end.
    pub(super) jump: i32,
}

/// Instructions that are ready to run.
#[derive(Debug, Default)]
pub struct Code {
    instructions: Vec<Instruction>,
    /// How many of them come before the end. A cursor goes on to the next instruction without a
    /// check, so the end is one that stops it.
    len: usize,
}

impl Code {
    /// `start` is the address of the first.
    pub fn link(ops: &[Op], start: Address, mode: Mode) -> Self {
        let len = ops.len();
        let mut instructions = Vec::with_capacity(len + 1);
        instructions.extend(ops.iter().enumerate().map(|(offset, &op)| {
            let address = start.plus(offset);
            let landing = op.landing(address).unwrap_or(address);
            let bytes = (landing.value() - address.value()) * size_of::<Instruction>() as i64;
            let is_inside = landing.offset_from(start).is_some_and(|offset| offset <= len);
            let jump = i32::try_from(bytes).ok().filter(|_| is_inside);
            let handler = jump.and_then(|_| ops::handler(&op, mode)).unwrap_or(out_of_bounds);
            Instruction { handler, op, after: address.next(), jump: jump.unwrap_or(0) }
        }));
        instructions.push(Instruction {
            handler: out_of_bounds,
            op: Op::Return { value: Reg::ZERO },
            after: Address::NONE,
            jump: 0,
        });
        Self { instructions, len }
    }

    /// Here and below, an instruction is given by how far it is from the first.
    pub(in crate::run) fn op(&self, offset: usize) -> Option<&Op> {
        self.instructions.get(offset).map(|instruction| &instruction.op)
    }

    /// Runs from one of its instructions, in the machine's frame.
    #[inline(always)]
    pub(in crate::run) fn run(&self, offset: usize, machine: &mut Machine, rules: &Rules) -> Exit {
        machine.jumps_left = JUMPS_PER_UNWIND;
        match (self.at(offset), registers(&mut machine.stack, machine.frame.base as usize)) {
            (Some(at), Some(regs)) => Cursor { at, regs, machine, rules }.run_at(at, false),
            _ => Exit::OutOfBounds,
        }
    }

    #[inline(always)]
    pub(super) fn at(&self, offset: usize) -> Option<*const Instruction> {
        // From the whole array, since a cursor goes on to the others.
        (offset < self.len).then(|| self.instructions.as_ptr().wrapping_add(offset))
    }
}

fn out_of_bounds(_: *const Instruction, _: *mut Registers, _: &mut Machine, _: &Rules) -> Exit {
    Exit::OutOfBounds
}
