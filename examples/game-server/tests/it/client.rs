//! The server as a process of its own on loopback, and its clients.

use std::collections::VecDeque;
use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use onplay::{Event, View};
use serde_json::{Value, json};

/// Only so that a test that would hang fails.
const FOR_EVER: Duration = Duration::from_secs(600);

pub struct Running {
    process: Child,
    address: String,
    /// The pack's own, as lists.
    pub decks: Vec<Value>,
}

impl Running {
    pub fn start(flags: &[&str]) -> Self {
        Self::of_pack("../skirmish/pack", flags)
    }

    pub fn of_pack(pack: &str, flags: &[&str]) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_game-server"));
        command.args([pack, "--listen", "127.0.0.1:0"]).args(flags);
        let mut process = command.stdout(Stdio::piped()).spawn().unwrap();
        let line = BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let address = line.strip_prefix("Listening on ").unwrap().to_owned();
        let mut server = Self { process, address, decks: Vec::new() };
        let catalog = server.connect().ok(json!({"op": "catalog"}));
        let decks = catalog["catalog"]["decks"].as_array().unwrap();
        server.decks = decks.iter().map(|deck| deck["cards"].clone()).collect();
        server
    }

    pub fn connect(&self) -> Client {
        let stream = TcpStream::connect(&self.address).unwrap();
        stream.set_nodelay(true).unwrap();
        stream.set_read_timeout(Some(FOR_EVER)).unwrap();
        let (updates, welcome, view, last) = Default::default();
        Client { stream: BufReader::new(stream), updates, welcome, view, last }
    }

    pub fn enter(&self, hello: Value) -> Client {
        let mut client = self.connect();
        client.welcome = client.ok(hello);
        client
    }

    /// Two players and a spectator, who have each had their first view.
    pub fn fill_room(&self, number: usize) -> [Client; 3] {
        let deck = |offset| &self.decks[(number + offset) % self.decks.len()];
        let first = self.enter(json!({"op": "create", "deck": deck(0)}));
        let room = &first.welcome["room"];
        let spectator = self.enter(json!({"op": "watch", "room": room}));
        let second = self.enter(json!({"op": "join", "room": room, "deck": deck(1)}));
        let mut clients = [first, second, spectator];
        clients.iter_mut().for_each(Client::update);
        clients
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

pub struct Client {
    pub stream: BufReader<TcpStream>,
    /// Those that came while it waited for a reply.
    updates: VecDeque<Value>,
    pub welcome: Value,
    /// The first view, with the events since.
    pub view: Option<View>,
    /// The last update.
    pub last: Value,
}

impl Client {
    pub fn read(&mut self) -> Value {
        let mut line = String::new();
        self.stream.read_line(&mut line).unwrap();
        line.parse().unwrap()
    }

    pub fn ask(&mut self, request: Value) -> Value {
        self.stream.get_mut().write_all(format!("{request}\n").as_bytes()).unwrap();
        loop {
            let mut message = self.read();
            match message.get_mut("update") {
                Some(update) => self.updates.push_back(update.take()),
                None => return message,
            }
        }
    }

    #[track_caller]
    pub fn ok(&mut self, request: Value) -> Value {
        let reply = self.ask(request);
        assert_eq!(reply["ok"], true, "{reply}");
        reply
    }

    pub fn error_code(&mut self, request: Value) -> Value {
        self.ask(request)["error"]["code"].take()
    }

    /// Waits for the next update, and takes it in.
    pub fn update(&mut self) {
        self.last = self.updates.pop_front().unwrap_or_else(|| self.read()["update"].take());
        match self.last.get_mut("view") {
            Some(view) => self.view = serde_json::from_value(view.take()).unwrap(),
            None => {
                let events: Vec<Event> =
                    serde_json::from_value(self.last["events"].take()).unwrap();
                events.iter().for_each(|event| self.view.as_mut().unwrap().apply(event));
            }
        }
    }

    /// Takes updates until it has come to this decision, or with null to the end.
    pub fn catch_up(&mut self, id: &Value) {
        while self.last["decision"]["id"] != *id {
            self.update();
        }
    }

    /// Drops the connection, and comes back with what it knows.
    pub fn reconnect(&mut self, server: &Running) {
        let (room, token) = (&self.welcome["room"], &self.welcome["token"]);
        let hello =
            json!({"op": "resume", "room": room, "token": token, "since": self.last["next"]});
        let back = server.enter(hello);
        assert_eq!(back.welcome["seat"], self.welcome["seat"]);
        (self.stream, self.updates) = (back.stream, back.updates);
        self.update();
        assert!(self.last.get("view").is_none(), "it should catch up by events");
    }

    #[track_caller]
    pub fn assert_view_is_current(&mut self) {
        assert_eq!(json!(self.view), self.ok(json!({"op": "view"}))["view"]);
    }
}
