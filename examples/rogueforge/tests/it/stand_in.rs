//! A stand-in for a model's server, on loopback.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::time::Duration;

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
}

pub struct StandIn {
    pub url: String,
    pub requests: Arc<Mutex<Vec<Request>>>,
}

impl StandIn {
    /// Gives the answers in order, and the last one for ever.
    pub fn new(answers: Vec<Answer>) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("http://{}/v1", listener.local_addr().unwrap());
        let requests = Arc::new(Mutex::new(Vec::new()));
        let seen = Arc::clone(&requests);
        std::thread::spawn(move || {
            let mut held = Vec::new();
            for (index, mut stream) in listener.incoming().flatten().enumerate() {
                let Some(request) = read_request(&stream) else { continue };
                seen.lock().unwrap().push(request);
                match &answers[index.min(answers.len() - 1)] {
                    Answer::Http(status, body) => {
                        let head = format!("HTTP/1.1 {status} X\r\nConnection: close");
                        let _ = write!(
                            stream,
                            "{head}\r\nContent-Length: {}\r\n\r\n{body}",
                            body.len()
                        );
                    }
                    Answer::Silence => held.push(stream),
                    Answer::HangUp => {}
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

fn read_request(stream: &TcpStream) -> Option<Request> {
    let mut reader = BufReader::new(stream);
    let mut head = String::new();
    while !head.ends_with("\r\n\r\n") {
        reader.read_line(&mut head).ok().filter(|&read| read > 0)?;
    }
    let head = head.to_lowercase();
    let length = head.lines().find_map(|line| line.strip_prefix("content-length: "))?;
    let mut body = vec![0; length.parse().ok()?];
    reader.read_exact(&mut body).ok()?;
    Some(Request { head, body: serde_json::from_slice(&body).ok()? })
}
