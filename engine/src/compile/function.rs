//! Writing one function's instructions: registers, labels, and leaving out what cannot be reached.

use super::Compiler;
use super::ir::Local;
use super::peephole::{Quickener, tighten};
use super::plain;
use crate::pack::Pos;
use crate::rules::{Address, Op, Reg, Ty, reg};

/// Leaves room in a frame for what an instruction writes past its own registers.
const REGISTERS: Reg = 232;

/// While a function is written, a jump holds a label in place of an address.
pub type Label = Address;

/// What is told the address of a label.
#[derive(Debug, Clone, Copy)]
pub enum Entry {
    Site(usize),
    Valid(usize),
    Candidates(usize),
    Stage(usize),
}

/// Whether the steps so far may have given a card another type. Only messages depend on it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum CardTypes {
    #[default]
    AsWritten,
    /// Other abilities may have run.
    LikelyAsWritten,
    Changed,
}

#[derive(Debug, Default)]
pub struct Function {
    ops: Vec<Op>,
    places: Vec<(Address, Pos)>,
    /// Each label's place, and whether anything jumps to it.
    labels: Vec<(Address, bool)>,
    entries: Vec<(Label, Entry)>,
    is_unreachable: bool,
    is_full: bool,
    is_plain: bool,
    /// The first free register.
    pub top: Reg,
    pub locals: Vec<Reg>,
    /// The registers that name things, and whether each is a list.
    pub followed: Vec<(Reg, bool)>,
    /// Registers that `set_event` writes, which therefore cannot stand for another name.
    pub changing: std::ops::Range<Reg>,
    /// Counts the points at which the game may change.
    pub epoch: u32,
    /// Whether a var that names a card which it has moved is read as naming that card now.
    pub follows_reads: bool,
    pub card_types: CardTypes,
    /// It runs later, with `owner` as that was.
    pub is_deferred: bool,
    /// The registers of a proposed event's fields that were given a seat or a slot.
    pub given_seats: Vec<Reg>,
    /// It was compiled without an event or a parent, and needs one.
    pub lacks_context: bool,
    pub ability: u32,
    pub pos: Pos,
}

impl Function {
    pub fn emit(&mut self, mut op: Op) {
        let is_call = matches!(
            op,
            Op::Call { .. }
                | Op::CallAbility { .. }
                | Op::CallPart { .. }
                | Op::Dispatch { .. }
                | Op::Script { .. }
                | Op::Drain { .. }
                | Op::Hook { .. }
                | Op::Ask { .. }
                | Op::MoveAll { .. }
        );
        self.epoch += u32::from(is_call || plain::may_change_game(&op));
        self.card_types = self.card_types.max(match op {
            Op::Become { .. } | Op::Script { .. } => CardTypes::Changed,
            Op::Hook { .. } | Op::Ask { .. } => CardTypes::AsWritten,
            _ if is_call || matches!(op, Op::Move { .. }) => CardTypes::LikelyAsWritten,
            _ => CardTypes::AsWritten,
        });
        if self.is_unreachable || self.is_plain && plain::only_skips_work(&op) {
            return;
        }
        if let Some(label) = op.target() {
            self.labels[*label as usize].1 = true;
        }
        if self.places.last().is_none_or(|(_, pos)| *pos != self.pos) {
            self.places.push((self.ops.len() as Address, self.pos));
        }
        self.is_unreachable = op.ends_path();
        self.ops.push(op);
        if self.is_plain && plain::may_change_game(&op) {
            self.ops.push(Op::Restack);
        }
    }

    pub fn label(&mut self) -> Label {
        self.labels.push((Address::MAX, false));
        self.labels.len() as Label - 1
    }

    pub fn place(&mut self, label: Label) {
        self.labels[label as usize].0 = self.ops.len() as Address;
        self.is_unreachable &= !self.labels[label as usize].1;
    }

    pub fn here(&mut self) -> Label {
        let label = self.label();
        self.place(label);
        label
    }

    /// Starts a loop whose test comes last. Gives the labels of its body and of that test.
    pub fn open_loop(&mut self) -> (Label, Label) {
        let (body, test, is_unreachable) = (self.label(), self.label(), self.is_unreachable);
        self.emit(Op::Jump { to: test });
        self.labels[body as usize].0 = self.ops.len() as Address;
        self.is_unreachable = is_unreachable;
        self.epoch += 1;
        (body, test)
    }

