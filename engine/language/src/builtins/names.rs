//! The fields and lists that every pack has. A pack's own names come first, so that a new one here
//! breaks no pack.

use super::named;
use crate::kinds::Kinds;
use crate::types::Ty;

named! {
    /// What follows a dot, with its type.
    BuiltinField: Ty {
        /// A card's id, or a seat's.
        Id = "id" => Ty::DEFINITION,
        /// A card's type.
        Type = "type" => Ty::CardType,
        /// The zone that a card is in.
        Zone = "zone" => Ty::Zone,
        /// The seat that holds it.
        Owner = "owner" => Ty::SEAT_OR_NONE,
        /// The slot that a card is in.
        Slot = "slot" => Ty::Thing(Kinds::SLOT.or_none()),
        /// The card in a slot.
        Card = "card" => Ty::CARD_OR_NONE,
        /// The slot's number, else the place in the pile, from 1.
        Position = "position" => Ty::Int,
        /// Whether a seat is out of the game.
        Lost = "lost" => Ty::Bool,
        /// A seat's slots.
        Slots = "slots" => Ty::list_of(Kinds::SLOT),
        /// The cards in the two adjacent slots.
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
