//! Properties of every shipped pack. `ONPLAY_SEEDS=N` plays more games of each match.

use onplay::{Game, Replay, Rules};

use super::{asks, keep, played, position, views};
use crate::support::{Dice, setting, shipped};

/// Calls `check` with the rules, a match, a seed and the most decisions to look at.
fn for_every_match(check: impl Fn(&Rules, &str, u64, usize)) {
    let seeds = setting("ONPLAY_SEEDS");
    (0..seeds.unwrap_or(8)).for_each(|seed| check(keep(), "duel", seed, 200));
    for pack in shipped() {
        for id in pack.rules.matches().into_iter().take(seeds.map_or(2, |_| usize::MAX)) {
            for seed in 0..seeds.unwrap_or(1) {
                println!("{} {id} {seed}", pack.path.display());
                check(&pack.rules, id, seed, seeds.map_or(60, |_| 1000));
            }
        }
    }
}

/// Whatever a save lost would show at some later decision, so the loaded game plays on.
#[test]
fn a_game_that_is_reloaded_at_every_decision_plays_as_one_that_never_is() {
    for_every_match(|rules, id, seed, most| {
        let (games, mut dice) = (played(rules, id, seed, most), Dice::new(seed));
        let mut loaded = games[0].clone();
        for (count, game) in games.iter().enumerate() {
            loaded = rules.restore(&loaded.save()).unwrap();
            assert_eq!(loaded.save(), game.save());
            assert_eq!(loaded.status(), game.status());
            if count % 4 == 0 || count + 1 == games.len() {
                assert_eq!(views(&loaded), views(game));
            }
            if let Some(decision) = loaded.decision() {
                loaded.answer(dice.answer(&decision)).unwrap();
            }
        }
    });
}

fn assert_replays(game: &Game) {
    let replay: Replay = game.replay().to_string().parse().unwrap();
    let mut playback = replay.play(game.rules()).unwrap();
    while playback.step().unwrap().is_some() {}
    assert!(playback.has_ended_as_recorded());
    assert_eq!(playback.game().engine().state().rng, game.engine().state().rng);
    assert_eq!(views(playback.game()), views(game));
}

#[test]
fn a_replay_ends_in_the_same_state() {
    for_every_match(|rules, id, seed, most| {
        assert_replays(&played(rules, id, seed, most).pop().unwrap())
    });
}

#[test]
fn an_inherited_match_replays_with_the_deck_that_it_meant() {
    let loader = onplay::Loader::new().patch("decks: {mixed: [hush, hush]}");
    let rules = loader.load("tests/fixtures/keep").unwrap();
    let mut setup = rules.setup("duel").unwrap();
    setup.set("north", "hp", 5);
    let game = rules.start(&setup, 1).unwrap();
    assert_eq!(game.evaluate("count(north.deck)").unwrap(), 8);
    assert_replays(&game);
    assert_eq!(rules.restore(&game.save()).unwrap().save(), game.save());
}

#[test]
fn a_restored_game_replays_from_its_save() {
    let mut game = keep().restore(&position(asks("Give up a card")).save()).unwrap();
    game.answer(0).unwrap();
    game.concede("south").unwrap();
    assert_replays(&game);
    assert_eq!(game.replay().play(keep()).unwrap().remaining(), 4);
}

#[test]
fn a_copy_that_was_dealt_afresh_saves_as_it_is() {
    for prompt in ["Put back up to two", "Choose an action", "Take a card", "Give up a card"] {
        let copy = position(asks(prompt)).redealt("north", 5).unwrap();
        let loaded = keep().restore(&copy.save()).unwrap();
        assert_eq!((views(&loaded), loaded.decision()), (views(&copy), copy.decision()));
        assert!(!copy.can_undo());
    }
}

#[test]
fn the_random_games_reach_all_that_a_save_can_hold() {
    let games = (0..8).flat_map(|seed| played(keep(), "duel", seed, 200));
    let saves: String = games.map(|game| game.save()).collect();
    let keys = "deal answers picks ghosts was ongoing silenced plan from add set stacks ability turns \
        until uses watchers toll this_turn rival motto luck mood omen winners";
    for key in keys.split_whitespace() {
        assert!(saves.contains(&format!("\"{key}\":")), "no save has `{key}`");
    }
}

#[test]
fn a_game_that_was_drawn_by_layers_which_never_settle_loads_as_it_ended() {
    let pack = "
game: {format: 1, extends: tcg, endless_loop: draw}
cards:
  seesaw:
    type: character
    stats: {hp: 2}
    abilities: [{trigger: Ongoing, effects: [add_stat: {stat: hp, value: 1 - self.hp % 2}]}]
matches:
  m: {p1: {board: [seesaw]}, p2: {}}
";
    let rules = onplay::Loader::new().load_text(pack).unwrap();
    let game = rules.start(&rules.setup("m").unwrap(), 0).unwrap();
    let loaded = rules.restore(&game.save()).unwrap();
    assert!(loaded.outcome().unwrap().winners.is_empty());
    assert_eq!((loaded.save(), views(&loaded)), (game.save(), views(&game)));
}

#[test]
fn a_game_of_three_that_is_over_has_the_same_opponents_when_it_is_loaded() {
    let pack = "
game: {format: 1}
seats: {a: {}, b: {}, c: {}}
fields: {foe: {value: opponent}}
turn: [actions: [finish]]
actions: {finish: {do: [{lose: , to: opponents}]}}
matches: {m: {first: a}}
";
    let rules = onplay::Loader::new().load_text(pack).unwrap();
    let mut game = rules.start(&rules.setup("m").unwrap(), 0).unwrap();
    game.answer(0).unwrap();
    for game in [&rules.restore(&game.save()).unwrap(), &game] {
        assert_eq!(game.evaluate("b.foe").unwrap(), "a");
    }
}

/// Saves of the first release have no such name either.
#[test]
fn a_waiting_step_does_not_store_another_name_for_its_owner() {
    let pack = "
game: {format: 1, extends: tcg}
cards:
  fuse:
    type: character
    stats: {cost: 0, hp: 1}
    abilities:
      - trigger: OnPlay
        effects:
          - let: {lighter: owner}
          - later: {trigger: EndOfTurn, effects: [{damage: 2, to: lighter}]}
matches:
  duel: {first: p1, p1: {hp: 30, deck: [{card: fuse, count: 9}]}}
";
    let rules = onplay::Loader::new().load_text(pack).unwrap();
    let mut game = rules.start(&rules.setup("duel").unwrap(), 1).unwrap();
    game.answer(0).unwrap();
    let save = game.save();
    assert!(save.contains("\"step\"") && !save.contains("lighter"), "{save}");
    let mut game = rules.restore(&save).unwrap();
    game.answer(game.decision().unwrap().options.len() - 1).unwrap();
    assert_eq!(game.evaluate("p1.hp").unwrap(), 28);
}
