use onplay::{Loader, Setup};
use onplay_terminal::{Ending, Session, Terminal};

use crate::{against_a_bot, ids, parlour, press, shows};

#[test]
fn the_table_has_the_packs_words_and_equal_options_once() {
    let screen = &press(&mut parlour(), &mut (), "")[0];
    shows(screen, &["Parlour", "30/30 health", "1 might", "Taunt", "Deal 30 damage", "4 End Turn"]);
    assert_eq!(screen.matches("Play Pup").count(), 1, "{screen}");
    assert!(!screen.contains("grudge") && !screen.contains('\x1b'), "{screen}");
}

#[test]
fn a_card_is_aimed_in_a_second_step_with_a_preview() {
    let mut game = parlour();
    let screens = press(&mut game, &mut (), "1↑\n");
    shows(&screens[1], &["Your", "Pup", "Esc back"]);
    shows(&screens[2], &["›3 Player 2", "Player 2 health 30 → 0"]);
    shows(&screens[3], &["║    You win!    ║", "┃ Player 2 has no health left."]);
    assert_eq!(game.outcome().unwrap().winners, ["p1"]);
}

#[test]
fn backing_out_of_a_step_changes_nothing() {
    let screens = press(&mut parlour(), &mut (), "1\x1b");
    assert_eq!(
        screens[2].lines().skip(1).take(4).collect::<String>(),
        screens[0].lines().skip(1).take(4).collect::<String>()
    );
    shows(&screens[2], &["›1 Play Dart"]);
}

#[test]
fn a_card_goes_to_the_slot_that_is_picked() {
    let mut game = parlour();
    press(&mut game, &mut (), "35");
    let view = game.view("p1").unwrap();
    assert_eq!(view.zone("p1", "board").unwrap().cards[0].slot, Some("p1.board[5]".into()));
}

#[test]
fn ordered_picks_are_given_in_their_order() {
    for (keys, top) in [("212\n", "pup"), ("221\n", "dart")] {
        let mut game = parlour();
        shows(&press(&mut game, &mut (), keys)[3], &["pick 2, in order", "[1]", "[2]"]);
        assert_eq!(game.evaluate("p1.deck[1].id").unwrap(), top);
    }
}

#[test]
fn enter_alone_fills_the_picks() {
    let screens = press(&mut parlour(), &mut (), "2\n\n\n");
    shows(&screens[3], &["1 [1]", "›2 [2]"]);
    shows(&screens[4], &["Choose an action"]);
}

#[test]
fn undo_takes_back_the_bots_turn_too_and_its_log() {
    let mut game = parlour();
    let (before, screens) = (ids(&game, "hand"), press(&mut game, &mut (), "4uu"));
    let [.., later, undone, refused] = &screens[..] else { panic!() };
    shows(later, &["Turn 3: Player 1"]);
    shows(undone, &["Taken back.", "Turn 1: Player 1"]);
    shows(refused, &["There is nothing to take back."]);
    assert!(!undone.contains("Turn 2"), "{undone}");
    assert_eq!((game.view("p1").unwrap().turn, ids(&game, "hand")), (1, before));
}

#[test]
fn the_bots_secrets_are_never_named() {
    let screens = press(&mut parlour(), &mut (), "4l");
    shows(&screens.concat(), &["secrets 7"]);
    assert!(!screens.concat().contains("Ambush"));
}

#[test]
fn two_people_see_only_their_own_hands() {
    let (mut terminal, transcript) = Terminal::scripted(80, 24, "\n4\n");
    Session::new().play(&mut terminal, &mut parlour(), &mut ()).unwrap();
    let screens = transcript.screens();
    let seen = screens.iter().map(|screen| (screen.contains("Dart"), screen.contains("Ambush")));
    assert_eq!(
        Vec::from_iter(seen),
        [(false, false), (true, false), (false, false), (false, true)]
    );
    shows(&screens[2], &["Player 2, press Enter"]);
}

#[test]
fn e_ends_the_turn_but_not_while_a_card_is_aimed() {
    for (keys, turn) in [("e", 3), ("1e", 1)] {
        let mut game = parlour();
        press(&mut game, &mut (), keys);
        assert_eq!(game.view("p1").unwrap().turn, turn);
    }
}

#[test]
fn quitting_takes_two_presses() {
    assert_eq!(press(&mut parlour(), &mut (), "qq4").len(), 2);
    let mut game = parlour();
    press(&mut game, &mut (), "q4");
    assert_eq!(game.view("p1").unwrap().turn, 3);
}

#[test]
fn looking_lists_what_statuses_do() {
    shows(&press(&mut parlour(), &mut (), "l")[1], &["hand (10)", "Taunt: "]);
}

#[test]
fn an_enemy_shows_its_intent() {
    let rules = Loader::new().load("../examples/rogueforge/pack").unwrap();
    let mut game = rules.start_with_events(&rules.setup("bench_a").unwrap(), 1).unwrap();
    let (mut terminal, transcript) = Terminal::scripted(80, 24, "");
    Session::new().play(&mut terminal, &mut game, &mut ()).unwrap();
    shows(
        &transcript.text(),
        &["Jaw Worm", "│⚔ 11 damage (Chomp)", "Hit the player for 11.", "3/3 energy"],
    );
}

#[test]
fn any_size_of_screen_will_do() {
    for (width, height) in [(0, 0), (1, 1), (12, 5), (40, 12), (150, 45)] {
        let mut game = parlour();
        let (mut terminal, _) = Terminal::scripted(width, height, "→←←\x1bl⇟\x1b⇞1↑\n");
        let ending = against_a_bot(&game).play(&mut terminal, &mut game, &mut ()).unwrap();
        assert!(matches!(ending, Ending::Over(_)), "{width}x{height}");
    }
}

