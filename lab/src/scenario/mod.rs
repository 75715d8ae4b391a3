//! A pack's `tests`: set up, act, expect.

mod cast;
mod expect;
mod modes;
mod moves;
mod play;
mod step;
mod trace;

use std::sync::Arc;

use onplay_engine::pack::defs::TestDef;
use onplay_engine::pack::{Name, Node, Pos};
use onplay_engine::problem::{Problem, Problems};
use onplay_engine::run::Rules;
use onplay_engine::schema::Names;
use onplay_engine::spelling;
use onplay_engine::state::Setup;
use serde::Serialize;

use play::Play;
use step::Step;
use trace::Trace;

const MOST_SEEDS: i64 = 100_000;

#[derive(Debug, Clone, Copy, Default)]
pub struct Options<'a> {
    /// Runs only the tests with this in their names, in any letter case.
    pub filter: &'a str,
    /// Keeps each test's tree of events and abilities.
    pub trace: bool,
    /// The same pack in the plain mode. With it, each test must also be one game in all four modes.
    pub plain: Option<&'a Arc<Rules>>,
}

#[derive(Debug, Clone, Serialize)]
pub struct Results {
    pub passed: usize,
    pub failed: usize,
    pub tests: Vec<Verdict>,
}

#[derive(Debug, Clone, Serialize)]
pub struct Verdict {
    pub name: String,
    pub ok: bool,
    /// Empty if it passed. Otherwise its problems with their lines, and the events so far.
    pub message: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub problems: Vec<Problem>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub trace: Vec<String>,
}

/// Why a test stopped.
#[derive(Debug, Default)]
struct Failure(Box<Problems>);

impl Failure {
    fn at(pos: Pos, message: impl Into<String>) -> Self {
        let mut failure = Self::default();
        failure.0.error(pos, message);
        failure
    }

    /// Gathers every failure, and not just the first.
    fn all<T>(outcomes: impl IntoIterator<Item = Outcome<T>>) -> Outcome<Vec<T>> {
        let mut values = Vec::new();
        let mut failure = None::<Self>;
        for outcome in outcomes {
            match outcome {
                Ok(value) => values.push(value),
                Err(more) => failure.get_or_insert_default().0.absorb(*more.0),
            }
        }
        failure.map_or(Ok(values), Err)
    }
}

type Outcome<T = ()> = Result<T, Failure>;

/// Runs the pack's tests, in the order written.
pub fn run(rules: &Arc<Rules>, options: Options) -> Results {
    let filter = options.filter.to_lowercase();
    let tests = rules.catalog.tests.iter();
    let tests: Vec<Verdict> = tests
        .filter(|(_, test)| test.name.to_lowercase().contains(&filter))
        .map(|(entry, test)| {
            let verdict = judge(rules, &test.name, &test.def, options.trace);
            let plain = options.plain.filter(|_| verdict.ok);
            match plain.and_then(|plain| modes::difference([plain, rules], entry)) {
                Some(message) => Verdict { ok: false, message, ..verdict },
                None => verdict,
            }
        })
        .collect();
    let passed = tests.iter().filter(|test| test.ok).count();
    Results { passed, failed: tests.len() - passed, tests }
}

struct Scenario<'a> {
    rules: &'a Arc<Rules>,
    pos: Pos,
    setup: Setup,
    /// It starts as a game does, and not on turn 1.
    runs_setup: bool,
    steps: Vec<Step<'a>>,
    seeds: Vec<u64>,
}

impl<'a> Scenario<'a> {
    fn read(rules: &'a Arc<Rules>, name: &Name, test: &'a TestDef) -> Outcome<Self> {
        let mut failure = Failure::default();
        let problems = &mut *failure.0;
        let nothing = Node::default();
        let start = start(rules, test, problems).unwrap_or(&nothing);
        let setup = Setup::parse(rules, start, problems);
        let steps = Failure::all(test.steps.iter().map(|node| Step::read(rules, node)));
        match &steps {
            Ok(steps) if !steps.iter().any(Step::asserts) => problems.error(
                name.pos,
                "this test checks nothing; give it an `expect`, `options`, `refuse` or `fails`",
            ),
            _ => {}
        }
        let steps = steps.map_err(|wrong| problems.absorb(*wrong.0)).unwrap_or_default();
        if let Some(seeds) = test.seeds.as_ref().filter(|n| !(1..=MOST_SEEDS).contains(&n.value)) {
            problems.error(seeds.pos, format!("`seeds` is from 1 to {MOST_SEEDS}"));
        }
        if problems.error_count() > 0 {
            return Err(failure);
        }
        let count = test.seeds.as_ref().map_or(1, |seeds| seeds.value);
        let seeds = (0..count).map(|at| test.seed.unwrap_or(0).wrapping_add(at) as u64).collect();
        Ok(Self { rules, pos: name.pos, setup, runs_setup: test.r#match.is_some(), steps, seeds })
    }
}

/// Who has what: the test's `given`, or its `match`.
fn start<'a>(rules: &'a Rules, test: &'a TestDef, problems: &mut Problems) -> Option<&'a Node> {
    let Some(written) = &test.r#match else { return test.given.as_ref() };
    if let Some(given) = &test.given {
        problems.error(given.pos, "a test starts from `given` or from `match`, not from both");
    }
    let Some(id) = written.scalar() else { return Some(written) };
    let matches = &rules.catalog.matches;
    let found = matches.get(&id);
    if found.is_none() {
        problems.error(written.pos, spelling::unknown("match", &id, matches.names(Names::TOP)));
    }
    found
}

fn judge(rules: &Arc<Rules>, name: &Name, test: &TestDef, is_traced: bool) -> Verdict {
    let mut trace = Trace::new(is_traced);
    let mut notes = Vec::new();
    let outcome = Scenario::read(rules, name, test).and_then(|scenario| {
        // Only the run that is shown is watched.
        let mut runs = scenario
            .seeds
            .iter()
            .map(|&seed| (seed, Play::run(&scenario, seed, None, &mut |_| {})));
        let failed = runs.find(|(_, outcome)| outcome.is_err());
        let has_failed = failed.is_some();
        let (seed, outcome) = failed.unwrap_or((scenario.seeds[0], Ok(())));
        if has_failed && scenario.seeds.len() > 1 {
            notes.push(format!("This was with `seed: {}`.", seed as i64));
        }
        let watched = (has_failed || is_traced)
            .then(|| Play::run(&scenario, seed, Some(&mut trace), &mut |_| {}));
        outcome.and(watched.unwrap_or(Ok(())))
    });
    let ok = outcome.is_ok();
    let problems = outcome.err().map_or(Vec::new(), |failure| failure.0.finish(&rules.files));
    let mut lines = trace.into_lines();
    if !is_traced && !lines.is_empty() {
        notes.push(format!("The events so far:\n  {}", std::mem::take(&mut lines).join("\n  ")));
    }
    let parts: Vec<String> = problems.iter().map(Problem::to_string).chain(notes).collect();
    Verdict { name: name.value.clone(), ok, message: parts.join("\n"), problems, trace: lines }
}
