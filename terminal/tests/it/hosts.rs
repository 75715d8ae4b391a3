use onplay::{Answer, Decision, Game};
use onplay_terminal::{Chosen, Host, Menu, SaveFile, Terminal, Typed};

use crate::{against_a_bot, ids, parlour, plain, press, shows};

#[derive(Default)]
struct Typist {
    changes: usize,
}

impl Host for Typist {
    fn status(&self, _: &Game) -> String {
        "Floor 3".to_owned()
    }

    fn changed(&mut self, _: &Game) -> Result<(), String> {
        self.changes += 1;
        Ok(())
    }

    fn typing_prompt(&self, _: &Game, _: &Decision) -> Option<String> {
        Some("Say it".to_owned())
    }

    fn read(&mut self, game: &Game, line: &str) -> Result<Typed, String> {
        let options = game.decision().unwrap().options;
        let tidy = Answer::from(options.iter().position(|at| at.label == "Play Tidy").unwrap());
        match line {
            "squall" => Ok(Typed::new([tidy, [0, 1].into()], "Two go back")),
            "half" => Ok(Typed::new([tidy, [0].into()], "")),
            _ => Err(format!("No word {line}")),
        }
    }

    fn hint(&mut self, _: &Game) -> Option<String> {
        Some("squall".to_owned())
    }
}

#[test]
fn a_typed_line_is_previewed_then_played_and_undone_whole() {
    let (mut game, mut host) = (parlour(), Typist::default());
    let (before, screens) = (ids(&game, "hand"), press(&mut game, &mut host, "squal\nl\n^u"));
    shows(&screens[6], &["Floor 3", "> squal█", "No word squal"]);
    shows(&screens[7], &["Two go back"]);
    assert!(!screens[8].contains("Play Tidy"), "{}", screens[8]);
    assert_eq!((ids(&game, "hand"), host.changes), (before, 2));
}

#[test]
fn a_line_whose_second_answer_is_refused_changes_nothing() {
    let mut game = parlour();
    let before = game.save();
    press(&mut game, &mut Typist::default(), "half\n");
    assert_eq!(game.save(), before);
}

#[test]
fn a_hint_fills_the_line() {
    shows(&press(&mut parlour(), &mut Typist::default(), "x\t")[2], &["> squall█", "Two go back"]);
    let ((mut terminal, transcript), mut game) = (plain("quit\n/hint\nsquall\n"), parlour());
    against_a_bot(&game).play(&mut terminal, &mut game, &mut Typist::default()).unwrap();
    shows(&transcript.text(), &["No word quit", "Hint: squall | Two go back"]);
    assert_eq!(ids(&game, "discard"), ["tidy"]);
}

#[test]
fn a_game_saved_in_a_question_goes_on_there() {
    let (folder, mut game) = (tempfile::tempdir().unwrap(), parlour());
    let mut host = SaveFile(folder.path().join("game.save"));
    shows(&press(&mut game, &mut host, "2s")[2], &["Saved to"]);
    let mut restored = game.rules().restore_from(&host.0).unwrap();
    shows(&press(&mut restored, &mut host, "")[0], &["Put back"]);

    let mut host = SaveFile(host.0.join("under a file"));
    let screens = press(&mut game, &mut host, "s");
    assert!(!screens[1].contains("Saved to") && screens[1] != screens[0], "{}", screens[1]);
}

#[test]
fn a_menu_gives_an_item_a_save_a_line_or_the_end() {
    let menu = Menu::new("Camp").story("It rains.").item("Rest", "Heal 9.").item("Dig", "").saves();
    let on_screen = Terminal::scripted(80, 24, "↓\nsa sword\n");
    for (mut terminal, transcript) in [on_screen, plain("2\nsave\na sword\n")] {
        assert_eq!(terminal.choose(&menu).unwrap(), Chosen::Item(1));
        assert_eq!(terminal.choose(&menu).unwrap(), Chosen::Save);
        assert_eq!(terminal.read_line(&menu).unwrap().unwrap(), "a sword");
        assert_eq!(terminal.choose(&menu).unwrap(), Chosen::Quit);
        shows(&transcript.text(), &["Camp", "It rains.", "Rest", "Heal 9."]);
    }
}
