//! The stack, and the right to act.

use onplay::Game;

use crate::{press, seen_by_people, shows, start};

fn duel(first: &str, second: &str) -> Game {
    let patch = format!("matches: {{duel: {{p1: {first}, p2: {second}}}}}");
    let rules =
        onplay::Loader::new().patch(&patch).load("../stdlib/tests/packs/responses").unwrap();
    rules.start_with_events(&rules.setup("duel").unwrap(), 1).unwrap()
}

#[test]
fn the_stack_is_in_order_with_each_entrys_source_and_aim() {
    let mut game = duel("{hand: [point, deny, double], table: [fan]}", "{}");
    let screens = press(&mut game, &mut (), "112");
    shows(
        &screens[1],
        &["1 ▲Fan's ability  When", "2 ▲Point", "Respond to Fan's ability?", "e pass"],
    );
    shows(&screens[3], &["1 ▲Deny → Point", "2 ▲Fan's ability", "3 ▲Point", "you to act"]);
}

#[test]
fn a_lone_person_passes_by_itself_and_undo_goes_back_past_that() {
    let mut game = duel("{hand: [point, double]}", "{}");
    let screens = press(&mut game, &mut (), "1e1u");
    let asked = Vec::from_iter(screens.iter().filter(|screen| !screen.contains("is playing")));
    shows(asked[2], &["1 score", "Cast Double"]);
    shows(asked[3], &["The game is over."]);
    shows(asked[4], &["Taken back.", "1 score", "Cast Double"]);

    // The game is left as a host expects it: a seat that can only pass is asked.
    game.answer(0).unwrap();
    assert_eq!(game.asked(), Some("p1"));
}

#[test]
fn between_people_one_who_cannot_respond_is_asked_all_the_same() {
    let screens = seen_by_people(&mut duel("{hand: [point]}", "{}"), "\n1e\n");
    shows(&screens[3], &["P2, press Enter"]);
    shows(&screens[4], &["Turn 1: P1", "you to act", "Respond to Point?", "›1 Pass"]);
}

#[test]
fn what_a_card_is_doing_comes_before_its_text() {
    let patch = "
vars: {charging: {type: bool}}
stats: {might: {}}
cards: {ram: {type: spell, stats: {might: 12345}, text: Far too long a text for so narrow a card.}}
matches: {duel: {p1: {hand: [point], table: [{card: ram, charging: true}, fan, point, double, deny]}}}";
    let screens = press(&mut start("../stdlib/tests/packs/responses", patch), &mut (), "");
    shows(&screens[0], &["│charging Far"]);
}

#[test]
fn what_is_out_of_the_game_is_not_on_the_table() {
    let mut game = start("../stdlib/tests/packs/responses", "{}");
    let screens = press(&mut game, &mut (), "1eeeel");
    assert!(!screens.concat().contains("ceased"));
    assert_ne!(
        game.view("p1")
            .unwrap()
            .zones
            .iter()
            .filter(|at| at.id == "ceased")
            .map(|at| at.count)
            .sum::<usize>(),
        0
    );
}
