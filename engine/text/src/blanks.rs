//! What a template's `$names` stand for.

use crate::english;
use crate::live::Now;
use crate::term::{Core, Term};

#[derive(Debug, Clone)]
struct Entry<'a> {
    name: &'a str,
    term: Term<'a>,
    is_given: bool,
    now: Option<Now>,
}

#[derive(Debug, Clone, Default)]
pub struct Blanks<'a>(Vec<Entry<'a>>);

impl<'a> Blanks<'a> {
    pub fn give(&mut self, name: &'a str, term: Term<'a>) {
        self.set(name, term, true);
    }

    /// A name that is not given, such as a parameter with its default, leaves out its `[ … ]`.
    pub fn set(&mut self, name: &'a str, term: Term<'a>, is_given: bool) {
        self.0.push(Entry { name, term, is_given, now: None });
    }

    /// Says what a name that has been given comes to, in a live text.
    pub fn set_now(&mut self, name: &str, now: Option<Now>) {
        if let Some(entry) = self.0.iter_mut().rfind(|entry| entry.name == name) {
            entry.now = now;
        }
    }

    pub fn now(&self, name: &str) -> Option<Now> {
        self.entry(name)?.now
    }

    pub fn with(mut self, name: &'a str, term: Term<'a>) -> Self {
        self.give(name, term);
        self
    }

    /// For a definition that is used on `it`.
    pub fn about(self, it: Term<'a>) -> Self {
        self.with("target", it.clone()).with("it", it)
    }

    /// The latest of that name.
    fn entry(&self, name: &str) -> Option<&Entry<'a>> {
        self.0.iter().rfind(|entry| entry.name == name)
    }

    pub fn get(&self, name: &str) -> Option<&Term<'a>> {
        self.entry(name).map(|entry| &entry.term)
    }

    pub fn is_given(&self, name: &str) -> bool {
        self.entry(name).is_some_and(|entry| entry.is_given)
    }

    /// Any template may name `self`, the seats and the game. A name that has no term reads as it is spelt.
    pub fn term(&self, name: &str) -> Term<'a> {
        self.get(name).cloned().unwrap_or_else(|| match name {
            "self" => Core::Source.into(),
            "owner" => Core::Owner.into(),
            "opponent" => Core::Opponent.into(),
            "game" => Core::Game.into(),
            "it" | "target" => Term::unknown_thing(),
            "stacks" => Term::unknown_stacks(),
            _ => Term::Described(english::words(name)),
        })
    }
}
