//! Questions.

use onplay_language::ids::AbilityId;
use onplay_language::kinds::Kinds;
use onplay_language::pack::Pos;
use onplay_language::tree;
use onplay_language::types::{Item, Ty};

use super::{Frame, Lowerer};
use crate::program::{Address, Ask, Op, Read, Reg};
use crate::routine::{Entry, Formula, Node, Statement};

impl<'a> Lowerer<'a, '_> {
    /// Gives the picks.
    pub(super) fn ask(&mut self, asked: &'a tree::Ask) -> Formula {
        let ask = self.program.asks.push(Ask {
            id: asked.id.clone(),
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

    /// What a step `ask` gives.
    pub(super) fn answer(&mut self, asked: &'a tree::Ask) -> Formula {
        let picks = self.ask(asked);
        match asked.single_result() {
            None => picks,
            Some(ty @ Ty::Text(_)) => picks.first().typed(ty),
            Some(ty) => Formula::read(Read::Unlisted, ty, picks.first()),
        }
    }

    pub(super) fn may(&mut self, may: &'a tree::May) -> Formula {
        let answer = self.answer(&may.ask);
        let answer = self.out.bind(answer);
        let declined = self.out.label();
        self.out.jump_if(answer.clone(), false, declined);
        self.block(&may.steps);
        self.out.place(declined);
        answer
    }

    /// Asks a seat for one of a list, in the engine's own words, and gives a list of that.
    fn ask_for_one(
        &mut self,
        seat: Formula,
        among: Formula,
        prompt: &str,
        reveals: bool,
    ) -> Formula {
        let ty = among.ty;
        let ask = self.program.asks.push(Ask {
            id: None,
            prompt: prompt.to_owned(),
            blanks: Vec::new(),
            item: ty.item().unwrap_or(Item::Ability),
            is_ordered: false,
            reveals,
            valid: Address::NONE,
            candidates: Address::NONE,
        });
        let first = self.out.fresh(among);
        self.out.line_up([seat, Formula::int(1), Formula::int(1)]);
        self.out.emit(Op::Ask { first, ask });
        self.out.release(first.plus(1));
        Formula::reg(first, ty)
    }

    /// The one of a list that a seat wants first. Nobody is asked unless there are several.
    pub(super) fn preferred(&mut self, seat: Formula, list: Formula, prompt: &str) -> Reg {
        let list = self.out.bind(list);
        let pick = self.out.fresh(list.clone().first());
        let done = self.out.label();
        let count = Formula::new(Node::Count, Ty::Int, [list.clone()]);
        self.out.jump_if(Formula::less(count, Formula::int(2)), true, done);
        let picked = self.ask_for_one(seat, list, prompt, true).first();
        let picked = self.out.bind(picked);
        // A seat that is out gives no answer.
        self.out.jump_if(picked.clone().nonzero(), false, done);
        self.out.assign(pick, picked);
        self.out.place(done);
        self.out.release(pick.plus(1));
        pick
    }

    /// The routines behind a script's `choose`. Each takes a seat and a list, and gives one pick.
    pub(super) fn choose_routines(&mut self) {
        let seat = Formula::reg(Reg::arg(0), Ty::SEAT);
        let among = Formula::reg(Reg::arg(1), Ty::list_of(Kinds::SOMETHING));
        [self.program.choose, self.program.choose_blindly] = [true, false].map(|reveals| {
            self.routine(Frame::new(AbilityId::NONE, Pos::default()).with_args(2), |l| {
                let pick = l.ask_for_one(seat.clone(), among.clone(), "", reveals).first();
                l.out.give(pick);
            })
        });
    }

    /// Those for numbers, words, and yes or no.
    pub(super) fn plain_question_routines(&mut self) {
        if self.program.tables.script_calls.is_empty() {
            return;
        }
        let words = self.schema.extras.script_words.map(Item::Word);
        for item in [Item::Number, Item::YesOrNo].into_iter().chain(words) {
            let seat = Formula::reg(Reg::arg(0), Ty::SEAT);
            let among = Formula::reg(Reg::arg(1), Ty::List(item));
            let frame = Frame::new(AbilityId::NONE, Pos::default()).with_args(2);
            let address = self.routine(frame, |l| {
                let picks = l.ask_for_one(seat, among, "", true);
                l.out.give(picks);
            });
            self.program.plain_questions.push((item, address));
        }
    }
}
