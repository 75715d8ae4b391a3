//! The log and the catalog, for sight, tags, boards, the stack and sealed moves.

use onplay::{BoardShape, Game, Loader, LogKind, Rules};

use crate::support::take;

/// Its one action, `Go`, has the relic do the steps that a test gives.
const TABLE: &str = "
game: {format: 1, modules: [priority], max_turns: 9}
seats: {ann: {}, bob: {}}
zones:
  hand: {seen_by: owner}
  table: {in_play: true}
  field: {shared: true, in_play: true, grid: {columns: 3, rows: 2, shape: hex}}
  front: {in_play: true, lanes: 2, slots: 2, packed: true}
stats: {might: {}, secret_might: {private: true}}
vars:
  pot: {applies_to: [game]}
  night: {type: bool, applies_to: [game]}
  marked: list
  bids: numbers
tags: {beast: {}, bird: {}}
events:
  Go: {takes: after}
  Step: {fields: {card: entity}, takes: after, text: $card step(s)}
  Unmask: {fields: {card: entity}, takes: after, text: $card (is/are) unmasked}
card_types: {unit: {}}
abilities: {roar: {trigger: {after: Step}, trigger_conditions: [false], effects: [change: {game.pot: 1}]}}
cards:
  ant: {type: unit, tags: [beast], abilities: [roar]}
  bee: {type: unit}
  cat: {type: unit}
  dog: {type: unit}
  elk: {type: unit}
  husk: {type: unit}
  relic: {type: unit, abilities: [{trigger: {after: Go}, text: Hum., timing: TIMING, effects: STEPS}]}
turn: [actions: [go, pass]]
actions: {go: {do: [raise: {event: Go}]}}
matches:
  duel:
    ann: {table: [relic, ant, bee], hand: [cat], field: [dog], front: [{card: elk, lane: 1}, {card: bee, lane: 1}]}
    bob: {hand: [elk]}
";

fn rules(timing: &str, steps: &str) -> Rules {
    Loader::new().load_text(&TABLE.replace("TIMING", timing).replace("STEPS", steps)).unwrap()
}

fn start(rules: &Rules) -> Game {
    rules.start_with_events(&rules.setup("duel").unwrap(), 1).unwrap()
}

fn lines(game: &Game, seat: &str, since: usize) -> Vec<String> {
    game.log(seat, since).unwrap().entries.into_iter().map(|entry| entry.text).collect()
}

/// What Ann and Bob read of the steps.
fn told(steps: &str) -> [String; 2] {
    let mut game = start(&rules("queued", steps));
    take(&mut game, "Go");
    ["ann", "bob"].map(|seat| lines(&game, seat, 0)[2..].join(" "))
}

#[test]
fn sight_is_told_to_each_seat_as_it_has_it() {
    assert_eq!(
        told("[{reveal: , to: owner.hand}, {conceal: , to: owner.hand}]"),
        [
            "Cat is shown to Bob. Cat is hidden from Bob again.",
            "You see Cat in Ann's hand. You no longer see Cat."
        ]
    );
    let [ann, bob] =
        told("[{turn_face_down: husk, to: owner.hand}, {move: table, to: owner.hand}]");
    assert_eq!(ann, "Cat (face down) goes from your hand to your table.");
    assert_eq!(bob, "Husk goes from Ann's hand to Ann's table.");
}

#[test]
fn each_change_of_state_has_a_sentence() {
    let ant = "'owner.table[2]'";
    let cases = [
        (
            "[{turn_face_down: husk, to: ANT}, {turn_face_up: , to: ANT}]",
            "Ant is turned face down. Husk is turned face up as Ant.",
        ),
        (
            "[{turn_face_down: husk, to: ANT}, {turn_face_up: , to: ANT}, raise: {event: Unmask, card: ANT}]",
            "Ant is turned face down. Ant is unmasked.",
        ),
        ("[{add_tag: bird, to: 'owner.table where it != self'}]", "Ant and Bee now count as bird."),
        ("[{remove_tag: beast, to: ANT}]", "Ant no longer counts as beast."),
        (
            "[{switch_off: roar, to: ANT}, {switch_off: , to: ANT}]",
            "Ant loses Roar. Ant loses all abilities.",
        ),
        ("[{move: {zone: table, seat: opponent}, to: ANT}]", "Bob gains control of Ant."),
        ("[{move: {zone: field, seat: opponent}, to: field}]", "Bob gains control of Dog."),
        ("[{move: ceased, to: ANT}]", "Ant leaves the game."),
        ("[set: {game.pot: 4}, set: {game.night: true}]", "The pot is now 4. Night is now on."),
        (
            "[set: {owner.marked: 'first(owner.table, 2)'}]",
            "Your marked list is now Relic and Ant.",
        ),
        ("[set: {owner.bids: 'range(0, 1)'}]", "Your bids list is now 0 and 1."),
        (
            "[{move: {zone: field, seat: 'slot_at(owner, field, 3, 2)'}, to: field}]",
            "Dog moves from A1 to C2.",
        ),
        (
            "[{move: {zone: field, seat: 'slot_at(owner, field, 3, 2)'}, to: field}, raise: {event: Step, card: 'field[1]'}]",
            "Dog steps (to C2).",
        ),
        (
            "[{move: {zone: field, seat: 'slot_at(owner, field, 2, 1)'}, to: owner.hand}]",
            "Cat goes from your hand to B1.",
        ),
        // The bee closes the gap, which is no move of its own.
        (
            "[{move: {zone: front, seat: 'slot_at(owner, front, 2, 1)'}, to: 'owner.front[1]'}]",
            "Elk moves from lane 1 to lane 2.",
        ),
    ];
    let read = cases.map(|(steps, _)| told(&steps.replace("ANT", ant))[0].clone());
    assert_eq!(read, cases.map(|(_, sentence)| sentence));
}

