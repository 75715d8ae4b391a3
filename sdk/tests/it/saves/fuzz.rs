//! Edits saves and replays at random, and mends their checksums. Whatever then loads must play on.
//!
//! `ONPLAY_FUZZ_ROUNDS=N` and `ONPLAY_FUZZ_SEED=S` make a longer run.

use std::collections::BTreeMap;

use onplay::{Game, Replay, Rules};
use serde_json::{Value, json};

use super::{keep, played, resealed, views};
use crate::support::{Dice, setting, shipped};

/// Real documents of one pack, and what they hold.
struct Corpus<'a> {
    rules: &'a Rules,
    documents: Vec<Value>,
    /// Each object's fields, by the key that the object is found under.
    fields: BTreeMap<String, Vec<(String, Value)>>,
    scalars: Vec<Value>,
}

/// Every value's JSON pointer, with the last key on the way to it.
fn walk(value: &Value, pointer: String, key: &str, found: &mut Vec<(String, String)>) {
    for (inner, value) in value.as_object().into_iter().flatten() {
        walk(value, format!("{pointer}/{}", inner.replace('/', "~1")), inner, found);
    }
    for (index, value) in value.as_array().into_iter().flatten().enumerate() {
        walk(value, format!("{pointer}/{index}"), key, found);
    }
    found.push((pointer, key.to_owned()));
}

fn places(document: &Value) -> Vec<(String, String)> {
    let mut found = Vec::new();
    walk(document, String::new(), "", &mut found);
    found
}

impl<'a> Corpus<'a> {
    fn new(rules: &'a Rules, seeds: u64) -> Self {
        let (ids, mut documents) = (rules.matches(), Vec::new());
        for (seed, id) in (0..seeds).zip(ids.iter().cycle()) {
            let games = played(rules, id, seed, 100);
            let is_sampled =
                |(at, game): &(usize, &Game)| at % 9 == 0 || game.engine().question().is_some();
            documents
                .extend(games.iter().enumerate().filter(is_sampled).map(|(_, game)| game.save()));
            documents.push(games[games.len() / 4].replay().to_string());
        }
        let documents: Vec<Value> = documents.iter().map(|text| text.parse().unwrap()).collect();
        let (mut fields, mut scalars) = (BTreeMap::<_, Vec<_>>::new(), BTreeMap::new());
        for document in &documents {
            for (pointer, key) in places(document) {
                match document.pointer(&pointer).unwrap() {
                    Value::Object(object) => fields.entry(key).or_default().extend(object.clone()),
                    Value::Array(_) => {}
                    scalar => drop(scalars.insert(scalar.to_string(), scalar.clone())),
                }
            }
        }
        Self { rules, documents, fields, scalars: scalars.into_values().collect() }
    }

    fn mutate(&self, document: &mut Value, dice: &mut Dice) {
        // By key first, so that rare parts are edited as often as the many cards.
        let mut by_key = BTreeMap::<String, Vec<String>>::new();
        places(document)
            .into_iter()
            .for_each(|(pointer, key)| by_key.entry(key).or_default().push(pointer));
        let by_key = Vec::from_iter(by_key);
        let (key, pointers) = dice.pick(&by_key);
        let other = document.pointer(dice.pick(pointers).as_str()).unwrap().clone();
        let extremes =
            [0, 1, -1, 255, 65_535, 65_536, i32::MAX.into(), u32::MAX.into(), i64::MAX, i64::MIN];
        let things =
            ["seat/", "card/", "printed/", "printed/slot", "#1 ", "#65535 x", "slot/", "é"];
        match (document.pointer_mut(dice.pick(pointers).as_str()).unwrap(), dice.below(6)) {
            (Value::Object(object), 0) => drop(object.remove(&dice.pick(self.fields_of(key)).0)),
            (Value::Object(object), 1..=4) => {
                object.extend([dice.pick(self.fields_of(key)).clone()])
            }
            (Value::Array(items), way @ 0..=3) if !items.is_empty() => {
                let (one, another) = (dice.below(items.len()), dice.below(items.len()));
                match way {
                    0 => drop(items.remove(one)),
                    1 => items.swap(one, another),
                    _ => items.insert(one, items[another].clone()),
                }
            }
            (number @ Value::Number(_), 0..=2) => *number = json!(dice.pick(&extremes)),
            (number @ Value::Number(_), 3) => *number = json!(dice.below(40)),
            (text @ Value::String(_), 0) => *text = json!(dice.pick(&things)),
            (value, 5) => *value = other,
            (value, 4) if dice.below(4) == 0 => *value = Value::Null,
            (value, _) => *value = dice.pick(&self.scalars).clone(),
        }
    }

    fn fields_of(&self, key: &str) -> &[(String, Value)] {
        self.fields.get(key).filter(|fields| !fields.is_empty()).unwrap_or(&self.fields[""])
    }

    fn load(&self, text: &str) -> onplay::Result<Game> {
        let Ok(replay) = text.parse::<Replay>() else { return self.rules.restore(text) };
        let mut playback = replay.play(self.rules)?;
        while playback.step()?.is_some() {}
        Ok(playback.game().clone())
    }
}

fn play_on(mut game: Game, dice: &mut Dice) {
    views(&game);
    for count in 0..30 {
        if count == 27 {
            game.keep_events();
        }
        let Some(decision) = game.decision() else { break };
        // An absurd number may well overflow, which is an error like any other.
        game.answer(dice.answer(&decision)).ok();
    }
    game.undo().ok();
    game.rules().restore(&game.save()).ok();
}

#[test]
fn no_edited_save_or_replay_can_cause_a_panic() {
    let rounds = setting("ONPLAY_FUZZ_ROUNDS");
    let packs =
        shipped().iter().map(|pack| &pack.rules).filter(|rules| !rules.matches().is_empty());
    let others = packs.take(rounds.map_or(0, |_| usize::MAX));
    let corpora =
        Vec::from_iter([keep()].into_iter().chain(others).map(|rules| Corpus::new(rules, 4)));
    let (mut dice, mut loaded) = (Dice::new(setting("ONPLAY_FUZZ_SEED").unwrap_or(0)), 0);
    let rounds = rounds.unwrap_or(500);
    for round in 0..rounds {
        let corpus = if round % 2 == 0 { &corpora[0] } else { dice.pick(&corpora) };
        let mut document = dice.pick(&corpus.documents).clone();
        (0..=dice.below(3)).for_each(|_| corpus.mutate(&mut document, &mut dice));
        let text = resealed(document);
        let attempt = || corpus.load(&text).map(|game| play_on(game, &mut dice)).is_ok();
        let result = std::panic::catch_unwind(std::panic::AssertUnwindSafe(attempt));
        loaded += u64::from(result.unwrap_or_else(|_| panic!("round {round}: {text}")));
    }
    println!("{loaded} of {rounds} loaded");
    assert!((rounds / 10..rounds * 9 / 10).contains(&loaded), "the edits are too wild or too tame");
}
