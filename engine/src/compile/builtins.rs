//! The functions of the expression language.

use super::Compiler;
use super::exprs::Context;
use super::ir::{Ir, Node};
use super::operators::alike;
use super::params::Arguments;
use crate::expr::{Expr, Word};
use crate::pack::Pos;
use crate::rules::{Channel, Item, Listing, Math, Part, Power, Read, Ty, kind};
use crate::spelling;

/// Each with how it is called. A pack's own names come before those from `floor` on.
const FUNCTIONS: &[(&str, &str)] = &[
    ("count", "count(LIST)"),
    ("any", "any(LIST)"),
    ("sum", "sum(LIST, EXPR)"),
    ("max", "max(A, B)` or `max(LIST, EXPR)"),
    ("min", "min(A, B)` or `min(LIST, EXPR)"),
    ("abs", "abs(A)"),
    ("random", "random(LOW, HIGH)` or `random(LIST)"),
    ("this_turn", "this_turn(Event)"),
    ("floor", "floor(A)"),
    ("first", "first(LIST, N)"),
    ("each", "each(LIST, EXPR)"),
    ("distinct", "distinct(LIST, EXPR)"),
    ("in_order", "in_order(LIST)"),
    ("in_play", "in_play(X)"),
    ("left_play", "left_play(X)"),
    ("last_in_play", "last_in_play(X)"),
    ("room", "room(SEAT, ZONE)"),
    ("card", "card(\"ID\")"),
    ("variant", "variant(X, \"ENDING\")"),
    ("requirements_met", "requirements_met(CARD)"),
    ("aims", "aims(CARD, TRIGGER)` or `aims(CARD, ABILITY)"),
    ("listening", "listening(TRIGGER)"),
    ("usable", "usable(X, TRIGGER)"),
    ("uses", "uses(ABILITY, EFFECT)"),
    ("amount", "amount(X, ABILITY, EFFECT)"),
    ("repeats", "repeats(X, ABILITY, EFFECT)"),
];
const RESERVED: usize = 8;

