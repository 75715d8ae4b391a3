//! Whole games, in which the table must stay readable and in its place.

use onplay::{Loader, Setup};
use onplay_terminal::{Ending, Session, Terminal, Transcript};

use crate::{against_a_bot, shows};

/// The first option is taken each time.
fn whole_game(pack: &str, id: &str, (width, height): (u16, u16)) -> Transcript {
    let rules = Loader::new().load(format!("../examples/{pack}/pack")).unwrap();
    let mut game = rules.start_with_events(&rules.setup(id).unwrap(), 3).unwrap();
    let (mut terminal, transcript) = Terminal::scripted(width, height, &"\n".repeat(2000));
    let ending = against_a_bot(&game).play(&mut terminal, &mut game, &mut ()).unwrap();
    assert!(matches!(ending, Ending::Over(_)), "{pack}");
    transcript
}

fn row_of(screen: &str, words: &str) -> Option<usize> {
    screen.lines().position(|line| line.contains(words))
}

#[test]
fn nothing_moves_between_turns() {
    let games =
        [("skirmish", "wolves_mages"), ("arden", "guardian_artisan"), ("rogueforge", "bench_d")];
    for (pack, id) in games {
        for size in [(80, 24), (120, 40)] {
            let screens = whole_game(pack, id, size).screens();
            let rows =
                |screen: &str| ["(you)", "Log ─"].map(|words| row_of(screen, words).unwrap());
            for screen in &screens {
                assert_eq!(rows(screen), rows(&screens[0]), "{}{screen}", screens[0]);
            }
        }
    }
}

#[test]
fn skirmish_looks_as_the_manual_shows() {
    let is_busy = |screen: &String| screen.contains("Turn 11\n") && screen.contains('›');
    for size @ (width, height) in [(80, 24), (120, 40)] {
        let transcript = whole_game("skirmish", "wolves_knights", size);
        let screens = transcript.screens();
        let busy = screens.iter().position(is_busy).unwrap();
        let kept = [&screens[0], &screens[busy], screens.last().unwrap()].map(String::as_str);
        insta::assert_snapshot!(format!("skirmish_{width}x{height}"), kept.join("\n"));
        if width == 120 {
            onplay_example_support::keep_picture("play", &transcript.pictures()[busy]);
        }
    }
}

#[test]
fn a_cards_effect_is_shown_however_many_numbers_and_neighbours_it_has() {
    let cards = (0..10).map(|number| {
        format!(
            "  relic{number}: {{type: character, text: Zap them all at once., statuses: [taunt],
              stats: {{cost: 1, attack: 10, hp: 12, charges: 1, patience: 2, brilliance: 3}}}}\n"
        )
    });
    let pack = "game: {format: 1, extends: tcg}\nvars: {charges: {}, patience: {}, brilliance: {}}";
    let rules = Loader::new().load_text(&format!("{pack}\ncards:\n{}", String::from_iter(cards)));
    let rules = rules.unwrap();
    for (zone, most) in [("hand", 10), ("board", 7)] {
        for count in 1..=most {
            let mut setup = Setup::new();
            setup.set("p1", zone, Vec::from_iter((0..count).map(|at| format!("relic{at}"))));
            let (mut terminal, transcript) = Terminal::scripted(80, 24, "");
            let mut game = rules.start(&setup, 1).unwrap();
            against_a_bot(&game).play(&mut terminal, &mut game, &mut ()).unwrap();
            let screen = &transcript.screens()[0];
            let table = screen.split("Log ─").next().unwrap();
            assert_eq!(table.matches("Zap").count(), count, "{screen}");
            assert!(!screen.contains("1 charges"), "{screen}");
        }
    }
}

#[test]
fn empty_slots_are_drawn_on_both_sides() {
    let screen = &crate::press(&mut crate::parlour(), &mut (), "")[0];
    assert_eq!(screen.matches("╭7╌").count(), 2, "{screen}");
    assert_eq!(screen.matches("╭1╌").count(), 1, "{screen}");
}

#[test]
fn at_a_crowded_table_the_viewers_hand_stays_in_sight() {
    let seats = Vec::from_iter((3..=16).map(|seat| format!("p{seat}: {{stats: {{hp: 9}}}}")));
    let pack = format!(
        "game: {{format: 1, extends: tcg}}\nseats: {{{}}}
cards: {{pup: {{type: character, stats: {{hp: 1}}}}}}
matches: {{crowd: {{p1: {{hand: [pup]}}}}}}",
        seats.join(", ")
    );
    let rules = Loader::new().load_text(&pack).unwrap();
    let mut game = rules.start(&rules.setup("crowd").unwrap(), 1).unwrap();
    let (mut terminal, transcript) = Terminal::scripted(80, 24, "\n");
    Session::new().play(&mut terminal, &mut game, &mut ()).unwrap();
    shows(&transcript.screens()[1], &["there is more", "(you)", "[Pup"]);
}
