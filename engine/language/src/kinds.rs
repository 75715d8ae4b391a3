//! What sort of thing something is: as the checker knows it, and as a game holds it.

use bitflags::bitflags;

use crate::ids::{CardTypeId, TagId};

bitflags! {
    /// What a value may turn out to be. A card is there as the bit of its type.
    #[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
    pub struct Kinds: u32 {
        const SEAT = 1;
        const SLOT = 2;
        const DEFINITION = 8;
        const NONE = 32;
        /// The bits above `NONE`, one for each card type.
        const CARD = !63;
        const IN_GAME = Self::SEAT.bits() | Self::SLOT.bits() | Self::CARD.bits();
    }

    /// What one thing is. Its card type has the same bit as in [`Kinds`], and its first tags follow.
    #[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
    pub struct Traits: u64 {
        const SEAT = 1;
        const SLOT = 2;
        /// A card in a game, of any type.
        const CARD = 4;
        const DEFINITION = 8;
        /// A card as it last was in play.
        const GHOST = 16;
        const TYPES = Kinds::CARD.bits() as u64;
        const TAGS = !0 << u32::BITS;
    }
}

impl Kinds {
    /// Anything but `none`.
    pub const SOMETHING: Self = Self::IN_GAME.union(Self::DEFINITION);

    /// The sorts of thing, by the names that a pack has for them.
    pub const SORTS: [(&str, Self); 4] = [
        ("seat", Self::SEAT),
        ("slot", Self::SLOT),
        ("card", Self::CARD),
        ("definition", Self::DEFINITION),
    ];

    pub fn of_sort(name: &str) -> Option<Self> {
        Self::SORTS.iter().find(|(sort, _)| *sort == name).map(|(_, kinds)| *kinds)
    }

    /// Any card, for a card that has no type.
    pub fn of_type(card_type: CardTypeId) -> Self {
        if card_type.is_none() {
            Self::CARD
        } else {
            Self::from_bits_retain(Self::NONE.bits() << card_type.raw())
        }
    }

    pub const fn or_none(self) -> Self {
        self.union(Self::NONE)
    }

    pub const fn without_none(self) -> Self {
        self.difference(Self::NONE)
    }

    /// With every card type if it has any. A card's type may change at any time, so the types in a
    /// set serve only for messages.
    pub fn of_any_type(self) -> Self {
        if self.intersects(Self::CARD) { self | Self::CARD } else { self }
    }

    /// What is left once it is known to be `wanted`, allowing for a change of type.
    pub fn narrowed(self, wanted: Self) -> Self {
        let both = self & wanted;
        if both.intersects(Self::CARD) { both } else { self.of_any_type() & wanted }
    }

    /// The traits of which a thing of these kinds has one.
    pub fn traits(self) -> Traits {
        let own = Traits::from_bits_retain(self.without_none().bits().into());
        if self.contains(Self::CARD) { own.difference(Traits::TYPES) | Traits::CARD } else { own }
    }
}

impl Traits {
    pub fn of_type(card_type: CardTypeId) -> Self {
        if card_type.is_none() { Self::empty() } else { Kinds::of_type(card_type).traits() }
    }

    /// None for a tag past those that have a bit.
    #[inline]
    pub fn of_tag(tag: TagId) -> Option<Self> {
        (tag.raw() < Self::TAGS.bits().count_ones())
            .then(|| Self::from_bits_retain(1 << (Self::TAGS.bits().trailing_zeros() + tag.raw())))
    }

    /// The kinds that are sure to have one of these traits.
    pub fn sure_kinds(self) -> Kinds {
        let same = Kinds::from_bits_truncate(self.bits() as u32).without_none();
        if self.contains(Self::CARD) { same | Kinds::CARD } else { same }
    }

    /// The kinds that might have one.
    pub fn possible_kinds(self) -> Kinds {
        let mut kinds = self.sure_kinds();
        if self.intersects(Self::TAGS | Self::GHOST) {
            kinds |= Kinds::CARD;
        }
        if self.intersects(Self::TAGS | Self::TYPES) {
            kinds |= Kinds::DEFINITION;
        }
        kinds
    }

    /// Whether a thing of these kinds has one of the traits, if its kinds tell.
    pub fn are_had_by(self, kinds: Kinds) -> Option<bool> {
        let kinds = kinds.of_any_type();
        if kinds.intersects(self.possible_kinds()) {
            self.sure_kinds().contains(kinds).then_some(true)
        } else {
            Some(false)
        }
    }
}
