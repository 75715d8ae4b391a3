//! Who starts, and what becomes of a seat that concedes a game which others play on.

use onplay::{Game, Loader, Rules, Setup};
use serde_json::{Value, json};

use crate::support::take;

const THREE: &str = r#"
game: {format: 1, name: Three, extends: tcg}
setup: []
seats: {p3: {name: Player 3, stats: {hp: 30}}}
effects: {tribute: {lua: tribute.ask, text: Ask for a tribute}}
cards:
  mite: {type: character, stats: {attack: 1, hp: 1}}
  husk: {type: character, stats: {hp: 0}}
  banner:
    type: artifact
    stats: {hp: 3}
    abilities: [{trigger: Ongoing, target: board where is_other, effects: [add_stat: {stat: hp, value: 2}]}]
  heckler: {type: character, stats: {hp: 3}, abilities: [{trigger: {after: TurnEnd}, target: active, effects: [damage: 2]}]}
  snipe: {type: spell, abilities: [{trigger: OnPlay, target: SelectTarget, prompt: Whom?, effects: [damage: 5]}]}
  edict:
    type: spell
    abilities:
      - trigger: OnPlay
        effects:
          - ask: {seat: opponent, among: opponent.board}
          - gain_mana: 5
  tribute: {type: spell, abilities: [{trigger: OnPlay, effects: [tribute, gain_mana: 5]}]}
"#;
const TRIBUTE: &str = r#"
return {ask = function(ctx)
  local pick = ctx:choose(ctx.opponent, ctx.opponent.board)
  ctx:gain_mana(ctx.owner, pick.hp)
end}"#;

fn start(seats: Value) -> Game {
    let files = [("game.yaml", THREE), ("scripts/tribute.lua", TRIBUTE)];
    let rules = Loader::new().load_memory(files, "").unwrap();
    rules.start(&Setup::from_json(&seats.to_string()).unwrap(), 0).unwrap()
}

/// The game, and the same after a save and a load.
fn and_restored(game: Game) -> [Game; 2] {
    [game.rules().restore(&game.save()).unwrap(), game]
}

fn labels(game: &Game) -> Vec<String> {
    game.decision().unwrap().options.into_iter().map(|option| option.label).collect()
}

#[test]
fn its_auras_and_triggers_end_at_once() {
    let mut game =
        start(json!({"p1": {"board": ["mite", "husk"]}, "p2": {"board": ["banner", "heckler"]}}));
    assert_eq!(game.evaluate("sum(p1.board, it.hp)").unwrap(), 5);
    game.concede("p2").unwrap();
    for mut game in and_restored(game) {
        assert_eq!(game.evaluate("sum(p1.board, it.hp)").unwrap(), 1);
        assert_eq!(game.evaluate("count(p1.discard)").unwrap(), 1);
        let hp = game.evaluate("p1.hp").unwrap();
        take(&mut game, "End Turn");
        assert_eq!((game.evaluate("p1.hp").unwrap(), game.asked()), (hp, Some("p3")));
    }
}

#[test]
fn its_turn_ends_with_its_own_question_unanswered() {
    let mut game = start(json!({"p1": {"hand": ["snipe"]}, "p2": {"deck": ["mite"]}}));
    take(&mut game, "Play Snipe");
    game.concede("p1").unwrap();
    for game in and_restored(game) {
        assert_eq!(game.asked(), Some("p2"));
        assert_eq!(game.evaluate("p2.hp + p3.hp").unwrap(), 60);
    }
}

#[test]
fn anothers_ability_goes_on_without_its_answer() {
    for card in ["edict", "tribute"] {
        let mut game = start(json!({"p1": {"hand": [card]}, "p2": {"board": ["mite"]}}));
        game.answer(0).unwrap();
        assert_eq!(game.asked(), Some("p2"));
        game.concede("p2").unwrap();
        for game in and_restored(game) {
            assert_eq!((game.asked(), game.evaluate("p1.mana").unwrap()), (Some("p1"), json!(6)));
        }
    }
}

#[test]
fn it_leaves_the_options_of_a_waiting_question() {
    let mut game = start(json!({"p1": {"hand": ["snipe"]}, "p2": {"board": ["mite"]}}));
    take(&mut game, "Play Snipe");
    assert_eq!(labels(&game), ["Mite", "Player 1", "Player 2", "Player 3"]);
    game.concede("p2").unwrap();
    for mut game in and_restored(game) {
        assert_eq!(labels(&game), ["Player 1", "Player 3"]);
        assert_eq!(game.decision().unwrap().prompt, "Whom?");
        take(&mut game, "Player 3");
        assert_eq!(game.evaluate("p3.hp").unwrap(), 25);
    }
}

fn turns(setup: &str) -> String {
    let pack = format!(
        "game: {{format: 1, max_turns: 4}}\nseats: {{a: {{}}, b: {{}}, c: {{}}}}\nsetup: {setup}
vars: {{turns: int}}
turn: [{{do: [change: {{owner.turns: 1}}]}}, {{actions: [pass]}}]
actions: {{pass: {{ends_turn: true}}}}"
    );
    let rules: Rules = Loader::new().load_memory([("game.yaml", pack)], "").unwrap();
    let (mut game, mut order) = (rules.start(&Setup::new(), 0).unwrap(), String::new());
    assert_eq!(game.evaluate("active.turns").unwrap(), 1);
    while let Some(seat) = game.asked() {
        order += seat;
        game.answer(0).unwrap();
    }
    order
}

#[test]
fn the_set_up_says_who_starts() {
    assert_eq!(turns("[]"), "abca");
    assert_eq!(turns("[{next_turn: null, to: 'seats[3]'}]"), "cabc");
    assert_eq!(turns("[next_turn]"), "abca");
    assert_eq!(turns("[lose]"), "bcbc");
    assert_eq!(turns("[{next_turn: null, to: 'seats[3]'}, {lose: null, to: 'seats[3]'}]"), "abab");
}
