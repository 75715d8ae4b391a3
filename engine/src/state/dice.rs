//! Rolls and shuffles whose outcomes are given, as when a game is led back to what a seat has seen.

use std::collections::VecDeque;

use super::State;
use crate::compiled::RecordId;
use crate::ids::{DefinitionId, PileId, Thing};

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Dice {
    /// For each roll or shuffle to come: its number, or the cards' old places in their new order.
    /// One that is empty, or does not fit, is left to the generator.
    pub given: VecDeque<Vec<i64>>,
    /// Those so far, if they are wanted.
    pub thrown: Option<Vec<Throw>>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Throw {
    Roll {
        value: i64,
        low: i64,
        high: i64,
    },
    Shuffle {
        /// The cards beforehand, each as its identity and its definition.
        cards: Vec<(RecordId, DefinitionId)>,
        /// Their places there, in their new order.
        order: Vec<i64>,
        pile: PileId,
    },
}

impl State {
    /// Evenly from 0 up to but not including `bound`, which is not 0.
    #[inline]
    pub fn draw(&mut self, bound: u64) -> u64 {
        let drawn = self.rng.below(bound);
        self.unless_given(drawn as i64, 0, bound as i64 - 1) as u64
    }

    #[inline(always)]
    pub(super) fn unless_given(&mut self, rolled: i64, low: i64, high: i64) -> i64 {
        if self.dice.is_none() { rolled } else { self.given_roll(rolled, low, high) }
    }

    #[cold]
    fn given_roll(&mut self, rolled: i64, low: i64, high: i64) -> i64 {
        let value = match self.next_given()[..] {
            [given] if (low..=high).contains(&given) => given,
            _ => rolled,
        };
        self.note_throw(Throw::Roll { value, low, high });
        value
    }

    #[inline(always)]
    pub(super) fn shuffle_pile(&mut self, pile: PileId) {
        if self.dice.is_some() {
            return self.given_shuffle(pile);
        }
        self.rng.shuffle(self.piles.get_mut(pile));
    }

    #[cold]
    fn given_shuffle(&mut self, pile: PileId) {
        let before: Vec<Thing> = self.piles.get(pile).to_vec();
        let mut order = Vec::from_iter(0..before.len() as i64);
        self.rng.shuffle(&mut order);
        let given = self.next_given();
        let mut sorted = given.clone();
        sorted.sort_unstable();
        if sorted.into_iter().eq(0..before.len() as i64) {
            order = given;
        }
        for (card, &place) in self.piles.get_mut(pile).iter_mut().zip(&order) {
            *card = before[place as usize];
        }
        let records = before.iter().map(|&card| &self.records[card]);
        let cards = records.map(|record| (record.identity, record.definition)).collect();
        self.note_throw(Throw::Shuffle { cards, order, pile });
    }

    fn next_given(&mut self) -> Vec<i64> {
        self.dice.as_mut().and_then(|dice| dice.given.pop_front()).unwrap_or_default()
    }

    fn note_throw(&mut self, throw: Throw) {
        match self.dice.as_deref_mut() {
            Some(Dice { thrown: Some(thrown), .. }) => thrown.push(throw),
            Some(Dice { given, .. }) if given.is_empty() => self.dice = None,
            _ => {}
        }
    }

    /// Gives the outcomes of the next rolls and shuffles.
    pub fn give_throws(&mut self, mut given: Vec<Vec<i64>>) {
        while given.pop_if(|last| last.is_empty()).is_some() {}
        self.dice =
            (!given.is_empty()).then(|| Box::new(Dice { given: given.into(), thrown: None }));
    }
}
