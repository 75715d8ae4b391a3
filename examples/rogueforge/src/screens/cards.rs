//! Cards as the items of a menu.

use anyhow::{Context, Result};
use onplay_terminal::describe;

use crate::content::{Rarity, title, word};
use crate::run::{Hero, Shown};
use crate::tables;

/// A label of so many letters fits a screen of 80 columns.
const LABEL_WIDTH: usize = 74;

/// The label and the detail for each card, which comes after its own prefix. The rules are in the
/// label, so that all the cards can be compared at once even on a small screen.
pub fn items(hero: &Hero, cards: Vec<(String, Shown)>) -> Result<Vec<(String, String)>> {
    if cards.is_empty() {
        return Ok(Vec::new());
    }
    let mut holder = hero.clone();
    let identified = Vec::from_iter(cards.into_iter().map(|(prefix, card)| match card {
        Shown::Known(id) => (prefix, id),
        Shown::New(card) => (prefix, holder.take(card, 0)),
    }));
    let rules = tables::rules_for(&holder)?;
    let item = |(prefix, id): (String, String)| {
        let card = rules.card(&id).with_context(|| format!("there is no card {id:?}"))?;
        let rarity = Rarity::ALL.into_iter().find(|&rarity| card.tags.contains(&word(rarity)));
        let cost = card.stats.get("cost").copied().unwrap_or(0);
        let kind =
            format!("{} {}, {cost} energy.", title(rarity.unwrap_or_default()), card.card_type);
        let text = card.text.replace('\n', " ");
        let label = format!("{prefix}{} ({cost}): {text}", card.name);
        let about = describe(&rules, &id);
        let is_whole = label.chars().count() <= LABEL_WIDTH;
        let rest = about.strip_prefix(&text).filter(|_| is_whole).unwrap_or(&about);
        Ok((label, format!("{kind} {}", rest.trim_start()).trim_end().to_owned()))
    };
    identified.into_iter().map(item).collect()
}

/// One item for each different card of the deck, with its number of copies.
pub fn deck(hero: &Hero) -> Result<Vec<(String, String)>> {
    let counted = hero.distinct().into_iter().map(|at| {
        let copies = hero.deck.iter().filter(|&id| *id == hero.deck[at]).count();
        (format!("{copies} × "), Shown::Known(hero.deck[at].clone()))
    });
    items(hero, counted.collect())
}
