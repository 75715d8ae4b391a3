//! How good a position is. A regression finds what each of its features adds to how a game ends.

use std::collections::BTreeMap;

use onplay_engine::ids::Thing;
use onplay_engine::run::Game;

use super::aim;
use super::features::Features;
use super::regression::Regression;

/// Cards out of play go with winning more than they cause it, since a seat that is ahead can spare
/// them. So they get this part of their weight.
const OUT_OF_PLAY: f64 = 0.3;
const MOST_FEATURES: usize = 400;
const CAUTION: f64 = 300.0;
/// With fewer samples than this many times the caution, it is lowered to that.
const SAMPLES_PER_CAUTION: f64 = 20.0;
/// Where a seat's results vary less, as if it won one game in 25, they teach too little.
const LEAST_VARIANCE: f64 = 0.04;
/// What one standard deviation of a score, or of progress, counts as. A win counts as 1.
const DEVIATION: f64 = 0.25;

#[derive(Debug)]
pub struct Judge {
    features: Features,
    /// By feature.
    weights: Vec<f64>,
    lead: Scale,
    /// Whether it goes by more than who wins, so that games which end alike still differ.
    pub is_graded: bool,
    /// Whether its values were found to be no help, so that moves are judged by playing the game out.
    pub plays_out: bool,
    /// Whether games differed in who won, or in the score.
    pub knows_results: bool,
}

/// The features of a position that are not 0, and how it ended for the seat.
pub struct Sample {
    pub features: Vec<(u32, f32)>,
    pub ending: Ending,
}

#[derive(Clone)]
pub struct Ending {
    pub seat: Thing,
    pub share: f64,
    pub lead: f64,
    /// For each of the features' goals.
    pub progress: Vec<f64>,
    pub turns: f64,
}

/// The mean and the variance of some numbers.
#[derive(Debug, Clone, Copy)]
struct Scale {
    mean: f64,
    variance: f64,
}

impl Scale {
    fn of(values: impl Iterator<Item = f64> + Clone) -> Self {
        let count = values.clone().count().max(1) as f64;
        let mean = values.clone().sum::<f64>() / count;
        Self { mean, variance: values.map(|it| (it - mean) * (it - mean)).sum::<f64>() / count }
    }

    fn varies(self) -> bool {
        self.variance > 1e-9
    }

    /// How far a number is above the mean, as a part of a win.
    fn worth(self, value: f64) -> f64 {
        DEVIATION * (value - self.mean) / if self.varies() { self.variance.sqrt() } else { 1.0 }
    }
}

impl Judge {
    /// `game` is any of these rules.
    pub fn fit(game: &Game, mut features: Features, samples: &[Sample]) -> Self {
        let endings = || samples.iter().map(|sample| &sample.ending);
        let lead = Scale::of(endings().map(|ending| ending.lead));
        let is_stuck = !lead.varies() && variance_by_seat(samples) < LEAST_VARIANCE;
        if !is_stuck {
            features.goals.clear();
        }
        let scale = |goal: usize| Scale::of(endings().map(move |ending| ending.progress[goal]));
        let goals = Vec::from_iter((0..features.goals.len()).map(scale));
        let moving = goals.iter().filter(|goal| goal.varies()).count() as f64;
        let turns = Scale::of(endings().map(|ending| ending.turns));
        let worth = |ending: &Ending| match () {
            () if !is_stuck => result(game, lead, ending.share, ending.lead),
            () if moving > 0.0 => {
                let worths = goals.iter().zip(&ending.progress).map(|(goal, &at)| goal.worth(at));
                ending.share + worths.sum::<f64>() / moving.sqrt()
            }
            // All that is left is to win soon, or to lose late.
            () => ending.share + (1.0 - 2.0 * ending.share) * turns.worth(ending.turns),
        };
        let mut weights = weights(&features, samples, worth);
        for (feature, weight) in weights.iter_mut().enumerate() {
            let (zone, _) = features.source(feature);
            if !zone.is_none() && !game.rules().schema.zones[zone].is_in_play {
                *weight *= OUT_OF_PLAY;
            }
        }
        // What never moved in those games still counts, once better play moves it.
        let unmoved = |weight: &mut f64| *weight = if *weight == 0.0 { DEVIATION } else { *weight };
        weights[features.lead..].iter_mut().for_each(unmoved);
        let weighed = (0..features.lead).filter(|&feature| weights[feature] != 0.0);
        let cells = Vec::from_iter(weighed.filter_map(|feature| features.source(feature).1));
        features.cells.retain(|cell| cells.contains(cell));
        Self {
            features,
            weights,
            lead,
            is_graded: is_stuck || lead.varies(),
            plays_out: false,
            knows_results: !is_stuck,
        }
    }

    /// About the seat's chance of winning, though it may pass 0 and 1. A score is on the same scale.
    pub fn value(&self, game: &mut Game, seat: Thing) -> f64 {
        let mut value = 0.0;
        self.features.each(game, seat, |feature, amount| value += self.weights[feature] * amount);
        value
    }

    /// The same for a game that has ended.
    pub fn outcome(&self, game: &mut Game, seat: Thing) -> f64 {
        let lead = aim::lead(game, seat);
        result(game, self.lead, aim::share(game, seat), lead)
    }
}

/// What a game's end is worth to a seat.
fn result(game: &Game, leads: Scale, share: f64, lead: f64) -> f64 {
    match () {
        () if aim::plays_for_score(game) => 0.5 + leads.worth(lead),
        () if leads.varies() => (share + 0.5 + leads.worth(lead)) / 2.0,
        () => share,
    }
}

/// How much a seat's results vary, on average. That one seat always beats another adds nothing.
fn variance_by_seat(samples: &[Sample]) -> f64 {
    let mut by_seat = BTreeMap::<Thing, Vec<f64>>::new();
    for Sample { ending, .. } in samples {
        by_seat.entry(ending.seat).or_default().push(ending.share);
    }
    let parts = by_seat.values().map(|it| Scale::of(it.iter().copied()).variance * it.len() as f64);
    parts.sum::<f64>() / samples.len().max(1) as f64
}

/// By feature. Only the commonest get any.
fn weights(features: &Features, samples: &[Sample], worth: impl Fn(&Ending) -> f64) -> Vec<f64> {
    let mut counts = BTreeMap::<usize, usize>::new();
    for &(feature, _) in samples.iter().flat_map(|sample| &sample.features) {
        let feature = feature as usize;
        let is_always_kept = feature == 0 || feature >= features.lead;
        let count = counts.entry(feature).or_default();
        *count = if is_always_kept { usize::MAX } else { *count + 1 };
    }
    counts.insert(0, usize::MAX);
    let mut kept = Vec::from_iter(counts.keys().copied().filter(|&it| it < features.count()));
    kept.sort_by_key(|feature| std::cmp::Reverse(counts[feature]));
    kept.truncate(MOST_FEATURES);
    kept.sort_unstable();

    let mut regression = Regression::new(kept.len());
    let mut row = vec![0.0; kept.len()];
    for sample in samples {
        row.fill(0.0);
        for &(feature, amount) in &sample.features {
            if let Ok(column) = kept.binary_search(&(feature as usize)) {
                row[column] += f64::from(amount);
            }
        }
        regression.add(&row, worth(&sample.ending));
    }
    let caution = CAUTION.min(1.0 + samples.len() as f64 / SAMPLES_PER_CAUTION);
    let mut weights = vec![0.0; features.count()];
    for (&feature, weight) in kept.iter().zip(regression.weights(caution)) {
        weights[feature] = weight;
    }
    weights
}
