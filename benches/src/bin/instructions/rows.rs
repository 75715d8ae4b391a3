//! What is measured, and against what.

use std::fmt::Write;
use std::path::PathBuf;

use onplay_benches::path;

use crate::callgrind::{Counter, Result};

pub struct Row {
    pub name: String,
    pub count: u64,
    pub target: u64,
}

/// With what sts_lightspeed takes for each.
const FIGHTS: [(&str, &str, u64); 4] = [
    ("bench_a", "random", 56_322),
    ("bench_b", "random", 45_038),
    ("bench_c", "random", 53_738),
    ("bench_d", "eager", 114_173),
];

/// Each in its first match, with a bot and the count at which it would just meet its aim beside the peer.
const WHOLE_GAMES: [(&str, &str, u64); 4] = [
    ("hearts", "random", 370_000),
    ("euchre", "random", 125_000),
    ("goofspiel", "random", 170_000),
    ("dominion", "money", 640_000),
];

fn pack(example: &str) -> PathBuf {
    path(&format!("examples/{example}/pack"))
}

fn gallery(game: &str) -> PathBuf {
    path(&format!("examples/gallery/{game}"))
}

/// A duel of fixed length, with so many cards outside the game, and so many in play of which one
/// in five has an aura for its neighbours. Each action hurts one of them.
fn crowd(unused: usize, in_play: usize) -> String {
    let mut pack = include_str!("crowd.yaml.in")
        .replace("GROUPS", &vec!["banner, {card: ox, count: 4}"; in_play / 10].join(", "));
    for card in 0..unused {
        let ability = "{trigger: OnDamaged, effects: [heal: 1]}";
        writeln!(
            pack,
            "  spare_{card}: {{type: character, stats: {{hp: {}}}, abilities: [{ability}]}}",
            card % 9 + 1
        )
        .ok();
    }
    pack
}

/// An endless game in which each seat in turn draws a card, and shuffles when it has none left.
fn round(seats: usize, deck: usize, table: usize) -> String {
    let holding = format!(
        "{{deck: [{{card: coin, count: {deck}}}], table: [{{card: coin, count: {table}}}]}}"
    );
    let each_seat = |value: &str| {
        Vec::from_iter((1..=seats).map(|seat| format!("p{seat}: {value}"))).join(", ")
    };
    include_str!("round.yaml.in")
        .replace("SEATS", &each_seat("{}"))
        .replace("HOLDINGS", &each_seat(&holding))
}

/// Counts the rows that are asked for.
struct Table<'a> {
    counter: &'a Counter,
    /// A row is counted if its name has one of these in it, or if there are none.
    wanted: &'a [String],
    rows: Vec<Row>,
}

