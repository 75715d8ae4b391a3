use std::collections::BTreeSet;
use std::sync::Arc;

use onplay_engine::ids::Thing;
use onplay_engine::knowledge::{Dealer, Past, Redeal, Witness};
use onplay_engine::run::Game;
use onplay_engine::state::{Setup, State};
use onplay_lab::bots::{Mind, Player};
use onplay_lab::sim::Matchup;

use crate::support::{given, id, load, pile, play, step};

const P1: Thing = Thing::seat(0);
const P2: Thing = Thing::seat(1);

/// Every pile with each card's values, the seats, and the generator.
fn table(game: &Game) -> String {
    let (rules, state) = (game.rules(), game.state());
    let shown = |&thing: &Thing| {
        let cells = rules.schema.attrs.with_ids().filter(|(_, attr)| !attr.ty.is_entity());
        let values = Vec::from_iter(cells.map(|(cell, _)| state.get(rules, thing, cell)));
        (id(game, thing), values)
    };
    let piles = State::card_piles(rules)
        .chain([State::seats_pile(rules)])
        .map(|pile| state.piles.get(pile));
    let piles = Vec::from_iter(piles.map(|pile| Vec::from_iter(pile.iter().map(shown))));
    format!("{piles:?} {:?} {}", state.rng, game.choices().len())
}

fn redeal(game: &Game, witness: &Option<Arc<Witness>>, seat: Thing, seed: u64) -> Redeal {
    Dealer::new(game, witness.as_ref().unwrap().past(seat), seat).unwrap().deal(seed).unwrap()
}

fn assert_play_alike(copies: [Game; 2], decisions: usize) {
    let random = Player::named(copies[0].rules(), "random", None).unwrap();
    let [one, other] = copies.map(|mut game| {
        let (mut mind, mut tables) = (Mind::new(1), vec![table(&game)]);
        while tables.len() < decisions && !game.is_over() {
            step(&mut game, &random, &mut mind);
            tables.push(table(&game));
        }
        tables
    });
    assert_eq!(one, other);
}

#[test]
fn hidden_places_vars_and_the_generator_leave_no_trace() {
    let games = [given("one", 1), given("other", 2)];
    for seed in 0..20 {
        let [one, other] = games.each_ref().map(|game| game.redealt(P1, seed).unwrap());
        assert_eq!(one.state().piles, other.state().piles);
        let offered = |game: &Game| {
            let choices = game.choices().iter();
            Vec::from_iter(choices.map(|at| (at.action, id(game, at.params[0]).to_owned())))
        };
        assert_eq!(offered(&one), offered(&games[0]));
        assert_play_alike([one, other], 12);
    }
}

#[test]
fn a_copy_keeps_what_is_seen_and_deals_the_rest_every_way() {
    let game = given("one", 1);
    let (mut secrets, mut tops) = (BTreeSet::new(), BTreeSet::new());
    let hidden = |game: &Game| {
        let mut cards = ["hand", "secrets", "deck"].map(|zone| pile(game, P2, zone)).concat();
        cards.sort_unstable();
        cards.join(" ")
    };
    for seed in 0..40 {
        let mut copy = game.redealt(P1, seed).unwrap();
        assert_eq!(pile(&copy, P1, "hand"), pile(&game, P1, "hand"));
        assert_eq!(hidden(&copy), hidden(&game));
        tops.insert(pile(&copy, P1, "deck")[0].to_owned());
        let secret = pile(&copy, P2, "secrets").concat();
        // The secret that was dealt is the one that listens.
        play(&mut copy, "pup");
        assert_eq!(pile(&copy, P2, "hand").len(), if secret == "hoard" { 3 } else { 2 });
        assert_eq!(pile(&copy, P2, "discard"), [&secret]);
        secrets.insert(secret);
    }
    assert_eq!(Vec::from_iter(secrets), ["hoard", "snare"]);
    assert_eq!(tops.len(), 5);
}

#[test]
fn the_options_of_another_seat_are_listed_anew() {
    let mut games = [given("one", 1), given("other", 2)];
    for game in &mut games {
        let pass = game.choices().len() - 1;
        game.answer([pass][..].into(), None).unwrap();
    }
    for seed in 0..20 {
        assert_play_alike(games.each_ref().map(|game| game.redealt(P1, seed).unwrap()), 6);
    }
}

#[test]
fn a_question_keeps_the_cards_that_it_shows_but_not_their_places() {
    let games = ["quiet_one", "quiet_other"].map(|id| {
        let mut game = given(id, id.len() as u64);
        let witness = play(&mut game, "search");
        (game, witness)
    });
    for seed in 0..20 {
        let copies = games.each_ref().map(|(game, witness)| redeal(game, witness, P1, seed).game);
        let options = &copies[0].question().unwrap().options;
        let shown = Vec::from_iter(options.iter().map(|&card| id(&copies[0], card)));
        assert_eq!(shown, ["ogre", "pup", "wolf"]);
        assert_play_alike(copies, 6);
    }
}

#[test]
fn dealing_twice_is_dealing_once_at_any_point_of_a_real_game() {
    for pack in ["examples/skirmish/pack", "examples/arden/pack", "examples/rogueforge/pack"] {
        let rules = load(pack);
        let eager = Player::named(&rules, "eager", None).unwrap();
        for (seed, name) in (0..).zip(Matchup::ids(&rules).iter().take(3)) {
            let setup = Setup::of_match(&rules, name).unwrap();
            let mut game = Game::start(rules.clone(), &setup, seed).unwrap();
            let (mut mind, mut start) = (Mind::new(seed), game.clone());
            start.deal_table(&setup, seed).unwrap();
            mind.follow(&start, State::seats(&rules));
            while let Some(seat) = game.asked() {
                let copies = [1, 2].map(|first| redeal(&game, &mind.witness, seat, first));
                let dealt_again = |copy: Redeal| {
                    let past = Past { trail: copy.trail.as_ref(), ..Past::default() };
                    Dealer::new(&copy.game, past, seat).unwrap().deal(3).unwrap().game
                };
                assert_play_alike(copies.map(dealt_again), 3);
                step(&mut game, &eager, &mut mind);
            }
        }
    }
}
