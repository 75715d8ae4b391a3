//! Registers, addresses, and the ids of a program's tables.

use onplay_language::ids::{PileId, ZoneId};
use onplay_language::limits;
use onplay_language::schema::Schema;

onplay_language::ids! {
    /// One of a frame's registers.
    Reg(u8);
    /// The place of an instruction in the code.
    Address(u32);
    DeferredId(u32);
    AskId(u32);
    ScriptCallId(u32);
    StageId(u16);
    SieveId(u32);
    /// Where the condition is written that kept an ability from firing.
    ReasonId(u32);
    /// A set of registers that name cards.
    FollowedId(u32);
    StatListId(u16);
    /// The routes that lead to one zone: one from each pile.
    RoutesTo(u16);
}

/// The registers that every frame starts with.
impl Reg {
    /// Always 0. A function leaves its result here as it returns.
    pub const ZERO: Self = Self(0);
    pub const SELF: Self = Self(1);
    pub const OWNER: Self = Self(2);
    pub const TRIGGERER: Self = Self(3);
    pub const STACKS: Self = Self(4);
    /// A chain's parent targets, an effect's targets, a watcher's id, or an action's stage.
    pub const EXTRA: Self = Self(5);
    /// The event's fields, and while it is proposed a flag that cancels it. Or else parameters.
    pub const ARGS: Self = Self(6);

    /// In the checks: how far the rounds have got, and the state's digest before this round.
    pub const ROUND: [Self; 2] = [Self::arg(0), Self::arg(1)];

    /// How many a frame has: all that the type can name, so that none needs a bounds check.
    pub const COUNT: usize = 1 << u8::BITS;
    /// How many a function may use. Some instructions write past those that they name.
    pub const USABLE: usize = 232;

    /// The register of an argument, counted from 0.
    #[inline(always)]
    pub const fn arg(index: usize) -> Self {
        Self::ARGS.plus(index)
    }

    #[inline(always)]
    pub const fn plus(self, count: usize) -> Self {
        Self(self.0.wrapping_add(count as u8))
    }

    /// This register, and those after it.
    #[inline(always)]
    pub fn onward(self) -> impl Iterator<Item = Self> {
        (self.0..).map(Self)
    }
}

impl Address {
    /// No code. Every program starts with a `Return`, so calling this does nothing and gives 0.
    pub const NONE: Self = Self(0);

    #[inline(always)]
    pub const fn is_none(self) -> bool {
        self.0 == 0
    }

    #[inline(always)]
    pub const fn next(self) -> Self {
        self.plus(1)
    }

    #[inline(always)]
    pub fn past_next(self) -> Self {
        self.next().next()
    }

    #[inline(always)]
    pub fn previous(self) -> Self {
        Self(self.0.wrapping_sub(1))
    }

    #[inline(always)]
    pub const fn plus(self, count: usize) -> Self {
        Self(self.0.wrapping_add(count as u32))
    }

    /// How many instructions lie from `start` up to it. None if it comes before.
    #[inline(always)]
    pub const fn offset_from(self, start: Self) -> Option<usize> {
        self.index().checked_sub(start.index())
    }
}

impl StatListId {
    /// The empty list.
    pub const NONE: Self = Self(0);
}

impl RoutesTo {
    #[inline(always)]
    pub fn zone(schema: &Schema, zone: ZoneId) -> Self {
        Self::from_index(zone.index() * schema.card_piles)
    }

    /// The place, among all routes, of the one that starts at a pile.
    #[inline(always)]
    pub const fn starting_at(self, pile: PileId) -> usize {
        self.index() + pile.index()
    }
}

const _: () = assert!((limits::ZONES + 1) * limits::ZONES * limits::SEATS <= u16::MAX as usize);
