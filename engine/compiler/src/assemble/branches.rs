//! From a condition to jumps.

use super::Assembler;
use crate::program::Op;
use crate::routine::{Formula, Label, Node};

impl Assembler<'_> {
    /// Jumps if the condition is as `wanted`, and otherwise goes on.
    pub(super) fn jump_if(&mut self, test: &Formula, wanted: bool, label: Label) {
        let mark = self.top;
        let outer = self.enter(test);
        let to = label.into();
        match (test.node, &test.args[..]) {
            (Node::Const(value), _) if (value != 0) == wanted => self.jump(label),
            (Node::Const(_), _) => {}
            (Node::Not, [inner]) => self.jump_if(inner, !wanted, label),
            (Node::And | Node::Or, [others @ .., last]) => {
                let deciding = test.node == Node::Or;
                let undecided = self.label();
                for part in others {
                    self.jump_if(
                        part,
                        deciding,
                        if deciding == wanted { label } else { undecided },
                    );
                }
                self.jump_if(last, wanted, label);
                self.place(undecided);
            }
            (Node::Let(local), [value, test]) => {
                self.locals[local] = self.value(value);
                self.jump_if(test, wanted, label);
            }
            (Node::If, [test, then, otherwise]) => {
                let [other, done] = [self.label(), self.label()];
                self.jump_if(test, false, other);
                self.jump_if(then, wanted, label);
                self.jump(done);
                self.place(other);
                self.jump_if(otherwise, wanted, label);
                self.place(done);
            }
            (Node::Any, [list]) => {
                let list = self.value(list);
                self.emit(Op::JumpIfEmpty { list, wanted: !wanted, to });
            }
            (Node::AnyPasses, [list]) => {
                let found = if wanted { label } else { self.label() };
                self.each(list, &mut |assembler, _| assembler.jump(found));
                if !wanted {
                    self.jump(label);
                    self.place(found);
                }
            }
            (Node::Traits(any), [thing]) => {
                let of = self.value(thing);
                self.emit_test(Op::JumpIfTraits { of, any, to }, wanted);
            }
            (Node::Less, [a, b]) => self.jump_if_less(a, b, wanted, label),
            (Node::Equal | Node::Same, [a, b]) => {
                let a = self.operand(a);
                let op = match b.value() {
                    Some(value) if value == 0 || test.node == Node::Equal => {
                        Op::JumpIfIs { a, value, to }
                    }
                    _ if test.node == Node::Same => {
                        Op::JumpIfSame { a, b: self.operand(b), wanted: true, to }
                    }
                    _ => Op::JumpIfEqual { a, b: self.operand(b), wanted: true, to },
                };
                self.emit_test(op, wanted);
            }
            _ => {
                let a = self.operand(test);
                self.emit_test(Op::JumpIfIsNot { a, value: 0, to }, wanted);
            }
        }
        self.origin = outer;
        self.release(mark);
    }

    /// Writes a test, or its opposite.
    fn emit_test(&mut self, test: Op, wanted: bool) {
        self.emit(if wanted { test } else { test.opposite().unwrap_or(test) });
    }

    fn jump_if_less(&mut self, left: &Formula, right: &Formula, wanted: bool, to: Label) {
        let to = to.into();
        // `k < x` is `x >= k + 1`.
        let op = match (left.value().and_then(|value| value.checked_add(1)), right.value()) {
            (Some(value), _) => Op::JumpIfReaches { a: self.operand(right), value, to },
            (_, Some(value)) => Op::JumpIfBelow { a: self.operand(left), value, to },
            _ => Op::JumpIfLess { a: self.value(left), b: self.operand(right), to },
        };
        self.emit_test(op, wanted);
    }
}
