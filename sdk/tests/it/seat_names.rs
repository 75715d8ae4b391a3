//! A match's own names for its seats.

use onplay::{Game, Loader, Rules, SPECTATOR, Setup};

const PACK: &str = "
game: {format: 1, extends: tcg}
cards:
  dart:
    type: spell
    abilities: [{trigger: OnPlay, target: PlayTarget, effects: [damage: 30]}]
matches:
  duel: {p1: {name: Ada, hand: [dart], deck: [dart]}, p2: {name: ' the Host '}}
";

fn duel() -> (Rules, Game) {
    let rules = Loader::new().load_text(PACK).unwrap();
    let game = rules.start_with_events(&rules.setup("duel").unwrap(), 1).unwrap();
    (rules, game)
}

fn names(game: &Game) -> Vec<String> {
    game.view(SPECTATOR).unwrap().seats.into_iter().map(|seat| seat.name).collect()
}

#[test]
fn they_are_in_options_previews_the_log_and_the_outcome() {
    let (rules, mut game) = duel();
    assert_eq!(rules.catalog().setups[0].seats[1].name.as_deref(), Some("the Host"));
    let options = game.decision().unwrap().options;
    let fatal = options.iter().position(|option| option.label.ends_with("→ the Host")).unwrap();
    let preview = serde_json::to_string(&game.preview(fatal).unwrap()).unwrap();
    game.answer(fatal).unwrap();
    assert_eq!(game.outcome().unwrap().reason.message, "The Host has no health left.");
    let log = serde_json::to_string(&game.log(SPECTATOR, 0).unwrap()).unwrap();
    let events = serde_json::to_string(game.events("p1", 0).unwrap()).unwrap();
    assert!(log.contains("Turn 1: Ada"), "{log}");
    for words in [preview, log, events] {
        assert!(words.contains("the Host") && !words.contains("Player"), "{words}");
    }
}

#[test]
fn they_outlast_saves_replays_redeals_reloads_and_undo() {
    let (rules, mut game) = duel();
    game.answer(game.decision().unwrap().options.len() - 1).unwrap();
    let restored = rules.restore(&game.save()).unwrap();
    let replay = restored.replay();
    let replayed = replay.play(&rules).unwrap();
    let redealt = game.redealt("p1", 2).unwrap();
    game.reload(&rules).unwrap();
    game.undo().unwrap();
    for game in [&restored, replayed.game(), &redealt, &game] {
        assert_eq!(names(game), ["Ada", "the Host"]);
    }
    assert_eq!(names(&rules.start(&Setup::new(), 1).unwrap()), ["Player 1", "Player 2"]);
}

#[test]
fn a_name_is_one_short_line() {
    let (rules, _) = duel();
    for name in [" ".into(), "a\nb".into(), "x".repeat(101).into(), serde_json::json!(["a"])] {
        let error = rules.start(Setup::new().set("p1", "name", name), 1).unwrap_err();
        assert!(error.to_string().contains("a seat's name is"), "{error}");
    }
}

#[test]
fn a_packs_own_var_of_that_id_comes_first() {
    let rules = Loader::new().load_text(&format!("{PACK}vars: {{name: {{type: text}}}}")).unwrap();
    let game = rules.start(&rules.setup("duel").unwrap(), 1).unwrap();
    assert_eq!(game.evaluate("p1.name").unwrap(), "Ada");
    assert_eq!(names(&game), ["Player 1", "Player 2"]);
}
