//! Seeded choices, so that an input does the same on every run.

use onplay::{Answer, Decision};
use onplay_engine::state::Rng;

pub struct Dice(Rng);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Rng::new(seed))
    }

    pub fn below(&mut self, count: usize) -> usize {
        self.0.below(count as u64) as usize
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        (!items.is_empty()).then(|| &items[self.below(items.len())])
    }

    pub fn answer(&mut self, decision: &Decision) -> Answer {
        if let Some(valid) = self.pick(&decision.valid_answers) {
            return valid.into();
        }
        let mut picks: Vec<usize> = (0..decision.options.len()).collect();
        self.0.shuffle(&mut picks);
        picks.truncate(decision.min + self.below(decision.max - decision.min + 1));
        picks.into()
    }
}
