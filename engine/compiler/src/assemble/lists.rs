//! The instructions that go through a list, or build one.

use onplay_language::number::Math;

use super::Assembler;
use crate::program::{Arg, Listing, Op, Reg};
use crate::routine::{Formula, Label, Local, Node};

type Body<'b, 'a> = &'b mut dyn FnMut(&mut Assembler<'a>, Reg);

impl<'a> Assembler<'a> {
    /// A list that is built up item by item. It writes all of its code itself, and so gives none.
    pub(super) fn gather(&mut self, formula: &Formula, dst: Reg) -> Option<Op> {
        match (formula.node, &formula.args[..]) {
            (Node::Extend, [first, rest @ ..]) => {
                self.put(first, dst);
                rest.iter().for_each(|part| self.add_to_list(part, dst));
                return None;
            }
            _ => self.emit(Op::Const { dst, value: 0 }),
        }
        match (formula.node, &formula.args[..]) {
            (Node::Join, parts) => parts.iter().for_each(|part| self.add_to_list(part, dst)),
            (Node::Each(local), [list, things]) => self.each(list, &mut |assembler, item| {
                assembler.locals[local] = item;
                match things.node {
                    Node::Join => {
                        things.args.iter().for_each(|part| assembler.add_again(part, dst))
                    }
                    _ => assembler.add_again(things, dst),
                }
            }),
            _ => self.add_to_list(formula, dst),
        }
        None
    }

    fn add_to_list(&mut self, part: &Formula, list: Reg) {
        if part.is_filtered() {
            return self.each(part, &mut |assembler, item| assembler.emit(Op::Push { list, item }));
        }
        let mark = self.top;
        let value = self.value(part);
        self.emit(if part.ty.is_list() {
            Op::Append { list, other: value }
        } else {
            Op::Push { list, item: value }
        });
        self.release(mark);
    }

    /// `add_to_list` in a loop. Lists that lay in the way would have it copied for each item.
    fn add_again(&mut self, part: &Formula, list: Reg) {
        if !leaves_lists_in_loop(part) {
            return self.add_to_list(part, list);
        }
        let top = self.top;
        if part.ty.is_list() {
            let (mark, other) = self.marked_value(part);
            self.emit(Op::AppendAndDrop { list, other, mark });
        } else {
            let item = self.value_without_lists(part);
            self.emit(Op::Push { list, item });
        }
        self.release(top);
    }

    /// It writes all of its code itself, and so gives none.
    pub(super) fn first_passing(&mut self, list: &Formula, dst: Reg) -> Option<Op> {
        let done = self.label();
        self.each(list, &mut |assembler, item| {
            assembler.emit(Op::Copy { dst, from: item });
            assembler.emit(Op::JumpIfIsNot { a: dst, value: 0, to: done.into() });
        });
        self.emit(Op::Const { dst, value: 0 });
        self.place(done);
        None
    }

    /// The same.
    pub(super) fn take_first(&mut self, [list, count]: [&Formula; 2], dst: Reg) -> Option<Op> {
        let done = self.label();
        let wanted = self.value(count);
        let taken = self.reserve();
        self.emit(Op::Const { dst, value: 0 });
        self.emit(Op::JumpIfBelow { a: wanted, value: 1, to: done.into() });
        self.each(list, &mut |assembler, item| {
            assembler.emit(Op::Push { list: dst, item });
            assembler.emit(Op::Count { dst: taken, list: dst });
            assembler.emit(Op::JumpIfAtLeast { a: taken, b: wanted, to: done.into() });
        });
        self.place(done);
        None
    }

    /// Works a value out into `cache`, unless it is there already.
    pub(super) fn once(&mut self, formula: &Formula, cache: Reg) -> Reg {
        let known = self.label();
        self.emit(Op::JumpIfIsNot { a: cache, value: Formula::NOT_YET, to: known.into() });
        self.put(formula, cache);
        // A list must outlast the item at hand.
        for mark in self.list_marks.clone() {
            if formula.ty.is_list() && mark > cache {
                self.emit(Op::MarkLists { dst: mark });
            }
        }
        self.place(known);
        cache
    }

    /// Lists each item with its key, and gives the instruction that makes the result of those.
    pub(super) fn by_key(
        &mut self,
        listing: Listing,
        local: Local,
        [list, key]: [&Formula; 2],
        dst: Reg,
    ) -> Op {
        self.emit(Op::Const { dst, value: 0 });
        self.each(list, &mut |assembler, item| {
            assembler.locals[local] = item;
            let is_thing = key.ty.is_entity();
            let key = assembler.value_without_lists(key);
            assembler.emit(Op::PushKeyed { list: dst, item, key, is_thing });
        });
        Op::List { listing, dst, a: Arg::reg(dst), b: Arg::reg(Reg::ZERO) }
    }

