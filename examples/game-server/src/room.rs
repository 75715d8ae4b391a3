//! One room: who sits where, whose time is running, and what each visitor has yet to be told.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Condvar, Mutex};
use std::time::{Duration, Instant};

use onplay::SPECTATOR;
use onplay::protocol::Server;
use serde_json::{Map, Value, json};

use crate::lobby::{parse, refusal};

pub struct Room {
    /// Also the id of its game. Whoever knows it can watch, or take a free seat.
    pub id: String,
    seats: Vec<String>,
    turn_time: Duration,
    /// Never held while a socket is read or written, so no client can hold up the room.
    state: Mutex<State>,
    changed: Condvar,
}

#[derive(Default)]
struct State {
    /// In the order of the seats.
    players: Vec<Player>,
    /// For each seat and for spectators. Empty before the game starts.
    moments: BTreeMap<String, Moment>,
    /// One for each seat that has a decision.
    clocks: Vec<Clock>,
    visitors: usize,
    /// None until someone has come and everyone has gone.
    empty_since: Option<Instant>,
    is_closed: bool,
}

struct Player {
    token: String,
    deck: Value,
}

/// How far a game has come for one viewer. Every move changes this, but another seat's sealed one.
#[derive(Clone, Copy, PartialEq)]
pub enum Moment {
    Decision(u64),
    Over,
}

#[derive(Clone)]
struct Clock {
    seat: String,
    turn: u32,
    deadline: Instant,
}

/// One client's stay in a room, which lasts until this is dropped.
pub struct Visit {
    pub room: Arc<Room>,
    /// Or [`SPECTATOR`].
    pub seat: String,
    has_ended: AtomicBool,
}

/// What one client has been told.
pub struct Cursor {
    pub moment: Option<Moment>,
    /// How many events. None if it has no view to apply them to.
    pub since: Option<u64>,
}

impl Room {
    pub fn new(id: String, seats: Vec<String>, turn_time: Duration) -> Self {
        Self { id, seats, turn_time, state: Mutex::default(), changed: Condvar::new() }
    }

    /// Takes the next seat. With the last one, the game starts.
    pub fn join(
        self: &Arc<Self>,
        server: &Server,
        deck: Value,
        token: &str,
    ) -> Result<Visit, Value> {
        let mut state = self.state.lock().unwrap();
        let seat = self.seats.get(state.players.len()).filter(|_| !state.is_closed);
        let seat = seat.ok_or_else(|| refusal("refused", "this room has no free seat"))?;
        if state.players.len() + 1 == self.seats.len() {
            let decks = state.players.iter().map(|player| player.deck.clone());
            let decks = Map::from_iter(self.seats.iter().cloned().zip(decks.chain([deck.clone()])));
            let new = json!({"op": "new", "game": self.id, "decks": decks});
            if let Err(error) = parse(server.send(new.to_string())) {
                // The host's errors may tell of the other decks.
                eprintln!("a game did not start: {error}");
                state.empty_since.get_or_insert_with(Instant::now);
                return Err(refusal("refused", "the game cannot be started"));
            }
            self.note_move(server, &mut state);
        }
        state.players.push(Player { token: token.to_owned(), deck });
        self.admit(&mut state, seat)
    }

    pub fn resume(self: &Arc<Self>, token: &str) -> Result<Visit, Value> {
        let mut state = self.state.lock().unwrap();
        let place = state.players.iter().position(|player| is_same_secret(&player.token, token));
        let place = place.ok_or_else(|| refusal("forbidden", "no seat has that token"))?;
        self.admit(&mut state, &self.seats[place])
    }

    pub fn watch(self: &Arc<Self>) -> Result<Visit, Value> {
        self.admit(&mut self.state.lock().unwrap(), SPECTATOR)
    }

    fn admit(self: &Arc<Self>, state: &mut State, seat: &str) -> Result<Visit, Value> {
        if state.is_closed {
            return Err(refusal("unknown", "there is no such room"));
        }
        state.visitors += 1;
        Ok(Visit { room: self.clone(), seat: seat.to_owned(), has_ended: false.into() })
    }

