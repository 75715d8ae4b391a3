//! One client: a thread that answers its lines, and in a room one more that sends it updates.

use std::fmt::Display;
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::sync::Mutex;
use std::thread;
use std::time::Duration;

use serde::Deserialize;
use serde_json::Value;

use crate::lobby::{Hello, Lobby, Welcome, refusal};
use crate::room::{Cursor, Visit};

const MAX_LINE_BYTES: u64 = 16 << 10;
/// A client that says nothing for so long, or takes nothing in, is dropped.
const PATIENCE: Duration = Duration::from_secs(600);

/// Replies and updates come from two threads, and must not be mixed within a line.
struct Output<'a>(Mutex<&'a TcpStream>);

impl Output<'_> {
    fn send(&self, message: impl Display) -> io::Result<()> {
        self.0.lock().unwrap().write_all(format!("{message}\n").as_bytes())
    }
}

pub fn turn_away(stream: &TcpStream) {
    Output(Mutex::new(stream)).send(refusal("limit", "the server is full")).ok();
}

pub fn serve(lobby: &Lobby, stream: &TcpStream) -> io::Result<()> {
    stream.set_nodelay(true)?;
    stream.set_write_timeout(Some(PATIENCE))?;
    stream.set_read_timeout(Some(PATIENCE))?;
    let (mut input, output) = (BufReader::new(stream), Output(Mutex::new(stream)));
    let Welcome { visit, reply, since } = wait_for_hello(lobby, &mut input, &output)?;
    output.send(reply)?;

    thread::scope(|scope| {
        thread::Builder::new().spawn_scoped(scope, || {
            let mut cursor = Cursor { moment: None, since };
            while let Some(update) = visit.next_update(&lobby.server, &mut cursor)
                && output.send(update).is_ok()
            {}
            stream.shutdown(Shutdown::Both).ok();
        })?;
        let result = answer_requests(lobby, &visit, &mut input, &output);
        visit.end();
        result
    })
}

fn wait_for_hello(lobby: &Lobby, input: &mut impl BufRead, output: &Output) -> io::Result<Welcome> {
    loop {
        let line = read_line(input, output)?;
        let request: Value = serde_json::from_slice(&line).unwrap_or_default();
        if !matches!(request["op"].as_str(), Some("create" | "join" | "resume" | "watch")) {
            output.send(lobby.answer_outsider(&line))?;
            continue;
        }
        let hello = Hello::deserialize(request);
        let hello = hello.map_err(|error| refusal("bad_request", &error.to_string()));
        match hello.and_then(|hello| lobby.greet(hello)) {
            Ok(welcome) => return Ok(welcome),
            Err(refusal) => output.send(refusal)?,
        }
    }
}

fn answer_requests(
    lobby: &Lobby,
    visit: &Visit,
    input: &mut impl BufRead,
    output: &Output,
) -> io::Result<()> {
    loop {
        let line = read_line(input, output)?;
        match serde_json::from_slice::<Value>(&line) {
            // onplay would let a seat hand its move to a bot, which thinks at the server's expense.
            Ok(request) if request["op"] == "bot" => {
                output.send(refusal("forbidden", "players make their own moves here"))
            }
            Ok(_) => output.send(visit.request(&lobby.server, &line)),
            Err(error) => output.send(refusal("bad_request", &error.to_string())),
        }?;
    }
}

/// The end of the input is an error, as is a line that is too long.
fn read_line(input: &mut impl BufRead, output: &Output) -> io::Result<Vec<u8>> {
    let mut line = Vec::new();
    input.take(MAX_LINE_BYTES).read_until(b'\n', &mut line)?;
    if line.ends_with(b"\n") {
        return Ok(line);
    }
    if line.len() as u64 == MAX_LINE_BYTES {
        output.send(refusal("limit", &format!("a line has at most {MAX_LINE_BYTES} bytes")))?;
    }
    Err(ErrorKind::UnexpectedEof.into())
}
