//! `onplay test` is strict, and says why a test failed.

use serde_json::Value;

use crate::support::{Ran, folder, onplay_in};

const CARDS: &str = "
game: {format: 1, name: Trials, extends: tcg}
cards:
  pup: {type: character, tags: [wolf], stats: {attack: 1, hp: 2}}
  ogre: {type: character, stats: {cost: 4, attack: 4, hp: 5}}
  zap:
    type: spell
    abilities: [{trigger: OnPlay, target: PlayTarget, effects: [{damage: 2}]}]
  cull:
    type: spell
    abilities: [{trigger: OnPlay, target: SelectTarget, among: board, effects: [destroy]}]
  hex:
    type: spell
    abilities: [{trigger: OnPlay, target: opponent.board, effects: [{transform: pup}]}]
  dud:
    type: spell
    abilities: [{trigger: OnPlay, effects: [{draw: 1 // owner.mana}]}]
  dice:
    type: spell
    abilities:
      - trigger: OnPlay
        chance: 50%
        target: board
        target_filters: [random]
        effects:
          - damage: random(1, 6)
  tithe:
    type: spell
    abilities:
      - trigger: OnPlay
        effects:
          - {ask: {among: owner.board, valid: 'picks[1].hp == 1'}, as: victim}
          - {destroy: , to: victim}
  mourner:
    type: character
    stats: {hp: 3}
    abilities:
      - {id: grieve, trigger: OnDeathOther, trigger_conditions: [is_ally], effects: [{add_status: taunt}]}
      - {id: gloat, trigger: OnDeathOther, trigger_conditions: [is_enemy], effects: [{heal: 1, to: owner}]}
";

const GIVEN: &str = "
      p1: {hp: 20, hand: [zap, cull, hex, dud, dice, tithe, ogre], board: [pup, {card: pup, as: runt, hp: 1}, mourner]}
      p2: {board: [{card: ogre, as: brute}]}";

/// Runs one test for each list of steps, which is on line 7 of the test's own file.
fn run(steps: &[&str], flags: &str) -> Ran {
    let file = |(at, steps): (usize, &&str)| {
        let test = format!("tests:\n  test {at}:\n    given:{GIVEN}\n    steps:\n      {steps}\n");
        (format!("{at:02}.yaml"), test)
    };
    let tests: Vec<_> = steps.iter().enumerate().map(file).collect();
    let files = tests.iter().map(|(path, text)| (path.as_str(), text.as_str()));
    let pack = folder(&files.chain([("game.yaml", CARDS)]).collect::<Vec<_>>());
    onplay_in(pack.path(), ["test", "."].into_iter().chain(flags.split_whitespace()))
}

fn message(results: &Value, at: usize) -> &str {
    results["tests"][at]["message"].as_str().unwrap()
}

#[test]
fn names_and_rolls_mean_what_the_manual_says() {
    let steps = [
        "[{attack: {card: pup, target: p2}}, {attack: {card: pup, target: p2}}, {expect: {p2.hp: 28}}]",
        "[{play: cull}, {options: [pup, runt, ogre, mourner]}, {choose: pup}, {expect: {p1.board: [runt, mourner]}}]",
        "[{play: tithe}, {choose: pup}, {expect: {runt.zone: discard, runt.hp: 2}}]",
        "[{play: hex}, {expect: {brute.id: pup, 'p2.board[1]': brute, 'p2.slots[2].card': none}}]",
        "[{rolls: [true, 4, 3]}, {play: dice}, {expect: {brute.hp: 2, brute.hp / 4: 0.5}}]",
        "[{rolls: false}, {play: dice}, {expect: {'sum(board, it.hp)': '11'}}]",
        "[{fails: {play: dud}}, {expect: {dud.zone: hand, over: false, winner: none, asked: p1}}]",
        "[{play: cull}, {refuse: end_turn}, {refuse: {choose: [runt, brute]}}, {choose: brute}]",
    ];
    assert_eq!(run(&steps, "--json").exits(0).json()["passed"], steps.len());
}

#[test]
fn a_wrong_test_fails_at_its_line_with_the_cause() {
    let cases = [
        ("[{expect: {p1.hp: 21}}]", "`p1.hp`: expected 21, found 20"),
        ("[{expect: {p1.board: [runt, pup, mourner]}}]", "found [pup, runt, mourner]"),
        ("[{expect: {p1.board: [pup, pup]}}]", "found [pup, runt, mourner]"),
        ("[{expect: {pup.hp: 2}}]", "any of 2 cards"),
        ("[{expect: {rnut.hp: 1}}]", "did you mean `runt`"),
        ("[{expect: {runt.atack: 0}}]", "did you mean `attack`"),
        ("[{expect: {runt.taunt: no}}]", "expected no, found 0"),
        ("[{expect: {winner: none}}]", "not over"),
        ("[{expect: {sum(board, it.hp): 11}}]", "quotes"),
        ("[{expect: {}}]", "maps expressions to values"),
        ("[{refuse: {play: zpa}}]", "did you mean `zap`"),
        ("[{refuse: {paly: zap}}]", "did you mean `play`"),
        ("[{refuse: {play: {card: zap, taget: p1}}}]", "did you mean `target`"),
        ("[{refuse: {play: zap}}]", "but it is legal"),
        ("[{play: zap}, {expect: {turn: 1}}]", "its `target` may be any of"),
        ("[{play: zap, target: p2}, {expect: {turn: 1}}]", "a step does one thing"),
        ("[{play: ogre}, {expect: {turn: 1}}]", "`card` may only be"),
        ("[{play: dud}, {expect: {turn: 1}}]", "of the card `dud`"),
        ("[{fails: {play: hex}}]", "went through"),
        ("[{fails: {play: ogre}}]", "not legal"),
        ("[{options: []}]", "no question is waiting"),
        ("[{play: cull}, {options: [pup, ogre, mourner]}]", "found [pup, runt, mourner, brute]"),
        ("[{play: cull}, {expect: {asked: p1}}]", "question unanswered"),
        ("[{rolls: 3}, {expect: {turn: 1}}]", "1 of its `rolls` unused"),
    ];
    let results = run(&cases.map(|(steps, _)| steps), "--json").exits(1).json();
    assert_eq!(results["failed"], cases.len());
    for (at, (_, cause)) in cases.iter().enumerate() {
        let message = message(&results, at);
        assert!(
            message.contains(cause) && message.contains(&format!("{at:02}.yaml:7:")),
            "{message}"
        );
    }
    assert!(message(&run(&["[end_turn]"], "--json").exits(1).json(), 0).contains("checks nothing"));
}

#[test]
fn every_seed_is_tried_and_the_one_that_fails_is_named() {
    let steps = "[{play: dice}, {expect: {brute.hp: 5}}]\n    ";
    let results = run(&[&format!("{steps}seeds: 200")], "--json").exits(1).json();
    let seed = message(&results, 0).split('`').find(|part| part.starts_with("seed: ")).unwrap();
    run(&[&format!("{steps}{seed}")], "").exits(1);
    run(&[&format!("{steps}seeds: 0")], "").exits(1);
}

#[test]
fn a_filter_picks_tests_and_must_match_one() {
    let steps = ["[{expect: {turn: 1}}]", "[{expect: {turn: 2}}]"];
    assert_eq!(run(&steps, "--filter 0 --json").exits(0).json()["passed"], 1);
    run(&steps, "--filter 9").exits(2).complains("no test has `9`");
}

#[test]
fn a_failure_shows_the_events_and_a_trace_shows_why() {
    let steps = "- play: {card: zap, target: runt}\n      - expect: {p1.hp: 21, runt.zone: board}";
    insta::assert_snapshot!("failure", run(&[steps], "").exits(1).stdout);
    let steps = "- play: {card: zap, target: runt}\n      - expect: {p1.hp: 20}";
    insta::assert_snapshot!("trace", run(&[steps], "--trace").exits(0).stdout);
}
