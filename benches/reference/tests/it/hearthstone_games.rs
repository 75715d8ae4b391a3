//! Games of the Basic and Classic cards: those that fireplace recorded, and random ones.

use std::collections::BTreeMap;

use onplay::lab::{Bot, simulate};
use onplay::{Loader, Rules, Setup};
use serde_json::{Value, json};

use crate::numbers::pack;
use crate::recordings::{assert_each_is_caught, reference, unpacked, with};

pub fn recorded_games() -> String {
    unpacked(include_bytes!("../data/hearthstone.jsonl.gz"))
}

#[test]
fn recorded_games_agree() {
    assert_eq!(reference(recorded_games()), (0, vec!["100 of 100 agree".to_owned()]));
}

#[test]
fn each_falsified_game_gets_its_first_difference() {
    let games = recorded_games();
    let game =
        |line: usize| serde_json::from_str::<Value>(games.lines().nth(line - 1).unwrap()).unwrap();
    let (first, druid) = (game(1), game(28));
    let steps = first["steps"].as_array().unwrap();
    let mut cases = vec![
        (
            with(&first, "/steps/0/options", json!(5)),
            "step 1, play p1.hand.4: there are 4 options, but 5",
        ),
        (with(&first, "/steps/0/card", json!("p1.hand.1")), "it is not an option"),
        (with(&first, "/steps/0/card", json!("p1.hand.0")), "there is no `p1.hand.0`"),
        (
            with(&first, "/steps/0/do", json!("dance")),
            "step 1, dance p1.hand.4: it is not an option",
        ),
        (with(&first, "/steps/0/place", json!(2)), "it cannot go to that `place`"),
        (with(&first, "/steps/5/place", json!(1)), "step 6, play p1.hand.3 p1: p1.board is"),
        (with(&first, "/steps/5/target", json!("p2")), "p1.health is 30, but 29"),
        (
            with(&first, "/steps/0/then", json!({})),
            "p1.board is [\"stonetusk_boar 1/1/1\"], but []",
        ),
        (with(&first, "/steps/0/then", json!(null)), "no `then`, but our game goes on"),
        (
            with(&first, "/steps/0/then/p1.board/0", json!("stonetusk_boar 1/1/1 taunt")),
            "p1.board is",
        ),
        (
            with(&first, "/start/0", json!({"hand": ["wisp 0"]})),
            "at the start: p1.armor is 0, but missing",
        ),
        (with(&first, "/heroes/0", json!("nobody")), "nobody"),
        (with(&first, "/steps", json!(steps[..9])), "ends after 9 steps, but our game goes on"),
        (with(&first, "/steps", json!([&steps[..], &steps[..1]].concat())), "our game is over"),
        (with(&first, "/winner", json!(3 - first["winner"].as_u64().unwrap())), "the winners are"),
        (with(&first, "/start", json!([])), "not a recorded game"),
        (with(&druid, "/steps/31/mode", json!(1)), "druid_of_the_claw_cat"),
        (with(&druid, "/steps/31/mode", json!(3)), "there is no mode 3"),
    ];
    let fields = first["start"][1].as_object().unwrap().keys().filter(|field| *field != "hand");
    let falsified = fields.map(|field| with(&first, &format!("/start/1/{field}"), json!(77)));
    cases.extend(falsified.map(|line| (line, "but 77 in the recording")));
    assert_eq!(cases.len(), 18 + 11);
    assert_each_is_caught(&cases, &first);
}

