//! The scores allowed for each rarity and cost, fitted to real cards.

use std::array::from_fn;
use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::hundredths;
use crate::content::Rarity;

const COSTS: usize = 4;
/// Real cards have every rarity but Ancient.
const REAL_RARITIES: usize = 4;
/// How many cards' worth of say the whole set has in a bucket's mean and in its spread. Without it
/// a small bucket has a band of no width, or one that holds its own cards whatever they score.
const SAY_IN_MEAN: f64 = 1.0;
const SAY_IN_SPREAD: f64 = 4.0;
/// No floor lies below this share of its bucket's mean, however widely the cards are spread.
const LOWEST_FLOOR: f64 = 0.15;
/// Ancient runs from Rare's ceiling to this multiple of it.
const ANCIENT_CEILING: f64 = 1.3;
/// How far up from Basic's floor to Rare's ceiling a forged Basic, Common and Uncommon may score.
/// Common's part is wide enough for every real Common without mechanics.
const CEILING_SHARES: [f64; 3] = [0.35, 2.0 / 3.0, 5.0 / 6.0];

/// Written `[low, high]`. Both ends are inside.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "[f64; 2]", into = "[f64; 2]")]
pub struct Band {
    pub low: f64,
    pub high: f64,
}

impl Band {
    pub fn holds(self, score: f64) -> bool {
        (self.low..=self.high).contains(&score)
    }

    /// The score that lies this share of the way up.
    pub fn at(self, share: f64) -> f64 {
        self.low + share * (self.high - self.low)
    }
}

impl From<[f64; 2]> for Band {
    fn from([low, high]: [f64; 2]) -> Self {
        Self { low, high }
    }
}

impl From<Band> for [f64; 2] {
    fn from(band: Band) -> Self {
        [band.low, band.high]
    }
}

impl fmt::Display for Band {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} to {}", self.low, self.high)
    }
}

/// A real card's place among the buckets.
#[derive(Debug, Clone, Copy)]
pub struct Sample {
    pub rarity: Rarity,
    pub cost: i32,
    pub score: f64,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Bands(BTreeMap<Rarity, [Band; COSTS]>);

impl Bands {
    /// Each bucket's mean, give or take `sigmas` standard deviations, under the guards.
    pub fn fit(samples: &[Sample], sigmas: f64) -> Self {
        let mut bands = BTreeMap::new();
        let mut below = [Band::default(); COSTS];
        for (rarity, row) in Rarity::ALL.into_iter().zip(buckets(samples)) {
            let mut cheaper = 0.0_f64;
            below = from_fn(|cost| {
                let (mean, spread) = row[cost];
                let low = (mean - sigmas * spread).max(LOWEST_FLOOR * mean);
                // A ceiling never falls as rarity or cost rises.
                cheaper = cheaper.max(mean + sigmas * spread).max(below[cost].high);
                Band { low: hundredths(low), high: hundredths(cheaper) }
            });
            bands.insert(rarity, below);
        }
        let above =
            |rare: Band| Band { low: rare.high, high: hundredths(rare.high * ANCIENT_CEILING) };
        bands.insert(Rarity::Ancient, below.map(above));
        Self(bands)
    }

    /// The band in which real cards lie.
    pub fn whole(&self, rarity: Rarity, cost: i32) -> Band {
        self.0.get(&rarity).and_then(|row| row.get(cost as usize)).copied().unwrap_or_default()
    }

    /// The band for a forged card. The real cards' bands overlap, so the scores from Basic's floor
    /// to Rare's ceiling are shared out: each rarity starts just above the one before it.
    pub fn of(&self, rarity: Rarity, cost: i32) -> Band {
        let whole = |rarity| self.whole(rarity, cost);
        let all = Band { low: whole(Rarity::Basic).low, high: whole(Rarity::Rare).high };
        let ceiling = |rarity| match CEILING_SHARES.get(rarity as usize) {
            Some(&share) => hundredths(all.at(share)).min(whole(rarity).high),
            None => whole(rarity).high,
        };
        let below = Rarity::ALL.into_iter().rfind(|&other| other < rarity);
        let low = below.map_or(all.low, |below| hundredths(ceiling(below) + 0.01));
        Band { low, high: ceiling(rarity) }
    }
}

fn mean(values: impl Iterator<Item = f64>) -> Option<f64> {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    (count > 0.0).then(|| sum / count)
}

/// The mean and standard deviation of each bucket, drawn toward what the whole set suggests.
fn buckets(samples: &[Sample]) -> [[(f64, f64); COSTS]; REAL_RARITIES] {
    // The whole set's suggestion is a score for the cost times a factor for the rarity.
    let for_cost: [f64; COSTS] = from_fn(|cost| {
        let alike = samples.iter().filter(|s| s.cost as usize == cost);
        mean(alike.map(|s| s.score)).unwrap_or(0.0).max(0.01)
    });
    let for_rarity: [f64; REAL_RARITIES] = from_fn(|rarity| {
        let alike = samples.iter().filter(|s| s.rarity as usize == rarity);
        mean(alike.map(|s| s.score / for_cost[s.cost as usize])).unwrap_or(1.0).max(0.01)
    });
    let suggested = |rarity: usize, cost: usize| for_rarity[rarity] * for_cost[cost];
    let miss = |s: &Sample| s.score / suggested(s.rarity as usize, s.cost as usize) - 1.0;
    let relative_variance = mean(samples.iter().map(|s| miss(s).powi(2))).unwrap_or(0.0);

    from_fn(|rarity| {
        from_fn(|cost| {
            let own =
                samples.iter().filter(|s| (s.rarity as usize, s.cost as usize) == (rarity, cost));
            let scores: Vec<f64> = own.map(|s| s.score).collect();
            let count = scores.len() as f64;
            let total = scores.iter().sum::<f64>() + SAY_IN_MEAN * suggested(rarity, cost);
            let mean = total / (count + SAY_IN_MEAN);
            let squares = scores.iter().map(|score| (score - mean).powi(2)).sum::<f64>()
                + SAY_IN_SPREAD * relative_variance * mean * mean;
            (mean, (squares / ((count - 1.0).max(0.0) + SAY_IN_SPREAD)).sqrt())
        })
    })
}
