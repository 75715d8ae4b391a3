//! Seeded random games of each pack's first match. `ONPLAY_GAMES=N` plays more of them.

use std::collections::BTreeMap;

use onplay::lab::{Bot, simulate};
use onplay::{Decision, Game, Outcome, Rules, Setup, View};

use crate::numbers::{numbers, pack};

fn first_match(rules: &Rules) -> Setup {
    rules.setup(rules.matches()[0]).unwrap()
}

/// A card that was played to a trick.
struct Play {
    seat: usize,
    card: String,
    legal_cards: usize,
}

/// A finished game.
struct Played {
    decisions: usize,
    plays: Vec<Play>,
    view: View,
    outcome: Outcome,
}

impl Played {
    fn new(mut game: Game, bot: &mut Bot) -> Self {
        let mut decisions = 0;
        let mut plays = Vec::new();
        while game.asked().is_some() {
            let answer = bot.choose(&game).unwrap();
            if game.stage() == Some("trick") {
                let Decision { seat, options, .. } = game.decision().unwrap();
                let card = options[answer.picks()[0]].label.replace("Play ", "");
                plays.push(Play { seat: place(&seat), card, legal_cards: options.len() });
            }
            game.answer(answer).unwrap();
            decisions += 1;
        }
        Self { decisions, plays, view: game.view("p1").unwrap(), outcome: game.outcome().unwrap() }
    }

    fn score(&self, seat: usize) -> f64 {
        self.outcome.scores[&self.view.seats[seat % 4].id] as f64
    }

    fn number(&self, seat: usize, id: &str) -> f64 {
        self.view.seats[seat % 4].number(id) as f64
    }

    fn cards_in(&self, zone: &str) -> f64 {
        let piles = self.view.zones.iter().filter(|pile| pile.id == zone);
        piles.map(|pile| pile.count as f64).sum()
    }

    fn legal_cards(&self) -> f64 {
        self.plays.iter().map(|play| play.legal_cards as f64).sum()
    }
}

fn place(seat: &str) -> usize {
    seat[1..].parse::<usize>().unwrap() - 1
}

/// Sums by the name of the measure.
#[derive(Default)]
struct Totals(BTreeMap<String, f64>);

impl Totals {
    fn add(&mut self, measure: impl Into<String>, value: impl Into<f64>) {
        *self.0.entry(measure.into()).or_default() += value.into();
    }
}

/// Every number of the game must be among those that `measure` adds.
fn assert_every_number(game: &str, games: u64, measure: fn(&Played, &mut Totals)) {
    let games = std::env::var("ONPLAY_GAMES").map_or(games, |count| count.parse().unwrap());
    let rules = pack(game);
    let setup = first_match(&rules);
    let mut bot = Bot::new(&rules, "random", 1).unwrap();
    let mut totals = Totals::default();
    for seed in 0..games {
        measure(&Played::new(rules.start(&setup, seed).unwrap(), &mut bot), &mut totals);
    }
    assert!(numbers(game).count() > 5);
    numbers(game).for_each(|row| row.assert_near(totals.0[row.measure] / games as f64, games));
}

#[test]
fn goofspiel_has_its_numbers() {
    assert_every_number("goofspiel", 1_000, |game, totals| {
        let margin = game.score(0) - game.score(1);
        totals.add("points_p1", game.score(0));
        totals.add("points_p2", game.score(1));
        totals.add("margin_p1", margin);
        totals.add("absolute_margin", margin.abs());
        totals.add("p1_wins", game.outcome.winners == ["p1"]);
        totals.add("p2_wins", game.outcome.winners == ["p2"]);
        totals.add("draw", game.outcome.draw);
        totals.add("tied_rounds", game.cards_in("unclaimed"));
        totals.add("points_discarded", 91.0 - game.score(0) - game.score(1));
    });
}

#[test]
fn blackjack_has_its_numbers() {
    assert_every_number("blackjack", 10_000, |game, totals| {
        let ending = game.outcome.reason.ending.as_deref();
        totals.add("return", game.score(0));
        totals.add("win", game.outcome.winners == ["p1"]);
        totals.add("loss", game.outcome.losers == ["p1"]);
        totals.add("draw", game.outcome.draw);
        totals.add("player_busts", ending == Some("bust"));
        totals.add("dealer_busts", ending == Some("dealer_bust"));
        totals.add("decisions", game.decisions as f64);
        totals.add("cards_dealt", 52.0 - game.cards_in("deck"));
    });
}

