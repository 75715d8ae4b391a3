//! From a routine to instructions: real registers, addresses, and nothing that cannot be reached.

mod branches;
mod lists;
mod values;

use onplay_language::ids::ById;
use onplay_language::kinds::{Kinds, Traits};
use onplay_language::pack::Pos;
use onplay_language::schema::Schema;
use onplay_language::tree::Ghosts;
use smallvec::SmallVec;

use crate::program::{Address, Followed, FollowedId, KindTraits, Op, Program, Read, Reg};
use crate::routine::{Entry, Formula, Guard, Label, Local, Routine, Statement};

/// One routine's instructions. Until [`Self::move_to`], its addresses count from its own start.
#[derive(Default)]
pub struct Code {
    pub ops: Vec<Op>,
    pub entries: Vec<(Address, Entry)>,
    pub positions: Vec<(Address, Pos)>,
    pub origins: Vec<(Address, Pos)>,
    /// The instructions whose result is read only once, by the one that it is an operand of.
    pub operands: Vec<Address>,
}

impl Code {
    /// Follows a pass that has dropped instructions, and gives each old address's new one.
    pub fn renumber(&mut self, new: impl Fn(Address) -> Address) {
        self.entries.iter_mut().for_each(|(address, _)| *address = new(*address));
        let places = self.positions.iter_mut().chain(&mut self.origins);
        places.for_each(|(address, _)| *address = new(*address));
    }

    pub fn move_to(&mut self, start: Address) {
        self.renumber(|offset| start.plus(offset.index()));
        self.ops.iter_mut().filter_map(Op::target_mut).for_each(|to| *to = start.plus(to.index()));
    }

    pub fn append_to(self, program: &mut Program) {
        program.code.extend(self.ops);
        program.positions.extend(self.positions);
        program.origins.extend(self.origins);
        for (address, entry) in self.entries {
            *match entry {
                Entry::Deferred(id) => &mut program.deferred[id].address,
                Entry::Valid(ask) => &mut program.asks[ask].valid,
                Entry::Candidates(ask) => &mut program.asks[ask].candidates,
                Entry::Steps(action) => &mut program.actions[action].steps,
                Entry::Drain(stage) => &mut program.stages[stage].starts.drain,
                Entry::Seal(stage) => program.stages[stage].seal.insert(Address::NONE),
                Entry::Options(stage) => &mut program.stages[stage].starts.options,
            } = address;
        }
    }
}

#[derive(Clone, Copy, Default)]
struct Landing {
    address: Address,
    is_jumped_to: bool,
}

struct Assembler<'a> {
    schema: &'a Schema,
    followed_sets: &'a mut ById<FollowedId, SmallVec<[Followed; 8]>>,
    code: Code,
    pos: Pos,
    origin: Pos,
    labels: ById<Label, Landing>,
    is_unreachable: bool,
    /// The real register for each of the routine's, and for each local.
    real: [Reg; Reg::COUNT],
    locals: ById<Local, Reg>,
    /// The routine's registers that are taken, and how many of them by the blocks around this one.
    taken: Vec<Reg>,
    taken_outside: usize,
    /// The first free real register.
    top: Reg,
    is_full: bool,
    followed: SmallVec<[Followed; 8]>,
    /// The registers of the `MarkLists` whose lists are yet to be freed.
    list_marks: SmallVec<[Reg; 8]>,
}

/// Room for the instructions of most routines, so that their lists need not grow.
const USUAL_LENGTH: usize = 60;

