//! Seeded chance outside fights.

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

pub struct Dice(SplitMix64);

impl Dice {
    /// One stream for each purpose, so that no roll depends on how many came before it.
    pub fn new(seed: u64, purpose: &[u64]) -> Self {
        let mix = |seed: u64, part: &u64| SplitMix64::seed_from_u64(seed).next_u64() ^ part;
        Self(SplitMix64::seed_from_u64(purpose.iter().fold(seed, mix)))
    }

    pub fn seed(&mut self) -> u64 {
        self.0.next_u64()
    }

    pub fn below(&mut self, count: usize) -> usize {
        ((u128::from(self.seed()) * count as u128) >> 64) as usize
    }

    /// Both ends included.
    pub fn between(&mut self, low: i32, high: i32) -> i32 {
        low + self.below((high - low + 1) as usize) as i32
    }

    pub fn within(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * self.below(1001) as f64 / 1000.0
    }

    pub fn percent(&mut self, chance: usize) -> bool {
        self.below(100) < chance
    }

    /// # Panics
    /// If there is nothing to pick from.
    pub fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())].clone()
    }
}