    /// Ends the turn of a seat that is out of time, or passes, or answers its question at random.
    pub fn enforce_timer(&self, server: &Server) {
        let mut state = self.state.lock().unwrap();
        let late = state.clocks.iter().find(|clock| clock.deadline <= Instant::now());
        let Some(Clock { seat, .. }) = late else { return };
        let decision = server.copy_of(&self.id).and_then(|game| game.decision_for(seat).ok()?);
        let Some(decision) = decision else { return };
        let request = match decision.options.iter().position(|at| at.ends_turn || at.passes) {
            Some(pass) => json!({"op": "answer", "picks": [pass]}),
            None => json!({"op": "bot", "bot": "random"}),
        };
        if parse(server.send_as(&self.id, seat, request.to_string())).is_err() {
            server.send_as(&self.id, seat, r#"{"op": "concede"}"#);
        }
        self.note_move(server, &mut state);
    }

    /// Whether nobody has been here for so long. If so, its game is gone.
    pub fn close_if_empty(&self, server: &Server, patience: Duration) -> bool {
        let mut state = self.state.lock().unwrap();
        if state.visitors == 0 && state.empty_since.is_some_and(|then| then.elapsed() >= patience) {
            state.is_closed = true;
            server.send(json!({"op": "close", "game": self.id}).to_string());
        }
        state.is_closed
    }

    /// If the game has moved on, wakes the visitors. A seat's time runs for as long as it is asked,
    /// within one turn.
    fn note_move(&self, server: &Server, state: &mut State) {
        let Some(game) = server.copy_of(&self.id) else { return };
        let moment = |viewer: &str| {
            let decision = game.decision_for(viewer).ok().flatten();
            (viewer.to_owned(), decision.map_or(Moment::Over, |at| Moment::Decision(at.id)))
        };
        let moments =
            self.seats.iter().map(String::as_str).chain([SPECTATOR]).map(moment).collect();
        if state.moments != moments {
            let turn = game.view(SPECTATOR).map_or(0, |view| view.turn);
            let deadline = Instant::now() + self.turn_time;
            let clock = |seat: &str| {
                let running = state.clocks.iter().find(|at| at.seat == seat && at.turn == turn);
                running.cloned().unwrap_or(Clock { seat: seat.to_owned(), turn, deadline })
            };
            state.clocks = game.waiting().into_iter().map(clock).collect();
            state.moments = moments;
            self.changed.notify_all();
        }
    }
}

impl Visit {
    /// Passes on whatever the client sent. onplay holds it to this game and this seat.
    pub fn request(&self, server: &Server, request: &[u8]) -> String {
        let mut state = self.room.state.lock().unwrap();
        let reply = server.send_as(&self.room.id, &self.seat, request);
        if !state.moments.is_empty() {
            self.room.note_move(server, &mut state);
        }
        reply
    }

    /// Waits until the game has moved on, and gives all that is new. So nothing queues up for a
    /// slow client: it gets several moves in one update. None once the visit has ended.
    pub fn next_update(&self, server: &Server, cursor: &mut Cursor) -> Option<Value> {
        let Self { room, seat, has_ended } = self;
        let moment = |state: &State| state.moments.get(seat).copied();
        let is_quiet =
            |state: &mut State| moment(state) == cursor.moment && !has_ended.load(Relaxed);
        let state = room.changed.wait_while(room.state.lock().unwrap(), is_quiet).unwrap();
        if has_ended.load(Relaxed) {
            return None;
        }
        let ask = |request: Value| parse(server.send_as(&room.id, seat, request.to_string())).ok();
        let events = cursor.since.and_then(|since| ask(json!({"op": "events", "since": since})));
        let mut update = events.or_else(|| ask(json!({"op": "view"})))?;
        let mut status = ask(json!({"op": "status"}))?;
        let left =
            |clock: &Clock| clock.deadline.saturating_duration_since(Instant::now()).as_secs();
        update["decision"] = status["decision"].take();
        update["outcome"] = status["outcome"].take();
        update["seconds_left"] = state.clocks.first().map(left).into();
        update.as_object_mut()?.shift_remove("ok");
        *cursor = Cursor { moment: moment(&state), since: update["next"].as_u64() };
        Some(json!({"update": update}))
    }

    /// Wakes [`next_update`](Self::next_update).
    pub fn end(&self) {
        let _state = self.room.state.lock().unwrap();
        self.has_ended.store(true, Relaxed);
        self.room.changed.notify_all();
    }
}

impl Drop for Visit {
    fn drop(&mut self) {
        let mut state = self.room.state.lock().unwrap();
        state.visitors -= 1;
        state.empty_since = Some(Instant::now());
    }
}

/// It takes as long wherever they differ, so that a token cannot be guessed letter by letter.
fn is_same_secret(known: &str, given: &str) -> bool {
    let differences = known.bytes().zip(given.bytes()).fold(0, |bits, (a, b)| bits | (a ^ b));
    known.len() == given.len() && differences == 0
}
