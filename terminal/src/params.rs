//! What an action's option has picked, whatever its parameters are called.

use onplay::{Choice, Handle};

use crate::glossary::Glossary;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Pick<'a> {
    Thing(&'a Handle),
    Number(i64),
}

/// The ids of its action's parameters, in order.
pub fn of<'a>(option: &Choice, glossary: &'a Glossary) -> &'a [String] {
    let mut actions = glossary.catalog.actions.iter();
    actions.find(|action| Some(&action.id) == option.action.as_ref()).map_or(&[], |at| &at.params)
}

pub fn pick<'a>(option: &'a Choice, param: &str) -> Option<Pick<'a>> {
    let thing = match param {
        "card" => option.card.as_ref(),
        "target" => option.target.as_ref(),
        _ => option.params.get(param),
    };
    thing.map(Pick::Thing).or(option.numbers.get(param).copied().map(Pick::Number))
}

/// The seats, slots and cards that it has picked, in order. A question's option has one at most.
pub fn things<'a>(option: &'a Choice, glossary: &Glossary) -> Vec<&'a Handle> {
    let picks = of(option, glossary).iter().filter_map(|param| match pick(option, param)? {
        Pick::Thing(thing) => Some(thing),
        Pick::Number(_) => None,
    });
    if option.action.is_some() { picks.collect() } else { option.card.iter().collect() }
}

/// What it is done with: its card, or else the first of several parameters, as a piece that moves.
pub fn subject<'a>(option: &'a Choice, glossary: &Glossary) -> Option<&'a Handle> {
    let first = match of(option, glossary) {
        [first, _, ..] => option.params.get(first),
        _ => None,
    };
    option.card.as_ref().or(first)
}
