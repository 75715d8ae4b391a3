//! Plays games as a host does, through the public API, for callgrind to count. Only what happens
//! inside [`measured`] is meant to be counted. It prints how many answers that was.

use std::hint::black_box;
use std::ops::Range;

use onplay::protocol::Server;
use onplay::{Answer, Game, Loader, Rules};
use onplay_engine::state::Rng;
use serde::Deserialize;
use serde_json::{Value, json};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

const USAGE: &str = "usage: hosting PACK MATCH answer|events|preview|request|requests|preview-request GAMES FIRST_ANSWER LAST_ANSWER";
/// The seats whose events are read.
const READERS: usize = 2;

#[inline(never)]
fn measured(work: &mut dyn FnMut() -> Result<()>) -> Result<()> {
    black_box(work())
}

/// One game, with its answers picked at random beforehand.
struct Script {
    seed: u64,
    answers: Vec<Vec<usize>>,
}

/// As much of a reply as it takes to go on. Reading all of it would clutter the heap.
#[derive(Deserialize)]
struct Reply {
    ok: bool,
    decision: Option<DecisionId>,
    #[serde(default)]
    next: usize,
}

#[derive(Deserialize, Clone, Copy)]
struct DecisionId {
    id: u64,
}

struct Bench<'a> {
    rules: &'a Rules,
    id: &'a str,
    way: &'a str,
}

impl Bench<'_> {
    fn start(&self, seed: u64) -> Result<Game> {
        Ok(self.rules.start_with_events(&self.rules.setup(self.id)?, seed)?)
    }

    fn script(&self, seed: u64, most: usize) -> Result<Script> {
        let (mut game, mut rng) = (self.start(seed)?, Rng::new(seed));
        let mut answers = Vec::new();
        while let Some(decision) = game.decision().filter(|_| answers.len() < most) {
            let picks = match decision.valid_answers.first() {
                Some(picks) => picks.clone(),
                None if decision.max == 1 => {
                    vec![rng.below(decision.options.len() as u64) as usize]
                }
                None => (0..decision.min).collect(),
            };
            game.answer(&picks)?;
            answers.push(picks);
        }
        Ok(Script { seed, answers })
    }

    /// Gives how many of its answers were counted.
    fn play(&self, script: &Script, counted: &Range<usize>) -> Result<usize> {
        let mut step = self.host(script.seed)?;
        for (count, picks) in script.answers.iter().enumerate() {
            step(picks, counted.contains(&count))?;
        }
        Ok((0..script.answers.len()).filter(|count| counted.contains(count)).count())
    }

    fn host(&self, seed: u64) -> Result<Step<'_>> {
        match self.way {
            "answer" | "events" | "preview" => self.in_rust(seed),
            "request" | "requests" | "preview-request" => self.by_requests(seed),
            _ => Err(USAGE.into()),
        }
    }

    fn in_rust(&self, seed: u64) -> Result<Step<'_>> {
        let mut game = self.start(seed)?;
        let seats = self.rules.seats().take(if self.way == "events" { READERS } else { 0 });
        let cursors = seats.map(|seat| Ok((seat, game.event_count(seat)?)));
        let mut cursors: Vec<(&str, usize)> = cursors.collect::<Result<_>>()?;
        Ok(Box::new(move |picks, counts| {
            if self.way == "preview" {
                run(counts, || Ok(game.preview(picks).map(black_box).map(drop)?))?;
                return Ok(game.answer(picks)?);
            }
            run(counts, || {
                game.answer(Answer::from(picks))?;
                for (seat, since) in &mut cursors {
                    *since += black_box(game.events(seat, *since)?).len();
                }
                Ok(())
            })
        }))
    }

    fn by_requests(&self, seed: u64) -> Result<Step<'_>> {
        let server = Server::new(self.rules.clone());
        let ask = move |request: Value, counts| -> Result<Reply> {
            let (request, mut reply) = (request.to_string(), String::new());
            run(counts, || {
                reply = server.send(&request);
                Ok(())
            })?;
            let parsed: Reply = serde_json::from_str(&reply)?;
            if parsed.ok { Ok(parsed) } else { Err(reply.into()) }
        };
        let mut status = ask(json!({"op": "new", "match": self.id, "seed": seed}), false)?;
        let seats = self.rules.seats().take(if self.way == "requests" { READERS } else { 0 });
        let cursors =
            seats.map(|seat| Ok((seat, ask(json!({"op": "view", "as": seat}), false)?.next)));
        let mut cursors: Vec<(&str, usize)> = cursors.collect::<Result<_>>()?;
        Ok(Box::new(move |picks, counts| {
            let id = status.decision.map(|at| at.id);
            let previews = self.way == "preview-request";
            if previews {
                ask(json!({"op": "preview", "picks": picks}), counts)?;
            }
            status = ask(json!({"op": "answer", "picks": picks, "id": id}), counts && !previews)?;
            for (seat, since) in &mut cursors {
                *since = ask(json!({"op": "events", "as": seat, "since": since}), counts)?.next;
            }
            Ok(())
        }))
    }
}

/// Gives one answer, and is told whether that counts.
type Step<'a> = Box<dyn FnMut(&[usize], bool) -> Result<()> + 'a>;

fn run(counts: bool, mut work: impl FnMut() -> Result<()>) -> Result<()> {
    if counts { measured(&mut work) } else { work() }
}

fn main() -> Result<()> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let [pack, id, way, games, first, last] = &args[..] else { return Err(USAGE.into()) };
    let bench = Bench { rules: &Loader::new().load(pack)?, id, way };
    let games: u64 = games.parse()?;
    let counted = first.parse::<usize>()?.saturating_sub(1)..last.parse()?;
    let mut answers = 0;
    // As many other games come first, since a pack's texts are made as they are first needed.
    for seed in 0..2 * games {
        let counted = if seed < games { &(0..0) } else { &counted };
        answers += bench.play(&bench.script(seed, last.parse()?)?, counted)?;
    }
    println!("{answers}");
    Ok(())
}
