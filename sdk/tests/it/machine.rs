//! The quick forms that the compiler picks give what the plain ones would, up to the limits.

use onplay::{Game, Loader, Result, Rules};

/// Each seat has three stones on the table, and may `go` once a turn.
fn stones(seats: usize, sections: &str, params: &str, steps: &str) -> Result<Game> {
    let each = |value: &str| (1..=seats).map(|at| format!("s{at}: {value}, ")).collect::<String>();
    let (seats, table) = (each("{}"), each("{table: [stone, stone, stone]}"));
    let rules = Loader::new().load_text(&format!(
        "game: {{format: 1, name: Stones, max_steps: 1000000}}
seats: {{{seats}}}
zones: {{table: {{in_play: true}}}}
card_types: {{piece: {{}}}}
vars: {{total: int}}
turn: [actions: [go]]
actions: {{go: {{params: {{{params}}}, do: [{steps}]}}}}
cards: {{stone: {{type: piece}}}}
matches: {{all: {{{table}}}}}
{sections}"
    ))?;
    rules.start(&rules.setup("all")?, 1)
}

fn total_after(seats: usize, sections: &str, steps: &str) -> i64 {
    let mut game = stones(seats, sections, "", steps).unwrap();
    game.answer(0).unwrap();
    game.evaluate("s1.total").unwrap().as_i64().unwrap()
}

#[test]
fn a_long_loop_needs_no_deep_stack() {
    let steps = "{change: {owner.total: 1}, times: 500000}";
    let mut game = stones(2, "", "", steps).unwrap();
    let small = std::thread::Builder::new().stack_size(512 << 10);
    let game = small.spawn(move || game.answer(0).map(|()| game)).unwrap().join().unwrap().unwrap();
    assert_eq!(game.evaluate("s1.total").unwrap().as_i64(), Some(500_000));
}

#[test]
fn a_test_of_the_owner_keeps_the_same_things_for_any_number_of_seats() {
    for seats in [1, 2, 3] {
        let others = seats as i64 - 1;
        for (list, count) in [
            ("table where it.owner == owner", 3),
            ("table where owner != it.owner", 3 * others),
            ("(seats + table) where it.owner == owner", 4),
            ("(table + seats) where it.owner != owner and it is piece", 3 * others),
            ("table where it.owner == owner or it is piece", 3 + 3 * others),
        ] {
            let steps = format!("{{do: [change: {{owner.total: 1}}], to: '{list}'}}");
            assert_eq!(total_after(seats, "", &steps), count, "{list}, {seats} seats");
        }
    }
}

#[test]
fn statuses_beyond_the_sixty_fourth_listen_only_while_they_are_held() {
    let status = |at| {
        let ability =
            format!("{{trigger: {{after: Bell}}, effects: [change: {{self.total: {at}}}]}}");
        format!("  mark{at}: {{abilities: [{ability}]}}\n")
    };
    let sections =
        format!("events: {{Bell: {{}}}}\nstatuses:\n{}", String::from_iter((1..=130).map(status)));
    let with = |more: &str| {
        let steps = format!("add_status: mark2, add_status: mark66, {more} raise: {{event: Bell}}");
        total_after(2, &sections, &steps)
    };
    assert_eq!(with(""), 68);
    assert_eq!(with("remove_status: mark2,"), 66);
    assert_eq!(with("remove_status: mark66, add_status: mark130,"), 132);
}

#[test]
fn options_are_all_listed_up_to_their_limit() {
    let params = "a: table, b: table, c: table, d: table";
    let options = |seats| Ok(stones(seats, "", params, "end_actions")?.decision().unwrap().options);
    assert_eq!(options(2).map(|all| all.len()).ok(), Some(6 * 6 * 6 * 6));
    let error: onplay::Error = options(11).unwrap_err();
    assert!(error.to_string().contains("at most 1000000 options"), "{error}");
}

#[test]
fn a_parameter_s_list_follows_the_earlier_picks() {
    let game =
        stones(2, "", "a: table, b: 'table where it != a and it.owner == a.owner'", "end_actions");
    assert_eq!(game.unwrap().decision().unwrap().options.len(), 6 * 2);
}

