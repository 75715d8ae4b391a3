//! A small server for online play of any pack whose seats bring a deck. `docs/game-server.md` has
//! what its clients send and get.

mod connection;
mod lobby;
mod room;

use std::net::{SocketAddr, TcpListener};
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};
use clap::Parser;
use onplay::Loader;
use onplay::protocol::Server;

use lobby::Lobby;

/// How often the turn timers are looked at.
const TICK: Duration = Duration::from_millis(50);

#[derive(Debug, Parser)]
#[command(about)]
struct Args {
    /// The pack's folder. Its first match is played, with the players' own decks
    pack: PathBuf,
    /// The address to listen on. Nothing is encrypted, so put TLS in front of any but loopback
    #[arg(long, default_value = "127.0.0.1:7777")]
    listen: SocketAddr,
    /// How long a player has for a turn
    #[arg(long, value_name = "SECONDS", default_value_t = 60)]
    turn_time: u32,
    /// How long a room is kept once nobody is in it
    #[arg(long, value_name = "SECONDS", default_value_t = 300)]
    empty_time: u32,
    /// The most rooms at once
    #[arg(long, value_name = "N", default_value_t = 1000)]
    max_rooms: usize,
    /// The most clients at once. Each takes an open file
    #[arg(long, value_name = "N", default_value_t = 1000)]
    max_clients: usize,
}

fn main() -> Result<()> {
    let args = Args::parse();
    let seconds = |count: u32| Duration::from_secs(count.into());
    let limits = lobby::Limits {
        turn_time: seconds(args.turn_time),
        empty_time: seconds(args.empty_time),
        rooms: args.max_rooms,
    };
    let server = Server::load(Loader::new(), &args.pack)?.with_max_games(args.max_rooms);
    let lobby = &Lobby::new(server, limits);
    let listener = TcpListener::bind(args.listen)
        .with_context(|| format!("cannot listen on {}", args.listen))?;
    println!("Listening on {}", listener.local_addr()?);

    let clients = &AtomicUsize::new(0);
    thread::scope(|scope| {
        scope.spawn(|| {
            loop {
                thread::sleep(TICK);
                lobby.tick();
            }
        });
        loop {
            let Ok((stream, _)) = listener.accept() else {
                // Out of open files, most likely. Some client will leave.
                thread::sleep(TICK);
                continue;
            };
            if clients.load(Relaxed) >= args.max_clients {
                connection::turn_away(&stream);
                continue;
            }
            clients.fetch_add(1, Relaxed);
            let serve = move || {
                // An error means that this client has gone, which is no concern of the others.
                connection::serve(lobby, &stream).ok();
                clients.fetch_sub(1, Relaxed);
            };
            if thread::Builder::new().spawn_scoped(scope, serve).is_err() {
                clients.fetch_sub(1, Relaxed);
            }
        }
    })
}