/// None if it needs too many registers.
pub fn assemble(schema: &Schema, routine: &Routine, program: &mut Program) -> Option<Code> {
    let mut assembler = Assembler {
        schema,
        followed_sets: &mut program.followed,
        code: Code {
            ops: Vec::with_capacity(USUAL_LENGTH),
            positions: Vec::with_capacity(USUAL_LENGTH),
            operands: Vec::with_capacity(USUAL_LENGTH),
            entries: Vec::new(),
            origins: Vec::new(),
        },
        pos: Pos::default(),
        origin: Pos::default(),
        labels: vec![Landing::default(); routine.names.labels].into(),
        is_unreachable: false,
        real: std::array::from_fn(Reg::from_index),
        locals: vec![Reg::ZERO; routine.names.locals].into(),
        taken: Vec::with_capacity(Reg::COUNT),
        taken_outside: 0,
        top: Reg::ARGS,
        is_full: false,
        followed: SmallVec::new(),
        list_marks: SmallVec::new(),
    };
    assembler.block(&routine.statements);
    assembler.is_unreachable = false;
    assembler.emit(Op::Return { value: Reg::ZERO });
    let Assembler { mut code, labels, is_full, .. } = assembler;
    for to in code.ops.iter_mut().filter_map(Op::target_mut) {
        *to = labels[Label::new(to.raw())].address;
    }
    (!is_full).then_some(code)
}

