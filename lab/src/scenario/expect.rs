//! The step `expect`.

use onplay_engine::ids::Thing;
use onplay_engine::kinds::Kinds;
use onplay_engine::number::{self, SCALE};
use onplay_engine::pack::{self, Name, Node};
use onplay_engine::run::Game;
use onplay_engine::script::{EntityRef, Value};
use onplay_engine::state::State;
use onplay_engine::syntax::QUOTE_HINT;
use onplay_engine::types::Item;

use super::cast::Cast;
use super::step::flow;
use super::{Failure, Outcome};

const ANYTHING: Item = Item::Thing(Kinds::SOMETHING);

pub fn check(cast: &Cast, game: &mut Game, entries: &[(Name, Node)]) -> Outcome {
    let mentions_over = entries.iter().any(|(key, _)| key.value == "over");
    let mentions_loser = entries.iter().any(|(key, _)| key.value == "loser");
    let one = |(key, expected): &(Name, Node)| {
        if expected.value == pack::Value::Null && expected.scalar().is_none() {
            let message = match key.contains(['(', ')']) {
                true => format!("`{key}` has no value; {QUOTE_HINT}"),
                false => format!("`{key}` has no value; write what it should be, or `none`"),
            };
            return Err(Failure::at(key.pos, message));
        }
        let wrong = |found: &str| {
            Failure::at(key.pos, format!("`{key}`: expected {}, found {found}", flow(expected)))
        };
        let actual = match key.as_str() {
            // `winner: none` alone claims a draw.
            "winner" if !game.is_over() && !mentions_over => {
                return Err(wrong("that the game is not over"));
            }
            "winner"
                if game.state().is_lost_alone(game.rules())
                    && !mentions_over
                    && !mentions_loser =>
            {
                let seat = &game.rules().schema.seats[0].id;
                return Err(wrong(&format!("a loss and no draw; `loser: {seat}` expects that")));
            }
            "loser" if game.is_over() && game.state().losers(game.rules()).len() > 1 => {
                let losers = game.state().losers(game.rules());
                let seats = State::seats(game.rules()).filter(|&seat| losers.has(seat));
                Value::List(seats.map(|seat| Value::Entity(EntityRef::of(seat))).collect())
            }
            "winner" if game.winners().count() > 1 => {
                Value::List(game.winners().map(|seat| Value::Entity(EntityRef::of(seat))).collect())
            }
            "scores" if game.rules().schema.scoring.is_some() => {
                scores(game).map_err(|error| Failure::at(key.pos, error.to_string()))?
            }
            _ => cast.evaluate(game, &Node::new(pack::Value::Text(key.value.clone()), key.pos))?,
        };
        if agrees(cast, game, expected, &actual)? {
            return Ok(());
        }
        Err(wrong(&show(cast, game, &actual)))
    };
    Failure::all(entries.iter().map(one)).map(drop)
}

/// In the order of the seats.
fn scores(game: &mut Game) -> Result<Value, onplay_engine::run::GameError> {
    let scored = game.state().rivals(game.rules());
    let seats = State::seats(game.rules()).filter(|&seat| scored.has(seat));
    let scores = seats.map(|seat| game.probe().score(seat).map(Value::Int));
    scores.collect::<Result<_, _>>().map(Value::List)
}

fn agrees(cast: &Cast, game: &mut Game, expected: &Node, actual: &Value) -> Outcome<bool> {
    let text = expected.scalar();
    let decimal = || text.as_ref().and_then(|text| number::parse_decimal(text.trim()));
    let is_none = text.as_deref() == Some("none");
    let mut names = |thing| Ok(cast.meaning(game, expected)?.fits(game, ANYTHING, thing));
    match actual {
        Value::List(items) => {
            let wanted = if is_none { &[] } else { expected.items() };
            let pairs = wanted.iter().zip(items).map(|(one, item)| agrees(cast, game, one, item));
            Ok(Failure::all(pairs)?.into_iter().all(|same| same) && wanted.len() == items.len())
        }
        Value::Entity(_) | Value::Definition(_) | Value::None if text.is_none() => {
            match expected.items() {
                [] => Ok(*actual == Value::None),
                [only] if !std::ptr::eq(only, expected) => agrees(cast, game, only, actual),
                _ => Ok(false),
            }
        }
        Value::Entity(entity) => names(entity.thing()),
        Value::Definition(definition) => names(Thing::of_definition(definition.id())),
        Value::None => Ok(is_none),
        Value::Bool(flag) => Ok(expected.bool() == Some(*flag)),
        Value::Int(number) => Ok(expected.int() == Some(*number)),
        Value::Decimal(number) => {
            Ok(decimal().or(expected.int().and_then(|n| n.checked_mul(SCALE))) == Some(*number))
        }
        Value::Text(found) => Ok(text.as_deref() == Some(found) || is_none && found.is_empty()),
        _ => Ok(false),
    }
}

fn show(cast: &Cast, game: &Game, value: &Value) -> String {
    let thing = |thing| cast.thing_label(game.rules(), game.state(), thing);
    match value {
        Value::None => "none".into(),
        Value::Bool(flag) => flag.to_string(),
        Value::Int(number) => number.to_string(),
        Value::Decimal(number) => number::format_decimal(*number),
        Value::Text(text) if text.is_empty() => "none".into(),
        Value::Text(text) => text.clone(),
        Value::Entity(entity) => thing(entity.thing()),
        Value::Definition(definition) => thing(Thing::of_definition(definition.id())),
        Value::List(items) => {
            let items: Vec<String> = items.iter().map(|item| show(cast, game, item)).collect();
            format!("[{}]", items.join(", "))
        }
        _ => "an event".into(),
    }
}
