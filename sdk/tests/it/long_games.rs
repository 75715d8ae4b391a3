//! A long game takes no more memory, and no larger a save, than a short one.

use onplay::{Game, Loader, Replay, Rules};

const PACK: &str = "
game: {format: 1, name: Treadmill, max_steps: 1000000, max_turns: 100000}
seats: {s1: {}}
zones: {table: {in_play: true}, box: {}}
card_types: {egg: {}}
stats: {size: {}}
vars: {first_seen: entity, word: text, order: int}
events: {Bell: {}}
triggers: {OnBell: {after: Bell}}
values: {new_word: {type: text, lua: mill.new_word}, key_order: {type: int, lua: mill.key_order}}
turn: [actions: [cycle, churn, pass]]
actions:
  cycle:
    params: {card: table}
    do:
      - {set: {owner.first_seen: card}, if: owner.first_seen == none}
      - {do: [add_stat: {stat: size, value: 1}, move: box, move: table], to: card}
      - set: {owner.order: key_order}
  churn:
    do: [{do: [{move: box, to: table}, {move: table, to: box}], times: 5000}]
  pass:
    ends_turn: true
    do:
      - set: {owner.word: new_word}
      - add_stat: {stat: size, value: 1, duration: 2}
      - add_stat: {stat: size, value: 1}
      - {do: [add_stat: {stat: size, value: 1, until: OnBell}, silence], to: 'table[1]'}
cards: {hen: {type: egg}, duck: {type: egg}}
matches: {m: {s1: {table: [hen, duck]}}}
";

const SCRIPT: &str = "
local M = {}
function M.new_word(ctx) return 'word ' .. ctx.turn end
function M.key_order(ctx)
  local cards = {}
  for _, card in ctx.owner.table do cards[card] = true end
  return next(cards).position
end
return M
";

fn rules() -> Rules {
    Loader::new().load_memory([("game.yaml", PACK), ("scripts/mill.lua", SCRIPT)], "").unwrap()
}

const CYCLE: usize = 0;
const CHURN: usize = 2;
const PASS: usize = 3;

fn after(picks: &[usize], times: usize) -> Game {
    let rules = rules();
    let mut game = rules.start(&rules.setup("m").unwrap(), 0).unwrap();
    picks.repeat(times).into_iter().for_each(|pick| game.answer(pick).unwrap());
    game
}

fn number(game: &Game, expression: &str) -> i64 {
    game.evaluate(expression).unwrap().as_i64().unwrap()
}

#[test]
fn a_card_may_leave_play_without_end() {
    let game = after(&[CHURN], 4);
    assert!(game.save().len() < 1_000 && game.save().contains("\"n\":40002"), "{}", game.save());
    assert!(after(&[CHURN, CYCLE], 4).engine().state().records.len() < 10_100);
}

#[test]
fn only_what_can_still_be_read_is_kept() {
    let game = after(&[CYCLE, PASS], 1_500);
    let state = game.engine().state();
    let sizes = [state.records.len(), state.texts.len(), state.watchers.len(), state.grants.len()];
    assert!(sizes.iter().all(|&size| size < 150) && game.save().len() < 12_000, "{sizes:?}");
    assert_eq!(game.evaluate("s1.word").unwrap(), "word 1500");
    assert_eq!((number(&game, "s1.size"), number(&game, "s1.first_seen.size")), (1_501, 1));
}

#[test]
fn using_records_again_changes_no_save_replay_undo_or_script() {
    let mut game = after(&[], 0);
    for _ in 0..200 {
        let mut loaded = game.rules().restore(&game.save()).unwrap();
        [&mut game, &mut loaded].into_iter().for_each(|game| game.answer(CYCLE).unwrap());
        assert_eq!((game.save(), number(&game, "s1.order")), (loaded.save(), 1));
    }
    let replay: Replay = game.replay().to_string().parse().unwrap();
    let mut playback = replay.play(game.rules()).unwrap();
    while playback.step().unwrap().is_some() {}
    assert!(playback.has_ended_as_recorded());
    game.undo().unwrap();
    assert_eq!(game.save(), after(&[CYCLE], 199).save());
}
