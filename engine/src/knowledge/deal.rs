//! Dealing the hidden cards among the hidden places.
//!
//! The seat is taken to know which cards are hidden, as from deck lists, but not where each is.
//! Those that no list tells of are taken to be any of the pack's.

use super::{Viewer, cards};
use crate::pack::defs::SeenBy;
use crate::rules::{DEFINITION_BASE, Ref, Rules, Ty, kind};
use crate::state::Rng;

/// In place of the definition of a card that could be any.
const UNKNOWN: u32 = u32::MAX;

/// Where a card lies that its zone does not show to the seat.
#[derive(Debug, Clone, Copy)]
pub(super) struct Place {
    pub pile: usize,
    pub zone: u8,
    /// Cards are dealt only within their stock: one seat's, or 0 where seats share a hidden pile.
    pub stock: Ref,
}

/// What is put in a [`Place`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Content {
    pub definition: u32,
    /// The true card, if the seat gets to see it. Otherwise none, and it is as printed.
    pub model: Ref,
}

impl<'a> Viewer<'a> {
    /// The cards that are not open, in the order of [`places`](Self::places).
    pub(super) fn covered_cards(&self) -> impl Iterator<Item = Ref> + use<'a> {
        let viewer = *self;
        cards(self.rules, self.state).filter(move |&card| !viewer.is_open(card))
    }

    pub(super) fn places(&self) -> Vec<Place> {
        let zones = &self.rules.schema.zones;
        let is_one_stock = zones.iter().any(|zone| zone.is_shared && zone.seen_by != SeenBy::All);
        let place = |card: Ref| {
            let record = &self.state.records[card as usize];
            let stock = if is_one_stock { 0 } else { record.owner() };
            Place { pile: record.pile.into(), zone: record.zone, stock }
        };
        self.covered_cards().map(place).collect()
    }

    /// A content for each of the `places`. The cards in `seen` keep their values, and those that
    /// the waiting question shows also their piles.
    pub(super) fn deal(&self, places: &[Place], seen: &[Ref], rng: &mut Rng) -> Vec<Content> {
        let definition = |card: Ref| self.state.records[card as usize].definition;
        let mut dealt: Vec<Option<Content>> = vec![None; places.len()];
        let mut revealed = Vec::new();
        for card in self.revealed() {
            let pile = usize::from(self.state.records[card as usize].pile);
            let is_free = |&at: &usize| places[at].pile == pile && dealt[at].is_none();
            let free = Vec::from_iter((0..places.len()).filter(is_free));
            if !revealed.contains(&card) {
                let place = free[rng.below(free.len() as u64) as usize];
                dealt[place] = Some(Content { definition: definition(card), model: card });
                revealed.push(card);
            }
        }
        // Sorted, so that where the cards really are has no bearing on the deal.
        let mut pool = Vec::with_capacity(places.len());
        for (card, place) in self.covered_cards().zip(places) {
            if !revealed.contains(&card) {
                let rank = seen.iter().position(|&other| other == card);
                let known = rank.map_or(self.state.taken_for(card), |_| Some(definition(card)));
                pool.push((place.stock, known.unwrap_or(UNKNOWN), rank.map(|rank| rank as u32)));
            }
        }
        pool.sort_unstable();
        if pool.iter().any(|&(_, definition, _)| definition == UNKNOWN) {
            let likely =
                likely_cards(self.rules, pool.iter().map(|&(_, definition, _)| definition));
            for (_, definition, _) in pool.iter_mut().filter(|card| card.1 == UNKNOWN) {
                *definition = likely[rng.below(likely.len() as u64) as usize];
            }
        }
        for stock in pool.chunk_by_mut(|a, b| a.0 == b.0) {
            rng.shuffle(stock);
            let id = stock[0].0;
            let mut left = stock;
            for wants_in_play in [true, false] {
                for (place, dealt) in places.iter().zip(&mut dealt) {
                    let is_in_play = self.rules.schema.zones[place.zone as usize].is_in_play;
                    if place.stock != id || is_in_play != wants_in_play || dealt.is_some() {
                        continue;
                    }
                    if is_in_play {
                        // Among the cards left, so that those passed over keep an even chance.
                        let fits = |&at: &usize| belongs_in(self.rules, left[at].1, place.zone);
                        let fitting = Vec::from_iter((0..left.len()).filter(fits));
                        if !fitting.is_empty() {
                            left.swap(0, fitting[rng.below(fitting.len() as u64) as usize]);
                        }
                    }
                    let Some(&mut (_, definition, rank)) = left.split_off_first_mut() else {
                        break;
                    };
                    let model = rank.map_or(0, |rank| seen[rank as usize]);
                    *dealt = Some(Content { definition, model });
                }
            }
        }
        dealt.into_iter().flatten().collect()
    }
}

/// The pack's cards of the types that these hidden ones have, or all if none of those is known.
fn likely_cards(rules: &Rules, hidden: impl Iterator<Item = u32>) -> Vec<u32> {
    let definitions = &rules.schema.definitions;
    let type_of = |card: u32| definitions[card as usize].record.traits as u32 & kind::ANY_TYPE;
    let types = hidden.filter(|&card| card != UNKNOWN).fold(0, |types, card| types | type_of(card));
    let all = rules.schema.first_card as u32..definitions.len() as u32;
    all.filter(|&card| types == 0 || type_of(card) & types != 0).collect()
}

/// Whether a printed var of the card names the zone, as one that says where it is played does.
fn belongs_in(rules: &Rules, definition: u32, zone: u8) -> bool {
    let blank = crate::state::State::default();
    rules.schema.vars.iter().any(|&cell| {
        rules.schema.attrs[cell as usize].ty == Ty::Zone
            && blank.get(rules, DEFINITION_BASE + definition, cell) == i64::from(zone)
    })
}
