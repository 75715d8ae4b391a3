//! What a request gets.

use serde::Serialize;

use crate::{Catalog, Decision, Error, ErrorKind, Event, Outcome, Preview, Reason, View};

const MESSAGE_BYTES: usize = 4_000;

/// What a reply has beside `ok`.
#[derive(Debug, Serialize)]
#[serde(untagged)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) enum Body<'a> {
    /// To `new`, `status`, `answer`, `bot`, `concede`, `load` and `undo`.
    Status {
        /// Null once the game is over.
        decision: Option<Decision>,
        /// Null until the game is over.
        outcome: Option<Outcome>,
        /// To `bot`: what it picked.
        #[serde(skip_serializing_if = "Option::is_none")]
        picks: Option<Vec<usize>>,
    },
    /// To `view`.
    View { view: View },
    /// To `events`.
    Events {
        events: &'a [Event],
        /// The `since` for the next request.
        next: usize,
    },
    /// To `why_not`.
    Reason {
        /// Null if the action can be taken.
        reason: Option<Reason>,
    },
    /// To `preview`.
    Preview { preview: Preview },
    /// To `catalog`.
    Catalog { catalog: Catalog },
    /// To `save`.
    Save { save: String },
    /// To `replay`.
    Replay { replay: String },
    /// To a request that changed nothing, because it was bad or failed.
    Error { error: Failure },
}

/// The answer to one request.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct Reply<'a> {
    ok: bool,
    #[serde(flatten)]
    body: Body<'a>,
}

impl Reply<'_> {
    pub fn write(result: Result<Body, Failure>) -> String {
        let ok = result.is_ok();
        let body = result.unwrap_or_else(|error| Body::Error { error });
        serde_json::to_string(&Reply { ok, body }).unwrap_or_default()
    }
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct Failure {
    /// `bad_request`, `forbidden`, `no_game`, `unknown`, `invalid`, `refused`, `stale`, `save`,
    /// `newer`, `pack_changed`, `io`, `endless_loop`, `script`, `arithmetic` or `limit`.
    code: String,
    /// The cause, in words.
    message: String,
}

impl Failure {
    pub fn new(code: &str, message: impl Into<String>) -> Self {
        let mut message = message.into();
        message.truncate(message.floor_char_boundary(MESSAGE_BYTES));
        Self { code: code.to_owned(), message }
    }

    pub fn bad(message: impl Into<String>) -> Self {
        Self::new("bad_request", message)
    }

    pub fn forbidden(message: impl Into<String>) -> Self {
        Self::new("forbidden", message)
    }

    /// A failure as the game ran names abilities and values, which may be those of hidden cards.
    pub fn for_a_seat(error: Error) -> Self {
        match error.kind() {
            ErrorKind::Refused | ErrorKind::Stale | ErrorKind::Unknown | ErrorKind::Invalid => {
                error.into()
            }
            _ => Self {
                message: "that cannot be carried out; the game is as it was".into(),
                ..error.into()
            },
        }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        let code = serde_json::to_value(error.kind()).unwrap_or_default();
        Self::new(code.as_str().unwrap_or_default(), error.to_string())
    }
}
