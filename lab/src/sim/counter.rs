//! Counts games as they end, by index, with no look-up and no allocation after the first few.

use super::record::{Held, Record};
use super::results::{CardCounts, CardTally, FAILURES_KEPT, FailedGame, Occasions, Tally};
use crate::stats::Sums;

#[derive(Debug, Clone)]
pub struct Counter {
    tally: Tally,
    /// Games, by their number of turns.
    turns: Vec<u64>,
    /// By card, and then by seat.
    cards: Vec<CardCounter>,
}

#[derive(Debug, Clone, Copy, Default)]
struct CardCounter {
    drawn: OccasionCounter,
    played: OccasionCounter,
    gained: OccasionCounter,
    used: u64,
}

#[derive(Debug, Clone, Copy, Default)]
struct OccasionCounter {
    total: Occasions,
    /// The last game that was counted, from 1.
    last: u64,
}

impl OccasionCounter {
    #[inline(always)]
    fn add(&mut self, game: u64, held: Held, winners: u32) {
        self.total.times += 1;
        if self.last != game {
            self.last = game;
            self.total.games += 1;
            if winners.wrapping_shr(held.seat.into()) & 1 != 0 {
                self.total.wins += 1;
            }
        }
    }
}

impl CardCounter {
    fn counts(&self) -> CardCounts {
        let [drawn, played, gained] = [self.drawn, self.played, self.gained].map(|it| it.total);
        CardCounts { drawn, played, gained, used: self.used }
    }
}

/// What the rules say of a card.
#[derive(Debug, Clone)]
pub struct CardInfo {
    pub id: String,
    pub name: String,
}

impl Counter {
    pub fn new(seats: usize, stats: usize, cards: usize) -> Self {
        let wins = vec![0; seats];
        let stats = vec![Sums::default(); seats * stats];
        let tally = Tally { wins, stats, ..Tally::default() };
        Self { tally, turns: Vec::new(), cards: vec![CardCounter::default(); cards * seats] }
    }

    /// Games must come in the order of their numbers.
    #[inline]
    pub fn add(&mut self, game: &Record) {
        let tally = &mut self.tally;
        tally.games += 1;
        if let Some(message) = &game.error {
            tally.errors += 1;
            if tally.failures.len() < FAILURES_KEPT {
                let message = message.clone();
                tally.failures.push(FailedGame { game: game.number + 1, seed: game.seed, message });
            }
            return;
        }
        tally.draws += u64::from(game.is_draw());
        tally.losses += u64::from(game.is_lost);
        tally.first_wins += u64::from(game.won(game.first.into()));
        for (seat, wins) in tally.wins.iter_mut().enumerate() {
            *wins += u64::from(game.won(seat));
        }
        if game.is_shared || !game.scores.is_empty() {
            add_results(tally, game);
        }
        if self.turns.len() <= game.turns as usize {
            self.turns.resize(game.turns as usize + 1, 0);
        }
        self.turns[game.turns as usize] += 1;
        tally.actions.add(game.actions as i64);
        for (sums, &value) in tally.stats.iter_mut().zip(&game.stats) {
            if value != 0 {
                sums.add(value);
            }
        }
        let (number, seats, cards) = (tally.games, tally.wins.len(), &mut self.cards[..]);
        let place = |held: Held| held.card as usize * seats + usize::from(held.seat);
        for &held in &game.drawn {
            cards[place(held)].drawn.add(number, held, game.winners);
        }
        for &held in &game.gained {
            cards[place(held)].gained.add(number, held, game.winners);
        }
        for used in &game.uses {
            let card = &mut cards[place(used.held)];
            card.used += u64::from(used.is_pick);
            if used.is_play {
                card.played.add(number, used.held, game.winners);
            }
        }
    }

