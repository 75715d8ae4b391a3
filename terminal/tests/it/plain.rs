use onplay_terminal::Ending;

use crate::{against_a_bot, parlour, plain, shows};

fn play(input: &str) -> (Ending, String) {
    let ((mut terminal, transcript), mut game) = (plain(input), parlour());
    (against_a_bot(&game).play(&mut terminal, &mut game, &mut ()).unwrap(), transcript.text())
}

#[test]
fn a_game_is_won_past_bad_lines() {
    let (ending, text) = play("0\nnine\n\nlook\n1\nback\n1\n3\n");
    assert!(matches!(ending, Ending::Over(outcome) if outcome.winners == ["p1"]));
    shows(&text, &["`0` is not a number from 1 to 4.", "`nine` is not", "Taunt: ", "You win!"]);
    assert_eq!(text.matches("-- Turn 1").count(), 1, "{text}");
    assert!(!text.contains('\x1b'));
}

#[test]
fn wrong_picks_are_refused_and_asked_again() {
    let (ending, text) = play("2\n1\n1 1\n2, 1\n");
    assert_eq!(ending, Ending::Quit);
    assert_eq!(text.matches("Put back (pick 2, in order)").count(), 3, "{text}");
    assert_eq!(text.matches("Choose an action").count(), 2, "{text}");
}