    /// It writes all of its code itself, and so gives none.
    pub(super) fn fold(
        &mut self,
        math: Math,
        local: Local,
        [list, value]: [&Formula; 2],
        dst: Reg,
    ) -> Option<Op> {
        self.emit(Op::Const { dst, value: 0 });
        // The least or the most starts from the first value, and not from 0.
        let is_begun = (math != Math::Add).then(|| self.fresh(&Formula::bool(false)));
        self.each(list, &mut |assembler, item| {
            assembler.locals[local] = item;
            let value = assembler.value_without_lists(value);
            if let Some(is_begun) = is_begun {
                let begun = assembler.label();
                assembler.emit(Op::JumpIfIsNot { a: is_begun, value: 0, to: begun.into() });
                assembler.emit(Op::Const { dst: is_begun, value: 1 });
                assembler.emit(Op::Copy { dst, from: value });
                assembler.place(begun);
            }
            assembler.emit(Op::Math { math, dst, a: dst, b: value });
        });
        None
    }

    /// Loops over a list without making it first, so the body must not change the game.
    pub(super) fn each(&mut self, list: &Formula, body: Body<'_, 'a>) {
        let mark = self.top;
        let outer = self.enter(list);
        let body: Body<'_, 'a> = &mut |assembler, item| {
            let own = std::mem::replace(&mut assembler.origin, outer);
            body(assembler, item);
            assembler.origin = own;
        };
        match (list.node, &list.args[..]) {
            (Node::Let(local), [value, inner]) if inner.is_filtered() => {
                self.locals[local] = self.value(value);
                self.each(inner, body);
            }
            (Node::Where(local), [among, test]) => self.each(among, &mut |assembler, item| {
                let skip = assembler.label();
                assembler.locals[local] = item;
                assembler.skip_unless(test, skip);
                body(assembler, item);
                assembler.place(skip);
            }),
            // A pass may filter one thing as if it were a list.
            _ if matches!(list.ty, onplay_language::types::Ty::Thing(_)) => {
                let item = self.value(list);
                let skip = self.label();
                self.emit(Op::JumpIfIs { a: item, value: 0, to: skip.into() });
                body(self, item);
                self.place(skip);
            }
            _ => self.each_of(list, false, body),
        }
        self.origin = outer;
        self.release(mark);
    }

    /// Loops over a list that is made first. With `keeps`, the body may change the game.
    pub(super) fn each_of(&mut self, list: &Formula, keeps: bool, body: Body<'_, 'a>) {
        let rest = self.fresh(list);
        let item = self.reserve();
        if keeps {
            self.track_value(rest, list);
        }
        let [again, done] = [self.label(), self.label()];
        self.emit(Op::EnterLoop { item, list: rest, keeps, to: done.into() });
        self.place(again);
        body(self, item);
        self.emit(Op::NextItem { item, list: rest, to: again.into() });
        self.place(done);
        self.release(rest);
    }

    fn skip_unless(&mut self, test: &Formula, skip: Label) {
        if !leaves_lists(test) {
            return self.jump_if(test, false, skip);
        }
        let mark = self.top;
        let holds = self.value_without_lists(test);
        self.emit(Op::JumpIfIs { a: holds, value: 0, to: skip.into() });
        self.release(mark);
    }

    /// Frees the lists that it makes on the way, which would otherwise pile up item after item.
    fn value_without_lists(&mut self, formula: &Formula) -> Reg {
        if !leaves_lists(formula) {
            return self.value(formula);
        }
        let (mark, value) = self.marked_value(formula);
        self.emit(Op::DropLists { mark });
        value
    }

    /// A mark from before the value was worked out, and the value.
    fn marked_value(&mut self, formula: &Formula) -> (Reg, Reg) {
        let mark = self.reserve();
        self.emit(Op::MarkLists { dst: mark });
        self.list_marks.push(mark);
        let value = self.value(formula);
        self.list_marks.pop();
        (mark, value)
    }
}

/// Whether working it out leaves lists in the list space, each time.
fn leaves_lists(formula: &Formula) -> bool {
    use Node::*;
    match formula.node {
        Once(_) | List(Listing::Seats | Listing::Slots) => false,
        Join | Extend | List(_) | Script(_) | Where(_) | Each(_) | ByKey(..) | Take => true,
        Count | AnyPasses | FirstPassing | Fold(..) => leaves_lists_in_loop(&formula.args[0]),
        _ => formula.args.iter().any(leaves_lists),
    }
}

/// The same for a list that is only gone through. Its tests free their own lists.
fn leaves_lists_in_loop(list: &Formula) -> bool {
    match (list.node, &list.args[..]) {
        (Node::Where(_), [among, _]) => leaves_lists_in_loop(among),
        (Node::Let(_), [value, inner]) => leaves_lists(value) || leaves_lists_in_loop(inner),
        _ => leaves_lists(list),
    }
}
