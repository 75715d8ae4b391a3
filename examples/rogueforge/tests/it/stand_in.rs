//! A stand-in for a model's server, on loopback.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use rogueforge::forge::Forge;
use rogueforge::generator::{Endpoint, Settings};
use rogueforge::log::Log;
use serde_json::{Value, json};

pub const KEY: &str = "sk-stand-in-0123456789";

#[derive(Clone)]
pub enum Answer {
    Http(u16, String),
    /// Keeps the connection open and says nothing.
    Silence,
    HangUp,
    /// These very bytes, and then it hangs up.
    Raw(String),
    /// On the request's JSON.
    Depends(fn(&Value) -> Answer),
}

impl Answer {
    pub fn send(&self, stream: &mut impl Write) {
        let bytes = match self {
            Self::Http(status, body) => {
                let head = format!("HTTP/1.1 {status} X\r\nConnection: close");
                format!("{head}\r\nContent-Length: {}\r\n\r\n{body}", body.len())
            }
            Self::Raw(bytes) => bytes.clone(),
            Self::Silence | Self::HangUp | Self::Depends(_) => return,
        };
        let _ = stream.write_all(bytes.as_bytes()).and_then(|()| stream.flush());
    }
}

pub fn error(status: u16, error: Value) -> Answer {
    Answer::Http(status, json!({"error": error}).to_string())
}

pub fn says(content: impl ToString) -> Answer {
    completion(json!({"message": {"content": content.to_string()}, "finish_reason": "stop"}))
}

pub fn completion(choice: Value) -> Answer {
    Answer::Http(200, json!({"choices": [choice]}).to_string())
}

pub struct Request {
    pub head: String,
    pub body: Value,
    pub time: Instant,
}

pub struct StandIn {
    pub url: String,
    pub requests: Arc<Mutex<Vec<Request>>>,
}

impl StandIn {
    /// Gives the answers in order, and the last one for ever.
    pub fn new(answers: Vec<Answer>) -> Self {
        Self::serve("http", answers, |stream| stream)
    }

    #[cfg(target_os = "linux")]
    pub fn with_tls(answers: Vec<Answer>, identity: &rcgen::CertifiedKey<rcgen::KeyPair>) -> Self {
        use rustls::{ServerConfig, ServerConnection, StreamOwned};
        #[allow(deprecated, reason = "it is the provider that the client is built with")]
        let crypto = Arc::new(rustls::crypto::ring::default_provider());
        let config = ServerConfig::builder_with_provider(crypto);
        let config = config.with_safe_default_protocol_versions().unwrap().with_no_client_auth();
        let key = identity.signing_key.serialize_der().try_into().unwrap();
        let config =
            Arc::new(config.with_single_cert(vec![identity.cert.der().clone()], key).unwrap());
        Self::serve("https", answers, move |stream| {
            StreamOwned::new(ServerConnection::new(Arc::clone(&config)).unwrap(), stream)
        })
    }

    fn serve<S: Read + Write>(
        scheme: &str,
        answers: Vec<Answer>,
        wrap: impl Fn(TcpStream) -> S + Send + 'static,
    ) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("{scheme}://{}/v1", listener.local_addr().unwrap());
        let requests = Arc::new(Mutex::new(Vec::new()));
        let seen = Arc::clone(&requests);
        std::thread::spawn(move || {
            let mut held = Vec::new();
            for (index, mut stream) in listener.incoming().flatten().map(wrap).enumerate() {
                let Some(request) = read_request(&mut stream) else { continue };
                let answer = match &answers[index.min(answers.len() - 1)] {
                    Answer::Depends(on) => on(&request.body),
                    answer => answer.clone(),
                };
                seen.lock().unwrap().push(request);
                answer.send(&mut stream);
                if matches!(answer, Answer::Silence) {
                    held.push(stream);
                }
            }
        });
        Self { url, requests }
    }

    pub fn forge(&self, timeout: Duration) -> Forge {
        let settings = Settings {
            url: self.url.clone(),
            model: "stand-in".into(),
            key: Some(KEY.into()),
            timeout,
            back_off: Duration::from_millis(1),
        };
        Forge::new(Box::new(Endpoint::new(settings).unwrap()), Log::default())
    }

    pub fn count(&self) -> usize {
        self.requests.lock().unwrap().len()
    }
}

fn read_request(stream: impl Read) -> Option<Request> {
    let mut reader = BufReader::new(stream);
    let mut head = String::new();
    while !head.ends_with("\r\n\r\n") {
        reader.read_line(&mut head).ok().filter(|&read| read > 0)?;
    }
    let head = head.to_lowercase();
    let length = head.lines().find_map(|line| line.strip_prefix("content-length: "))?;
    let mut body = vec![0; length.parse().ok()?];
    reader.read_exact(&mut body).ok()?;
    Some(Request { head, body: serde_json::from_slice(&body).ok()?, time: Instant::now() })
}
