use onplay_text::Shown;

use crate::support::Definitions;

fn all_text(path: &str) -> String {
    let pack = Definitions::at(path);
    let lines = pack.catalog.cards.iter().map(|(index, card)| {
        let text = pack.wording().card(index).replace('\n', "\n    ");
        format!("{}: {text}", card.name).trim_end().to_owned()
    });
    lines.collect::<Vec<_>>().join("\n")
}

#[test]
fn skirmish() {
    insta::assert_snapshot!(all_text("examples/skirmish/pack"));
}

#[test]
fn phrases() {
    insta::assert_snapshot!(all_text("engine/text/tests/phrases.yaml"));
}

#[test]
fn own_rules() {
    insta::assert_snapshot!(all_text("engine/text/tests/own_rules.yaml"));
}

#[test]
fn easily_misread() {
    insta::assert_snapshot!(all_text("engine/text/tests/easily_misread.yaml"));
}

#[test]
fn questions() {
    insta::assert_snapshot!(all_text("engine/text/tests/questions.yaml"));
}

#[test]
fn boards() {
    insta::assert_snapshot!(all_text("engine/text/tests/boards.yaml"));
}

#[test]
fn lanes() {
    insta::assert_snapshot!(all_text("engine/text/tests/lanes.yaml"));
}

#[test]
fn the_manual_shows_what_is_generated() {
    let page = include_str!("../../../../docs/rules-text.md");
    let blocks: Vec<&str> =
        page.split("```yaml\n").skip(1).filter_map(|rest| rest.split("```").next()).collect();
    let pack = Definitions::of(&blocks);
    assert!(pack.problems.is_empty(), "{}", pack.problems[0]);
    let shown: Vec<_> = page.lines().filter_map(|line| line.trim().split_once(": # ")).collect();
    assert_eq!(shown.len(), blocks.len());
    for (card, text) in shown {
        assert_eq!(pack.text(card), text);
    }
}

