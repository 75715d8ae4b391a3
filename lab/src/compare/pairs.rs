//! Measures two versions on the same games. Luck that they share cancels out of each difference.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::sim::{Record, RunInfo};
use crate::stats::{Sums, beyond_noise};

/// A number that each game has.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Measure<'a> {
    Wins(&'a str),
    Draws,
    Errors,
    Score(&'a str),
    Turns,
    Actions,
    Stat(&'a str, &'a str),
    Played(&'a str),
}

impl Measure<'_> {
    /// As its path in the JSON of `sim`.
    fn name(self) -> String {
        match self {
            Self::Wins(seat) => format!("wins.{seat}"),
            Self::Draws => "draws".to_owned(),
            Self::Errors => "errors".to_owned(),
            Self::Score(seat) => format!("scores.{seat}"),
            Self::Turns => "turns".to_owned(),
            Self::Actions => "actions".to_owned(),
            Self::Stat(seat, stat) => format!("seats.{seat}.{stat}"),
            Self::Played(card) => format!("cards.{card}.played"),
        }
    }
}

/// One version's game, with what it takes to name its numbers.
pub struct Version<'a, 'g> {
    pub run: &'a RunInfo,
    pub card_ids: &'g [&'a str],
    pub game: &'g Record,
}

impl<'a> Version<'a, '_> {
    fn measure(&self, mut add: impl FnMut(Measure<'a>, i64)) {
        let Self { run, card_ids, game } = *self;
        add(Measure::Draws, game.is_draw().into());
        add(Measure::Turns, game.turns.into());
        add(Measure::Actions, game.actions as i64);
        let mut values = game.stats.iter();
        for (index, seat) in run.seats.iter().enumerate() {
            add(Measure::Wins(&seat.id), game.won(index).into());
            if let Some(&Some(score)) = game.scores.get(index) {
                add(Measure::Score(&seat.id), score);
            }
            for (stat, &value) in run.stats.iter().zip(&mut values) {
                add(Measure::Stat(&seat.id, stat), value);
            }
        }
        for play in game.uses.iter().filter(|used| used.is_play) {
            add(Measure::Played(card_ids[play.held.card as usize]), 1);
        }
    }
}

#[derive(Debug, Clone, Copy, Default)]
struct Paired {
    a: i128,
    /// Of B's value less A's.
    differences: Sums,
}

/// The games of one match in both versions.
#[derive(Debug, Clone, Default)]
pub struct Pairs<'a> {
    games: u64,
    /// In both versions. Only `errors` is measured on the others.
    finished: u64,
    measures: BTreeMap<Measure<'a>, Paired>,
}

#[derive(Debug, Clone, Serialize)]
pub struct Difference {
    pub r#match: String,
    pub measure: String,
    /// The mean a game, in each version.
    pub a: f64,
    pub b: f64,
    /// B less A, and its 95% interval.
    pub difference: f64,
    pub low: f64,
    pub high: f64,
    pub p: f64,
    /// It is more than noise, even given how many measures were tried.
    pub significant: bool,
    #[serde(skip)]
    pub(super) is_share: bool,
    /// It is about the match as a whole, so it is shown even if it is noise.
    #[serde(skip)]
    pub(super) is_headline: bool,
}

impl<'a> Pairs<'a> {
    pub fn add(&mut self, versions: [Version<'a, '_>; 2]) {
        let failed = [0, 1].map(|side| i64::from(versions[side].game.error.is_some()));
        let mut values = BTreeMap::from([(Measure::Errors, failed)]);
        self.games += 1;
        if failed == [0, 0] {
            self.finished += 1;
            for (side, version) in versions.iter().enumerate() {
                version.measure(|measure, value| values.entry(measure).or_default()[side] += value);
            }
        }
        for (measure, [a, b]) in values {
            let paired = self.measures.entry(measure).or_default();
            paired.a += i128::from(a);
            paired.differences.add(b - a);
        }
    }

    pub fn merge(&mut self, other: &Self) {
        self.games += other.games;
        self.finished += other.finished;
        for (&measure, part) in &other.measures {
            let total = self.measures.entry(measure).or_default();
            total.a += part.a;
            total.differences.merge(&part.differences);
        }
    }

    fn differences(&self, id: &str) -> impl Iterator<Item = Difference> {
        let ever_counted =
            |(_, paired): &(_, &Paired)| paired.a != 0 || paired.differences.squares > 0;
        self.measures.iter().filter(ever_counted).map(move |(&measure, paired)| {
            let games = if measure == Measure::Errors { self.games } else { self.finished };
            let spread = paired.differences.spread(games);
            Difference {
                r#match: id.to_owned(),
                measure: measure.name(),
                a: paired.a as f64 / games as f64,
                b: (paired.a + paired.differences.sum) as f64 / games as f64,
                difference: spread.mean,
                low: spread.mean - spread.margin(games),
                high: spread.mean + spread.margin(games),
                p: paired.differences.p_value(),
                significant: false,
                is_share: measure <= Measure::Errors,
                is_headline: measure <= Measure::Turns,
            }
        })
    }
}

/// The headline measures are judged among themselves, so that a long list of cards does not hide a
/// change of win rate.
pub fn differences<'a>(matches: impl Iterator<Item = (&'a str, &'a Pairs<'a>)>) -> Vec<Difference> {
    let mut all: Vec<Difference> = matches.flat_map(|(id, pairs)| pairs.differences(id)).collect();
    for is_headline in [true, false] {
        let mut family: Vec<_> = all.iter_mut().filter(|d| d.is_headline == is_headline).collect();
        let verdicts = beyond_noise(&Vec::from_iter(family.iter().map(|difference| difference.p)));
        family.iter_mut().zip(verdicts).for_each(|(each, verdict)| each.significant = verdict);
    }
    all
}
