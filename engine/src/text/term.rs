//! Expressions with their names resolved, ready to be said.

use std::rc::Rc;

use super::forms::Test;
use crate::expr::Operator;
use crate::pack::{Name, Node};

pub type Sub<'a> = Rc<Term<'a>>;

#[derive(Debug, Clone, Default)]
pub enum Term<'a> {
    #[default]
    None,
    Int(i64),
    Decimal(i64),
    Bool(bool),
    /// A number that is written as a letter.
    Symbol(String),
    /// A number that the text has already spoken of, and what it is called.
    Much(String),
    /// What a step gave, which may be a number or cards.
    Outcome(String),
    /// Already English.
    Words(String),
    /// Already English, for several cards.
    Many(String),
    Text(String),
    /// One of the language's own names, a zone, or a word that only its place gives a meaning.
    Name(String),
    Id(Sort, Name),
    /// One of the writer's referents.
    Ref(usize),
    /// Whatever an event's field may hold, with the noun for it.
    Anything(Option<&'a str>),
    Defined(Rc<Defined<'a>>),
    Field(Sub<'a>, String),
    /// A seat's zone as a place, rather than as its cards.
    Pile(Sub<'a>, String),
    Call(String, Vec<Term<'a>>),
    Not(Sub<'a>),
    Negate(Sub<'a>),
    Binary(Operator, Sub<'a>, Sub<'a>),
    Is(Sub<'a>, String),
    Has(Sub<'a>, String),
    /// A list, the referent that stands for its element, and a test.
    Where(Sub<'a>, usize, Sub<'a>),
    If(Sub<'a>, Sub<'a>, Sub<'a>),
    Pick(Sub<'a>, Rc<Pick<'a>>),
}

/// The sections whose ids a parameter may hold.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Sort {
    Card,
    Attribute,
    Status,
    Zone,
    Ability,
    Trigger,
    Word,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Section {
    Condition,
    Value,
    Target,
    Filter,
}

/// A use of a definition that has words of its own, or no expression to spell out.
#[derive(Debug)]
pub struct Defined<'a> {
    pub section: Section,
    pub id: &'a str,
    pub text: Option<&'a Node>,
    /// Its parameters, and `it`.
    pub scope: Scope<'a>,
    pub meaning: Option<Term<'a>>,
}

/// Some of a list.
#[derive(Debug)]
pub enum Pick<'a> {
    Each,
    Random(Term<'a>),
    First(Term<'a>),
    Last(Term<'a>),
    At(Term<'a>),
    Chosen {
        min: Term<'a>,
        max: Term<'a>,
    },
    /// `highest` or `lowest`, the element's referent, and its value.
    Extreme(&'static str, usize, Term<'a>),
    Duplicates,
    /// A filter that is known only by its id.
    Named(&'a str),
}

/// How many nodes a search may visit: shared parts can make a small term a huge tree.
const SEARCH: usize = 500;

impl<'a> Term<'a> {
    pub fn name(name: &str) -> Self {
        Self::Name(name.to_owned())
    }

    pub fn is(&self, name: &str) -> bool {
        matches!(self, Self::Name(own) if own == name)
    }

    pub fn picked(self, pick: Pick<'a>) -> Self {
        Self::Pick(self.into(), pick.into())
    }

    /// An id or a constant, as a form's key would spell it.
    pub fn word(&self) -> Option<String> {
        match self {
            Self::Name(word) | Self::Text(word) | Self::Symbol(word) => Some(word.clone()),
            Self::Id(_, id) => Some(id.value.clone()),
            Self::Int(number) => Some(number.to_string()),
            Self::Bool(flag) => Some(flag.to_string()),
            Self::None => Some("none".into()),
            _ => None,
        }
    }

    /// Whether the two are plainly the same thing or constant.
    pub fn is_same(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Ref(a), Self::Ref(b)) => a == b,
            _ => self.word().is_some_and(|word| other.word() == Some(word)),
        }
    }

    pub fn mentions(&self, referent: usize) -> bool {
        let mut waiting = vec![self];
        for _ in 0..SEARCH {
            match waiting.pop() {
                None => break,
                Some(Self::Ref(found)) if *found == referent => return true,
                Some(Self::Field(a, _) | Self::Not(a) | Self::Negate(a)) => waiting.push(a),
                Some(Self::Is(a, _) | Self::Has(a, _) | Self::Pick(a, _)) => waiting.push(a),
                Some(Self::Binary(_, a, b) | Self::Where(a, _, b)) => waiting.extend([&**a, b]),
                Some(Self::If(a, b, c)) => waiting.extend([&**a, b, c]),
                Some(Self::Call(_, args)) => waiting.extend(args),
                Some(Self::Defined(defined)) => match &defined.meaning {
                    Some(meaning) => waiting.push(meaning),
                    None if defined.section == Section::Condition => {
                        waiting.extend(defined.scope.get("it"))
                    }
                    None => {}
                },
                Some(_) => {}
            }
        }
        false
    }

    /// The parts of `a and b and c`, without those that always hold.
    pub fn conjuncts(&self) -> Vec<Self> {
        let (mut waiting, mut found) = (vec![self], Vec::new());
        while let Some(term) = waiting.pop() {
            match term {
                Self::Binary(Operator::And, a, b) if waiting.len() + found.len() < SEARCH => {
                    waiting.extend([&**b, a])
                }
                Self::Bool(true) => {}
                other => found.push(other.clone()),
            }
        }
        found
    }

    pub fn all(tests: impl IntoIterator<Item = Self>) -> Self {
        tests.into_iter().fold(Self::Bool(true), |a, b| Self::binary(Operator::And, a, b))
    }

    /// The same number without its minus, if it is written with one.
    pub fn without_minus(&self) -> Option<Self> {
        match self {
            Self::Int(number) if *number < 0 => Some(Self::Int(number.saturating_neg())),
            Self::Decimal(number) if *number < 0 => Some(Self::Decimal(number.saturating_neg())),
            Self::Negate(inner) => Some((**inner).clone()),
            Self::Binary(Operator::Multiply, a, b)
                if matches!(**a, Self::Int(_) | Self::Negate(_)) =>
            {
                Some(Self::binary(Operator::Multiply, a.without_minus()?, (**b).clone()))
            }
            _ => None,
        }
    }

    pub fn negated(self) -> Self {
        match self {
            Self::Int(number) => Self::Int(number.saturating_neg()),
            Self::Decimal(number) => Self::Decimal(number.saturating_neg()),
            Self::Negate(inner) => (*inner).clone(),
            other => Self::Negate(other.into()),
        }
    }

    /// Folds constants, and puts a constant factor first.
    pub fn binary(operator: Operator, a: Self, b: Self) -> Self {
        use Operator::*;
        let folded = match (operator, &a, &b) {
            (_, Self::Int(x), Self::Int(y)) => fold(operator, *x, *y),
            (And, Self::Bool(true), rest) | (And, rest, Self::Bool(true)) => Some(rest.clone()),
            (Or, Self::Bool(false), rest) | (Or, rest, Self::Bool(false)) => Some(rest.clone()),
            (And | Or, Self::Bool(flag), _) | (And | Or, _, Self::Bool(flag)) => {
                Some(Self::Bool(*flag))
            }
            (Add, Self::Int(0), rest) | (Add | Subtract, rest, Self::Int(0)) => Some(rest.clone()),
            (Multiply, Self::Int(1), rest) | (Multiply, rest, Self::Int(1)) => Some(rest.clone()),
            (Multiply, Self::Int(0), _) | (Multiply, _, Self::Int(0)) => Some(Self::Int(0)),
            (Multiply, _, Self::Int(_) | Self::Decimal(_)) => {
                Some(Self::Binary(Multiply, b.clone().into(), a.clone().into()))
            }
            (Equal | NotEqual, Self::Id(..), Self::Id(..) | Self::Name(_) | Self::Text(_)) => {
                Some(Self::Bool(a.is_same(&b) == (operator == Equal)))
            }
            _ => None,
        };
        folded.unwrap_or_else(|| Self::Binary(operator, a.into(), b.into()))
    }
}

fn fold<'a>(operator: Operator, a: i64, b: i64) -> Option<Term<'a>> {
    use Operator::*;
    Some(match operator {
        Add => Term::Int(a.checked_add(b)?),
        Subtract => Term::Int(a.checked_sub(b)?),
        Multiply => Term::Int(a.checked_mul(b)?),
        FloorDivide => Term::Int(crate::number::floor_div(a, b)?),
        Remainder => Term::Int(crate::number::floor_rem(a, b)?),
        Divide => Term::Decimal(crate::number::divide(a, b)?),
        Equal => Term::Bool(a == b),
        NotEqual => Term::Bool(a != b),
        Less => Term::Bool(a < b),
        AtMost => Term::Bool(a <= b),
        Greater => Term::Bool(a > b),
        AtLeast => Term::Bool(a >= b),
        And | Or | In => return None,
    })
}

#[derive(Debug, Clone)]
struct Binding<'a> {
    name: String,
    term: Term<'a>,
    is_given: bool,
}

/// The names that are bound at some place in an ability.
#[derive(Debug, Clone, Default)]
pub struct Scope<'a>(Vec<Binding<'a>>);

impl<'a> Scope<'a> {
    pub fn bind(&mut self, name: &str, term: Term<'a>) {
        self.bind_default(name, term);
        self.0.last_mut().into_iter().for_each(|binding| binding.is_given = true);
    }

    /// Binds a parameter that the caller left out.
    pub fn bind_default(&mut self, name: &str, term: Term<'a>) {
        self.0.retain(|binding| binding.name != name);
        self.0.push(Binding { name: name.to_owned(), term, is_given: false });
    }

    pub fn get(&self, name: &str) -> Option<&Term<'a>> {
        self.0.iter().find(|binding| binding.name == name).map(|binding| &binding.term)
    }

    pub fn term(&self, name: &str) -> Term<'a> {
        self.get(name).cloned().unwrap_or_else(|| Term::name(name))
    }

    pub fn is_given(&self, name: &str) -> bool {
        self.0.iter().any(|binding| binding.name == name && binding.is_given)
    }

    pub fn with(&self, name: &str, term: Term<'a>) -> Self {
        let mut scope = self.clone();
        scope.bind(name, term);
        scope
    }

    /// What a definition still sees when it is called on `it`.
    pub fn for_definition(&self, it: Term<'a>) -> Self {
        let is_kept = |binding: &&Binding| {
            matches!(binding.name.as_str(), "self" | "triggerer" | "stacks" | "targets")
                || binding.name.starts_with("event.")
        };
        let mut scope = Self(self.0.iter().filter(is_kept).cloned().collect());
        scope.bind("target", it.clone());
        scope.bind("it", it);
        scope
    }

    /// Tries a form's test of a parameter.
    pub fn passes(&self, test: Test) -> bool {
        match (test, self.get(test.name())) {
            (_, None) => false,
            (Test::Holds(name), Some(term)) => {
                self.is_given(name) && !matches!(term, Term::None | Term::Bool(false))
            }
            (Test::Equals(_, value), Some(term)) => term.word().as_deref() == Some(value),
            (Test::IsNegative(_), Some(term)) => term.without_minus().is_some(),
        }
    }
}