/// What `hearthstone-stats.csv` measures, in one game of `eager` bots.
fn measure(rules: &Rules, setup: &Setup, seed: u64) -> BTreeMap<&'static str, f64> {
    let mut game = rules.start(setup, seed).unwrap();
    let mut bot = Bot::new(rules, "eager", seed).unwrap();
    let mut actions = Vec::new();
    while let Some(mut decision) = game.decision() {
        let answer = bot.choose(&game).unwrap();
        let option = answer.picks().first().map(|&pick| decision.options.swap_remove(pick));
        actions.extend(option.and_then(|option| option.action));
        game.answer(answer).unwrap();
    }
    let outcome = game.outcome().unwrap();
    let count = |id: &str| actions.iter().filter(|action| *action == id).count() as f64;
    let number = |expression| game.evaluate(expression).unwrap().as_f64().unwrap();
    BTreeMap::from([
        ("p1_wins", f64::from(outcome.winners == ["p1"])),
        // fireplace gives those games to the second seat, and so has no draws.
        ("both_heroes_dead", f64::from(outcome.draw)),
        ("draw", f64::from(outcome.draw && number("max(p1.hp, p2.hp)") > 0.0)),
        ("turns", number("turn")),
        ("actions", actions.len() as f64),
        ("cards_played", count("play")),
        ("attacks", count("attack")),
        ("hero_powers", count("use_power")),
        ("p1_health", number("max(p1.hp, 0)")),
        ("p2_health", number("max(p2.hp, 0)")),
    ])
}

/// `ONPLAY_GAMES=N` plays more games of each.
#[test]
fn the_match_ups_are_fireplaces() {
    let games = std::env::var("ONPLAY_GAMES").map_or(500, |count| count.parse().unwrap());
    let rules = pack("hearthstone");
    let mut played = BTreeMap::new();
    for line in include_str!("../data/hearthstone-stats.csv").lines().skip(1) {
        let cells = Vec::from_iter(line.split(','));
        let [mean, sd, sampled] = [3, 4, 5].map(|at| cells[at].parse::<f64>().unwrap());
        let id = [0, 1].map(|at| cells[at].split('_').next().unwrap()).join("_");
        let all = played.entry(id.clone()).or_insert_with(|| {
            let setup = rules.setup(&id).unwrap();
            Vec::from_iter((0..games).map(|seed| measure(&rules, &setup, seed)))
        });
        let mean_of =
            |power| all.iter().map(|it| it[cells[2]].powi(power)).sum::<f64>() / games as f64;
        let (ours, variance) = (mean_of(1), mean_of(2) - mean_of(1).powi(2));
        // What never came up in fireplace's sample has no spread there.
        let error = (variance.max(sd * sd) * (1.0 / games as f64 + 1.0 / sampled)).sqrt();
        println!("{id} {}: {ours:.3} against {mean}, ± {error:.3}", cells[2]);
        assert!((ours - mean).abs() <= 4.0 * error, "{id} {}: {ours}, not {mean}", cells[2]);
    }
    assert_eq!(played.len(), 3);
}

/// Each card lies in some deck, whatever its class, so that all meet others that no recording has them with.
#[test]
fn games_of_all_the_cards_end_well_and_equal_the_plain_mode() {
    let plain = Loader::new().plain().load("../../examples/gallery/hearthstone").unwrap();
    let rules = pack("hearthstone");
    let of_type = |wanted: fn(&str) -> bool| {
        Vec::from_iter(rules.cards().filter(|card| wanted(&card.card_type)).map(|card| card.id))
    };
    let heroes = of_type(|card_type| card_type == "hero");
    let cards = of_type(|card_type| !["hero", "power"].contains(&card_type));
    let decks = Vec::from_iter((0..16).map(|first| {
        let hero = &heroes[first % heroes.len()];
        Vec::from_iter(cards.iter().skip(first).step_by(16).chain([hero]))
    }));
    for (first, second) in decks.iter().zip(decks.iter().cycle().skip(5)) {
        let seat = |deck| json!({"deck": deck, "max_mana": 4, "hp": 60, "max_hp": 60});
        let setup = serde_json::from_value(json!({"p1": seat(first), "p2": seat(second)})).unwrap();
        let tally = |rules, games| simulate(rules, &setup, &["eager"], games, 1).unwrap();
        assert_eq!(tally(&rules, 200).failures().next().map(|failed| failed.message), None);
        assert_eq!(tally(&rules, 4), tally(&plain, 4));
    }
}