/// `s1.total` after some steps, which must be the same whether or not the game is watched.
fn total_with(cards: &str, zones: &str, steps: &str) -> i64 {
    let rules = Loader::new()
        .load_text(&format!(
            "game: {{format: 1, name: Boxes}}
seats: {{s1: {{}}}}
zones: {{box: {{}}, bin: {{}}, table: {{in_play: true}}}}
card_types: {{piece: {{}}}}
vars: {{total: int}}
events: {{Hit: {{fields: {{by: entity, target: entity}}}}}}
turn: [actions: [go]]
actions: {{go: {{do: [{steps}]}}}}
cards:
  stone: {{type: piece}}
{cards}
matches: {{all: {{s1: {{{zones}}}}}}}"
        ))
        .unwrap();
    let [plain, watched] = [Rules::start, Rules::start_with_events].map(|start| {
        let mut game = start(&rules, &rules.setup("all").unwrap(), 1).unwrap();
        game.answer(0).unwrap();
        game.evaluate("s1.total").unwrap().as_i64().unwrap()
    });
    assert_eq!(plain, watched, "{steps}");
    plain
}

fn counting(trigger: &str, more: &str) -> String {
    format!("{{trigger: {{{trigger}}}, {more} effects: [change: {{owner.total: 1}}]}}")
}

#[test]
fn a_card_hears_of_the_move_that_makes_it_listen() {
    let (bell, steps) = (counting("after: Move", ""), "{move: table, to: box}");
    let cards = format!(
        "  bell: {{type: piece, abilities: [{bell}]}}
  lender:
    type: piece
    abilities: [{{trigger: Ongoing, target: owner, effects: [add_ability: ring]}}]
abilities: {{ring: {bell}}}"
    );
    let alone = cards.lines().next().unwrap();
    assert_eq!(total_with(alone, "box: [stone, bell, stone]", steps), 2);
    assert_eq!(total_with(&cards, "box: [stone, lender, stone]", steps), 2);
}

#[test]
fn an_ability_that_asks_for_itself_first_hears_all_that_names_it() {
    for (trigger, field, steps) in [
        ("before: Move", "card", "{move: bin, to: table}"),
        ("before: Hit", "target", "{do: [raise: {event: Hit, by: owner, target: it}], to: table}"),
    ] {
        let total = |test: &str| {
            let ability = counting(trigger, &format!("trigger_conditions: [{test}],"));
            let cards = format!("  shy: {{type: piece, abilities: [{ability}]}}");
            total_with(&cards, "table: [stone, stone, shy]", steps)
        };
        assert_eq!(total(&format!("event.{field} == self")), 1);
        assert_eq!(total(&format!("event.{field} != self")), 2);
        assert_eq!(total(&format!("event.{field} == self or event.{field} is stone")), 3);
    }
}

#[test]
fn a_remembered_event_is_kept_once_however_many_listen() {
    let hits = "{do: [raise: {event: Hit, by: owner, target: it}], to: table}";
    let steps = format!("{hits}, change: {{owner.total: 100 * count(this_turn(Hit))}}");
    let cards = format!("  ear: {{type: piece, abilities: [{}]}}", counting("after: Hit", ""));
    for (table, total) in [("stone, stone", 200), ("stone, ear", 202), ("ear, ear", 204)] {
        assert_eq!(total_with(&cards, &format!("table: [{table}]"), &steps), total);
    }
}

#[test]
fn a_pile_that_moves_at_once_starts_and_stops_listening() {
    let cards = format!(
        "  ear: {{type: piece, abilities: [{}]}}",
        counting("after: Hit", "active_in: [bin],")
    );
    let hit = "raise: {event: Hit, by: owner, target: owner}";
    let [there, back] = ["{move: bin, to: owner.box}", "{move: box, to: owner.bin}"];
    let steps = format!("{hit}, {there}, {hit}, {back}, {hit}");
    assert_eq!(total_with(&cards, "box: [stone, ear, ear]", &steps), 2);
}

#[test]
fn a_status_changes_a_card_s_aims_only_if_it_takes_a_target() {
    let pack = "game: {format: 1, name: Darts, extends: tcg}
statuses:
  barbed: {abilities: [{trigger: OnPlay, target: PlayTarget, effects: [damage: 1]}]}
  lucky: {abilities: [{trigger: OnDeath, effects: [draw: 1]}]}
cards:
  dart: {type: character, stats: {cost: 0, hp: 1}, statuses: [barbed]}
  charm: {type: character, stats: {cost: 0, hp: 1}, statuses: [lucky]}
matches:
  both: {first: p1, p1: {hand: [dart, charm]}, p2: {}}";
    let rules = Loader::new().load_text(pack).unwrap();
    let options =
        rules.start(&rules.setup("both").unwrap(), 1).unwrap().decision().unwrap().options;
    let aimed = |name: &str| -> Vec<bool> {
        let own = options.iter().filter(|option| option.label.contains(name));
        own.map(|option| option.target.is_some()).collect()
    };
    assert_eq!((aimed("Dart"), aimed("Charm")), (vec![true, true], vec![false]));
}
