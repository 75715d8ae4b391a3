//! Setting the prices and bands from the real cards, and the gate that the result must pass.

use std::collections::BTreeMap;
use std::fmt;

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::bands::Sample;
use super::{Bands, Budget, Prices, RealCard, hundredths, real_cards};
use crate::content::Rarity;
use crate::versioned::parse_versioned;

const VERSION: u32 = 1;
const SIGMAS: f64 = 2.0;

/// By card id, the score of what a real card does beyond its plain effects.
pub type Mechanics = BTreeMap<String, f64>;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Calibration {
    version: u32,
    pub budget: Budget,
    pub mechanics: Mechanics,
}

impl Calibration {
    pub fn shipped() -> Self {
        Self::parse(include_str!("../../data/calibration.json")).expect("the tests read it")
    }

    pub fn parse(text: &str) -> Result<Self> {
        parse_versioned(text, VERSION)
    }

    /// The bands that follow from these prices.
    pub fn at(prices: Prices, mechanics: Mechanics) -> Self {
        let bands = Bands::fit(&samples(&prices, &mechanics), SIGMAS);
        Self { version: VERSION, budget: Budget { prices, bands }, mechanics }
    }

    /// Tries a grid of prices, and keeps those that put the most real cards in their band. Of
    /// equals, it keeps the nearest to the original's.
    pub fn search(mechanics: Mechanics) -> Self {
        let mut best = (Prices::ORIGINAL, (0, 0, i32::MIN));
        for (prices, steps) in grid() {
            let samples = samples(&prices, &mechanics);
            let merit = (in_band(&samples, SIGMAS), in_band(&samples, 1.5), -steps);
            if merit > best.1 {
                best = (prices, merit);
            }
        }
        Self::at(best.0, mechanics)
    }

    pub fn score(&self, card: &RealCard) -> f64 {
        score(card, &self.budget.prices, &self.mechanics)
    }

    pub fn gate(&self) -> Gate {
        let Budget { prices, bands } = &self.budget;
        let samples = samples(prices, &self.mechanics);
        let passes_left_out = |&index: &usize| {
            let mut others = samples.clone();
            let card = others.swap_remove(index);
            Bands::fit(&others, SIGMAS).whole(card.rarity, card.cost).holds(card.score)
        };
        let plain = || real_cards().iter().filter(|card| !card.has_mechanics);
        let stopped_tripled = |card: &&RealCard| {
            let keywords = prices.score_parts(&[], card.keywords.iter().copied());
            let tripled = 3.0 * prices.score_parts(&card.effects, [].into_iter()) + keywords;
            tripled > bands.whole(card.rarity, card.cost).high
        };
        let fits_forged_band =
            |card: &&RealCard| bands.of(card.rarity, card.cost).holds(card.plain_score(prices));
        let is_too_narrow = |&(rarity, cost): &(Rarity, i32)| {
            let band = bands.of(rarity, cost);
            band.high - band.low < prices.damage
        };
        let buckets =
            Rarity::ALL.iter().flat_map(|&rarity| (0..=3).map(move |cost| (rarity, cost)));
        // Keywords score a little, but a card with nothing else still does nothing.
        let idle = prices.most_for_keywords();
        let takes_nothing = |&(rarity, cost): &(Rarity, i32)| bands.whole(rarity, cost).low <= idle;
        Gate {
            cards: samples.len(),
            in_band_at_1_5_sigma: in_band(&samples, 1.5),
            in_band_at_2_sigma: in_band(&samples, SIGMAS),
            in_band_left_out: (0..samples.len()).filter(passes_left_out).count(),
            bands_taking_nothing: buckets.clone().filter(takes_nothing).count(),
            bands_too_narrow: buckets.filter(is_too_narrow).count(),
            plain_cards: plain().count(),
            plain_in_forged_band: plain().filter(fits_forged_band).count(),
            stopped_when_tripled: plain().filter(stopped_tripled).count(),
        }
    }
}

