//! Dealing the hidden cards among the hidden spots.
//!
//! The seat is taken to know which cards are hidden, as from deck lists, but where each is only as far
//! as its [`Memory`] says. Those that no list tells of are taken to be any of the pack's.

use super::memory::PileSet;
use super::placing::share_out;
use super::{Memory, Viewer, cards};
use crate::compiled::Compiled;
use crate::ids::{DefinitionId, PileId, Thing, ZoneId};
use crate::kinds::Traits;
use crate::pack::Name;
use crate::pack::defs::SeenBy;
use crate::state::Rng;
use crate::state::State;
use crate::types::Ty;

/// In place of the definition of a card that could be any. It sorts last.
pub(crate) const UNKNOWN: DefinitionId = DefinitionId::new(u32::MAX);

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

/// Where the seat's memory lets a card be.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Leeway<'m> {
    Anywhere,
    Among(&'m PileSet),
    /// Only in the spot that it has.
    Fixed,
}

impl Leeway<'_> {
    /// Whether the card may be put in another spot, in this pile.
    pub fn allows(self, pile: PileId) -> bool {
        match self {
            Self::Anywhere => true,
            Self::Among(piles) => piles.contains(&pile),
            Self::Fixed => false,
        }
    }
}

/// A hidden card that is still to be dealt.
#[derive(Debug, Clone, Copy)]
struct Loose<'m> {
    stock: Thing,
    content: Content,
    /// Its place among the cards that the seat gets to see, if it is one.
    rank: Option<usize>,
    leeway: Leeway<'m>,
}

