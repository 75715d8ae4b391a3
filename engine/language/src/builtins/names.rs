//! The fields and lists that every pack has. A pack's own names come first, so that a new one here
//! breaks no pack.

use super::named;
use crate::kinds::Kinds;
use crate::types::Ty;

named! {
    /// What follows a dot, with its type.
    BuiltinField: Ty {
        Id = "id" => Ty::DEFINITION,
        Type = "type" => Ty::CardType,
        Zone = "zone" => Ty::Zone,
        Owner = "owner" => Ty::SEAT_OR_NONE,
        Slot = "slot" => Ty::Thing(Kinds::SLOT.or_none()),
        Card = "card" => Ty::CARD_OR_NONE,
        Position = "position" => Ty::Int,
        Lost = "lost" => Ty::Bool,
        Slots = "slots" => Ty::list_of(Kinds::SLOT),
        Neighbors = "neighbors" => Ty::list_of(Kinds::CARD),
    }
}

named! {
    /// A bare name for a list, with what it holds.
    BuiltinList: Kinds {
        Seats = "seats" => Kinds::SEAT,
        Slots = "slots" => Kinds::SLOT,
        EveryCard = "every_card" => Kinds::CARD,
        EveryDefinition = "every_definition" => Kinds::DEFINITION,
    }
}