    /// `dealt` are the cards that the match starts with in a zone that is not in play, each with its seat.
    pub fn finish(
        self,
        dealt: impl Iterator<Item = (usize, Option<usize>)>,
        describe: impl Fn(usize) -> CardInfo,
    ) -> Tally {
        let Self { mut tally, turns, cards } = self;
        tally.turns = (0..).zip(turns).filter(|&(_, games)| games > 0).collect();
        let cards = cards.chunks(tally.wins.len());
        let mut dealt_to = vec![Vec::new(); cards.len()];
        dealt.for_each(|(card, seat)| dealt_to[card].push(seat));
        for (index, (seats, dealt_to)) in cards.zip(dealt_to).enumerate() {
            let counts = seats.iter().map(CardCounter::counts);
            let CardCounts { drawn, played, gained, used } = CardCounts::total(counts.clone());
            let is_playable = !dealt_to.is_empty() || drawn.times > 0 || played.times > 0;
            if is_playable || used > 0 {
                let had_it = |&(seat, counts): &(usize, CardCounts)| {
                    dealt_to.contains(&Some(seat)) || counts != CardCounts::default()
                };
                let by_seat = counts.enumerate().filter(had_it).collect();
                let CardInfo { id, name } = describe(index);
                tally.cards.insert(
                    id,
                    CardTally { name, is_playable, drawn, played, gained, used, by_seat },
                );
            }
        }
        tally
    }
}

fn add_results(tally: &mut Tally, game: &Record) {
    if game.is_shared {
        tally.shared += 1;
        tally.shared_wins.resize(tally.wins.len(), 0);
        for (seat, wins) in tally.shared_wins.iter_mut().enumerate() {
            *wins += u64::from(game.won(seat));
        }
    }
    tally.scores.resize(game.scores.len(), Default::default());
    for (total, score) in tally.scores.iter_mut().zip(&game.scores) {
        total.games += u64::from(score.is_some());
        total.sums.add(score.unwrap_or(0));
    }
}

#[cfg(test)]
mod tests {
    use super::super::record::Use;
    use super::*;

    fn game(number: u64) -> Record {
        let held = |seat| Held { card: 0, seat };
        Record {
            number,
            error: (number % 4 == 3).then(|| format!("fault {number}")),
            winners: [1, 2, 0, 1][number as usize % 4],
            turns: number as u32 % 3,
            stats: vec![number as i64, -1],
            drawn: vec![held(0), held(1), held(0)],
            uses: [true, true, false]
                .map(|is_play| Use { held: held(0), is_pick: true, is_play })
                .into(),
            ..Record::default()
        }
    }

    fn count(numbers: impl Iterator<Item = u64>) -> Tally {
        let mut counter = Counter::new(2, 1, 3);
        numbers.for_each(|number| counter.add(&game(number)));
        let id = |card: usize| ["pup", "idle", "absent"][card].to_owned();
        counter.finish([(1, Some(0))].into_iter(), |card| CardInfo { id: id(card), name: id(card) })
    }

    #[test]
    fn a_game_counts_once_a_seat_and_a_failed_game_not_at_all() {
        let tally = count(0..4);
        assert_eq!((tally.games, tally.errors, tally.draws, &*tally.wins), (4, 1, 1, &[1, 1][..]));
        assert_eq!(Vec::from_iter(tally.cards.keys()), ["idle", "pup"]);
        let pup = &tally.cards["pup"];
        assert_eq!(pup.drawn, Occasions { times: 9, games: 6, wins: 2 });
        assert_eq!((pup.played, pup.used), (Occasions { times: 6, games: 3, wins: 1 }, 9));
        let seats = [0, 1].map(|seat| pup.by_seat[&seat]);
        assert_eq!(seats.map(|counts| (counts.drawn.times, counts.used)), [(6, 9), (3, 0)]);
        assert_eq!(Vec::from_iter(tally.cards["idle"].by_seat.keys()), [&0]);
    }

    #[test]
    fn parts_add_up_to_the_whole_in_any_order() {
        let parts = [2, 0, 1].map(|part| count((0..100).filter(|number| number % 3 == part)));
        assert_eq!(Tally::total(&parts), count(0..100));
    }
}
