//! Reading one request.

use indexmap::IndexMap;
use serde::de::Error as _;
use serde::{Deserialize, Deserializer};
use serde_json::{Map, Value};

use super::{Failure, MAX_REQUEST_BYTES};
use crate::{Answer, Handle};

/// What a host asks. With `"as": SEAT` it gets only what that seat may see and do.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(tag = "op"))]
pub(super) enum Request {
    /// Starts a game, in place of any that is running.
    New {
        /// A match's id, or a match written out. The default is the pack's first.
        r#match: Option<Value>,
        /// The default is one that cannot be guessed.
        seed: Option<Whole>,
    },
    /// Gives the decision and the outcome again.
    Status {},
    /// Answers the decision.
    Answer(Picks),
    /// Has a bot answer the decision.
    Bot {
        /// The default is `eager`.
        bot: Option<String>,
        /// The default is one that cannot be guessed.
        seed: Option<Whole>,
        /// The decision's id. If that is stale, the request is refused.
        id: Option<Whole>,
    },
    /// Puts a seat out of the game.
    Concede {
        /// The default is `as`.
        seat: Option<String>,
    },
    /// Gives all that a seat may know.
    View {
        /// The default is `as`.
        seat: Option<String>,
    },
    /// Gives what a seat saw happen.
    Events {
        /// The default is `as`.
        seat: Option<String>,
        /// How many to leave out: the `next` of the last reply. The default is 0.
        since: Option<Whole>,
    },
    /// Says why an action is not on offer.
    WhyNot {
        /// The default is `as`, or else the seat that must decide.
        seat: Option<String>,
        /// The action's id.
        action: String,
        /// Its parameter `card`.
        card: Option<Handle>,
        /// Its parameter `target`.
        target: Option<Handle>,
        /// Its parameter `slot`.
        slot: Option<Handle>,
        /// Any of its parameters.
        params: Option<IndexMap<String, Handle>>,
    },
    /// Says what an answer would do.
    Preview(Picks),
    /// Gives the pack's cards, statuses, seats, zones and matches.
    Catalog {},
    /// Gives the game as a string.
    Save {},
    /// Goes on from a save, in place of any game that is running.
    Load {
        /// What `save` gave.
        save: String,
    },
    /// Takes back one answer.
    Undo {},
    /// Gives the match, the seed and the answers, for `onplay replay`.
    Replay {},
}

pub(super) const OPS: [&str; 14] = [
    "new", "status", "answer", "bot", "concede", "view", "events", "why_not", "preview", "catalog",
    "save", "load", "undo", "replay",
];

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(inline))]
pub(super) struct Picks {
    /// Indexes into the decision's options, from 0.
    picks: Vec<Whole>,
    /// The decision's id. If that is stale, the request is refused.
    id: Option<Whole>,
    /// One of the option's `slots`.
    slot: Option<Handle>,
    /// Values out of the option's `unlisted`.
    params: Option<IndexMap<String, Handle>>,
}

impl From<Picks> for Answer {
    fn from(Picks { picks, id, slot, params }: Picks) -> Self {
        let mut answer = Self::new(picks.into_iter().map(Whole::index));
        let slot = slot.map(|slot| ("slot".to_owned(), slot));
        for (name, value) in params.into_iter().flatten().chain(slot) {
            answer = answer.with(&name, value);
        }
        id.into_iter().fold(answer, |answer, id| answer.to(id.0))
    }
}

/// A whole number from 0 up. It may be written `1`, `1.0` or `"1"`.
#[derive(Debug, Clone, Copy)]
pub(super) struct Whole(pub u64);

impl Whole {
    pub fn index(self) -> usize {
        self.0.try_into().unwrap_or(usize::MAX)
    }
}

impl<'de> Deserialize<'de> for Whole {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        /// From here on, a float stands for several whole numbers.
        const EXACT: f64 = (1u64 << 53) as f64;
        let value = Value::deserialize(deserializer)?;
        let float = value.as_f64().filter(|float| float.fract() == 0.0 && *float >= 0.0);
        match value.as_u64().or_else(|| value.as_str()?.parse().ok()) {
            Some(whole) => Ok(whole),
            None => match float {
                Some(float) if float < EXACT => Ok(float as u64),
                Some(_) => {
                    Err(D::Error::custom("this number has lost digits; send it as a string"))
                }
                None => Err(D::Error::custom("expected a whole number from 0 up")),
            },
        }
        .map(Self)
    }
}

/// The keys that must not be repeated, lest a server and this read different ones.
#[derive(Deserialize)]
struct Envelope {
    op: Option<Value>,
    #[serde(default, rename = "as", deserialize_with = "present")]
    seat: Option<Value>,
}

/// `"as": null` is a mistake, and must not give the host's rights.
fn present<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Value>, D::Error> {
    Value::deserialize(deserializer).map(Some)
}

/// The request, and its `as`.
pub(super) fn read(json: &[u8]) -> Result<(Request, Option<String>), Failure> {
    if json.len() > MAX_REQUEST_BYTES {
        return Err(Failure::bad(format!("a request has at most {} MB", MAX_REQUEST_BYTES >> 20)));
    }
    let json = json.strip_prefix("\u{feff}".as_bytes()).unwrap_or(json);
    if json.trim_ascii().is_empty() {
        return Err(Failure::bad("a request is one JSON object, but this one is empty"));
    }
    let not_json = |error| Failure::bad(format!("a request is one JSON object: {error}"));
    let mut keys: Map<String, Value> = serde_json::from_slice(json).map_err(not_json)?;
    let Envelope { op, seat } = serde_json::from_slice(json).map_err(not_json)?;
    let op = match op {
        Some(Value::String(op)) if OPS.contains(&op.as_str()) => op,
        Some(Value::String(op)) => {
            return Err(Failure::bad(onplay_engine::spelling::unknown("op", &op, OPS)));
        }
        _ => return Err(Failure::bad(format!("a request needs an `op`: {}", OPS.join(", ")))),
    };
    let seat = match seat {
        None => None,
        Some(Value::String(seat)) => Some(seat),
        Some(_) => return Err(Failure::bad("`as` takes the id of a seat")),
    };
    keys.retain(|key, _| key != "op" && key != "as");
    let tagged = Value::Object(Map::from_iter([(op, keys.into())]));
    let request = serde_path_to_error::deserialize(tagged)
        .map_err(|error| Failure::bad(format!("`{}`: {}", error.path(), error.inner())))?;
    Ok((request, seat))
}
