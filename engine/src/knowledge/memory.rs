//! What a seat remembers of the cards that it does not see now.

use smallvec::{SmallVec, smallvec};

use super::Viewer;
use super::deal::UNKNOWN;
use crate::compiled::RecordId;
use crate::ids::{DefinitionId, PileId};

/// In order, and each once.
pub(crate) type PileSet = SmallVec<[PileId; 8]>;

/// It names no card that the seat has lost track of, so it cannot tell where one really is.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Memory {
    /// In the order of their identities.
    pub(crate) tracked: Vec<Tracked>,
    /// All other hidden cards, in the order of their piles. None is empty.
    pub(crate) groups: Vec<Group>,
}

/// A hidden card whose very place the seat knows, as it does of one that it put on top of a deck.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Tracked {
    pub identity: RecordId,
    pub definition: DefinitionId,
    pub pile: PileId,
}

/// Cards of which each lies in one of these piles.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Group {
    pub piles: PileSet,
    /// Sorted.
    pub cards: Vec<DefinitionId>,
}

impl Memory {
    /// Of a seat that has only just sat down: any hidden card may be in any hidden place.
    pub fn blank(viewer: Viewer) -> Self {
        let Viewer { rules, state, .. } = viewer;
        let mut group = Group { piles: PileSet::new(), cards: Vec::new() };
        for card in viewer.unknown() {
            group.piles.push(state.records[card].pile);
            group.cards.push(state.taken_for(rules, card).unwrap_or(UNKNOWN));
        }
        Self::of(Vec::new(), vec![group])
    }

    /// From parts in any order.
    pub(crate) fn of(mut tracked: Vec<Tracked>, mut groups: Vec<Group>) -> Self {
        tracked.sort_by_key(|card| card.identity);
        tracked.dedup_by_key(|card| card.identity);
        for group in &mut groups {
            group.piles.sort_unstable();
            group.piles.dedup();
            group.cards.sort_unstable();
        }
        let mut memory = Self { tracked, groups };
        memory.tidy();
        memory
    }

    pub(crate) fn tracked(&self, identity: RecordId) -> Option<DefinitionId> {
        self.place_of(identity).ok().map(|at| self.tracked[at].definition)
    }

    fn place_of(&self, identity: RecordId) -> Result<usize, usize> {
        self.tracked.binary_search_by_key(&identity, |card| card.identity)
    }

    pub(super) fn track(&mut self, card: Tracked) {
        if let Err(at) = self.place_of(card.identity) {
            self.tracked.insert(at, card);
        }
    }

    pub(super) fn untrack(&mut self, identity: RecordId) -> Option<DefinitionId> {
        self.place_of(identity).ok().map(|at| self.tracked.remove(at).definition)
    }

    /// A card is somewhere in a pile.
    pub(super) fn add(&mut self, card: DefinitionId, pile: PileId) {
        self.add_to(card, smallvec![pile]);
    }

    fn add_to(&mut self, card: DefinitionId, piles: PileSet) {
        match self.groups.binary_search_by(|group| group.piles.cmp(&piles)) {
            Ok(at) => {
                let cards = &mut self.groups[at].cards;
                cards.insert(cards.partition_point(|&other| other <= card), card);
            }
            Err(at) => self.groups.insert(at, Group { piles, cards: vec![card] }),
        }
    }

    /// A card of a pile has come to light.
    pub(super) fn take(&mut self, card: DefinitionId, pile: PileId) {
        // It is taken to be the copy that was surest to be there.
        let holders = self.groups.iter_mut().filter(|group| group.holds(card));
        let surest = holders.min_by_key(|group| (!group.piles.contains(&pile), group.piles.len()));
        let Some(group) = surest else { return };
        let piles = group.piles.clone();
        group.cards.remove(group.cards.partition_point(|&other| other < card));
        // If it was another copy, then this one may still be wherever it might have been.
        self.regroup(card, pile, |others| {
            others.extend(piles.iter().copied());
            others.sort_unstable();
            others.dedup();
        });
    }

    /// A pile holds no copy of a card.
    pub(super) fn rule_out(&mut self, card: DefinitionId, pile: PileId) {
        self.regroup(card, pile, |piles| {
            if piles.len() > 1 {
                piles.retain(|other| *other != pile);
            }
        });
    }

    /// Changes the piles of the copies of a card that may be in `pile`.
    fn regroup(&mut self, card: DefinitionId, pile: PileId, change: impl Fn(&mut PileSet)) {
        let mut moved = Vec::new();
        for group in &mut self.groups {
            if group.piles.contains(&pile) && group.holds(card) {
                let mut piles = group.piles.clone();
                change(&mut piles);
                if piles != group.piles {
                    let copies = group.cards.extract_if(.., |other| *other == card);
                    moved.extend(copies.map(|_| piles.clone()));
                }
            }
        }
        moved.into_iter().for_each(|piles| self.add_to(card, piles));
        self.groups.retain(|group| !group.cards.is_empty());
    }

    /// Some card has gone from one pile to another.
    pub(super) fn spread(&mut self, from: PileId, to: PileId) {
        for group in self.groups.iter_mut().filter(|group| group.piles.contains(&from)) {
            if let Err(at) = group.piles.binary_search(&to) {
                group.piles.insert(at, to);
            }
        }
        self.tidy();
    }

    /// A pile has `count` cards that are not tracked. If so many are sure to be there, no other is.
    pub(super) fn note_count(&mut self, pile: PileId, count: usize) {
        let sure = self.groups.iter().find(|group| group.piles[..] == [pile]);
        if sure.map_or(0, |group| group.cards.len()) < count {
            return;
        }
        for group in self.groups.iter_mut().filter(|group| group.piles.len() > 1 || count == 0) {
            group.piles.retain(|other| *other != pile);
        }
        self.tidy();
    }

    /// The cards that may be in a pile, each once.
    pub(super) fn candidates(&self, pile: PileId) -> Vec<DefinitionId> {
        let groups = self.groups.iter().filter(|group| group.piles.contains(&pile));
        let mut cards = Vec::from_iter(groups.flat_map(|group| group.cards.iter().copied()));
        cards.sort_unstable();
        cards.dedup();
        cards.retain(|&card| card != UNKNOWN);
        cards
    }

    fn tidy(&mut self) {
        self.groups.retain(|group| !group.cards.is_empty() && !group.piles.is_empty());
        self.groups.sort_by(|a, b| a.piles.cmp(&b.piles));
        self.groups.dedup_by(|later, earlier| {
            let is_same = later.piles == earlier.piles;
            if is_same {
                earlier.cards.append(&mut later.cards);
                earlier.cards.sort();
            }
            is_same
        });
    }
}

impl Group {
    fn holds(&self, card: DefinitionId) -> bool {
        self.cards.binary_search(&card).is_ok()
    }
}
