//! What is measured, and against what.

use std::fmt::Write;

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

/// Each with its first match.
const GALLERY: [(&str, &str); 3] =
    [("stack", "wildfire_harbour"), ("lanes", "ferrymen_wreckers"), ("grid", "salt_fen")];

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

/// The path that a shipped game takes.
fn of_hosts(counter: &Counter) -> Result<Vec<Row>> {
    let mut rows = Vec::new();
    let mut add =
        |name: &str, count, target| rows.push(Row { name: name.to_owned(), count, target });
    let skirmish = path("examples/skirmish/pack");
    let per_answer = |way| counter.hosted((&skirmish, "wolves_mages"), way, 20, 1..=1000);
    let (with_events, requests) = (per_answer("events")?, per_answer("requests")?);
    add("`Game::answer`", per_answer("answer")?, 20_000);
    add("`Game::answer`, with both seats' events read", with_events, 60_000);
    add("The request `answer`, with its reply", per_answer("request")?, 80_000);
    add("The request `answer`, and `events` for both seats", requests, 200_000);
    add(
        "`Game::preview`, against two answers with events",
        per_answer("preview")?,
        2 * with_events,
    );
    add(
        "The request `preview`, against two answers with events",
        per_answer("preview-request")?,
        2 * requests,
    );

    let folder = tempfile::tempdir()?;
    let per_answer = |pack: String, answers| -> Result<u64> {
        std::fs::write(folder.path().join("game.yaml"), pack)?;
        counter.hosted((folder.path(), "round"), "events", 1, answers)
    };
    // A whole number of rounds through every deck, and of the copies that undo starts from.
    let early = || 257..=768;
    let usual = per_answer(round(2, 16, 2), early())?;
    add("Answer 8,000, against answer 500", per_answer(round(2, 16, 2), 7745..=8256)?, usual);
    add("An answer with 16 seats, against 2", per_answer(round(16, 16, 2), early())?, usual);
    add(
        "An answer with 400 cards in play, against 4",
        per_answer(round(2, 16, 200), early())?,
        usual,
    );
    add(
        "An answer with decks of 256 to reshuffle, against 16",
        per_answer(round(2, 256, 2), early())?,
        usual,
    );
    Ok(rows)
}

pub fn measure(counter: &Counter) -> Result<Vec<Row>> {
    let mut rows = of_hosts(counter)?;
    let mut add =
        |name: &str, count, target| rows.push(Row { name: name.to_owned(), count, target });
    let pack = |example: &str| path(&format!("examples/{example}/pack"));
    for (id, bot, reference) in FIGHTS {
        add(
            &format!("`{id}`, a fight"),
            counter.sim(&pack("rogueforge"), id, bot, 1000)?.per_game,
            reference,
        );
    }
    for id in ["wolves_mages", "wolves_knights", "mages_knights"] {
        let cost = counter.sim(&pack("skirmish"), id, "random", 200)?;
        add(&format!("Skirmish's `{id}`, an action"), cost.per_action, 5_000);
    }
    add(
        "Arden, an action with its bot",
        counter.sim(&pack("arden"), "guardian_artisan", "tags", 100)?.per_action,
        10_000,
    );
    for (game, id) in GALLERY {
        let cost = counter.sim(&path(&format!("examples/gallery/{game}")), id, "random", 50)?;
        add(&format!("The gallery's `{game}`, an action"), cost.per_action, 15_000);
    }

    let folder = tempfile::tempdir()?;
    let per_action = |unused, in_play| -> Result<u64> {
        std::fs::write(folder.path().join("game.yaml"), crowd(unused, in_play))?;
        Ok(counter.sim(folder.path(), "crowd", "eager", 50)?.per_action)
    };
    let small = per_action(100, 10)?;
    add("An action with 10,000 cards in the pack, against 100", per_action(10_000, 10)?, small);
    add(
        "An action with 100 cards and 20 auras in play, against ten times 10 and 2",
        per_action(100, 100)?,
        10 * small,
    );

    let drains = |id| counter.sim(&path("benches/packs/drain"), id, "eager", 100);
    let hundred = drains("draining")?.per_game - drains("idle")?.per_game;
    add("`drain` in Lua, with its damage and healing", hundred / 100, 10_000);

    for (name, example, id, target) in
        [("Spire", "rogueforge", "bench_a", 1_000), ("Skirmish", "skirmish", "wolves_mages", 2_000)]
    {
        add(&format!("Copying a {name} game's state"), counter.state_copy(example, id)?, target);
    }
    Ok(rows)
}