impl Compiler<'_> {
    pub(super) fn call(&mut self, name: &Word, args: &[Expr], hint: Option<Ty>, cx: Context) -> Ir {
        let pos = self.at(cx, &name.span);
        let built_in = FUNCTIONS.iter().position(|(known, _)| *known == name.text);
        if let Some(named) = self
            .find_named(&name.text, cx.layer)
            .filter(|_| built_in.is_none_or(|at| at >= RESERVED))
        {
            return self.use_named(named, Arguments::Listed(args, cx), hint, pos, cx.scope);
        }
        let Some((name, usage)) = built_in.map(|at| FUNCTIONS[at]) else {
            let own =
                self.catalog.values.names(cx.layer).chain(self.catalog.conditions.names(cx.layer));
            return self.error(
                pos,
                spelling::unknown(
                    "function",
                    &name.text,
                    FUNCTIONS.iter().map(|(name, _)| *name).chain(own),
                ),
            );
        };
        let found = self
            .number_function(name, args, pos, cx)
            .or_else(|| self.game_function(name, args, cx));
        found
            .or_else(|| self.ability_function(name, args, cx))
            .unwrap_or_else(|| self.error(pos, format!("`{name}` is called as `{usage}`")))
    }

    fn number_function(&mut self, name: &str, args: &[Expr], pos: Pos, cx: Context) -> Option<Ir> {
        Some(match (name, args) {
            ("count", [list]) => Ir::new(Node::Count, Ty::Int, [self.expr_list(list, cx).0]),
            ("any", [list]) => Ir::any(self.expr_list(list, cx).0),
            ("floor", [value]) => self.expr_number(value, cx).floor(),
            ("abs", [value]) => {
                let value = self.expr_number(value, cx);
                self.share(value, |_, value| {
                    Ir::math(
                        Math::Max,
                        value.ty,
                        value.clone(),
                        Ir::math(Math::Subtract, value.ty, Ir::int(0), value),
                    )
                })
            }
            ("sum", [list, value]) => {
                let list = self.expr_list(list, cx);
                self.fold(Math::Add, list, value, cx)
            }
            ("max" | "min", [first, rest @ ..]) if !rest.is_empty() => {
                let (math, head) =
                    (if name == "max" { Math::Max } else { Math::Min }, self.expr(first, None, cx));
                if let (Ty::List(item), [value]) = (head.ty, rest) {
                    return Some(self.fold(math, (head, item), value, cx));
                }
                let head = self.number(head, self.at(cx, &first.span));
                rest.iter().filter(|_| !head.is_error()).fold(head.clone(), |so_far, next| {
                    let (ty, a, b) = alike(so_far, self.expr_number(next, cx));
                    Ir::math(math, ty, a, b)
                })
            }
            ("random", [_] | [_, _]) if cx.scope.power < Power::Roll => self.error(pos, NO_ROLLS),
            ("random", [low, high]) => Ir::new(
                Node::Roll,
                Ty::Int,
                [self.expr_as(low, Ty::Int, cx), self.expr_as(high, Ty::Int, cx)],
            ),
            ("random", [list]) => {
                let list = self.expr_list(list, cx).0;
                Ir::new(Node::RandomItem, Ir::index(list.clone(), Ir::int(2)).ty, [list])
            }
            _ => return None,
        })
    }

    fn fold(&mut self, math: Math, (list, item): (Ir, Item), value: &Expr, cx: Context) -> Ir {
        let local = self.f.new_local();
        let scope = cx.scope.with_it(if list.is_error() {
            Ir::ERROR
        } else {
            Ir::new(Node::Local(local), item.ty(), [])
        });
        let value = self.expr_number(value, Context { scope: &scope, ..cx });
        Ir::new(Node::Fold(math, local), value.ty, [list, value])
    }

    fn mapped(&mut self, list: &Expr, value: &Expr, cx: Context) -> Ir {
        let ((list, item), local) = (self.expr_list(list, cx), self.f.new_local());
        if list.is_error() {
            return list;
        }
        let scope = cx.scope.with_it(Ir::new(Node::Local(local), item.ty(), []));
        let things = self.expr(value, None, Context { scope: &scope, ..cx });
        match super::coerce::item_of(things.ty) {
            Some(item) => Ir::new(Node::Each(local), Ty::List(item), [list, things]),
            None => self.coerce(things, Ty::ENTITIES, self.at(cx, &value.span)),
        }
    }

    /// Keeps each item that is the first with its key.
    fn distinct(&mut self, list: &Expr, key: &Expr, cx: Context) -> Ir {
        let (list, item) = self.expr_list(list, cx);
        if list.is_error() {
            return list;
        }
        let local = self.f.new_local();
        let scope = cx.scope.with_it(Ir::new(Node::Local(local), item.ty(), [])).looking();
        let value = self.expr(key, None, Context { scope: &scope, ..cx });
        if value.ty.is_list() {
            let message =
                "`distinct` tells things apart by one value, such as `it.id`, not by a list";
            return self.error(self.at(cx, &key.span), message);
        }
        Ir::new(Node::Distinct(local), list.ty, [list, value]).narrowed(!0)
    }

    fn game_function(&mut self, name: &str, args: &[Expr], cx: Context) -> Option<Ir> {
        Some(match (name, args) {
            ("first", [list, count]) => {
                let list = self.expr_list(list, cx).0;
                Ir::new(Node::First, list.ty, [list, self.expr_as(count, Ty::Int, cx)])
            }
            ("each", [list, value]) => self.mapped(list, value, cx),
            ("distinct", [list, key]) => self.distinct(list, key, cx),
            ("in_order", [list]) => {
                let list = self.expr_as(list, Ty::ENTITIES, cx);
                Ir::new(Node::List(Listing::InOrder), list.ty, [list, Ir::NOTHING])
            }
            ("this_turn", [event]) => {
                let name =
                    crate::pack::Name::new(event.as_name()?.to_owned(), self.at(cx, &event.span));
                let Some(event) = self.find_event(&name) else { return Some(Ir::ERROR) };
                if self.compiled.is_some_and(|program| !program.remembered.contains(&event)) {
                    return Some(self.error(name.pos, format!("the pack never asks for `this_turn({name})`, so that history is not kept")));
                }
                self.remember(event);
                Ir::list(
                    Listing::ThisTurn,
                    Item::Happened(event),
                    Ir::int(event.into()),
                    Ir::NOTHING,
                )
            }
            ("in_play", [thing]) => {
                let thing = self.expr_thing(thing, cx);
                self.share(thing, |c, it| {
                    Ir::all([c.is_out(&it).not(), Ir::read(Read::IsInPlay, Ty::Bool, it)])
                })
            }
            ("left_play", [thing]) => Ir::traits(self.expr_thing(thing, cx), kind::GHOST.into()),
            ("last_in_play", [thing]) => {
                let thing = self.expr_thing(thing, cx);
                Ir::read(Read::LastInPlay, thing.ty, thing)
            }
            ("room", [seat, zone]) => {
                let seat = self.expr_as(seat, Ty::Thing(kind::SEAT | kind::NOTHING), cx);
                Ir::new(Node::Room, Ty::Int, [seat, self.expr_as(zone, Ty::Zone, cx)])
            }
            ("card", [id]) => self.expr_as(id, Ty::DEFINITION, cx),
            ("variant", [thing, Expr { kind: crate::expr::Kind::Text(ending), .. }]) => Ir::new(
                Node::Variant(self.program.tables.intern(ending) as u32),
                Ty::DEFINITION,
                [self.expr_thing(thing, cx)],
            ),
            ("requirements_met", [card]) => {
                let card = self.expr_thing(card, cx);
                let always_holds = !self.has_requirements && !card.may_fail();
                let test = Ir::new(Node::Requirements, Ty::Bool, [card]);
                if always_holds { Ir::new(Node::Known(true), Ty::Bool, [test]) } else { test }
            }
            _ => return None,
        })
    }

    pub(super) fn remember(&mut self, event: u16) {
        if !self.program.remembered.contains(&event) {
            self.program.remembered.push(event);
            self.program.always_heard |= Channel::of_event(event, false).bit();
        }
    }

    fn ability_function(&mut self, name: &str, args: &[Expr], cx: Context) -> Option<Ir> {
        let aims = Ty::List(Item::Thing(kind::IN_GAME | kind::NOTHING));
        Some(match (name, args) {
            ("aims", [card, which]) => {
                let card = self.expr_thing(card, cx);
                let is_trigger = which.as_name().is_some_and(|name| {
                    cx.scope.get(name).is_none()
                        && self.find_ability(name, cx.scope.card, cx.layer).is_none()
                });
                let which =
                    self.expr_as(which, if is_trigger { Ty::Trigger } else { Ty::Ability }, cx);
                match which.value().filter(|_| which.ty == Ty::Trigger) {
                    Some(trigger) => Ir::new(Node::Aims(trigger as u16), aims, [card]),
                    None => Ir::new(Node::Part(Part::Aims), aims, [card, which]),
                }
            }
            ("listening", [trigger]) => Ir::list(
                Listing::Listening,
                Item::Thing(kind::IN_GAME),
                self.channel_of(trigger, cx)?,
                Ir::NOTHING,
            ),
            ("usable", [thing, trigger]) => {
                let (thing, channel) = (self.expr_thing(thing, cx), self.channel_of(trigger, cx)?);
                self.share(thing, |c, thing| {
                    let all = Ir::list(Listing::Abilities, Item::Ability, thing.clone(), channel);
                    c.keep_where(all, Item::Ability, |_, ability| {
                        Ir::new(Node::Part(Part::Test), Ty::Bool, [thing, ability])
                    })
                })
            }
            ("uses", [ability, effect]) => {
                let ability = self.expr_as(ability, Ty::Ability, cx);
                self.previewed(effect, cx)?
                    .map_or(Ir::ERROR, |effect| Ir::new(Node::Uses(effect), Ty::Bool, [ability]))
            }
            ("amount" | "repeats", [thing, ability, effect]) => {
                let args = [self.expr_thing(thing, cx), self.expr_as(ability, Ty::Ability, cx)];
                let preview = |effect| {
                    Ir::new(Node::Preview { effect, is_repeats: name == "repeats" }, Ty::Int, args)
                };
                self.previewed(effect, cx)?.map_or(Ir::ERROR, preview)
            }
            _ => return None,
        })
    }

    fn channel_of(&mut self, trigger: &Expr, cx: Context) -> Option<Ir> {
        let trigger = self.expr_as(trigger, Ty::Trigger, cx);
        if trigger.is_error() {
            return Some(trigger);
        }
        Some(Ir::int(self.schema.triggers[trigger.value()? as usize].channel?.0.into()))
    }

    /// None if it is not a name; the inner none if it is an unknown one.
    fn previewed(&mut self, effect: &Expr, cx: Context) -> Option<Option<u32>> {
        let (name, effects) = (effect.as_name()?, &self.catalog.effects);
        let found = effects.find(name, cx.layer).map(|entry| entry as u32);
        match found {
            Some(entry) if !self.previewed.contains(&entry) => self.previewed.push(entry),
            Some(_) => {}
            None => self.problems.error(
                self.at(cx, &effect.span),
                spelling::unknown("effect", name, effects.names(cx.layer)),
            ),
        }
        Some(found)
    }
}

pub const NO_ROLLS: &str = "nothing can be rolled here: looking at a game never changes it. Use `chance`, or roll in a step";
