//! Templates that are filled in as a game runs: a question's prompt, and an action's label.

use onplay_language::syntax::template::{self, Agreeing, Blank, Part};

/// What stands for a `$name`.
#[derive(Debug, Clone, PartialEq)]
pub enum Filling {
    Number(i64),
    /// One name or several. With none it reads as nothing.
    Names(Vec<String>),
}

/// Each `$name` of a template, with what follows its dot.
pub fn names_in(template: &str) -> Vec<(&str, Option<&str>)> {
    let parts = template::parse(template);
    template::blanks(&parts).into_iter().map(|blank| (blank.name, blank.member)).collect()
}

/// A `$name` for which `filling` gives nothing stays as it is written.
pub(crate) fn fill_in(
    template: &str,
    mut filling: impl FnMut(&str, Option<&str>) -> Option<Filling>,
) -> String {
    let mut words = String::new();
    write(&template::parse(template), &mut filling, &mut words, &mut false);
    words
}

/// Gives whether no `$name` among the parts read as nothing.
fn write(
    parts: &[Part],
    filling: &mut impl FnMut(&str, Option<&str>) -> Option<Filling>,
    words: &mut String,
    is_many: &mut bool,
) -> bool {
    let mut is_whole = true;
    for part in parts {
        match part {
            Part::Text(text) => *words += text,
            Part::Blank(blank) => {
                let found = filling(blank.name, blank.member);
                is_whole &= found != Some(Filling::Names(Vec::new()));
                *is_many = match &found {
                    Some(Filling::Number(number)) => *number != 1,
                    Some(Filling::Names(names)) => names.len() > 1,
                    None => false,
                };
                *words += &spelt(blank, found);
                *words += if blank.is_possessive { "'s" } else { "" };
            }
            Part::Agreeing(Agreeing::Ending(ending)) => {
                *words += if *is_many { ending } else { "" }
            }
            Part::Agreeing(Agreeing::Words { one, many }) => {
                *words += if *is_many { many } else { one }
            }
            Part::Optional(inner) => {
                let start = words.len();
                if !write(inner, filling, words, is_many) {
                    words.truncate(start);
                }
            }
            Part::Joinable(inner) => {
                words.push('<');
                is_whole &= write(inner, filling, words, is_many);
                words.push('>');
            }
        }
    }
    is_whole
}

pub(crate) fn spelt(blank: &Blank, filling: Option<Filling>) -> String {
    match (filling, blank.sign) {
        (Some(Filling::Number(number)), Some('+')) => format!("{number:+}"),
        (Some(Filling::Number(number)), Some(_)) => number.unsigned_abs().to_string(),
        (Some(Filling::Number(number)), None) => number.to_string(),
        (Some(Filling::Names(names)), _) => match &names[..] {
            [] => "nothing".to_owned(),
            names => crate::english::list(names, "and"),
        },
        (None, sign) => {
            let name = format!("{}{}", sign.map(String::from).unwrap_or_default(), blank.name);
            blank.member.map_or(format!("${name}"), |member| format!("${{{name}.{member}}}"))
        }
    }
}
