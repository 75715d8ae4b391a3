//! One HTTP request to the endpoint.

use std::io::ErrorKind;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result, bail};
use serde_json::Value;
use ureq::http::{HeaderMap, Uri};
use ureq::tls::{RootCerts, TlsConfig};
use ureq::{Agent, Error, Proxy};

use super::Settings;
use super::fault::{Cause, Fault, pause_of};

/// In bytes. A model's reasoning may come in it twice over.
const LARGEST_REPLY: u64 = 1 << 22;

pub struct Connection {
    agent: Agent,
    uri: Uri,
    key: Option<String>,
}

pub struct Response {
    pub status: u16,
    pub retry_after: Option<Duration>,
    pub body: String,
}

impl Connection {
    pub fn new(settings: &Settings) -> Result<Self> {
        let is_web = |uri: &Uri| matches!(uri.scheme_str(), Some("http" | "https"));
        let uri = completions_url(&settings.url).parse::<Uri>().ok().filter(is_web);
        let Some(uri) = uri.filter(|uri| uri.host().is_some_and(|host| !host.is_empty())) else {
            bail!("the URL must look like http://127.0.0.1:11434/v1");
        };
        if settings.key.iter().flat_map(|key| key.chars()).any(|c| !c.is_ascii_graphic()) {
            bail!("the key has a space or another character that a header cannot carry");
        }
        #[allow(deprecated, reason = "the other provider is a large C library, slow to build")]
        let crypto = Arc::new(rustls::crypto::ring::default_provider());
        let tls = TlsConfig::builder()
            .root_certs(RootCerts::PlatformVerifier)
            .unversioned_rustls_crypto_provider(crypto);
        let config = Agent::config_builder()
            .tls_config(tls.build())
            .proxy(proxy_for(&uri)?)
            .timeout_global(Some(settings.timeout))
            .http_status_as_error(false)
            // The prompt and the key go to the address that the user gave, and to no other.
            .max_redirects(0);
        Ok(Self { agent: config.build().into(), uri, key: settings.key.clone() })
    }

    pub fn post(&self, body: &Value) -> Result<Response, Fault> {
        let mut request = self.agent.post(&self.uri).content_type("application/json");
        if let Some(key) = &self.key {
            request = request.header("Authorization", format!("Bearer {key}"));
        }
        let mut response = request.send(body.to_string()).map_err(no_reply)?;
        let body = response.body_mut().with_config().limit(LARGEST_REPLY).read_to_vec();
        Ok(Response {
            status: response.status().as_u16(),
            retry_after: retry_after(response.headers()),
            body: String::from_utf8_lossy(&body.map_err(no_reply)?).into_owned(),
        })
    }
}

/// Takes a server's root, its API root, or the full address.
fn completions_url(given: &str) -> String {
    let (base, query) = given.split_at(given.find('?').unwrap_or(given.len()));
    let base = base.trim_end_matches('/');
    let has_path = base.split_once("://").is_some_and(|(_, rest)| rest.contains('/'));
    let base = base.trim_end_matches("/chat/completions");
    format!("{base}{}/chat/completions{query}", if has_path { "" } else { "/v1" })
}

/// Not ureq's own choice, which ignores the scheme, and misreads a `NO_PROXY` that has spaces,
/// ports, networks or bare domains.
fn proxy_for(uri: &Uri) -> Result<Option<Proxy>> {
    // `matches_uri` also lets every loopback address through.
    let exempt = proxyvars::no_proxy().unwrap_or_else(|| "".into());
    if uri.host() == Some("localhost") || exempt.matches_uri(uri) {
        return Ok(None);
    }
    let own =
        if uri.scheme_str() == Some("https") { proxyvars::https() } else { proxyvars::http() };
    let for_all = ["ALL_PROXY", "all_proxy"].into_iter().flat_map(std::env::var);
    let address = own.into_iter().chain(for_all).find(|address| !address.is_empty());
    let proxy = address.map(|address| Proxy::new(&address)).transpose();
    proxy.context("HTTPS_PROXY, HTTP_PROXY or ALL_PROXY is not the URL of a proxy")
}

/// Seconds, or a date. A date is read by the server's clock, since ours may differ.
fn retry_after(headers: &HeaderMap) -> Option<Duration> {
    let header = |name| headers.get(name)?.to_str().ok().map(str::trim);
    let date = |name| httpdate::parse_http_date(header(name)?).ok();
    pause_of(header("Retry-After")?).or_else(|| {
        let now = date("Date").unwrap_or_else(SystemTime::now);
        date("Retry-After")?.duration_since(now).ok()
    })
}

fn no_reply(error: Error) -> Fault {
    use ErrorKind::{BrokenPipe, ConnectionAborted, ConnectionReset, UnexpectedEof};
    let dropped = [UnexpectedEof, ConnectionReset, ConnectionAborted, BrokenPipe];
    let (cause, message) = match error {
        Error::Io(error) if dropped.contains(&error.kind()) => {
            (Cause::Passing, "the connection was dropped".into())
        }
        Error::Io(error) => (Cause::Lasting, error.to_string()),
        // The model may still be at work, and a retry would be paid for again.
        Error::Timeout(_) => (Cause::Lasting, "it took longer than --timeout".into()),
        error => (Cause::Lasting, error.to_string()),
    };
    Fault { cause, status: None, message, retry_after: None }
}
