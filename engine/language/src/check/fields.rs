//! `X.NAME`.

use super::Checker;
use super::exprs::Context;
use super::scope::Scope;
use crate::builtins::BuiltinField;
use crate::ids::EventId;
use crate::kinds::Kinds;
use crate::pack::{Name, Pos};
use crate::schema::Names;
use crate::schema::{Field, Identity};
use crate::spelling;
use crate::syntax::{self, Word};
use crate::tree::{Body, Defined, Expr, ExprKind, Member, Named, Role};
use crate::types::{Item, Ty};

fn member(of: Expr, member: Member, ty: Ty) -> Expr {
    Expr::new(ExprKind::Member(of.into(), member), ty)
}

impl<'a> Checker<'a> {
    pub(super) fn field(&mut self, base: &syntax::Expr, field: &Word, cx: Context<'_, 'a>) -> Expr {
        let name = field.text.as_str();
        let pos = self.at(cx, &field.span);
        if base.as_name() == Some("event") && cx.scope.get("event").is_none() {
            let Some(event) = &cx.scope.event else {
                let message = "there is no `event` here: nothing that this answers to has one";
                self.lacks(self.at(cx, &base.span), message, cx.scope);
                return Expr::missing(&format!("event.{name}"));
            };
            let found = self.event_field(event.event, name, pos);
            return found.map_or_else(Expr::error, |at| event.fields[at].clone());
        }
        let of = self.card_in_query(base, cx).unwrap_or_else(|| self.expr(base, None, cx));
        match of.ty {
            _ if name == "packed"
                && let ExprKind::Zone(zone) = of.kind =>
            {
                Expr::bool(self.schema.zones[zone].packed_run > 0)
            }
            Ty::Zone if name == "in_play" => member(of, Member::IsZoneInPlay, Ty::Bool),
            Ty::Game => match self.find_field_of(&of, name, pos, cx.level) {
                Some(found) => self.field_of(of, found, pos),
                None => Expr::error(),
            },
            Ty::Happened(event) => {
                self.event_field(event, name, pos).map_or_else(Expr::error, |at| {
                    member(of, Member::EventField(at), self.schema.events[event].fields[at].1)
                })
            }
            // Rules text may still say it.
            Ty::Error => match self.names.field(name, cx.level) {
                Some(Field::Computed(_)) | None => of,
                Some(found) => self.field_of(of, found, pos),
            },
            Ty::List(_) if matches!(name, "count" | "size" | "length") => {
                self.error(pos, format!("a list has no `{name}`; write `count(LIST)`"))
            }
            Ty::List(Item::Thing(_)) => self.error(
                pos,
                format!(
                    "a list has no `{name}`; use `sum(LIST, it.{name})`, or pick one with `LIST[1]`"
                ),
            ),
            _ => {
                let of = self.thing(of, self.at(cx, &base.span));
                let is_self =
                    base.as_name() == Some("self") && self.are_same(&of, &cx.scope.source);
                match self.find_field_of(&of, name, pos, cx.level) {
                    None => Expr::error(),
                    Some(Field::Builtin(BuiltinField::Owner))
                        if is_self && !cx.scope.allowed.is_deferred =>
                    {
                        cx.scope.owner.clone()
                    }
                    Some(Field::Zone(_) | Field::Builtin(BuiltinField::Slots))
                        if !of.is_error()
                            && !of.ty.kinds().contains(Kinds::SEAT)
                            && self.within.is_empty() =>
                    {
                        let found = of.ty.describe();
                        let message = format!(
                            "only a seat has `{name}`, and this is {found}; use its `.owner`"
                        );
                        self.error(pos, message)
                    }
                    Some(found) => self.field_of(of, found, pos),
                }
            }
        }
    }

    pub(super) fn field_of(&mut self, of: Expr, field: Field, pos: Pos) -> Expr {
        match field {
            Field::Cell(cell) => member(of, Member::Cell(cell), self.names.attr(cell).ty),
            Field::Zone(zone) => member(of, Member::Pile(zone), Ty::list_of(Kinds::CARD)),
            Field::Builtin(BuiltinField::Owner) if of.ty == Ty::SEAT => of,
            Field::Builtin(BuiltinField::Team) if !self.schema.has_teams => {
                self.field_of(of, Field::Builtin(BuiltinField::Owner), pos)
            }
            Field::Builtin(BuiltinField::NextSeat) if self.schema.seats.len() > 1 => {
                let ty = self.schema.owner_type(of.ty.kinds());
                member(of, Member::Builtin(BuiltinField::NextSeat), ty)
            }
            Field::Builtin(field @ (BuiltinField::Owner | BuiltinField::Team)) => {
                let ty = self.schema.owner_type(of.ty.kinds());
                member(of, Member::Builtin(field), ty)
            }
            Field::Builtin(BuiltinField::Id) if of.constant().is_some() && !of.ty.is_entity() => {
                of.typed(Ty::DEFINITION)
            }
            Field::Builtin(field) => member(of, Member::Builtin(field), field.facts()),
            Field::Computed(entry) => self.computed_field(entry, of, pos),
        }
    }

