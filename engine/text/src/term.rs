//! How a value is spoken of.

use std::rc::Rc;

use onplay_language::builtins::{BuiltinField, BuiltinList, Function};
use onplay_language::ids::{AbilityId, CardTypeId, Cell, EventId, TriggerId, ZoneId};
use onplay_language::kinds::Kinds;
use onplay_language::number::Math;
use onplay_language::pack::Node;
use onplay_language::schema::Field;
use onplay_language::tree::{Comparison, Defined};
use onplay_language::types::Ty;

use crate::blanks::Blanks;
use crate::noun::Noun;

onplay_language::ids! {
    /// One of the writer's referents.
    ReferentId(u32);
}

/// How many terms a search may visit. Shared parts can make a small term a huge tree, and nothing
/// that a person would read has this many.
const MOST_SEARCHED: usize = 500;

/// The words of [`Pick::By`] for `distinct`.
pub const DISTINCT: &str = "with a different";
/// What a private var reads as, unless it holds a thing.
pub const UNTOLD: &str = "a certain amount";
pub const UNTOLD_THING: &str = "a certain target";

#[derive(Debug, Clone, Default)]
pub enum Term<'a> {
    #[default]
    None,
    Int(i64),
    Decimal(i64),
    Bool(bool),
    Text(&'a str),
    Id(Id<'a>),
    /// What stands where a number would: `X`, `that many`.
    Placeholder(&'static str),
    /// A name that is already English.
    Words(String),
    /// What a number counts, which agrees with it: `1 charge`, `2 charges`.
    Unit(Box<crate::english::Pair>),
    /// A value that is already English: `the damage dealt`.
    Described(String),
    /// A field of the event that the lead spoke of, so that it may be `that much`.
    Mentioned(String),
    /// A thing or a list that is already English.
    Noun(Rc<Noun>),
    /// The answer to one of the writer's questions that is for a word, or for yes or no.
    Answer(usize),

    /// The number of the turn.
    Turn,

    Core(Core),
    Referent(ReferentId),
    /// Whatever an event's field may hold, with the noun for it.
    Anything(Option<&'a str>),
    /// A seat's zone as a place, rather than as its cards.
    Pile(Rc<Self>, ZoneId),
    /// The events of one kind that have happened this turn.
    Events(EventId),
    Join(Rc<[Self]>),
    /// A list, the referent for its item, and a test.
    Where(Rc<Self>, ReferentId, Rc<Self>),
    Pick(Rc<Self>, Rc<Pick<'a>>),
    /// What a measure gives for each of a list, as one list.
    Each(Rc<Self>, Rc<Measure<'a>>),

    /// The whole numbers from one to the other.
    Range(Rc<Self>, Rc<Self>),
    /// Slots, as one of the board's functions gives them for these arguments.
    Slots(Function, Rc<[Self]>),

    Count(Rc<Self>),
    Distance(Rc<Self>, Rc<Self>),
    Summary(Rc<Summary<'a>>),
    Negate(Rc<Self>),
    Arithmetic(Math, Rc<Self>, Rc<Self>),

    Not(Rc<Self>),
    All(Rc<[Self]>),
    Either(Rc<[Self]>),
    Compare(Comparison, Rc<Self>, Rc<Self>),
    /// An item, and a list.
    In(Rc<Self>, Rc<Self>),
    Is(Rc<Self>, Class<'a>),
    /// A thing, and a status.
    Has(Rc<Self>, Rc<Self>),
    /// A seat, and a card.
    Sees(Rc<Self>, Rc<Self>),
    /// A thing, and what is said of it, spelt as an id: `is_in_play`.
    Predicate(Rc<Self>, &'a str),

    /// With the property's type.
    Property(Rc<Self>, Property, Ty),
    If(Rc<If<'a>>),
    Named(Rc<Named<'a>>),
    Phrase(Rc<Phrase<'a>>),
}

/// The things and lists that every pack can name.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Core {
    /// `self`.
    Source,
    Owner,
    Opponent,
    Opponents,
    Active,
    Acting,
    /// What has the game's own vars.
    Game,
    List(BuiltinList),
    /// Every seat's cards there.
    Zone(ZoneId),
}

/// A constant that has a name.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Id<'a> {
    /// By its entry in the catalog.
    Card(usize),
    CardType(CardTypeId),
    Stat(Cell),
    Status(Cell),
    Zone(ZoneId),
    Ability(AbilityId),
    Trigger(TriggerId),
    /// A tag or a card type that is gained or lost, by its id.
    Tag(&'a str),
    /// One of a `one_of`.
    Word(&'a str),
}

/// What follows a dot.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Property {
    Cell(Cell),
    /// By its entry in the catalog's fields.
    Computed(usize),
    /// A seat's cards there.
    Pile(ZoneId),
    Builtin(BuiltinField),
    IsZoneInPlay,
    EventField(EventId, usize),
}

/// What a thing may be said to be.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Class<'a> {
    /// A seat, a slot, a card or a definition.
    Kind(Kinds),
    CardType(CardTypeId),
    /// By its entry in the catalog.
    Card(usize),
    Tag(&'a str),
}

#[derive(Debug)]
pub struct If<'a> {
    pub test: Term<'a>,
    pub then: Term<'a>,
    pub otherwise: Term<'a>,
    pub is_thing: bool,
}

/// A use of a definition that has words of its own, or that cannot be spelt out.
#[derive(Debug)]
pub struct Named<'a> {
    pub defined: Defined,
    pub text: Option<&'a Node>,
    /// Its parameters, and `it`.
    pub blanks: Blanks<'a>,
    /// None for a script.
    pub meaning: Option<Term<'a>>,
    pub is_thing: bool,
}

/// Fixed words around some values.
#[derive(Debug)]
pub struct Phrase<'a> {
    /// Each `{}` takes the next value, and `{}'s` its possessive.
    pub pattern: String,
    pub values: Vec<Term<'a>>,
    pub ty: Ty,
}

/// A value that is worked out for each item of a list.
#[derive(Debug)]
pub struct Measure<'a> {
    pub item: ReferentId,
    pub value: Term<'a>,
}

/// One number for a whole list: the `total` attack `of` your units.
#[derive(Debug)]
pub struct Summary<'a> {
    pub adjective: &'static str,
    pub preposition: &'static str,
    pub list: Term<'a>,
    pub measure: Measure<'a>,
}

/// Some of a list.
#[derive(Debug)]
pub enum Pick<'a> {
    Each,
    Random(Term<'a>),
    First(Term<'a>),
    Last(Term<'a>),
    At(Term<'a>),
    /// One that is chosen, and is called `target …`.
    Target,
    Chosen {
        min: Term<'a>,
        max: Term<'a>,
    },
    /// By these words ahead of a measure: `with a different`.
    By(&'static str, Measure<'a>),
    /// Those for which a measure is `highest`, or `lowest`.
    Extreme(&'static str, Measure<'a>),
    Duplicates,
    /// By a filter that is known only by its id.
    Script(&'a str),
}

/// Whether values of a type are spoken of with nouns and pronouns.
pub fn are_things(ty: Ty) -> bool {
    matches!(ty, Ty::Thing(_) | Ty::List(_) | Ty::Happened(_))
}

impl From<Core> for Term<'_> {
    fn from(core: Core) -> Self {
        Self::Core(core)
    }
}

impl From<Field> for Property {
    fn from(field: Field) -> Self {
        match field {
            Field::Cell(cell) => Self::Cell(cell),
            Field::Computed(entry) => Self::Computed(entry),
            Field::Zone(zone) => Self::Pile(zone),
            Field::Builtin(field) => Self::Builtin(field),
        }
    }
}

impl From<Noun> for Term<'_> {
    fn from(noun: Noun) -> Self {
        Self::Noun(noun.into())
    }
}

impl Id<'_> {
    /// What a thing is whose `id` or `type` is this.
    pub fn as_class<'a>(self) -> Option<Class<'a>> {
        match self {
            Self::Card(entry) => Some(Class::Card(entry)),
            Self::CardType(card_type) => Some(Class::CardType(card_type)),
            _ => None,
        }
    }
}

impl<'a> Term<'a> {
    pub fn is(&self, core: Core) -> bool {
        matches!(self, Self::Core(own) if *own == core)
    }

    pub fn picked(self, pick: Pick<'a>) -> Self {
        Self::Pick(self.into(), pick.into())
    }

    pub fn phrase(pattern: impl Into<String>, values: Vec<Self>, ty: Ty) -> Self {
        Self::Phrase(Rc::new(Phrase { pattern: pattern.into(), values, ty }))
    }

    /// Whether it is spoken of with nouns and pronouns. A card's id is not: it is only a name.
    pub fn is_thing(&self) -> bool {
        use Term::*;
        match self {
            Noun(_) | Core(_) | Referent(_) | Anything(_) | Events(_) => true,
            Join(_) | Where(..) | Pick(..) | Each(..) | Range(..) | Slots(..) => true,
            Property(_, _, ty) => are_things(*ty),
            Phrase(phrase) => are_things(phrase.ty),
            If(choice) => choice.is_thing,
            Named(named) => named.is_thing,
            None | Int(_) | Decimal(_) | Bool(_) | Text(_) | Id(_) | Pile(..) => false,
            Placeholder(_) | Words(_) | Unit(_) | Described(_) | Mentioned(_) | Turn => false,
            Count(_) | Distance(..) | Summary(_) | Negate(_) | Arithmetic(..) => false,
            Not(_) | All(_) | Either(_) | Compare(..) => false,
            In(..) | Is(..) | Has(..) | Sees(..) | Predicate(..) | Answer(_) => false,
        }
    }

    /// Whether it is plainly said as a clause.
    pub fn is_test(&self) -> bool {
        use Term::*;
        matches!(self, Not(_) | All(_) | Either(_) | Compare(..) | In(..) | Is(..) | Has(..))
            || matches!(self, Sees(..) | Predicate(..) | Answer(_))
    }

    /// Whether it can stand ahead of a noun, as `2` and `X` can.
    pub fn is_numeral(&self) -> bool {
        matches!(self, Self::Int(_) | Self::Decimal(_) | Self::Placeholder(_))
    }

    /// Whether it is a constant, or a name that every pack has.
    pub fn is_simple(&self) -> bool {
        use Term::*;
        matches!(self, None | Int(_) | Bool(_) | Text(_) | Id(_) | Placeholder(_) | Core(_))
    }

    /// Whether the two are plainly the same thing or constant.
    pub fn is_same(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::None, Self::None) => true,
            (Self::Int(a), Self::Int(b)) => a == b,
            (Self::Bool(a), Self::Bool(b)) => a == b,
            (Self::Text(a) | Self::Id(Id::Word(a)), Self::Text(b) | Self::Id(Id::Word(b))) => {
                a == b
            }
            (Self::Id(a), Self::Id(b)) => a == b,
            (Self::Placeholder(a), Self::Placeholder(b)) => a == b,
            (Self::Core(a), Self::Core(b)) => a == b,
            (Self::Referent(a), Self::Referent(b)) => a == b,
            _ => false,
        }
    }

    /// The list and the measure of `distinct(list, measure)`.
    pub fn as_distinct(&self) -> Option<(&Self, &Measure<'a>)> {
        match self {
            Self::Pick(list, pick) if let Pick::By(DISTINCT, measure) = &**pick => {
                Some((list, measure))
            }
            _ => None,
        }
    }

    /// What has this built-in field, if the term is that field.
    pub fn holder_of(&self, field: BuiltinField) -> Option<&Self> {
        match self {
            Self::Property(of, Property::Builtin(own), _) if *own == field => Some(of),
            _ => None,
        }
    }

    pub fn mentions(&self, referent: ReferentId) -> bool {
        self.referents().any(|found| found == referent)
    }

    pub fn referents(&self) -> impl Iterator<Item = ReferentId> {
        let mut waiting = vec![self];
        let within = std::iter::from_fn(move || {
            let term = waiting.pop()?;
            term.add_inner_terms(&mut waiting);
            Some(term)
        });
        within
            .take(MOST_SEARCHED)
            .filter_map(|term| if let Self::Referent(id) = term { Some(*id) } else { None })
    }

    fn add_inner_terms<'t>(&'t self, terms: &mut Vec<&'t Self>) {
        use Term::*;
        match self {
            None | Int(_) | Decimal(_) | Bool(_) | Text(_) | Id(_) | Placeholder(_) => {}
            Words(_) | Unit(_) | Described(_) | Mentioned(_) | Noun(_) | Turn => {}
            Core(_) | Referent(_) | Anything(_) | Events(_) | Answer(_) => {}
            Range(a, b) | Distance(a, b) | Sees(a, b) => terms.extend([&**a, b]),
            Slots(_, arguments) => terms.extend(arguments.iter()),
            Pile(a, _) | Pick(a, _) | Count(a) | Negate(a) | Not(a) => terms.push(a),
            Is(a, _) | Predicate(a, _) | Property(a, ..) => terms.push(a),
            Where(a, _, b) | Arithmetic(_, a, b) | Compare(_, a, b) | In(a, b) | Has(a, b) => {
                terms.extend([&**a, b])
            }
            Join(all) | All(all) | Either(all) => terms.extend(all.iter().take(MOST_SEARCHED)),
            Each(list, measure) => terms.extend([&**list, &measure.value]),
            Summary(summary) => terms.extend([&summary.list, &summary.measure.value]),
            If(choice) => terms.extend([&choice.test, &choice.then, &choice.otherwise]),
            Phrase(phrase) => terms.extend(&phrase.values),
            Named(named) => match &named.meaning {
                Some(meaning) => terms.push(meaning),
                _ if matches!(named.defined, Defined::Condition(_)) => {
                    terms.extend(named.blanks.get("it"))
                }
                _ => {}
            },
        }
    }

    /// The parts of `a and b and c`, without those that always hold.
    pub fn conjuncts(&self) -> Vec<Self> {
        let mut waiting = vec![self];
        let mut found = Vec::new();
        while let Some(term) = waiting.pop() {
            match term {
                Self::All(tests) if waiting.len() + found.len() < MOST_SEARCHED => {
                    waiting.extend(tests.iter().rev())
                }
                Self::Bool(true) => {}
                other => found.push(other.clone()),
            }
        }
        found
    }

    /// The same number without its minus, if it is written with one.
    pub fn without_minus(&self) -> Option<Self> {
        match self {
            Self::Int(number) if *number < 0 => Some(Self::Int(number.saturating_neg())),
            Self::Decimal(number) if *number < 0 => Some(Self::Decimal(number.saturating_neg())),
            Self::Negate(inner) => Some((**inner).clone()),
            Self::Arithmetic(Math::Multiply, a, b)
                if matches!(**a, Self::Int(_) | Self::Negate(_)) =>
            {
                Some(Self::arithmetic(Math::Multiply, a.without_minus()?, (**b).clone()))
            }
            _ => None,
        }
    }
}
