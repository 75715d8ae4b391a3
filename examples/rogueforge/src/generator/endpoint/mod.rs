//! A model behind an OpenAI-compatible `chat/completions` endpoint.
//!
//! The [`connection`] posts a request that is written in the endpoint's [`dialect`]. What comes back
//! is a [`completion`] or a [`fault`], and a fault is waited out, worked round or given up on.

mod completion;
mod connection;
mod dialect;
mod fault;

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use anyhow::Result;
use backon::{BlockingRetryable, ExponentialBuilder};

use super::reply::CUT_OFF;
use super::{Failure, Generator, prompt};
use crate::budget::Budget;
use crate::content::printable;
use crate::dice::Dice;
use crate::order::Order;
use completion::Completion;
use connection::Connection;
use dialect::{Dialect, Question};
use fault::{Cause, Fault};

const RETRIES: usize = 3;
/// An endpoint that asks for more patience than this gets none: fallbacks are served meanwhile.
const LONGEST_PAUSE: Duration = Duration::from_secs(120);
/// How long an endpoint is left alone once its quota is spent.
const REST_AFTER_QUOTA: Duration = Duration::from_secs(600);
/// A shorter key is a placeholder, such as `x`, and hiding it would garble every reply.
const SHORTEST_SECRET: usize = 8;

/// Not `Debug`, since it holds the key.
pub struct Settings {
    /// Such as `http://127.0.0.1:11434/v1`.
    pub url: String,
    pub model: String,
    pub key: Option<String>,
    /// For one request, from connecting to the last byte.
    pub timeout: Duration,
    /// The pause before the first retry. It doubles each time.
    pub back_off: Duration,
}

pub struct Endpoint {
    connection: Connection,
    settings: Settings,
    memory: Mutex<Memory>,
}

/// What one request leaves for the next.
#[derive(Default)]
struct Memory {
    dialect: Dialect,
    /// No request goes out before this time, because of this fault.
    hold: Option<(Instant, Fault)>,
    status: Option<String>,
}

impl Endpoint {
    pub fn new(settings: Settings) -> Result<Self> {
        Ok(Self { connection: Connection::new(&settings)?, settings, memory: Mutex::default() })
    }

    fn memory(&self) -> MutexGuard<'_, Memory> {
        self.memory.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Asks again in another dialect, or with more tokens, for as long as that may help.
    fn ask(&self, question: &Question) -> Result<String, Failure> {
        let mut dialect = self.memory().dialect;
        loop {
            let completion = match self.post_patiently(question, dialect) {
                Ok(completion) => completion,
                Err(fault) => {
                    let next = dialect.after(&fault);
                    dialect = next.ok_or_else(|| Failure::Unavailable(self.tell(&fault)))?;
                    continue;
                }
            };
            // Only a dialect that worked is kept, since a change may have been a wrong guess.
            self.memory().dialect = dialect;
            let (reason, text) = match (completion, dialect.with_more_tokens()) {
                (Completion::Answer(text), _) => return Ok(self.redact(&text)),
                (Completion::StillThinking(_), Some(roomier)) => {
                    self.memory().status = Some("the model needs more tokens to think".into());
                    dialect = roomier;
                    continue;
                }
                (Completion::StillThinking(text), None) if text.trim().is_empty() => {
                    let why = "the model spent all its tokens on thinking, and gave no answer";
                    return Err(Failure::Unavailable(why.into()));
                }
                (Completion::StillThinking(text) | Completion::TooLong(text), _) => (CUT_OFF, text),
                (Completion::Refusal(text), _) => ("the model refused", text),
            };
            return Err(Failure::Spoiled { reason: reason.into(), reply: self.redact(&text) });
        }
    }

    fn post_patiently(&self, question: &Question, dialect: Dialect) -> Result<Completion, Fault> {
        let back_off = ExponentialBuilder::new()
            .with_min_delay(self.settings.back_off)
            .with_max_times(RETRIES)
            .with_jitter();
        let may_pass = |fault: &Fault| {
            fault.cause == Cause::Passing
                && fault.retry_after.is_none_or(|pause| pause <= LONGEST_PAUSE)
                && dialect.after(fault).is_none()
        };
        let announce = |fault: &Fault, pause: Duration| {
            let seconds = pause.max(fault.retry_after.unwrap_or_default()).as_secs_f64().ceil();
            let status = format!("trying again after {seconds} s: {}", self.tell(fault));
            self.memory().status = Some(status);
        };
        let post = || self.post(question, dialect);
        post.retry(back_off).when(may_pass).notify(announce).call()
    }

    /// One request, and none while the endpoint has asked to be left alone.
    fn post(&self, question: &Question, dialect: Dialect) -> Result<Completion, Fault> {
        let hold = self.memory().hold.clone();
        if let Some((until, fault)) = hold {
            let left = until.saturating_duration_since(Instant::now());
            if left > LONGEST_PAUSE || (fault.cause == Cause::SpentQuota && !left.is_zero()) {
                return Err(fault);
            }
            std::thread::sleep(left);
        }
        let response = self.connection.post(&dialect.request(question));
        let outcome =
            response.and_then(|response| Completion::read(&response, dialect.token_limit()));
        let fault = outcome.as_ref().err().filter(|fault| dialect.after(fault).is_none());
        self.memory().hold = fault.and_then(|fault| {
            let rest = (fault.cause == Cause::SpentQuota).then_some(REST_AFTER_QUOTA);
            Some((Instant::now() + fault.retry_after.max(rest)?, fault.clone()))
        });
        outcome
    }

    /// The fault in one line for the screen and the log.
    fn tell(&self, fault: &Fault) -> String {
        printable(&self.redact(&fault.to_string())).chars().take(300).collect()
    }

    /// Servers quote a wrong key in their errors, and all that they say may reach the log.
    fn redact(&self, text: &str) -> String {
        match self.settings.key.as_ref().filter(|key| key.len() >= SHORTEST_SECRET) {
            Some(key) => text.replace(key, "[key]").replace(&key.replace('/', "\\/"), "[key]"),
            None => text.to_owned(),
        }
    }
}

impl Generator for Endpoint {
    fn label(&self) -> String {
        format!("model {}", printable(&self.settings.model))
    }

    fn status(&self) -> Option<String> {
        self.memory().status.clone()
    }

    fn draft(
        &self,
        order: &Order,
        budget: &Budget,
        rejections: &[String],
    ) -> Result<String, Failure> {
        let [system, user] = prompt(order, budget, rejections);
        let seed = Dice::new(order.seed, &[rejections.len() as u64]).below(1 << 31) as u64;
        let (model, kind) = (&self.settings.model, order.want.kind());
        self.memory().status = rejections.last().map(|why| format!("asking again: {why}"));
        let draft = self.ask(&Question { model, system, user, kind, seed });
        self.memory().status = None;
        draft
    }
}
