//! `sim --profile`.

use crate::support::{folder, onplay_in};

const PACK: &str = "game: {format: 1, name: Slow, max_turns: 5}
seats: {me: {}}
zones: {heap: {}, board: {in_play: true}}
card_types: {thing: {}}
vars: {size: {}, total: {applies_to: [seat]}}
events: {Tick: {}}
triggers: {OnTick: {after: Tick}}
values:
  pairs: {value: 'sum(heap, count(heap where other -> other.position < it.position))'}
  spin: {lua: slow.spin, type: int}
turn: [actions: [tick]]
actions: {tick: {ends_turn: true, do: [{raise: {event: Tick}}]}}
cards:
  stone: {type: thing}
  counter: {type: thing, abilities: [{trigger: OnTick, effects: [set: {owner.total: pairs}]}]}
  spinner: {type: thing, abilities: [{trigger: OnTick, effects: [set: {owner.total: spin}]}]}
matches:
  counting: {me: {heap: [{card: stone, count: 60}], board: [counter]}}
  spinning: {me: {board: [spinner]}}
";

const SCRIPT: &str = "local M = {}
function M.spin(ctx)
  local sum = 0
  for i = 1, 5000 do sum = sum + i end
  return sum
end
return M
";

#[test]
fn the_dearest_line_and_ability_come_first_and_the_games_are_the_same() {
    let work = folder(&[("game.yaml", PACK), ("scripts/slow.lua", SCRIPT)]);
    let run = |line: String| onplay_in(work.path(), line.split(' ')).exits(0);
    for (id, file, line, card) in
        [("counting", "game.yaml", 9, "counter"), ("spinning", "slow.lua", 2, "spinner")]
    {
        let flags = format!("sim . --games 6 --match {id}");
        let mut report = run(format!("{flags} --profile --json")).json();
        let profile = report.as_object_mut().unwrap().remove("profile").unwrap();
        assert_eq!(report, run(format!("{flags} --json")).json());

        let [dearest, ability] = ["lines", "abilities"].map(|list| &profile[list][0]);
        assert!(dearest["file"].as_str().unwrap().ends_with(file), "{dearest}");
        assert!(dearest["line"] == line && dearest["share"].as_f64().unwrap() > 0.9, "{dearest}");
        assert!(ability["name"].as_str().unwrap().contains(card), "{ability}");
        assert!(run(format!("{flags} --profile")).stdout.contains(&format!("{file}:{line} ")));
    }
}
