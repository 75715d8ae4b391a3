//! The names that a run has used, so that none comes twice.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::content::{Content, Name};

/// How much of a name is kept when it needs an epithet, so that the whole still fits a [`Name`].
const KEPT: usize = 40;

static EPITHETS: LazyLock<Vec<String>> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../data/words/epithets.json")).expect("the tests read it")
});

/// Case, spaces and punctuation do not make a name new, so "Cut+" cannot pass for an upgrade.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Names(BTreeSet<String>);

impl Names {
    /// False if it was used already.
    fn add(&mut self, name: &str) -> bool {
        self.0.insert(key(name))
    }

    pub fn add_all(&mut self, others: Self) {
        self.0.extend(others.0);
    }

    /// The first of its names that is used already, or that it has twice.
    pub fn repeated_in(&self, content: &Content) -> Option<String> {
        let (mut used, mut content) = (self.clone(), content.clone());
        names_in(&mut content).into_iter().find(|name| !used.add(name)).map(|name| name.to_string())
    }

    /// Adds its names. One that is used already gets an epithet first.
    pub fn claim(&mut self, content: &mut Content) {
        for name in names_in(content) {
            let stem: String = name.trim_start_matches("The ").chars().take(KEPT).collect();
            let mut round = 0;
            while !self.add(name) {
                let epithet = &EPITHETS[(self.0.len() + round) % EPITHETS.len()];
                *name = Name::new(&match round / EPITHETS.len() {
                    0 => format!("{epithet} {stem}"),
                    lap => format!("{epithet} {stem} {}", lap + 1),
                });
                round += 1;
            }
        }
    }
}

impl<S: AsRef<str>> FromIterator<S> for Names {
    fn from_iter<I: IntoIterator<Item = S>>(names: I) -> Self {
        Self(names.into_iter().map(|name| key(name.as_ref())).collect())
    }
}

fn key(name: &str) -> String {
    name.to_lowercase().chars().filter(|c| c.is_alphanumeric()).collect()
}

fn names_in(content: &mut Content) -> Vec<&mut Name> {
    match content {
        Content::Card(card) => vec![&mut card.name],
        Content::Enemy(enemy) => vec![&mut enemy.name],
        Content::Event(event) => vec![&mut event.name],
        Content::Gamble(gamble) => vec![&mut gamble.name],
        Content::Modifier(modifier) => vec![&mut modifier.name],
        Content::Character(hero) => {
            let cards =
                [&mut hero.attack, &mut hero.guard].into_iter().chain(hero.signatures.iter_mut());
            cards.map(|card| &mut card.name).chain([&mut hero.name]).collect()
        }
    }
}
