//! Text to tokens.

use super::{Span, SyntaxError};
use crate::{limits, number};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Token<'a> {
    Int(i64),
    Decimal(i64),
    Text(&'a str),
    Word(&'a str),
    Symbol(&'static str),
    End,
}

const SYMBOLS: &[&str] = &[
    "==", "!=", "~=", "<=", ">=", "//", "->", "<", ">", "+", "-", "*", "/", "%", "(", ")", "[",
    "]", ",", ".",
];

pub fn is_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

pub fn tokens(text: &str) -> Result<Vec<(Token<'_>, Span)>, SyntaxError> {
    let mut tokens = Vec::new();
    let mut rest = text.trim_start();
    while !rest.is_empty() {
        let start = text.len() - rest.len();
        let (token, len) = token(rest)
            .map_err(|(len, message)| SyntaxError { span: start..start + len, message })?;
        tokens.push((token, start..start + len));
        if tokens.len() > limits::EXPRESSION_TOKENS {
            let message = format!(
                "this expression is longer than {} words and signs; name parts of it in `values`",
                limits::EXPRESSION_TOKENS
            );
            return Err(SyntaxError { span: 0..1, message });
        }
        rest = rest[len..].trim_start();
    }
    tokens.push((Token::End, text.len()..text.len()));
    Ok(tokens)
}

fn token(rest: &str) -> Result<(Token<'_>, usize), (usize, String)> {
    let mut letters = rest.chars();
    let first = letters.next().unwrap_or(' ');
    if first.is_ascii_digit()
        || (first == '.' && letters.next().is_some_and(|c| c.is_ascii_digit()))
    {
        return number(rest);
    }
    if is_word(first) {
        let len = rest.find(|c| !is_word(c)).unwrap_or(rest.len());
        return Ok((Token::Word(&rest[..len]), len));
    }
    if first == '"' || first == '\'' {
        let len = rest[1..].find(first).ok_or((1, "this quote is never closed".to_owned()))?;
        return Ok((Token::Text(&rest[1..=len]), len + 2));
    }
    if let Some(symbol) = SYMBOLS.iter().find(|symbol| rest.starts_with(**symbol)) {
        return Ok((Token::Symbol(symbol), symbol.len()));
    }
    let message = match first {
        '=' if rest.starts_with("=>") => "write `>=`".to_owned(),
        '=' if rest.starts_with("=<") => "write `<=`".to_owned(),
        '$' => "`$` marks a parameter only in `text`; here, write its bare name".to_owned(),
        '×' => "write `*` to multiply".to_owned(),
        '≥' | '≤' | '≠' => "write `>=`, `<=` or `!=`".to_owned(),
        '=' => "a single `=` is not a test; write `==`".to_owned(),
        '&' => "write `and` in place of `&`".to_owned(),
        '|' => "write `or` in place of `|`".to_owned(),
        '!' => "write `not` in place of `!`".to_owned(),
        '“' | '”' | '‘' | '’' => {
            "this is a curly quote; use a straight one, `\"`".to_owned()
        }
        '–' | '—' | '−' => "this is a typographic dash; use a plain minus, `-`".to_owned(),
        other => format!("`{other}` means nothing in an expression"),
    };
    Err((first.len_utf8(), message))
}

fn number(rest: &str) -> Result<(Token<'_>, usize), (usize, String)> {
    let digits_from = |start: usize| {
        rest[start..].find(|c: char| !c.is_ascii_digit()).map_or(rest.len(), |len| start + len)
    };
    let whole = digits_from(0);
    let has_fraction =
        rest[whole..].starts_with('.') && !rest[whole + 1..].starts_with(char::is_alphabetic);
    let len = if has_fraction { digits_from(whole + 1) } else { whole };
    if !has_fraction && rest[len..].starts_with(is_word) {
        let len = rest.find(|c| !is_word(c)).unwrap_or(rest.len());
        return Ok((Token::Word(&rest[..len]), len));
    }
    // `50%` is a share, but `50 % 7` and `50%7` are remainders.
    let is_share = rest[len..].trim_start().strip_prefix('%').is_some_and(|after| {
        let after = after.trim_start();
        let keyword = ["else", "then", "and", "or"]
            .iter()
            .any(|word| after.strip_prefix(word).is_some_and(|more| !more.starts_with(is_word)));
        keyword || !after.starts_with(|c| is_word(c) || matches!(c, '(' | '-'))
    });
    let token = match (is_share, has_fraction) {
        (true, _) => number::parse_decimal(&rest[..len]).map(|value| Token::Decimal(value / 100)),
        (false, true) => number::parse_decimal(&rest[..len]).map(Token::Decimal),
        (false, false) => rest[..len].parse().ok().map(Token::Int),
    };
    let len = if is_share { rest.find('%').map_or(len, |at| at + 1) } else { len };
    token.map(|token| (token, len)).ok_or((len, "this number is too large".to_owned()))
}
