//! The form of request that an endpoint takes, learnt from what it refuses.
//!
//! A list of models or hosts would be out of date within months, and blind behind a gateway.

use serde_json::{Value, json};

use super::fault::{Cause, Fault};
use crate::content::{Kind, word};

/// Ample for an answer, and it soon stops a small model that never ends its own.
const FIRST_TOKENS: u32 = 4096;
const MOST_TOKENS: u32 = 32_768;
const FEWEST_TOKENS: u32 = 512;

const SIGNS_OF_TOO_MANY_TOKENS: [&str; 10] = [
    "too large",
    "at most",
    "less than",
    "range",
    "maximum",
    "exceed",
    "can only afford",
    "context length",
    "context size",
    "context window",
];
const SIGNS_OF_THE_FORMAT: [&str; 7] = [
    "response_format",
    "response format",
    "schema",
    "json_object",
    "json mode",
    "structured output",
    "grammar",
];
const SIGNS_OF_THE_SYSTEM_ROLE: [&str; 5] =
    ["system role", "'system'", "system message", "developer instruction", "roles must alternate"];

pub struct Question<'a> {
    pub model: &'a str,
    pub system: String,
    pub user: String,
    pub kind: Kind,
    pub seed: u64,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Dialect {
    limit_key: Option<&'static str>,
    tokens: u32,
    /// The highest limit that may still be tried.
    most_tokens: u32,
    format: Format,
    has_seed: bool,
    has_system_role: bool,
}

/// The prompt has the schema too, so each of these can work.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Format {
    Schema,
    AnyJson,
    Text,
}

impl Default for Dialect {
    fn default() -> Self {
        Self {
            // The older key comes first: a server that does not know the newer one ignores it,
            // and then has no limit, but one that wants the newer says so.
            limit_key: Some("max_tokens"),
            tokens: FIRST_TOKENS,
            most_tokens: MOST_TOKENS,
            format: Format::Schema,
            has_seed: true,
            has_system_role: true,
        }
    }
}

impl Dialect {
    /// It sets no `temperature` or other sampling parameter, which many thinking models refuse.
    pub fn request(self, Question { model, system, user, kind, seed }: &Question) -> Value {
        let message = |role: &str, content: &str| json!({"role": role, "content": content});
        let messages = match self.has_system_role {
            true => vec![message("system", system), message("user", user)],
            false => vec![message("user", &format!("{system}\n\n{user}"))],
        };
        let mut request = json!({"model": model, "messages": messages});
        match self.format {
            Format::Schema => {
                let schema = json!({"name": word(kind), "schema": kind.schema()});
                request["response_format"] = json!({"type": "json_schema", "json_schema": schema});
            }
            Format::AnyJson => request["response_format"] = json!({"type": "json_object"}),
            Format::Text => {}
        }
        if let Some(key) = self.limit_key {
            request[key] = self.tokens.into();
        }
        if self.has_seed {
            request["seed"] = json!(seed);
        }
        request
    }

    pub fn token_limit(self) -> u32 {
        self.tokens
    }

    pub fn with_more_tokens(self) -> Option<Self> {
        let tokens = self.most_tokens.min(4 * self.tokens);
        (self.limit_key.is_some() && tokens > self.tokens).then_some(Self { tokens, ..self })
    }

    /// The dialect to try after this fault, if it may be the request's. Each step gives something
    /// up, so the steps come to an end.
    pub fn after(self, fault: &Fault) -> Option<Self> {
        // Some servers refuse a parameter with a 404 or a 500, but these are never about one.
        if matches!(fault.status, None | Some(401 | 429)) {
            return None;
        }
        let guess = || (fault.cause == Cause::BadRequest).then(|| self.plainer()).flatten();
        self.without_what_is_named(fault).or_else(guess)
    }

    fn without_what_is_named(mut self, fault: &Fault) -> Option<Self> {
        let is_about_size = fault.mentions(&["token"])
            && fault.mentions(&SIGNS_OF_TOO_MANY_TOKENS)
            && !fault.mentions(&["unsupported parameter", "instead"]);
        if is_about_size && self.limit_key.is_some() && self.tokens > FEWEST_TOKENS {
            self.tokens /= 2;
            self.most_tokens = self.tokens;
        } else if fault.cause == Cause::SpentQuota {
            return None;
        } else if self.limit_key.is_some_and(|key| fault.mentions(&[key])) {
            let is_older = self.limit_key == Some("max_tokens");
            self.limit_key = is_older.then_some("max_completion_tokens");
        } else if self.format != Format::Text && fault.mentions(&SIGNS_OF_THE_FORMAT) {
            self.format =
                if self.format == Format::Schema { Format::AnyJson } else { Format::Text };
        } else if self.has_seed && fault.mentions(&["seed"]) {
            self.has_seed = false;
        } else if self.has_system_role && fault.mentions(&SIGNS_OF_THE_SYSTEM_ROLE) {
            self.has_system_role = false;
        } else {
            return None;
        }
        Some(self)
    }

    /// For a refusal that names nothing: first without the extras, then the barest request.
    fn plainer(self) -> Option<Self> {
        let plain = Self { format: Format::Text, has_seed: false, ..self };
        let bare = Self { limit_key: None, has_system_role: false, ..plain };
        [plain, bare].into_iter().find(|&other| other != self)
    }
}
