//! A game at a decision, by name, to compare it with the same game under other rules.

use serde::Serialize;
use serde_json::Value;

use super::{Keys, SavedState};
use crate::ids::Thing;
use crate::run::Game;
use crate::state::Lent;
use crate::types::Item;

/// The state and the options. It holds no index or address, nor what a waiting step has kept, since
/// the compiler chooses those. Nor does it hold what only a redeal reads.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Snapshot {
    state: SavedState,
    /// The abilities that `Ongoing` ones give, each after what has it.
    lent: Vec<(String, String)>,
    asked: Option<String>,
    /// The fewest and the most picks of a question.
    picks: Option<(usize, usize)>,
    /// An action is its id and then its parameters.
    options: Vec<Vec<Value>>,
}

impl Snapshot {
    pub fn of(keys: &Keys, game: &Game) -> Self {
        let program = &keys.rules.program;
        let now = game.state();
        let name = |item: Item, value: Thing| keys.encode(now, item.ty(), value.into());
        let mut options = Vec::new();
        for choice in game.choices() {
            let action = &program.actions[choice.action];
            let params =
                action.params.iter().zip(choice.params).map(|(at, pick)| name(at.item, pick));
            options.push([action.id.as_str().into()].into_iter().chain(params).collect());
        }
        if let Some(question) = game.question() {
            let item = program.asks[question.ask].item;
            options.extend(question.options.iter().map(|&option| vec![name(item, option)]));
        }
        let mut state = SavedState::of(keys, game);
        state.forget_beliefs();
        state.watchers.iter_mut().for_each(|watcher| watcher.values.clear());
        let lent = |&Lent { thing, ability, .. }: &Lent| {
            (keys.name(now, thing), keys.rules.ability_key(ability))
        };
        Self {
            state,
            lent: now.lent.iter().map(lent).collect(),
            asked: game.asked().map(|seat| keys.seat_id(seat)),
            picks: game.question().map(|question| (question.min, question.max)),
            options,
        }
    }

    /// The first place where two differ, with the value in each. None if they are the same.
    pub fn difference(&self, other: &Self) -> Option<String> {
        let json = |snapshot| serde_json::to_value(snapshot).unwrap_or_default();
        (self != other).then(|| first_difference(String::new(), &json(self), &json(other)))
    }
}

fn first_difference(path: String, a: &Value, b: &Value) -> String {
    match (a, b) {
        (Value::Object(own), Value::Object(other))
            if let Some(key) = own.keys().chain(other.keys()).find(|&key| a[key] != b[key]) =>
        {
            let id = a["id"].as_str().map_or(String::new(), |id| format!("({id})"));
            first_difference(format!("{path}{id}.{key}"), &a[key], &b[key])
        }
        (Value::Array(own), Value::Array(other))
            if own.len() == other.len()
                && let Some(at) = (0..own.len()).find(|&at| own[at] != other[at]) =>
        {
            first_difference(format!("{path}[{at}]"), &own[at], &other[at])
        }
        _ => format!("{path} is {a} in one, and {b} in the other"),
    }
}
