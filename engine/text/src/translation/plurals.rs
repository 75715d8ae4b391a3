//! A file's `Plural-Forms`: which form goes with a number. The rule is an expression in C, as
//! gettext's manual describes it.

/// Far more than any language's rule has.
const MOST_BYTES: usize = 500;
const MOST_FORMS: usize = 6;
/// From the loosest to the tightest. Within a level, the longer come first.
const OPERATORS: [&[&str]; 6] =
    [&["||"], &["&&"], &["==", "!="], &["<=", ">=", "<", ">"], &["+", "-"], &["*", "/", "%"]];

#[derive(Debug)]
pub struct PluralRule {
    pub forms: usize,
    expression: String,
}

/// That of English, for a file that gives none.
impl Default for PluralRule {
    fn default() -> Self {
        Self { forms: 2, expression: "n!=1".into() }
    }
}

impl PluralRule {
    /// From `nplurals=2; plural=(n != 1);`. None unless it gives one of its forms for each number.
    pub fn parse(header: &str) -> Option<Self> {
        let header = String::from_iter(header.split_whitespace());
        let value = |key| header.split(';').find_map(|part| part.strip_prefix(key));
        let rule = Self {
            forms: value("nplurals=")?.parse().ok()?,
            expression: value("plural=")?.to_owned(),
        };
        let is_small = rule.forms <= MOST_FORMS && rule.expression.len() <= MOST_BYTES;
        let is_sound = |number| rule.work_out(number).is_some_and(|form| form < rule.forms as u64);
        (is_small && (0..=120).all(is_sound)).then_some(rule)
    }

    pub fn form(&self, number: i64) -> usize {
        self.work_out(number.unsigned_abs())
            .map_or(0, |form| form.min(self.forms as u64 - 1) as usize)
    }

    /// English has such a form for 1, but Russian uses that form for 21 too.
    pub fn is_for_one_number(&self, form: usize) -> bool {
        (1..=120).filter(|number| self.form(*number) == form).count() <= 1
    }

    fn work_out(&self, number: u64) -> Option<u64> {
        let mut reader = Reader { rest: &self.expression, number, depth: 0 };
        reader.choice().filter(|_| reader.rest.is_empty())
    }
}

/// Works the expression out as it reads it.
struct Reader<'t> {
    rest: &'t str,
    number: u64,
    depth: usize,
}

impl Reader<'_> {
    fn takes(&mut self, token: &str) -> bool {
        self.rest.strip_prefix(token).map(|rest| self.rest = rest).is_some()
    }

    fn choice(&mut self) -> Option<u64> {
        const DEEPEST: usize = 24;
        self.depth = Some(self.depth + 1).filter(|depth| *depth <= DEEPEST)?;
        let mut value = self.binary(0)?;
        if self.takes("?") {
            let then = self.choice().filter(|_| self.takes(":"))?;
            let otherwise = self.choice()?;
            value = if value != 0 { then } else { otherwise };
        }
        self.depth -= 1;
        Some(value)
    }

    fn binary(&mut self, level: usize) -> Option<u64> {
        let Some(operators) = OPERATORS.get(level) else { return self.operand() };
        let mut a = self.binary(level + 1)?;
        while let Some(operator) = operators.iter().find(|operator| self.takes(operator)) {
            let b = self.binary(level + 1)?;
            a = match *operator {
                "||" => (a != 0 || b != 0).into(),
                "&&" => (a != 0 && b != 0).into(),
                "==" => (a == b).into(),
                "!=" => (a != b).into(),
                "<=" => (a <= b).into(),
                ">=" => (a >= b).into(),
                "<" => (a < b).into(),
                ">" => (a > b).into(),
                "+" => a.wrapping_add(b),
                "-" => a.wrapping_sub(b),
                "*" => a.wrapping_mul(b),
                "/" => a.checked_div(b)?,
                _ => a.checked_rem(b)?,
            };
        }
        Some(a)
    }

    fn operand(&mut self) -> Option<u64> {
        if self.takes("n") {
            Some(self.number)
        } else if self.takes("!") {
            Some((self.operand()? == 0).into())
        } else if self.takes("(") {
            self.choice().filter(|_| self.takes(")"))
        } else {
            let (digits, rest) = self
                .rest
                .split_at(self.rest.find(|c: char| !c.is_ascii_digit()).unwrap_or(self.rest.len()));
            self.rest = rest;
            digits.parse().ok()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::PluralRule;

    #[test]
    fn real_rules_pick_their_forms() {
        let forms = |header: &str| {
            [0, 1, 2, 5, 11, 21, 102].map(|number| PluralRule::parse(header).unwrap().form(number))
        };
        assert_eq!(forms("nplurals=1; plural=0;"), [0; 7]);
        assert_eq!(forms("nplurals=2; plural=(n > 1);"), [0, 0, 1, 1, 1, 1, 1]);
        let russian = "nplurals=3; plural=n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2;";
        assert_eq!(forms(russian), [2, 0, 1, 2, 2, 0, 1]);
        let arabic = "nplurals=6; plural=n==0 ? 0 : n==1 ? 1 : n==2 ? 2 : n%100>=3 && n%100<=10 ? 3 : n%100>=11 ? 4 : 5;";
        assert_eq!(forms(arabic), [0, 1, 2, 3, 4, 4, 5]);
    }

    #[test]
    fn a_rule_that_cannot_pick_is_refused() {
        let deep = format!("{}n{}", "(".repeat(200), ")".repeat(200));
        for rule in ["n", "n/0", "n!=", "(n>1", "m>1", "n>1?0", &deep] {
            assert!(PluralRule::parse(&format!("nplurals=2; plural={rule};")).is_none(), "{rule}");
        }
        assert!(PluralRule::parse("nplurals=0; plural=0;").is_none());
    }
}
