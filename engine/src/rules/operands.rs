//! What the machine's instructions are made of.

/// One of a frame's 256 registers.
pub type Reg = u8;
/// An index into the code. Zero stands for no code.
pub type Address = u32;

/// The registers that every frame starts with.
pub mod reg {
    use super::Reg;

    /// Always 0. A function leaves its result here as it returns.
    pub const ZERO: Reg = 0;
    pub const SELF: Reg = 1;
    pub const OWNER: Reg = 2;
    pub const TRIGGERER: Reg = 3;
    pub const STACKS: Reg = 4;
    /// A chain's parent targets, an effect's targets, or a watcher's id.
    pub const EXTRA: Reg = 5;
    /// The event's fields, and while it is proposed a flag that cancels it. Or else parameters.
    pub const ARGS: Reg = 6;
}

/// A register, or a small number that needs none.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Arg(i16);

impl Arg {
    pub const USUAL_POSITION: Self = Self(super::position::USUAL as i16);

    pub fn reg(reg: Reg) -> Self {
        Self(i16::MIN + i16::from(reg))
    }

    pub fn number(value: i64) -> Option<Self> {
        i16::try_from(value).ok().filter(|&value| value > i16::MIN + 255).map(Self)
    }

    pub fn constant(self) -> Option<i64> {
        (self.0 > i16::MIN + 255).then_some(self.0.into())
    }

    pub fn is_reg(self) -> bool {
        self.constant().is_none()
    }

    #[inline(always)]
    pub fn as_reg(self) -> Reg {
        self.0 as Reg
    }

    #[inline(always)]
    pub fn as_number(self) -> i64 {
        self.0.into()
    }

    #[inline(always)]
    pub fn get(self, regs: &[i64; 256]) -> i64 {
        if self.0 <= i16::MIN + 255 { regs[self.0 as u8 as usize] } else { self.0.into() }
    }
}

/// Where the piles of one zone are.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct PileAt {
    pub first: u16,
    /// 0 for a shared zone, else all ones.
    pub mask: u8,
    /// Whether the pile meant is that of the seat's opponent.
    pub is_opponents: bool,
}

/// No pile.
impl Default for PileAt {
    fn default() -> Self {
        Self { first: u16::MAX, mask: 0, is_opponents: false }
    }
}

impl PileAt {
    #[inline(always)]
    pub fn of_seat(&self, seat: super::Ref) -> usize {
        self.first as usize + (seat.wrapping_sub(1) & u32::from(self.mask)) as usize
    }
}

/// Arithmetic that is too rare for an instruction of its own.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Math {
    Add,
    Subtract,
    Multiply,
    MultiplyDecimals,
    Divide,
    FloorDivide,
    Remainder,
    Min,
    Max,
    BitAnd,
}

/// What can be read from one value.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Read {
    Definition,
    CardType,
    Zone,
    Owner,
    Opponent,
    /// A card's slot, or a slot's card.
    Slot,
    Position,
    IsLost,
    /// See `State::is_out`.
    IsOut,
    IsInPlay,
    ZoneIsInPlay,
    /// The card that a ghost still reaches; anything else itself.
    Reach,
    LastInPlay,
    /// None for a ghost; anything else itself.
    Living,
    Turn,
    Active,
}

/// Lists that the machine makes out of up to two values.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Listing {
    /// Every seat's cards in the zone `a`.
    Zone,
    Seats,
    Opponents,
    Slots,
    SlotsOf,
    EveryCard,
    EveryDefinition,
    Neighbors,
    InOrder,
    ThisTurn,
    /// What listens on the channel `a`.
    Listening,
    /// The abilities of `a` on the channel `b`.
    Abilities,
    Last,
    Random,
    Duplicates,
    /// The items of a list that `Op::PushKeyed` made, less those whose key came before.
    Distinct,
}

/// The functions that an ability may have, besides listening.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Part {
    /// Runs it with no event.
    Perform,
    /// Whether a manual ability can be used.
    Test,
    /// Gives the legal targets of an ability that is aimed with the action.
    Aims,
    /// Pays for a manual ability and queues it.
    Use,
}

/// When a [`Site`](super::Site) runs.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum When {
    Queued,
    Idle,
    Triggered,
}

impl Math {
    /// None on overflow or division by zero.
    #[inline]
    pub fn apply(self, a: i64, b: i64) -> Option<i64> {
        use crate::number;
        match self {
            Self::Add => a.checked_add(b),
            Self::Subtract => a.checked_sub(b),
            Self::Multiply => a.checked_mul(b),
            Self::MultiplyDecimals => number::multiply_decimals(a, b),
            Self::Divide => number::divide(a, b),
            Self::FloorDivide => number::floor_div(a, b),
            Self::Remainder => number::floor_rem(a, b),
            Self::Min => Some(a.min(b)),
            Self::Max => Some(a.max(b)),
            Self::BitAnd => Some(a & b),
        }
    }
}