    pub(super) fn find_field_of(
        &mut self,
        of: &Expr,
        name: &str,
        pos: Pos,
        level: usize,
    ) -> Option<Field> {
        let field = self.names.field(name, level).or_else(|| {
            self.fail(pos, spelling::unknown("stat or field", name, self.names.fields(level)))
        })?;
        let is_of_game = matches!(field, Field::Cell(cell) if self.names.attr(cell).is_of_game);
        match (of.ty == Ty::Game, is_of_game) {
            (true, false) => self.fail(
                pos,
                format!("`{name}` is not the game's; a var is, with `applies_to: [game]`"),
            ),
            (false, true) => {
                self.fail(pos, format!("`{name}` is the game's own; write `game.{name}`"))
            }
            _ => Some(field),
        }
    }

    pub(super) fn event_field(&mut self, event: EventId, name: &str, pos: Pos) -> Option<usize> {
        let event = &self.schema.events[event];
        let known = || event.fields.iter().map(|(id, _)| id.as_str());
        known().position(|id| id == name).or_else(|| {
            self.fail(
                pos,
                format!("in `{}`, {}", event.id, spelling::unknown("field", name, known())),
            )
        })
    }

    /// It is 0, or none, for what it does not apply to.
    fn computed_field(&mut self, entry: usize, of: Expr, pos: Pos) -> Expr {
        let field = &self.catalog.fields[entry];
        let Some(node) = &field.def.value else {
            return self
                .error(field.name.pos, format!("the field `{}` needs a `value`", field.name));
        };
        let kinds = self.applies_to(&field.def.applies_to).unwrap_or(Kinds::SOMETHING);
        let (subject, of) = self.binding(of);
        let it = if of.ty.kinds().intersects(kinds) {
            of.clone().narrowed(kinds)
        } else {
            of.clone().typed(Ty::Thing(kinds))
        };
        let owner = self.field_of(it.clone(), Field::Builtin(BuiltinField::Owner), pos);
        let scope = Scope::new(it.clone(), owner).looking().with_candidate(it.clone());
        let defined = Defined::Field(entry);
        let value =
            self.written((defined, pos), None, &scope, |c, scope| c.expression(node, None, &scope));
        let ty = value.ty.or_none();
        let applies = self.is_any_of(of, &field.def.applies_to, kinds);
        let meaning = Expr::choose(applies, ty, value, Expr::literal(ty, 0));
        Named { defined, subject: Some(subject), it: Some(it), arguments: Vec::new(), meaning }
            .into()
    }

    /// Whether something is of the `kinds` that an `applies_to` lists, or counts as one of its types.
    fn is_any_of(&self, of: Expr, listed: &[Name], kinds: Kinds) -> Expr {
        let is = |identity| Expr::is(of.clone(), identity, "");
        let of_kinds =
            |kinds: Kinds| is(Identity { traits: kinds.traits(), ..Identity::default() });
        if listed.iter().all(|name| self.changing_type(name).is_none()) {
            return of_kinds(kinds);
        }
        let test = |name: &Name| match self.changing_type(name) {
            cell @ Some(_) => is(Identity { cell, ..Identity::default() }),
            None => of_kinds(self.kinds_named(name).unwrap_or_default()),
        };
        Expr::junction(true, listed.iter().map(test).collect())
    }

    /// Each computed field of `self`, for views and scripts.
    pub(super) fn computed_fields(&mut self) -> Vec<Body<Expr>> {
        let catalog = self.catalog;
        let check = |(entry, field): (usize, &crate::pack::Entry<crate::pack::defs::FieldDef>)| {
            for var in &field.def.sets {
                if self.names.var(var, self.level(var.pos)).is_none() {
                    let known = catalog.vars.names(Names::TOP);
                    self.problems.error(var.pos, spelling::unknown("var", var, known));
                }
            }
            self.body(|c| {
                let of = c.input(Role::Source, Ty::Thing(Kinds::all()));
                c.computed_field(entry, of, field.name.pos)
            })
        };
        catalog.fields.iter().map(check).collect()
    }
}
