//! From the tree's expressions to terms.

use std::rc::Rc;

use onplay_language::builtins::{BuiltinFilter, BuiltinList};
use onplay_language::ids::{AbilityId, CardTypeId, Cell, TextId, Thing, TriggerId, ZoneId};
use onplay_language::kinds::{Kinds, Traits};
use onplay_language::number::{self, Math};
use onplay_language::pack::Mark;
use onplay_language::tree::{self, Expr, ExprKind, Implicit, Member, Use, Var};
use onplay_language::types::Ty;

use crate::bindings::Bindings;
use crate::english;
use crate::noun::Noun;
use crate::rough::Flaw;
use crate::term::{
    Class, Core, Id, If, Measure, Pick, Property, Term, UNTOLD, UNTOLD_THING, are_things,
};
use crate::writer::Writer;

/// What is said of a value that the text has no way to know.
impl Term<'_> {
    pub fn unknown_thing() -> Self {
        Noun::opaque("it".into(), Kinds::IN_GAME, false).into()
    }

    pub fn unknown_targets() -> Self {
        Noun::opaque("the targets".into(), Kinds::IN_GAME, true).into()
    }

    pub fn unknown_triggerer() -> Self {
        Noun::opaque("the triggerer".into(), Kinds::IN_GAME, false).into()
    }

    /// A field of an event that no lead has spoken of.
    pub fn unknown_field(name: &str, ty: Ty) -> Self {
        let words = english::the(name);
        if are_things(ty) { Noun::of_type(words, ty).into() } else { Self::Mentioned(words) }
    }

    pub fn unknown_stacks() -> Self {
        Self::Described("its stacks".into())
    }
}

