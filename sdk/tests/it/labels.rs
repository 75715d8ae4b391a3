//! Prompts and the labels of actions.

use onplay::{Game, Loader, Setup};

/// A game in which `p1` holds a card with this ability.
fn start(ability: &str) -> Game {
    let pack = format!(
        r#"
game: {{format: 1, name: Labels, extends: tcg}}
setup: []
vars: {{plan: {{seen_by: owner}}}}
actions:
  wager:
    text: $self bets $$${{card.cost}} on ${{card}}[ against $rival]
    params: {{card: owner.hand, rival: {{among: owner.board, optional: true}}}}
cards:
  pup: {{type: character, stats: {{hp: 2}}}}
  ogre: {{type: character, stats: {{cost: 4, hp: 5}}}}
  riddle: {{type: spell, numbers: {{size: 2}}, abilities: [{{trigger: OnPlay, {ability}}}]}}
"#
    );
    let rules = Loader::new().load_memory([("game.yaml", pack)], "").unwrap();
    let mut setup = Setup::new();
    setup.set("p1", "hand", ["riddle"]).set("p1", "deck", ["ogre", "ogre"]).set("p1", "plan", 3);
    setup.set("p2", "board", ["pup", "ogre"]).set("p2", "hand", ["pup"]).set("p2", "plan", 7);
    rules.start(&setup, 0).unwrap()
}

fn prompt(ability: &str) -> String {
    let mut game = start(ability);
    game.answer(0).unwrap();
    let words = game.decision().unwrap().prompt;
    assert_eq!(game.rules().restore(&game.save()).unwrap().decision().unwrap().prompt, words);
    words
}

fn asked(seat: &str, names: &str, words: &str) -> String {
    prompt(&format!(
        "effects: [let: {{{names}}}, ask: {{seat: {seat}, among: board, prompt: \"{words}\"}}]"
    ))
}

#[test]
fn a_prompt_names_what_its_ability_knows() {
    let names = "foe: 'opponent.board[2]', foes: opponent.board, nobody: none";
    for (words, filled) in [
        ("Block $foe with $self?", "Block Ogre with Riddle?"),
        ("$foes (is/are) $opponent's", "Pup and Ogre are Player 2's"),
        ("Pick $size card(s) for $$${event.paid}", "Pick 2 cards for $0"),
        ("${foe.hp}, ${foe.attack}, ${foe.owner}", "5, 0, Player 2"),
        ("Pick[ for $nobody][ for $foe]", "Pick for Ogre"),
        ("Pay $5 or $gold", "Pay $5 or $gold"),
    ] {
        assert_eq!(asked("owner", names, words), filled);
    }
    let aimed = "target: SelectTarget, prompt: Aim $self for $size, effects: [damage: size]";
    assert_eq!(prompt(aimed), "Aim Riddle for 2");
}

#[test]
fn a_prompt_tells_the_asked_seat_no_secret() {
    let names = "mine: 'owner.hand[1]', top: 'owner.deck[1]'";
    let words = "$mine, ${mine.cost}, ${mine.id}, $top, ${owner.plan}, ${opponent.plan}";
    assert_eq!(asked("owner", names, words), "Ogre, 4, Ogre, a hidden card, 3, ?");
    assert_eq!(asked("opponent", names, words), "a hidden card, ?, ?, a hidden card, ?, 7");
}

#[test]
fn a_prompt_names_a_card_that_its_question_shows() {
    let steps = "effects: [let: {top: 'owner.deck[1]'}, ask: {among: top, prompt: Keep $top?}]";
    assert_eq!(prompt(steps), "Keep Ogre?");
}

#[test]
fn an_actions_label_is_a_template_too() {
    let options = start("effects: [draw]").decision().unwrap().options;
    assert_eq!(options.last().unwrap().label, "Player 1 bets $4 on Ogre");
}
