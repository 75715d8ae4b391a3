//! Finding the tests that say where a thing is on a board.

use onplay_language::builtins::{BuiltinField, Function};
use onplay_language::tree::Comparison;

use crate::comparisons::outcome;
use crate::narrowing::Tested;
use crate::term::{Core, Property, Term};

/// What a test says of where one thing is.
pub enum Place<'t, 'a> {
    /// In the slots that a function gives for these arguments.
    Among(Function, &'t [Term<'a>]),
    /// So far from a thing.
    Away(Comparison, &'t Term<'a>, &'t Term<'a>),
    InLineWith(&'t Term<'a>),
    Opposite(&'t Term<'a>),
    /// In the lane, column or row that has this number.
    At(BuiltinField, &'t Term<'a>),
}

pub struct Placement<'t, 'a> {
    pub thing: &'t Term<'a>,
    pub place: Place<'t, 'a>,
    /// False if the test is that it is not there.
    pub is_there: bool,
}

pub fn is_coordinate(property: Property) -> bool {
    use BuiltinField::{Column, Lane, Row};
    matches!(property, Property::Builtin(Column | Row | Lane))
}

/// Whether its slots are told by a preposition, which can place a card as well.
pub fn has_preposition(function: Function) -> bool {
    use Function::{Adjacent, Around, Between, Line, Within};
    matches!(function, Adjacent | Around | Within | Line | Between)
}

/// A card stands for its slot.
pub fn without_slot<'t, 'a>(term: &'t Term<'a>) -> &'t Term<'a> {
    term.holder_of(BuiltinField::Slot).unwrap_or(term)
}

/// Each way to read a test as one of where a thing is.
pub fn placements<'t, 'a>(test: &'t Term<'a>, holds: bool) -> Vec<Placement<'t, 'a>> {
    let mut found = Vec::new();
    let mut add = |thing, place, is_there| {
        found.push(Placement { thing: without_slot(thing), place, is_there });
    };
    match test {
        Term::In(thing, list) => match &**list {
            Term::Slots(function, arguments) if has_preposition(*function) => {
                add(thing, Place::Among(*function, arguments), holds)
            }
            _ => {}
        },
        Term::Compare(comparison, a, b) => {
            let comparison = outcome(*comparison, holds);
            let is_equal = comparison == Comparison::Equal;
            let is_equality = is_equal || comparison == Comparison::NotEqual;
            match (&**a, &**b) {
                (Term::Distance(one, other), limit) => {
                    add(one, Place::Away(comparison, limit, other), true);
                    add(other, Place::Away(comparison, limit, one), true);
                }
                (Term::Count(list), Term::Int(0)) if is_equality => {
                    if let Term::Slots(Function::Line, ends) = &**list
                        && let [one, other] = &ends[..]
                    {
                        add(one, Place::InLineWith(other), !is_equal);
                        add(other, Place::InLineWith(one), !is_equal);
                    }
                }
                _ if is_equality => {
                    for (own, other) in [(&**a, &**b), (&**b, &**a)] {
                        match (own, other.holder_of(BuiltinField::Opposite)) {
                            (Term::None, _) => {}
                            (_, Some(facing)) => add(own, Place::Opposite(facing), is_equal),
                            (Term::Property(thing, own @ Property::Builtin(field), _), _)
                                if is_coordinate(*own) =>
                            {
                                add(thing, Place::At(*field, other), is_equal)
                            }
                            _ => {}
                        }
                    }
                }
                _ => {}
            }
        }
        _ => {}
    }
    found
}

impl Place<'_, '_> {
    /// Whether its own words would have to speak of the item.
    pub fn mentions(&self, tested: Tested) -> bool {
        let mentions = |term: &Term| term.mentions(tested.item);
        match *self {
            Self::Among(_, arguments) => arguments.iter().any(mentions),
            Self::Away(_, limit, from) => mentions(limit) || mentions(from),
            Self::InLineWith(other) | Self::Opposite(other) | Self::At(_, other) => mentions(other),
        }
    }
}

/// `within` does not give the slot that it starts from, although its words might seem to.
pub fn leaves_out_self(place: &Place) -> bool {
    matches!(place, Place::Among(Function::Within, [from, steps])
        if without_slot(from).is(Core::Source) && !matches!(steps, Term::Int(1)))
}

/// What has that coordinate, if the term is one. A lane is a column.
pub fn coordinate_holder<'t, 'a>(field: BuiltinField, term: &'t Term<'a>) -> Option<&'t Term<'a>> {
    let holder = match field {
        BuiltinField::Row => term.holder_of(field),
        _ => term.holder_of(BuiltinField::Lane).or(term.holder_of(BuiltinField::Column)),
    };
    holder.map(without_slot)
}

pub fn is_own(field: BuiltinField, term: &Term) -> bool {
    coordinate_holder(field, term).is_some_and(|holder| holder.is(Core::Source))
}
