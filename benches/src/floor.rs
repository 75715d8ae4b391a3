//! The floor: `bench_a` and nothing else, written straight in Rust. The starter deck fights a Jaw
//! Worm, and each option is as likely as any other.

use onplay_engine::state::Rng;

#[derive(Clone, Copy, PartialEq)]
enum Card {
    Strike,
    Defend,
    Bash,
}

#[derive(Clone, Copy, PartialEq)]
enum Move {
    Chomp,
    Thrash,
    Bellow,
}

#[derive(Debug, Clone, Copy)]
pub struct Fight {
    pub hp: i32,
    pub turns: u32,
}

/// The ten cards in one array: the draw pile, then the hand, then the discards.
struct Deck {
    cards: [Card; 10],
    drawable: usize,
}

impl Deck {
    /// Every turn takes five and discards five, so the pile is never short.
    fn draw(&mut self, rng: &mut Rng) -> [Card; 5] {
        if self.drawable == 0 {
            rng.shuffle(&mut self.cards);
            self.drawable = self.cards.len();
        }
        self.drawable -= 5;
        std::array::from_fn(|at| self.cards[self.drawable + at])
    }
}

fn cost(card: Card) -> i32 {
    if card == Card::Bash { 2 } else { 1 }
}

fn next_move(last: Move, streak: u32, rng: &mut Rng) -> Move {
    let [chomp, thrash, bellow] = match last {
        Move::Chomp => [0, 131, 189],
        Move::Thrash => [25, if streak < 2 { 30 } else { 0 }, 45],
        Move::Bellow => [4372, 5628, 0],
    };
    match rng.below(chomp + thrash + bellow) {
        roll if roll < chomp => Move::Chomp,
        roll if roll < chomp + thrash => Move::Thrash,
        _ => Move::Bellow,
    }
}

pub fn fight(seed: u64) -> Fight {
    let rng = &mut Rng::new(seed);
    let mut deck = Deck { cards: [Card::Strike; 10], drawable: 0 };
    deck.cards[5..9].fill(Card::Defend);
    deck.cards[9] = Card::Bash;
    let (mut fight, mut worm_hp) = (Fight { hp: 80, turns: 0 }, 40 + rng.below(5) as i32);
    let (mut worm_block, mut strength, mut vulnerable) = (0, 0, 0);
    let (mut planned, mut streak) = (Move::Chomp, 1);
    loop {
        fight.turns += 1;
        let (mut hand, mut held, mut energy, mut block) = (deck.draw(rng), 5, 3, 0);
        loop {
            let mut playable = (0..held).filter(|&at| cost(hand[at]) <= energy);
            let pick = rng.below(playable.clone().count() as u64 + 1);
            let Some(at) = playable.nth(pick as usize) else { break };
            let card = hand[at];
            (held, energy) = (held - 1, energy - cost(card));
            hand[at] = hand[held];
            if card == Card::Defend {
                block += 5;
                continue;
            }
            let base = if card == Card::Bash { 8 } else { 6 };
            let hit = if vulnerable > 0 { base * 3 / 2 } else { base };
            (worm_hp, worm_block) =
                (worm_hp - (hit - worm_block).max(0), (worm_block - hit).max(0));
            if worm_hp <= 0 {
                return fight;
            }
            vulnerable += if card == Card::Bash { 2 } else { 0 };
        }
        let hit;
        (hit, worm_block, strength) = match planned {
            Move::Chomp => (11 + strength, 0, strength),
            Move::Thrash => (7 + strength, 5, strength),
            Move::Bellow => (0, 6, strength + 3),
        };
        fight.hp = (fight.hp - (hit - block).max(0)).max(0);
        if fight.hp == 0 {
            return fight;
        }
        let next = next_move(planned, streak, rng);
        (streak, planned) = (if next == planned { streak + 1 } else { 1 }, next);
        vulnerable = (vulnerable - 1).max(0);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Against sts_lightspeed's million fights, within 4.5 standard errors.
    #[test]
    fn the_floor_plays_the_reference_fight() {
        let fights: Vec<Fight> = (0..40_000).map(fight).collect();
        let mean = |of: fn(&Fight) -> f64| fights.iter().map(of).sum::<f64>() / 40_000.0;
        assert!((mean(|fight| (fight.hp > 0).into()) - 0.85034).abs() < 0.008);
        assert!((mean(|fight| fight.turns.into()) - 8.5768).abs() < 0.059);
        assert!((mean(|fight| fight.hp.into()) - 34.080).abs() < 0.49);
    }
}
