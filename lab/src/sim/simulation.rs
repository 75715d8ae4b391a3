//! A run: so many games of each of some matches.

use std::io;
use std::ops::Range;
use std::sync::Arc;

use onplay_engine::ids::DefinitionId;
use onplay_engine::run::Rules;
use onplay_engine::spelling;

use super::counter::{CardInfo, Counter};
use super::matchup::seat_stats;
use super::spread::{Queue, Writer, spread};
use super::{Arena, Effort, Matchup, MatchupError, Record, Results, RunInfo, SeatInfo};
use super::{Shard, SharedSeeds, Tally};
use crate::report::csv::{Rows, Sheets};

/// The most games that a thread takes at a time. Rows wait in memory, so their blocks are small.
pub(crate) const BLOCK: u64 = 256;
const BLOCK_WITH_ROWS: u64 = 32;

#[derive(Debug, Clone)]
pub struct Simulation {
    pub rules: Arc<Rules>,
    pub matchups: Vec<Matchup>,
    /// Of each match.
    pub games: u64,
    pub seed: u64,
}

impl Simulation {
    /// 1,000 games of each match, with seed 1. With no match named, it plays the pack's first.
    /// `bots` are as for [`Matchup::named`].
    pub fn new(
        rules: &Arc<Rules>,
        matches: &[String],
        bots: &[String],
    ) -> Result<Self, MatchupError> {
        let mut ids = indexmap::IndexSet::<String>::from_iter(matches.iter().cloned());
        if ids.is_empty() {
            ids.insert(Matchup::ids(rules).into_iter().next().ok_or(MatchupError::NoMatch)?);
        }
        let matchups = ids.iter().map(|id| Matchup::named(rules, id, bots));
        Ok(Self::of(rules, matchups.collect::<Result<_, _>>()?))
    }

    /// The `matchups` must be of these rules.
    pub fn of(rules: &Arc<Rules>, matchups: Vec<Matchup>) -> Self {
        Self { rules: rules.clone(), matchups, games: 1000, seed: 1 }
    }

    pub fn info(&self) -> RunInfo {
        let rules = &*self.rules;
        let seats = rules.schema.seats.iter();
        let stats = seat_stats(rules).into_iter();
        RunInfo {
            release: env!("CARGO_PKG_VERSION").to_owned(),
            pack: rules.name().to_owned(),
            fingerprint: format!("{:016x}", rules.fingerprint),
            seed: self.seed,
            games: self.games,
            seats: seats
                .map(|at| SeatInfo {
                    id: at.id.clone(),
                    passive: at.is_passive,
                    team: at.team_id.clone(),
                })
                .collect(),
            stats: stats.map(|cell| rules.schema.attrs[cell].id.clone()).collect(),
            matches: Matchup::infos(&self.matchups),
            has_scores: rules.schema.scoring.is_some(),
            lowest_score_is_best: rules.schema.scoring.is_some_and(|it| it.is_lowest_best),
        }
    }

    /// Plays a part of the run. With `sheets`, every game and action is written as it is played.
    pub fn run_shard(
        &self,
        shard: Shard,
        effort: Effort,
        mut sheets: Option<&mut Sheets>,
    ) -> io::Result<Results> {
        let run = self.info();
        let games = shard.games(self.games);
        let mut tallies = Vec::new();
        let shared = SharedSeeds::new(&run, games.clone());
        for (index, matchup) in self.matchups.iter().enumerate() {
            let note = |game: &Record| shared.add(index, game);
            let Some(sheets) = &mut sheets else {
                tallies.push(matchup.tally_noting(self.seed, games.clone(), effort, note));
                continue;
            };
            let writer: Writer<Rows> = &mut |rows| sheets.append(&rows);
            let work = |queue: &Queue<Rows>| {
                let mut arena = Arena::new(matchup);
                let mut counter = matchup.counter();
                queue.drain(|games| {
                    let mut rows = Rows::default();
                    for number in games {
                        let record = arena.play_into(self.seed, number, &mut rows);
                        rows.game(&run.matches[index], record, &run);
                        note(record);
                        counter.add(record);
                    }
                    rows
                });
                matchup.finish(counter)
            };
            let parts = spread(games.clone(), BLOCK_WITH_ROWS, effort, Some(writer), work)?;
            tallies.push(Tally::total(&parts));
        }
        Ok(Results { run, tallies, overlap: shared.finish(&self.rules) })
    }
}

impl Matchup {
    /// Plays and counts these games of the run with this seed.
    pub fn tally(&self, seed: u64, games: Range<u64>, effort: Effort) -> Tally {
        self.tally_noting(seed, games, effort, |_| {})
    }

    fn tally_noting(
        &self,
        seed: u64,
        games: Range<u64>,
        effort: Effort,
        note: impl Fn(&Record) + Sync,
    ) -> Tally {
        let work = |queue: &Queue<()>| {
            let mut arena = Arena::new(self);
            let mut counter = self.counter();
            queue.drain(|games| {
                for number in games {
                    let record = arena.play(seed, number);
                    note(record);
                    counter.add(record);
                }
            });
            self.finish(counter)
        };
        // Only a writer can fail.
        Tally::total(&spread(games, BLOCK, effort, None, work).unwrap_or_default())
    }

    pub(crate) fn counter(&self) -> Counter {
        let schema = &self.rules.schema;
        Counter::new(schema.seats.len(), self.stats.len(), schema.definitions.len())
    }

    pub(crate) fn finish(&self, counter: Counter) -> Tally {
        let rules = &*self.rules;
        let dealt = self
            .dealt
            .iter()
            .map(|&(card, definition)| (definition.index(), self.first_owner(card)));
        counter.finish(dealt, |index| {
            let definition = DefinitionId::from_index(index);
            let id = rules.schema.definitions[definition].id.clone();
            let entry = rules.schema.card_entry(definition);
            let name = entry.and_then(|entry| rules.catalog.cards[entry].def.name.clone());
            CardInfo { name: name.unwrap_or_else(|| spelling::title(&id)), id }
        })
    }
}
