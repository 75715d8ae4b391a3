//! Grids, lanes and packed rows.

use onplay::Game;
use onplay_terminal::Terminal;

use crate::{against_a_bot, press, shows, start, type_in};

const HEXAGONS: &str = "zones: {field: {extends: field, grid: {columns: 9, rows: 5, shape: hex}}}";

/// The options are: 1 walk the scout, 2 walk the king, 3 strike, 4 call, 5 rest.
fn field(patch: &str) -> Game {
    start("tests/packs/field", patch)
}

fn last_screen(game: &mut Game, (width, height): (u16, u16), keys: &str) -> String {
    let (mut terminal, transcript) = Terminal::scripted(width, height, keys);
    against_a_bot(game).play(&mut terminal, game, &mut ()).unwrap();
    transcript.screens().pop().unwrap()
}

fn slot_of(game: &Game, card: &str) -> String {
    let view = game.view("p1").unwrap();
    let card = view.things().find(|at| at.id == card && at.owner == "p1" && at.slot.is_some());
    view.get(card.unwrap().slot.as_ref().unwrap()).unwrap().name.clone()
}

#[test]
fn boards_are_drawn_with_the_cursor_and_what_is_in_reach() {
    let screens = [
        last_screen(&mut field("{}"), (80, 24), "1"),
        last_screen(&mut field(HEXAGONS), (80, 24), "1"),
        last_screen(&mut field("{}"), (120, 40), "2↓\n"),
        last_screen(&mut start("tests/packs/streets", "{}"), (80, 24), "12"),
        last_screen(&mut start("tests/packs/streets", "{}"), (120, 40), "12e"),
    ];
    insta::assert_snapshot!("boards", screens.join("\n"));
}

#[test]
fn arrows_move_over_the_board_and_enter_takes_only_what_is_lit() {
    let mut game = field("{}");
    // The king's first goal is A1. B1 is too far, and B2 is not.
    let screens = press(&mut game, &mut (), "2→\n↓\n");
    shows(&screens[3], &["›B1", "*A1", "Walk King at A3"]);
    shows(&screens[5], &["King moves from A3 to B2."]);
    assert_eq!(slot_of(&game, "king"), "B2");
}

#[test]
fn tab_goes_to_the_next_lit_slot_and_escape_goes_back() {
    let screens = press(&mut field("{}"), &mut (), "2\t\x1b");
    shows(&screens[2], &["›A2"]);
    shows(&screens[3], &["Choose an action"]);
}

#[test]
fn a_piece_is_picked_on_the_board_and_any_piece_can_be_read() {
    let mut game = field("{}");
    let screens = press(&mut game, &mut (), "→→\n←\n2");
    shows(&screens[3], &["›▼Scout", "┃ Scout at E2: 1 attack, 2/2 hp."]);
    shows(&screens[5], &["›1 Walk Scout at D2", "2 Strike Scout at D2 → Scout at E2"]);
    assert!(!screens[5].contains("Walk King"), "{}", screens[5]);
    shows(&screens[6], &["1a 1h"]);
}

#[test]
fn a_board_too_large_for_the_screen_follows_the_cursor() {
    let large = "zones: {field: {extends: field, grid: {columns: 17, rows: 14}}}";
    let keys = "→".repeat(20) + &"↓".repeat(20);
    let screens = press(&mut field(large), &mut (), &keys);
    shows(&screens[0], &["A1 ", "(you)"]);
    shows(screens.last().unwrap(), &["›Q14", "(you)"]);
}

#[test]
fn no_size_of_screen_is_too_small() {
    for pack in [
        "tests/packs/field",
        "tests/packs/streets",
        "../stdlib/tests/packs/boards",
        "../stdlib/tests/packs/responses",
    ] {
        let game = start(pack, "{}");
        for size in [(1, 1), (4, 30), (12, 9), (30, 14), (200, 70)] {
            let screen = last_screen(&mut game.clone(), size, "→\x1b11");
            assert_eq!(screen.lines().count(), usize::from(size.1));
        }
    }
}

#[test]
fn plain_lines_have_a_map_and_take_coordinates() {
    let mut game = field("{}");
    let text = type_in(&mut game, "2\ni5\nc3\n");
    shows(&text, &["a2    b2    c2    ▲Scou ▼Scou f2", "[▲King at A3:", "`i5` is not"]);
    assert_eq!(slot_of(&game, "king"), "C3");
}

#[test]
fn a_packed_row_has_no_gaps_and_says_where_a_card_would_go() {
    let patch = "matches: {duel: {p1: {hand: [cat], rank: [ant, bee]}}}";
    let screens = press(&mut start("../stdlib/tests/packs/boards", patch), &mut (), "1");
    shows(&screens[1], &["Slot 1, before Ant", "Slot 2, before Bee"]);
    assert!(!screens[0].contains("[ ]") && !screens[0].contains('╎'), "{}", screens[0]);
}
