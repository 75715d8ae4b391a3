//! Text in a cell, which a spreadsheet must not take for anything else.

use std::borrow::Cow;
use std::fmt::{self, Display, Write};

/// A cell that a spreadsheet keeps as text. What it could take for a formula, a number, a date or
/// a truth value gets an apostrophe in front.
#[derive(Debug, Clone, Copy)]
pub struct Text<'a>(pub &'a str);

impl Text<'_> {
    fn could_be_misread(self) -> bool {
        const MONTHS: &str = "january february march april may june july august september \
                              october november december";
        let letters = self.0.find(|c: char| !c.is_alphabetic()).unwrap_or(self.0.len());
        let (word, rest) = self.0.split_at(letters);
        let starts_month = |month: &str| {
            month.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word))
        };
        match (word, rest.trim()) {
            ("", _) => !self.0.is_empty(),
            (_, "") => word.eq_ignore_ascii_case("true") || word.eq_ignore_ascii_case("false"),
            (_, rest) => {
                let is_day = rest.trim_start_matches(['-', '/', '.', ',', ' ']);
                is_day.starts_with(|c: char| c.is_ascii_digit())
                    && word.len() >= 3
                    && MONTHS.split(' ').any(starts_month)
            }
        }
    }
}

/// Where a spreadsheet may start a cell or a row, besides a comma. One that splits there does not
/// heed quotes that were opened after a comma.
const OTHER_SEPARATORS: [char; 5] = [';', '\t', '|', '\r', '\n'];

fn starts_formula(text: &str) -> bool {
    let text = text.trim_start_matches(|c: char| matches!(c, '"' | '\'') || c.is_whitespace());
    text.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
}

impl Display for Text<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_cell(f, if self.could_be_misread() { "'" } else { "" }, self.0)
    }
}

/// Writes `mark` and the text, in quotes if need be, so that no part of it can be a formula.
pub(super) fn write_cell(out: &mut impl Write, mark: &str, text: &str) -> fmt::Result {
    if !text.contains(|c| c == ',' || c == '"' || OTHER_SEPARATORS.contains(&c)) {
        return out.write_str(mark).and_then(|()| out.write_str(text));
    }
    write!(out, "\"{mark}")?;
    for (index, part) in text.split_inclusive(OTHER_SEPARATORS).enumerate() {
        let mark = if index > 0 && starts_formula(part) { "'" } else { "" };
        write!(out, "{mark}{}", part.replace('"', "\"\""))?;
    }
    out.write_char('"')
}

/// The text that [`Text`] has written as this cell, and whether it was marked as text.
pub(super) fn unmarked(cell: &str) -> (Cow<'_, str>, bool) {
    let bare =
        cell.strip_prefix('\'').filter(|rest| rest.is_empty() || Text(rest).could_be_misread());
    let cell = bare.unwrap_or(cell);
    if !cell.contains(OTHER_SEPARATORS) {
        return (cell.into(), bare.is_some());
    }
    let parts = cell.split_inclusive(OTHER_SEPARATORS).enumerate().map(|(index, part)| {
        part.strip_prefix('\'').filter(|rest| index > 0 && starts_formula(rest)).unwrap_or(part)
    });
    (String::from_iter(parts).replace("\r\n", "\n").into(), bare.is_some())
}

#[cfg(test)]
mod tests {
    use super::Text;

    #[test]
    fn a_name_stays_text() {
        for name in ["=1+1", "+1 Sword", "-", "@a", " =1", "007", "1/2", "MAR1", "Sept-2", "True"] {
            assert_eq!(Text(name).to_string(), format!("'{name}"));
        }
        for name in ["", "Alpha Wolf", "Marksman 2", "May Queen", "p1", "Éclair", "狼"] {
            assert_eq!(Text(name).to_string(), name);
        }
        assert_eq!(Text("=A(\"b\",1)").to_string(), "\"'=A(\"\"b\"\",1)\"");
    }

    #[test]
    fn no_separator_lets_a_formula_out() {
        for separator in [";", "\t", "|", "\r", "\n", "\r\n", ";;"] {
            for formula in ["=1+1", "+1", "-1", "@a", " =1", "\"=1\""] {
                let written = Text(&format!("a{separator}{formula}")).to_string();
                assert_eq!(written, format!("\"a{separator}'{}\"", formula.replace('"', "\"\"")));
            }
        }
        assert_eq!(Text("Fire; Ice, +1").to_string(), "\"Fire; Ice, +1\"");
    }
}
