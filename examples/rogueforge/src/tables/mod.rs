//! Where the engine comes in: forged definitions are laid over a pack, and a game is played on it.

mod fight;
mod road;

pub use fight::{Encounter, Fight};
pub use road::{Road, Stop};

use std::sync::LazyLock;

use anyhow::{Context, Result, anyhow};
use include_dir::{Dir, include_dir};
use onplay::{CardInfo, Game, Loader, Rules};
use onplay_example_support::files::embedded;
use serde_json::{Map, Value, json};

use crate::definitions;
use crate::forge::Names;
use crate::run::Hero;

pub const PLAYER: &str = "player";
const ENEMY: &str = "enemy";

static PACKS: [(&str, Dir); 2] = [
    ("pack", include_dir!("$CARGO_MANIFEST_DIR/pack")),
    ("packs", include_dir!("$CARGO_MANIFEST_DIR/packs")),
];

/// One of the folders of `packs/`, with these cards added.
fn load(pack: &str, cards: Map<String, Value>) -> Result<Rules> {
    let loader = Loader::new().patch(json!({"cards": cards}).to_string());
    Ok(loader.load_memory(embedded(&PACKS)?, &format!("packs/{pack}"))?)
}

/// The fights' pack, with nothing forged in it.
fn plain_rules() -> Result<&'static Rules> {
    static RULES: LazyLock<Result<Rules>> = LazyLock::new(|| load("run", Map::new()));
    RULES.as_ref().map_err(|error| anyhow!("{error:#}"))
}

fn number(game: &Game, expression: &str) -> Result<i32> {
    let value = game.evaluate(expression)?;
    let number = value.as_i64().and_then(|number| number.try_into().ok());
    number.with_context(|| format!("{expression} is {value}, which is not a small whole number"))
}

/// The hero whom the pack starts with.
pub fn ironclad() -> Result<Hero> {
    let rules = plain_rules()?;
    let game = rules.start(&rules.setup("first_fight")?, 0)?;
    let mut deck: Vec<String> =
        serde_json::from_value(game.evaluate("player.deck + player.hand")?)?;
    deck.sort();
    Ok(Hero::new("The Ironclad", number(&game, "player.max_hp")?, deck))
}

/// Nothing that is forged may pass for one of the pack's own cards.
pub fn pack_names() -> Result<Names> {
    Ok(plain_rules()?.cards().map(|card| card.name).collect())
}

/// The fights' pack, with this hero's cards.
pub fn rules_for(hero: &Hero) -> Result<Rules> {
    load("run", hero_cards(hero))
}

/// A card as the player reads it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Face {
    pub id: String,
    pub name: String,
    pub cost: i64,
    pub text: String,
}

impl From<CardInfo> for Face {
    fn from(CardInfo { id, name, stats, text, .. }: CardInfo) -> Self {
        Self {
            id,
            name,
            cost: stats.get("cost").copied().unwrap_or(0),
            text: text.replace('\n', " "),
        }
    }
}

/// One of the pack's cards, or of those forged for this hero.
pub fn face(hero: &Hero, id: &str) -> Result<Face> {
    let forged = hero.cards().find(|(known, _)| known == id);
    match forged {
        Some((id, card)) => Ok(Face {
            id,
            name: card.name.to_string(),
            cost: card.cost.get().into(),
            text: card.text(),
        }),
        None => {
            Ok(plain_rules()?.card(id).with_context(|| format!("there is no card {id:?}"))?.into())
        }
    }
}

fn hero_cards(hero: &Hero) -> Map<String, Value> {
    hero.cards().map(|(id, card)| (id, definitions::card(&card))).collect()
}
