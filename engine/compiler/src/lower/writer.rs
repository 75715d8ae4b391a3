//! Writes the statements of one routine, and hands out its registers.

use onplay_language::ids::AbilityId;
use onplay_language::kinds::Kinds;
use onplay_language::pack::Pos;
use onplay_language::types::Ty;

use super::Frame;
use crate::program::{Arg, Followed, Op, Reg};
use crate::routine::{Formula, Label, Local, Node, Routine, Statement};

/// Room for most lists of statements. Growing them was a twentieth of a large pack's loading.
const USUAL_STATEMENTS: usize = 12;

#[derive(Default)]
pub struct Writer {
    pub routine: Routine,
    pub ability: AbilityId,
    /// Where the next statement was written, and where the last one was.
    pub pos: Pos,
    last_pos: Option<(Pos, Pos)>,
    /// The standard library's step that is being written out for the designer's at `pos`, if any.
    pub library_step: Pos,
    /// The innermost whole expression that is being written out.
    pub expression: Pos,
    /// The first free register.
    pub top: Reg,
    is_full: bool,
    /// How many pieces it has been written out to.
    pub size: usize,
    pub is_ongoing: bool,
    /// Whether a var that names a card which it has moved is read as naming that card now.
    pub follows_reads: bool,
    /// The registers that were bound to `owner`.
    pub owner_copies: Vec<Reg>,
}

impl Writer {
    pub(super) fn new(Frame { ability, pos, args, purpose }: Frame) -> Self {
        let statements = Vec::with_capacity(USUAL_STATEMENTS);
        let routine = Routine { purpose, statements, source: Kinds::IN_GAME, ..Routine::default() };
        let mut writer = Self { routine, ability, pos, top: Reg::ARGS, ..Self::default() };
        writer.reserve_many(args);
        writer
    }

    /// None if it needs too many registers.
    pub fn finish(self) -> Option<Routine> {
        (!self.is_full).then_some(self.routine)
    }

    fn note_pos(&mut self) {
        let origin = self.library_step.or(self.pos);
        if self.last_pos != Some((self.pos, origin)) {
            self.last_pos = Some((self.pos, origin));
            self.routine.statements.push(Statement::At(self.pos, origin));
        }
    }

    pub fn push(&mut self, statement: Statement) {
        if !statement.is_bookkeeping() {
            self.note_pos();
        }
        self.routine.statements.push(statement);
    }

    /// After any change the layers are worked out anew.
    pub fn emit(&mut self, op: Op) {
        self.push(Statement::Op(op));
        if op.may_change_game() {
            self.push(Statement::Op(Op::RedoLayers));
        }
    }

    /// Starts the statements that go inside another.
    pub fn open(&mut self) -> (Vec<Statement>, Reg) {
        self.note_pos();
        let body = Vec::with_capacity(USUAL_STATEMENTS);
        (std::mem::replace(&mut self.routine.statements, body), self.top)
    }

    /// Ends them, and adds the statement that holds them.
    pub fn close(
        &mut self,
        (outer, top): (Vec<Statement>, Reg),
        holder: impl FnOnce(Vec<Statement>) -> Statement,
    ) {
        self.note_pos();
        let body = std::mem::replace(&mut self.routine.statements, outer);
        self.routine.statements.push(holder(body));
        self.top = top;
    }

    pub fn label(&mut self) -> Label {
        self.routine.names.label()
    }

    pub fn local(&mut self) -> Local {
        self.routine.names.local()
    }

    pub fn place(&mut self, label: Label) {
        self.push(Statement::Label(label));
    }

    pub fn here(&mut self) -> Label {
        let label = self.label();
        self.place(label);
        label
    }

    pub fn jump(&mut self, to: Label) {
        self.emit(Op::Jump { to: to.into() });
    }

    /// Jumps if the condition is as `wanted`, and otherwise goes on.
    pub fn jump_if(&mut self, test: Formula, wanted: bool, to: Label) {
        if test.value().is_none_or(|value| (value != 0) == wanted) {
            self.push(Statement::JumpIf { test, wanted, to });
        }
    }

    pub fn give(&mut self, value: Formula) {
        self.push(Statement::Return(value));
    }

    /// The next register, for a statement that takes it itself.
    pub fn next_register(&mut self) -> Reg {
        let reg = self.top;
        self.owner_copies.retain(|&copy| copy < reg);
        if reg.index() == Reg::USABLE - 1 {
            self.is_full = true;
        } else {
            self.top = reg.plus(1);
        }
        reg
    }

    pub fn reserve(&mut self) -> Reg {
        let reg = self.next_register();
        self.push(Statement::Reserve(reg));
        reg
    }

    /// Gives the first of so many registers, which lie side by side.
    pub fn reserve_many(&mut self, count: usize) -> Reg {
        let first = self.top;
        (0..count).for_each(|_| _ = self.reserve());
        first
    }

    /// Frees the registers from `mark` up.
    pub fn release(&mut self, mark: Reg) {
        if mark < self.top {
            self.top = mark;
            self.push(Statement::Release(mark));
        }
    }

    /// Has a register follow the cards that the ability moves, if it can hold any.
    pub fn track(&mut self, reg: Reg, ty: Ty) {
        if ty.kinds().intersects(Kinds::CARD) {
            self.push(Statement::Track(Followed { reg, is_list: ty.is_list() }));
        }
    }

    pub fn assign(&mut self, reg: Reg, value: Formula) {
        self.push(Statement::Assign { reg, value });
    }

    /// A register of its own that holds the value.
    pub fn fresh(&mut self, value: Formula) -> Reg {
        let reg = self.reserve();
        self.assign(reg, value);
        reg
    }

    /// Works values out into the next registers, in order.
    pub fn line_up(&mut self, values: impl IntoIterator<Item = Formula>) {
        values.into_iter().for_each(|value| _ = self.fresh(value));
    }

    /// A register that holds the value for the next instruction. It must not be written.
    pub fn value(&mut self, value: Formula) -> Reg {
        match value.node {
            Node::Const(0) => Reg::ZERO,
            Node::Reg(reg) => reg,
            _ => {
                let reg = self.next_register();
                self.push(Statement::Let { reg, value, lasts: false });
                reg
            }
        }
    }

    pub fn arg(&mut self, value: Formula) -> Arg {
        value.value().and_then(Arg::number).unwrap_or_else(|| Arg::reg(self.value(value)))
    }

    /// The value as it is now, for steps to use whatever they change.
    pub fn bind(&mut self, value: Formula) -> Formula {
        match value.node {
            Node::Const(_) => value,
            // `Follow` changes the owner, if the ability has given its card away.
            Node::Reg(reg) if reg != Reg::OWNER && !self.routine.changing.contains(&reg) => value,
            _ => {
                let reg = self.next_register();
                let named = Formula::reg(reg, value.ty);
                self.owner_copies.extend((value.node == Node::Reg(Reg::OWNER)).then_some(reg));
                self.push(Statement::Let { reg, value, lasts: true });
                named
            }
        }
    }
}
