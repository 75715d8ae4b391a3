//! Turns that all seats take at once.

use onplay::Game;

use crate::{press, seen_by_people, shows, start};

fn streets() -> Game {
    start("tests/packs/streets", "{}")
}

#[test]
fn a_plan_is_in_the_log_until_it_is_carried_out() {
    let screens = press(&mut streets(), &mut (), "12e");
    shows(&screens[2], &["All decide in secret", "Planned: Thief (face down)", "?Thief"]);
    assert!(!screens[2].contains("Back"), "{}", screens[2]);
    let last = screens.last().unwrap();
    shows(last, &["?Thief", "?Back"]);
    assert!(!last.contains("Planned") && !screens.concat().contains("Giant"), "{last}");
}

#[test]
fn undo_takes_back_the_reveal_and_then_the_plan() {
    let screens = press(&mut streets(), &mut (), "12euu");
    let [.., planned, fresh] = &screens[..] else { panic!() };
    shows(planned, &["Turn 1", "Planned: Thief"]);
    assert!(!planned.contains("Back") && !fresh.contains("?Thief"), "{planned}{fresh}");
}

#[test]
fn a_person_neither_sees_nor_takes_back_anothers_sealed_move() {
    let mut game = streets();
    let screens = seen_by_people(&mut game, "\n12e\nu13u");
    shows(&screens[4], &["South, press Enter"]);
    shows(&screens[5], &["hand 2"]);
    shows(&screens[6], &["There is nothing to take back."]);
    shows(&screens[8], &["?Giant"]);
    shows(&screens[9], &["Taken back.", "Send Giant"]);
    let second = screens[4..].concat();
    assert!(!second.contains("Thief") && !second.contains("Back"), "{second}");
    assert_eq!(game.waiting(), ["p2"]);
}
