//! Sharing cards out among piles, where each card may go only to some of them.

use crate::state::Rng;

/// Gives each card's pile, at random. `rooms` has each pile's size, and `allowed` each card's piles
/// by their places there. Where that cannot be done, as few cards as possible go astray.
pub(super) fn share_out(rooms: &[usize], allowed: &[Vec<usize>], rng: &mut Rng) -> Vec<usize> {
    let mut placing =
        Placing { allowed, free: rooms.to_vec(), held: vec![Vec::new(); rooms.len()] };
    let mut order = Vec::from_iter(0..allowed.len());
    rng.shuffle(&mut order);
    order.sort_by_key(|&card| allowed[card].len());
    let mut strays = Vec::new();
    for card in order {
        let pile = placing.any_free(allowed[card].iter().copied(), rng);
        match pile.or_else(|| placing.make_room(card, &mut vec![false; rooms.len()], rng)) {
            Some(pile) => placing.put(card, pile),
            None => strays.push(card),
        }
    }
    for card in strays {
        placing.any_free(0..rooms.len(), rng).into_iter().for_each(|pile| placing.put(card, pile));
    }
    let mut piles = vec![0; allowed.len()];
    for (pile, cards) in placing.held.iter().enumerate() {
        cards.iter().for_each(|&card| piles[card] = pile);
    }
    piles
}

struct Placing<'a> {
    allowed: &'a [Vec<usize>],
    /// By pile.
    free: Vec<usize>,
    held: Vec<Vec<usize>>,
}

impl Placing<'_> {
    fn put(&mut self, card: usize, pile: usize) {
        self.free[pile] -= 1;
        self.held[pile].push(card);
    }

    /// The pile of a free place, evenly among those in these piles.
    fn any_free(
        &self,
        mut piles: impl Iterator<Item = usize> + Clone,
        rng: &mut Rng,
    ) -> Option<usize> {
        let places: usize = piles.clone().map(|pile| self.free[pile]).sum();
        let mut place = (places > 0).then(|| rng.below(places as u64) as usize)?;
        piles.find(|&pile| place.checked_sub(self.free[pile]).map(|rest| place = rest).is_none())
    }

    /// Frees a place for a card whose piles are full, by moving others on.
    fn make_room(&mut self, card: usize, is_tried: &mut [bool], rng: &mut Rng) -> Option<usize> {
        let mut piles = self.allowed[card].clone();
        piles.retain(|&pile| !std::mem::replace(&mut is_tried[pile], true));
        rng.shuffle(&mut piles);
        for pile in piles {
            rng.shuffle(&mut self.held[pile]);
            for at in 0..self.held[pile].len() {
                let other = self.held[pile][at];
                let free = self.any_free(self.allowed[other].iter().copied(), rng);
                if let Some(next) = free.or_else(|| self.make_room(other, is_tried, rng)) {
                    self.held[pile].swap_remove(at);
                    self.free[pile] += 1;
                    self.put(other, next);
                    return Some(pile);
                }
            }
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    fn all_ways(rooms: &[usize], allowed: &[Vec<usize>]) -> Vec<Vec<usize>> {
        let ways = (0..200).map(|seed| share_out(rooms, allowed, &mut Rng::new(seed)));
        Vec::from_iter(BTreeSet::from_iter(ways))
    }

    #[test]
    fn finds_every_way_that_fits_and_no_other() {
        assert_eq!(
            all_ways(&[1, 1, 1], &[vec![0, 1], vec![1, 2], vec![0, 2]]),
            [[0, 1, 2], [1, 2, 0]]
        );
    }

    #[test]
    fn fills_every_pile_where_nothing_fits() {
        assert_eq!(all_ways(&[1, 2], &[vec![0], vec![0], vec![1]]), [[0, 1, 1], [1, 0, 1]]);
    }
}
