//! The syntax of expressions and of text templates. Types and meaning are in `check`.

mod lexer;
mod parser;
mod part_key;
pub mod template;

use std::ops::Range;

pub(crate) use lexer::is_word;
pub use parser::parse;
pub use part_key::PartKey;

pub const QUOTE_HINT: &str =
    "inside `{}` or `[]`, YAML needs quotes around an expression with a comma or a bracket";

/// The message for a key that YAML has cut off an expression at a comma.
pub(crate) fn half_expression(key: &str) -> Option<String> {
    (key.matches(')').count() > key.matches('(').count())
        .then(|| format!("`{key}` is half an expression: {QUOTE_HINT}"))
}

/// Bytes of the expression's text.
pub type Span = Range<usize>;

#[derive(Debug, Clone, PartialEq)]
pub struct SyntaxError {
    pub span: Span,
    pub message: String,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Expr {
    pub kind: Kind,
    pub span: Span,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Word {
    pub text: String,
    pub span: Span,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Kind {
    Int(i64),
    /// In millionths. `50%` is one too.
    Decimal(i64),
    Bool(bool),
    None,
    Text(String),
    Name(String),
    Field(Box<Expr>, Word),
    Index(Box<Expr>, Box<Expr>),
    Call(Word, Vec<Expr>),
    Not(Box<Expr>),
    Negate(Box<Expr>),
    Binary(Operator, Box<Expr>, Box<Expr>),
    Is(Box<Expr>, Word),
    Has(Box<Expr>, Word),
    /// `LIST where TEST`, or `LIST where NAME -> TEST`.
    Where {
        list: Box<Expr>,
        element: Option<Word>,
        test: Box<Expr>,
    },
    If {
        test: Box<Expr>,
        then: Box<Expr>,
        otherwise: Box<Expr>,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Operator {
    Or,
    And,
    Equal,
    NotEqual,
    Less,
    AtMost,
    Greater,
    AtLeast,
    In,
    Add,
    Subtract,
    Multiply,
    Divide,
    FloorDivide,
    Remainder,
}

impl Expr {
    /// The parts of `a and b and c`.
    pub fn conjuncts(&self) -> Vec<&Expr> {
        match &self.kind {
            Kind::Binary(Operator::And, left, right) => {
                [left.conjuncts(), right.conjuncts()].concat()
            }
            _ => vec![self],
        }
    }

    /// The expressions that this one is made of.
    fn parts(&self) -> Vec<&Expr> {
        match &self.kind {
            Kind::Field(inner, _) | Kind::Is(inner, _) | Kind::Has(inner, _) => vec![inner],
            Kind::Not(inner) | Kind::Negate(inner) => vec![inner],
            Kind::Index(left, right) | Kind::Binary(_, left, right) => vec![left, right],
            Kind::Call(_, args) => args.iter().collect(),
            Kind::Where { list, test, .. } => vec![list, test],
            Kind::If { test, then, otherwise } => vec![test, then, otherwise],
            Kind::Int(_) | Kind::Decimal(_) | Kind::Bool(_) | Kind::None => Vec::new(),
            Kind::Text(_) | Kind::Name(_) => Vec::new(),
        }
    }

    fn height(&self) -> usize {
        1 + self.parts().into_iter().map(Self::height).max().unwrap_or(0)
    }

    pub fn as_name(&self) -> Option<&str> {
        if let Kind::Name(name) = &self.kind { Some(name) } else { None }
    }
}
