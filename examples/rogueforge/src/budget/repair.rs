//! Accept, repair or reject: one rule for every kind of content.

use serde::{Deserialize, Serialize};

use super::{Band, hundredths};
use crate::content::Dial;

/// How far out a candidate may be and still be repaired, as a share of the nearest edge.
const REPAIRABLE: f64 = 0.5;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Accept,
    Repair,
    Reject,
}

#[derive(Debug, Clone)]
pub struct Judgement<T> {
    pub verdict: Verdict,
    pub reason: String,
    /// Of the candidate as it was written.
    pub score: Option<f64>,
    pub band: Option<Band>,
    /// Such as `deal_damage 12→11`.
    pub changes: Vec<String>,
    /// What the player gets: nothing, if it was rejected.
    pub served: Option<T>,
}

impl<T> Judgement<T> {
    pub fn malformed(reason: String) -> Self {
        let verdict = Verdict::Reject;
        Self { verdict, reason, score: None, band: None, changes: Vec::new(), served: None }
    }

    pub fn rejected(self, reason: String) -> Self {
        Self { score: self.score, band: self.band, ..Self::malformed(reason) }
    }

    pub fn map<U>(self, wrap: impl FnOnce(T) -> U) -> Judgement<U> {
        let Self { verdict, reason, score, band, changes, served } = self;
        Judgement { verdict, reason, score, band, changes, served: served.map(wrap) }
    }
}

pub trait Tunable: Clone {
    fn dials(&mut self) -> Vec<Dial<'_>>;

    /// What rules it out whatever its score.
    fn flaw(&self) -> Option<String> {
        None
    }
}

pub fn judge<T: Tunable>(item: T, band: Band, score: impl Fn(&T) -> f64) -> Judgement<T> {
    let score = |item: &T| hundredths(score(item));
    let written = score(&item);
    let mut judged =
        Judgement { score: Some(written), band: Some(band), ..Judgement::malformed(String::new()) };
    if let Some(flaw) = item.flaw() {
        return judged.rejected(flaw);
    }
    if band.holds(written) {
        let reason = format!("it scores {written}, within {band}");
        return Judgement { verdict: Verdict::Accept, reason, served: Some(item), ..judged };
    }
    let (edge, fault, advice) = match written > band.high {
        true => (band.high, "too strong", "smaller"),
        false => (band.low, "too weak", "larger"),
    };
    let problem = format!("{fault}: it scores {written} and must score {band}");
    let near = hundredths((written - edge).abs()) <= REPAIRABLE * edge;
    let repaired = near.then(|| repair(item.clone(), band, &score)).flatten();
    let Some(repaired) = repaired.filter(|repaired| repaired.flaw().is_none()) else {
        return judged.rejected(format!("{problem}; use {advice} amounts"));
    };
    judged.changes = changes(item, repaired.clone());
    let reason = format!("{problem}; {}", judged.changes.join(", "));
    Judgement { verdict: Verdict::Repair, reason, served: Some(repaired), ..judged }
}

/// Too strong: what adds most goes down a point. Too weak: what moves the score least goes up a
/// point. No step may leap the band, and each one nears it, so this ends.
fn repair<T: Tunable>(mut item: T, band: Band, score: &impl Fn(&T) -> f64) -> Option<T> {
    loop {
        let now = score(&item);
        if band.holds(now) {
            return Some(item);
        }
        let too_strong = now > band.high;
        let dials: Vec<_> = item.dials().iter().map(|d| (*d.value, d.min, d.max)).collect();
        let steps = dials.into_iter().enumerate().filter_map(|(index, (value, min, max))| {
            let next = if too_strong { value - 1 } else { value + 1 };
            let stepped = (min..=max).contains(&next).then(|| turned(&item, index, next))?;
            let after = score(&stepped);
            if too_strong {
                let without = score(&turned(&item, index, 0));
                (band.low..now).contains(&after).then_some((without, stepped))
            } else {
                (now < after && after <= band.high).then_some((after, stepped))
            }
        });
        item = steps.min_by(|a, b| a.0.total_cmp(&b.0))?.1;
    }
}

fn turned<T: Tunable>(item: &T, dial: usize, value: i32) -> T {
    let mut item = item.clone();
    *item.dials()[dial].value = value;
    item
}

fn changes<T: Tunable>(mut before: T, mut after: T) -> Vec<String> {
    let pairs = before.dials().into_iter().zip(after.dials());
    let changed = pairs.filter(|(old, new)| old.value != new.value);
    changed.map(|(old, new)| format!("{} {}→{}", old.name, old.value, new.value)).collect()
}
