//! From expressions to formulas.

use onplay_language::builtins::{BuiltinFilter, BuiltinList};
use onplay_language::ids::{Cell, Thing};
use onplay_language::kinds::Kinds;
use onplay_language::number::Math;
use onplay_language::schema::Schema;
use onplay_language::tree::{self, Comparison, Expr, ExprKind, Implicit, Member, Var};
use onplay_language::types::{Item, Ty};

use super::Lowerer;
use crate::program::{FieldRead, Listing, Read, ScriptCall};
use crate::routine::{Formula, Local, Node};

/// How many of the latest script calls are searched for one that a new call can share.
const SCRIPT_CALLS_SEARCHED: usize = 64;

/// Writing a definition out may show more of a thing's kinds than the checker knew, or less.
pub fn refined(formula: Formula, ty: Ty) -> Formula {
    let kinds = formula.ty.kinds().narrowed(ty.kinds());
    let ty = match ty {
        _ if kinds.without_none().is_empty() => ty,
        Ty::Thing(_) => Ty::Thing(kinds),
        Ty::List(Item::Thing(_)) => Ty::list_of(kinds),
        _ => ty,
    };
    formula.typed(ty)
}

impl<'a> Lowerer<'a, '_> {
    /// A condition that needs what is unknown here counts as holding.
    pub(super) fn test(&mut self, test: &'a Expr) -> Formula {
        if test.is_error() { Formula::bool(true) } else { self.expr(test) }
    }

    pub(super) fn expr(&mut self, expr: &'a Expr) -> Formula {
        if let Some(value) = expr.constant() {
            return Formula::constant(expr.ty, value);
        }
        if expr.is_error() || !self.has_room() {
            return Formula::NOTHING;
        }
        let ty = expr.ty;
        let nothing = Formula::NOTHING;
        let origin = expr.pos.or(self.out.expression);
        let outer = std::mem::replace(&mut self.out.expression, origin);
        let mut formula = match &expr.kind {
            ExprKind::Literal | ExprKind::Missing(_) => nothing,
            ExprKind::Var(var) => self.get(*var),
            ExprKind::Active => Formula::read(Read::Active, ty, nothing),
            ExprKind::Acting => Formula::read(Read::Acting, ty, nothing),
            ExprKind::Turn => Formula::read(Read::Turn, ty, nothing),
            ExprKind::Opponent(seat) => {
                Formula::read(Read::opponent(self.schema), ty, self.expr(seat))
            }
            ExprKind::Opponents(seat) => {
                Formula::list(Listing::Opponents, ty, self.expr(seat), nothing)
            }
            ExprKind::List(list) => builtin_list(self.schema, *list),
            ExprKind::Zone(zone) => {
                Formula::list(Listing::Zone, ty, Formula::constant(Ty::Zone, zone.value()), nothing)
            }
            ExprKind::Member(of, member) => self.member(of, *member, ty),
            ExprKind::Index(pair) => self.index(pair),
            ExprKind::Call(call) => self.call(call, ty),
            ExprKind::Not(inner) => !self.expr(inner),
            ExprKind::Negate(inner) => self.expr(inner).negated(),
            ExprKind::Arithmetic(_, math, pair) => {
                let [a, b] = self.each(pair);
                Formula::math(*math, ty, a, b)
            }
            ExprKind::Compare(comparison, pair) => compare(*comparison, self.each(pair)),
            ExprKind::In(pair) => {
                let [item, list] = self.each(pair);
                Formula::new(Node::Contains, ty, [list, item])
            }
            ExprKind::All(parts) => Formula::all(parts.iter().map(|part| self.test(part))),
            ExprKind::Either(parts) => Formula::either(parts.iter().map(|part| self.expr(part))),
            ExprKind::Join(parts) => Formula::join(ty, parts.iter().map(|part| self.expr(part))),
            ExprKind::Is(is) => self.is(is),
            ExprKind::Has(pair) => {
                let [thing, status] = self.each(pair);
                match status.value().map(Cell::from_value) {
                    Some(status) => Formula::new(Node::Get(status), Ty::Int, [thing]).nonzero(),
                    None => Formula::new(Node::GetNamed, Ty::Int, [thing, status]).nonzero(),
                }
            }
            ExprKind::Where(filtered) => self.filtered(filtered, ty),
            ExprKind::If(parts) => {
                let [test, then, otherwise] = self.each(parts);
                Formula::choose(test, ty, then, otherwise)
            }
            ExprKind::Implicit(what, inner) => self.implicit(*what, inner, ty),
            ExprKind::Named(named) => self.named(named),
            ExprKind::Written(used) => self.inline(used, Self::expr),
            ExprKind::Script(call) => self.script(call, ty),
            ExprKind::Filter(filter) => self.filter(filter),
        };
        self.out.expression = outer;
        formula.origin = formula.origin.or(origin);
        refined(formula, ty)
    }

    fn each<const N: usize>(&mut self, exprs: &'a [Expr; N]) -> [Formula; N] {
        exprs.each_ref().map(|expr| self.expr(expr))
    }

    /// Gives `inner` a value that it can use any number of times.
    pub(super) fn share(
        &mut self,
        value: Formula,
        inner: impl FnOnce(&mut Self, Formula) -> Formula,
    ) -> Formula {
        if value.is_leaf() {
            return inner(self, value);
        }
        let local = self.out.local();
        let body = inner(self, Formula::local(local, value.ty));
        Formula::bound(local, value, body)
    }

    /// An expression with a variable as each item of a list, and the local that stands for that.
    pub(super) fn per_item(
        &mut self,
        list: &Formula,
        var: Var,
        expr: &'a Expr,
    ) -> (Local, Formula) {
        let local = self.out.local();
        self.set(var, Formula::local(local, list.ty.item().map_or(Ty::Nothing, Item::ty)));
        (local, self.expr(expr))
    }

    /// Those of a list for which a test of each holds.
    pub(super) fn keep_where(
        &mut self,
        list: Formula,
        test: impl FnOnce(&mut Self, Formula) -> Formula,
    ) -> Formula {
        let local = self.out.local();
        let test = test(self, Formula::local(local, list.ty.item().map_or(Ty::Nothing, Item::ty)));
        Formula::filtered(list, local, test)
    }

    fn filtered(&mut self, tree::Where { among, item, test }: &'a tree::Where, ty: Ty) -> Formula {
        let among = self.expr(among);
        if ty.is_list() {
            let (local, test) = self.per_item(&among, *item, test);
            return Formula::filtered(among, local, test);
        }
        self.share(among, |l, it| {
            l.set(*item, it.clone());
            Formula::choose(l.test(test), ty, refined(it, ty), Formula::NOTHING)
        })
    }

    fn member(&mut self, of: &'a Expr, member: Member, ty: Ty) -> Formula {
        let of = self.expr(of);
        match member {
            Member::Cell(cell) => {
                let value = Formula::new(Node::Get(cell), ty, [of]);
                let follows = ty.is_entity() && self.out.follows_reads;
                if follows { Formula::new(Node::Followed, ty, [value]) } else { value }
            }
            Member::Pile(zone) => Formula::new(Node::Pile(zone), ty, [of]),
            Member::Builtin(field) => match field.into() {
                FieldRead::Value(Read::Owner) => {
                    Formula::read(Read::Owner, self.schema.owner_type(of.ty.kinds()), of)
                }
                FieldRead::Value(read) => Formula::read(read, ty, of),
                FieldRead::List(listing) => Formula::list(listing, ty, of, Formula::NOTHING),
                FieldRead::IsFaceDown => self.is_face_down(of),
                FieldRead::Face => self.share(of, |l, of| {
                    let face = Formula::new(Node::Get(l.schema.extras.face), ty, [of.clone()]);
                    let id = Formula::read(Read::Definition, ty, of.clone());
                    Formula::choose(l.is_face_down(of), ty, face, id)
                }),
            },
            Member::IsZoneInPlay => Formula::read(Read::ZoneIsInPlay, ty, of),
            Member::EventField(at) => Formula::new(Node::HistoryField(at as u8), ty, [of]),
        }
    }

    fn is_face_down(&self, card: Formula) -> Formula {
        Formula::new(Node::Get(self.schema.extras.face_seers), Ty::Int, [card]).nonzero()
    }

    /// What was read from the state, as the ability follows it.
    fn followed(&mut self, value: Formula) -> Formula {
        let ty = value.ty;
        match ty {
            _ if !self.out.follows_reads || !ty.kinds().intersects(Kinds::CARD) => value,
            Ty::List(item) => {
                let local = self.out.local();
                let each =
                    Formula::new(Node::Followed, item.ty(), [Formula::local(local, item.ty())]);
                Formula::new(Node::Each(local), ty, [value, each])
            }
            _ => Formula::new(Node::Followed, ty, [value]),
        }
    }

    fn index(&mut self, pair: &'a [Expr; 2]) -> Formula {
        let [list, place] = self.each(pair);
        let entry = place.value().and_then(|place| usize::try_from(place).ok()?.checked_sub(1));
        match entry.filter(|&entry| {
            list.node == Node::List(Listing::Seats) && entry < self.schema.seats.len()
        }) {
            Some(entry) => Formula::constant(Ty::SEAT, Thing::seat(entry).value()),
            None => Formula::index(list, place),
        }
    }

    fn is(&mut self, tree::Is { thing, identity, .. }: &'a tree::Is) -> Formula {
        let thing = self.expr(thing);
        self.share(thing, |_, thing| {
            let by_tag =
                identity.tag.map(|tag| Formula::new(Node::HasTag(tag), Ty::Bool, [thing.clone()]));
            let by_cell = identity
                .cell
                .map(|cell| Formula::new(Node::Get(cell), Ty::Int, [thing.clone()]).nonzero());
            let by_id = identity.definition.map(|definition| {
                let wanted =
                    Formula::constant(Ty::DEFINITION, Thing::of_definition(definition).value());
                Formula::equal(
                    Formula::read(Read::Definition, Ty::DEFINITION, thing.clone()),
                    wanted,
                )
            });
            Formula::either(
                [Formula::traits(thing, identity.traits)]
                    .into_iter()
                    .chain(by_tag)
                    .chain(by_cell)
                    .chain(by_id),
            )
        })
    }

    fn implicit(&mut self, what: Implicit, inner: &'a Expr, ty: Ty) -> Formula {
        let inner = self.expr(inner);
        match what {
            Implicit::RoundedDown => inner.floor(),
            Implicit::AsDecimal => inner.into_decimal(),
            Implicit::AsList => inner.into_list(),
            Implicit::FirstOf => inner.first(),
            Implicit::AsDefinition => Formula::read(Read::Definition, ty, inner),
            Implicit::StillIn => self.still_in(inner),
            Implicit::WithSlots => {
                Formula::new(Node::Join, ty, [inner, builtin_list(self.schema, BuiltinList::Slots)])
            }
            Implicit::UsualCondition => inner,
            Implicit::Listed => Formula::math(Math::Listed, ty, inner, Formula::int(0)),
            Implicit::Unlisted => Formula::read(Read::Unlisted, ty, inner),
            Implicit::Stored => Formula::new(Node::StoreList, ty, [inner]),
            Implicit::Unstored => {
                self.followed(Formula::list(Listing::Stored, ty, inner, Formula::NOTHING))
            }
            Implicit::Giver => {
                self.followed(Formula::math(Math::Subtract, ty, inner, Formula::int(1)))
            }
        }
    }

    /// An argument is worked out once, and only if it is used.
    fn named(&mut self, named: &'a tree::Named) -> Formula {
        let mut bound = Vec::new();
        for (var, value) in named.bindings() {
            let mut value = self.expr(value);
            if !value.is_leaf() {
                let local = self.out.local();
                let stand_in = Formula::local(local, value.ty);
                bound.push((local, std::mem::replace(&mut value, stand_in)));
            }
            self.set(var, value);
        }
        let body = self.expr(&named.meaning);
        bound
            .into_iter()
            .rev()
            .fold(body, |body, (local, value)| Formula::bound(local, value, body))
    }

    fn script(&mut self, call: &'a tree::ScriptCall, result: Ty) -> Formula {
        let types = |values: &[(String, Expr)]| {
            values.iter().map(|(name, value)| (name.clone(), value.ty)).collect()
        };
        let entry = ScriptCall {
            name: format!("`{}`", call.name),
            callee: call.callee,
            power: call.power,
            level: call.level,
            target: call.it.ty,
            targets: call.targets.ty,
            params: types(&call.parameters),
            event: types(&call.event),
            result,
            is_filter: call.is_filter,
        };
        let calls = &mut self.program.tables.script_calls;
        let known =
            calls.with_ids().rev().take(SCRIPT_CALLS_SEARCHED).find(|(_, known)| **known == entry);
        let id = known.map(|(id, _)| id).unwrap_or_else(|| calls.push(entry));
        let usual =
            [&call.source, &call.owner, &call.triggerer, &call.stacks, &call.targets, &call.it];
        let named = call.parameters.iter().chain(&call.event).map(|(_, value)| value);
        Formula::new(
            Node::Script(id),
            result,
            Vec::from_iter(usual.into_iter().chain(named).map(|arg| self.expr(arg))),
        )
    }

    fn filter(&mut self, tree::Filter { filter, list, value, item }: &'a tree::Filter) -> Formula {
        let list = self.expr(list);
        let node = match filter {
            BuiltinFilter::Random => Node::List(Listing::Random),
            BuiltinFilter::First => Node::First,
            BuiltinFilter::Last => Node::List(Listing::Last),
            BuiltinFilter::Duplicates => Node::List(Listing::Duplicates),
            BuiltinFilter::Highest => return self.extremes(Math::Max, list, *item, value),
            BuiltinFilter::Lowest => return self.extremes(Math::Min, list, *item, value),
        };
        Formula::new(node, list.ty, [list, self.expr(value)])
    }

    fn extremes(&mut self, math: Math, list: Formula, item: Var, value: &'a Expr) -> Formula {
        let (local, measure) = self.per_item(&list, item, value);
        let best = Formula::new(Node::Fold(math, local), measure.ty, [list.clone(), measure]);
        self.share(best, |l, best| {
            let (local, measure) = l.per_item(&list, item, value);
            Formula::filtered(list, local, Formula::equal(measure, best))
        })
    }
}

