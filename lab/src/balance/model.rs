//! Learns from every game played so far what the knobs do to each match, for one bot.
//!
//! It is a Gaussian process over the logit of each win rate and the logarithm of each game length.
//! Both have about the same ratio of signal to noise, so one factorization serves all of them.

use super::{Goal, Knob, Score};

/// Variances, in logits, with knobs measured in spans.
#[derive(Clone, Copy)]
struct Prior {
    slope: f64,
    /// A knob's steps differ: 3 damage kills what 2 does not.
    roughness: f64,
    /// What one knob does depends on the others.
    interplay: f64,
    /// What no knob explains. A bot that learns the game anew plays each set of values a little differently.
    jitter: f64,
}

/// From a game that its numbers sway gently to one that they tip over, and then the same for bots that learn.
const PRIORS: [Prior; 7] = [
    Prior { slope: 0.3, roughness: 0.005, interplay: 0.005, jitter: 0.0 },
    Prior { slope: 1.0, roughness: 0.05, interplay: 0.02, jitter: 0.0 },
    Prior { slope: 2.0, roughness: 0.2, interplay: 0.3, jitter: 0.0 },
    Prior { slope: 20.0, roughness: 4.0, interplay: 1.0, jitter: 0.0 },
    Prior { slope: 0.3, roughness: 0.005, interplay: 0.005, jitter: 0.02 },
    Prior { slope: 0.3, roughness: 0.02, interplay: 0.02, jitter: 0.1 },
    Prior { slope: 1.0, roughness: 0.05, interplay: 0.02, jitter: 0.05 },
];
const LEVEL: f64 = 4.0;

/// One process for each prior. The one that best explains the games makes the forecasts.
pub struct Model<'a> {
    knobs: &'a [Knob],
    /// Where each observation was made.
    places: Vec<Vec<f64>>,
    /// The first observation, from which the others are measured.
    base: Vec<f64>,
    processes: [Process; PRIORS.len()],
}

struct Process {
    prior: Prior,
    /// The rows of the Cholesky factor `L` of the observations' covariance.
    factor: Vec<Vec<f64>>,
    /// `L⁻¹ y`, a row for each observation.
    whitened: Vec<Vec<f64>>,
    /// Minus the log-likelihood of the win rates, but for a constant.
    surprise: f64,
}

/// The model as it stood at one time.
pub struct Fitted<'a> {
    model: &'a Model<'a>,
    prior: Prior,
    /// `L⁻ᵀ L⁻¹ y`.
    weights: Vec<Vec<f64>>,
}

fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

fn add_scaled(sum: &mut [f64], scale: f64, row: &[f64]) {
    sum.iter_mut().zip(row).for_each(|(sum, value)| *sum += scale * value);
}

impl Prior {
    fn covariance(&self, a: &[f64], b: &[f64]) -> f64 {
        let mut product = 0.0;
        let mut shared = 0.0;
        let mut distance = 0.0;
        for (&a, &b) in a.iter().zip(b) {
            if a * b > 0.0 {
                shared += a.abs().min(b.abs());
            }
            product += a * b;
            distance += (a - b) * (a - b);
        }
        let jitter = if distance == 0.0 { self.jitter } else { 0.0 };
        let smooth = self.slope * product + self.interplay * (-distance).exp();
        LEVEL + smooth + self.roughness * shared + jitter
    }
}

impl Process {
    fn observe(&mut self, earlier: &[Vec<f64>], place: &[f64], mut seen: Vec<f64>, noise: f64) {
        let mut row = Vec::with_capacity(earlier.len() + 1);
        for (other, other_row) in earlier.iter().zip(&self.factor) {
            let covariance = self.prior.covariance(place, other);
            row.push((covariance - dot(&row, other_row)) / other_row[row.len()]);
        }
        let unexplained = (self.prior.covariance(place, place) - dot(&row, &row)).max(0.0);
        let spread = (unexplained + noise).sqrt();
        for (&scale, earlier) in row.iter().zip(&self.whitened) {
            add_scaled(&mut seen, -scale, earlier);
        }
        seen.iter_mut().for_each(|value| *value /= spread);
        self.surprise += seen.iter().step_by(2).map(|z| z * z / 2.0 + spread.ln()).sum::<f64>();
        self.whitened.push(seen);
        row.push(spread);
        self.factor.push(row);
    }
}

impl<'a> Model<'a> {
    pub fn new(knobs: &'a [Knob]) -> Self {
        let process =
            |prior| Process { prior, factor: Vec::new(), whitened: Vec::new(), surprise: 0.0 };
        Self { knobs, places: Vec::new(), base: Vec::new(), processes: PRIORS.map(process) }
    }

    fn place(&self, values: &[i64]) -> Vec<f64> {
        self.knobs.iter().zip(values).map(|(knob, &value)| knob.offset(value)).collect()
    }

    pub fn observe(&mut self, values: &[i64], scores: &[Score]) {
        if scores.is_empty() || scores.iter().any(|score| score.games == 0) {
            return;
        }
        let mut seen = Vec::new();
        let mut noise = 0.0;
        for score in scores {
            let rate = score.smoothed_win_rate();
            seen.extend([(rate / (1.0 - rate)).ln(), score.mean_turns().max(0.5).ln()]);
            noise += 1.0 / (rate * (1.0 - rate) * score.games as f64 * scores.len() as f64);
        }
        if self.base.is_empty() {
            self.base.clone_from(&seen);
        }
        add_scaled(&mut seen, -1.0, &self.base);
        let place = self.place(values);
        for process in &mut self.processes {
            process.observe(&self.places, &place, seen.clone(), noise);
        }
        self.places.push(place);
    }

    pub fn fit(&self) -> Fitted<'_> {
        let [first, others @ ..] = &self.processes;
        let process = others.iter().fold(first, |a, b| if b.surprise < a.surprise { b } else { a });
        let mut weights = process.whitened.clone();
        for (index, row) in process.factor.iter().enumerate().rev() {
            let (earlier, own) = weights.split_at_mut(index);
            own[0].iter_mut().for_each(|weight| *weight /= row[index]);
            for (weights, &scale) in earlier.iter_mut().zip(row) {
                add_scaled(weights, -scale, &own[0]);
            }
        }
        Fitted { model: self, prior: process.prior, weights }
    }
}

impl Fitted<'_> {
    /// How far from the goal these values are expected to be.
    pub fn miss(&self, goal: &Goal, values: &[i64]) -> f64 {
        let place = self.model.place(values);
        let mut outputs = self.model.base.clone();
        for (other, weights) in self.model.places.iter().zip(&self.weights) {
            add_scaled(&mut outputs, self.prior.covariance(&place, other), weights);
        }
        let miss = |pair: &[f64]| goal.miss(1.0 / (1.0 + (-pair[0]).exp()), pair[1].exp());
        outputs.chunks(2).map(miss).sum()
    }
}
