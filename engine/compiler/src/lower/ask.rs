//! Questions.

use onplay_language::ids::AbilityId;
use onplay_language::kinds::Kinds;
use onplay_language::pack::Pos;
use onplay_language::tree;
use onplay_language::types::{Item, Ty};

use super::{Frame, Lowerer};
use crate::program::{Address, Ask, Op, Reg};
use crate::routine::{Entry, Formula, Statement};

impl<'a> Lowerer<'a, '_> {
    /// Gives the picks.
    pub(super) fn ask(&mut self, asked: &'a tree::Ask) -> Formula {
        let ask = self.program.asks.push(Ask {
            prompt: asked.prompt.clone(),
            blanks: asked.blanks.iter().map(|(name, value)| (name.clone(), value.ty)).collect(),
            item: if let Item::Result(kinds) = asked.item {
                Item::Thing(kinds)
            } else {
                asked.item
            },
            is_ordered: asked.is_ordered,
            reveals: asked.reveals,
            valid: Address::NONE,
            candidates: Address::NONE,
        });
        let first = self.out.top;
        let blanks = asked.blanks.iter().map(|(_, value)| value);
        for value in [&asked.among, &asked.seat, &asked.min, &asked.max].into_iter().chain(blanks) {
            let value = self.expr(value);
            self.out.fresh(value);
        }
        self.out.emit(Op::Ask { first, ask });
        self.out.release(first.plus(1));
        let picks = Formula::reg(first, Ty::List(asked.item));
        self.set(asked.picks, picks.clone());
        let answered = self.out.label();
        self.out.jump(answered);
        for (entry, expr) in
            [(Entry::Valid(ask), &asked.valid), (Entry::Candidates(ask), &asked.candidates)]
        {
            if let Some(expr) = expr {
                self.out.push(Statement::Entry(entry));
                let value = self.expr(expr);
                self.out.give(value);
            }
        }
        self.out.place(answered);
        self.out.track(first, picks.ty);
        picks
    }

    /// The routine behind a script's `choose`. It takes a seat and a list, and gives one pick.
    pub(super) fn choose_routine(&mut self) {
        let [seat, among] = [Reg::arg(0), Reg::arg(1)];
        let item = Item::Thing(Kinds::SOMETHING);
        self.program.choose =
            self.routine(Frame::new(AbilityId::NONE, Pos::default()).with_args(2), |l| {
                let ask = l.program.asks.push(Ask {
                    prompt: String::new(),
                    blanks: Vec::new(),
                    item,
                    is_ordered: false,
                    reveals: true,
                    valid: Address::NONE,
                    candidates: Address::NONE,
                });
                let first = l.out.fresh(Formula::reg(among, Ty::List(item)));
                l.out.line_up([Formula::reg(seat, Ty::SEAT), Formula::int(1), Formula::int(1)]);
                l.out.emit(Op::Ask { first, ask });
                l.out.give(Formula::reg(first, Ty::List(item)).first());
            });
    }
}
