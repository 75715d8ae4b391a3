//! Named effects: written out where they are used, and as routines for scripts and recursion.

use onplay_language::ids::EffectId;
use onplay_language::number::Math;
use onplay_language::schema::Rule;
use onplay_language::tree::{
    Body, CalledEffect, CalledParameter, EffectBody, EffectCall, EffectSteps, Role, Use,
};
use onplay_language::types::Ty;

use super::Lowerer;
use super::calls::Callee;
use super::results::Results;
use crate::program::{Address, EffectCode, EffectParam, Op, Reg};
use crate::routine::{Formula, Statement};

/// Once a routine has been written out to this many pieces, it calls effects instead. Effects that
/// each use the next twice would otherwise double its size at every level.
const WRITTEN_OUT_PIECES: usize = 6_000;

/// A called effect takes its recipient, a bit for each parameter that is given, and the parameters.
const GIVEN: Reg = Reg::arg(1);
const FIRST_PARAMETER: Reg = Reg::arg(2);

impl<'a> Lowerer<'a, '_> {
    pub(super) fn effect(&mut self, call: &'a EffectCall, it: Formula, wants: bool) -> Formula {
        // A primitive's instruction takes its arguments as they are worked out.
        let is_primitive = matches!(call.body, EffectBody::Primitive(..) | EffectBody::Layer(_));
        let mut args = Vec::with_capacity(call.arguments.len());
        for argument in &call.arguments {
            let value = self.expr(&argument.value);
            let value = if is_primitive { value } else { self.out.bind(value) };
            self.set(argument.var, value.clone());
            args.push(value);
        }
        self.effect_body(call.effect, &call.body, it, args, wants)
    }

    fn effect_body(
        &mut self,
        effect: EffectId,
        body: &'a EffectBody,
        it: Formula,
        args: Vec<Formula>,
        wants: bool,
    ) -> Formula {
        match body {
            EffectBody::Primitive(primitive, source) => {
                self.primitive(*primitive, source, it, args, wants)
            }
            EffectBody::Layer(layer) => self.layer(*layer, it, args),
            EffectBody::Steps(used) if !wants && self.is_better_called(used) => {
                self.call_outlined(used)
            }
            EffectBody::Steps(used) => self.inline(used, Self::effect_steps),
            EffectBody::Script(call) => {
                let value = self.expr(call);
                let result = Formula::reg(self.out.fresh(value), call.ty);
                self.out.push(Statement::Follow);
                result
            }
            EffectBody::Recursive { inputs, result } => {
                let top = self.open_frame(inputs);
                let all_given = Formula::int(!0);
                self.out.line_up([it, all_given].into_iter().chain(args));
                self.out.emit(Op::BeginAbility);
                self.call_routine(top, Callee::Effect(effect));
                self.out.release(top.plus(1));
                self.out.push(Statement::Follow);
                Formula::reg(top, *result)
            }
        }
    }

    fn effect_steps(&mut self, effect: &'a EffectSteps) -> Formula {
        let last = self.steps(&effect.steps);
        effect.result.as_ref().map_or(last, |result| self.expr(result))
    }

    fn is_better_called(&self, used: &Use<EffectSteps>) -> bool {
        // A routine of its own would only have copies of a proposed event's fields.
        let uses_event =
            |role| matches!(role, Role::EventField(_) | Role::Cancelled | Role::Triggerer);
        let may_change = !self.out.routine.changing.is_empty();
        self.out.size > WRITTEN_OUT_PIECES
            && !self.out.is_ongoing
            && !(may_change && used.body.inputs.iter().any(|input| uses_event(input.role)))
    }

    fn call_outlined(&mut self, used: &'a Use<EffectSteps>) -> Formula {
        let top = self.out.reserve();
        self.out.line_up(self.own_context());
        self.out.reserve_many(Reg::ARGS.index() - Reg::TRIGGERER.index());
        for input in &used.inputs {
            let value = self.expr(input);
            self.out.fresh(value);
        }
        let callee = Callee::outlined(&used.body, self.out.ability, self.out.routine.source);
        self.call_routine(top, callee);
        self.out.release(top);
        self.out.push(Statement::Follow);
        Formula::NOTHING
    }

    /// An effect as a routine that does just what the effect would have done where it is called.
    pub(super) fn outlined(&mut self, body: &'a Body<EffectSteps>) {
        let [_, owner] = self.own_context();
        let receive = |(reg, input): (Reg, &onplay_language::tree::Input)| {
            if input.role == Role::Owner {
                return owner.clone().typed(input.ty);
            }
            self.out.track(reg, input.ty);
            Formula::reg(reg, input.ty)
        };
        let inputs = Reg::ARGS.onward().zip(&body.inputs).map(receive).collect();
        self.out.track(Reg::SELF, Ty::Thing(self.out.routine.source));
        self.inside(body, inputs, |l| l.effect_steps(&body.content));
    }

    pub(super) fn called_effect(&mut self, effect: EffectId) -> Address {
        let Some(body) = &self.tree.effects[effect] else { return Address::NONE };
        let ability = self.schema.rules[&Rule::Effect(effect)];
        let parameters = &body.content.parameters;
        let args = FIRST_PARAMETER.index() - Reg::ARGS.index() + parameters.len();
        let frame = self.frame_of(ability).with_args(args);
        let mut result = Ty::Nothing;
        let address =
            self.routine_of(frame, body, |l, called| result = l.run_called(effect, called));
        let param = |parameter: &CalledParameter| EffectParam {
            name: parameter.id.clone(),
            ty: parameter.ty,
            has_default: parameter.default.is_some(),
        };
        let params = parameters.iter().map(param).collect();
        self.program.effects[effect] =
            (!address.is_none()).then_some(EffectCode { address, params, result });
        address
    }

    /// Gives the type of its result.
    fn run_called(&mut self, effect: EffectId, called: &'a CalledEffect) -> Ty {
        let receive = |(at, parameter): (usize, &'a CalledParameter)| {
            let reg = FIRST_PARAMETER.plus(at);
            if let Some(default) =
                parameter.default.as_ref().filter(|default| default.constant() != Some(0))
            {
                let given = self.out.label();
                let bit = Formula::math(
                    Math::BitAnd,
                    Ty::Int,
                    Formula::reg(GIVEN, Ty::Int),
                    Formula::int(1 << at),
                );
                self.out.jump_if(bit.nonzero(), true, given);
                let mark = self.out.top;
                let value = self.bind(parameter.var, default);
                self.out.assign(reg, value);
                self.out.release(mark);
                self.out.place(given);
            }
            self.out.track(reg, parameter.ty);
            self.set(parameter.var, Formula::reg(reg, parameter.ty));
            Formula::reg(reg, parameter.ty)
        };
        let args: Vec<Formula> = called.parameters.iter().enumerate().map(receive).collect();
        let mut results = Results::new(&mut self.out, true, false);
        let it = Formula::reg(Reg::ARGS, Ty::Thing(onplay_language::kinds::Kinds::all()));
        let done = self.out.label();
        for (recipient, body) in &called.cases {
            let mark = self.out.top;
            let next = self.out.label();
            self.set(recipient.var, it.clone());
            recipient.guard.iter().for_each(|guard| self.guard(guard, it.clone(), next));
            self.out.jump_if(self.is_lost_recipient(body, recipient, &it), true, next);
            let result = self.effect_body(effect, body, it.clone(), args.clone(), true);
            results.add(&mut self.out, result);
            self.settle_outcome(body);
            self.out.jump(done);
            self.out.place(next);
            self.out.release(mark);
        }
        self.out.place(done);
        let result = results.finish(&mut self.out);
        let ty = result.ty;
        self.out.give(result);
        ty
    }
}
