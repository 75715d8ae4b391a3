//! What each instruction reads of a game, so that a write wakes the layers and checks that it affects.

use super::{Listing, Op, Read, Schema, part};

impl Op {
    /// The [`part`]s on which its result depends. Whatever is not listed here may read anything.
    ///
    /// A card's definition, and whether it has left play, are no part: changing either wakes all.
    pub fn reads(&self, schema: &Schema) -> u64 {
        use Op::*;
        let pile = |first: u16| {
            let zone = schema.zones.iter().rposition(|zone| zone.first_pile == u32::from(first));
            part::of_zone(zone.unwrap_or(0) as u8)
        };
        match *self {
            Get { cell, .. }
            | GetPlus { cell, .. }
            | GetAtMost { cell, .. }
            | JumpIfCellBelow { cell, .. }
            | JumpIfCellReaches { cell, .. }
            | JumpIfCellSet { cell, .. }
            | JumpIfCellZero { cell, .. }
            | JumpIfCellIs { cell, .. }
            | JumpIfCellExceeds { cell, .. } => part::of_cell(cell),
            Pile { first, .. } | PileSize { first, .. } => pile(first),
            OpponentsPile { first, .. } => pile(first) | part::ALWAYS,
            AnyonesPile { zone, .. } => part::of_zone(zone),
            JumpIfOwner { .. } => part::OWNERS,
            JumpIfInZone { .. } | JumpIfInPlay { .. } | Room { .. } => part::PLACES,
            Remembered { .. } => part::HISTORY,
            Read { read, .. } => read.reads(),
            List { listing: Listing::Zone, a, .. } => {
                a.constant().map_or(part::PLACES, |zone| part::of_zone(zone as u8))
            }
            List { listing, .. } => listing.reads(),
            JumpUnlessApplies { stats: 0, .. } => 0,
            // These work on registers, or on what is printed.
            Const { .. } | Copy { .. } | Add { .. } | Subtract { .. } | Min { .. } => 0,
            AddConst { .. }
            | MultiplyConst { .. }
            | MaxConst { .. }
            | Floor { .. }
            | Math { .. } => 0,
            Jump { .. } | JumpIfLess { .. } | JumpIfAtLeast { .. } | JumpIfEqual { .. } => 0,
            JumpIfSame { .. } | JumpIfBelow { .. } | JumpIfReaches { .. } | JumpIfIs { .. } => 0,
            JumpIfIsNot { .. }
            | JumpIfEmpty { .. }
            | JumpIfTraits { .. }
            | JumpUnlessTraits { .. } => 0,
            HasTag { .. } | Variant { .. } | Uses { .. } | Enter { .. } | Next { .. } => 0,
            Count { .. } | Index { .. } | First { .. } | Contains { .. } | Keep { .. } => 0,
            Push { .. }
            | PushKeyed { .. }
            | Append { .. }
            | MarkLists { .. }
            | DropLists { .. } => 0,
            Repeat { .. } | Return { .. } | Refuse { .. } | Layer { .. } | LendAbility { .. } => 0,
            _ => !0,
        }
    }
}

impl Read {
    fn reads(self) -> u64 {
        match self {
            Self::Definition | Self::CardType | Self::ZoneIsInPlay | Self::Living => 0,
            Self::Zone | Self::Slot | Self::Position | Self::IsInPlay => part::PLACES,
            Self::Reach | Self::LastInPlay => part::PLACES,
            Self::Owner => part::OWNERS,
            Self::Opponent | Self::IsLost => part::ALWAYS,
            Self::IsOut => part::ALWAYS | part::PLACES | part::OWNERS,
            Self::Turn | Self::Active => part::TURN,
        }
    }
}

impl Listing {
    fn reads(self) -> u64 {
        match self {
            Self::Seats | Self::Slots | Self::SlotsOf | Self::EveryDefinition => 0,
            Self::Last | Self::Random | Self::Duplicates | Self::Distinct => 0,
            Self::Zone | Self::EveryCard | Self::Neighbors => part::PLACES,
            Self::Opponents => part::ALWAYS,
            Self::InOrder => part::TURN | part::PLACES | part::OWNERS,
            Self::ThisTurn => part::HISTORY,
            Self::Listening | Self::Abilities => part::ABILITIES | part::PLACES,
        }
    }
}
