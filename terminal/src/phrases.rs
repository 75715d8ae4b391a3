//! The terminal's own words, in the language of the game that is being played.

use std::cell::RefCell;
use std::fmt::Display;

use onplay::{Rules, Translator};

use crate::table::flavour_in;

thread_local! {
    /// Nearly every part of a page has a word of its own, so this is not handed down to them all.
    static TRANSLATOR: RefCell<Translator> = RefCell::default();
}

/// While it lives, the terminal speaks the language of some rules.
pub struct Speaking(Translator);

impl Speaking {
    pub fn as_in(rules: &Rules) -> Self {
        Self(TRANSLATOR.replace(rules.translator()))
    }
}

impl Drop for Speaking {
    fn drop(&mut self) {
        TRANSLATOR.set(std::mem::take(&mut self.0));
    }
}

/// Translators are given each text that is written out in a call of this, or of [`say`].
pub fn phrase(english: &str) -> String {
    TRANSLATOR.with_borrow(|translator| translator.text(english).to_owned())
}

pub fn say(english: &str, values: &[(&str, &dyn Display)]) -> String {
    TRANSLATOR.with_borrow(|translator| translator.fill(english, values))
}

/// One that the game gives by its id.
pub fn word(id: &str) -> String {
    TRANSLATOR.with_borrow(|translator| translator.word(id))
}

pub fn list(names: impl IntoIterator<Item = String>) -> String {
    TRANSLATOR.with_borrow(|translator| translator.list(&Vec::from_iter(names)))
}

/// All that the terminal asks a [`Translator`] for: its own words, and those that it takes from a pack's `meta`.
pub fn texts_to_translate(rules: &Rules) -> Vec<String> {
    let own = include_str!("phrases.txt")
        .lines()
        .filter_map(|line| Some(line.split_once('\t')?.1.to_owned()));
    let catalog = rules.catalog();
    let short_names =
        catalog.meta["terminal"]["names"].as_object().into_iter().flat_map(|names| names.values());
    let flavours = catalog.cards.iter().filter_map(|card| flavour_in(&card.meta));
    let of_pack = short_names.filter_map(|name| name.as_str()).chain(flavours);
    own.chain(of_pack.map(|text| text.replace('{', "{{").replace('}', "}}"))).collect()
}
