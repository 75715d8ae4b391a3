//! A study's `keep`: comparisons between the cards' numbers that must stay true.

use onplay_engine::pack::{Catalog, Name, Pos};
use onplay_engine::problem::Problems;
use onplay_engine::syntax::{self, Expr, Kind, Operator};

use super::propose::Proposer;
use super::{Knob, Tuned};

/// Numbers that differ by less are equal, so that `10 * 1.1` is 11.
const ROUNDING: f64 = 1e-7;

#[derive(Debug, Clone, Default)]
pub struct Keep {
    rules: Vec<(Pos, Test)>,
}

#[derive(Debug, Clone)]
enum Test {
    Both(Box<[Test; 2]>),
    Either(Box<[Test; 2]>),
    /// With whether it holds for a difference of its sides that is below, at and above 0.
    Compare([bool; 3], [Term; 2]),
}

#[derive(Debug, Clone)]
enum Term {
    Constant(f64),
    /// An index into the study's `tune`.
    Tuned(usize),
    Arithmetic(fn(f64, f64) -> f64, Box<[Term; 2]>),
}

impl Keep {
    /// The rules that can be read. Mistakes are reported.
    pub(super) fn read(
        lines: &[Name],
        tuned: &[Tuned],
        catalog: &Catalog,
        problems: &mut Problems,
    ) -> Self {
        let read = |line: &Name| {
            let expr = syntax::parse(line).map_err(|error| error.message);
            let test = expr.and_then(|expr| Reader { line, tuned, catalog }.test(&expr));
            Some((line.pos, test.map_err(|text| problems.error(line.pos, text)).ok()?))
        };
        Self { rules: lines.iter().filter_map(read).collect() }
    }

    /// Reports the first rule for which no values are found that also keep those before it.
    pub(super) fn check_possible(&self, knobs: &[Knob], problems: &mut Problems) {
        let is_possible = |rules: &[(Pos, Test)]| {
            Proposer::start(knobs, &Self { rules: rules.to_vec() }).is_some()
        };
        if is_possible(&self.rules) {
            return;
        }
        if let Some(last) = (0..self.rules.len()).find(|&last| !is_possible(&self.rules[..=last])) {
            let is_alone = !is_possible(&self.rules[last..=last]);
            let what = if is_alone { "this" } else { "both this and the rules before it" };
            let message = format!("no values were found in the ranges of `tune` that keep {what}");
            problems.error(self.rules[last].0, message);
        }
    }

    pub fn allows(&self, values: &[i64]) -> bool {
        self.breach(values) == 0.0
    }

    /// 0 if every rule holds. It grows with the rules that do not, and with how far off they are.
    pub(super) fn breach(&self, values: &[i64]) -> f64 {
        self.rules.iter().map(|(_, test)| test.breach(values)).sum()
    }
}

impl Test {
    fn breach(&self, values: &[i64]) -> f64 {
        match self {
            Self::Both(tests) => tests[0].breach(values) + tests[1].breach(values),
            Self::Either(tests) => tests[0].breach(values).min(tests[1].breach(values)),
            Self::Compare([below, at, above], [left, right]) => {
                let gap = left.value(values) - right.value(values);
                let holds = match gap {
                    // A division by 0.
                    _ if !gap.is_finite() => false,
                    _ if gap.abs() < ROUNDING => *at,
                    ..0.0 => *below,
                    _ => *above,
                };
                if holds { 0.0 } else { 1.0 + gap.abs().min(f64::MAX).ln_1p() }
            }
        }
    }
}

impl Term {
    fn value(&self, values: &[i64]) -> f64 {
        match self {
            Self::Constant(number) => *number,
            Self::Tuned(index) => values[*index] as f64,
            Self::Arithmetic(apply, terms) => apply(terms[0].value(values), terms[1].value(values)),
        }
    }
}

struct Reader<'a> {
    line: &'a str,
    tuned: &'a [Tuned],
    catalog: &'a Catalog,
}

impl Reader<'_> {
    fn text(&self, expr: &Expr) -> &str {
        self.line.get(expr.span.clone()).unwrap_or(self.line)
    }

    fn test(&self, expr: &Expr) -> Result<Test, String> {
        let no_comparison = || {
            let text = self.text(expr);
            format!("`{text}` should be a comparison, such as `ogre.attack > pup.attack`")
        };
        let Kind::Binary(operator, left, right) = &expr.kind else { return Err(no_comparison()) };
        let tests = || Ok(Box::new([self.test(left)?, self.test(right)?]));
        let holds = match operator {
            Operator::And => return tests().map(Test::Both),
            Operator::Or => return tests().map(Test::Either),
            Operator::Less => [true, false, false],
            Operator::AtMost => [true, true, false],
            Operator::Equal => [false, true, false],
            Operator::NotEqual => [true, false, true],
            Operator::AtLeast => [false, true, true],
            Operator::Greater => [false, false, true],
            _ => return Err(no_comparison()),
        };
        Ok(Test::Compare(holds, [self.term(left)?, self.term(right)?]))
    }

    fn term(&self, expr: &Expr) -> Result<Term, String> {
        let no_number = || {
            let text = self.text(expr);
            format!(
                "`keep` compares numbers and `CARD.STAT`, joined by + - * and /, but not `{text}`"
            )
        };
        match &expr.kind {
            Kind::Int(number) => Ok(Term::Constant(*number as f64)),
            Kind::Decimal(millionths) => Ok(Term::Constant(*millionths as f64 / 1e6)),
            Kind::Field(card, name) => match &card.kind {
                // An id that is no word, such as `fire-bolt`, stands in quotes.
                Kind::Name(card) | Kind::Text(card) => self.number(card, &name.text),
                _ => Err(no_number()),
            },
            Kind::Negate(inner) => {
                let terms = [Term::Constant(0.0), self.term(inner)?];
                Ok(Term::Arithmetic(|a, b| a - b, Box::new(terms)))
            }
            Kind::Binary(operator, left, right) => {
                let apply: fn(f64, f64) -> f64 = match operator {
                    Operator::Add => |a, b| a + b,
                    Operator::Subtract => |a, b| a - b,
                    Operator::Multiply => |a, b| a * b,
                    Operator::Divide => |a, b| a / b,
                    _ => return Err(no_number()),
                };
                Ok(Term::Arithmetic(apply, Box::new([self.term(left)?, self.term(right)?])))
            }
            _ => Err(no_number()),
        }
    }

    fn number(&self, card: &str, name: &str) -> Result<Term, String> {
        let is_named = |tuned: &Tuned| tuned.card == card && tuned.name == name;
        if let Some(index) = self.tuned.iter().position(is_named) {
            return Ok(Term::Tuned(index));
        }
        let fixed = Tuned::fixed(&format!("{card}.{name}"), self.catalog)?;
        let value = fixed.knob.start;
        match self.tuned.iter().find(|tuned| tuned.shares_place(&fixed)) {
            Some(Tuned { card: other, .. }) => Err(format!(
                "`{card}.{name}` may follow `{other}.{name}` through `extends`; add it to `tune`, as `[{value}, {value}]` if it is to stay"
            )),
            None => Ok(Term::Constant(value as f64)),
        }
    }
}
