//! The game's generator. Only raw words come from the library; golden tests pin the rest.

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng as _, SeedableRng};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Rng(pub Xoshiro256PlusPlus);

impl Rng {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    #[inline]
    pub fn word(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// Evenly from 0 up to but not including `bound`, which is not 0. Lemire's method.
    #[inline]
    pub fn below(&mut self, bound: u64) -> u64 {
        loop {
            let product = u128::from(self.word()) * u128::from(bound);
            if product as u64 >= bound || is_fair(product as u64, bound) {
                return (product >> 64) as u64;
            }
        }
    }

    /// Evenly from `low` to `high`, both included; `low` if that is the higher.
    pub fn between(&mut self, low: i64, high: i64) -> i64 {
        match high.abs_diff(low).checked_add(1) {
            _ if high <= low => low,
            Some(span) => low.wrapping_add(self.below(span) as i64),
            None => self.word() as i64,
        }
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        // A copy stays in the processor's registers.
        let mut rng = self.clone();
        let mut rest = items;
        while rest.len() > 1 {
            let pick = rng.below(rest.len() as u64) as usize;
            let Some((last, others)) = rest.split_last_mut() else { break };
            if let Some(other) = others.get_mut(pick) {
                std::mem::swap(other, last);
            }
            rest = others;
        }
        *self = rng;
    }
}

impl Default for Rng {
    fn default() -> Self {
        Self::new(0)
    }
}

/// Apart, so that no part of its division is worked out ahead.
#[cold]
#[inline(never)]
fn is_fair(low: u64, bound: u64) -> bool {
    low >= bound.wrapping_neg() % bound
}