fn builtin_list(schema: &Schema, list: BuiltinList) -> Formula {
    let listing = match list {
        BuiltinList::Seats if schema.has_optional_seats() => Listing::PresentSeats,
        BuiltinList::Slots if schema.has_optional_seats() => Listing::PresentSlots,
        BuiltinList::Seats => Listing::Seats,
        BuiltinList::Slots => Listing::Slots,
        BuiltinList::EveryCard => Listing::EveryCard,
        BuiltinList::CardsInPlay => Listing::CardsInPlay,
        BuiltinList::EveryDefinition => Listing::EveryDefinition,
    };
    Formula::list(listing, Ty::list_of(list.facts()), Formula::NOTHING, Formula::NOTHING)
}

fn compare(comparison: Comparison, [a, b]: [Formula; 2]) -> Formula {
    let may_be_cards = a.ty.kinds().narrowed(b.ty.kinds()).intersects(Kinds::CARD);
    let equal = if may_be_cards { Node::Same } else { Node::Equal };
    match comparison {
        Comparison::Equal => Formula::compare(equal, a, b),
        Comparison::NotEqual => !Formula::compare(equal, a, b),
        Comparison::Less => Formula::less(a, b),
        Comparison::AtMost => !Formula::less(b, a),
        Comparison::Greater => Formula::less(b, a),
        Comparison::AtLeast => !Formula::less(a, b),
    }
}
