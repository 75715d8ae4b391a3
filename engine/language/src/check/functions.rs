//! Calls. A built-in function's arguments are checked as it declares them.

use super::Checker;
use super::exprs::Context;
use super::params::Arguments;
use crate::builtins::{Function, Parameter, PerItem, Redefines};
use crate::ids::{EffectId, TriggerId};
use crate::kinds::{Kinds, Traits};
use crate::number::{self, Math};
use crate::pack::{Name, Pos};
use crate::spelling;
use crate::syntax::{self, Kind, Word};
use crate::tree::{Call, Expr, ExprKind};
use crate::types::{Item, Power, Ty};

pub const NO_ROLLS: &str = "nothing can be rolled here: looking at a game never changes it. Use `chance`, or roll in a step";

/// A call with the type that it gives, and what else is known of it.
fn result(call: Call) -> Expr {
    use Function::*;
    let [first, second] = [0, 1].map(|at| call.args.get(at).unwrap_or(&Expr::NOTHING).clone());
    let both = |math: Math| math.apply(first.constant()?, second.constant()?);
    let (mut constant, mut verdict) = (None, None);
    let ty = match call.function {
        Count | Roll | Room | Amount | Repeats | Distance => Ty::Int,
        Any | InPlay | RequirementsMet | Uses | Sees => Ty::Bool,
        Pow => {
            constant = both(if first.ty == Ty::Int { Math::Power } else { Math::DecimalPower });
            first.ty
        }
        Range => Ty::List(Item::Number),
        SlotAt => Ty::Thing(Kinds::SLOT.or_none()),
        SlotsIn | Adjacent | Around | Within | Line | Between | Reachable | ReachableOver => {
            Ty::list_of(Kinds::SLOT)
        }
        LeftPlay => {
            verdict = Traits::GHOST.are_had_by(first.ty.kinds());
            Ty::Bool
        }
        First | InOrder | LastInPlay => first.ty,
        Sum | MaxOver | MinOver => second.ty,
        Max | Min => {
            constant = both(if call.function == Max { Math::Max } else { Math::Min });
            first.ty
        }
        Abs => {
            constant = first.constant().and_then(i64::checked_abs);
            first.ty
        }
        Floor => {
            let is_whole = first.ty == Ty::Int;
            constant =
                first.constant().map(|value| if is_whole { value } else { number::floor(value) });
            Ty::Int
        }
        Card => {
            constant = first.constant();
            first.ty
        }
        Each => second.ty.item().map_or(Ty::Error, Ty::List),
        Distinct | Sort => first.ty.narrowed(Kinds::all()),
        RandomItem => first.ty.at_index(),
        ThisTurn => Ty::List(Item::Happened(call.event.unwrap_or_default())),
        Variant => Ty::DEFINITION,
        Owned => Ty::list_of(Kinds::DEFINITION),
        AimsByTrigger | AimsOfAbility => Ty::list_of(Kinds::IN_GAME.or_none()),
        Listening => Ty::ENTITIES,
        Usable => Ty::List(Item::Ability),
    };
    let facts = call.function.facts();
    let expr = Expr::new(ExprKind::Call(call.into()), ty).failing_if(facts.may_fail || facts.rolls);
    expr.with_constant(constant).with_verdict(verdict)
}

fn without_arguments(function: Function) -> Call {
    Call { function, args: Vec::new(), item: None, event: None, effect: None }
}

impl<'a> Checker<'a> {
    pub(super) fn call(
        &mut self,
        word: &Word,
        args: &[syntax::Expr],
        hint: Option<Ty>,
        cx: Context<'_, 'a>,
    ) -> Expr {
        let name = word.text.as_str();
        let pos = self.at(cx, &word.span);
        let builtin = Function::named(name);
        let is_reserved = builtin.is_some_and(|function| function.facts().is_reserved);
        if let Some(defined) = self.find_named_expr(name, cx.level).filter(|_| !is_reserved) {
            return self.use_named(defined, Arguments::Listed(args, cx), hint, pos, cx.scope);
        }
        if builtin.is_none() {
            let known = (Function::NAMES.iter().copied())
                .chain(self.catalog.values.names(cx.level))
                .chain(self.catalog.conditions.names(cx.level));
            return self.error(pos, spelling::unknown("function", name, known));
        }
        let forms = || Function::ALL.iter().copied().filter(|function| function.name() == name);
        let checked = match (builtin, args) {
            (Some(pair @ (Function::Max | Function::Min)), [first, rest @ ..])
                if !rest.is_empty() =>
            {
                Some(self.extreme(pair, first, rest, cx))
            }
            _ => forms()
                .find(|&function| self.fits(function, args, cx))
                .and_then(|function| self.builtin_call(without_arguments(function), args, pos, cx)),
        };
        checked.unwrap_or_else(|| {
            let usages: Vec<&str> = forms().map(|function| function.facts().usage).collect();
            self.error(pos, format!("`{name}` is called as `{}`", usages.join("` or `")))
        })
    }

    /// Whether this is the one that is meant, of the functions with its name.
    fn fits(&self, function: Function, args: &[syntax::Expr], cx: Context) -> bool {
        let parameters = function.facts().parameters;
        let may_be_trigger = |name: &str| {
            cx.scope.get(name).is_none()
                && self.names.ability(name, cx.scope.card, cx.level).is_none()
        };
        let fits = |(parameter, arg): (&Parameter, &syntax::Expr)| {
            *parameter != Parameter::Trigger || arg.as_name().is_some_and(may_be_trigger)
        };
        parameters.len() == args.len() && parameters.iter().zip(args).all(fits)
    }