impl Assembler<'_> {
    fn next_address(&self) -> Address {
        Address::from_index(self.code.ops.len())
    }

    fn emit(&mut self, op: Op) {
        if self.is_unreachable {
            return;
        }
        if let Some(label) = op.target() {
            self.labels[Label::new(label.raw())].is_jumped_to = true;
        }
        if self.code.positions.last().is_none_or(|(_, pos)| *pos != self.pos) {
            self.code.positions.push((self.next_address(), self.pos));
        }
        if self.code.origins.last().is_none_or(|(_, origin)| *origin != self.origin) {
            self.code.origins.push((self.next_address(), self.origin));
        }
        self.is_unreachable = op.ends_path();
        self.code.ops.push(op);
    }

    /// Has the next instructions count as a formula's. Gives the origin to go back to.
    fn enter(&mut self, formula: &Formula) -> Pos {
        let origin = formula.origin.or(self.origin);
        std::mem::replace(&mut self.origin, origin)
    }

    fn label(&mut self) -> Label {
        self.labels.push(Landing::default())
    }

    fn place(&mut self, label: Label) {
        self.labels[label].address = self.next_address();
        self.is_unreachable &= !self.labels[label].is_jumped_to;
    }

    fn jump(&mut self, to: Label) {
        self.emit(Op::Jump { to: to.into() });
    }

    fn reserve(&mut self) -> Reg {
        let reg = self.top;
        if reg.index() == Reg::USABLE - 1 {
            self.is_full = true;
        } else {
            self.top = reg.plus(1);
        }
        reg
    }

    /// Frees the real registers from `mark` up.
    fn release(&mut self, mark: Reg) {
        self.top = mark;
        if self.followed.iter().any(|followed| followed.reg >= mark) {
            self.followed.retain(|followed| followed.reg < mark);
        }
    }

    /// Gives one of the routine's registers the next real one.
    fn take(&mut self, reg: Reg) -> Reg {
        self.taken.push(reg);
        self.real[reg.index()] = self.reserve();
        self.real[reg.index()]
    }

    fn track(&mut self, followed: Followed) {
        if !self.followed.contains(&followed) {
            self.followed.push(followed);
        }
    }

    /// Has a real register follow cards, if its value can be any.
    fn track_value(&mut self, reg: Reg, value: &Formula) {
        if value.ty.kinds().intersects(Kinds::CARD) {
            self.track(Followed { reg, is_list: value.ty.is_list() });
        }
    }

    fn block(&mut self, statements: &[Statement]) {
        let mark = self.top;
        let outside = std::mem::replace(&mut self.taken_outside, self.taken.len());
        statements.iter().for_each(|statement| self.statement(statement));
        self.taken.truncate(self.taken_outside);
        self.taken_outside = outside;
        self.release(mark);
    }

    fn statement(&mut self, statement: &Statement) {
        match *statement {
            Statement::At(pos, origin) => (self.pos, self.origin) = (pos, origin),
            Statement::Reserve(reg) => _ = self.take(reg),
            Statement::Let { reg, ref value, lasts } => {
                let reg = self.take(reg);
                self.put(value, reg);
                if lasts && value.ty.is_list() && !value.is_own_list() {
                    self.emit(Op::Keep { list: reg });
                }
                if lasts {
                    self.track_value(reg, value);
                }
            }
            Statement::Assign { reg, ref value } => self.put(value, self.real[reg.index()]),
            Statement::Release(mark) => {
                while self.taken.len() > self.taken_outside
                    && let Some(reg) = self.taken.pop_if(|reg| *reg >= mark)
                {
                    self.release(self.real[reg.index()]);
                }
            }
            Statement::Track(followed) => {
                self.track(Followed { reg: self.real[followed.reg.index()], ..followed })
            }
            Statement::Follow => {
                if self.followed_sets.last() != Some(&self.followed) {
                    self.followed_sets.push(self.followed.clone());
                }
                self.emit(Op::Follow {
                    names: FollowedId::from_index(self.followed_sets.len() - 1),
                });
            }
            Statement::Label(label) => self.place(label),
            Statement::Entry(entry) => {
                self.code.entries.push((self.next_address(), entry));
                self.is_unreachable = false;
            }
            Statement::JumpIf { ref test, wanted, to } => self.jump_if(test, wanted, to),
            Statement::Require { ref test, reason } => {
                let holds = self.label();
                self.jump_if(test, true, holds);
                reason.into_iter().for_each(|reason| self.emit(Op::Refuse { reason }));
                self.emit(Op::Return { value: Reg::ZERO });
                self.place(holds);
            }
            Statement::Return(ref value) => {
                let mark = self.top;
                let value = self.value(value);
                self.emit(Op::Return { value });
                self.release(mark);
            }
            Statement::Guard(guard) => self.guard(guard),
            Statement::ForEach(ref each) => {
                let mut body = |assembler: &mut Self, item| {
                    assembler.real[each.item.index()] = item;
                    assembler.block(&each.body);
                };
                match each.may_change_game {
                    true => self.each_of(&each.list, true, &mut body),
                    false => self.each(&each.list, &mut body),
                }
            }
            Statement::Repeat { left, ref body } => {
                let [again, test] = [self.label(), self.label()];
                // The test comes last, so nothing has jumped to the body yet.
                self.labels[again].is_jumped_to = !self.is_unreachable;
                self.jump(test);
                self.place(again);
                self.block(body);
                self.place(test);
                self.emit(Op::Repeat { left: self.real[left.index()], to: again.into() });
            }
            Statement::Block(_, ref body) => self.block(body),
            Statement::Op(mut op) => {
                op.map_registers(|reg| self.real[reg.index()]);
                self.emit(op);
            }
        }
    }

    fn guard(&mut self, guard: Guard) {
        let Guard { possible, kinds, stats, allowed, .. } = guard;
        let of = self.real[guard.thing.index()];
        let to = guard.to.into();
        let ghosts = guard.ghosts_to_test();
        if !possible.intersects(allowed) {
            self.emit(Op::Jump { to });
        } else if possible - kinds == Kinds::NONE && ghosts != Ghosts::AreSkipped {
            self.emit(Op::JumpIfIs { a: of, value: 0, to });
        } else {
            let mut none = Kinds::SOMETHING.traits() - allowed.of_any_type().traits();
            none.set(Traits::GHOST, ghosts == Ghosts::AreSkipped);
            let [any, none] = [kinds.traits(), none].map(KindTraits::new);
            self.emit(Op::JumpUnlessApplies { of, any, none, stats, to });
        }
        if ghosts == Ghosts::PassUntilMoved {
            let dst = self.reserve();
            self.emit(Op::Read { read: Read::Reach, dst, of });
            self.emit(Op::JumpIfIs { a: dst, value: 0, to });
            self.release(dst);
        }
    }
}
