//! Picks values to try. This plays no games.

use std::collections::HashMap;

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use super::knob::disturbance;
use super::{Keep, Knob};

/// Runs of annealing after which a study's `keep` is taken to be impossible.
const START_ATTEMPTS: usize = 20;

pub struct Proposer<'a> {
    knobs: &'a [Knob],
    keep: &'a Keep,
    generator: Xoshiro256PlusPlus,
}

impl<'a> Proposer<'a> {
    pub fn new(knobs: &'a [Knob], keep: &'a Keep, seed: u64) -> Self {
        Self { knobs, keep, generator: Xoshiro256PlusPlus::seed_from_u64(seed) }
    }

    fn fraction(&mut self) -> f64 {
        (self.generator.next_u64() >> 11) as f64 / (1u64 << 53) as f64
    }

    /// A move of at least one step and at most `reach` spans, up or down.
    fn step(&mut self, knob: &Knob, reach: f64) -> i64 {
        let size =
            knob.step * (1 + (self.fraction() * (knob.steps() as f64 * reach).round()) as i64);
        if self.fraction() < 0.5 { size } else { -size }
    }

    /// Two opposite trials around `centre`, with most knobs turned at once. On the same seeds their
    /// difference says something about every knob, where turning one at a time tells of one.
    pub fn opposites(&mut self, centre: &[i64], reach: f64) -> [Vec<i64>; 2] {
        let mut pair = [centre.to_vec(), centre.to_vec()];
        for (index, knob) in self.knobs.iter().enumerate() {
            if self.fraction() < 0.75 {
                let step = self.step(knob, reach);
                pair[0][index] = knob.clamp(centre[index].saturating_add(step));
                pair[1][index] = knob.clamp(centre[index].saturating_sub(step));
            }
        }
        pair.map(|values| self.nearest_allowed(&values).unwrap_or_else(|| centre.to_vec()))
    }

    /// Where a search starts: the allowed values that are nearest to the pack's, if any are found.
    pub fn start(knobs: &'a [Knob], keep: &'a Keep) -> Option<Vec<i64>> {
        let home = Vec::from_iter(knobs.iter().map(Knob::home));
        let mut proposer = Self::new(knobs, keep, 0);
        (0..START_ATTEMPTS).find_map(|_| proposer.nearest_allowed(&home))
    }

    fn nearest_allowed(&mut self, wanted: &[i64]) -> Option<Vec<i64>> {
        if self.keep.allows(wanted) {
            return Some(wanted.to_vec());
        }
        let from_there =
            self.knobs.iter().zip(wanted).map(|(knob, &start)| Knob { start, ..*knob });
        let from_there = Vec::from_iter(from_there);
        self.cheapest(&[wanted], |values| 1.0 + disturbance(&from_there, values), |_| true)
    }

    /// Turns one to three knobs, since a change often pays only together with another.
    fn neighbour(&mut self, values: &[i64]) -> Vec<i64> {
        let mut next = values.to_vec();
        for _ in 0..=(self.fraction().powi(2) * 3.0) as usize {
            let index = (self.fraction() * self.knobs.len() as f64) as usize;
            let knob = &self.knobs[index];
            let reach = self.fraction().powi(3);
            next[index] = if next[index] != knob.home() && self.fraction() < 0.3 {
                knob.home()
            } else {
                knob.clamp(next[index].saturating_add(self.step(knob, reach)))
            };
        }
        next
    }

    /// The open, allowed values with the lowest cost that annealing finds from each of `starts`.
    pub fn cheapest(
        &mut self,
        starts: &[&[i64]],
        cost: impl Fn(&[i64]) -> f64,
        is_open: impl Fn(&[i64]) -> bool,
    ) -> Option<Vec<i64>> {
        let moves = (150 * self.knobs.len()).min(4_000);
        let mut best: Option<(f64, Vec<i64>)> = None;
        let mut known: HashMap<Vec<i64>, f64> = HashMap::new();
        let keep = self.keep;
        let mut judge = |values: &[i64]| {
            if let Some(&energy) = known.get(values) {
                return energy;
            }
            // On this scale one temperature suits a start that is near and one that is far off.
            // The way may lead through values that are not allowed, as when two must change together.
            let breach = keep.breach(values);
            let energy = (cost(values) + 0.02).ln() + breach;
            let is_lowest = best.as_ref().is_none_or(|(lowest, _)| energy < *lowest);
            if is_lowest && breach == 0.0 && is_open(values) {
                best = Some((energy, values.to_vec()));
            }
            known.insert(values.to_vec(), energy);
            energy
        };
        for start in starts {
            let mut here = start.to_vec();
            let mut energy = judge(start);
            for done in 0..moves {
                let temperature = 0.5 * (1.0 - done as f64 / moves as f64).powi(2);
                let next = self.neighbour(&here);
                let next_energy = judge(&next);
                if next_energy - energy <= -temperature * self.fraction().ln() {
                    here = next;
                    energy = next_energy;
                }
            }
        }
        best.map(|(_, values)| values)
    }
}
