//! Tokens to a tree, by precedence climbing.

use super::lexer::{Token, tokens};
use super::{Expr, Kind, Operator, QUOTE_HINT, Span, SyntaxError, Word};
use crate::limits;

// How tightly each operator binds, the loosest first.
const WHERE: u8 = 1;
const OR: u8 = 2;
const AND: u8 = 3;
const NOT: u8 = 4;
const COMPARE: u8 = 5;
const SUM: u8 = 6;
const PRODUCT: u8 = 7;
const SIGN: u8 = 8;

const KEYWORDS: &[&str] = &["and", "or", "not", "is", "has", "in", "where", "if", "then", "else"];

type Parsed = Result<Expr, SyntaxError>;

pub fn parse(text: &str) -> Parsed {
    let mut parser = Parser { text, tokens: tokens(text)?, at: 0, depth: 0 };
    if parser.peek() == Token::End {
        return Err(SyntaxError {
            span: 0..text.len(),
            message: "this is empty; an expression must stand here".into(),
        });
    }
    let expr = parser.expr(0)?;
    match parser.peek() {
        Token::End
            if parser.at > limits::EXPRESSION_DEPTH && expr.height() > limits::EXPRESSION_DEPTH =>
        {
            Err(parser.too_deep())
        }
        Token::End => Ok(expr),
        Token::Symbol(")" | "]") => {
            Err(parser.error(format!("this is half an expression: {QUOTE_HINT}")))
        }
        Token::Symbol(",") => {
            Err(parser
                .error("a comma cannot stand here; for several, write a list: `[a, b]`".into()))
        }
        Token::Word(word)
            if KEYWORDS.iter().any(|known| *known != word && known.eq_ignore_ascii_case(word)) =>
        {
            Err(parser.error(format!("write `{}`, in lower case", word.to_lowercase())))
        }
        Token::Word(word) if matches!(parser.tokens[parser.at - 1].0, Token::Word("a" | "an")) => {
            Err(parser.error(format!("leave out the article: write `is {word}`")))
        }
        Token::Word(word) if matches!(expr.kind, Kind::Int(_)) => Err(parser.error(format!(
            "a number stands alone; remove `{word}`, or put an operator before it"
        ))),
        _ => Err(parser.unexpected("an operator or the end")),
    }
}

struct Parser<'a> {
    text: &'a str,
    tokens: Vec<(Token<'a>, Span)>,
    at: usize,
    depth: usize,
}

fn operator(token: Token) -> Option<(Operator, u8)> {
    let (Token::Word(text) | Token::Symbol(text)) = token else { return None };
    Some(match text {
        "or" => (Operator::Or, OR),
        "and" => (Operator::And, AND),
        "==" => (Operator::Equal, COMPARE),
        "!=" | "~=" => (Operator::NotEqual, COMPARE),
        "<" => (Operator::Less, COMPARE),
        "<=" => (Operator::AtMost, COMPARE),
        ">" => (Operator::Greater, COMPARE),
        ">=" => (Operator::AtLeast, COMPARE),
        "in" => (Operator::In, COMPARE),
        "+" => (Operator::Add, SUM),
        "-" => (Operator::Subtract, SUM),
        "*" => (Operator::Multiply, PRODUCT),
        "/" => (Operator::Divide, PRODUCT),
        "//" => (Operator::FloorDivide, PRODUCT),
        "%" => (Operator::Remainder, PRODUCT),
        _ => return None,
    })
}

