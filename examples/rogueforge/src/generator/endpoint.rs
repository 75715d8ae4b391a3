//! A model behind an OpenAI-compatible `chat/completions` endpoint.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, bail};
use serde_json::{Value, json};
use ureq::Agent;
use ureq::http::Uri;
use ureq::tls::TlsConfig;

use super::{Failure, Generator, prompt};
use crate::budget::Budget;
use crate::content::{printable, word};
use crate::dice::Dice;
use crate::order::Order;

const RETRIES: u32 = 3;
const LONGEST_PAUSE: Duration = Duration::from_secs(30);
const LARGEST_REPLY: u64 = 1 << 20;
const MAX_TOKENS: u32 = 1024;

/// Not `Debug`, since it holds the key.
pub struct Settings {
    /// Such as `http://127.0.0.1:11434/v1`.
    pub url: String,
    pub model: String,
    pub key: Option<String>,
    /// For one request, from connecting to the last byte.
    pub timeout: Duration,
    /// The pause after the first 429 or 5xx. It doubles each time.
    pub back_off: Duration,
}

pub struct Endpoint {
    agent: Agent,
    url: String,
    settings: Settings,
}

struct Response {
    status: u16,
    retry_after: Option<Duration>,
    body: String,
}

impl Endpoint {
    pub fn new(settings: Settings) -> Result<Self> {
        let url = completions_url(&settings.url);
        let uri =
            url.parse::<Uri>().ok().filter(|u| matches!(u.scheme_str(), Some("http" | "https")));
        let Some(host) = uri.as_ref().and_then(Uri::host) else {
            bail!("the URL must look like http://127.0.0.1:11434/v1");
        };
        if settings.key.iter().flat_map(|key| key.chars()).any(|c| !c.is_ascii_graphic()) {
            bail!("the key has a space or another character that a header cannot carry");
        }
        #[allow(deprecated, reason = "the other provider is a large C library, slow to build")]
        let crypto = Arc::new(rustls::crypto::ring::default_provider());
        let mut config = Agent::config_builder()
            .tls_config(TlsConfig::builder().unversioned_rustls_crypto_provider(crypto).build())
            .timeout_global(Some(settings.timeout))
            .http_status_as_error(false)
            // The prompt and the key go to the address that the user gave, and to no other.
            .max_redirects(0);
        if matches!(host, "localhost" | "127.0.0.1" | "[::1]") {
            config = config.proxy(None);
        }
        Ok(Self { agent: config.build().into(), url, settings })
    }

    fn post(&self, body: &str) -> Result<Response, ureq::Error> {
        let mut request = self.agent.post(&self.url).content_type("application/json");
        if let Some(key) = &self.settings.key {
            request = request.header("Authorization", format!("Bearer {key}"));
        }
        let mut response = request.send(body)?;
        let header = response.headers().get("Retry-After");
        let seconds = header.and_then(|value| value.to_str().ok()?.trim().parse().ok());
        let bytes = response.body_mut().with_config().limit(LARGEST_REPLY).read_to_vec()?;
        Ok(Response {
            status: response.status().as_u16(),
            retry_after: seconds.map(Duration::from_secs),
            body: String::from_utf8_lossy(&bytes).into_owned(),
        })
    }

    fn post_patiently(&self, body: &str) -> Result<String, Failure> {
        let mut retries = 0;
        loop {
            let response = self.post(body).map_err(|error| {
                Failure::Unavailable(self.redact(&format!("no reply from the endpoint: {error}")))
            })?;
            match response.status {
                200..=299 => return Ok(response.body),
                429 | 500..=599 if retries < RETRIES => {
                    let pause =
                        response.retry_after.unwrap_or(self.settings.back_off * (1 << retries));
                    std::thread::sleep(pause.min(LONGEST_PAUSE));
                    retries += 1;
                }
                status => {
                    let said: String =
                        printable(&self.redact(&response.body)).chars().take(200).collect();
                    return Err(Failure::Unavailable(format!(
                        "the endpoint answered {status}: {said}"
                    )));
                }
            }
        }
    }

    /// Servers quote a wrong key in their errors, and all that they say may reach the log.
    fn redact(&self, text: &str) -> String {
        let Some(key) = &self.settings.key else { return text.to_owned() };
        text.replace(key, "[key]").replace(&key.replace('/', "\\/"), "[key]")
    }

    fn unwrap_reply(&self, body: &str) -> Result<String, Failure> {
        let spoiled = |reason: &str, reply: &str| {
            Err(Failure::Spoiled { reason: reason.into(), reply: self.redact(reply) })
        };
        let document: Value = serde_json::from_str(body).unwrap_or_default();
        let choice = &document["choices"][0];
        if let Some(refusal) = choice["message"]["refusal"].as_str().filter(|r| !r.is_empty()) {
            return spoiled("the model refused", refusal);
        }
        let text = match &choice["message"]["content"] {
            Value::Array(parts) => Some(parts.iter().filter_map(|p| p["text"].as_str()).collect()),
            content => content.as_str().map(str::to_owned),
        };
        match (choice["finish_reason"].as_str(), text) {
            (Some("content_filter"), text) => {
                spoiled("the model refused", &text.unwrap_or_default())
            }
            (Some("length"), text)
                if super::extract_json(text.as_deref().unwrap_or("")).is_err() =>
            {
                spoiled("the reply was cut off; keep it shorter", &text.unwrap_or_default())
            }
            (_, Some(text)) => Ok(self.redact(&text)),
            (_, None) => spoiled("the reply is not a chat completion", body),
        }
    }
}

/// Takes a server's root, its API root, or the full address.
fn completions_url(given: &str) -> String {
    let (base, query) = given.split_at(given.find('?').unwrap_or(given.len()));
    let base = base.trim_end_matches('/').trim_end_matches("/chat/completions");
    let has_path = base.split_once("://").is_some_and(|(_, rest)| rest.contains('/'));
    format!("{base}{}/chat/completions{query}", if has_path { "" } else { "/v1" })
}

impl Generator for Endpoint {
    fn label(&self) -> String {
        format!("model {}", printable(&self.settings.model))
    }

    fn draft(
        &self,
        order: &Order,
        budget: &Budget,
        rejections: &[String],
    ) -> Result<String, Failure> {
        let kind = order.want.kind();
        let [system, user] = prompt(order, budget, rejections);
        let request = json!({
            "model": self.settings.model,
            "messages": [{"role": "system", "content": system}, {"role": "user", "content": user}],
            "response_format": {
                "type": "json_schema",
                "json_schema": {"name": word(kind), "schema": kind.schema()},
            },
            "max_tokens": MAX_TOKENS,
            "seed": Dice::new(order.seed, &[rejections.len() as u64]).below(1 << 31),
        });
        self.unwrap_reply(&self.post_patiently(&request.to_string())?)
    }
}