fn score(card: &RealCard, prices: &Prices, mechanics: &Mechanics) -> f64 {
    hundredths(card.plain_score(prices) + mechanics.get(&card.id).unwrap_or(&0.0))
}

fn samples(prices: &Prices, mechanics: &Mechanics) -> Vec<Sample> {
    let sample = |card: &RealCard| Sample {
        rarity: card.rarity,
        cost: card.cost,
        score: score(card, prices, mechanics),
    };
    real_cards().iter().map(sample).collect()
}

fn in_band(samples: &[Sample], sigmas: f64) -> usize {
    let bands = Bands::fit(samples, sigmas);
    samples.iter().filter(|card| bands.whole(card.rarity, card.cost).holds(card.score)).count()
}

/// Each set of prices, with its number of steps from the original's. Damage is the unit of score
/// and no real card plainly heals, so those two stay.
fn grid() -> Vec<(Prices, i32)> {
    type Axis = (fn(&mut Prices) -> &mut f64, f64);
    let axes: [Axis; 6] = [
        (|prices| &mut prices.block, 0.1),
        (|prices| &mut prices.draw, 0.5),
        (|prices| &mut prices.energy, 0.5),
        (|prices| &mut prices.debuff, 0.5),
        (|prices| &mut prices.buff, 0.25),
        (|prices| &mut prices.hp_lost, 0.1),
    ];
    let mut grid = vec![(Prices::ORIGINAL, 0)];
    for (price, step) in axes {
        let along = |(start, distance): (Prices, i32)| {
            [-1, 0, 1, 2_i32].map(|steps| {
                let mut prices = start;
                let price = price(&mut prices);
                *price = hundredths(*price + step * f64::from(steps));
                (prices, distance + steps.abs())
            })
        };
        grid = grid.into_iter().flat_map(along).collect();
    }
    grid
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub struct Gate {
    pub cards: usize,
    pub in_band_at_1_5_sigma: usize,
    pub in_band_at_2_sigma: usize,
    /// In a band that was fitted without them.
    pub in_band_left_out: usize,
    pub bands_taking_nothing: usize,
    /// Forged cards' bands that a point of damage could leap.
    pub bands_too_narrow: usize,
    /// The real cards that the forge's effects can say in full.
    pub plain_cards: usize,
    /// In the narrower band of a forged card. It is no part of the gate: real rarities overlap.
    pub plain_in_forged_band: usize,
    /// Above even the real cards' band.
    pub stopped_when_tripled: usize,
}

impl Gate {
    pub fn failures(&self) -> Vec<&'static str> {
        let checks = [
            (
                self.in_band_left_out * 100 >= self.cards * 80,
                "under 80% of the real cards pass when left out of their own band",
            ),
            (self.bands_taking_nothing == 0, "a band takes a card that does nothing"),
            (self.bands_too_narrow == 0, "a band is narrower than a point of damage"),
            (
                self.stopped_when_tripled * 100 >= self.plain_cards * 90,
                "under 90% of the plain cards are stopped once their numbers are tripled",
            ),
        ];
        checks.into_iter().filter(|(passed, _)| !passed).map(|(_, failure)| failure).collect()
    }
}

impl fmt::Display for Gate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cards = self.cards;
        writeln!(f, "In band at 1.5σ:            {} of {cards}", self.in_band_at_1_5_sigma)?;
        writeln!(f, "In band at 2σ:              {} of {cards}", self.in_band_at_2_sigma)?;
        writeln!(f, "In band when left out:      {} of {cards}", self.in_band_left_out)?;
        writeln!(f, "Bands that take a blank:    {}", self.bands_taking_nothing)?;
        writeln!(f, "Bands too narrow to hit:    {}", self.bands_too_narrow)?;
        let (stopped, plain) = (self.stopped_when_tripled, self.plain_cards);
        writeln!(f, "Stopped once tripled:       {stopped} of {plain}")?;
        writeln!(f, "In a forged card's band:    {} of {plain}", self.plain_in_forged_band)
    }
}