impl<'a> Writer<'a> {
    pub fn term(&mut self, expr: &'a Expr, bindings: &mut Bindings<'a>) -> Term<'a> {
        use ExprKind::{All, Implicit, Named, Var, Written};
        // These may lead to a constant with its own words, or a test that is only taken to hold.
        let is_indirect =
            matches!(expr.kind, Var(_) | Named(_) | Written(_) | Implicit(..) | All(_));
        self.nested(|writer| match expr.constant() {
            Some(value) if !is_indirect => writer.constant(expr.ty, value),
            _ => writer.term_of_kind(expr, bindings),
        })
    }

    /// As many as there is fuel for.
    pub fn terms(
        &mut self,
        exprs: impl IntoIterator<Item = &'a Expr>,
        bindings: &mut Bindings<'a>,
    ) -> Vec<Term<'a>> {
        let term = |expr| self.has_fuel().then(|| self.term(expr, bindings));
        exprs.into_iter().map_while(term).collect()
    }

    fn term_of_kind(&mut self, expr: &'a Expr, bindings: &mut Bindings<'a>) -> Term<'a> {
        match &expr.kind {
            ExprKind::Literal => self.constant(expr.ty, expr.constant().unwrap_or(0)),
            ExprKind::Var(var) => match (bindings.get(*var), expr.constant()) {
                (Some(term), _) => term.clone(),
                (None, Some(value)) => self.constant(expr.ty, value),
                (None, None) => Term::unknown_thing(),
            },
            ExprKind::Missing(written) => missing(written),
            ExprKind::Active => Core::Active.into(),
            ExprKind::Acting => Core::Acting.into(),
            ExprKind::Turn => Term::Turn,
            ExprKind::Opponent(seat) => match self.term(seat, bindings) {
                Term::Core(Core::Owner) => Core::Opponent.into(),
                seat => Term::phrase("{}'s opponent", vec![seat], expr.ty),
            },
            ExprKind::Opponents(seat) => match self.term(seat, bindings) {
                Term::Core(Core::Owner) => Core::Opponents.into(),
                seat => Term::phrase("{}'s opponents", vec![seat], expr.ty),
            },
            ExprKind::List(list) => Core::List(*list).into(),
            ExprKind::Zone(zone) => Core::Zone(*zone).into(),
            ExprKind::Member(of, member) => self.member(of, *member, bindings),
            ExprKind::Index(pair) => {
                let [list, place] = self.both(pair, bindings);
                list.picked(match place {
                    Term::Int(1) => Pick::First(Term::Int(1)),
                    Term::Int(-1) => Pick::Last(Term::Int(1)),
                    other => Pick::At(other),
                })
            }
            ExprKind::Call(call) => self.call(call, expr.ty, bindings),
            ExprKind::Not(test) => self.term(test, bindings).opposite(),
            ExprKind::Negate(number) => self.term(number, bindings).negated(),
            ExprKind::Arithmetic(_, math, pair) => {
                let terms = self.both(pair, bindings);
                self.calculated(*math, terms, &pair[..], expr.ty)
            }
            ExprKind::Compare(comparison, pair) => {
                let [a, b] = self.both(pair, bindings);
                Term::compare(*comparison, a, b)
            }
            ExprKind::In(pair) => {
                let [item, list] = self.both(pair, bindings);
                Term::In(item.into(), list.into())
            }
            ExprKind::All(tests) => Term::all(self.terms(&tests[..], bindings)),
            ExprKind::Either(tests) => Term::either(self.terms(&tests[..], bindings)),
            ExprKind::Join(lists) => {
                let parts = self.terms(&lists[..], bindings).into_iter();
                let flat =
                    |part| if let Term::Join(inner) = part { inner.to_vec() } else { vec![part] };
                Term::Join(parts.flat_map(flat).collect())
            }
            ExprKind::Is(is) => Term::Is(self.term(&is.thing, bindings).into(), self.class(is)),
            ExprKind::Has(pair) => {
                let [thing, status] = self.both(pair, bindings);
                Term::Has(thing.into(), status.into())
            }
            ExprKind::Where(filtered) => {
                let list = self.term(&filtered.among, bindings);
                self.those_passing(list, filtered, bindings)
            }
            ExprKind::If(parts) => self.branches(parts, expr.ty, bindings),
            ExprKind::Implicit(implicit, inner) => self.implicit(*implicit, inner, bindings),
            ExprKind::Named(named) => {
                let subject =
                    named.subject.as_ref().map(|subject| self.term(&subject.value, bindings));
                self.named(named, subject, bindings)
            }
            ExprKind::Written(used) => {
                let mut inner = self.enter(used, bindings);
                self.term(&used.body.content, &mut inner)
            }
            ExprKind::Script(call) => Term::Described(english::the(&call.name)),
            ExprKind::Filter(filter) => self.builtin_filter(filter, bindings),
        }
    }

    fn both(&mut self, pair: &'a [Expr; 2], bindings: &mut Bindings<'a>) -> [Term<'a>; 2] {
        pair.each_ref().map(|expr| self.term(expr, bindings))
    }

    /// The bindings for a named definition's body.
    pub fn enter<T>(&mut self, used: &'a Use<T>, outer: &mut Bindings<'a>) -> Bindings<'a> {
        let mut inner = Bindings::new(outer.possessor.clone(), outer.is_ongoing);
        for (input, term) in used.body.inputs.iter().zip(self.terms(&used.inputs, outer)) {
            inner.bind(input.var, term);
        }
        inner
    }

    pub fn constant(&self, ty: Ty, value: i64) -> Term<'a> {
        let text = || self.texts.all().get(TextId::from_value(value)).map_or("", String::as_str);
        match ty {
            Ty::Int => Term::Int(value),
            Ty::Listed => Term::Int(number::unlisted(value)),
            Ty::Decimal => Term::Decimal(value),
            Ty::Bool => Term::Bool(value != 0),
            Ty::Text(None) => Term::Text(text()),
            _ if value == 0 => Term::None,
            Ty::Text(Some(_)) => Term::Id(Id::Word(text())),
            Ty::Thing(_) => {
                let definition = Thing::from_value(value).as_definition();
                let card = definition.and_then(|definition| self.schema.card_entry(definition));
                card.map_or_else(Term::unknown_thing, |card| Term::Id(Id::Card(card)))
            }
            Ty::Stat => Term::Id(Id::Stat(Cell::from_value(value))),
            Ty::Status => Term::Id(Id::Status(Cell::from_value(value))),
            Ty::Zone => Term::Id(Id::Zone(ZoneId::from_value(value))),
            Ty::CardType => Term::Id(Id::CardType(CardTypeId::from_value(value))),
            Ty::Ability => Term::Id(Id::Ability(AbilityId::from_value(value))),
            Ty::Trigger => Term::Id(Id::Trigger(TriggerId::from_value(value))),
            Ty::Tag => match self.schema.extras.mark_in(Cell::from_value(value)) {
                Some(Mark::Tag(tag)) => Term::Id(Id::Tag(tag)),
                _ => Term::None,
            },
            Ty::Game => Core::Game.into(),
            Ty::Error | Ty::Nothing | Ty::Happened(_) | Ty::List(_) | Ty::Answers => Term::None,
            Ty::Stored(_) => Term::None,
        }
    }

    fn member(&mut self, of: &'a Expr, member: Member, bindings: &mut Bindings<'a>) -> Term<'a> {
        let property = match (member, of.ty) {
            (Member::Cell(cell), _) if self.schema.attrs[cell].is_private => {
                return self.untold(cell);
            }
            (Member::Cell(cell), _) => Property::Cell(cell),
            (Member::Pile(zone), _) => Property::Pile(zone),
            (Member::Builtin(field), _) => Property::Builtin(field),
            (Member::IsZoneInPlay, _) => Property::IsZoneInPlay,
            (Member::EventField(field), Ty::Happened(event)) => Property::EventField(event, field),
            (Member::EventField(_), _) => return Term::None,
        };
        let of = self.term(of, bindings);
        self.property(of, property)
    }

    /// Words for what a private var holds, which do not give the var away.
    fn untold(&mut self, var: Cell) -> Term<'a> {
        self.rough(Flaw::PrivateVar, "a certain".into());
        match self.schema.attrs[var].ty {
            ty @ Ty::Thing(_) => Noun::of_type(UNTOLD_THING.into(), ty).into(),
            Ty::Stored(item) if item.is_thing() => {
                Noun::of_type("a certain set of cards".into(), Ty::List(item)).into()
            }
            _ => Term::Described(UNTOLD.into()),
        }
    }

    pub fn property(&self, of: Term<'a>, property: Property) -> Term<'a> {
        let ty = match property {
            Property::Cell(cell) => match self.schema.attrs[cell].ty {
                Ty::Stored(item) => Ty::List(item),
                ty => ty,
            },
            Property::Computed(entry) => {
                self.tree.fields.get(entry).map_or(Ty::Error, |field| field.content.ty)
            }
            Property::Pile(_) => Ty::list_of(Kinds::CARD),
            Property::Builtin(field) => field.facts(),
            Property::IsZoneInPlay => Ty::Bool,
            Property::EventField(event, field) => self.schema.events[event].fields[field].1,
        };
        Term::Property(of.into(), property, ty)
    }

    /// `a` and `b` are the terms for `operands`.
    pub fn calculated(
        &self,
        math: Math,
        [a, b]: [Term<'a>; 2],
        operands: &[Expr],
        ty: Ty,
    ) -> Term<'a> {
        let value = |term: &Term, place: usize| term.value_as(operands.get(place)?.ty);
        let values = value(&a, 0).zip(value(&b, 1));
        match values.and_then(|(a, b)| math.apply(a, b)) {
            Some(value) => self.constant(ty, value),
            None => Term::arithmetic(math, a, b),
        }
    }

    /// A name may be several things at once, and then reads as the broadest.
    fn class(&self, is: &'a tree::Is) -> Class<'a> {
        let traits = is.identity.traits;
        let is_named = |kinds: &Kinds| traits.contains(kinds.traits());
        let kind = Kinds::SORTS.iter().map(|(_, kinds)| *kinds).find(is_named);
        let card_type = self.schema.types.ids().find(|id| traits.intersects(Traits::of_type(*id)));
        let card = is.identity.definition.and_then(|definition| self.schema.card_entry(definition));
        match (kind, card_type, card) {
            (Some(kinds), ..) => Class::Kind(kinds),
            (_, Some(card_type), _) => Class::CardType(card_type),
            (.., Some(card)) if self.catalog.tags.get(&is.name).is_none() => Class::Card(card),
            _ => Class::Tag(&is.name),
        }
    }

    /// `list` is the term for what the `where` is among.
    pub fn those_passing(
        &mut self,
        list: Term<'a>,
        filtered: &'a tree::Where,
        bindings: &mut Bindings<'a>,
    ) -> Term<'a> {
        let Measure { item, value: test } = self.measure(filtered.item, &filtered.test, bindings);
        if matches!(test, Term::Bool(true)) {
            return list;
        }
        let passing = |list: Term<'a>| Term::Where(list.into(), item, test.clone().into());
        // Where only slots can pass, the usual candidates are not worth naming.
        let has_slots = has_added_slots(&filtered.among);
        if has_slots && self.peek(&passing(Term::Anything(None))).kinds == Kinds::SLOT {
            return passing(Core::List(BuiltinList::Slots).into());
        }
        passing(list)
    }

    pub fn measure(
        &mut self,
        var: Var,
        value: &'a Expr,
        bindings: &mut Bindings<'a>,
    ) -> Measure<'a> {
        let item = self.introduce_item();
        bindings.bind(var, Term::Referent(item));
        Measure { item, value: self.term(value, bindings) }
    }

    fn branches(&mut self, parts: &'a [Expr; 3], ty: Ty, bindings: &mut Bindings<'a>) -> Term<'a> {
        let [test, then, otherwise] = parts;
        let test = self.term(test, bindings);
        if let Term::Bool(holds) = test {
            return self.term(if holds { then } else { otherwise }, bindings);
        }
        let then = self.term(then, bindings);
        let otherwise = self.term(otherwise, bindings);
        // Where the event is unknown, so is the type of the whole.
        let is_thing = are_things(ty) || then.is_thing();
        Term::If(Rc::new(If { test, then, otherwise, is_thing }))
    }

    fn implicit(
        &mut self,
        implicit: Implicit,
        inner: &'a Expr,
        bindings: &mut Bindings<'a>,
    ) -> Term<'a> {
        match implicit {
            Implicit::RoundedDown => self.term(inner, bindings).rounded_down(),
            Implicit::FirstOf => match self.term(inner, bindings) {
                list if self.peek(&list).is_many() => list.picked(Pick::First(Term::Int(1))),
                only => only,
            },
            Implicit::AsDecimal | Implicit::AsList | Implicit::AsDefinition | Implicit::StillIn => {
                self.term(inner, bindings)
            }
            Implicit::Listed | Implicit::Stored | Implicit::Unstored => self.term(inner, bindings),
            // One of a list of numbers is an amount, and no thing.
            Implicit::Unlisted => match self.term(inner, bindings) {
                pick @ Term::Pick(..) => Term::phrase("{}", vec![pick], Ty::Int),
                number => number,
            },
            Implicit::Giver => {
                let name = self.giver.map(|card| self.card_name(card));
                let name = name.unwrap_or_else(|| "this ability's giver".into());
                Noun::opaque(name, Kinds::IN_GAME, false).into()
            }
            Implicit::WithSlots => Term::Join(
                [self.term(inner, bindings), Core::List(BuiltinList::Slots).into()].into(),
            ),
            // It is a rule of the game, and no part of one card.
            Implicit::UsualCondition => Term::Bool(true),
        }
    }

    fn builtin_filter(
        &mut self,
        filter: &'a tree::Filter,
        bindings: &mut Bindings<'a>,
    ) -> Term<'a> {
        let list = self.term(&filter.list, bindings);
        let measure = self.measure(filter.item, &filter.value, bindings);
        list.picked(match filter.filter {
            BuiltinFilter::Random => Pick::Random(measure.value),
            BuiltinFilter::First => Pick::First(measure.value),
            BuiltinFilter::Last => Pick::Last(measure.value),
            BuiltinFilter::Highest => Pick::Extreme("highest", measure),
            BuiltinFilter::Lowest => Pick::Extreme("lowest", measure),
            BuiltinFilter::Duplicates => Pick::Duplicates,
        })
    }
}

/// An expression without what the checker put around it.
pub fn as_written(expr: &Expr) -> &Expr {
    if let ExprKind::Implicit(_, inner) = &expr.kind { as_written(inner) } else { expr }
}

fn has_added_slots(expr: &Expr) -> bool {
    let ExprKind::Implicit(implicit, inner) = &expr.kind else { return false };
    *implicit == Implicit::WithSlots || has_added_slots(inner)
}

/// What an ability can only know once another runs it, by how it is written.
fn missing<'a>(written: &str) -> Term<'a> {
    match (written.strip_prefix("event."), written) {
        (Some(field), _) => Term::Mentioned(english::the(field)),
        (None, "") => Term::None,
        (None, "stacks") => Term::unknown_stacks(),
        (None, _) => Term::unknown_targets(),
    }
}
