//! The pack's matches, and how they go when its bot plays both heroes.

use anyhow::{Context, Result, bail};
use onplay::lab::simulate;
use onplay::{Catalog, Rules, Setup};

pub const SEATS: [&str; 2] = ["p1", "p2"];

/// One of the pack's matches, and how it went.
pub struct Duel {
    pub(crate) setup: Setup,
    /// For each seat.
    pub(crate) heroes: [Hero; 2],
    pub(crate) games: u64,
    /// Of each game.
    pub(crate) turns: Vec<u64>,
}

/// One side of a duel.
pub(crate) struct Hero {
    pub name: String,
    pub wins: u64,
    /// The hero skill, and the cards of the deck.
    pub cards: Vec<Usage>,
}

pub(crate) struct Usage {
    id: String,
    pub name: String,
    /// In all the games together.
    pub played: u64,
}

impl Duel {
    /// Has the pack's bot play so many games of each match.
    pub fn measure_all(rules: &Rules, games: u64, seed: u64) -> Result<Vec<Self>> {
        rules.matches().into_iter().map(|id| Self::measure(rules, id, games, seed)).collect()
    }

    fn measure(rules: &Rules, id: &str, games: u64, seed: u64) -> Result<Self> {
        let setup = rules.setup(id)?;
        let catalog = rules.catalog();
        let [one, other] = SEATS.map(|seat| {
            Hero::new(&catalog, &setup, seat).with_context(|| {
                format!("`{id}` should give {seat} a name, a deck and a hero skill")
            })
        });
        let mut duel = Self { heroes: [one?, other?], setup, games, turns: Vec::new() };
        // One game at a time, since a tally of many knows only their mean length.
        for game in 0..games {
            let tally = simulate(rules, &duel.setup, &[], 1, seed.wrapping_add(game))?;
            if let Some(failed) = tally.failures().next() {
                bail!("a game of `{id}` failed with seed {}: {}", failed.seed, failed.message);
            }
            duel.turns.push(tally.mean_turns() as u64);
            for (seat, hero) in duel.heroes.iter_mut().enumerate() {
                hero.wins += tally.wins(seat);
                // No card is in two decks.
                hero.cards.iter_mut().for_each(|card| card.played += tally.times_played(&card.id));
            }
        }
        Ok(duel)
    }

    pub(crate) fn percent_won(&self, seat: usize) -> f64 {
        100.0 * self.heroes[seat].wins as f64 / self.games as f64
    }

    pub(crate) fn mean_turns(&self) -> f64 {
        self.turns.iter().sum::<u64>() as f64 / self.games as f64
    }
}

impl Hero {
    fn new(catalog: &Catalog, setup: &Setup, seat: &str) -> Option<Self> {
        let name = setup.get(seat, "name")?.as_str()?.to_owned();
        let skill = setup.get(seat, "hero")?;
        let deck = setup.get(seat, "deck")?;
        let deck = catalog.decks.iter().find(|each| deck == each.id)?;
        let is_own = |id: &str| skill[0] == id || deck.cards.iter().any(|each| each.card == id);
        let own = catalog.cards.iter().filter(|card| is_own(&card.id));
        let cards =
            own.map(|card| Usage { id: card.id.clone(), name: card.name.clone(), played: 0 });
        Some(Self { name, wins: 0, cards: cards.collect() })
    }
}
