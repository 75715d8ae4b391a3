//! Looking names and fixed sentences up in a language.

use super::message::{Argument, SEVERAL, counted_by, escaped, filled, joined, parse};
use super::{Context, Translation};
use crate::{Pair, english};

/// The default is English. What a translation lacks is given in English too.
#[derive(Debug, Clone, Copy, Default)]
pub struct Language<'a>(pub Option<&'a Translation>);

impl<'a> Language<'a> {
    #[inline]
    pub fn is_english(self) -> bool {
        self.0.is_none()
    }

    pub fn find(self, context: Context, english: &str) -> Option<&'a str> {
        self.0?.entry(context, &escaped(english))?.words(1)
    }

    #[inline]
    pub fn name<'s>(self, context: Context, english: &'s str) -> &'s str
    where
        'a: 's,
    {
        if self.is_english() { english } else { self.find(context, english).unwrap_or(english) }
    }

    /// A fixed sentence with no placeholders. Translators are given each that is written out in a call.
    #[inline]
    pub fn phrase<'s>(self, english: &'s str) -> &'s str
    where
        'a: 's,
    {
        self.name(Context::Sentence, english)
    }

    /// The same for one that has some.
    pub fn say(self, english: &str, arguments: &[(&str, Argument)]) -> String {
        self.say_as(Context::Sentence, [english; 2], arguments)
    }

    /// The same for one that agrees with a number.
    pub fn say_counted(self, one: &str, many: &str, arguments: &[(&str, Argument)]) -> String {
        self.say_as(Context::Sentence, [one, many], arguments)
    }

    pub fn say_as(
        self,
        context: Context,
        [one, many]: [&str; 2],
        arguments: &[(&str, Argument)],
    ) -> String {
        self.translated(context, many, arguments).unwrap_or_else(|| {
            let Ok(pieces) = parse(many, false) else { return many.to_owned() };
            let singular = parse(one, false).ok().filter(|singular| {
                let counted = counted_by(singular, &pieces);
                arguments
                    .iter()
                    .any(|(name, argument)| Some(*name) == counted && argument.count == 1)
            });
            joined(filled(singular.as_ref().unwrap_or(&pieces), arguments, |_| 0), arguments)
        })
    }

    pub(crate) fn translated(
        self,
        context: Context,
        key: &str,
        arguments: &[(impl AsRef<str>, Argument)],
    ) -> Option<String> {
        Some(joined(self.0?.entry(context, key)?.fill(arguments), arguments))
    }

    /// `a, b and c`.
    pub fn list(self, items: &[String]) -> String {
        match items {
            [first, middle @ .., last] if !self.is_english() => {
                let longer = |list: String, next: &String| {
                    self.say(
                        "{list}, {next}",
                        &[("list", list.into()), ("next", next.clone().into())],
                    )
                };
                let list = middle.iter().fold(first.clone(), longer);
                self.say(
                    "{list} and {last}",
                    &[("list", list.into()), ("last", last.clone().into())],
                )
            }
            _ => english::list(items, "and"),
        }
    }

    /// What a stat is called after a number.
    pub fn unit(self, english: &Pair, count: i64) -> String {
        let own = self.0.and_then(|translation| {
            translation.entry(Context::Stat, &escaped(&english.many))?.words(count)
        });
        own.or_else(|| self.find(Context::Status, &english.many))
            .unwrap_or(english.get(count != 1))
            .to_owned()
    }

    /// The same after 1, and after a large number.
    pub fn pair(self, english: Pair) -> Pair {
        if self.is_english() {
            english
        } else {
            Pair { one: self.unit(&english, 1), many: self.unit(&english, SEVERAL) }
        }
    }

    /// The translation of a definition's `name`, or of its id in words.
    pub fn of_definition(
        self,
        context: Context,
        name: Option<&String>,
        id: &str,
    ) -> Option<&'a str> {
        self.0?;
        self.find(context, name.unwrap_or(&english::words(id)))
    }
}