impl Table<'_> {
    /// `measure` gives the count and its target.
    fn add(&mut self, name: &str, measure: impl FnOnce() -> Result<(u64, u64)>) -> Result<()> {
        if self.wanted.is_empty() || self.wanted.iter().any(|part| name.contains(part)) {
            let (count, target) = measure()?;
            self.rows.push(Row { name: name.to_owned(), count, target });
        }
        Ok(())
    }

    /// The path that a shipped game takes.
    fn add_hosts(&mut self) -> Result<()> {
        let counter = self.counter;
        let skirmish = pack("skirmish");
        let per_answer = |way| counter.hosted((&skirmish, "wolves_mages"), way, 20, 1..=1000);
        for (name, way, target) in [
            ("`Game::answer`", "answer", 20_000),
            ("`Game::answer`, with both seats' events read", "events", 60_000),
            ("The request `answer`, with its reply", "request", 80_000),
            ("The request `answer`, and `events` for both seats", "requests", 200_000),
        ] {
            self.add(name, || Ok((per_answer(way)?, target)))?;
        }
        for (name, way, answer) in [
            ("`Game::preview`", "preview", "events"),
            ("The request `preview`", "preview-request", "requests"),
        ] {
            self.add(&format!("{name}, against two answers with events"), || {
                Ok((per_answer(way)?, 2 * per_answer(answer)?))
            })?;
        }

        let per_answer = |pack: String, answers| {
            counter.hosted((&counter.written(&pack)?, "round"), "events", 1, answers)
        };
        // A whole number of rounds through every deck, and of the copies that undo starts from.
        let early = || 257..=768;
        for (name, pack, answers) in [
            ("Answer 8,000, against answer 500", round(2, 16, 2), 7745..=8256),
            ("An answer with 16 seats, against 2", round(16, 16, 2), early()),
            ("An answer with 400 cards in play, against 4", round(2, 16, 200), early()),
            ("An answer with decks of 256 to reshuffle, against 16", round(2, 256, 2), early()),
        ] {
            self.add(name, || {
                Ok((per_answer(pack, answers)?, per_answer(round(2, 16, 2), early())?))
            })?;
        }
        Ok(())
    }

    fn add_games(&mut self) -> Result<()> {
        let counter = self.counter;
        for (id, bot, reference) in FIGHTS {
            self.add(&format!("`{id}`, a fight"), || {
                Ok((counter.sim(&pack("rogueforge"), Some(id), bot, 1000)?.per_game, reference))
            })?;
        }
        for id in ["wolves_mages", "wolves_knights", "mages_knights"] {
            self.add(&format!("Skirmish's `{id}`, an action"), || {
                Ok((counter.sim(&pack("skirmish"), Some(id), "random", 200)?.per_action, 5_000))
            })?;
        }
        self.add("Arden, an action with its bot", || {
            let cost = counter.sim(&pack("arden"), Some("guardian_artisan"), "tags", 100)?;
            Ok((cost.per_action, 10_000))
        })?;
        for game in ["stack", "lanes", "grid"] {
            self.add(&format!("The gallery's `{game}`, an action"), || {
                Ok((counter.sim(&gallery(game), None, "random", 50)?.per_action, 15_000))
            })?;
        }
        for id in ["mage_warrior", "hunter_paladin", "rogue_shaman"] {
            self.add(&format!("Hearthstone's `{id}`, an action"), || {
                Ok((
                    counter.sim(&gallery("hearthstone"), Some(id), "random", 100)?.per_action,
                    10_000,
                ))
            })?;
        }
        for (game, bot, reference) in WHOLE_GAMES {
            self.add(&format!("The gallery's `{game}`, a game"), || {
                Ok((counter.sim(&gallery(game), None, bot, 200)?.per_game, reference))
            })?;
        }
        Ok(())
    }

    fn add_sizes(&mut self) -> Result<()> {
        let counter = self.counter;
        let per_action = |unused, in_play| -> Result<u64> {
            let pack = counter.written(&crowd(unused, in_play))?;
            Ok(counter.sim(&pack, None, "eager", 50)?.per_action)
        };
        self.add("An action with 10,000 cards in the pack, against 100", || {
            Ok((per_action(10_000, 10)?, per_action(100, 10)?))
        })?;
        self.add(
            "An action with 100 cards and 20 auras in play, against ten times 10 and 2",
            || Ok((per_action(100, 100)?, 10 * per_action(100, 10)?)),
        )
    }

    fn add_parts(&mut self) -> Result<()> {
        let counter = self.counter;
        self.add("`drain` in Lua, with its damage and healing", || {
            let drains = |id| counter.sim(&path("benches/packs/drain"), Some(id), "eager", 100);
            let hundred = drains("draining")?.per_game - drains("idle")?.per_game;
            Ok((hundred / 100, 10_000))
        })?;
        for (name, example, id, target) in [
            ("Spire", "rogueforge", "bench_a", 1_000),
            ("Skirmish", "skirmish", "wolves_mages", 2_000),
        ] {
            self.add(&format!("Copying a {name} game's state"), || {
                Ok((counter.state_copy(example, id)?, target))
            })?;
        }
        Ok(())
    }
}

/// The rows whose names hold one of `wanted`, or else all.
pub fn measure(counter: &Counter, wanted: &[String]) -> Result<Vec<Row>> {
    let mut table = Table { counter, wanted, rows: Vec::new() };
    table.add_hosts()?;
    table.add_games()?;
    table.add_sizes()?;
    table.add_parts()?;
    Ok(table.rows)
}
