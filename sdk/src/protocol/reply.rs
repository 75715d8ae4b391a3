//! What a request gets.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::Value;

use crate::{
    BrokenRule, Catalog, Decision, Error, ErrorKind, Event, Handle, Layout, LiveText, LogEntry,
    Outcome, Preview, Reason, Setup, Severity, Text, View,
};

const MESSAGE_BYTES: usize = 4_000;
/// About what a reply takes for itself, for an option, and for an event.
const REPLY_BYTES: usize = 512;
const OPTION_BYTES: usize = 160;
const EVENT_BYTES: usize = 200;

/// What a reply has beside `ok`.
#[derive(Debug, Serialize)]
#[serde(untagged)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) enum Body {
    /// # StatusReply
    /// To `status`, and to the requests that start, copy or move a game.
    Status {
        /// Null once the game is over.
        decision: Option<Decision>,
        /// For the host, while several seats decide at once: those that are not done.
        #[serde(skip_serializing_if = "Vec::is_empty")]
        waiting: Vec<String>,
        /// Null until the game is over.
        outcome: Option<Outcome>,
        /// To `bot`: what it picked.
        #[serde(skip_serializing_if = "Option::is_none")]
        picks: Option<Vec<usize>>,
        /// For the host: true if there is an answer to take back. Otherwise it is left out.
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        can_undo: bool,
    },
    /// # ViewReply
    /// To `view`.
    View {
        view: View,
        /// The `since` of the events that follow this view.
        next: usize,
    },
    /// # EventsReply
    /// To `events`.
    Events {
        events: Vec<Event>,
        /// The `since` for the next request.
        next: usize,
    },
    /// # LogReply
    /// To `log`.
    Log {
        /// Causes come before their effects.
        entries: Vec<LogEntry>,
        /// The `since` for the next request.
        next: usize,
    },
    /// # TextReply
    /// To `text`.
    Text { text: LiveText },
    /// # TextsReply
    /// To `texts`.
    Texts {
        /// By handle.
        texts: BTreeMap<Handle, LiveText>,
    },
    /// # ReasonReply
    /// To `why_not`.
    Reason {
        /// Null if the action can be taken.
        reason: Option<Reason>,
    },
    /// # PreviewReply
    /// To `preview`.
    Preview { preview: Preview },
    /// # AcceptsReply
    /// To `accepts`.
    Accepts { accepts: bool },
    /// # ValueReply
    /// To `evaluate`, and to the requests of a host's function.
    Value { value: Value },
    /// # CatalogReply
    /// To `catalog`.
    Catalog { catalog: Box<Catalog>, layout: Layout },
    /// # PrintedReply
    /// To `card_text` and `status_text`.
    Printed { printed: Text },
    /// # CheckDeckReply
    /// To `check_deck`.
    Broken {
        /// Empty if the deck is allowed.
        broken: Vec<BrokenRule>,
    },
    /// # SetupReply
    /// To `setup`.
    Setup {
        /// The match written out, as `new` takes it.
        #[cfg_attr(test, schemars(with = "serde_json::Map<String, Value>"))]
        setup: Setup,
    },
    /// # WarningsReply
    /// To `warnings`.
    Warnings { warnings: Vec<Problem> },
    /// # SaveReply
    /// To `save`.
    Save { save: String },
    /// # ReplayReply
    /// To `replay`.
    Replay { replay: String },
    /// # PlaybackReply
    /// To `play_replay` and `step`.
    Playback {
        /// Null once the game is over.
        decision: Option<Decision>,
        /// Null until the game is over.
        outcome: Option<Outcome>,
        /// The answers that this request gave, in words. They may name any seat's secrets.
        answers: Vec<String>,
        /// How many answers are still to come.
        remaining: usize,
        /// Whether every answer has been given, and the game is as it was when it was recorded.
        as_recorded: bool,
    },
    /// # ReloadReply
    /// To `reload`.
    Reloaded {
        /// Null if the game is over, or there is none.
        decision: Option<Decision>,
        /// Null until the game is over.
        outcome: Option<Outcome>,
        /// Those of the pack as it is now.
        warnings: Vec<Problem>,
    },
    /// # GamesReply
    /// To `games`.
    Games {
        /// Their ids, in order. The default game's is the empty string.
        games: Vec<String>,
    },
    /// # ClosedReply
    /// To `close`.
    Closed {
        /// The game's id.
        closed: String,
    },
    /// # ErrorReply
    /// To a request that changed nothing, because it was bad or failed.
    Error { error: Failure },
}

