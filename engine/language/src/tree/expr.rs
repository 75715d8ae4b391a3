//! Typed expressions.

use std::sync::Arc;

use super::{Argument, Binding, Callee, Use, Var};
use crate::builtins::{BuiltinField, BuiltinFilter, BuiltinList, Function};
use crate::ids::{Cell, EffectId, EventId, ZoneId};
use crate::number::Math;
use crate::pack::{Catalog, Name, Pos};
use crate::schema::Identity;
use crate::syntax::{Operator, PartKey};
use crate::types::{Power, Ty};

#[derive(Debug, Clone)]
pub struct Expr {
    pub kind: ExprKind,
    pub ty: Ty,
    pub known: Known,
    /// Whether working it out could fail or roll, so that it matters whether that is done.
    pub may_fail: bool,
    pub calls_script: bool,
    /// Whether `this_turn` is in it, or in the definitions that it names.
    pub reads_history: bool,
    /// How it is written, for `reasons`. A number has none.
    pub key: PartKey,
    /// Where a whole expression is written. Its parts have no place of their own.
    pub pos: Pos,
}

/// What is known of a value before any game is played.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Known {
    Nothing,
    Constant(i64),
    /// A test whose result follows from the types. The plain mode makes it all the same.
    ByTypes(bool),
}

#[derive(Debug, Clone)]
pub enum ExprKind {
    /// A number, a text, `none` or a name such as a zone's. Its type says how to read its constant.
    Literal,
    Var(Var),
    /// What cannot be known where it stands, as it is written: `event.amount`, `stacks`. It is
    /// empty for a mistake. Its type is `Error`, as is that of whatever it is part of.
    Missing(Arc<str>),
    Active,
    /// The seat that has the right to act.
    Acting,
    Turn,
    /// Of a seat.
    Opponent(Arc<Expr>),
    Opponents(Arc<Expr>),
    List(BuiltinList),
    /// Every seat's cards there.
    Zone(ZoneId),
    Member(Arc<Expr>, Member),
    /// A list, and a place in it.
    Index(Arc<[Expr; 2]>),
    Call(Arc<Call>),
    Not(Arc<Expr>),
    Negate(Arc<Expr>),
    /// The operator as it is written, and the arithmetic that it comes to for these types.
    Arithmetic(Operator, Math, Arc<[Expr; 2]>),
    /// Of two values of one type.
    Compare(Comparison, Arc<[Expr; 2]>),
    /// An item, and a list.
    In(Arc<[Expr; 2]>),
    /// `and`, or a list of conditions. In a list, one whose type is `Error` counts as holding.
    All(Arc<[Expr]>),
    /// `or`.
    Either(Arc<[Expr]>),
    /// Lists and single things, as one list.
    Join(Arc<[Expr]>),
    Is(Arc<Is>),
    /// A thing, and a status.
    Has(Arc<[Expr; 2]>),
    Where(Arc<Where>),
    /// The test, `then` and `else`.
    If(Arc<[Expr; 3]>),
    Implicit(Implicit, Arc<Expr>),
    Named(Arc<Named>),
    /// The `meaning` of a named definition that is written in YAML.
    Written(Arc<Use<Expr>>),
    /// That of one in Lua or in the host.
    Script(Arc<ScriptCall>),
    /// That of one of the engine's own filters.
    Filter(Arc<Filter>),
}

/// What follows a dot, other than a computed field.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Member {
    Cell(Cell),
    /// A seat's cards there.
    Pile(ZoneId),
    Builtin(BuiltinField),
    /// `ZONE.in_play`.
    IsZoneInPlay,
    /// Of an event in this turn's history.
    EventField(usize),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Comparison {
    Equal,
    NotEqual,
    Less,
    AtMost,
    Greater,
    AtLeast,
}

impl Comparison {
    pub fn holds(self, a: i64, b: i64) -> bool {
        match self {
            Self::Equal => a == b,
            Self::NotEqual => a != b,
            Self::Less => a < b,
            Self::AtMost => a <= b,
            Self::Greater => a > b,
            Self::AtLeast => a >= b,
        }
    }
}

/// What the checker adds to what was written.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Implicit {
    RoundedDown,
    AsDecimal,
    /// One thing as a list of it.
    AsList,
    /// A list where one item is wanted.
    FirstOf,
    /// A card where a definition is wanted.
    AsDefinition,
    /// A thing or a list, less what belongs to a seat that has lost.
    StillIn,
    /// A target's usual candidates and the slots, since the ability's conditions ask for one.
    WithSlots,
    /// The `conditions` of a named target or the `requires` of a card's type, which hold whatever
    /// the ability or the card says.
    UsualCondition,
    /// A whole number as an item of a list, and back.
    Listed,
    Unlisted,
    /// A list as a var holds it, and back.
    Stored,
    Unstored,
    /// `giver`, out of the number that an ability is given in place of `stacks`.
    Giver,
}

#[derive(Debug)]
pub struct Call {
    pub function: Function,
    /// One for each parameter, other than the name of an event or of an effect.
    pub args: Vec<Expr>,
    /// What `it` is in an argument that is worked out for each item.
    pub item: Option<Var>,
    /// The event whose history it reads.
    pub event: Option<EventId>,
    pub effect: Option<EffectId>,
}

