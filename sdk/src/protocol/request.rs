//! The requests, and their keys.

use indexmap::IndexMap;
use serde::de::Error as _;
use serde::{Deserialize, Deserializer};
use serde_json::Value;

use super::decks::DeckEntry;
use super::pack::Edits;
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
        /// Players' own lists by seat, in place of the match's. Each must keep the pack's `deck_rules`.
        decks: Option<IndexMap<String, Vec<DeckEntry>>>,
        /// The zone that those go to. The default is `deck`.
        deck_zone: Option<String>,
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
    /// Has a seat pass by itself, whenever that is all that it can do.
    AutoPass {
        /// The default is `as`.
        seat: Option<String>,
        /// False ends that. The default is true.
        on: Option<bool>,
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
    /// Gives all that the pack prints. It needs no game.
    Catalog {
        /// The default is that of `as`, or else English.
        language: Option<String>,
    },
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
    /// Says whether the decision would accept these picks, such as the tiles of a word.
    Accepts {
        /// Indexes into the decision's options, from 0.
        picks: Vec<Whole>,
        /// The decision's id. If that is stale, the request is refused.
        id: Option<Whole>,
    },
    /// Works out an expression, which sees every secret. Seats and cards come as their ids.
    Evaluate {
        /// Such as `p1.hp`.
        expression: String,
    },
    /// Gives one of the pack's matches written out, to edit and hand to `new`.
    Setup {
        /// Its id. The default is the pack's first.
        r#match: Option<String>,
    },
    /// Gives what is probably not as the pack's author meant it.
    Warnings {},
    /// Copies the game, with its events and its past. The reply is about the copy.
    Clone {
        /// The copy's id. It takes the place of any game that has it.
        to: String,
    },
    /// Copies the game, with all that a seat may not know dealt afresh. The reply is about the copy.
    Redealt {
        /// Whose knowledge the copy holds.
        seat: String,
        /// The default is one that cannot be guessed.
        seed: Option<Whole>,
        /// The copy's id. It takes the place of any game that has it.
        to: String,
    },
    /// Starts a game that follows a replay, in place of any that is running.
    PlayReplay {
        /// What `replay` gave.
        replay: String,
        /// How many of its answers to give now. The default is all.
        steps: Option<Whole>,
    },
    /// Gives the next answers of the replay that the game follows.
    Step {
        /// How many at most. The default is 1.
        steps: Option<Whole>,
    },
    /// Loads the pack again, for this game and for new ones. Without `game` it needs no game.
    Reload(Edits),
    /// Moves the game to the pack as it was last loaded, without loading that again.
    Migrate {},
    /// Gives the ids of the games.
    Games {},
    /// Forgets the game.
    Close {},
    /// Gives every way in which a list of cards breaks the pack's `deck_rules`. It needs no game.
    CheckDeck {
        /// The list.
        deck: Vec<DeckEntry>,
    },
    /// Gives the text of something that a seat sees, with its numbers as they are now.
    Text {
        /// The default is `as`.
        seat: Option<String>,
        /// A card, a seat or a slot.
        thing: Handle,
        /// With this, a number that depends on whom it goes to is as it would be for that one.
        target: Option<Handle>,
    },
    /// Gives the same for everything in a seat's view that has any text.
    Texts {
        /// The default is `as`.
        seat: Option<String>,
    },
    /// Gives what a seat saw happen, in sentences.
    Log {
        /// The default is `as`.
        seat: Option<String>,
        /// How many events to leave out: the `next` of the last reply. The default is 0.
        since: Option<Whole>,
    },
    /// Gives a card's printed text, in parts. It needs no game.
    CardText {
        /// The card's id.
        card: String,
    },
    /// Gives what a status does, in parts. It needs no game.
    StatusText {
        /// The status's id.
        status: String,
        /// For how many stacks. Without it, the text has an `X`.
        stacks: Option<Whole>,
    },
    /// Has a seat read the game in one of the catalog's `languages`, or in `en`.
    Language {
        /// The default is `as`. The host may name `@spectator`.
        seat: Option<String>,
        /// Such as `de`.
        language: String,
    },
}

pub(super) const OPS: [&str; 34] = [
    "new",
    "status",
    "answer",
    "bot",
    "concede",
    "auto_pass",
    "view",
    "events",
    "why_not",
    "preview",
    "catalog",
    "save",
    "load",
    "undo",
    "replay",
    "accepts",
    "evaluate",
    "setup",
    "warnings",
    "clone",
    "redealt",
    "play_replay",
    "step",
    "reload",
    "migrate",
    "games",
    "close",
    "check_deck",
    "text",
    "texts",
    "log",
    "card_text",
    "status_text",
    "language",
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

    pub fn signed(self) -> i64 {
        self.0.try_into().unwrap_or(i64::MAX)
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