type Dealt<'m> = Vec<Option<(Content, Leeway<'m>)>>;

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
    pub(crate) fn unknown(&self) -> impl Iterator<Item = Thing> + use<'a> {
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

    /// A content for each of the `spots`.
    pub(super) fn deal(&self, memory: Option<&Memory>, rng: &mut Rng) -> Vec<Content> {
        self.deal_seen(&self.spots(), &[], memory, rng).0
    }

    /// The same with each one's leeway. The cards in `seen` keep their values, and those that the
    /// waiting question shows also their piles.
    pub(super) fn deal_seen<'m>(
        &self,
        spots: &[HiddenSpot],
        seen: &[Thing],
        memory: Option<&'m Memory>,
        rng: &mut Rng,
    ) -> (Vec<Content>, Vec<Leeway<'m>>) {
        let definition = |card: Thing| self.state.records[card].definition;
        let mut dealt: Dealt = vec![None; spots.len()];
        let mut revealed = Vec::new();
        let hidden = spots.len() - self.unknown_faces().count();
        for card in self.revealed() {
            let pile = self.state.records[card].pile;
            let is_free =
                |&at: &usize| at < hidden && spots[at].pile == pile && dealt[at].is_none();
            let free = Vec::from_iter((0..spots.len()).filter(is_free));
            if !revealed.contains(&card) {
                let place = free[rng.below(free.len() as u64) as usize];
                let content = Content { definition: definition(card), model: card };
                dealt[place] = Some((content, Leeway::Fixed));
                revealed.push(card);
            }
        }
        let mut pool = Vec::with_capacity(spots.len());
        for (at, card) in self.unknown().enumerate().filter(|(_, card)| !revealed.contains(card)) {
            let rank = seen.iter().position(|&other| other == card);
            let tracked = memory.and_then(|it| it.tracked(self.state.records[card].identity));
            let known = rank.map(|_| definition(card)).or(tracked);
            let content = Content {
                definition: known.or(self.state.taken_for(self.rules, card)).unwrap_or(UNKNOWN),
                model: rank.map_or(Thing::NONE, |_| card),
            };
            match &mut dealt[at] {
                place @ None if tracked.is_some() => *place = Some((content, Leeway::Fixed)),
                _ => pool.push(Loose {
                    stock: spots[at].stock,
                    content,
                    rank,
                    leeway: Leeway::Anywhere,
                }),
            }
        }
        // Sorted, so that where the cards really are has no bearing on the deal.
        pool.sort_unstable_by_key(|card| (card.stock, card.content.definition, card.rank));
        memory.into_iter().for_each(|memory| tether(&mut pool, spots, memory));
        if pool.iter().any(|card| card.content.definition == UNKNOWN) {
            let likely = likely_cards(self.rules, pool.iter().map(|card| card.content.definition));
            for card in pool.iter_mut().filter(|card| card.content.definition == UNKNOWN) {
                card.content.definition = likely[rng.below(likely.len() as u64) as usize];
            }
        }
        for stock in pool.chunk_by_mut(|a, b| a.stock == b.stock) {
            rng.shuffle(stock);
            if stock.iter().all(|card| card.leeway == Leeway::Anywhere) {
                self.deal_freely(stock, spots, &mut dealt, rng);
            } else {
                self.deal_as_remembered(stock, spots, &mut dealt, rng);
            }
        }
        dealt.into_iter().flatten().unzip()
    }

    /// Deals one shuffled stock.
    fn deal_freely<'m>(
        &self,
        mut left: &mut [Loose<'m>],
        spots: &[HiddenSpot],
        dealt: &mut Dealt<'m>,
        rng: &mut Rng,
    ) {
        let stock = left[0].stock;
        for wants_in_play in [true, false] {
            for (place, dealt) in spots.iter().zip(&mut *dealt) {
                let is_in_play = self.rules.schema.zones[place.zone].is_in_play;
                if place.stock != stock || is_in_play != wants_in_play || dealt.is_some() {
                    continue;
                }
                if is_in_play {
                    // Among the cards left, so that those passed over keep an even chance.
                    let fits = |&at: &usize| {
                        belongs_in(self.rules, left[at].content.definition, place.zone)
                    };
                    let fitting = Vec::from_iter((0..left.len()).filter(fits));
                    if !fitting.is_empty() {
                        left.swap(0, fitting[rng.below(fitting.len() as u64) as usize]);
                    }
                }
                let Some(card) = left.split_off_first_mut() else { break };
                *dealt = Some((card.content, card.leeway));
            }
        }
    }

    /// The same where some cards cannot be in some piles.
    fn deal_as_remembered<'m>(
        &self,
        cards: &[Loose<'m>],
        spots: &[HiddenSpot],
        dealt: &mut Dealt<'m>,
        rng: &mut Rng,
    ) {
        let is_free = |&at: &usize| spots[at].stock == cards[0].stock && dealt[at].is_none();
        let mut free = Vec::from_iter((0..spots.len()).filter(is_free));
        free.sort_by_key(|&at| spots[at].pile);
        let mut piles = Vec::from_iter(free.chunk_by(|&a, &b| spots[a].pile == spots[b].pile));
        let mut allowed = vec![Vec::new(); cards.len()];
        for (index, pile) in piles.iter().enumerate() {
            let HiddenSpot { pile: id, zone, .. } = spots[pile[0]];
            let fits = |card: &Loose| {
                card.leeway.allows(id) && belongs_in(self.rules, card.content.definition, zone)
            };
            let is_choosy = self.rules.schema.zones[zone].is_in_play
                && cards.iter().filter(|card| fits(card)).count() >= pile.len();
            for (card, allowed) in cards.iter().zip(&mut allowed) {
                let is_sure = matches!(card.leeway, Leeway::Among(piles) if piles[..] == [id]);
                if is_sure || if is_choosy { fits(card) } else { card.leeway.allows(id) } {
                    allowed.push(index);
                }
            }
        }
        let rooms = Vec::from_iter(piles.iter().map(|pile| pile.len()));
        for (card, pile) in cards.iter().zip(share_out(&rooms, &allowed, rng)) {
            if let Some(&at) = piles.get_mut(pile).and_then(|pile| pile.split_off_first()) {
                dealt[at] = Some((card.content, card.leeway));
            }
        }
    }
}

/// Gives the cards of a sorted pool the piles that are remembered for them.
fn tether<'m>(pool: &mut [Loose<'m>], spots: &[HiddenSpot], memory: &'m Memory) {
    if memory.groups.len() < 2 {
        return;
    }
    let mut places = Vec::from_iter(spots.iter().map(|spot| (spot.stock, spot.pile)));
    places.dedup();
    places.sort_unstable();
    places.dedup();
    // The surest first, since another may reach into several stocks.
    let mut groups = Vec::from_iter(&memory.groups);
    groups.sort_by_key(|group| group.piles.len());
    let mut is_taken = vec![false; pool.len()];
    for group in groups {
        let mut left = group.cards.clone();
        for stock in places.chunk_by(|a, b| a.0 == b.0) {
            let reached = stock.iter().filter(|(_, pile)| group.piles.contains(pile)).count();
            if reached == 0 {
                continue;
            }
            let mut at = 0;
            left.retain(|&definition| {
                let wanted = (stock[0].0, definition);
                let key = |card: &Loose| (card.stock, card.content.definition);
                while pool.get(at).is_some_and(|card| key(card) < wanted || is_taken[at]) {
                    at += 1;
                }
                let Some(card) = pool.get_mut(at).filter(|card| key(card) == wanted) else {
                    return true;
                };
                is_taken[at] = true;
                if reached < stock.len() {
                    card.leeway = Leeway::Among(&group.piles);
                }
                false
            });
        }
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