#[derive(Debug)]
pub struct Is {
    pub thing: Expr,
    pub identity: Identity,
    pub name: String,
}

/// Those of a list that pass a test. For one thing: that thing if it passes, or else `none`.
#[derive(Debug)]
pub struct Where {
    pub among: Expr,
    pub item: Var,
    pub test: Expr,
}

/// A definition that has a body, by its entry in the catalog.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Defined {
    Condition(usize),
    Value(usize),
    Target(usize),
    Field(usize),
    Filter(usize),
    Effect(usize),
    Event(usize),
}

/// A use of a named condition, value, target, computed field or filter. A target that asks stands
/// for its usual candidates.
#[derive(Debug)]
pub struct Named {
    pub defined: Defined,
    /// The `X` of `CONDITION(X)` and of `X.FIELD`, or the list that a filter is given.
    pub subject: Option<Binding>,
    /// What `it` is for the definition.
    pub it: Option<Expr>,
    /// One for each parameter.
    pub arguments: Vec<Argument>,
    pub meaning: Expr,
}

#[derive(Debug)]
pub struct ScriptCall {
    /// The id of the definition.
    pub name: String,
    pub callee: Callee,
    pub power: Power,
    /// Where the names that it uses are looked up.
    pub level: usize,
    /// Whether its result must be out of the targets.
    pub is_filter: bool,
    /// What it has not got is `none`.
    pub source: Expr,
    pub owner: Expr,
    pub triggerer: Expr,
    pub stacks: Expr,
    pub targets: Expr,
    pub it: Expr,
    pub parameters: Vec<(String, Expr)>,
    pub event: Vec<(String, Expr)>,
}

#[derive(Debug)]
pub struct Filter {
    pub filter: BuiltinFilter,
    pub list: Expr,
    /// How many it keeps, or for `highest` and `lowest` the value of each `item`.
    pub value: Expr,
    pub item: Var,
}

impl Expr {
    pub const NOTHING: Self = Self::literal(Ty::Nothing, 0);

    pub const fn literal(ty: Ty, value: i64) -> Self {
        let known = Known::Constant(value);
        Self {
            kind: ExprKind::Literal,
            ty,
            known,
            may_fail: false,
            calls_script: false,
            reads_history: false,
            key: PartKey::NONE,
            pos: Pos::NOWHERE,
        }
    }

    pub const fn int(value: i64) -> Self {
        Self::literal(Ty::Int, value)
    }

    pub const fn bool(value: bool) -> Self {
        Self::literal(Ty::Bool, value as i64)
    }

    pub fn is_error(&self) -> bool {
        self.ty == Ty::Error
    }

    pub fn constant(&self) -> Option<i64> {
        if let Known::Constant(value) = self.known { Some(value) } else { None }
    }

    /// A condition's result, if it is a constant or the types tell it.
    pub fn verdict(&self) -> Option<bool> {
        match self.known {
            Known::Nothing => None,
            Known::Constant(value) => Some(value != 0),
            Known::ByTypes(holds) => Some(holds),
        }
    }

    pub fn as_var(&self) -> Option<Var> {
        if let ExprKind::Var(var) = self.kind { Some(var) } else { None }
    }
}

impl Named {
    /// Its subject and its arguments, in the order in which they are worked out.
    pub fn bindings(&self) -> impl DoubleEndedIterator<Item = (Var, &Expr)> {
        let subject = self.subject.iter().map(|subject| (subject.var, &subject.value));
        subject.chain(self.arguments.iter().map(|argument| (argument.var, &argument.value)))
    }
}

impl Defined {
    /// Its id, the level that brought that in, and the entry that it overrode.
    fn entry(self, catalog: &Catalog) -> (&Name, usize, Option<usize>) {
        fn of<T>(entry: &crate::pack::Entry<T>) -> (&Name, usize, Option<usize>) {
            (&entry.name, entry.level, entry.overrode)
        }
        match self {
            Self::Condition(at) => of(&catalog.conditions[at]),
            Self::Value(at) => of(&catalog.values[at]),
            Self::Target(at) => of(&catalog.targets[at]),
            Self::Field(at) => of(&catalog.fields[at]),
            Self::Filter(at) => of(&catalog.filters[at]),
            Self::Effect(at) => of(&catalog.effects[at]),
            Self::Event(at) => of(&catalog.events[at]),
        }
    }

    pub fn name(self, catalog: &Catalog) -> &Name {
        self.entry(catalog).0
    }

    pub fn level(self, catalog: &Catalog) -> usize {
        self.entry(catalog).1
    }

    /// What its own name means inside it, if it is an override.
    pub fn overridden(self, catalog: &Catalog) -> Option<Self> {
        let older = self.entry(catalog).2?;
        match self {
            Self::Condition(_) => Some(Self::Condition(older)),
            Self::Value(_) => Some(Self::Value(older)),
            Self::Filter(_) => Some(Self::Filter(older)),
            Self::Effect(_) => Some(Self::Effect(older)),
            Self::Target(_) | Self::Field(_) | Self::Event(_) => None,
        }
    }
}