    /// Marks a place that is reached from outside.
    pub fn entry(&mut self, entry: Entry) {
        let label = self.here();
        self.entries.push((label, entry));
        self.is_unreachable = false;
        self.epoch += 1;
    }

    pub fn alloc(&mut self) -> Reg {
        self.is_full |= self.top == REGISTERS;
        self.top = (self.top + 1).min(REGISTERS);
        self.top - 1
    }

    /// Consecutive registers.
    pub fn alloc_many(&mut self, count: usize) -> Reg {
        let first = self.top.min(REGISTERS.saturating_sub(count as Reg));
        for _ in 0..count {
            self.alloc();
        }
        first
    }

    /// Frees the registers from `mark` up.
    pub fn release(&mut self, mark: Reg) {
        self.top = mark;
        self.followed.retain(|(reg, _)| *reg < mark);
        self.given_seats.retain(|&reg| reg < mark);
    }

    /// Has a register follow the cards that the ability moves, if it can hold any.
    pub fn name(&mut self, reg: Reg, ty: Ty) {
        if ty.kinds() & crate::rules::kind::ANY_TYPE != 0
            && !self.followed.contains(&(reg, ty.is_list()))
        {
            self.followed.push((reg, ty.is_list()));
        }
    }

    pub fn new_local(&mut self) -> Local {
        self.locals.push(0);
        self.locals.len() as Local - 1
    }
}

/// A function that has been added to the program.
#[derive(Debug, Clone, Copy)]
pub struct Written {
    /// 0 if it lacks its context.
    pub address: Address,
    pub reads: u64,
}

impl Compiler<'_> {
    /// Compiles a function whose frame starts with `args` registers past the usual ones.
    pub(super) fn function(
        &mut self,
        ability: u32,
        pos: Pos,
        args: usize,
        write: impl FnOnce(&mut Self),
    ) -> Written {
        let is_plain = !self.optimizes();
        let fresh = Function { ability, pos, is_plain, top: reg::ARGS, ..Function::default() };
        let outer = std::mem::replace(&mut self.f, fresh);
        let outer_nodes = std::mem::take(&mut self.nodes);
        self.f.alloc_many(args);
        write(self);
        self.f.is_unreachable = false;
        self.f.emit(Op::Return { value: reg::ZERO });
        self.nodes = outer_nodes;
        let mut function = std::mem::replace(&mut self.f, outer);
        if function.is_full {
            self.problems.error(
                pos,
                "this holds too many values at once; move some of its steps to a chain",
            );
        }
        let reads = function.ops.iter().fold(0, |all, op| all | op.reads(self.schema));
        let address = if function.lacks_context { 0 } else { self.append(&mut function) };
        Written { address, reads }
    }

    fn append(&mut self, function: &mut Function) -> Address {
        let (start, end) = (
            self.code_base + self.program.code.len() as Address,
            function.ops.len() as Address - 1,
        );
        let (ops, labels) = (&mut function.ops, &function.labels);
        ops.iter_mut()
            .filter_map(Op::target)
            .for_each(|label| *label = labels[*label as usize].0.min(end));
        let entries: Vec<Address> =
            function.entries.iter().map(|&(label, _)| labels[label as usize].0).collect();
        let moved =
            if function.is_plain { (0..=end + 1).collect() } else { tighten(ops, &entries) };
        ops.iter_mut().filter_map(Op::target).for_each(|to| *to += start);
        if function.is_plain {
            plain::link_drains(ops, start);
        } else {
            let sieves = self.compiled.is_none().then_some(&mut self.program.sieves);
            let (schema, has_requirements) = (self.schema, self.has_requirements);
            Quickener { ops, start, schema, has_requirements, sieves }.quicken();
        }
        self.program.code.extend(&*ops);
        self.program.places.extend(
            function.places.iter().map(|&(offset, pos)| (start + moved[offset as usize], pos)),
        );
        for (&(_, entry), offset) in function.entries.iter().zip(entries) {
            let program = &mut self.program;
            *match entry {
                Entry::Site(site) => &mut program.sites[site].address,
                Entry::Valid(ask) => &mut program.asks[ask].valid,
                Entry::Candidates(ask) => &mut program.asks[ask].candidates,
                Entry::Stage(stage) => &mut program.stages[stage].options,
            } = start + moved[offset as usize];
        }
        start
    }
}
