//! Two versions of a pack on the same seeds: what changed, and what came of it.

mod changes;
mod pairs;
mod text;

use serde::Serialize;

pub use changes::Change;
pub use pairs::Difference;

use pairs::{Pairs, Version};

use crate::report::Report;
use crate::sim::simulation::BLOCK;
use crate::sim::spread::{Queue, spread};
use crate::sim::{Arena, Effort, Matchup, Results, RunInfo, SharedSeeds, Simulation, Tally};

/// The version of the JSON.
const VERSION: u32 = 1;

#[derive(Debug, Clone, Serialize)]
pub struct Comparison {
    pub version: u32,
    /// Of each match, in each version.
    pub games: u64,
    pub changes: Vec<Change>,
    pub differences: Vec<Difference>,
    pub a: Report,
    pub b: Report,
}

impl Comparison {
    /// Plays the matches of the two side by side, in their order, with `a`'s games and seed.
    pub fn new(a: &Simulation, b: &Simulation, effort: Effort) -> Self {
        let games = a.games;
        let seed = a.seed;
        let runs = [a.info(), RunInfo { games, seed, ..b.info() }];
        let card_ids = [a, b].map(|each| {
            Vec::from_iter(each.rules.schema.definitions.iter().map(|card| card.id.as_str()))
        });
        let twice = |pairs: u64| effort.progress.into_iter().for_each(|tell| tell(2 * pairs));
        let effort = Effort { progress: Some(&twice), ..effort };
        let mut tallies = [Vec::new(), Vec::new()];
        let mut paired = Vec::new();
        let shared = runs.each_ref().map(|run| SharedSeeds::new(run, 0..games));
        for (index, matchups) in a.matchups.iter().zip(&b.matchups).map(<[_; 2]>::from).enumerate()
        {
            let work = |queue: &Queue<()>| {
                let mut arenas = matchups.map(Arena::new);
                let mut pairs = Pairs::default();
                let mut counters = matchups.map(Matchup::counter);
                let mut play = |number| {
                    let games = arenas.each_mut().map(|arena| arena.play(seed, number));
                    pairs.add([0, 1].map(|side| {
                        counters[side].add(games[side]);
                        shared[side].add(index, games[side]);
                        Version { run: &runs[side], card_ids: &card_ids[side], game: games[side] }
                    }));
                };
                queue.drain(|games| games.for_each(&mut play));
                (counters, pairs)
            };
            let mut totals = [Tally::default(), Tally::default()];
            let mut all = Pairs::default();
            // Only a writer can fail.
            for (counters, pairs) in spread(0..games, BLOCK, effort, None, work).unwrap_or_default()
            {
                for (side, counter) in counters.into_iter().enumerate() {
                    totals[side].merge(&matchups[side].finish(counter));
                }
                all.merge(&pairs);
            }
            tallies.iter_mut().zip(totals).for_each(|(tallies, total)| tallies.push(total));
            paired.push((matchups[0].id.as_str(), all));
        }
        let [before, after] = [a, b].map(|each| (&each.rules.catalog, &each.rules.files));
        let [a, b] = [0, 1].map(|side| {
            let overlap = shared[side].finish(&[a, b][side].rules);
            Report::new(&Results {
                run: runs[side].clone(),
                tallies: tallies[side].clone(),
                overlap,
            })
        });
        let differences = pairs::differences(paired.iter().map(|(id, pairs)| (*id, pairs)));
        Self {
            version: VERSION,
            games,
            changes: changes::changes(before, after),
            differences,
            a,
            b,
        }
    }
}
