//! `X.NAME`.

use super::Compiler;
use super::exprs::Context;
use super::ir::{Ir, Node, traits_of};
use super::named::Named;
use super::scope::Scope;
use crate::expr::{Expr, Word};
use crate::pack::Pos;
use crate::rules::{Field, Item, Listing, Read, Ty, kind};
use crate::spelling;

impl Compiler<'_> {
    pub(super) fn field(&mut self, base: &Expr, field: &Word, cx: Context) -> Ir {
        let (name, pos) = (field.text.as_str(), self.at(cx, &field.span));
        if base.as_name() == Some("event") && cx.scope.get("event").is_none() {
            let Some(event) = &cx.scope.event else {
                return self.lacks(
                    self.at(cx, &base.span),
                    "there is no `event` here: nothing that this answers to has one",
                    cx.scope,
                );
            };
            return self
                .event_field(event.event, name, pos)
                .map_or(Ir::ERROR, |at| event.fields[at].clone());
        }
        let of = self.card_in_query(base, cx).unwrap_or_else(|| self.expr(base, None, cx));
        match of.ty {
            Ty::Zone if name == "in_play" => return Ir::read(Read::ZoneIsInPlay, Ty::Bool, of),
            Ty::Happened(event) => {
                let Some(at) = self.event_field(event, name, pos) else { return Ir::ERROR };
                return Ir::new(
                    Node::Remembered(at as u8),
                    self.schema.events[event as usize].fields[at].1,
                    [of],
                );
            }
            Ty::Error => return of,
            Ty::List(_) if matches!(name, "count" | "size" | "length") => {
                return self.error(pos, format!("a list has no `{name}`; write `count(LIST)`"));
            }
            Ty::List(Item::Thing(_)) => {
                return self.error(pos, format!("a list has no `{name}`; use `sum(LIST, it.{name})`, or pick one with `LIST[1]`"));
            }
            _ => {}
        }
        let of = self.thing(of, self.at(cx, &base.span));
        let Some(found) = self.find_field(name, pos, cx.layer) else { return Ir::ERROR };
        let is_for_seats = matches!(found, Field::Zone(_) | Field::Slots);
        if is_for_seats
            && !of.is_error()
            && of.ty.kinds() & kind::SEAT == 0
            && self.inlining.is_empty()
        {
            return self.error(
                pos,
                format!(
                    "only a seat has `{name}`, and this is {}; use its `.owner`",
                    of.ty.describe()
                ),
            );
        }
        let cards = Item::Thing(kind::ANY_TYPE);
        match found {
            Field::Cell(cell) => {
                let value = Ir::new(Node::Get(cell), self.names.attr(cell).ty, [of]);
                let follows = value.ty.is_entity() && self.f.follows_reads;
                if follows { Ir::new(Node::Followed, value.ty, [value]) } else { value }
            }
            Field::Zone(zone) => Ir::new(Node::Pile(zone), Ty::List(cards), [of]),
            Field::Read(Read::Owner, _)
                if base.as_name() == Some("self")
                    && of.node == cx.scope.source.node
                    && !self.f.is_deferred =>
            {
                cx.scope.owner.clone()
            }
            Field::Read(Read::Owner, _) => self.owner_of(of),
            Field::Read(read, ty) => Ir::read(read, ty, of),
            Field::Slots => Ir::list(Listing::SlotsOf, Item::Thing(kind::SLOT), of, Ir::NOTHING),
            Field::Neighbors => Ir::list(Listing::Neighbors, cards, of, Ir::NOTHING),
            Field::Computed(entry) => self.share(of, |c, of| c.computed_field(entry, of, pos)),
        }
    }

    /// Whether a thing of these kinds may be a slot of a shared zone, which is nobody's.
    pub(super) fn may_be_nobodys(&self, kinds: u32) -> bool {
        kinds & kind::SLOT != 0 && self.schema.has_shared_slots()
    }

    fn owner_of(&self, thing: Ir) -> Ir {
        let ty = Ty::Thing(kind::SEAT | kind::NOTHING);
        if self.may_be_nobodys(thing.ty.kinds()) {
            return Ir::new(Node::Read(Read::Owner), ty, [thing]);
        }
        Ir::read(Read::Owner, ty, thing)
    }

    pub(super) fn find_field(&mut self, name: &str, pos: Pos, layer: usize) -> Option<Field> {
        let found = self.names.field(name, layer);
        if found.is_none() {
            self.problems
                .error(pos, spelling::unknown("stat or field", name, self.names.fields(layer)));
        }
        found
    }

    pub(super) fn event_field(&mut self, event: u16, name: &str, pos: Pos) -> Option<usize> {
        let event = &self.schema.events[event as usize];
        let known = || event.fields.iter().map(|(id, _)| id.as_str());
        let found = known().position(|id| id == name);
        if found.is_none() {
            self.problems.error(
                pos,
                format!("in `{}`, {}", event.id, spelling::unknown("field", name, known())),
            );
        }
        found
    }

    pub(super) fn computed_field(&mut self, entry: usize, of: Ir, pos: Pos) -> Ir {
        let field = &self.catalog.fields[entry];
        let Some(node) = &field.def.value else {
            return self
                .error(field.name.pos, format!("the field `{}` needs a `value`", field.name));
        };
        let kinds =
            self.applies_to(&field.def.applies_to).unwrap_or(kind::IN_GAME | kind::DEFINITION);
        let it = if of.ty.kinds() & kinds == 0 {
            of.clone().typed(Ty::Thing(kinds))
        } else {
            of.clone().narrowed(kinds)
        };
        let mut scope = Scope::of(kinds).looking();
        (scope.owner, scope.source) = (self.owner_of(it.clone()), it.clone());
        (scope.it, scope.target) = (Some(it.clone()), Some(it));
        let value = self.inline(Named::Field(entry), pos, |c| c.expression(node, None, &scope));
        let ty = if let Ty::Thing(kinds) = value.ty {
            Ty::Thing(kinds | kind::NOTHING)
        } else {
            value.ty
        };
        Ir::choose(Ir::traits(of, traits_of(kinds).into()), ty, value, Ir::constant(ty, 0))
    }
}
