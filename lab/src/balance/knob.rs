//! The numbers that the search may turn.

/// A whole number, and the range that it must end in.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Knob {
    /// As the pack has it, which may be outside the range.
    pub start: i64,
    pub low: i64,
    /// A whole number of steps above `low`.
    pub high: i64,
    pub step: i64,
}

impl Knob {
    /// The nearest value that is in the range, and on a step.
    pub fn clamp(&self, value: i64) -> i64 {
        let above = value.clamp(self.low, self.high) - self.low;
        self.low + (above + self.step / 2) / self.step * self.step
    }

    /// How many steps lead from `low` to `high`.
    pub fn steps(&self) -> i64 {
        (self.high - self.low) / self.step
    }

    /// The allowed value that is nearest to the pack's.
    pub fn home(&self) -> i64 {
        self.clamp(self.start)
    }

    /// The width of the range, and at least 1.
    pub fn span(&self) -> f64 {
        (self.high as f64 - self.low as f64).max(1.0)
    }

    /// How far `value` is from home, in spans.
    pub fn offset(&self, value: i64) -> f64 {
        (value as f64 - self.home() as f64) / self.span()
    }
}

/// How much a designer would mind these values: 1 for each change, and 4 for each span moved.
pub fn disturbance(knobs: &[Knob], values: &[i64]) -> f64 {
    let changed = knobs.iter().zip(values).filter(|(knob, value)| **value != knob.home());
    changed.map(|(knob, &value)| 1.0 + 4.0 * knob.offset(value).abs()).sum()
}

/// These values with one change taken back, and then with one change halved.
pub fn smaller_changes(knobs: &[Knob], values: &[i64]) -> impl Iterator<Item = Vec<i64>> {
    let shrunk = move |halves: i64| {
        knobs.iter().enumerate().map(move |(index, knob)| {
            let mut smaller = values.to_vec();
            let steps = (values[index] - knob.home()) / knob.step;
            smaller[index] = knob.home() + steps * halves / 2 * knob.step;
            smaller
        })
    };
    shrunk(0).chain(shrunk(1)).filter(move |smaller| smaller != values)
}