    /// `max` and `min` go over a list if their first argument is one, and else take any number.
    fn extreme(
        &mut self,
        pair: Function,
        first: &syntax::Expr,
        rest: &[syntax::Expr],
        cx: Context<'_, 'a>,
    ) -> Expr {
        let head = self.expr(first, None, cx);
        if let (Ty::List(_), [value]) = (head.ty, rest) {
            let function =
                if pair == Function::Max { Function::MaxOver } else { Function::MinOver };
            let mut call = Call { args: vec![head], ..without_arguments(function) };
            let value = self.per_item(&mut call, PerItem::Number, value, cx);
            call.args.push(value);
            return result(call);
        }
        let head = self.number(head, self.at(cx, &first.span));
        if head.is_error() {
            return head;
        }
        rest.iter().fold(head, |so_far, next| {
            let args = Expr::alike(so_far, self.expr_number(next, cx)).into();
            result(Call { args, ..without_arguments(pair) })
        })
    }

    /// None if an argument has not got the form that its parameter calls for.
    fn builtin_call(
        &mut self,
        mut call: Call,
        args: &[syntax::Expr],
        pos: Pos,
        cx: Context<'_, 'a>,
    ) -> Option<Expr> {
        let facts = call.function.facts();
        if facts.rolls && cx.scope.allowed.power < Power::Roll {
            return Some(self.error(pos, NO_ROLLS));
        }
        let errors = self.problems.error_count();
        for (&parameter, arg) in facts.parameters.iter().zip(args) {
            let value = match parameter {
                Parameter::List => self.expr_list(arg, cx),
                Parameter::Things => self.expr_as(arg, Ty::ENTITIES, cx),
                Parameter::ForEach(gives) => self.per_item(&mut call, gives, arg, cx),
                Parameter::Number => self.expr_number(arg, cx),
                Parameter::Int => self.expr_as(arg, Ty::Int, cx),
                Parameter::Thing => self.expr_thing(arg, cx),
                Parameter::Seat => self.expr_as(arg, Ty::SEAT_OR_NONE, cx),
                Parameter::Zone => self.expr_as(arg, Ty::Zone, cx),
                Parameter::Definition => self.expr_as(arg, Ty::DEFINITION, cx),
                Parameter::Ability => self.expr_as(arg, Ty::Ability, cx),
                Parameter::Trigger | Parameter::HeardTrigger => {
                    let trigger = self.expr_as(arg, Ty::Trigger, cx);
                    if !trigger.is_error() {
                        let known =
                            &self.schema.triggers[TriggerId::from_value(trigger.constant()?)];
                        (parameter == Parameter::Trigger || known.channel.is_some())
                            .then_some(())?;
                    }
                    trigger
                }
                Parameter::QuotedText => {
                    let Kind::Text(text) = &arg.kind else { return None };
                    self.text(text)
                }
                Parameter::EventName => {
                    let name = Name::new(arg.as_name()?.to_owned(), self.at(cx, &arg.span));
                    call.event = self.past_event(&name);
                    continue;
                }
                Parameter::EffectName => {
                    call.effect = self.previewed(arg.as_name()?, self.at(cx, &arg.span), cx.level);
                    continue;
                }
            };
            call.args.push(value);
        }
        // These run an ability's code, which may call scripts.
        if matches!(call.function, Function::Usable | Function::AimsOfAbility) {
            self.may_redefine(Redefines::Indirectly);
        }
        Some(if self.problems.error_count() > errors { Expr::error() } else { result(call) })
    }

    /// An argument with each item of the call's first as `it`.
    fn per_item(
        &mut self,
        call: &mut Call,
        gives: PerItem,
        written: &syntax::Expr,
        cx: Context<'_, 'a>,
    ) -> Expr {
        let item = call.args.first().and_then(|list| list.ty.item());
        let (var, it) = self.variable(item.map_or(Ty::Error, Item::ty));
        call.item = Some(var);
        let scope = cx.scope.with_it(it);
        let scope = if gives == PerItem::Key { scope.looking() } else { scope };
        let value = self.expr(written, None, Context { scope: &scope, ..cx });
        let pos = self.at(cx, &written.span);
        match gives {
            PerItem::Number => self.number(value, pos),
            PerItem::Things if value.ty == Ty::Int => value.listed(),
            PerItem::Things if value.ty.item().is_none() => self.coerce(value, Ty::ENTITIES, pos),
            PerItem::Key if value.ty.is_list() => {
                let name = call.function.name();
                let message = format!(
                    "`{name}` tells things apart by one value, such as `it.id`, not by a list"
                );
                self.error(pos, message)
            }
            PerItem::Things | PerItem::Key => value,
        }
    }

    fn past_event(&mut self, name: &Name) -> Option<crate::ids::EventId> {
        let event = self.find_event(name)?;
        if self.query.is_some_and(|query| !query.history.contains(&event)) {
            let message =
                format!("the pack never asks for `this_turn({name})`, so that history is not kept");
            return self.fail(name.pos, message);
        }
        Some(event)
    }

    fn previewed(&mut self, name: &str, pos: Pos, level: usize) -> Option<EffectId> {
        let effects = &self.catalog.effects;
        let Some(effect) = effects.find(name, level).map(EffectId::from_index) else {
            return self.fail(pos, spelling::unknown("effect", name, effects.names(level)));
        };
        if self.query.is_some_and(|query| !query.previewed.contains(&effect)) {
            let message = format!(
                "the pack never asks `uses`, `amount` or `repeats` about `{name}`, so that is not worked out"
            );
            return self.fail(pos, message);
        }
        self.wanted.previews.insert(effect);
        Some(effect)
    }
}

impl Expr {
    /// For arguments that fit the function.
    pub(super) fn call(function: Function, args: impl Into<Vec<Self>>) -> Self {
        result(Call { args: args.into(), ..without_arguments(function) })
    }
}
