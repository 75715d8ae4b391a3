//! Steers the search away from values with which games fail, such as a cost of 0 that loops.

use std::collections::BTreeMap;

#[derive(Default)]
pub struct Hazards {
    /// For a knob and a value of it: how many batches failed, and how many did not.
    batches: BTreeMap<(usize, i64), (u32, u32)>,
}

impl Hazards {
    pub fn note(&mut self, values: &[i64], has_failed: bool) {
        for setting in values.iter().copied().enumerate() {
            let (failed, worked) = self.batches.entry(setting).or_default();
            *(if has_failed { failed } else { worked }) += 1;
        }
    }

    /// Counts, as a miss, each value that has only ever failed. One failure proves little.
    pub fn cost(&self, values: &[i64]) -> f64 {
        let known = values.iter().copied().enumerate().filter_map(|key| self.batches.get(&key));
        known.filter(|(_, worked)| *worked == 0).map(|&(failed, _)| f64::from(failed).powi(4)).sum()
    }
}
