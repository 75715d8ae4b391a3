//! A seat, a slot or a card, apart from its stats, vars and statuses.

use crate::rules::{PlainAim, Ref, Rules, kind};

/// A card that leaves play gets a new record. The old one stays as a ghost, so that whatever holds
/// it reads the card as it last was there.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct Record {
    /// Its [`kind`]s, and above those its first tags.
    pub traits: u64,
    /// The channels on which it hears of itself, and those on which it now hears everything.
    pub own: u64,
    pub general: u64,
    /// The `carrier_bit`s of its statuses.
    pub carried: u64,
    pub definition: u32,
    /// The start of its cells. With [`PRINTED`] they are the definition's, until the first write.
    pub row: u32,
    /// When it entered play, or else when it was made. Seats have 0.
    pub entered: u32,

    /// Cards are numbered from 1 as they are made, and anew whenever they leave play. Saves and
    /// replays name them so.
    pub number: u32,
    /// The card's first record, which is the same for its ghosts.
    pub identity: u16,
    /// The records of the same card before and after this one.
    pub previous: u16,
    pub next: u16,
    /// A seat owns itself.
    pub owner: u16,
    /// A card's slot, a slot's card, or a seat's opponent.
    pub link: u16,
    /// A card's pile.
    pub pile: u16,
    pub zone: u8,
    pub flags: u8,
    /// Its definition's, while its aims are as printed.
    pub aim: PlainAim,
}

pub const PRINTED: u32 = 1 << 31;

pub mod flag {
    pub const SILENCED: u8 = 1;
    /// It may have added abilities, of its own or from an `Ongoing` ability.
    pub const GRANTED: u8 = 2;
    /// Either of those, which a reset undoes.
    pub const ALTERED: u8 = SILENCED | GRANTED;
    /// Some ability of it hears everything in some zone, so a move may change what it hears.
    pub const LISTENS: u8 = 4;
    /// It has not moved since it left play, so its ghost still reaches it.
    pub const UNMOVED: u8 = 8;
    /// A ghost that still listens.
    pub const LINGERS: u8 = 16;
    /// It has been in a zone that its owner sees.
    pub const WAS_SEEN: u8 = 32;
}

impl Record {
    pub(super) const BLANK: Self = Self {
        traits: 0,
        own: 0,
        general: 0,
        carried: 0,
        definition: 0,
        row: PRINTED,
        entered: 0,
        number: 0,
        identity: 0,
        previous: 0,
        next: 0,
        owner: 0,
        link: 0,
        pile: 0,
        zone: 0,
        flags: 0,
        aim: PlainAim::UNKNOWN,
    };

    /// One that is in no use.
    pub(super) const FREE: Self = Self { traits: kind::GHOST as u64, ..Self::BLANK };

    #[inline]
    pub fn is(&self, kinds: u32) -> bool {
        self.traits as u32 & kinds != 0
    }

    /// Whether it is in the game now, and so can be changed.
    #[inline]
    pub fn is_live(&self) -> bool {
        const LIVE: u32 = kind::SEAT | kind::SLOT | kind::CARD;
        // `GHOST` lies above the others, so one comparison does.
        (1..=LIVE).contains(&(self.traits as u32 & (LIVE | kind::GHOST)))
    }

    /// The channels on which it hears anything.
    #[inline(always)]
    pub fn channels(&self) -> u64 {
        self.own | self.general
    }

    /// Whether its abilities are those of its definition.
    #[inline(always)]
    pub fn is_as_printed(&self) -> bool {
        u64::from(self.flags & flag::ALTERED) | self.carried == 0
    }

    /// Whether its abilities that take a target are.
    #[inline(always)]
    pub fn aims_as_printed(&self, rules: &Rules) -> bool {
        self.flags & flag::ALTERED == 0 && self.carried & rules.program.aiming_carriers == 0
    }

    #[inline(always)]
    pub fn is_in_play(&self, rules: &Rules) -> bool {
        self.is_live() && rules.schema.in_play >> (self.zone % 64) & 1 != 0
    }

    /// As in an ability's `zones`.
    #[inline(always)]
    pub fn zone_bit(&self) -> u64 {
        1 << if self.is(kind::CARD) { self.zone } else { 0 }
    }

    pub fn is_live_card(&self) -> bool {
        self.is(kind::CARD) && !self.is(kind::GHOST)
    }

    pub fn owner(&self) -> Ref {
        self.owner.into()
    }
}