#[test]
fn passes_go_unsaid_and_an_extra_turn_is_marked() {
    let mut game = start(&rules("queued", "[{extra_turn: , to: owner}]"));
    ["Go", "Pass", "Pass", "Pass", "Pass"].iter().for_each(|label| take(&mut game, label));
    assert_eq!(
        lines(&game, "bob", 0),
        ["Turn 1: Ann", "Relic: Hum.", "Turn 2: Ann (extra turn)", "Turn 3: Bob"]
    );
}

#[test]
fn an_ability_on_the_stack_is_called_after_its_source_however_the_log_is_read() {
    let mut game = start(&rules("stacked", "[set: {game.pot: 4}]"));
    take(&mut game, "Go");
    let view = game.view("bob").unwrap();
    let stand_in = &view.zone("bob", "stack").unwrap().cards[0].handle;
    let ability = game.text("bob", stand_in, None).unwrap().stands_for.unwrap();
    assert_eq!(
        (view.get(ability.source.unwrap()).unwrap().id.as_str(), &*ability.text.text),
        ("relic", "Hum.")
    );

    take(&mut game, "Pass");
    let since = game.event_count("bob").unwrap();
    take(&mut game, "Pass");
    let all = lines(&game, "bob", 0);
    assert_eq!(
        all[1..],
        ["Relic's ability goes on the stack.", "Relic: Hum.", "The pot is now 4."]
    );
    assert_eq!(lines(&game, "bob", since), all[2..]);
}

#[test]
fn a_sealed_move_is_a_plan_to_its_seat_and_happens_once() {
    let rules = Loader::new().load_text("
game: {format: 1}
seats: {ann: {}, bob: {}}
zones: {hand: {}, table: {in_play: true}}
card_types: {unit: {}}
cards: {ant: {type: unit}}
turn: [{sealed: seats, actions: [play, done]}]
actions: {play: {params: {card: owner.hand}, do: [{move: table, to: card}]}, done: {ends_turn: true}}
matches: {duel: {ann: {hand: [ant]}}}");
    let mut game = start(&rules.unwrap());
    ["Play Ant", "Done", "Done"].iter().for_each(|label| take(&mut game, label));
    let entries = game.log("ann", 0).unwrap().entries;
    let read = entries.iter().map(|entry| (entry.kind, entry.planned, entry.text.as_str()));
    assert_eq!(
        Vec::from_iter(read)[1..4],
        [
            (LogKind::Move, true, "Planned: Ant goes from your hand to your table."),
            (LogKind::Unsealed, false, "All have decided."),
            (LogKind::Move, false, "Ant goes from your hand to your table."),
        ]
    );
    assert_eq!(
        lines(&game, "bob", 0)[1..],
        ["All have decided.", "Ant goes from Ann's hand to Ann's table.", "Turn 2: Bob"]
    );
}

#[test]
fn the_catalog_has_boards_the_stack_and_no_bookkeeping() {
    let catalog =
        rules("stacked", "[{add_tag: bird, to: self}, {turn_face_down: husk, to: self}]").catalog();
    let zone = |id: &str| catalog.zones.iter().find(|zone| zone.id == id).unwrap();
    let board = |id| zone(id).board.map(|board| (board.shape, board.columns, board.rows));
    assert_eq!(
        [board("field"), board("front"), board("table")],
        [Some((BoardShape::Hex, 3, 2)), Some((BoardShape::Lanes, 2, 2)), None]
    );
    assert_eq!(
        (zone("field").slots, zone("field").limit, zone("front").slots),
        (Some(6), Some(6), Some(4))
    );
    assert!(
        zone("front").packed && zone("ceased").gone && !zone("field").packed && !zone("hand").gone
    );
    assert_eq!(zone("stack").stand_in.as_deref(), Some("stacked_ability"));
    let passes = catalog.actions.iter().filter(|action| action.passes);
    assert_eq!(Vec::from_iter(passes.map(|action| &action.id)), ["pass"]);
    let of_game = catalog.vars.iter().filter(|var| var.of_game);
    assert_eq!(Vec::from_iter(of_game.map(|var| &var.id)), ["pot", "night"]);
    assert_eq!(Vec::from_iter(catalog.stats.iter().map(|stat| &stat.id)), ["might"]);
    assert!(catalog.cards.iter().all(|card| card.stats.is_empty() && card.vars.is_empty()));
}
