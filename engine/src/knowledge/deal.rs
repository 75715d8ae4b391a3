//! Dealing the hidden cards among the hidden spots.
//!
//! The seat is taken to know which cards are hidden, as from deck lists, but not where each is.
//! Those that no list tells of are taken to be any of the pack's.

use super::{Viewer, cards};
use crate::compiled::Compiled;
use crate::ids::{DefinitionId, PileId, Thing, ZoneId};
use crate::kinds::Traits;
use crate::pack::Name;
use crate::pack::defs::SeenBy;
use crate::state::Rng;
use crate::state::State;
use crate::types::Ty;

/// In place of the definition of a card that could be any. It sorts last.
const UNKNOWN: DefinitionId = DefinitionId::new(u32::MAX);

/// The stock of the cards that are out of the game.
const GONE: Thing = Thing::new(u32::MAX);

/// Where a card lies that its zone does not show to the seat.
#[derive(Debug, Clone, Copy)]
pub(super) struct HiddenSpot {
    pub pile: PileId,
    pub zone: ZoneId,
    /// Cards are dealt only within their stock: the one that the zone names, or else one seat's, or
    /// none where seats share a hidden pile.
    pub stock: Thing,
}

/// What is put in a [`HiddenSpot`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Content {
    pub definition: DefinitionId,
    /// The true card, if the seat gets to see it. Otherwise none, and it is as printed.
    pub model: Thing,
}

impl<'a> Viewer<'a> {
    /// The cards that are not open, in the order of [`spots`](Self::spots).
    pub(super) fn hidden_cards(&self) -> impl Iterator<Item = Thing> + use<'a> {
        let viewer = *self;
        let Self { rules, state, .. } = viewer;
        let may_hide = move |held: &&[Thing]| {
            let zone = held.first().map(|&card| &rules.schema.zones[state.records[card].zone]);
            zone.is_some_and(|zone| zone.seen_by != SeenBy::All)
        };
        let piles = State::card_piles(rules).map(|pile| state.piles.get(pile)).filter(may_hide);
        piles.flatten().copied().filter(move |&card| !viewer.is_open(card))
    }

    /// The cards in sight that are face down, and whose faces it may not look at.
    pub(super) fn unknown_faces(&self) -> impl Iterator<Item = Thing> + use<'a> {
        let viewer = *self;
        let has_any = !self.rules.schema.extras.face.is_none();
        let all = has_any.then(|| cards(self.rules, self.state)).into_iter().flatten();
        all.filter(move |&card| viewer.is_open(card) && !viewer.knows_face(card))
    }

    /// What is dealt: the hidden cards, and then those faces.
    fn unknown(&self) -> impl Iterator<Item = Thing> + use<'a> {
        self.hidden_cards().chain(self.unknown_faces())
    }

    pub(super) fn hidden_count(&self) -> usize {
        if self.state.work.has_shown {
            return self.hidden_cards().count();
        }
        let count = |held: &[Thing]| match held.first() {
            Some(&card) if self.rules.schema.zones[self.state.records[card].zone].is_shared => {
                held.iter().filter(|&&card| !self.is_open(card)).count()
            }
            Some(&card) if !self.is_open(card) => held.len(),
            _ => 0,
        };
        State::card_piles(self.rules).map(|pile| count(self.state.piles.get(pile))).sum()
    }

    pub(super) fn spots(&self) -> Vec<HiddenSpot> {
        let zones = &self.rules.schema.zones;
        let is_one_stock = zones.with_ids().any(|(id, zone)| {
            zone.is_shared && zone.seen_by != SeenBy::All && named_stock(self.rules, id).is_none()
        });
        let place = |card: Thing| {
            let record = &self.state.records[card];
            // A face-down card that changed hands in sight is still one of its first owner's.
            let owner = match self.is_open(card) {
                true => self.state.original_owner(self.rules, card),
                false => record.owner(),
            };
            let stock = if is_one_stock { Thing::NONE } else { owner };
            let stock = named_stock(self.rules, record.zone).unwrap_or(stock);
            let stock = if zones[record.zone].is_gone { GONE } else { stock };
            HiddenSpot { pile: record.pile, zone: record.zone, stock }
        };
        self.unknown().map(place).collect()
    }

    /// A content for each of the `spots`. The cards in `seen` keep their values, and those that
    /// the waiting question shows also their piles.
    pub(super) fn deal(&self, spots: &[HiddenSpot], seen: &[Thing], rng: &mut Rng) -> Vec<Content> {
        let definition = |card: Thing| self.state.records[card].definition;
        let mut dealt: Vec<Option<Content>> = vec![None; spots.len()];
        let mut revealed = Vec::new();
        let hidden = spots.len() - self.unknown_faces().count();
        for card in self.revealed() {
            let pile = self.state.records[card].pile;
            let is_free =
                |&at: &usize| at < hidden && spots[at].pile == pile && dealt[at].is_none();
            let free = Vec::from_iter((0..spots.len()).filter(is_free));
            if !revealed.contains(&card) {
                let place = free[rng.below(free.len() as u64) as usize];
                dealt[place] = Some(Content { definition: definition(card), model: card });
                revealed.push(card);
            }
        }
        // Sorted, so that where the cards really are has no bearing on the deal.
        let mut pool = Vec::with_capacity(spots.len());
        for (card, place) in self.unknown().zip(spots) {
            if !revealed.contains(&card) {
                let rank = seen.iter().position(|&other| other == card);
                let known =
                    rank.map_or(self.state.taken_for(self.rules, card), |_| Some(definition(card)));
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
                for (place, dealt) in spots.iter().zip(&mut dealt) {
                    let is_in_play = self.rules.schema.zones[place.zone].is_in_play;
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
                    let model = rank.map_or(Thing::NONE, |rank| seen[rank as usize]);
                    *dealt = Some(Content { definition, model });
                }
            }
        }
        dealt.into_iter().flatten().collect()
    }
}

/// The stock that a zone names. Those count down from [`GONE`], by the first zone with that name.
fn named_stock(rules: &Compiled, zone: ZoneId) -> Option<Thing> {
    let zones = &rules.catalog.zones;
    let name = &zones[zone.entry()?].def.stock.as_ref()?.value;
    let is_alike = |stock: &Name| stock.value == *name;
    let first = zones.iter().position(|(_, zone)| zone.def.stock.as_ref().is_some_and(is_alike))?;
    Some(Thing::new(GONE.raw() - 1 - first as u32))
}

/// The pack's cards of the types that these hidden ones have, or all if none of those is known.
fn likely_cards(rules: &Compiled, hidden: impl Iterator<Item = DefinitionId>) -> Vec<DefinitionId> {
    let type_of = |card: DefinitionId| rules.schema.definitions[card].traits & Traits::TYPES;
    let types: Traits = hidden.filter(|&card| card != UNKNOWN).map(type_of).collect();
    rules
        .card_definitions()
        .filter(|&card| types.is_empty() || type_of(card).intersects(types))
        .collect()
}

/// Whether a printed var of the card names the zone, as one that says where it is played does.
fn belongs_in(rules: &Compiled, definition: DefinitionId, zone: ZoneId) -> bool {
    let blank = crate::state::State::default();
    rules.schema.vars.iter().any(|&cell| {
        rules.schema.attrs[cell].ty == Ty::Zone
            && blank.get(rules, Thing::of_definition(definition), cell) == i64::from(zone)
    })
}
