//! Sums that stay exact, and what can be concluded from them.

use std::fmt;

use serde::{Deserialize, Serialize};

/// How many standard errors to either side hold 95% of a normal distribution.
pub const Z95: f64 = 1.959_963_984_540_054;

/// The sum of some whole numbers and of their squares. The order of adding never shows.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sums {
    pub sum: i128,
    pub squares: u128,
}

impl Sums {
    #[inline]
    pub fn add(&mut self, value: i64) {
        self.add_many(value, 1);
    }

    #[inline]
    pub fn add_many(&mut self, value: i64, times: u64) {
        let value = i128::from(value);
        let squares = ((value * value) as u128).saturating_mul(times.into());
        self.merge(&Self { sum: value * i128::from(times), squares });
    }

    #[inline]
    pub fn merge(&mut self, other: &Self) {
        self.sum = self.sum.wrapping_add(other.sum);
        self.squares = self.squares.saturating_add(other.squares);
    }

    /// The mean and the sample standard deviation, given how many numbers were added.
    pub fn spread(&self, count: u64) -> Spread {
        let n = count as f64;
        let size = self.sum.unsigned_abs();
        // In whole numbers where they fit: a large mean would swallow a small variance.
        let scaled = match (self.squares.checked_mul(count.into()), size.checked_mul(size)) {
            (Some(squares), Some(squared)) => squares.saturating_sub(squared) as f64,
            _ => (self.squares as f64 * n - size as f64 * size as f64).max(0.0),
        };
        Spread {
            mean: self.sum as f64 / n.max(1.0),
            sd: if count < 2 { 0.0 } else { (scaled / (n * (n - 1.0))).sqrt() },
        }
    }

    /// For sums of paired differences: the chance of one this far from 0, were each difference as
    /// likely to have the other sign. On wins and losses, this is McNemar's test.
    pub fn p_value(&self) -> f64 {
        if self.squares == 0 {
            return 1.0;
        }
        // Half a step of 2 comes off, since the sum is a whole number and the normal curve is not.
        let distance = self.sum.unsigned_abs().saturating_sub(1) as f64;
        libm::erfc(distance / (2.0 * self.squares as f64).sqrt())
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub struct Spread {
    pub mean: f64,
    pub sd: f64,
}

impl Spread {
    /// Half the width of the 95% interval of the mean of `count` numbers.
    pub fn margin(&self, count: u64) -> f64 {
        Z95 * self.sd / (count.max(1) as f64).sqrt()
    }
}

/// A share, with its 95% Wilson interval.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub struct Rate {
    pub rate: f64,
    pub low: f64,
    pub high: f64,
}

impl Rate {
    /// None if there were no trials.
    pub fn new(hits: u64, trials: u64) -> Option<Self> {
        (trials > 0).then(|| Self::of(hits as f64 / trials as f64, trials as f64))
    }

    /// A rate that is as sure as one from `n` independent trials.
    pub fn of(rate: f64, n: f64) -> Self {
        let rate = rate.clamp(0.0, 1.0);
        let weight = Z95 * Z95 / n;
        let centre = (rate + weight / 2.0) / (1.0 + weight);
        let margin = Z95 * ((rate * (1.0 - rate) + weight / 4.0) / n).sqrt() / (1.0 + weight);
        let low = (centre - margin).clamp(0.0, rate);
        let high = (centre + margin).clamp(rate, 1.0);
        Self { rate, low, high }
    }

    /// Whether `share` lies outside the interval.
    pub fn differs_from(&self, share: f64) -> bool {
        !(self.low..=self.high).contains(&share)
    }
}

/// `52.3% (50.1 to 54.5)`.
impl fmt::Display for Rate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({:.1} to {:.1})", percent(self.rate), self.low * 100.0, self.high * 100.0)
    }
}

pub fn percent(share: f64) -> String {
    format!("{:.1}%", share * 100.0)
}

/// Which of many tests are more than noise, by Holm's method: the chance that even one of those is
/// a false alarm is at most 5%.
pub fn beyond_noise(p_values: &[f64]) -> Vec<bool> {
    let mut order: Vec<usize> = (0..p_values.len()).collect();
    order.sort_by(|&a, &b| p_values[a].total_cmp(&p_values[b]));
    let mut verdicts = vec![false; p_values.len()];
    for (rank, &test) in order.iter().enumerate() {
        if p_values[test] * (order.len() - rank) as f64 > 0.05 {
            break;
        }
        verdicts[test] = true;
    }
    verdicts
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sums(values: impl IntoIterator<Item = i64>) -> Sums {
        let mut sums = Sums::default();
        values.into_iter().for_each(|value| sums.add(value));
        sums
    }

    #[test]
    fn a_large_mean_does_not_swallow_a_small_deviation() {
        let spread = sums([1, 2, 3].map(|value| value - 2_000_000_000)).spread(3);
        assert_eq!(spread, Spread { mean: -1_999_999_998.0, sd: 1.0 });
        assert_eq!(Sums::default().spread(0), Spread { mean: 0.0, sd: 0.0 });
    }

    #[test]
    fn wilson_intervals_have_their_known_values() {
        assert_eq!(Rate::new(81, 263).unwrap().to_string(), "30.8% (25.5 to 36.6)");
        assert_eq!(Rate::new(0, 20).unwrap().to_string(), "0.0% (0.0 to 16.1)");
        assert_eq!(Rate::new(0, 0), None);
    }

    #[test]
    fn paired_wins_give_mcnemars_p() {
        // (|25 - 15| - 1)² / 40 = 2.025 on one degree of freedom.
        let p = sums([[1; 25].as_slice(), &[-1; 15], &[0; 500]].concat()).p_value();
        assert!((p - 0.1547).abs() < 0.0001, "{p}");
        assert_eq!(sums([0, 0]).p_value(), 1.0);
    }

    #[test]
    fn holm_asks_more_of_each_test_the_more_there_are() {
        assert_eq!(beyond_noise(&[0.04]), [true]);
        assert_eq!(beyond_noise(&[0.04, 0.01, 0.03]), [false, true, false]);
    }
}
