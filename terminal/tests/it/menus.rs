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
