//! A seat that a match leaves out, and one that leaves in the middle of a trick.

use onplay::{Game, Loader};

use crate::support::repository;

const FIELD: &str = "
game: {format: 1, name: Field}
seats: {a: {}, b: {}, c: {optional: true}}
zones: {row: {in_play: true, slots: 2}, middle: {shared: true, in_play: true, slots: 1}}
turn: [actions: [wait]]
actions: {wait: {ends_turn: true}}
matches: {two: {a: {}}, three: {c: {}}}
";

#[test]
fn a_seat_that_is_left_out_has_no_slots() {
    for loader in [Loader::new(), Loader::new().plain()] {
        let rules = loader.load_text(FIELD).unwrap();
        for (id, slots) in [("two", 5), ("three", 7)] {
            let game = rules.start(&rules.setup(id).unwrap(), 0).unwrap();
            assert_eq!(game.evaluate("count(slots)").unwrap(), slots, "{id}");
        }
    }
}

/// Takes the first option so many times, or to the end.
fn play(game: &mut Game, answers: usize) {
    for _ in 0..answers {
        if game.asked().is_none() {
            return;
        }
        let twice = "count(trick) - count(distinct(trick, it.owner))";
        assert_eq!(game.evaluate(twice).unwrap(), 0, "a seat has two cards in the trick");
        game.answer(0).unwrap();
    }
}

#[test]
fn after_a_concession_each_seat_still_plays_one_card_to_a_trick() {
    for (folder, id) in [("hearts", "one_hand"), ("euchre", "any_dealer")] {
        let rules = Loader::new().load(repository().join("examples/gallery").join(folder)).unwrap();
        for (answers, seat) in (0..64).flat_map(|at| ["p1", "p2", "p3", "p4"].map(|it| (at, it))) {
            let mut game = rules.start(&rules.setup(id).unwrap(), answers as u64).unwrap();
            play(&mut game, answers);
            if game.asked().is_some() {
                game.concede(seat).unwrap();
                play(&mut game, 100);
                assert_eq!(game.asked(), None, "{folder}: {seat} concedes after {answers}");
                assert_eq!(game.evaluate("count(trick)").unwrap(), 0);
            }
        }
    }
}
