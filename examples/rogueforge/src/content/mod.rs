//! What can be forged: typed data from fixed lists, never code.
//!
//! These types are the only description of it. [`Kind::schema`] derives the schema that a model is
//! given, and [`Content::read`] is the validator.

mod bounded;
mod card;
mod enemy;
mod event;
mod flavour;
mod gamble;
mod modifier;
mod reading;

pub use bounded::{Dial, Int, List, Name, Story, Text, printable};
pub use card::{Buff, Card, CardType, Character, Debuff, Effect, Keyword, Rarity};
pub use enemy::{Deed, Enemy, Move, Pattern, Tier};
pub use event::{Choice, Event, Outcome};
pub use flavour::Flavour;
pub use gamble::{Gamble, Table};
pub use modifier::{Hazard, Modifier, Rule, When};
pub use reading::{read, read_card};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::order::Want;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Card,
    Wish,
    Enemy,
    Event,
    Gamble,
    Modifier,
    Character,
}

impl Kind {
    pub const ALL: [Self; 7] = [
        Self::Card,
        Self::Wish,
        Self::Enemy,
        Self::Event,
        Self::Gamble,
        Self::Modifier,
        Self::Character,
    ];

    pub fn schema(self) -> Value {
        match self {
            Self::Card | Self::Wish => reading::schema::<Card>(),
            Self::Enemy => reading::schema::<Enemy>(),
            Self::Event => reading::schema::<Event>(),
            Self::Gamble => reading::schema::<Gamble>(),
            Self::Modifier => reading::schema::<Modifier>(),
            Self::Character => reading::schema::<Character>(),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Content {
    Card(Card),
    Enemy(Enemy),
    Event(Event),
    Gamble(Gamble),
    Modifier(Modifier),
    Character(Character),
}

impl Content {
    /// Validates a generator's reply. Rarity and tier come from the order, whatever the reply says.
    pub fn read(want: &Want, reply: Value) -> Result<Self, String> {
        Ok(match *want {
            Want::Card(rarity) => Self::Card(Card { rarity, ..read(reply)? }),
            Want::Wish(_) => Self::Card(Card { rarity: Rarity::Ancient, ..read(reply)? }),
            Want::Enemy(tier) => Self::Enemy(Enemy { tier, ..read(reply)? }),
            Want::Event => Self::Event(read(reply)?),
            Want::Gamble => Self::Gamble(read(reply)?),
            Want::Modifier => Self::Modifier(read(reply)?),
            Want::Character(_) => Self::Character(read::<Character>(reply)?.with_rarities()),
        })
    }

    pub fn name(&self) -> &str {
        match self {
            Self::Card(card) => &card.name,
            Self::Enemy(enemy) => &enemy.name,
            Self::Event(event) => &event.name,
            Self::Gamble(gamble) => &gamble.name,
            Self::Modifier(modifier) => &modifier.name,
            Self::Character(character) => &character.name,
        }
    }

    /// The cards that it is or has.
    pub fn cards(&self) -> Vec<&Card> {
        match self {
            Self::Card(card) => vec![card],
            Self::Character(hero) => hero.deck().into_iter().map(|(card, _)| card).collect(),
            Self::Enemy(_) | Self::Event(_) | Self::Gamble(_) | Self::Modifier(_) => Vec::new(),
        }
    }

    /// Rules text, made from the data alone.
    pub fn text(&self) -> String {
        match self {
            Self::Card(card) => card.text(),
            Self::Enemy(enemy) => enemy.text(),
            Self::Event(event) => event.text(),
            Self::Gamble(gamble) => gamble.text(),
            Self::Modifier(modifier) => modifier.text(),
            Self::Character(character) => character.text(),
        }
    }
}

/// The word by which a plain enum goes in JSON and in packs.
pub fn word(value: impl Serialize) -> String {
    match serde_json::to_value(value) {
        Ok(Value::String(word)) => word,
        _ => String::new(),
    }
}

/// [`word`] with a capital.
pub fn title(value: impl Serialize) -> String {
    let word = word(value);
    let mut letters = word.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

fn join<T>(items: &[T], between: &str, text: impl Fn(&T) -> String) -> String {
    items.iter().map(text).collect::<Vec<_>>().join(between)
}