#[test]
fn a_misspelt_name_is_a_problem_where_it_is_written() {
    let pack = Definitions::of(&["
effects:
  bite:
    params: {value: int}
    text:
      default: Bite $target for $vaule
      yuo: Bite yourself
    do: [{damage: value}]
cards:
  nip:
    type: spell
    numbers: {blow: 1}
    text: Costs $5 or $$more. Nip for $blwo.
"]);
    let found: Vec<_> =
        pack.problems.iter().map(|problem| (problem.line, problem.column)).collect();
    assert_eq!(found, [(6, 34), (7, 7), (13, 40)]);
    for (problem, meant) in pack.problems.iter().zip(["value", "you", "blow"]) {
        assert!(problem.message.contains(&format!("did you mean `{meant}`")), "{problem}");
    }
}

#[test]
fn a_status_reads_with_its_stacks() {
    let pack = Definitions::of(&["
statuses:
  mending:
    abilities: [{trigger: EndOfTurn, effects: [{heal: stacks}]}]
  regrowth:
    abilities: [{trigger: EndOfTurn, effects: [{heal: stacks * 2}]}]
"]);
    let text = |id, stacks| pack.wording().status(pack.catalog.statuses.top(id).unwrap(), stacks);
    assert_eq!(text("armor", Some(2)), "Takes 2 less damage from each hit.");
    assert_eq!(
        text("regrowth", Some(3)),
        "At the end of your turn, restore 6 health to the holder."
    );
    assert_eq!(text("mending", None), "At the end of your turn, restore X health to the holder.");
}

#[test]
fn an_event_reads_as_a_line_of_a_log() {
    let pack = Definitions::of(&[]);
    let event = |id| pack.schema.events.find(|event| event.id == id).unwrap();
    let pup = Shown::Name("Pup".into());
    let hit = |source, target| {
        let fields = [("source", source), ("target", target), ("amount", Shown::Number(1))];
        pack.wording().event(event("Damage"), &fields).unwrap()
    };
    assert_eq!(hit(pup.clone(), Shown::You), "Pup deals 1 damage to you.");
    assert_eq!(hit(Shown::You, pup), "You deal 1 damage to Pup.");
    assert_eq!(pack.wording().event(event("Blows"), &[]), None);
}

#[test]
fn a_text_says_what_the_engine_does() {
    let cases = [
        ("{trigger: OnPlay, effects: [{draw: 7 / 2}]}", "Draw 3 cards."),
        (
            "{trigger: OnPlay, target: SelectTarget, choose: {min: 2}, effects: [{damage: 1}]}",
            "Deal 1 damage to 2 units and players.",
        ),
        // Two numbers of one clause share their `for each`, or their letter, only if they are alike.
        (
            "{trigger: OnPlay, effects: [{rally: {might: count(board), grit: 2 * count(board)}}]}",
            "Rally +1/+2 for each unit.",
        ),
        (
            "{trigger: OnPlay, effects: [{rally: {might: count(board), grit: count(seats)}}]}",
            "Rally +X/+Y, where X is the number of units and Y is the number of players.",
        ),
        (
            "{trigger: OnPlay, effects: [{rally: {might: turn, grit: turn}}]}",
            "Rally +X/+X, where X is the turn number.",
        ),
        (
            "{trigger: OnPlay, effects: [{rally: {might: count(board), grit: 2}}]}",
            "Rally +X/+2, where X is the number of units.",
        ),
        // Each step rolls for itself.
        (
            "{trigger: OnPlay, effects: [{add_status: haste, to: random(board)}, {add_status: taunt, to: random(board)}]}",
            "Give a random unit Haste. Give a random unit Taunt.",
        ),
        // A field of an event is not known to be a seat, so the step goes to the owner.
        (
            "{trigger: {after: TurnStart}, active_in: all, target: event.seat, effects: [draw]}",
            "When a player starts a turn, draw a card.",
        ),
        (
            "{trigger: Ongoing, active_in: all, chain_abilities: [{target: owner.board, effects: [{add_status: haste}]}]}",
            "Your units have Haste.",
        ),
        (
            "{trigger: OnPlay, target: owner.board, effects: [{let: {n: target.attack}}, {draw: n}]}",
            "Draw cards equal to your first unit's attack.",
        ),
    ];
    for (ability, text) in cases {
        let rally = "effects: {rally: {params: {might: int, grit: int}, text: Rally $+might/$+grit, do: [draw]}}";
        let card = format!("cards: {{it: {{type: spell, abilities: [{ability}]}}}}");
        let pack = Definitions::of(&[rally, &card]);
        assert!(pack.problems.is_empty(), "{}", pack.problems[0]);
        assert_eq!(pack.text("it"), text);
    }
}

#[test]
fn a_link_of_a_chain_has_a_text_of_its_own() {
    let pack = Definitions::of(&["
cards:
  mirror:
    type: character
    stats: {hp: 1}
    abilities:
      - trigger: OnDamaged
        chain_abilities: [{id: reflect, target: triggerer, effects: [{damage: event.amount}]}]
"]);
    let reflect = pack.schema.inline_abilities["reflect"][0];
    assert_eq!(pack.wording().ability(reflect, None), "Deal that much damage to the triggerer.");
}

#[test]
fn definitions_that_double_or_loop_give_a_short_text() {
    let mut yaml = String::from("effects:\n  step0: {do: [{draw: 1}]}\n");
    for level in 1..20 {
        yaml += &format!("  step{level}: {{do: [step{0}, step{0}]}}\n", level - 1);
    }
    let doubling = "{let: {n: n + n}}, ".repeat(200);
    yaml += &format!(
        "
conditions:
  circular: {{test: circular and circular}}
abilities:
  again: {{effects: [{{draw: 1}}], chain_abilities: [again]}}
cards:
  steps: {{abilities: [{{trigger: OnPlay, effects: [step19]}}]}}
  sums: {{abilities: [{{trigger: OnPlay, effects: [{{let: {{n: owner.hp}}}}, {doubling}{{draw: n}}]}}]}}
  loops: {{abilities: [{{trigger: OnPlay, trigger_conditions: [circular], chain_abilities: [again]}}]}}
"
    );
    let pack = Definitions::of(&[&yaml]);
    for card in ["steps", "sums"] {
        let text = pack.text(card);
        assert!(text.len() < 100_000 && text.ends_with('…'), "{card}: {}", text.len());
    }
    assert!(pack.text("loops").ends_with("repeat this."), "{}", pack.text("loops"));
}
