//! Holds the engine to its plain mode: a test must be one game plain and optimised, observed and not.

use std::sync::Arc;

use onplay_engine::run::Rules;
use onplay_engine::save::{Keys, Snapshot};

use super::Scenario;
use super::play::Play;
use super::trace::Trace;

/// How many of a test's seeds are tried.
const SEEDS: usize = 5;

/// The game after each step of a test, by its entry in the catalog. Or else why that failed.
fn snapshots(rules: &Arc<Rules>, entry: usize, is_observed: bool) -> Result<Vec<Snapshot>, String> {
    let test = &rules.catalog.tests[entry];
    let keys = Keys::new(rules);
    let mut taken = Vec::new();
    let outcome = Scenario::read(rules, &test.name, &test.def).and_then(|scenario| {
        scenario.seeds.iter().take(SEEDS).try_for_each(|&seed| {
            let mut trace = is_observed.then(|| Trace::new(false));
            Play::run(&scenario, seed, trace.as_mut(), &mut |game| {
                taken.push(Snapshot::of(&keys, game))
            })
        })
    });
    let problems = outcome.err().map(|failure| failure.0.finish(&rules.files));
    problems.map_or(Ok(taken), |problems| Err(problems.iter().map(ToString::to_string).collect()))
}

/// The first way in which a test fails, or goes otherwise than it does plain and unobserved.
pub fn difference([plain, optimized]: [&Arc<Rules>; 2], entry: usize) -> Option<String> {
    let wanted = match snapshots(plain, entry, false) {
        Ok(wanted) => wanted,
        Err(why) => return Some(format!("it fails in the plain mode:\n{why}")),
    };
    let modes = [
        ("plain and observed", plain, true),
        ("optimised", optimized, false),
        ("optimised and observed", optimized, true),
    ];
    modes.into_iter().find_map(|(mode, rules, is_observed)| {
        match snapshots(rules, entry, is_observed) {
            Ok(found) => {
                wanted.iter().zip(&found).enumerate().find_map(|(step, (wanted, found))| {
                    let how = wanted.difference(found)?;
                    Some(format!("it is another game {mode}, after {step} steps: {how}"))
                })
            }
            Err(why) => Some(format!("it fails {mode}:\n{why}")),
        }
    })
}
