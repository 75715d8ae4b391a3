//! The pack's matches, and how they go when its bot plays both heroes.

use std::ops::RangeInclusive;

use anyhow::{Context, Result, bail};
use onplay::lab::{Tally, simulate};
use onplay::{Catalog, Rules, Setup};

pub const SEATS: [&str; 2] = ["p1", "p2"];

/// One of the pack's matches, and how it went.
pub struct Duel {
    pub(crate) setup: Setup,
    /// For each seat.
    pub(crate) heroes: [Hero; 2],
    pub(crate) games: u64,
    pub(crate) mean_turns: f64,
    pub(crate) turn_range: RangeInclusive<u32>,
}

/// One side of a duel.
pub(crate) struct Hero {
    pub name: String,
    pub wins: u64,
    /// The hero skill, and the cards of the deck.
    pub cards: Vec<Usage>,
}

pub(crate) struct Usage {
    pub name: String,
    /// In all the games together.
    pub played: u64,
}

impl Duel {
    /// Has the pack's bot play so many games of each match.
    pub fn measure_all(rules: &Rules, games: u64, seed: u64) -> Result<Vec<Self>> {
        let catalog = rules.catalog();
        catalog.matches.iter().map(|id| Self::measure(rules, &catalog, id, games, seed)).collect()
    }

    fn measure(rules: &Rules, catalog: &Catalog, id: &str, games: u64, seed: u64) -> Result<Self> {
        let setup = rules.setup(id)?;
        let tally = simulate(rules, &setup, &[], games, seed)?;
        if let Some(failed) = tally.failures().next() {
            bail!("a game of `{id}` failed with seed {}: {}", failed.seed, failed.message);
        }
        let [one, other] = [0, 1].map(|seat| {
            Hero::new(catalog, &setup, &tally, seat).with_context(|| {
                format!("`{id}` should give {} a name, a deck and a hero skill", SEATS[seat])
            })
        });
        let turn_range = tally.turn_range().context("no game was played")?;
        Ok(Self {
            heroes: [one?, other?],
            setup,
            games,
            mean_turns: tally.mean_turns(),
            turn_range,
        })
    }

    pub(crate) fn percent_won(&self, seat: usize) -> f64 {
        100.0 * self.heroes[seat].wins as f64 / self.games as f64
    }
}

impl Hero {
    fn new(catalog: &Catalog, setup: &Setup, tally: &Tally, seat: usize) -> Option<Self> {
        let (wins, seat) = (tally.wins(seat), SEATS[seat]);
        let name = setup.get(seat, "name")?.as_str()?.to_owned();
        let skill = setup.get(seat, "hero")?;
        let deck = setup.get(seat, "deck")?;
        let deck = catalog.decks.iter().find(|each| deck == each.id)?;
        let is_own = |id: &str| skill[0] == id || deck.cards.iter().any(|each| each.card == id);
        let own = catalog.cards.iter().filter(|card| is_own(&card.id));
        // No card is in two decks.
        let cards =
            own.map(|card| Usage { name: card.name.clone(), played: tally.times_played(&card.id) });
        Some(Self { name, wins, cards: cards.collect() })
    }
}
