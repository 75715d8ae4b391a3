//! The quick forms and the limits, at sizes that random packs do not reach.

use onplay::{Game, Loader, Result};

use crate::modes::{four_modes, play_alike};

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

/// `s1.total` after some steps, which must be the same in all four modes.
fn total_with(cards: &str, zones: &str, steps: &str) -> i64 {
    let pack = format!(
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
    );
    let [rules, plain] =
        [Loader::new(), Loader::new().plain()].map(|at| at.load_text(&pack).unwrap());
    assert_eq!(play_alike(&four_modes(&plain, &rules), "all", 1, 1), Ok(1), "{steps}");
    let mut game = rules.start(&rules.setup("all").unwrap(), 1).unwrap();
    game.answer(0).unwrap();
    game.evaluate("s1.total").unwrap().as_i64().unwrap()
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

#[test]
fn statuses_fire_as_they_are_declared_however_many_there_are() {
    let status = |name: &str, total: &str| {
        let ability =
            format!("{{trigger: {{after: Hit}}, effects: [set: {{self.total: {total}}}]}}");
        format!("  {name}: {{abilities: [{ability}]}}\n")
    };
    for unused in [0, 63, 127] {
        let statuses = String::from_iter((0..unused).map(|at| status(&format!("u{at}"), "0")))
            + &status("first", "self.total + 1")
            + &status("second", "self.total * 10");
        let steps =
            "add_status: second, add_status: first, raise: {event: Hit, by: none, target: none}";
        assert_eq!(total_with(&format!("statuses:\n{statuses}"), "", steps), 10, "{unused} unused");
    }
}

#[test]
fn an_ability_that_is_too_long_to_write_out_does_the_same_in_as_few_steps() {
    let steps = vec!["{bump: 2}"; 3_000].join(", ");
    let pack = format!(
        "game: {{format: 1, name: Long, max_steps: 2}}
seats: {{s1: {{}}, s2: {{}}}}
zones: {{box: {{}}}}
card_types: {{piece: {{}}}}
vars: {{total: int}}
effects:
  gain: {{applies_to: [seat], params: {{n: int}}, do: [change: {{it.total: n}}]}}
  bump: {{params: {{n: int}}, do: [gain: n]}}
turn: [actions: [go]]
actions: {{go: {{do: [{{do: [{steps}], to: opponent + box}}]}}}}
matches: {{all: {{}}}}"
    );
    let rules = Loader::new().load_text(&pack).unwrap();
    assert!(rules.engine().printer().to_string().contains("Call {"));
    let mut game = rules.start(&rules.setup("all").unwrap(), 1).unwrap();
    game.answer(0).unwrap();
    // The recipient might be a card, so each effect for seats goes to the owner.
    assert_eq!(game.evaluate("s1.total").unwrap().as_i64(), Some(6_000));
}

#[test]
fn a_number_too_large_for_a_decimal_is_an_error_only_for_a_listener_that_fires() {
    let total = |test: &str| {
        let sections = format!(
            "events: {{Score: {{fields: {{n: int}}, do: [set: {{owner.total: event.n}}]}}}}
statuses: {{ear: {{abilities: [{{trigger: {{before: Score}}, trigger_conditions: [{test}]}}]}}}}"
        );
        let mut game =
            stones(1, &sections, "", "add_status: ear, raise: {event: Score, n: 10 * all}")?;
        game.answer(0).and_then(|()| game.evaluate("s1.total"))
    };
    assert_eq!(total("event.n < 5").unwrap().as_i64(), Some(10_000_000_000_000));
    assert!(total("event.n > 5").unwrap_err().to_string().contains("overflows"));
}

#[test]
fn a_parameter_assumes_nothing_of_a_recipient_that_may_be_none() {
    let pack = "
game: {format: 1}
seats:
  p1: {abilities: [{trigger: Ongoing, effects: [{add_stat: {stat: size, value: '1 // (if is_enemy then 0 else 1)'}, to: owner.pal}]}]}
stats: {size: {}}
vars: {pal: entity}
turn: [actions: [pass]]
actions: {pass: {ends_turn: true}}
matches: {m: {}}
";
    let [plain, optimized] =
        [Loader::new().plain(), Loader::new()].map(|it| it.load_text(pack).unwrap());
    assert_eq!(play_alike(&four_modes(&plain, &optimized), "m", 0, 3), Ok(3));
}

#[test]
fn a_program_prints_with_its_functions_and_where_they_were_written() {
    let game = stones(1, "", "", "change: {owner.total: 7}").unwrap();
    let text = game.rules().engine().printer().to_string();
    let action = text.split_once("the action `go`:").unwrap().1.split("\n\n").next().unwrap();
    assert!(action.contains("# game.yaml:7") && action.contains("by: Number(7)"), "{action}");
}