#[test]
fn hearts_has_its_numbers() {
    assert_every_number("hearts", 600, |game, totals| {
        let plays = &game.plays;
        let scores = [0, 1, 2, 3].map(|seat| game.score(seat));
        for (seat, score) in scores.into_iter().enumerate() {
            totals.add(format!("points_p{}", seat + 1), score);
            totals.add(format!("points_opener_plus_{seat}"), game.score(plays[0].seat + seat));
            totals.add("seats_with_0_points", score == 0.0);
        }
        let is_heart = |play: &Play| play.card.ends_with('♥');
        let queen = plays.iter().position(|play| play.card == "Q♠").unwrap();
        let first_heart = plays.iter().position(is_heart).unwrap();
        totals.add("moon_shot", game.outcome.reason.ending.as_deref() == Some("moon"));
        totals.add("highest_points", scores.into_iter().fold(0.0, f64::max));
        totals.add("points_of_queen_player", scores[plays[queen].seat]);
        totals.add("trick_of_queen_of_spades", (queen / 4 + 1) as f64);
        totals.add("trick_of_first_heart", (first_heart / 4 + 1) as f64);
        for (index, play) in plays.iter().enumerate() {
            totals.add("tricks_led_with_hearts", index % 4 == 0 && is_heart(play));
            totals.add("plays_with_one_legal_card", play.legal_cards == 1);
        }
        totals.add("legal_cards_summed_over_52_plays", game.legal_cards());
        totals.add("cards_passed_or_played", game.decisions as f64);
    });
}

#[test]
fn euchre_has_its_numbers() {
    // `p1` deals.
    assert_every_number("euchre", 2_000, |game, totals| {
        let maker = place(game.view.vars["maker"].as_str().unwrap());
        let passes = game.view.vars.get("passes").map_or(0, |passes| passes.as_i64().unwrap());
        for seat in 0..4 {
            totals.add(format!("tricks_dealer_plus_{seat}"), game.number(seat, "tricks"));
            totals.add(format!("maker_is_dealer_plus_{seat}"), maker == seat);
        }
        for points in [-2.0, 1.0, 2.0, 4.0] {
            totals.add(format!("return_maker_is_{points}"), game.score(maker) == points);
        }
        let tricks = game.number(maker, "tricks") + game.number(maker + 2, "tricks");
        totals.add("tricks_of_makers", tricks);
        totals.add("return_dealer", game.score(0));
        totals.add("return_maker", game.score(maker));
        totals.add("alone", game.cards_in("hand") > 0.0);
        totals.add("trump_named_in_round_2", passes >= 4);
        totals.add("dealer_stuck", passes == 7);
        totals.add("decisions", game.decisions as f64);
        totals.add("cards_played", game.plays.len() as f64);
        totals.add("legal_cards_summed_over_plays", game.legal_cards());
    });
}

/// The simulator plays far more games in the same time, and deals the pokers too.
#[test]
fn a_simulation_has_the_wins_and_decisions() {
    const GAMES: u64 = 30_000;
    for game in ["kuhn_poker", "leduc_poker", "goofspiel", "blackjack", "hearts", "euchre"] {
        let rules = pack(game.trim_end_matches("_poker"));
        let tally = simulate(&rules, &first_match(&rules), &["random"], GAMES, 1).unwrap();
        assert_eq!(tally.errors(), 0);
        let share = |count: u64| count as f64 / GAMES as f64;
        let mut checked = 0;
        for row in numbers(game) {
            let mean = match row.measure {
                "p1_wins" | "win" => share(tally.wins(0)),
                "p2_wins" => share(tally.wins(1)),
                "draw" => share(tally.draws()),
                "decisions" | "cards_passed_or_played" => tally.mean_decisions(),
                _ => continue,
            };
            row.assert_near(mean, GAMES);
            checked += 1;
        }
        assert!(checked > 0, "{game}");
    }
}
