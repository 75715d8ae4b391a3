//! A pack's templates as messages. Each way in which one can come out is a whole sentence for a
//! translator: with each `[ … ]` or without it, and with the reader as `you` or not.

use onplay_language::syntax::template::{self, Agreeing, Blank, Part};

use super::message::{Argument, SEVERAL, escaped};
use super::{Context, Language};
use crate::english;
use crate::labels::{self, Filling};
use crate::log::Told;

/// The `$names` of the log that may be one thing or several.
const LISTS: [&str; 4] = ["cards", "names", "thing", "seats"];
/// Those that are never the reader.
const NOT_YOU: [&str; 12] = [
    "card", "cards", "names", "count", "amount", "value", "name", "face", "to", "from", "pile",
    "game",
];
/// With more, a template's sentences would be too many to translate.
const MOST_OPTIONAL_PARTS: usize = 5;

/// What the words after a `$name` agree with.
#[derive(Clone, Copy, PartialEq)]
enum Sort {
    You,
    One,
    Number,
    /// One name or several.
    Names,
}

/// The English of a message in both its forms, and what stands for its placeholders.
#[derive(Default)]
pub struct Message {
    pub one: String,
    pub many: String,
    arguments: Vec<(String, Argument)>,
}

struct Builder<'f> {
    message: Message,
    /// None for a `$name` that reads as nothing.
    value_of: &'f mut dyn FnMut(&Blank) -> Option<(Sort, Argument)>,
    /// Whether `(s)` after a name ends a verb, as in the log, and not a noun.
    has_verbs: bool,
    latest: Sort,
    /// What stands for a `$name` that reads as nothing, outside any `[ … ]`.
    nothing: &'f str,
}

impl Builder<'_> {
    fn push(&mut self, words: &str) {
        self.message.one += words;
        self.message.many += words;
    }

    fn add(&mut self, parts: &[Part]) {
        for part in parts {
            match part {
                Part::Text(text) => self.push(&escaped(text)),
                Part::Blank(blank) => self.add_blank(blank),
                Part::Agreeing(agreeing) => {
                    let [one, many] = match *agreeing {
                        Agreeing::Words { one, many } => [one, many],
                        Agreeing::Ending(ending)
                            if self.has_verbs && self.latest != Sort::Number =>
                        {
                            [ending, ""]
                        }
                        Agreeing::Ending(ending) => ["", ending],
                    };
                    self.message.one += if self.latest == Sort::You { many } else { one };
                    self.message.many += if self.latest == Sort::One { one } else { many };
                }
                Part::Optional(inner) => {
                    if template::blanks(inner)
                        .into_iter()
                        .all(|blank| (self.value_of)(blank).is_some())
                    {
                        self.add(inner);
                    }
                }
                Part::Joinable(inner) => self.add(inner),
            }
        }
    }

    fn add_blank(&mut self, blank: &Blank) {
        let (sort, argument) = (self.value_of)(blank)
            .unwrap_or((if self.has_verbs { Sort::One } else { Sort::Names }, self.nothing.into()));
        self.latest = sort;
        if sort == Sort::You {
            return self.push(if blank.is_possessive { "your" } else { "you" });
        }
        let name =
            blank.member.map_or(blank.name.to_owned(), |member| format!("{}_{member}", blank.name));
        let name = if blank.sign == Some('+') { format!("signed_{name}") } else { name };
        self.push(&format!("{{{name}}}{}", if blank.is_possessive { "'s" } else { "" }));
        self.message.arguments.push((name, argument));
    }
}

fn build(
    parts: &[Part],
    has_verbs: bool,
    nothing: &str,
    value_of: &mut dyn FnMut(&Blank) -> Option<(Sort, Argument)>,
) -> Message {
    let mut builder =
        Builder { message: Message::default(), value_of, has_verbs, latest: Sort::One, nothing };
    builder.add(parts);
    let Message { one, many, arguments } = builder.message;
    let [one, many] =
        [one, many].map(|words| if has_verbs { english::sentence(&words) } else { words });
    Message { one, many, arguments }
}

/// Each set of `$names` whose absence gives the template other words.
fn absences<'a>(parts: &[Part<'a>]) -> Vec<Vec<(&'a str, Option<&'a str>)>> {
    let optional = parts.iter().filter_map(|part| {
        if let Part::Optional(inner) = part {
            template::blanks(inner).first().copied()
        } else {
            None
        }
    });
    let mut sets = vec![Vec::new()];
    for blank in optional.take(MOST_OPTIONAL_PARTS) {
        sets.extend(
            sets.clone().into_iter().map(|set| [set, vec![(blank.name, blank.member)]].concat()),
        );
    }
    sets
}

