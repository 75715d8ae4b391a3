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

pub fn measure(counter: &Counter) -> Result<Vec<Row>> {
    let mut rows = Vec::new();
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
