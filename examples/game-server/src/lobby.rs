//! The rooms, and how a client comes into one.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use onplay::SPECTATOR;
use onplay::protocol::Server;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::room::{Room, Visit};

pub struct Limits {
    pub turn_time: Duration,
    pub empty_time: Duration,
    pub rooms: usize,
}

pub struct Lobby {
    pub server: Server,
    limits: Limits,
    rooms: Mutex<HashMap<String, Arc<Room>>>,
}

/// The requests of a client that is in no room yet.
#[derive(Deserialize)]
#[serde(tag = "op", rename_all = "snake_case", deny_unknown_fields)]
pub enum Hello {
    Create { deck: Value },
    Join { room: String, deck: Value },
    Resume { room: String, token: String, since: Option<u64> },
    Watch { room: String, since: Option<u64> },
}

pub struct Welcome {
    pub visit: Visit,
    pub reply: Value,
    /// How many events the client says that it has had.
    pub since: Option<u64>,
}

/// An error reply, in the shape of onplay's own.
pub fn refusal(code: &str, message: &str) -> Value {
    json!({"ok": false, "error": {"code": code, "message": message}})
}

/// Reads one of onplay's replies. One that is not `ok` is the error.
pub fn parse(reply: String) -> Result<Value, Value> {
    let reply: Value = reply.parse().expect("onplay's replies are JSON");
    if reply["ok"] == true { Ok(reply) } else { Err(reply) }
}

/// 128 bits from the operating system.
fn secret() -> Result<String, Value> {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).map_err(|error| refusal("io", &error.to_string()))?;
    Ok(format!("{:032x}", u128::from_le_bytes(bytes)))
}

impl Lobby {
    pub fn new(server: Server, limits: Limits) -> Self {
        Self { server, limits, rooms: Mutex::default() }
    }

    pub fn greet(&self, hello: Hello) -> Result<Welcome, Value> {
        let (visit, token, since) = match hello {
            Hello::Create { deck } => {
                self.check(&deck)?;
                let token = secret()?;
                (self.create()?.join(&self.server, deck, &token)?, Some(token), None)
            }
            Hello::Join { room, deck } => {
                let (room, token) = (self.room(&room)?, secret()?);
                self.check(&deck)?;
                (room.join(&self.server, deck, &token)?, Some(token), None)
            }
            Hello::Resume { room, token, since } => {
                (self.room(&room)?.resume(&token)?, None, since)
            }
            Hello::Watch { room, since } => (self.room(&room)?.watch()?, None, since),
        };
        let mut reply = json!({"ok": true, "room": visit.room.id, "seat": visit.seat});
        if let Some(token) = token {
            reply["token"] = token.into();
        }
        Ok(Welcome { visit, reply, since })
    }

    /// Anyone may read the catalog and check a deck. No game has this id, so there is none to see.
    pub fn answer_outsider(&self, request: &[u8]) -> String {
        self.server.send_as("lobby", SPECTATOR, request)
    }

    /// Plays for those who are out of time, and closes the rooms that everyone has left.
    pub fn tick(&self) {
        let rooms = Vec::from_iter(self.rooms.lock().unwrap().values().cloned());
        for room in rooms {
            if room.close_if_empty(&self.server, self.limits.empty_time) {
                self.rooms.lock().unwrap().remove(&room.id);
            } else {
                room.enforce_timer(&self.server);
            }
        }
    }

    /// `new` checks the decks too, but by then their owners have taken their seats.
    fn check(&self, deck: &Value) -> Result<(), Value> {
        let request = json!({"op": "check_deck", "deck": deck});
        let broken = parse(self.answer_outsider(request.to_string().as_bytes()))?["broken"].take();
        if broken == json!([]) {
            return Ok(());
        }
        let mut reply = refusal("deck", "this deck breaks the game's rules");
        reply["error"]["broken"] = broken;
        Err(reply)
    }

    fn create(&self) -> Result<Arc<Room>, Value> {
        let seats = self.server.rules().seats().map(String::from).collect();
        let room = Arc::new(Room::new(secret()?, seats, self.limits.turn_time));
        let mut rooms = self.rooms.lock().unwrap();
        if rooms.len() >= self.limits.rooms {
            return Err(refusal("limit", "every room is taken; try again later"));
        }
        rooms.insert(room.id.clone(), room.clone());
        Ok(room)
    }

    fn room(&self, id: &str) -> Result<Arc<Room>, Value> {
        let room = self.rooms.lock().unwrap().get(id).cloned();
        room.ok_or_else(|| refusal("unknown", "there is no such room"))
    }
}
