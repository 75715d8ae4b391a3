//! Balances a study of a real pack: loads it anew for each set of values, and has bots play it.

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;
use std::sync::Arc;

use onplay_engine::load::Loader;
use onplay_engine::pack::Source;
use onplay_engine::problem::Severity;
use onplay_engine::run::Rules;

use super::{BotGoal, Options, Progress, Score, Study, Summary, Table, search};
use crate::sim::{self, Effort, Matchup, MatchupError};

/// The search names games by their numbers in the run with this seed.
const RUN_SEED: u64 = 0;

pub struct Balancer<'a> {
    loader: Loader,
    source: Source,
    study: &'a Study,
    /// The values that were played last, and each bot's matches with them.
    loaded: (Vec<i64>, Vec<Vec<Matchup>>),
    /// The seats that take turns. The goal is the first one's win rate.
    players: Vec<usize>,
    seat: String,
}

/// What the games of one set of values showed, beside their scores.
#[derive(Default)]
struct Notes {
    played: BTreeSet<String>,
    failure: Option<String>,
}

struct Run<'a, 'b> {
    balancer: Balancer<'a>,
    effort: Effort<'b>,
    show: &'b mut dyn FnMut(&Progress),
    notes: HashMap<Vec<i64>, Notes>,
}

fn matchups(rules: &Arc<Rules>, study: &Study) -> Result<Vec<Vec<Matchup>>, MatchupError> {
    let of_bot = |bot: &BotGoal| {
        study.matches.iter().map(|id| Matchup::named(rules, id, &bot.names)).collect()
    };
    study.bots.iter().map(of_bot).collect()
}

impl<'a> Balancer<'a> {
    /// `rules` are what `loader` makes of `source`.
    pub fn new(
        loader: Loader,
        source: Source,
        rules: &Arc<Rules>,
        study: &'a Study,
    ) -> Result<Self, MatchupError> {
        let seats = &rules.schema.seats;
        let players = Vec::from_iter((0..seats.len()).filter(|&seat| !seats[seat].is_passive));
        let seat = players.first().map_or_else(String::new, |&first| seats[first].id.clone());
        let loaded = (study.own_values(), matchups(rules, study)?);
        Ok(Self { loader, source, study, loaded, players, seat })
    }

    /// The result does not depend on the number of threads.
    pub fn run(self, options: Options, effort: Effort, show: &mut dyn FnMut(&Progress)) -> Summary {
        let study = self.study;
        let seat = self.seat.clone();
        let mut run = Run { balancer: self, effort, show, notes: HashMap::new() };
        let goals = Vec::from_iter(study.bots.iter().map(|bot| bot.goal));
        let found = search(&study.knobs(), &study.keep, &goals, options, &mut run);
        let nothing = Notes::default();
        let notes = |values: &[i64]| run.notes.get(values).unwrap_or(&nothing);
        let before = notes(&study.own_values());
        let after = notes(&found.values);
        let mut summary = Summary::new(study, seat, found);
        summary.no_longer_played = before.played.difference(&after.played).cloned().collect();
        summary.failure.clone_from(&after.failure);
        summary
    }

    fn load(&mut self, values: &[i64]) -> Result<&[Vec<Matchup>], String> {
        if self.loaded.0 != values {
            let mut loader = self.loader.clone();
            loader.patches.push(Source::memory([("balanced.yaml", self.study.patch(values))], ""));
            let rules = loader.load(&self.source).map_err(|problems| {
                let error = problems.iter().find(|problem| problem.severity == Severity::Error);
                format!("the pack does not load: {}", error.map_or("", |error| &error.message))
            })?;
            let matchups = matchups(&Arc::new(rules), self.study);
            self.loaded = (values.to_vec(), matchups.map_err(|error| error.to_string())?);
        }
        Ok(&self.loaded.1)
    }

    /// A draw is shared among the players, so that it favours none. One who plays alone has not won.
    fn condense(&self, games: &sim::Tally) -> Score {
        let wins = self.players.first().and_then(|&seat| games.wins.get(seat)).copied();
        let share = if self.players.len() > 1 { 1.0 / self.players.len() as f64 } else { 0.0 };
        let points = wins.unwrap_or(0) as f64 + share * games.draws as f64;
        let mut score =
            Score::of(points, games.turns.iter().map(|(&turns, &count)| (turns, count)));
        score.errors = games.errors;
        score
    }
}

impl Table for Run<'_, '_> {
    fn play(&mut self, values: &[i64], bot: usize, seeds: Range<u64>) -> Vec<Score> {
        let notes = self.notes.entry(values.to_vec()).or_default();
        let played = match self.balancer.load(values) {
            Ok(matchups) => Vec::from_iter(
                matchups[bot]
                    .iter()
                    .map(|matchup| matchup.tally(RUN_SEED, seeds.clone(), self.effort)),
            ),
            Err(failure) => {
                notes.failure = Some(failure);
                let mut failed = Score::default();
                failed.errors = 1;
                return vec![failed; self.balancer.study.matches.len()];
            }
        };
        for (id, games) in self.balancer.study.matches.iter().zip(&played) {
            let cards = games.playable_cards().filter(|(_, card)| card.played.times > 0);
            notes.played.extend(cards.map(|(id, _)| id.clone()));
            if let (None, Some(failed)) = (&notes.failure, games.failures.first()) {
                let bots = self.balancer.study.bots[bot].label();
                let bots = bots.map(|names| format!(", bots {names}")).unwrap_or_default();
                notes.failure =
                    Some(format!("{id}{bots}, seed {}: {}", failed.seed, failed.message));
            }
        }
        played.iter().map(|games| self.balancer.condense(games)).collect()
    }

    fn should_stop(&self) -> bool {
        self.effort.is_stopped()
    }

    fn show(&mut self, progress: &Progress) {
        (self.show)(progress);
    }
}
