//! A seat, a slot or a card, apart from its stats, vars and statuses.

use bitflags::bitflags;

use super::Compiled;
use crate::ids::{DefinitionId, PileId, Thing, ZoneId};
use crate::kinds::Traits;
use crate::pack::defs::SeenBy;
use crate::program::QuickOffer;
use crate::schema::{Channels, Definition, Zone, Zones};

onplay_language::ids! {
    /// A [`Thing`] that is in a game, in half the room.
    RecordId(u16);
    /// A seat as a [`Thing`], or none, in a byte.
    SeatId(u8);
}

impl SeatId {
    pub const NONE: Self = Self(0);

    #[inline(always)]
    pub const fn of(seat: Thing) -> Self {
        Self::from_index(seat.index())
    }

    #[inline(always)]
    pub const fn thing(self) -> Thing {
        Thing::from_index(self.index())
    }

    #[inline(always)]
    pub const fn is_none(self) -> bool {
        self.0 == 0
    }
}

impl RecordId {
    pub const NONE: Self = Self(0);

    #[inline(always)]
    pub const fn of(thing: Thing) -> Self {
        Self::from_index(thing.index())
    }

    #[inline(always)]
    pub const fn thing(self) -> Thing {
        Thing::from_index(self.index())
    }

    #[inline(always)]
    pub const fn is_none(self) -> bool {
        self.0 == 0
    }
}

/// A card that leaves play gets a new record. The old one stays as a ghost, so that whatever holds
/// it reads the card as it last was there.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct Record {
    pub traits: Traits,
    /// The channels on which it hears of itself, and those on which it now hears everything.
    pub own_channels: Channels,
    pub general_channels: Channels,
    /// The `carrier_bit`s of its statuses.
    pub carried: u64,
    pub definition: DefinitionId,
    /// The start of its cells. From [`PRINTED`] up they are the definition's, until the first write.
    pub row: u32,
    /// When it entered play, or else when it was made. Seats have 0.
    pub entered: u32,

    /// Cards are numbered from 1 as they are made, and anew whenever they leave play. Saves and
    /// replays name them so.
    pub number: u32,
    /// The card's first record, which is the same for its ghosts.
    pub identity: RecordId,
    /// The records of the same card before and after this one.
    pub previous: RecordId,
    pub next: RecordId,
    /// A seat owns itself.
    pub owner: SeatId,
    /// While it is [`Flags::SHOWN`]: a bit for each seat that sees it, whatever its zone says.
    pub shown: u16,
    /// A card's slot, a slot's card, or the seat after a seat.
    pub link: RecordId,
    /// A card's pile.
    pub pile: PileId,
    pub zone: ZoneId,
    pub flags: Flags,
    /// Its definition's, while its aims are as printed.
    pub quick_offer: QuickOffer,
}

// It fills one line of the cache.
const _: () = assert!(size_of::<Record>() == 64);

/// Where the printed rows count as starting. That is far beyond any game's own cells, so the bounds
/// check on those also tells the two apart.
pub const PRINTED: u32 = 1 << 31;

bitflags! {
    #[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
    pub struct Flags: u8 {
        const SILENCED = 1;
        /// It may have added abilities, of its own or from an `Ongoing` ability.
        const GRANTED = 2;
        /// Either of those, which a reset undoes.
        const ALTERED = Self::SILENCED.bits() | Self::GRANTED.bits();
        /// Some ability of it hears everything in some zone, so a move may change what it hears.
        const LISTENS = 4;
        /// It has not moved since it left play, so its ghost still reaches it.
        const UNMOVED = 8;
        /// A ghost that still listens.
        const KEEPS_LISTENING = 16;
        /// It has been in a zone that some seat sees. The hash that ends a replay takes this in.
        const WAS_SEEN = 32;
        /// It has been revealed to some seats since it last moved.
        const SHOWN = 64;
        /// It has been in a hand, so a simulation counts it as drawn. No save holds this.
        const WAS_HELD = 128;
        const UNTIL_MOVED = Self::UNMOVED.bits() | Self::SHOWN.bits();
    }
}

impl Flags {
    /// What a card gains by entering a zone.
    #[inline(always)]
    pub fn on_entering(zone: &Zone) -> Self {
        let seen = if zone.seen_by == SeenBy::Nobody { Self::empty() } else { Self::WAS_SEEN };
        if zone.takes_draws { seen | Self::WAS_HELD } else { seen }
    }
}

impl Record {
    pub(crate) const BLANK: Self = Self {
        traits: Traits::empty(),
        own_channels: Channels::empty(),
        general_channels: Channels::empty(),
        carried: 0,
        definition: DefinitionId::NONE,
        row: PRINTED,
        entered: 0,
        number: 0,
        identity: RecordId::NONE,
        previous: RecordId::NONE,
        next: RecordId::NONE,
        owner: SeatId::NONE,
        shown: 0,
        link: RecordId::NONE,
        pile: PileId::new(0),
        zone: ZoneId::NONE,
        flags: Flags::empty(),
        quick_offer: QuickOffer::UNKNOWN,
    };

    /// One that is in no use.
    pub(crate) const FREE: Self = Self { traits: Traits::GHOST, ..Self::BLANK };

    pub(super) fn of_definition(definition: DefinitionId, printed: &Definition) -> Self {
        let Definition { traits, carried, row, .. } = *printed;
        Self { traits, carried, definition, row: PRINTED + row, ..Self::BLANK }
    }

    /// Whether it has any of these traits.
    #[inline(always)]
    pub fn is(&self, traits: Traits) -> bool {
        self.traits.intersects(traits)
    }

    /// Whether it is in the game now, and so can be changed.
    #[inline]
    pub fn is_live(&self) -> bool {
        const LIVE: Traits = Traits::SEAT.union(Traits::SLOT).union(Traits::CARD);
        // `GHOST` lies above the others, so one comparison does.
        (1..=LIVE.bits()).contains(&(self.traits & (LIVE | Traits::GHOST)).bits())
    }

    /// Whether it has been written to, and so no longer shares its definition's cells.
    #[inline(always)]
    pub fn has_own_row(&self) -> bool {
        self.row < PRINTED
    }

    /// The channels on which it hears anything.
    #[inline(always)]
    pub fn channels(&self) -> Channels {
        self.own_channels | self.general_channels
    }

    /// Whether its abilities are those of its definition.
    #[inline(always)]
    pub fn is_as_printed(&self) -> bool {
        u64::from((self.flags & Flags::ALTERED).bits()) | self.carried == 0
    }

    /// Whether its abilities that take a target are those of its definition.
    #[inline(always)]
    pub fn aims_as_printed(&self, rules: &Compiled) -> bool {
        !self.flags.intersects(Flags::ALTERED) && self.carried & rules.program.aiming_carriers == 0
    }

    #[inline(always)]
    pub fn is_in_play(&self, rules: &Compiled) -> bool {
        self.is_live() && rules.schema.in_play.has(self.zone)
    }

    /// Where it is, as an ability's `zones` have that.
    #[inline(always)]
    pub fn listening_zone(&self) -> Zones {
        Zones::of(if self.is(Traits::CARD) { self.zone } else { ZoneId::NONE })
    }

    #[inline]
    pub fn is_live_card(&self) -> bool {
        self.is(Traits::CARD) && !self.is(Traits::GHOST)
    }

    #[inline(always)]
    pub fn owner(&self) -> Thing {
        self.owner.thing()
    }
}
