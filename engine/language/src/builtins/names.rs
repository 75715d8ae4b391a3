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
        /// The seat that it began with, or was made for.
        OriginalOwner = "original_owner" => Ty::SEAT_OR_NONE,
        /// Whether a card is face down.
        FaceDown = "face_down" => Ty::Bool,
        /// The id that a card has once it is face up.
        Face = "face" => Ty::DEFINITION,
        /// The slot that a card is in.
        Slot = "slot" => Ty::Thing(Kinds::SLOT.or_none()),
        /// The card in a slot.
        Card = "card" => Ty::CARD_OR_NONE,
        /// The slot's number, else the place in the pile, from 1.
        Position = "position" => Ty::Int,
        /// Whether a seat is out of the game.
        Lost = "lost" => Ty::Bool,
        /// The first seat of its owner's team, which stands for the team. With no teams, its owner.
        Team = "team" => Ty::SEAT_OR_NONE,
        /// The other seats of its owner's team.
        Teammates = "teammates" => Ty::list_of(Kinds::SEAT),
        /// The seat after its owner in the order of turns, teammate or not.
        NextSeat = "next_seat" => Ty::SEAT_OR_NONE,
        /// A seat's slots.
        Slots = "slots" => Ty::list_of(Kinds::SLOT),
        /// The cards in the adjacent slots.
        Neighbors = "neighbors" => Ty::list_of(Kinds::CARD),
        /// Of a slot, or of a card's slot, from 1.
        Column = "column" => Ty::Int,
        /// Of a slot, or of a card's slot, from 1. In a lane, its place there.
        Row = "row" => Ty::Int,
        /// The same as `column`.
        Lane = "lane" => Ty::Int,
        /// The opponent's slot at the same place. On a shared board, the one across its middle.
        Opposite = "opposite" => Ty::Thing(Kinds::SLOT.or_none()),
    }
}

named! {
    /// A bare name for a list, with what it holds.
    BuiltinList: Kinds {
        Seats = "seats" => Kinds::SEAT,
        Slots = "slots" => Kinds::SLOT,
        EveryCard = "every_card" => Kinds::CARD,
        CardsInPlay = "cards_in_play" => Kinds::CARD,
        EveryDefinition = "every_definition" => Kinds::DEFINITION,
    }
}
