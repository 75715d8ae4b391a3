//! What waiting Skirmish games take through the C library, as the resident memory of the whole
//! process. It fails if 10,000 young ones pass 200 MB. It needs Linux. `ONPLAY_GAMES=N` holds fewer or more.

#![allow(unsafe_code)]

use std::ffi::{CStr, CString};

use onplay_engine::state::Rng;
use onplay_ffi::{Onplay, onplay_close, onplay_free, onplay_open, onplay_request};
use serde_json::{Value, json};

const BUDGET_MEGABYTES: f64 = 200.0;
/// An older game holds more, since it keeps every event and can undo every answer.
const YOUNG_ANSWERS: usize = 10;

struct Library(*mut Onplay);

impl Library {
    fn ask(&self, request: Value) -> Value {
        let json = CString::new(request.to_string()).expect("no zero byte");
        // SAFETY: the pack is open, and the reply is read before it is freed.
        let reply: Value = unsafe {
            let text = onplay_request(self.0, json.as_ptr());
            let reply = serde_json::from_slice(CStr::from_ptr(text).to_bytes());
            onplay_free(text);
            reply.expect("JSON")
        };
        assert_eq!(reply["ok"], true, "{request}: {reply}");
        reply
    }

    /// Gives random answers, and after each reads both seats' new events, as a server would.
    fn play(&self, game: &str, answers: usize, cursors: &mut [u64; 2], rng: &mut Rng) {
        let mut decision = self.ask(json!({"op": "status", "game": game}))["decision"].take();
        for _ in 0..answers {
            let Some(options) = decision["options"].as_array() else { return };
            let mut picks = Vec::from_iter(0..options.len());
            rng.shuffle(&mut picks);
            picks.truncate(decision["min"].as_u64().expect("a count") as usize);
            let answer = json!({"op": "answer", "game": game, "picks": picks});
            decision = self.ask(answer)["decision"].take();
            for (seat, since) in ["p1", "p2"].into_iter().zip(&mut *cursors) {
                let events = json!({"op": "events", "game": game, "seat": seat, "since": since});
                *since = self.ask(events)["next"].as_u64().expect("a cursor");
            }
        }
    }
}

fn resident_megabytes() -> f64 {
    let status = std::fs::read_to_string("/proc/self/status").expect("Linux");
    let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:")).expect("VmRSS");
    let kibibytes: f64 = line.trim().trim_end_matches(" kB").parse().expect("a number");
    kibibytes * 1024.0 / 1e6
}

fn main() {
    let games = std::env::var("ONPLAY_GAMES").map_or(10_000, |n| n.parse().expect("a number"));
    let pack = concat!(env!("CARGO_MANIFEST_DIR"), "/../examples/skirmish/pack");
    let pack = CString::new(pack).expect("no zero byte");
    // SAFETY: the path ends in a zero byte.
    let library = Library(unsafe { onplay_open(pack.as_ptr(), std::ptr::null_mut()) });
    let (mut rng, mut cursors) = (Rng::new(0), vec![[0; 2]; games]);
    let empty = resident_megabytes();
    println!("The pack alone: {empty:.0} MB");

    for seed in 0..games {
        let game = format!("room {seed}");
        library.ask(json!({"op": "new", "game": game, "match": "wolves_mages", "seed": seed}));
    }
    let (mut given, mut largest) = (0, empty);
    for answers in [0, YOUNG_ANSWERS, 40] {
        for (seed, cursors) in cursors.iter_mut().enumerate() {
            library.play(&format!("room {seed}"), answers - given, cursors, &mut rng);
        }
        given = answers;
        let megabytes = resident_megabytes();
        let each = (megabytes - empty) * 1000.0 / games as f64;
        println!("{games} games after {answers} answers: {megabytes:.0} MB, {each:.1} KB a game");
        if answers <= YOUNG_ANSWERS {
            largest = largest.max(megabytes);
        }
    }
    // SAFETY: no request is under way.
    unsafe { onplay_close(library.0) };
    assert!(empty + (largest - empty) * 10_000.0 / games as f64 <= BUDGET_MEGABYTES);
}
