//! Who beats whom, how soon, and with which cards.

use std::collections::BTreeSet;

use crate::duel::Duel;

/// All of it, in lines that fit 80 columns.
pub fn text(duels: &[Duel]) -> String {
    [matrix(duels), lengths(duels), usage(duels)].join("\n")
}

fn hero_names(duels: &[Duel]) -> BTreeSet<&str> {
    duels.iter().flat_map(|duel| &duel.heroes).map(|hero| hero.name.as_str()).collect()
}

/// The duels that a hero is in, each with the hero's seat.
fn duels_of<'a>(duels: &'a [Duel], hero: &str) -> impl Iterator<Item = (&'a Duel, usize)> {
    let seat_in = move |duel: &Duel| duel.heroes.iter().position(|each| each.name == hero);
    duels.iter().filter_map(move |duel| Some((duel, seat_in(duel)?)))
}

fn matrix(duels: &[Duel]) -> String {
    let heroes = hero_names(duels);
    let line = |first: &str, cell: &dyn Fn(&str) -> String| {
        let cells = heroes.iter().map(|rival| format!("{:>20}", cell(rival)));
        format!("  {first:10}{}\n", String::from_iter(cells))
    };
    let games = duels.first().map_or(0, |duel| duel.games);
    let plural = if games == 1 { "" } else { "s" };
    let mut text =
        format!("How often each row beats each column, over {games} game{plural} of the bot\n");
    text += &line("", &str::to_owned);
    for hero in &heroes {
        text += &line(hero, &|rival| {
            let met =
                duels_of(duels, hero).find(|(duel, seat)| duel.heroes[1 - seat].name == rival);
            met.map_or("-".to_owned(), |(duel, seat)| {
                format!("{:.1}% in {:.0} turns", duel.percent_won(seat), duel.mean_turns)
            })
        });
    }
    text
}

fn lengths(duels: &[Duel]) -> String {
    let mut text = format!("{:28}{:>7}{:>7}{:>7}\n", "Turns of a game", "Mean", "Least", "Most");
    for duel in duels {
        let pair = format!("{} against {}", duel.heroes[0].name, duel.heroes[1].name);
        let (least, most) = (duel.turn_range.start(), duel.turn_range.end());
        text += &format!("  {pair:26}{:>7.1}{least:>7}{most:>7}\n", duel.mean_turns);
    }
    text
}

/// A column for each hero.
fn usage(duels: &[Duel]) -> String {
    let columns = Vec::from_iter(hero_names(duels).into_iter().map(|hero| usage_of(duels, hero)));
    let mut text = "Times a game that each hero plays a card, or uses the hero skill\n".to_owned();
    for row in 0..columns.iter().map(Vec::len).max().unwrap_or(0) {
        let cells =
            columns.iter().map(|column| format!("{:25}", column.get(row).map_or("", |cell| cell)));
        text += &format!("  {}\n", String::from_iter(cells).trim_end());
    }
    text
}

/// The hero's name, and then a line for each card, the most played first.
fn usage_of(duels: &[Duel], hero: &str) -> Vec<String> {
    let mut cards = Vec::<(&str, u64)>::new();
    let mut games = 0;
    for (duel, seat) in duels_of(duels, hero) {
        games += duel.games;
        for card in &duel.heroes[seat].cards {
            match cards.iter_mut().find(|(name, _)| *name == card.name) {
                Some((_, played)) => *played += card.played,
                None => cards.push((&card.name, card.played)),
            }
        }
    }
    cards.sort_by_key(|&(_, played)| std::cmp::Reverse(played));
    let lines = cards
        .iter()
        .map(|(name, played)| format!("{name:16}{:>5.2}", *played as f64 / games as f64));
    [hero.to_uppercase()].into_iter().chain(lines).collect()
}
