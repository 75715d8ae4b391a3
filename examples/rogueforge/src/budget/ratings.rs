//! From what `onplay rate` measured to a score for each real card's mechanics.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use super::calibration::Mechanics;
use super::{Prices, RealCard, hundredths, real_cards};
use crate::versioned::parse_versioned;

/// Of `onplay rate --json`.
const VERSION: u32 = 1;
/// The rating pack's card that costs 1 and does nothing.
const BLANK: &str = "blank";

#[derive(Deserialize)]
struct Document {
    matches: Vec<Match>,
    cards: Vec<Rating>,
}

/// Its id is `DECK_OPPONENT`.
#[derive(Deserialize)]
struct Match {
    id: String,
}

#[derive(Deserialize)]
struct Rating {
    id: String,
    worth: f64,
    by_match: Vec<f64>,
}

/// It has the blank, and every real card with its upgrade.
pub struct Ratings {
    /// The places of each deck's matches.
    decks: Vec<Vec<usize>>,
    cards: BTreeMap<String, Rating>,
}

impl Ratings {
    pub fn shipped() -> Self {
        Self::parse(include_str!("../../data/ratings.json")).expect("the tests read it")
    }

    pub fn parse(text: &str) -> Result<Self> {
        let Document { matches, cards } = parse_versioned(text, VERSION)?;
        ensure!(!matches.is_empty(), "it has no matches");
        let cards = BTreeMap::from_iter(cards.into_iter().map(|card| (card.id.clone(), card)));
        let ids = real_cards().iter().flat_map(|card| [card.id.clone(), upgrade(card)]);
        for id in ids.chain([BLANK.into()]) {
            let card = cards.get(&id).with_context(|| format!("it does not rate {id}"))?;
            ensure!(card.by_match.len() == matches.len(), "it does not rate {id} in every match");
        }
        let mut decks = BTreeMap::<&str, Vec<usize>>::new();
        for (place, each) in matches.iter().enumerate() {
            decks.entry(each.id.split('_').next().unwrap_or_default()).or_default().push(place);
        }
        Ok(Self { decks: decks.into_values().collect(), cards })
    }

    pub fn upgrades_above_base(&self) -> usize {
        let is_above =
            |card: &&RealCard| self.cards[&upgrade(card)].worth > self.cards[&card.id].worth;
        real_cards().iter().filter(is_above).count()
    }

    /// A card scores what it does in the deck that suits it best, as a player would use it. Its
    /// mechanics are that, less the score of its plain effects.
    pub fn mechanics(&self) -> Mechanics {
        let scales = Vec::from_iter(self.decks.iter().map(|deck| (deck, self.scale(deck))));
        let value = |card: &RealCard| {
            let scores = scales.iter().map(|(deck, [per_hp, per_energy])| {
                let [hp, energy] = self.over_blank(card, deck);
                per_hp * hp + per_energy * energy
            });
            let best = scores.fold(f64::MIN, f64::max);
            (card.id.clone(), hundredths(best - card.plain_score(&Prices::ORIGINAL)))
        };
        real_cards().iter().filter(|card| card.has_mechanics).map(value).collect()
    }

    /// The HP that it saves in this deck, and the energy that it costs, beyond the blank's.
    fn over_blank(&self, card: &RealCard, deck: &[usize]) -> [f64; 2] {
        let (own, blank) = (&self.cards[&card.id].by_match, &self.cards[BLANK].by_match);
        let saved: f64 = deck.iter().map(|&place| own[place] - blank[place]).sum();
        [saved / deck.len() as f64, f64::from(card.cost - 1)]
    }

    /// The score of one HP and of one energy in this deck: a least-squares fit to the cards that
    /// have no mechanics, and whose score is therefore known.
    fn scale(&self, deck: &[usize]) -> [f64; 2] {
        let [mut hh, mut he, mut ee, mut hs, mut es] = [0.0; 5];
        for card in real_cards().iter().filter(|card| !card.has_mechanics) {
            let ([hp, energy], score) =
                (self.over_blank(card, deck), card.plain_score(&Prices::ORIGINAL));
            (hh, he, ee) = (hh + hp * hp, he + hp * energy, ee + energy * energy);
            (hs, es) = (hs + hp * score, es + energy * score);
        }
        let determinant = (hh * ee - he * he).max(f64::EPSILON);
        [(hs * ee - es * he) / determinant, (es * hh - hs * he) / determinant]
    }
}

fn upgrade(card: &RealCard) -> String {
    format!("{}_plus", card.id)
}
