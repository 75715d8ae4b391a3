//! Named effects: written out where they are used, and as functions for scripts and recursion.

use super::control::NOT_ONGOING;
use super::function::CardTypes;
use super::ir::{Ir, Node as IrNode};
use super::named::{Body, Named};
use super::params::Arguments;
use super::scope::Scope;
use super::steps::Action;
use super::{Compiler, Job};
use crate::pack::Step;
use crate::rules::{EffectCode, Item, Math, Op, Power, Ty, kind, reg};

/// Once a function has expanded to this many parts, it calls effects in place of writing them out.
const INLINE_NODES: usize = 6_000;
const MOST_PARAMS: usize = 60;

impl<'a> Compiler<'a> {
    pub(super) fn effect_kinds(&mut self, entry: usize) -> Option<u32> {
        self.applies_to(&self.catalog.effects[entry].def.applies_to)
    }

    /// Reports an effect that could never apply, where the designer put it.
    pub(super) fn check_applies(
        &mut self,
        entry: usize,
        step: &Step,
        recipients: &Ir,
        applies: Option<u32>,
    ) {
        let (kinds, is_built_in) = (
            recipients.ty.kinds() & !kind::NOTHING,
            self.catalog.effects[entry].def.builtin.is_some(),
        );
        let applies = applies.unwrap_or(if is_built_in { kind::IN_GAME } else { !0 });
        if kinds == 0 || kinds & applies != 0 || !self.inlining.is_empty() {
            return;
        }
        let types = self.schema.types.iter().enumerate().skip(1);
        let only_type = types
            .filter(|(at, _)| kind::of_type(*at) == kinds)
            .map(|(_, id)| format!("a card of the type `{id}`"))
            .next();
        let what = only_type.unwrap_or_else(|| Ty::Thing(kinds).describe().to_owned());
        let hint = if step.to.is_none() && recipients.node == IrNode::Reg(reg::SELF) {
            ", and it goes to `self`; give the ability a `target`, or the step a `to`"
        } else {
            ""
        };
        let message = format!("`{}` never applies to {what}{hint}", step.name);
        let is_of_type = kind::in_both(kinds, applies) != 0;
        match self.f.card_types {
            CardTypes::Changed if is_of_type => {}
            CardTypes::LikelyAsWritten if is_of_type => self.problems.warn(step.name.pos, message),
            _ => self.problems.error(step.name.pos, message),
        }
    }

    pub(super) fn effect(
        &mut self,
        entry: usize,
        step: &Step<'a>,
        scope: &Scope,
        wants: bool,
    ) -> Ir {
        let (def, pos) = (&self.catalog.effects[entry].def, step.name.pos);
        let mut inner = Scope { target: scope.it.clone(), ..scope.inside() };
        let is_built_in = def.builtin.is_some();
        self.used.insert(Named::Effect(entry));
        let keep = &mut |c: &mut Self, value| if is_built_in { value } else { c.bind(value) };
        let values = self.pass(
            (&step.name, pos),
            &def.params,
            Arguments::of(step.argument),
            (scope, &mut inner),
            keep,
        );
        if self.inlining.contains(&Named::Effect(entry)) && !scope.is_ongoing {
            return self.call_effect(entry, values, scope);
        }
        let is_long =
            self.nodes > INLINE_NODES && def.r#do.is_some() && values.len() <= MOST_PARAMS;
        if is_long && !wants && scope.event.is_none() && !scope.is_ongoing {
            return self.call_outlined(entry, &values, &inner);
        }
        self.effect_body(entry, pos, values, inner, wants)
    }

