//! From a formula to the instructions that work out its value.

use super::Assembler;
use crate::program::{Arg, Op, Reg, Sign, ZonePiles};
use crate::routine::{Formula, Node};

impl Assembler<'_> {
    /// A register that holds the value. It may be one that a name has, so it must not be written.
    pub(super) fn value(&mut self, formula: &Formula) -> Reg {
        match formula.node {
            Node::Const(0) => Reg::ZERO,
            Node::Reg(reg) => self.real[reg.index()],
            Node::Local(local) => self.locals[local],
            Node::Once(local) => self.once(&formula.args[0], self.locals[local]),
            _ => self.fresh(formula),
        }
    }

    /// The same, for a value that only one instruction reads.
    pub(super) fn operand(&mut self, formula: &Formula) -> Reg {
        let before = self.next_address();
        let reg = self.value(formula);
        let ends_with_own_op = matches!(
            formula.node,
            Node::Const(_) | Node::Get(_) | Node::Read(_) | Node::SeatsPile(_)
        );
        if ends_with_own_op && self.next_address() > before {
            self.code.operands.push(self.next_address().previous());
        }
        reg
    }

    /// A new register that holds the value.
    pub(super) fn fresh(&mut self, formula: &Formula) -> Reg {
        let dst = self.reserve();
        self.put(formula, dst);
        dst
    }

    fn arg(&mut self, formula: &Formula) -> Arg {
        formula.value().and_then(Arg::number).unwrap_or_else(|| Arg::reg(self.value(formula)))
    }

    /// Works a value out into `dst`.
    pub(super) fn put(&mut self, formula: &Formula, dst: Reg) {
        let mark = self.top;
        let outer = self.enter(formula);
        if let Some(op) = self.last_op(formula, dst) {
            self.emit(op);
        }
        self.origin = outer;
        self.release(mark);
    }

    /// Writes all that comes before the instruction that gives the value, and gives that one. None
    /// if that is all.
    fn last_op(&mut self, formula: &Formula, dst: Reg) -> Option<Op> {
        use Node::*;
        let [a, b] = [0, 1].map(|at| formula.args.get(at).unwrap_or(formula));
        Some(match formula.node {
            Const(value) => Op::Const { dst, value },
            Reg(_) | Local(_) | Once(_) => {
                Op::Copy { dst, from: Some(self.value(formula)).filter(|&from| from != dst)? }
            }
            Let(local) | InPlace(local) => {
                self.locals[local] = if formula.node == Let(local) {
                    self.value(a)
                } else {
                    self.put(a, dst);
                    dst
                };
                self.put(b, dst);
                return None;
            }
            If => {
                let [otherwise, done] = [self.label(), self.label()];
                self.jump_if(a, false, otherwise);
                self.put(b, dst);
                self.jump(done);
                self.place(otherwise);
                self.put(&formula.args[2], dst);
                self.place(done);
                return None;
            }
            Less | Equal | Same | Not | And | Or | Traits(_) | Any | AnyPasses => {
                let done = self.label();
                self.emit(Op::Const { dst, value: 0 });
                self.jump_if(formula, false, done);
                self.emit(Op::Const { dst, value: 1 });
                self.place(done);
                return None;
            }
            Count if a.is_filtered() => {
                self.emit(Op::Const { dst, value: 0 });
                self.each(a, &mut |assembler, _| {
                    assembler.emit(Op::AddConst { dst, a: dst, value: 1 })
                });
                return None;
            }
            Join | Extend | Where(_) | Each(_) => return self.gather(formula, dst),
            FirstPassing => return self.first_passing(a, dst),
            Take => return self.take_first([a, b], dst),
            ByKey(listing, local) => self.by_key(listing, local, [a, b], dst),
            Fold(math, local) => return self.fold(math, local, [a, b], dst),
            Math(math) => Op::Math { math, dst, a: self.operand(a), b: self.operand(b) },
            Floor => Op::Floor { dst, a: self.value(a) },
            Get(cell) => Op::Get { dst, of: self.value(a), cell },
            GetNamed => Op::GetNamed { dst, of: self.value(a), cell: self.value(b) },
            Followed => Op::Followed { dst, of: self.value(a) },
            Read(read) => Op::Read { read, dst, of: self.value(a) },
            HasTag(tag) => Op::HasTag { dst, of: self.value(a), tag },
            Pile(zone) => Op::AnyonesPile { dst, of: self.value(a), zone },
            SeatsPile(zone) => {
                let ZonePiles { first, sharing, .. } = ZonePiles::of_zone(self.schema, zone, false);
                Op::Pile { dst, seat: self.operand(a), first, sharing }
            }
            Room => Op::Room { dst, seat: self.value(a), zone: self.arg(b) },
            SeatsRoom(zone) => {
                let ZonePiles { first, sharing, .. } = ZonePiles::of_zone(self.schema, zone, false);
                let base = self.schema.zones[zone].limit.cast_signed();
                Op::PileSize { dst, seat: self.value(a), first, sharing, sign: Sign::Minus, base }
            }
            Relate(relation) => Op::Relate { relation, dst, a: self.value(a), b: self.value(b) },
            StoreList => Op::StoreList { dst, list: self.value(a) },
            Variant(ending) => Op::Variant { dst, of: self.value(a), ending },
            HistoryField(field) => Op::HistoryField { dst, of: self.value(a), field },
            Count => Op::Count { dst, list: self.operand(a) },
            Index => Op::Index { dst, list: self.value(a), index: self.arg(b) },
            First => Op::First { dst, list: self.value(a), count: self.arg(b) },
            Contains => Op::Contains {
                dst,
                list: self.value(a),
                item: self.value(b),
                are_things: b.ty.is_entity(),
            },
            Search => Op::Search {
                dst,
                list: self.value(a),
                item: self.value(b),
                are_things: b.ty.is_entity(),
            },
            List(listing) => Op::List { listing, dst, a: self.arg(a), b: self.arg(b) },
            Roll => Op::Roll { dst, low: self.arg(a), high: self.arg(b) },
            RandomItem => Op::RandomItem { dst, list: self.value(a) },
            Uses(effect) => Op::Uses { dst, ability: self.value(a), effect },
            Script(call) => self.call(dst, |assembler, top| {
                formula.args.iter().for_each(|arg| _ = assembler.fresh(arg));
                Op::CallScript { top, call }
            })?,
            Aims(trigger) => {
                self.call(dst, |assembler, top| Op::Aims { top, of: assembler.value(a), trigger })?
            }
            Requirements => {
                self.call(dst, |assembler, top| Op::Requirements { top, of: assembler.value(a) })?
            }
            Method(method) => self.call(dst, |assembler, top| Op::CallMethod {
                method,
                top,
                of: assembler.value(a),
                ability: assembler.value(b),
            })?,
            Preview { effect, is_repeats } => self.call(dst, |assembler, top| Op::Preview {
                top,
                of: assembler.value(a),
                ability: assembler.value(b),
                effect,
                is_repeats,
            })?,
        })
    }

    /// The callee's frame starts at its result, so nothing that is still needed may lie above that.
    /// Gives the instruction that copies it, if one must.
    fn call(&mut self, dst: Reg, op: impl FnOnce(&mut Self, Reg) -> Op) -> Option<Op> {
        let top = if dst.plus(1) == self.top { dst } else { self.reserve() };
        let op = op(self, top);
        self.emit(op);
        (top != dst).then_some(Op::Copy { dst, from: top })
    }
}