/// The answer to one request.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct Reply {
    ok: bool,
    /// The request's own, if it had one.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, schemars(with = "Option<super::schema::RequestId>"))]
    request_id: Option<Value>,
    // `flatten` and `untagged` buffer only when they are read. Written, each key goes straight out.
    #[serde(flatten)]
    body: Body,
}

impl Reply {
    pub fn write(request_id: Option<Value>, result: Result<Body, Failure>) -> String {
        let ok = result.is_ok();
        let body = result.unwrap_or_else(|error| Body::Error { error });
        let items_bytes = match &body {
            Body::Status { decision: Some(decision), .. } => decision.options.len() * OPTION_BYTES,
            Body::Events { events, .. } => events.len() * EVENT_BYTES,
            _ => 0,
        };
        let mut json = Vec::with_capacity(REPLY_BYTES + items_bytes);
        // Neither can fail: every key is a string, and JSON is UTF-8.
        let mut reply = Reply { ok, request_id, body };
        serde_json::to_writer(&mut json, &reply).unwrap_or_default();
        if let Body::Events { events, .. } | Body::Preview { preview: Preview { events, .. } } =
            &mut reply.body
        {
            crate::events::recycle(events);
        }
        String::from_utf8(json).unwrap_or_default()
    }
}

/// The reply that an error would get, for a binding's own failures, such as a pack that does not load.
pub fn error_reply(error: Error) -> String {
    Reply::write(None, Err(error.into()))
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct Failure {
    /// `bad_request`, `forbidden`, `no_game`, `busy`, `unknown`, `invalid`, `refused`, `stale`,
    /// `deck`, `pack`, `save`, `newer`, `pack_changed`, `io`, `endless_loop`, `script`, `arithmetic` or
    /// `limit`. In a host's function also `suspended`, and in the C library `internal`.
    code: String,
    /// The cause, in words.
    message: String,
    /// With the code `pack`: every mistake and warning.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    problems: Vec<Problem>,
    /// With the code `deck`: every rule that the first deck at fault breaks.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    broken: Vec<BrokenRule>,
    /// A failure as the game ran names abilities and values, which may be those of hidden cards.
    #[serde(skip)]
    may_tell_secrets: bool,
}

/// One mistake in a pack.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct Problem {
    /// `error`, or `warning` if it does not stop the pack from loading.
    #[cfg_attr(test, schemars(with = "String"))]
    severity: Severity,
    /// The file's path, starting as the pack's path was given.
    file: String,
    /// From 1.
    line: usize,
    /// From 1, in characters.
    column: usize,
    /// The cause and, where one is known, the fix.
    message: String,
    /// All of that with the line itself and a caret, to show in a fixed-width font.
    text: String,
}

impl Problem {
    pub fn all(problems: &[crate::Problem]) -> Vec<Self> {
        let of = |problem: &crate::Problem| Self {
            severity: problem.severity,
            file: problem.file.clone(),
            line: problem.line,
            column: problem.column,
            message: problem.message.clone(),
            text: problem.to_string(),
        };
        problems.iter().map(of).collect()
    }
}

impl Failure {
    pub fn new(code: &str, message: impl Into<String>) -> Self {
        let mut message = message.into();
        message.truncate(message.floor_char_boundary(MESSAGE_BYTES));
        Self {
            code: code.to_owned(),
            message,
            problems: Vec::new(),
            broken: Vec::new(),
            may_tell_secrets: false,
        }
    }

    pub fn bad(message: impl Into<String>) -> Self {
        Self::new("bad_request", message)
    }

    pub fn forbidden(message: impl Into<String>) -> Self {
        Self::new("forbidden", message)
    }

    pub fn of_deck(seat: &str, broken: Vec<BrokenRule>) -> Self {
        let rules = Vec::from_iter(broken.iter().map(|rule| rule.message.as_str())).join("\n");
        Self { broken, ..Self::new("deck", format!("the deck of {seat} is not allowed:\n{rules}")) }
    }

    /// With no game there are no secrets to tell.
    pub fn outside_a_game(error: Error) -> Self {
        Self { may_tell_secrets: false, ..error.into() }
    }

    pub fn for_a_seat(self) -> Self {
        if self.may_tell_secrets {
            Self::new(&self.code, "that cannot be carried out; the game is as it was")
        } else {
            self
        }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        use ErrorKind::{Invalid, Pack, Refused, Stale, Unknown};
        let code = serde_json::to_value(error.kind()).unwrap_or_default();
        Self {
            // Those of a match or an expression have no file to point into.
            problems: Problem::all(if error.kind() == Pack { error.problems() } else { &[] }),
            may_tell_secrets: !matches!(error.kind(), Refused | Stale | Unknown | Invalid),
            ..Self::new(code.as_str().unwrap_or_default(), error.to_string())
        }
    }
}
