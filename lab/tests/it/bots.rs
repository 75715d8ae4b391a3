use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use onplay_engine::knowledge::Witness;
use onplay_engine::run::{Game, GameError};
use onplay_lab::bots::{Bot, Decision, Mind, Player};
use onplay_lab::sim::{Effort, Matchup};

use crate::support::{given, id, load, play};

/// What a bot picks on each of some seeds: an action's card, or the cards of an answer.
fn picks(game: &mut Game, bot: &str, seeds: u64) -> Vec<String> {
    picks_after(game, &None, bot, seeds)
}

fn picks_after(
    game: &mut Game,
    witness: &Option<Arc<Witness>>,
    bot: &str,
    seeds: u64,
) -> Vec<String> {
    let player = Player::named(game.rules(), bot, None).unwrap();
    let on_seed = |seed| {
        let mut mind = Mind::new(seed);
        mind.witness.clone_from(witness);
        let picks = player.decide(game, &mut mind).unwrap().to_vec();
        let thing = |pick: usize| match game.question() {
            Some(question) => question.options[pick],
            None => game.choices()[pick].params[0],
        };
        let ids = BTreeSet::from_iter(picks.into_iter().map(|pick| id(game, thing(pick))));
        Vec::from_iter(ids).join(" ")
    };
    (0..seeds).map(on_seed).collect()
}

#[test]
fn random_and_eager_are_even_over_their_options() {
    for (bot, options) in [("random", 6), ("eager", 5)] {
        let mut counts = BTreeMap::<String, u32>::new();
        for pick in picks(&mut given("one", 1), bot, 1000 * options) {
            *counts.entry(pick).or_default() += 1;
        }
        assert_eq!(counts.len() as u64, options, "{counts:?}");
        assert!(counts.values().all(|count| (900..1100).contains(count)), "{counts:?}");
    }
}

#[test]
fn every_bot_gives_only_valid_answers() {
    let mut game = given("quiet_one", 1);
    let witness = play(&mut game, "bargain");
    let valid = BTreeSet::from(["ogre pup", "ogre wolf"].map(String::from));
    assert_eq!(BTreeSet::from_iter(picks(&mut game, "random", 30)), valid);
    for bot in ["eager", "nosy", "greedy", "mcts:5"] {
        assert!(
            BTreeSet::from_iter(picks_after(&mut game, &witness, bot, 5)).is_subset(&valid),
            "{bot}"
        );
    }
    assert_eq!(picks(&mut game, "dearest", 5), ["ogre wolf"; 5]);
}

#[test]
fn a_packs_bot_takes_its_best_score() {
    assert_eq!(picks(&mut given("one", 1), "dearest", 5), ["ogre"; 5]);
}

#[test]
fn no_bot_sees_what_its_seat_may_not() {
    for bot in ["nosy", "greedy", "mcts:20"] {
        let [one, other] =
            [("one", 1), ("other", 2)].map(|(id, seed)| picks(&mut given(id, seed), bot, 20));
        assert_eq!(one, other, "{bot}");
    }
    assert!(BTreeSet::from_iter(picks(&mut given("one", 1), "nosy", 20)).len() > 1);
}

fn first_seats_share(bots: [&str; 2], games: u64) -> f64 {
    let rules = load("examples/skirmish/pack");
    let wins = [0, 1].map(|side| {
        let bots = [bots[side], bots[1 - side]].map(String::from);
        let matchup = Matchup::named(&rules, "wolves_knights", &bots).unwrap();
        let tally = matchup.tally(1, 0..games / 2, Effort::default());
        assert_eq!(tally.errors, 0, "{:?}", tally.failures);
        tally.wins[side]
    });
    (wins[0] + wins[1]) as f64 / games as f64
}

#[test]
fn greedy_beats_random_and_eager() {
    assert!(first_seats_share(["greedy", "random"], 60) >= 0.8);
    assert!(first_seats_share(["greedy", "eager"], 60) >= 0.7);
}

#[test]
fn mcts_finds_a_win_that_starts_with_a_poor_move() {
    assert_eq!(picks(&mut given("two_steps", 1), "mcts", 5), ["pact"; 5]);
}

struct Always(usize);

impl Bot for Always {
    fn decide(&self, _: &mut Decision, picks: &mut Vec<usize>) -> Result<(), GameError> {
        picks.push(self.0);
        Ok(())
    }
}

#[test]
fn a_hosts_bot_plays_and_its_wrong_answer_is_a_failed_game() {
    let mut matchup = Matchup::named(&load("cli/tests/packs/duel.yaml"), "mirror", &[]).unwrap();
    matchup.players_mut()[1] = Player::new("first", Always(0));
    let tally = matchup.tally(1, 0..50, Effort::threads(2));
    assert!(tally.errors == 0 && tally.wins[1] > 35, "{:?}", tally.wins);
    matchup.players_mut()[1] = Player::new("lost", Always(999));
    let tally = matchup.tally(1, 0..50, Effort::threads(2));
    assert_eq!(tally.errors, 50);
    assert!(tally.failures[0].message.contains("no option 999"));
}

#[test]
fn a_turn_that_never_ends_is_a_failed_game() {
    let rules = load("lab/tests/packs/secrets.yaml");
    let matchup = Matchup::named(&rules, "endless", &["eager".to_owned()]).unwrap();
    let tally = matchup.tally(1, 0..1, Effort::threads(1));
    assert!(tally.failures[0].message.contains("turn 1 has not ended"), "{:?}", tally.failures);
}