    pub(super) fn effect_body(
        &mut self,
        entry: usize,
        pos: crate::pack::Pos,
        values: Vec<(String, Ir)>,
        mut inner: Scope,
        wants: bool,
    ) -> Ir {
        let (name, def) = (&self.catalog.effects[entry].name, &self.catalog.effects[entry].def);
        match (&def.builtin, &def.r#do, Body { lua: &def.lua, host: &def.host }.function()) {
            (Some(builtin), None, None) => self.primitive(builtin, pos, values, &inner, wants),
            (None, Some(steps), None) => self.inline(Named::Effect(entry), pos, |c| {
                c.blamed_on(pos, name, |c| {
                    let result = def.result.as_ref().filter(|_| wants);
                    let last = c.steps(steps, &mut inner, wants && result.is_none(), result);
                    result.map_or(last, |result| c.expression(result, None, &inner))
                })
            }),
            (None, None, Some(_)) if inner.is_ongoing => {
                self.error(pos, format!("{NOT_ONGOING}, and not a script"))
            }
            (None, None, Some(function)) => {
                let result = if wants {
                    self.result_type(def.r#type.as_ref()).unwrap_or(Ty::Int)
                } else {
                    Ty::Nothing
                };
                let call =
                    self.script_call((name, function), Power::Change, values, result, &inner);
                let result = Ir::reg(self.fresh(&call), call.ty);
                self.follow();
                result
            }
            _ => self.error(
                name.pos,
                format!("the effect `{name}` needs one of `do`, `lua` and `host`"),
            ),
        }
    }

    /// Has this frame's names follow the cards that it has just moved.
    pub(super) fn follow(&mut self) {
        let (names, known) = (self.f.followed[..].into(), &mut self.program.followed);
        if known.last() != Some(&names) {
            known.push(names);
        }
        self.f.emit(Op::Follow { names: known.len() as u32 - 1 });
    }

    /// Starts a frame for a call, with the usual registers filled in. Gives its `top`.
    pub(super) fn open_frame(&mut self, scope: &Scope, extra: Option<&Ir>) -> crate::rules::Reg {
        let top = self.f.alloc();
        for value in [
            Some(&scope.source),
            Some(&scope.owner),
            scope.triggerer.as_ref(),
            scope.stacks.as_ref(),
            extra,
        ] {
            self.fresh(value.unwrap_or(&Ir::NOTHING));
        }
        top
    }

    fn call_effect(&mut self, entry: usize, values: Vec<(String, Ir)>, scope: &Scope) -> Ir {
        let (to, top) =
            (self.slot(Job::Effect(entry)), self.open_frame(scope, scope.targets.as_ref()));
        for value in [&scope.recipients, &Ir::int(-1)]
            .into_iter()
            .chain(values.iter().map(|(_, value)| value))
        {
            self.fresh(value);
        }
        self.f.emit(Op::Begin);
        self.f.emit(Op::Call { top, to });
        self.f.release(top + 1);
        self.follow();
        Ir::reg(
            top,
            self.result_type(self.catalog.effects[entry].def.r#type.as_ref()).unwrap_or(Ty::Int),
        )
    }

    /// The effect as a function, unless it needs its user's event.
    pub(super) fn effect_function(&mut self, entry: usize) -> Option<EffectCode> {
        let (name, def) = (&self.catalog.effects[entry].name, &self.catalog.effects[entry].def);
        if def.params.len() > MOST_PARAMS {
            self.problems
                .error(name.pos, format!("an effect has at most {MOST_PARAMS} parameters"));
            return None;
        }
        let (ability, mut params, mut result) =
            (self.rule_ability(format!("the effect `{name}`"), name.pos), Vec::new(), Ty::Nothing);
        let written = self.function(ability, name.pos, 2 + def.params.len(), |c| {
            let (mut scope, mut values) = (c.open_scope(), Vec::new());
            for (at, (key, param)) in def.params.iter().enumerate() {
                let ((ty, default), own) = (c.param(param), reg::ARGS + 2 + at as u8);
                default
                    .into_iter()
                    .for_each(|default| c.default_unless_given(at, default, ty, &scope));
                c.f.name(own, ty);
                scope.bind(key, Ir::reg(own, ty));
                values.push((key.value.clone(), Ir::reg(own, ty)));
                params.push((key.value.clone(), ty, default.is_some()));
            }
            let (applies, mut tally, done) =
                (c.effect_kinds(entry), c.tally(true, false), c.f.label());
            let applies = c.allowed_kinds(entry, applies);
            let allowed = applies.unwrap_or(kind::IN_GAME | kind::DEFINITION);
            // Which steps go to the owner depends on whether the recipient is known to be a seat.
            let seats = if def.r#do.is_some() { allowed & (kind::SEAT | kind::SLOT) } else { 0 };
            for kinds in [seats, allowed & !seats].into_iter().filter(|&kinds| kinds != 0) {
                let (mut scope, next, mark) = (scope.clone(), c.f.label(), c.f.top);
                match c.guard(
                    Action::Effect(entry),
                    applies.or((seats != 0 && kinds == seats).then_some(seats)).map(|_| kinds),
                    true,
                    &mut scope,
                ) {
                    Some(guard) => c.skip_unless_applies(guard, &scope, next),
                    None => c.f.emit(Op::JumpIfIs { a: reg::ARGS, value: 0, to: next }),
                }
                if c.may_skip_recipient(entry, &scope.recipients) {
                    c.skip_fallen_seat(&scope.recipients, next);
                }
                let result = c.effect_body(entry, name.pos, values.clone(), scope, true);
                c.count(&mut tally, result);
                c.after_recipients(Action::Effect(entry));
                c.f.emit(Op::Jump { to: done });
                c.f.place(next);
                c.f.release(mark);
            }
            c.f.place(done);
            result = tally.result().ty;
            let value = c.value(&tally.result());
            c.f.emit(Op::Return { value });
        });
        (written.address != 0).then_some(EffectCode { address: written.address, params, result })
    }

    /// For a frame whose user is unknown. The recipient is its first argument.
    pub(super) fn open_scope(&mut self) -> Scope {
        let (anything, mut scope) =
            (kind::IN_GAME | kind::DEFINITION, self.frame_scope(kind::IN_GAME));
        let (it, targets) = (
            Ir::reg(reg::ARGS, Ty::Thing(anything | kind::NOTHING)),
            Ty::List(Item::Thing(anything)),
        );
        [(reg::ARGS, it.ty), (reg::TRIGGERER, Ty::ENTITY), (reg::EXTRA, targets)]
            .into_iter()
            .for_each(|(reg, ty)| self.f.name(reg, ty));
        (scope.it, scope.target, scope.recipients) = (Some(it.clone()), Some(it.clone()), it);
        (scope.targets, scope.triggerer) =
            (Some(Ir::reg(reg::EXTRA, targets)), Some(Ir::reg(reg::TRIGGERER, Ty::ENTITY)));
        Scope { stacks: Some(Ir::reg(reg::STACKS, Ty::Int)), is_open: true, ..scope }
    }

    fn default_unless_given(
        &mut self,
        param: usize,
        default: &crate::pack::Node,
        ty: Ty,
        scope: &Scope,
    ) {
        let (given, value) = (self.f.label(), self.typed(default, ty, scope));
        if value.value() != Some(0) {
            let bit = Ir::math(
                Math::BitAnd,
                Ty::Int,
                Ir::reg(reg::ARGS + 1, Ty::Int),
                Ir::int(1 << param),
            );
            self.jump_if(&bit.nonzero(), true, given);
            let (mark, value) = (self.f.top, self.bind(value));
            self.put(&value, reg::ARGS + 2 + param as u8);
            self.f.release(mark);
        }
        self.f.place(given);
    }
}
