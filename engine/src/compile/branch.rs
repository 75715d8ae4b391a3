//! From a condition to jumps.

use super::Compiler;
use super::function::Label;
use super::ir::{Ir, Node};
use crate::rules::{Op, Read};

impl Compiler<'_> {
    /// Jumps if the condition is as `wanted`, and otherwise goes on.
    pub(super) fn jump_if(&mut self, ir: &Ir, wanted: bool, to: Label) {
        let mark = self.f.top;
        match (ir.node, &ir.args[..]) {
            (Node::Const(value), _) if (value != 0) == wanted => self.f.emit(Op::Jump { to }),
            (Node::Const(_), _) => {}
            (Node::Known(holds), _) if self.optimizes() => {
                self.jump_if(&Ir::bool(holds), wanted, to)
            }
            (Node::Known(_), [test]) => self.jump_if(test, wanted, to),
            (Node::Not, [inner]) => self.jump_if(inner, !wanted, to),
            (Node::And | Node::Or, [others @ .., last]) => {
                let (deciding, undecided) = (ir.node == Node::Or, self.f.label());
                for part in others {
                    self.jump_if(part, deciding, if deciding == wanted { to } else { undecided });
                }
                self.jump_if(last, wanted, to);
                self.f.place(undecided);
            }
            (Node::Let(local), [value, test]) => {
                self.f.locals[local as usize] = self.value(value);
                self.jump_if(test, wanted, to);
            }
            (Node::If, [test, then, otherwise]) => {
                let (other, done) = (self.f.label(), self.f.label());
                self.jump_if(test, false, other);
                self.jump_if(then, wanted, to);
                self.f.emit(Op::Jump { to: done });
                self.f.place(other);
                self.jump_if(otherwise, wanted, to);
                self.f.place(done);
            }
            (Node::Read(Read::IsInPlay), [thing]) if self.optimizes() => {
                let of = self.value(thing);
                self.f.emit(Op::JumpIfInPlay { of, wanted, to });
            }
            (Node::Any, [list]) if !matches!(list.node, Node::Where(_)) => {
                let list = self.value(list);
                self.f.emit(Op::JumpIfEmpty { list, wanted: !wanted, to });
            }
            (Node::Any, [list]) => self.jump_if_any(list, wanted, to),
            (Node::Traits(any), [thing]) => {
                let of = self.value(thing);
                self.f.emit(if wanted {
                    Op::JumpIfTraits { of, any, to }
                } else {
                    Op::JumpUnlessTraits { of, any, to }
                });
            }
            (Node::Less, [a, b]) => self.jump_if_less(a, b, wanted, to),
            (Node::Equal | Node::Same, [a, b]) => match b.value() {
                Some(value) if value == 0 || ir.node == Node::Equal => {
                    self.jump_if_is(a, value, wanted, to)
                }
                _ if self.optimizes()
                    && let Some((thing, seat)) = owner_test(a, b).or(owner_test(b, a)) =>
                {
                    let (of, seat) = (self.value(thing), self.value(seat));
                    self.f.emit(Op::JumpIfOwner { of, seat, wanted, to });
                }
                _ => {
                    let (a, b) = (self.value(a), self.value(b));
                    self.f.emit(if ir.node == Node::Same {
                        Op::JumpIfSame { a, b, wanted, to }
                    } else {
                        Op::JumpIfEqual { a, b, wanted, to }
                    });
                }
            },
            _ => self.jump_if_is(ir, 0, !wanted, to),
        }
        self.f.release(mark);
    }

    fn jump_if_is(&mut self, ir: &Ir, value: i64, wanted: bool, to: Label) {
        let node = Some(ir.node).filter(|_| self.optimizes());
        let op = if let (Some(Node::Get(cell)), 0) = (node, value) {
            let of = self.value(&ir.args[0]);
            if wanted {
                Op::JumpIfCellZero { of, cell, to }
            } else {
                Op::JumpIfCellSet { of, cell, to }
            }
        } else if let (Some(Node::Get(cell)), Ok(value)) = (node, i32::try_from(value)) {
            Op::JumpIfCellIs { of: self.value(&ir.args[0]), cell, value, wanted, to }
        } else if let (Some(Node::Read(Read::Zone)), Ok(zone)) = (node, u8::try_from(value)) {
            Op::JumpIfInZone { of: self.value(&ir.args[0]), zone, wanted, to }
        } else {
            let a = self.value(ir);
            if wanted { Op::JumpIfIs { a, value, to } } else { Op::JumpIfIsNot { a, value, to } }
        };
        self.f.emit(op);
    }

    fn jump_if_less(&mut self, left: &Ir, right: &Ir, wanted: bool, to: Label) {
        // `k < x` is `not x < k + 1`.
        if let Some(next) = left.value().and_then(|value| value.checked_add(1)) {
            return self.jump_if_less_than(right, next, !wanted, to);
        }
        if let Some(value) = right.value() {
            return self.jump_if_less_than(left, value, wanted, to);
        }
        if let (Node::Get(cell), true) = (right.node, self.optimizes()) {
            let (bound, of) = (self.value(left), self.value(&right.args[0]));
            return self.f.emit(Op::JumpIfCellExceeds { of, cell, bound, wanted, to });
        }
        let (a, b) = (self.value(left), self.value(right));
        self.f.emit(if wanted {
            Op::JumpIfLess { a, b, to }
        } else {
            Op::JumpIfAtLeast { a, b, to }
        });
    }

    fn jump_if_less_than(&mut self, ir: &Ir, value: i64, wanted: bool, to: Label) {
        let op = if let (Node::Get(cell), true) = (ir.node, self.optimizes()) {
            let of = self.value(&ir.args[0]);
            if wanted {
                Op::JumpIfCellBelow { of, cell, value, to }
            } else {
                Op::JumpIfCellReaches { of, cell, value, to }
            }
        } else {
            let a = self.value(ir);
            if wanted {
                Op::JumpIfBelow { a, value, to }
            } else {
                Op::JumpIfReaches { a, value, to }
            }
        };
        self.f.emit(op);
    }

    fn jump_if_any(&mut self, list: &Ir, wanted: bool, to: Label) {
        let found = if wanted { to } else { self.f.label() };
        self.each(list, &mut |c, _| c.f.emit(Op::Jump { to: found }));
        if !wanted {
            self.f.emit(Op::Jump { to });
            self.f.place(found);
        }
    }
}

/// The thing whose owner is compared with a name, and that name.
fn owner_test<'i>(owner: &'i Ir, seat: &'i Ir) -> Option<(&'i Ir, &'i Ir)> {
    (owner.node == Node::Read(Read::Owner) && seat.is_leaf()).then(|| (&owner.args[0], seat))
}