impl<'a> Parser<'a> {
    fn ahead(&self, distance: usize) -> Token<'a> {
        self.tokens.get(self.at + distance).map_or(Token::End, |(token, _)| *token)
    }

    fn peek(&self) -> Token<'a> {
        self.ahead(0)
    }

    fn span(&self) -> Span {
        self.tokens[self.at.min(self.tokens.len() - 1)].1.clone()
    }

    fn eat(&mut self, text: &str) -> bool {
        let found = matches!(self.peek(), Token::Word(word) | Token::Symbol(word) if word == text);
        self.at += usize::from(found);
        found
    }

    fn error(&self, message: String) -> SyntaxError {
        let span = if self.peek() == Token::End { 0..self.text.len() } else { self.span() };
        SyntaxError { span, message }
    }

    fn unexpected(&self, wanted: &str) -> SyntaxError {
        self.error(match self.peek() {
            Token::End if matches!(wanted, "`)`" | "`]`") => {
                format!("{wanted} is missing, or this is half an expression: {QUOTE_HINT}")
            }
            Token::End => format!("this expression ends where {wanted} should follow"),
            _ => format!(
                "expected {wanted}, found `{}`",
                crate::spelling::shorten(&self.text[self.span()])
            ),
        })
    }

    fn expect(&mut self, text: &str) -> Result<(), SyntaxError> {
        if self.eat(text) { Ok(()) } else { Err(self.unexpected(&format!("`{text}`"))) }
    }

    fn word(&mut self) -> Result<Word, SyntaxError> {
        let (Token::Word(text) | Token::Text(text)) = self.peek() else {
            return Err(self.unexpected("a name"));
        };
        let word = Word { text: text.to_owned(), span: self.span() };
        self.at += 1;
        Ok(word)
    }

    /// Ends a node that began at byte `start`.
    fn node(&self, start: usize, kind: Kind) -> Expr {
        Expr { kind, span: start..self.tokens[self.at - 1].1.end }
    }

    fn too_deep(&self) -> SyntaxError {
        self.error(format!(
            "this expression is nested or chained more than {} deep; name parts of it in `values`",
            limits::EXPRESSION_DEPTH
        ))
    }

    /// Counts one more level of the tree, whether it comes from nesting or from a long chain.
    fn deepen(&mut self) -> Result<(), SyntaxError> {
        self.depth += 1;
        if self.depth > limits::EXPRESSION_DEPTH {
            return Err(self.too_deep());
        }
        Ok(())
    }

    fn boxed(&mut self, least: u8) -> Result<Box<Expr>, SyntaxError> {
        self.expr(least).map(Box::new)
    }

    /// Parses operators that bind at least as tightly as `least`.
    fn expr(&mut self, least: u8) -> Parsed {
        let (outer, start) = (self.depth, self.span().start);
        self.deepen()?;
        let mut left = self.prefix()?;
        loop {
            let negated = self.peek() == Token::Word("not")
                && self.ahead(1) == Token::Word("in")
                && least <= COMPARE;
            self.at += usize::from(negated);
            let kind = if let Some((operator, level)) =
                operator(self.peek()).filter(|(_, level)| *level >= least)
            {
                self.at += 1;
                let right = if operator == Operator::In {
                    self.membership()?
                } else {
                    self.boxed(level + 1)?
                };
                Kind::Binary(operator, Box::new(left), right)
            } else if least <= COMPARE && self.eat("is") {
                match self.eat("not") {
                    true => {
                        let is = Kind::Is(Box::new(left), self.word()?);
                        Kind::Not(Box::new(self.node(start, is)))
                    }
                    false => Kind::Is(Box::new(left), self.word()?),
                }
            } else if least <= COMPARE && self.eat("has") {
                Kind::Has(Box::new(left), self.word()?)
            } else if least <= WHERE && self.eat("where") {
                self.filter(left)?
            } else {
                break;
            };
            left = self.node(start, kind);
            if negated {
                left = self.node(start, Kind::Not(Box::new(left)));
            }
            self.deepen()?;
        }
        self.depth = outer;
        Ok(left)
    }

    /// The list of `X in LIST`, which takes a `where` that follows it.
    fn membership(&mut self) -> Result<Box<Expr>, SyntaxError> {
        let list = self.expr(SUM)?;
        if !self.eat("where") {
            return Ok(Box::new(list));
        }
        let start = list.span.start;
        let kind = self.filter(list)?;
        Ok(Box::new(self.node(start, kind)))
    }

    fn filter(&mut self, list: Expr) -> Result<Kind, SyntaxError> {
        let mut element = None;
        if self.ahead(1) == Token::Symbol("->") {
            element = Some(self.word()?);
            self.at += 1;
        }
        Ok(Kind::Where { list: Box::new(list), element, test: self.boxed(WHERE + 1)? })
    }

    fn prefix(&mut self) -> Parsed {
        let start = self.span().start;
        let kind = if self.eat("not") {
            Kind::Not(self.boxed(NOT)?)
        } else if self.eat("-") {
            Kind::Negate(self.boxed(SIGN)?)
        } else if self.eat("+") {
            return self.expr(SIGN);
        } else if self.eat("if") {
            let test = self.boxed(0)?;
            self.expect("then")?;
            let then = self.boxed(0)?;
            self.expect("else")?;
            Kind::If { test, then, otherwise: self.boxed(0)? }
        } else {
            return self.postfix();
        };
        Ok(self.node(start, kind))
    }

    fn postfix(&mut self) -> Parsed {
        let start = self.span().start;
        let mut expr = self.atom()?;
        loop {
            let kind = if self.eat(".") {
                Kind::Field(Box::new(expr), self.word()?)
            } else if self.eat("[") {
                let index = self.boxed(0)?;
                self.expect("]")?;
                Kind::Index(Box::new(expr), index)
            } else {
                return Ok(expr);
            };
            expr = self.node(start, kind);
            self.deepen()?;
        }
    }

    fn atom(&mut self) -> Parsed {
        let start = self.span().start;
        let kind = match self.peek() {
            Token::Int(value) => Kind::Int(value),
            Token::Decimal(value) => Kind::Decimal(value),
            Token::Text(text) => Kind::Text(text.to_owned()),
            Token::Word("true" | "True") => Kind::Bool(true),
            Token::Word("false" | "False") => Kind::Bool(false),
            Token::Word("none") => Kind::None,
            Token::Word(word) if KEYWORDS.contains(&word) => return Err(self.unexpected("a value")),
            Token::Word(_) if self.ahead(1) == Token::Symbol("(") => return self.call(),
            Token::Word(name) => Kind::Name(name.to_owned()),
            Token::Symbol("(") => {
                self.at += 1;
                let inner = self.expr(0)?;
                self.expect(")")?;
                return Ok(inner);
            }
            Token::Symbol(_) | Token::End => return Err(self.unexpected("a value")),
        };
        self.at += 1;
        Ok(self.node(start, kind))
    }

    fn call(&mut self) -> Parsed {
        let name = self.word()?;
        let start = name.span.start;
        self.at += 1;
        let mut args = Vec::new();
        while !self.eat(")") {
            if !args.is_empty() && !self.eat(",") {
                return Err(self.unexpected("`)`"));
            }
            args.push(self.expr(0)?);
        }
        Ok(self.node(start, Kind::Call(name, args)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shape(expr: &Expr) -> String {
        match &expr.kind {
            Kind::Binary(operator, left, right) => {
                format!("({} {operator:?} {})", shape(left), shape(right))
            }
            Kind::Not(inner) => format!("!{}", shape(inner)),
            Kind::Where { list, test, .. } => format!("[{} | {}]", shape(list), shape(test)),
            Kind::Has(inner, status) => format!("({} has {})", shape(inner), status.text),
            Kind::Name(name) => name.clone(),
            other => format!("{other:?}"),
        }
    }

    #[test]
    fn precedence() {
        let shown = |text| shape(&parse(text).unwrap());
        assert_eq!(shown("a + b where not c has d or e"), "[(a Add b) | (!(c has d) Or e)]");
        assert_eq!(shown("a - b - c * d"), "((a Subtract b) Subtract (c Multiply d))");
        assert_eq!(shown("a in b where c"), "(a In [b | c])");
        assert_eq!(shown("a not in b"), "!(a In b)");
        assert_eq!(shown("50%"), "Decimal(500000)");
        assert_eq!(shown("50 % a"), "(Int(50) Remainder a)");
    }

    #[test]
    fn half_an_expression_is_named() {
        assert!(parse("max(1").unwrap_err().message.contains("quotes"));
        assert!(parse("2)").unwrap_err().message.contains("quotes"));
    }

    #[test]
    fn depth_is_limited() {
        assert!(parse(&"(".repeat(500)).unwrap_err().message.contains("nested"));
        assert!(parse(&format!("{}1", "1+".repeat(400))).unwrap_err().message.contains("nested"));
    }
}
