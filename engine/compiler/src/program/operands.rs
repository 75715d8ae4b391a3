//! The small values that instructions are made of.

use std::fmt;

use onplay_language::aspects::Aspects;
use onplay_language::ids::{PileId, Thing, ZoneId};
use onplay_language::kinds::Traits;
use onplay_language::schema::Schema;
use onplay_language::types::Position;

use super::Reg;

/// A register, or a small number that needs none. The lowest values stand for the registers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Arg(i16);

impl Arg {
    pub const USUAL_POSITION: Self = Self(Position::Usual as i16);
    const LAST_REG: i16 = i16::MIN + u8::MAX as i16;

    pub fn reg(reg: Reg) -> Self {
        Self(i16::MIN + i16::from(reg.raw()))
    }

    /// None for a number that does not fit.
    pub fn number(value: i64) -> Option<Self> {
        i16::try_from(value).ok().filter(|&value| value > Self::LAST_REG).map(Self)
    }

    #[inline]
    pub fn constant(self) -> Option<i64> {
        (!self.is_reg()).then_some(self.as_number())
    }

    #[inline(always)]
    pub fn is_reg(self) -> bool {
        self.0 <= Self::LAST_REG
    }

    /// For one that is known to be a register.
    #[inline(always)]
    pub fn as_reg(self) -> Reg {
        Reg::new(self.0 as u8)
    }

    /// For one that is known to be a number.
    #[inline(always)]
    pub fn as_number(self) -> i64 {
        self.0.into()
    }

    #[inline(always)]
    pub fn get(self, regs: &[i64; Reg::COUNT]) -> i64 {
        if self.is_reg() { regs[self.as_reg().index()] } else { self.as_number() }
    }
}

impl fmt::Debug for Arg {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.constant() {
            Some(number) => write!(f, "Number({number})"),
            None => write!(f, "Reg({:?})", self.as_reg()),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[repr(i8)]
pub enum Sign {
    Plus = 1,
    Minus = -1,
}

impl Sign {
    #[inline(always)]
    pub const fn factor(self) -> i64 {
        self as i64
    }
}

/// Whether a zone has one pile, or one for each seat. Its value masks a seat's number.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum Sharing {
    Shared = 0,
    PerSeat = u8::MAX,
}

/// The piles of one zone, of which a seat picks one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct ZonePiles {
    pub first: PileId,
    pub sharing: Sharing,
    /// Whether the pile meant is that of the seat's opponent.
    pub is_opponents: bool,
}

impl ZonePiles {
    /// It leads past every pile.
    pub const NONE: Self =
        Self { first: PileId::new(u16::MAX), sharing: Sharing::Shared, is_opponents: false };

    pub fn of_zone(schema: &Schema, zone: ZoneId, is_opponents: bool) -> Self {
        let zone = &schema.zones[zone];
        let sharing = if zone.is_shared { Sharing::Shared } else { Sharing::PerSeat };
        Self { first: zone.first_pile, sharing, is_opponents }
    }

    /// The index of a seat's pile.
    #[inline(always)]
    pub fn of_seat(&self, seat: Thing) -> usize {
        self.first.index() + (seat.seat_entry() & self.sharing as usize)
    }
}

/// A cell's lower bound, in the room that an instruction has for it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Minimum(i32);

impl Minimum {
    /// The cell has no bound. A value below this one is left to the general write.
    pub const NONE: Self = Self(i32::MIN);

    /// None if it does not fit.
    pub fn new(min: Option<i64>) -> Option<Self> {
        let Some(min) = min else { return Some(Self::NONE) };
        i32::try_from(min).ok().map(Self).filter(|&min| min != Self::NONE)
    }

    #[inline(always)]
    pub fn value(self) -> i64 {
        self.0.into()
    }
}

/// One of the [`Aspects`], in a byte.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct AspectBit(u8);

impl AspectBit {
    /// The lowest of a set.
    pub fn new(aspects: Aspects) -> Self {
        Self((aspects.bits().trailing_zeros() % u64::BITS) as u8)
    }

    #[inline(always)]
    pub fn aspects(self) -> Aspects {
        // A look-up takes fewer instructions than a shift, and one for every byte needs no check.
        static BITS: [u64; 1 << u8::BITS] = {
            let mut bits = [0; _];
            let mut at = 0;
            while at < bits.len() {
                bits[at] = 1u64.wrapping_shl(at as u32);
                at += 1;
            }
            bits
        };
        Aspects::from_bits_retain(BITS[usize::from(self.0)])
    }
}

/// [`Traits`] without the tags, in half the room.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct KindTraits(u32);

impl KindTraits {
    pub fn new(traits: Traits) -> Self {
        Self(traits.difference(Traits::TAGS).bits() as u32)
    }

    #[inline(always)]
    pub fn traits(self) -> Traits {
        Traits::from_bits_retain(self.0.into())
    }
}

/// When [`Deferred`](super::Deferred) code runs.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum When {
    /// In its turn in the queue.
    Queued,
    /// Once the queue is empty.
    Idle,
    /// When its channel is heard.
    Triggered,
}

/// Why the rest of an ability waits as a watcher that no event sets off.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Held {
    /// It has triggered, and its seat is yet to say when it goes.
    Triggered,
    /// It is on the stack. Its stand-in is the value for `Reg::EXTRA`.
    Stacked,
}

/// The list that holds just `none`, as a value. A card that takes no target has it for its aims.
pub const NO_AIM: i64 = 1;
