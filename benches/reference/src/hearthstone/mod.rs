//! Plays a game that fireplace recorded, step by step. The error is the first difference.

mod fields;
mod steps;

use anyhow::{Context, Result, bail, ensure};
use onplay::{Game, Loader, Rules, Setup};
use serde::Deserialize;
use serde_json::{Map, Value, json};

use self::fields::Fields;
use self::steps::Step;
use crate::gallery;

const PATCHES: [&str; 4] = [
    include_str!("fireplace/rules.yaml"),
    include_str!("fireplace/counts.yaml"),
    include_str!("fireplace/moves.yaml"),
    include_str!("fireplace/auras.yaml"),
];
const SEATS: [&str; 2] = ["p1", "p2"];

#[derive(Deserialize)]
pub struct Recording {
    heroes: [String; 2],
    /// What is left of each at the first decision, top first.
    decks: [Vec<String>; 2],
    /// Each seat's fields then.
    start: [Map<String, Value>; 2],
    steps: Vec<Step>,
    /// From 1.
    winner: usize,
}

/// The gallery's pack, with fireplace's ways where those are not the real game's.
pub fn load() -> Result<Rules> {
    gallery::load(&PATCHES.into_iter().fold(Loader::new(), Loader::patch), "hearthstone")
}

pub fn replay(rules: &Rules, recording: &Recording) -> Result<()> {
    let mut game = rules.start(&setup(recording)?, 0)?;
    let mut recorded = Fields::of_seats(&recording.start);
    recorded.compare(&game).context("at the start")?;
    for (number, step) in (1..).zip(&recording.steps) {
        take(&mut game, step, &mut recorded).with_context(|| format!("step {number}, {step}"))?;
    }
    let Some(outcome) = game.outcome() else {
        bail!("the recording ends after {} steps, but our game goes on", recording.steps.len());
    };
    let (ours, winner) = (outcome.winners.join(" "), format!("p{}", recording.winner));
    ensure!(ours == winner, "the winners are [{ours}], but {winner} in the recording");
    Ok(())
}

fn take(game: &mut Game, step: &Step, recorded: &mut Fields) -> Result<()> {
    step.take(game)?;
    let Some(changes) = &step.then else {
        ensure!(game.outcome().is_some(), "the recording has no `then`, but our game goes on");
        return Ok(());
    };
    ensure!(game.outcome().is_none(), "our game is over, but the recording goes on");
    recorded.update(changes);
    recorded.compare(game)
}

/// The table just before the first turn's draw.
fn setup(Recording { heroes, decks, start, .. }: &Recording) -> Result<Setup> {
    let mut table = json!({});
    for (at, seat) in SEATS.into_iter().enumerate() {
        let listed =
            start[at].get("hand").and_then(Value::as_array).context("no `hand` in `start`")?;
        let ids = listed.iter().map(|card| card.as_str()?.split(' ').next());
        let mut hand: Vec<&str> = ids.collect::<Option<_>>().context("a `hand` holds text")?;
        let first_draw = hand.pop_if(|_| at == 0);
        let deck =
            Vec::from_iter(first_draw.into_iter().chain(decks[at].iter().map(String::as_str)));
        table[seat] = json!({"hero": [heroes[at]], "hand": hand, "deck": deck});
    }
    Ok(serde_json::from_value(table)?)
}