/// Every message that a prompt, a label or a reason can be.
pub fn of_label(source: &str) -> Vec<Message> {
    let parts = template::parse(source);
    let message = |absent: Vec<_>| {
        build(&parts, false, "", &mut |blank| {
            (!absent.contains(&(blank.name, blank.member))).then(|| (Sort::Names, "".into()))
        })
    };
    absences(&parts).into_iter().map(message).collect()
}

/// The same for the log. `is_number` tells the `$names` that are numbers, and so no seats.
pub fn of_log(source: &str, is_number: &dyn Fn(&str) -> bool) -> Vec<Message> {
    let parts = template::parse(source);
    let names = template::blanks(&parts).into_iter().map(|blank| blank.name);
    let readers = Vec::from_iter(names.filter(|name| !NOT_YOU.contains(name) && !is_number(name)));
    let mut messages = Vec::new();
    for absent in absences(&parts) {
        for you in [None].into_iter().chain(readers.iter().map(Some)) {
            messages.push(build(&parts, true, "", &mut |blank| {
                let sort = match blank.name {
                    _ if absent.contains(&(blank.name, blank.member)) => return None,
                    name if you == Some(&name) => Sort::You,
                    name if is_number(name) => Sort::Number,
                    name if LISTS.contains(&name) => Sort::Names,
                    _ => Sort::One,
                };
                Some((sort, "".into()))
            }));
        }
    }
    messages
}

fn number(blank: &Blank, count: i64) -> Argument {
    Argument { text: labels::spelt(blank, Some(Filling::Number(count))), count }
}

impl Language<'_> {
    /// Fills a prompt, a label or a reason in. A `$name` for which `filling` gives nothing stays as it is written.
    pub fn fill_in(
        self,
        template: &str,
        mut filling: impl FnMut(&str, Option<&str>) -> Option<Filling>,
    ) -> String {
        if self.is_english() {
            return labels::fill_in(template, filling);
        }
        let message =
            build(&template::parse(template), false, self.phrase("nothing"), &mut |blank| {
                Some((
                    Sort::Names,
                    match filling(blank.name, blank.member) {
                        Some(Filling::Number(count)) => number(blank, count),
                        Some(Filling::Names(names)) if names.is_empty() => return None,
                        Some(Filling::Names(names)) => Argument {
                            text: self.list(&names),
                            count: if names.len() == 1 { 1 } else { SEVERAL },
                        },
                        None => labels::spelt(blank, None).into(),
                    },
                ))
            });
        self.translated(Context::Sentence, &message.many, &message.arguments)
            .unwrap_or_else(|| labels::fill_in(template, filling))
    }

    /// A sentence of the log, if the language has it.
    pub(crate) fn of_log(self, parts: &[Part], told: &[(&str, Told)]) -> Option<String> {
        self.0?;
        let told_of =
            |name: &str| told.iter().rfind(|(known, _)| *known == name).map(|(_, told)| told);
        let names = template::blanks(parts).into_iter().map(|blank| blank.name);
        let you = names
            .into_iter()
            .find(|name| told_of(name) == Some(&Told::You) && !NOT_YOU.contains(name));
        let mut latest_number = SEVERAL;
        let message = build(parts, true, self.phrase("nothing"), &mut |blank| {
            let sort = if LISTS.contains(&blank.name) { Sort::Names } else { Sort::One };
            Some(match told_of(blank.name)? {
                Told::You if you == Some(blank.name) => (Sort::You, "".into()),
                Told::You => (sort, self.phrase("you").into()),
                Told::Name(name) => (sort, name.as_str().into()),
                Told::Several(words) => (sort, Argument { text: words.clone(), count: SEVERAL }),
                Told::Number(count) => {
                    latest_number = *count;
                    (Sort::Number, number(blank, *count))
                }
                Told::Unit(unit) => (sort, self.unit(unit, latest_number).into()),
                Told::Holds => (sort, self.phrase("yes").into()),
            })
        });
        self.translated(Context::Sentence, &message.many, &message.arguments)
            .map(|words| english::capitalized(&words))
    }
}
