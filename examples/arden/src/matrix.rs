//! Who beats whom, when the pack's bot plays both heroes.

use std::collections::BTreeSet;

use anyhow::{Context, Result, bail};
use onplay::lab::{Tally, simulate};
use onplay::{Rules, Setup};

pub const SEATS: [&str; 2] = ["p1", "p2"];

/// One of the pack's matches, and how it went.
pub struct Duel {
    pub setup: Setup,
    /// For each seat.
    pub heroes: [String; 2],
    tally: Tally,
}

impl Duel {
    pub fn measure_all(rules: &Rules, games: u64, seed: u64) -> Result<Vec<Self>> {
        let measure = |id: &str| {
            let setup = rules.setup(id)?;
            let [one, other] = SEATS.map(|seat| {
                hero(&setup, seat).with_context(|| format!("`{id}` names no deck for {seat}"))
            });
            let tally = simulate(rules, &setup, &[], games, seed)?;
            if let Some(failed) = tally.failures().next() {
                bail!("a game of `{id}` failed with seed {}: {}", failed.seed, failed.message);
            }
            Ok(Self { heroes: [one?, other?], setup, tally })
        };
        rules.matches().into_iter().map(measure).collect()
    }

    /// Its cell of the matrix, if it is between these two.
    fn cell(&self, hero: &str, rival: &str) -> Option<String> {
        let seat = (0..2).find(|&at| self.heroes[at] == hero && self.heroes[1 - at] == rival)?;
        let (wins, turns) = (self.tally.win_rate(seat)?, self.tally.mean_turns());
        Some(format!("{:.1}% in {turns:.0} turns", 100.0 * wins.rate))
    }
}

/// A hero is named after its deck.
fn hero(setup: &Setup, seat: &str) -> Option<String> {
    let deck = setup.get(seat, "deck")?;
    let (initial, rest) = deck.as_str()?.split_at_checked(1)?;
    Some(initial.to_uppercase() + rest)
}

pub fn text(duels: &[Duel], games: u64) -> String {
    let heroes = BTreeSet::from_iter(duels.iter().flat_map(|duel| &duel.heroes));
    let line = |first: &str, cell: &dyn Fn(&str) -> String| {
        let cells = heroes.iter().map(|rival| format!("{:>20}", cell(rival)));
        format!("{first:10}{}\n", String::from_iter(cells))
    };
    let mut text =
        format!("How often each row beats each column, over {games} games of the bot:\n");
    text += &line("", &str::to_owned);
    for hero in &heroes {
        let cell = |rival: &str| duels.iter().find_map(|duel| duel.cell(hero, rival));
        text += &line(hero, &|rival| cell(rival).unwrap_or_else(|| "-".to_owned()));
    }
    text
}
