//! From an expression to the instructions that work out its value.

use super::Compiler;
use super::ir::{Ir, Node};
use crate::rules::{Arg, Math, Op, PileAt, Read, Reg, Ty, reg};

impl Compiler<'_> {
    /// The part of an expression that gives its value, where the types tell that.
    fn folded<'i>(&self, ir: &'i Ir) -> &'i Ir {
        match (ir.node, &ir.args[..]) {
            _ if !self.optimizes() => ir,
            (Node::If, [test, then, otherwise]) if let Some(holds) = test.verdict() => {
                self.folded(if holds { then } else { otherwise })
            }
            (Node::Read(Read::Owner), [seat]) if seat.ty == Ty::SEAT => self.folded(seat),
            _ => ir,
        }
    }

    /// Whether a thing can be taken to be a seat, with no test.
    fn is_surely_seat(&self, thing: &Ir) -> bool {
        self.optimizes() && thing.ty == Ty::SEAT
    }

    /// A register that holds the value. It may be one that a name has, so it must not be written.
    pub(super) fn value(&mut self, ir: &Ir) -> Reg {
        let ir = self.folded(ir);
        match ir.node {
            Node::Const(0) => reg::ZERO,
            Node::Reg(reg) => reg,
            Node::Local(local) => self.f.locals[local as usize],
            _ => self.fresh(ir),
        }
    }

    /// A new register that holds the value.
    pub(super) fn fresh(&mut self, ir: &Ir) -> Reg {
        let dst = self.f.alloc();
        self.put(ir, dst);
        dst
    }

    /// Works values out into the next registers, in order.
    pub(super) fn line_up<'i>(&mut self, values: impl IntoIterator<Item = &'i Ir>) {
        for value in values {
            self.fresh(value);
        }
    }

    pub(super) fn arg(&mut self, ir: &Ir) -> Arg {
        ir.value().and_then(Arg::number).unwrap_or_else(|| Arg::reg(self.value(ir)))
    }

    /// The value as it is now, for steps to use whatever they change.
    pub(super) fn bind(&mut self, ir: Ir) -> Ir {
        match self.folded(&ir).node {
            Node::Const(_) if ir.is_leaf() => return ir,
            Node::Reg(reg) if !self.f.changing.contains(&reg) => return Ir::reg(reg, ir.ty),
            _ => {}
        }
        let reg = self.fresh(&ir);
        if ir.ty.is_list() && !matches!(ir.node, Node::Where(_)) {
            self.f.emit(Op::Keep { list: reg });
        }
        self.f.name(reg, ir.ty);
        Ir::reg(reg, ir.ty)
    }

    /// Works a value out into `dst`, which the expression must not read.
    pub(super) fn put(&mut self, ir: &Ir, dst: Reg) {
        let (mark, ir) = (self.f.top, self.folded(ir));
        match ir.node {
            Node::Known(holds) if self.optimizes() => {
                self.f.emit(Op::Const { dst, value: holds.into() })
            }
            Node::Known(_) => self.put(&ir.args[0], dst),
            Node::Less
            | Node::Equal
            | Node::Same
            | Node::Not
            | Node::And
            | Node::Or
            | Node::Traits(_)
            | Node::Any => {
                let done = self.f.label();
                self.f.emit(Op::Const { dst, value: 0 });
                self.jump_if(ir, false, done);
                self.f.emit(Op::Const { dst, value: 1 });
                self.f.place(done);
            }
            Node::Let(local) => {
                self.f.locals[local as usize] = self.value(&ir.args[0]);
                self.put(&ir.args[1], dst);
            }
            Node::If => {
                let (otherwise, done) = (self.f.label(), self.f.label());
                self.jump_if(&ir.args[0], false, otherwise);
                self.put(&ir.args[1], dst);
                self.f.emit(Op::Jump { to: done });
                self.f.place(otherwise);
                self.put(&ir.args[2], dst);
                self.f.place(done);
            }
            Node::Floor
                if self.optimizes()
                    && let Some((base, test)) = ir.args[0].scaling() =>
            {
                self.put_scaled(&ir.args[0], base, &test, dst)
            }
            Node::Math(math) => self.put_math(math, &ir.args[0], &ir.args[1], dst),
            Node::Join | Node::Where(_) | Node::Each(_) | Node::Distinct(_) | Node::Fold(..) => {
                self.put_gathered(ir, dst)
            }
            Node::Count if matches!(ir.args[0].node, Node::Where(_)) => self.put_gathered(ir, dst),
            Node::Part(_)
            | Node::Aims(_)
            | Node::Requirements
            | Node::Preview { .. }
            | Node::Script(_) => self.put_call(ir, dst),
            _ => {
                let op = self.simple_op(ir, dst);
                self.f.emit(op);
            }
        }
        self.f.release(mark);
    }

    fn simple_op(&mut self, ir: &Ir, dst: Reg) -> Op {
        let [a, b] = [0, 1].map(|at| ir.args.get(at).unwrap_or(ir));
        match ir.node {
            Node::Const(value) => Op::Const { dst, value },
            Node::Floor => Op::Floor { dst, a: self.value(a) },
            Node::Get(cell) => Op::Get { dst, of: self.value(a), cell },
            Node::GetNamed => Op::GetNamed { dst, of: self.value(a), cell: self.value(b) },
            Node::Followed => Op::Followed { dst, of: self.value(a) },
            Node::Read(read) => Op::Read { read, dst, of: self.value(a) },
            Node::HasTag(tag) => Op::HasTag { dst, of: self.value(a), tag },
            Node::Pile(zone) if !self.is_surely_seat(a) => {
                Op::AnyonesPile { dst, of: self.value(a), zone }
            }
            Node::Pile(zone) => {
                let PileAt { first, mask, .. } = self.schema.pile_at(zone, false);
                match a.node {
                    Node::Read(Read::Opponent) => {
                        Op::OpponentsPile { dst, seat: self.value(&a.args[0]), first, mask }
                    }
                    _ => Op::Pile { dst, seat: self.value(a), first, mask },
                }
            }
            Node::Room if let (true, Some(zone @ 1..)) = (self.is_surely_seat(a), b.value()) => {
                let (PileAt { first, mask, .. }, base) = (
                    self.schema.pile_at(zone as u8, false),
                    self.schema.zones[zone as usize].limit as i32,
                );
                Op::PileSize { dst, seat: self.value(a), first, mask, sign: -1, base }
            }
            Node::Count
                if let (Node::Pile(zone), [seat]) = (a.node, &a.args[..])
                    && self.is_surely_seat(seat) =>
            {
                let PileAt { first, mask, .. } = self.schema.pile_at(zone, false);
                Op::PileSize { dst, seat: self.value(seat), first, mask, sign: 1, base: 0 }
            }
            Node::Room => Op::Room { dst, seat: self.value(a), zone: self.arg(b) },
            Node::Variant(ending) => Op::Variant { dst, of: self.value(a), ending },
            Node::Remembered(field) => Op::Remembered { dst, of: self.value(a), field },
            Node::Count => Op::Count { dst, list: self.value(a) },
            Node::Index => Op::Index { dst, list: self.value(a), index: self.arg(b) },
            Node::First => Op::First { dst, list: self.value(a), count: self.arg(b) },
            Node::Contains => Op::Contains {
                dst,
                list: self.value(a),
                item: self.value(b),
                are_things: b.ty.is_entity(),
            },
            Node::List(listing) => Op::List { listing, dst, a: self.arg(a), b: self.arg(b) },
            Node::Roll => Op::Roll { dst, low: self.arg(a), high: self.arg(b) },
            Node::RandomItem => Op::RandomItem { dst, list: self.value(a) },
            Node::Uses(effect) => Op::Uses { dst, ability: self.value(a), effect },
            _ => Op::Copy { dst, from: self.value(ir) },
        }
    }

    pub(super) fn put_math(&mut self, math: Math, left: &Ir, right: &Ir, dst: Reg) {
        if !self.optimizes() {
            let (a, b) = (self.value(left), self.value(right));
            return self.f.emit(Op::Math { math, dst, a, b });
        }
        if right.node == Node::If
            && matches!(math, Math::Add | Math::Multiply | Math::MultiplyDecimals)
            && right.args[1..].iter().all(Ir::is_leaf)
        {
            return self.put_modified(math, left, right, dst);
        }
        match (math, left.node, right.node) {
            (Math::Add, Node::Get(cell), Node::Const(value)) => {
                let of = self.value(&left.args[0]);
                return self.f.emit(Op::GetPlus { dst, of, cell, value });
            }
            (Math::Min, _, Node::Get(cell)) => {
                let (most, of) = (self.value(left), self.value(&right.args[0]));
                return self.f.emit(Op::GetAtMost { dst, of, cell, most });
            }
            _ => {}
        }
        let a = self.value(left);
        let op = match (math, right.value()) {
            (Math::Add, Some(value)) => Op::AddConst { dst, a, value },
            (Math::Subtract, Some(value)) if value != i64::MIN => {
                Op::AddConst { dst, a, value: -value }
            }
            (Math::Multiply, Some(value)) => Op::MultiplyConst { dst, a, value },
            (Math::Max, Some(value)) => Op::MaxConst { dst, a, value },
            (Math::Add, None) => Op::Add { dst, a, b: self.value(right) },
            (Math::Subtract, _) => Op::Subtract { dst, a, b: self.value(right) },
            (Math::Min, _) => Op::Min { dst, a, b: self.value(right) },
            _ => Op::Math { math, dst, a, b: self.value(right) },
        };
        self.f.emit(op);
    }

    /// The floor of a whole number times factors, with decimals only if `test` says that one applies.
    fn put_scaled(&mut self, product: &Ir, base: &Ir, test: &Ir, dst: Reg) {
        let done = self.f.label();
        self.put(base, dst);
        // As a decimal it may overflow, whether or not a factor applies.
        self.fresh(&Ir::reg(dst, Ty::Int).into_decimal());
        self.jump_if(test, false, done);
        let a = self.value(&product.with_base(Ir::reg(dst, Ty::Int)));
        self.f.emit(Op::Floor { dst, a });
        self.f.place(done);
    }

    /// `x * (if C then A else B)`, so that a branch that changes nothing costs nothing.
    fn put_modified(&mut self, math: Math, left: &Ir, choice: &Ir, dst: Reg) {
        self.put(left, dst);
        let (otherwise, done) = (self.f.label(), self.f.label());
        let apply = |compiler: &mut Self, by: &Ir| {
            let result = Ir::math(math, Ty::Int, Ir::reg(dst, Ty::Int), by.clone());
            if result.node != Node::Reg(dst) {
                compiler.put(&result, dst);
            }
        };
        self.jump_if(&choice.args[0], false, otherwise);
        apply(self, &choice.args[1]);
        self.f.emit(Op::Jump { to: done });
        self.f.place(otherwise);
        apply(self, &choice.args[2]);
        self.f.place(done);
    }

    fn put_call(&mut self, ir: &Ir, dst: Reg) {
        // The callee's frame starts at its result, so nothing that is still needed may lie above.
        let top = if dst + 1 == self.f.top { dst } else { self.f.alloc() };
        let op = match ir.node {
            Node::Script(site) => {
                self.line_up(&ir.args);
                Op::Script { top, site }
            }
            Node::Aims(trigger) => Op::Aims { top, of: self.value(&ir.args[0]), trigger },
            Node::Part(part) => Op::CallPart {
                part,
                top,
                of: self.value(&ir.args[0]),
                ability: self.value(&ir.args[1]),
            },
            Node::Preview { effect, is_repeats } => Op::Preview {
                top,
                of: self.value(&ir.args[0]),
                ability: self.value(&ir.args[1]),
                effect,
                is_repeats,
            },
            _ => Op::Requirements { top, of: self.value(&ir.args[0]), skips: 0 },
        };
        self.f.emit(op);
        if top != dst {
            self.f.emit(Op::Copy { dst, from: top });
        }
    }
}
