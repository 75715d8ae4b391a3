//! The mistakes that designers make, as `onplay check` reports them.

use std::collections::BTreeSet;

use crate::support::{folder, onplay_in, repository};

const TITLE: &str = "game: {format: 1, name: Slips, extends: tcg}\n";

#[test]
fn one_run_reports_each_slip_on_its_line_and_nothing_else() {
    let pack = repository().join("cli/tests/slips");
    let mut marked = BTreeSet::new();
    for entry in pack.read_dir().unwrap().map(Result::unwrap).filter(|e| e.path().is_file()) {
        let text = String::from_utf8_lossy(&std::fs::read(entry.path()).unwrap()).into_owned();
        let marks = text.lines().zip(1..).filter(|(line, _)| line.trim().starts_with("# Slip:"));
        marked
            .extend(marks.map(|(_, line)| format!("{}:{}", entry.file_name().display(), line + 1)));
    }
    assert!(marked.len() >= 40);

    let report = onplay_in(&pack, ["check", ".", "--json"]).exits(1).json();
    let mut unexpected = Vec::new();
    for problem in report["problems"].as_array().unwrap() {
        let place = format!("{}:{}", problem["file"].as_str().unwrap(), problem["line"]);
        if !marked.remove(&place) {
            unexpected.push(format!("{place}: {}", problem["message"]));
        }
    }
    assert_eq!((unexpected, marked), Default::default(), "(follow-on problems, slips missed)");
}

#[test]
fn the_messages() {
    let ran = onplay_in(&repository().join("cli/tests/slips"), ["check", "."]).exits(1);
    insta::assert_snapshot!(ran.stderr + &ran.stdout);
}

/// After any of these, every name would be unknown.
#[test]
fn a_slip_in_the_title_page_is_reported_alone() {
    let cards = "cards:\n  pup: {type: character, stats: {hp: 2}}\n";
    for (title, wanted) in [
        ("", "no `game` section"),
        ("game: {format: 1, extends: tgc}", "did you mean `tcg`"),
        ("game: {format: 1, extends: ../no-such-pack}", "there is no pack at"),
        ("game: {format: 1, rules: tcg}", "unknown key `rules`"),
        ("game: {format: 1, extends: tcg", "never closed"),
        ("game: {format: 2, extends: tcg}", "in format 2"),
        ("game: {format: 1}", "`extends: tcg`"),
    ] {
        let pack = folder(&[("game.yaml", title), ("cards.yaml", cards)]);
        let report = onplay_in(pack.path(), ["check", ".", "--json"]).exits(1).json();
        let [problem] = &report["problems"].as_array().unwrap()[..] else { panic!("{report:#}") };
        assert!(problem["message"].as_str().unwrap().contains(wanted), "{problem}");
    }
}

#[test]
fn what_a_broken_definition_holds_is_not_called_unknown_elsewhere() {
    let cards = "
cards:
  pup: &pup
    type: character
    tags: [wolf]
    stats: {hp: 2
  twin: *pup
  call:
    type: spell
    abilities:
      - trigger: OnPlay
        target: owner.board where it is wolf
        effects: [{summon: pup}, {summon: twin}, {summon: ogre}]
";
    let pack = folder(&[("game.yaml", TITLE), ("cards.yaml", cards)]);
    let report = onplay_in(pack.path(), ["check", ".", "--json"]).exits(1).json();
    let problems = report["problems"].as_array().unwrap();
    let messages: Vec<&str> = problems.iter().map(|p| p["message"].as_str().unwrap()).collect();
    assert!(
        matches!(messages[..], [a, b] if a.contains("closed") && b.contains("`ogre`")),
        "{report:#}"
    );
}

#[test]
fn warnings_alone_do_not_fail_and_sound_abilities_get_none() {
    let sound = "
abilities:
  again:
    trigger_conditions: [owner.hp < 30]
    effects: [{heal: 1, to: owner}]
    chain_abilities: [again]
  lent: {trigger: OnDeath, effects: [draw]}
cards:
  well:
    type: artifact
    stats: {hp: 1}
    abilities:
      - {trigger: Activate, limit: {per_turn: 1}, effects: [{run: sip}]}
      - {trigger: Activate, cost: {mana: 1}, effects: [{add_ability: lent}]}
      - {id: sip, chain_abilities: [again]}
  blessing:
    type: spell
    abilities:
      - {trigger: OnPlay, target: AllCardsBoard, effects: [{add_ability: farewell}]}
      - {id: farewell, trigger: OnDeath, effects: [draw]}
      - {trigger: OnDeathOther, active_in: [hand], effects: [draw]}
";
    let pack = folder(&[("game.yaml", TITLE), ("cards.yaml", sound)]);
    let report = onplay_in(pack.path(), ["check", ".", "--json"]).exits(0).json();
    assert_eq!(report["problems"], serde_json::json!([]));

    let pack =
        folder(&[("game.yaml", TITLE), ("cards.yaml", &sound.replace("mana: 1", "mana: 0"))]);
    onplay_in(pack.path(), ["check", "."]).exits(0).complains("without end");
}

#[test]
fn an_ability_that_needs_play_is_warned_of_on_a_card_that_never_gets_there() {
    let raw = "{trigger: {after: Draw}, effects: [draw]}";
    for (rule_set, kind, ability) in
        [("tcg", "spell", "early"), ("tcg", "spell", raw), ("deckbuilder", "skill", "early")]
    {
        let text = format!(
            "game: {{format: 1, extends: {rule_set}}}
cards: {{omen: {{type: {kind}, abilities: [{ability}]}}}}
abilities: {{early: {{trigger: StartOfTurn, effects: [draw]}}}}"
        );
        let pack = folder(&[("game.yaml", &text)]);
        onplay_in(pack.path(), ["check", "."]).exits(0).complains(&format!("no `{kind}` ever is"));
    }
}

#[test]
fn a_trigger_is_warned_of_on_a_type_that_it_is_not_for() {
    let pack = |trigger: &str| {
        let text = format!(
            "game: {{format: 1, extends: heroes}}
cards:
  axe: {{type: weapon, stats: {{attack: 1, durability: 1}}, abilities: [{{trigger: {trigger}, effects: [draw]}}]}}"
        );
        folder(&[("game.yaml", &text)])
    };
    let said = "`OnDeath` fires only on a `minion`, and this is a `weapon`";
    onplay_in(pack("OnDeath").path(), ["check", "."]).exits(0).complains(said);
    let report = onplay_in(pack("OnBreak").path(), ["check", ".", "--json"]).exits(0).json();
    assert_eq!(report["problems"], serde_json::json!([]));
}

#[test]
fn a_pack_without_a_name_takes_its_parents_but_not_its_rule_sets() {
    let pack = folder(&[
        ("bare/game.yaml", "game: {extends: tcg}"),
        ("named/game.yaml", TITLE),
        ("patch/game.yaml", "game: {extends: ../named}"),
    ]);
    for (path, name) in [("bare", "Untitled loads"), ("patch", "Slips loads")] {
        assert!(onplay_in(pack.path(), ["check", path]).exits(0).stdout.starts_with(name));
    }
}