#[test]
fn enter_alone_plays_a_whole_game() {
    let rules = Loader::new().load("../examples/skirmish/pack").unwrap();
    let mut game = rules.start_with_events(&rules.setup("wolves_mages").unwrap(), 3).unwrap();
    let screens = press(&mut game, &mut (), &"\n".repeat(500));
    shows(screens.last().unwrap(), &["The game is over."]);
}

#[test]
fn cards_have_their_present_numbers_and_the_log_has_sentences() {
    let rules = Loader::new().load("../examples/rogueforge/pack").unwrap();
    let seats = r#"{
        "player": {"deck": ["strike"], "strength": 3},
        "enemy": {"board": [{"card": "cultist", "vulnerable": 1}]}
    }"#;
    let mut game = rules.start_with_events(&Setup::from_json(seats).unwrap(), 1).unwrap();
    let (mut terminal, transcript) = Terminal::scripted(100, 30, "1");
    Session::new().play(&mut terminal, &mut game, &mut ()).unwrap();
    let screens = transcript.screens();
    shows(&screens[0], &["│Hit for 9.", "Strike (1). Hit for 13."]);
    shows(&screens[1], &[" You play Strike at Cultist.", "   You hit Cultist for 13."]);
}

#[test]
fn a_pack_says_what_is_a_hand_and_a_price() {
    let first_screen = |zone: &str, stat: &str, layout: &str| {
        let pack = format!(
            "
            game: {{format: 1}}
            seats: {{a: {{}}, b: {{}}}}
            zones: {{{zone}: {{seen_by: owner}}}}
            stats: {{{stat}: {{}}}}
            card_types: {{ware: {{}}}}
            cards: {{fig: {{type: ware, stats: {{{stat}: 2}}}}}}
            actions: {{rest: {{ends_turn: true}}}}
            turn: [actions: [rest]]
            matches: {{fair: {{a: {{{zone}: [fig]}}}}}}
            {layout}"
        );
        let rules = Loader::new().load_text(&pack).unwrap();
        let mut game = rules.start_with_events(&rules.setup("fair").unwrap(), 1).unwrap();
        let (mut terminal, transcript) = Terminal::scripted(80, 24, "\n");
        Session::new().play(&mut terminal, &mut game, &mut ()).unwrap();
        transcript.screens().swap_remove(1)
    };
    shows(&first_screen("hand", "cost", ""), &[" Fig ", "(2)╮"]);
    shows(
        &first_screen("bag", "coins", "layout: {hands: [bag], price: coins}"),
        &[" Fig ", "(2)╮"],
    );
    assert!(!first_screen("bag", "coins", "").contains("Fig"));
}

#[test]
fn any_card_on_the_table_can_be_read_with_its_keywords() {
    let screens = press(&mut parlour(), &mut (), "←\n");
    shows(&screens[1], &["┃ Pup: 2/2 health, 1 might, Taunt", "┃ Taunt: "]);
    assert!(!screens[1].contains('›'), "{}", screens[1]);
    // Enter only leads back to the options.
    assert_eq!(screens[2], screens[0]);
}

#[test]
fn the_viewers_seat_is_marked_and_has_the_matchs_name() {
    let rules = parlour().rules().clone();
    let mut setup = rules.setup("evening").unwrap();
    setup.set("p1", "name", "Ada").set("p2", "name", "The Host");
    let screen = &press(&mut rules.start(&setup, 1).unwrap(), &mut (), "")[0];
    shows(screen, &[" Ada (you) ", " The Host "]);
    assert!(!screen.contains("Player") && !screen.contains("Host (you)"), "{screen}");
}

#[test]
fn energy_that_is_spent_stays_on_the_screen() {
    let rules = Loader::new().load("../examples/rogueforge/pack").unwrap();
    let seats = r#"{"player": {"deck": ["bludgeon"]}, "enemy": {"board": ["cultist"]}}"#;
    let mut game = rules.start_with_events(&Setup::from_json(seats).unwrap(), 1).unwrap();
    let (mut terminal, transcript) = Terminal::scripted(80, 24, "1");
    Session::new().play(&mut terminal, &mut game, &mut ()).unwrap();
    shows(&transcript.screens()[1], &["0/3 energy", "│▲ Incantation"]);
}

#[test]
fn a_reward_lies_on_the_table_and_enter_takes_it() {
    let gift = "
cards:
  gift:
    type: spell
    abilities:
      - trigger: OnPlay
        target: CardSelector
        among: AllCardData
        target_conditions: [it is dart or it is pup]
        choose: {min: 0, max: 1}
        effects: [copy: hand]";
    let rules = Loader::new().patch(gift).load("tests/packs/parlour").unwrap();
    for (keys, hand) in [("1\n", vec!["pup"]), ("12", vec!["dart"]), ("13", vec![])] {
        let mut game = rules.start(Setup::new().set("p1", "hand", ["gift"]), 1).unwrap();
        let screens = press(&mut game, &mut (), keys);
        shows(&screens[1], &["│Deal 30 damage", "on offer╯", " 3 None"]);
        assert_eq!(ids(&game, "hand"), hand);
    }
}

#[test]
fn the_name_of_a_computed_field_agrees_with_its_number() {
    let patch = "fields: {paws: {applies_to: [character], value: it.attack}}";
    let rules = Loader::new().patch(patch).load("tests/packs/parlour").unwrap();
    let mut game = rules.start(&rules.setup("evening").unwrap(), 1).unwrap();
    shows(&press(&mut game, &mut (), "←")[1], &["1 might, 1 paw,"]);
}
