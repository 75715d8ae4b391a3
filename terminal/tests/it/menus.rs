use onplay::Loader;
use onplay_terminal::{Chosen, Menu, Terminal, describe};

use crate::{plain, shows};

#[test]
fn a_headline_is_framed_above_the_story() {
    let (mut terminal, transcript) = Terminal::scripted(80, 24, "\n");
    let menu = Menu::new("Den").headline("Jackpot!").story("You win 40 gold.");
    assert_eq!(terminal.choose(&menu).unwrap(), Chosen::Item(0));
    shows(&transcript.text(), &["║    Jackpot!    ║", "You win 40 gold."]);
}

#[test]
fn a_long_story_says_that_there_is_more_and_a_long_detail_gets_the_spare_rows() {
    let lines = |count| String::from_iter((1..=count).map(|line| format!("Line {line}.\n")));
    let (mut terminal, transcript) = Terminal::scripted(80, 24, "⇟⇟⇟\n");
    terminal.choose(&Menu::new("Tale").story(lines(30))).unwrap();
    let shop = (0..4).fold(Menu::new("Shop"), |menu, _| menu.item("Ware", lines(8)));
    terminal.choose(&shop).unwrap();
    let screens = transcript.screens();
    shows(&screens[0], &["Line 1.", "PgDn for more"]);
    shows(&screens[3], &["Line 30."]);
    shows(&screens[4], &["┃ Line 8."]);
}

#[test]
fn work_under_way_turns_a_spinner_until_ctrl_c() {
    let menu = Menu::new("Forge").prompt("Forging");
    let (mut terminal, transcript) = Terminal::scripted(80, 24, "1");
    assert!(terminal.busy(&menu).unwrap() && terminal.busy(&menu).unwrap());
    assert_ne!(transcript.screens()[0], transcript.screens()[1]);
    assert!(!Terminal::scripted(80, 24, "^c").0.busy(&menu).unwrap());

    let (mut terminal, transcript) = plain("");
    assert!(terminal.busy(&menu).unwrap() && terminal.busy(&menu).unwrap());
    assert_eq!(transcript.text().matches("Forging").count(), 1);
}

#[test]
fn a_printed_card_is_described_with_its_keywords_and_flavour() {
    let patch = "cards: {pummel: {extends: pummel, meta: {flavour: Again.}}}";
    let rules = Loader::new().patch(patch).load("../examples/rogueforge/pack").unwrap();
    shows(&describe(&rules, "pummel"), &["Hit for 2", "\nExhaust: Once played", "\n“Again.”"]);
    shows(&describe(&rules, "defend"), &["Gain 5 Block.\nBlock: "]);
    assert_eq!(describe(&rules, "no_such_card"), "");
}

#[test]
fn a_picture_keeps_a_packs_text_as_text() {
    let (mut terminal, transcript) = Terminal::scripted(40, 10, "");
    terminal.choose(&Menu::new("<b>&")).unwrap();
    shows(&transcript.pictures()[0], &["&lt;b>&amp;"]);
}
