//! The quick forms that the compiler picks give what the plain ones would, up to the limits.

use onplay::{Game, Loader, Result};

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
    let steps = "{change: {owner.total: 1}, repeat: 500000}";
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
