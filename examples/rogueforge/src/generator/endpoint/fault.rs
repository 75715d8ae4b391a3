//! What went wrong with a request, read from the many shapes that servers give their errors.

use std::fmt;
use std::time::Duration;

use serde_json::Value;

use super::connection::Response;

const DAY: Duration = Duration::from_secs(24 * 60 * 60);

/// In the error of an account that has no credit, or no requests for today. Plain "quota" is not
/// among them, since Gemini and Azure say that of a limit per minute too.
const SIGNS_OF_A_SPENT_QUOTA: [&str; 7] = [
    "insufficient_quota",
    "billing_hard_limit",
    "billing_not_active",
    "credit balance is too low",
    "insufficient balance",
    // Gemini's `GenerateRequestsPerDay…`, and OpenRouter's `free-models-per-day`.
    "perday",
    "per-day",
];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cause {
    /// The same request may work in a moment.
    Passing,
    /// Another request may work.
    BadRequest,
    SpentQuota,
    Lasting,
}

#[derive(Debug, Clone)]
pub struct Fault {
    pub cause: Cause,
    /// None if no reply came.
    pub status: Option<u16>,
    /// In the server's words, which may hold the key.
    pub message: String,
    pub retry_after: Option<Duration>,
}

impl Fault {
    /// `error` is the part of the response's JSON that tells of it, or null.
    pub fn read(response: &Response, error: &Value) -> Self {
        let message = message(error).unwrap_or_else(|| response.body.trim().to_owned());
        let details = error["details"].as_array().into_iter().flatten();
        let delay = details.filter_map(|detail| detail["retryDelay"].as_str()).next();
        let retry_after = response.retry_after.or_else(|| pause_of(delay?.strip_suffix('s')?));
        // A gateway that has already sent its 200 puts the true status in the body.
        let inner = error["code"].as_u64().or_else(|| error["code"].as_str()?.parse().ok());
        let status = match (response.status, inner) {
            (200..=299, Some(inner @ 400..600)) => inner as u16,
            (status, _) => status,
        };
        let said = response.body.to_lowercase();
        let says_spent = SIGNS_OF_A_SPENT_QUOTA.iter().any(|sign| said.contains(sign))
            || (retry_after.is_none() && said.contains("exceeded your current quota"));
        let cause = match status {
            _ if says_spent => Cause::SpentQuota,
            402 if retry_after.is_none() => Cause::SpentQuota,
            // 498 is Groq's "no capacity".
            402 | 408 | 409 | 429 | 498 | 500.. => Cause::Passing,
            400 | 413 | 422 => Cause::BadRequest,
            200..=299 if error["type"] == "server_error" => Cause::Passing,
            _ => Cause::Lasting,
        };
        Self { cause, status: Some(status), message, retry_after }
    }

    pub fn mentions(&self, phrases: &[&str]) -> bool {
        let message = self.message.to_lowercase();
        phrases.iter().any(|phrase| message.contains(phrase))
    }
}

/// A number of seconds, of which more than a day counts as a day.
pub fn pause_of(seconds: &str) -> Option<Duration> {
    let seconds = seconds.parse::<f64>().ok().filter(|seconds| *seconds >= 0.0)?;
    Some(Duration::from_secs_f64(seconds.min(DAY.as_secs_f64())))
}

fn message(error: &Value) -> Option<String> {
    let parts: Vec<String> = match error {
        Value::String(text) => vec![text.clone()],
        Value::Array(errors) => errors.iter().filter_map(message).collect(),
        Value::Object(_) => {
            // `raw` is what OpenRouter's provider said. `detail`, `msg` and `loc` are FastAPI's.
            let places = ["/message", "/metadata/raw", "/detail", "/msg", "/loc"];
            let texts = places.iter().filter_map(|place| message(error.pointer(place)?));
            let mut parts: Vec<String> = texts.collect();
            let is_news = |name: &&str| !parts.iter().any(|part| part.contains(name));
            let parameter = error["param"].as_str().filter(is_news);
            parts.extend(parameter.map(|name| format!("({name})")));
            parts
        }
        _ => Vec::new(),
    };
    Some(parts.join(" ")).filter(|message| !message.is_empty())
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.status {
            None => write!(f, "no reply from the endpoint")?,
            Some(status) => write!(f, "the endpoint answered {status}")?,
        }
        match self.retry_after.filter(|&pause| pause > super::LONGEST_PAUSE) {
            _ if self.cause == Cause::SpentQuota => write!(f, ", as its quota is spent")?,
            Some(pause) => write!(f, ", and asked for a pause of {} s", pause.as_secs())?,
            None => {}
        }
        if self.message.is_empty() { Ok(()) } else { write!(f, ": {}", self.message) }
    }
}
