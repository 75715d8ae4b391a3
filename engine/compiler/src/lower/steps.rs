//! Steps: their repeats, their recipients, their tests, and the control steps.

use onplay_language::kinds::Kinds;
use onplay_language::number::Math;
use onplay_language::pack::Pos;
use onplay_language::tree::{self, Branch, EffectBody, Expr, Recipient, Step, StepKind, Write};
use onplay_language::types::Ty;

use super::Lowerer;
use super::exprs::refined;
use super::results::Results;
use crate::program::{Method, Op, Reg, Sign, StageId, StatListId, When};
use crate::routine::{ForEach, Formula, Guard, Label, Node, Statement};

fn effect_of(step: &Step) -> Option<&EffectBody> {
    if let StepKind::Effect(call) = &step.kind { Some(&call.body) } else { None }
}

impl<'a> Lowerer<'a, '_> {
    /// Gives the last one's result. The registers of the names that they bind stay taken.
    pub(super) fn steps(&mut self, steps: &'a [Step]) -> Formula {
        let mut result = Formula::NOTHING;
        self.out.follows_reads = !self.out.is_ongoing;
        for step in steps {
            if !self.has_room() {
                break;
            }
            let mark = self.out.top;
            let outer = self.out.pos;
            let outer_step = std::mem::take(&mut self.out.library_step);
            // A failure inside the standard library is shown at the designer's step that led there.
            if self.is_own(step.pos) || !self.is_own(outer) {
                self.out.pos = step.pos;
            } else {
                self.out.library_step = step.pos;
            }
            result = self.repeated(step);
            result = match step.result {
                Some(ty) => self.out.bind(refined(result, ty)),
                None => {
                    self.out.release(mark);
                    Formula::NOTHING
                }
            };
            self.out.pos = outer;
            self.out.library_step = outer_step;
            if let Some((_, var)) = step.named {
                self.set(var, result.clone());
            }
        }
        result
    }

    /// Steps whose names end with them.
    pub(super) fn block(&mut self, steps: &'a [Step]) {
        let mark = self.out.top;
        self.steps(steps);
        self.out.release(mark);
    }

    fn is_own(&self, pos: Pos) -> bool {
        self.catalog.is_own(self.files.level(pos))
    }

    fn repeated(&mut self, step: &'a Step) -> Formula {
        let times = match (&step.times, &step.repeats_while) {
            (Some(times), _) => self.expr(times),
            // The step budget ends it long before.
            (None, Some(_)) => Formula::int(i64::MAX),
            (None, None) => return self.for_recipients(step),
        };
        let mut results = Results::new(&mut self.out, step.result.is_some(), true);
        let left = self.out.fresh(times);
        let outer = self.out.open();
        let stop = step.repeats_while.as_ref().map(|test| {
            let [goes_on, stop] = [self.out.label(), self.out.label()];
            let test = self.test(test);
            self.out.jump_if(test, true, goes_on);
            self.out.assign(left, Formula::int(0));
            self.out.jump(stop);
            self.out.place(goes_on);
            stop
        });
        let result = self.for_recipients(step);
        results.add(&mut self.out, result);
        stop.into_iter().for_each(|stop| self.out.place(stop));
        self.out.close(outer, |body| Statement::Repeat { left, body });
        self.out.release(left);
        results.finish(&mut self.out)
    }

    fn for_recipients(&mut self, step: &'a Step) -> Formula {
        let Some(recipients) = &step.recipients else { return self.tested(step, None) };
        let all = self.expr(&recipients.all);
        let result = if let StepKind::Sealed(_) = step.kind {
            self.sealed(all, None, |l, seat, _| _ = l.tested(step, Some((&recipients.each, seat))));
            Formula::NOTHING
        } else if recipients.all.ty.is_list() {
            let mut results = Results::new(&mut self.out, step.result.is_some(), true);
            self.for_each(all, true, |l, it| {
                let result = l.tested(step, Some((&recipients.each, it)));
                results.add(&mut l.out, result);
            });
            results.finish(&mut self.out)
        } else {
            let it = self.out.bind(all);
            self.tested(step, Some((&recipients.each, it)))
        };
        effect_of(step).into_iter().for_each(|effect| self.settle_outcome(effect));
        result
    }

    /// Writes what these seats all decide at once. `part` is given one of them, and where the next
    /// begins.
    pub(super) fn sealed(
        &mut self,
        seats: Formula,
        stage: Option<StageId>,
        part: impl FnOnce(&mut Self, Formula, Label),
    ) {
        let mark = self.out.top;
        let is_stage = stage.is_some();
        self.program.has_seals = true;
        let seats = self.out.value(seats.into_list());
        self.out.emit(Op::Seal { seats, stage: stage.unwrap_or_default(), is_stage });
        self.out.release(mark);
        let dst = self.out.reserve();
        let done = self.out.label();
        let next = self.out.here();
        self.out.emit(Op::NextSealed { dst, is_stage, to: done.into() });
        // An action takes over the turn's registers.
        if is_stage {
            self.out.release(mark);
        }
        part(self, Formula::reg(dst, Ty::SEAT), next);
        self.out.jump(next);
        self.out.place(done);
        self.out.release(mark);
    }

    /// Seats that win or lose in one step do so together, after it.
    pub(super) fn settle_outcome(&mut self, effect: &EffectBody) {
        if matches!(effect, EffectBody::Primitive(primitive, _) if primitive.facts().may_end_game) {
            self.out.emit(Op::SettleOutcome);
        }
    }

    pub(super) fn for_each(
        &mut self,
        list: Formula,
        may_change_game: bool,
        body: impl FnOnce(&mut Self, Formula),
    ) {
        let ty = list.ty.item().map_or(Ty::Nothing, |item| item.ty());
        let outer = self.out.open();
        let item = self.out.next_register();
        if may_change_game {
            self.out.track(item, ty);
        }
        body(self, Formula::reg(item, ty));
        self.out
            .close(outer, |body| Statement::ForEach(ForEach { list, item, may_change_game, body }));
    }

    /// Runs a step if it applies to its recipient, where it has one, and passes its tests.
    fn tested(&mut self, step: &'a Step, recipient: Option<(&'a Recipient, Formula)>) -> Formula {
        let mut has_lost = Formula::bool(false);
        if let Some((each, it)) = &recipient {
            self.set(each.var, it.clone());
            has_lost =
                effect_of(step).map_or(has_lost, |effect| self.is_lost_recipient(effect, each, it));
        }
        let guard = recipient.and_then(|(each, it)| Some((each.guard.as_ref()?, it)));
        let has_tests = step.condition.is_some() || step.chance.is_some();
        if guard.is_none() && !has_tests && has_lost.value().is_some() {
            return self.act(step);
        }
        let mut results = Results::new(&mut self.out, step.result.is_some(), false);
        let mark = self.out.top;
        let done = self.out.label();
        let otherwise = if step.otherwise.is_some() { self.out.label() } else { done };
        self.out.jump_if(has_lost, true, done);
        if let Some((guard, it)) = guard {
            self.guard(guard, it, done);
        }
        if let Some(condition) = &step.condition {
            let test = self.test(condition);
            self.out.jump_if(test, false, otherwise);
        }
        if let Some(chance) = &step.chance {
            self.roll_chance(chance, otherwise);
        }
        let result = self.act(step);
        results.add(&mut self.out, result);
        self.out.release(mark);
        if let Some(steps) = &step.otherwise {
            self.out.jump(done);
            self.out.place(otherwise);
            let result = self.steps(steps);
            results.add(&mut self.out, result);
            self.out.release(mark);
        }
        self.out.place(done);
        results.finish(&mut self.out)
    }

    /// No effect but `resolve` is done to a seat that has lost.
    pub(super) fn is_lost_recipient(
        &self,
        effect: &EffectBody,
        each: &Recipient,
        it: &Formula,
    ) -> Formula {
        match effect {
            EffectBody::Primitive(primitive, _) if !primitive.facts().uses_recipient => {
                Formula::bool(false)
            }
            _ => self.has_lost(&refined(it.clone(), each.ty)),
        }
    }

    pub(super) fn guard(&mut self, guard: &tree::Guard, it: Formula, to: Label) {
        let tree::Guard { kinds, ref stats, allowed, ghosts } = *guard;
        let lists = &mut self.program.stat_lists;
        let stats = match stats.is_empty() {
            true => StatListId::NONE,
            false => {
                lists.find(|known| known == stats).unwrap_or_else(|| lists.push(stats.clone()))
            }
        };
        let mark = self.out.top;
        let known = it.ty.kinds();
        let thing = self.out.value(it);
        let possible = Kinds::all();
        self.out.push(Statement::Guard(Guard {
            thing,
            known,
            possible,
            kinds,
            stats,
            allowed,
            ghosts,
            to,
        }));
        self.out.release(mark);
    }

    pub(super) fn roll_chance(&mut self, chance: &'a Expr, otherwise: Label) {
        let mark = self.out.top;
        let chance = self.expr(chance);
        let chance = self.out.value(chance);
        self.out.emit(Op::Chance { chance, otherwise: otherwise.into() });
        self.out.release(mark);
    }

    fn act(&mut self, step: &'a Step) -> Formula {
        let wants = step.result.is_some();
        match &step.kind {
            StepKind::Effect(call) => {
                let it =
                    step.recipients.as_ref().map_or(Formula::NOTHING, |all| self.get(all.each.var));
                return self.effect(call, it, wants);
            }
            StepKind::Do(steps) | StepKind::Sealed(steps) => return self.steps(steps),
            StepKind::OneOf(branches) => return self.one_of(branches, wants),
            StepKind::Let(names) => {
                return names
                    .iter()
                    .fold(Formula::NOTHING, |_, (_, name)| self.bind(name.var, &name.value));
            }
            StepKind::Ask(ask) => return self.answer(ask),
            StepKind::May(may) => return self.may(may),
            StepKind::Raise(raise) => return self.raise(raise, wants),
            StepKind::Set(writes) => writes.iter().for_each(|write| self.write(write, false)),
            StepKind::Change(writes) => writes.iter().for_each(|write| self.write(write, true)),
            StepKind::Run(link) => self.link(link),
            StepKind::RunComputed(ability) if ability.constant().is_some() => {}
            StepKind::RunComputed(ability) => {
                let ability = self.expr(ability);
                let ability = self.out.value(ability);
                let top = self.out.reserve();
                self.out.emit(Op::CallMethod {
                    method: Method::Perform,
                    top,
                    of: Reg::SELF,
                    ability,
                });
            }
            StepKind::Later(later) => self.later(later),
            StepKind::Queue(deferred) => self.defer(When::Queued, deferred),
            StepKind::WhenIdle(deferred) => self.defer(When::Idle, deferred),
            StepKind::SetEvent(changes) => self.set_event(changes),
            StepKind::CancelEvent(flag) => {
                if let Node::Reg(flag) = self.expr(flag).node {
                    self.out.assign(flag, Formula::bool(true));
                }
            }
        }
        Formula::NOTHING
    }

    /// Gives a variable a value as that is now.
    pub(super) fn bind(&mut self, var: tree::Var, value: &'a Expr) -> Formula {
        let value = self.expr(value);
        let value = self.out.bind(value);
        self.set(var, value.clone());
        value
    }

    fn write(&mut self, write: &'a Write, adds: bool) {
        let mark = self.out.top;
        let of = self.expr(&write.of);
        let of = self.out.value(of);
        for &(cell, ref value) in &write.values {
            let mut value = self.expr(value);
            let is_negated =
                value.node == Node::Math(Math::Subtract) && value.args[0].value() == Some(0);
            let (value, sign) = if is_negated {
                (value.args.swap_remove(1), Sign::Minus)
            } else {
                (value, Sign::Plus)
            };
            let value = self.out.arg(value);
            self.out.emit(Op::Write { of, cell, value, sign, adds });
        }
        self.out.release(mark);
    }

    fn one_of(&mut self, branches: &'a [Branch], wants: bool) -> Formula {
        let weights = branches.iter().map(|branch| self.weight(&branch.weight)).collect();
        let mut results = Results::new(&mut self.out, wants, false);
        self.weighted(weights, |l, branch| {
            let result = l.steps(&branches[branch].steps);
            results.add(&mut l.out, result);
        });
        results.finish(&mut self.out)
    }

    pub(super) fn weight(&mut self, weight: &'a Expr) -> Formula {
        Formula::math(Math::Max, weight.ty, self.expr(weight), Formula::int(0))
    }

    /// Runs one branch, at random by its weight; none if all the weights are 0.
    pub(super) fn weighted(
        &mut self,
        weights: Vec<Formula>,
        mut branch: impl FnMut(&mut Self, usize),
    ) {
        let mark = self.out.top;
        let ty = if weights.iter().any(|weight| weight.ty == Ty::Decimal) {
            Ty::Decimal
        } else {
            Ty::Int
        };
        let mut total = Formula::int(0);
        let mut sums = Vec::new();
        for weight in weights {
            let weight = if ty == Ty::Int { weight } else { weight.into_decimal() };
            total = self.out.bind(Formula::math(Math::Add, ty, total, weight));
            sums.push(total.clone());
        }
        let roll = self.out.bind(Formula::new(Node::Roll, Ty::Int, [Formula::int(1), total]));
        let done = self.out.label();
        for (index, sum) in sums.into_iter().enumerate() {
            let inner = self.out.top;
            let next = self.out.label();
            self.out.jump_if(Formula::less(sum, roll.clone()), true, next);
            branch(self, index);
            self.out.jump(done);
            self.out.place(next);
            self.out.release(inner);
        }
        self.out.place(done);
        self.out.release(mark);
    }
}
