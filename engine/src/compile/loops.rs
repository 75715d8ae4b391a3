//! The instructions that go through a list, or build one.

use super::Compiler;
use super::function::Label;
use super::ir::{Ir, Local, Node};
use crate::rules::{Arg, Listing, Math, Op, Reg, reg};

impl Compiler<'_> {
    fn add_to_list(&mut self, part: &Ir, list: Reg) {
        if let Node::Where(_) = part.node {
            return self.each(part, &mut |c, item| c.f.emit(Op::Push { list, item }));
        }
        let (mark, value) = (self.f.top, self.value(part));
        self.f.emit(if part.ty.is_list() {
            Op::Append { list, other: value }
        } else {
            Op::Push { list, item: value }
        });
        self.f.release(mark);
    }

    /// A list or a number that is built up item by item.
    pub(super) fn put_gathered(&mut self, ir: &Ir, dst: Reg) {
        // A list that is made here is nobody else's, so the rest can be added to it.
        if let (Node::Join, [first, rest @ ..]) = (ir.node, &ir.args[..])
            && matches!(first.node, Node::List(_) | Node::Where(_))
            && !rest.is_empty()
            && self.optimizes()
        {
            self.put(first, dst);
            return rest.iter().for_each(|part| self.add_to_list(part, dst));
        }
        self.f.emit(Op::Const { dst, value: 0 });
        match ir.node {
            Node::Join => ir.args.iter().for_each(|part| self.add_to_list(part, dst)),
            Node::Each(local) => self.each(&ir.args[0], &mut |c, item| {
                c.f.locals[local as usize] = item;
                c.add_to_list(&ir.args[1], dst);
            }),
            Node::Distinct(local) => {
                self.each(&ir.args[0], &mut |c, item| {
                    c.f.locals[local as usize] = item;
                    let mark = c.f.alloc();
                    c.f.emit(Op::MarkLists { dst: mark });
                    let (key, is_thing) = (c.value(&ir.args[1]), ir.args[1].ty.is_entity());
                    c.f.emit(Op::DropLists { mark });
                    c.f.emit(Op::PushKeyed { list: dst, item, key, is_thing });
                });
                let (a, b) = (Arg::reg(dst), Arg::reg(reg::ZERO));
                self.f.emit(Op::List { listing: Listing::Distinct, dst, a, b });
            }
            Node::Count => {
                self.each(&ir.args[0], &mut |c, _| c.f.emit(Op::AddConst { dst, a: dst, value: 1 }))
            }
            Node::Fold(math, local) => {
                let is_begun = (math != Math::Add).then(|| self.fresh(&Ir::bool(false)));
                self.each(&ir.args[0], &mut |c, item| {
                    c.f.locals[local as usize] = item;
                    let (value, begun) = (c.value(&ir.args[1]), c.f.label());
                    if let Some(is_begun) = is_begun {
                        c.f.emit(Op::JumpIfIsNot { a: is_begun, value: 0, to: begun });
                        c.f.emit(Op::Const { dst: is_begun, value: 1 });
                        c.f.emit(Op::Copy { dst, from: value });
                    }
                    c.f.place(begun);
                    c.put_math(math, &Ir::reg(dst, ir.ty), &Ir::reg(value, ir.ty), dst);
                });
            }
            Node::Where(local)
                if self.optimizes()
                    && let Some(parts) = pile_and_one(ir) =>
            {
                parts.iter().for_each(|part| self.add_if(part, (local, &ir.args[1]), dst))
            }
            _ => self.add_to_list(ir, dst),
        }
    }

    /// Adds what passes a test, of a list or of one thing.
    fn add_if(&mut self, part: &Ir, (local, test): (Local, &Ir), list: Reg) {
        if part.ty.is_list() {
            let passing = Ir::new(Node::Where(local), part.ty, [part.clone(), test.clone()]);
            return self.add_to_list(&passing, list);
        }
        let (mark, item, skip) = (self.f.top, self.value(part), self.f.label());
        self.f.locals[local as usize] = item;
        self.f.emit(Op::JumpIfIs { a: item, value: 0, to: skip });
        self.skip_unless(test, skip);
        self.f.emit(Op::Push { list, item });
        self.f.place(skip);
        self.f.release(mark);
    }

    /// Loops over a list without making it first. The body must not change the game, unless the
    /// list is bound.
    pub(super) fn each(&mut self, list: &Ir, body: &mut dyn FnMut(&mut Self, Reg)) {
        let Node::Where(local) = list.node else { return self.each_of(list, false, body) };
        let mark = self.f.top;
        let test = list.args[1].clone();
        let test = if self.optimizes() { self.hoist(test) } else { test };
        self.each(&list.args[0], &mut |c, item| {
            let skip = c.f.label();
            c.f.locals[local as usize] = item;
            c.skip_unless(&test, skip);
            body(c, item);
            c.f.place(skip);
        });
        self.f.release(mark);
    }

    /// Loops over a list that is made first. With `keeps`, the body may change the game.
    pub(super) fn each_of(&mut self, list: &Ir, keeps: bool, body: &mut dyn FnMut(&mut Self, Reg)) {
        let (mark, done) = (self.f.top, self.f.label());
        if let (Node::List(Listing::Listening), Some(channel)) =
            (list.node, list.args.first().and_then(Ir::value))
        {
            self.f.emit(Op::JumpUnlessHeard {
                bits: crate::rules::Channel(channel as u32).bit(),
                to: done,
            });
        }
        let (rest, item) = (self.fresh(list), self.f.alloc());
        if keeps {
            self.f.name(rest, list.ty);
        }
        self.f.emit(Op::Enter { item, list: rest, keeps, to: done });
        let start = self.f.here();
        self.f.epoch += 1;
        body(self, item);
        self.f.emit(Op::Next { item, list: rest, to: start });
        self.f.place(done);
        self.f.release(mark);
    }

    /// Reads now what a test compares each item with.
    fn hoist(&mut self, mut test: Ir) -> Ir {
        let is_fixed = |ir: &Ir| {
            matches!((ir.node, &ir.args[..]), (Node::Get(_), [Ir { node: Node::Reg(_), .. }]))
        };
        test.args = std::mem::take(&mut test.args)
            .into_iter()
            .map(|arg| match test.node {
                Node::And | Node::Not => self.hoist(arg),
                Node::Less if is_fixed(&arg) => Ir::reg(self.fresh(&arg), arg.ty),
                _ => arg,
            })
            .collect();
        test
    }

    /// Tests an item, and frees any lists that the test made.
    fn skip_unless(&mut self, test: &Ir, skip: Label) {
        if !makes_lists(test) {
            return self.jump_if(test, false, skip);
        }
        let mark = self.f.alloc();
        self.f.emit(Op::MarkLists { dst: mark });
        let holds = self.value(test);
        self.f.emit(Op::DropLists { mark });
        self.f.emit(Op::JumpIfIs { a: holds, value: 0, to: skip });
        self.f.release(mark);
    }
}

/// The parts of a filtered list that is a pile and one more thing, which are not worth joining first.
fn pile_and_one(filtered: &Ir) -> Option<&[Ir]> {
    let (list, test) = (&filtered.args[0], &filtered.args[1]);
    let is_pair = |a: &Ir, b: &Ir| matches!(a.node, Node::Pile(_)) && !b.ty.is_list();
    let (Node::Join, [a, b]) = (list.node, &list.args[..]) else { return None };
    // The test is written out twice, so it must hold no other such list.
    let is_simple = !filtered.rolls() && !test.has(&|node| node == Node::Join);
    (is_simple && (is_pair(a, b) || is_pair(b, a))).then_some(&list.args)
}

fn makes_lists(test: &Ir) -> bool {
    use Node::*;
    let has_filter = test.has(&|node| matches!(node, Where(_)));
    test.has(&|node| {
        matches!(node, Join | List(_) | Script(_) | Each(_) | Distinct(_) | Fold(..) | Index)
            || node == Contains && has_filter
    })
}
