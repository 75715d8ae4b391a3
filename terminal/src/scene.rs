//! A seat's view, with the live text of all that is in it.

use std::collections::BTreeMap;

use onplay::{BoardShape, Game, Handle, LiveText, Thing, View, ZoneInfo};

use crate::glossary::Glossary;
use crate::page::joined;
use crate::phrases::say;

pub struct Scene {
    pub view: View,
    pub texts: BTreeMap<Handle, LiveText>,
}

impl Scene {
    pub fn of(game: &Game, seat: &str) -> onplay::Result<Self> {
        Ok(Self { view: game.view(seat)?, texts: game.texts(seat)? })
    }

    /// A stand-in is called after its ability's source, and a face-down card by its face if that
    /// is known.
    pub fn name(&self, thing: &Thing, glossary: &Glossary) -> String {
        let stands_for = self.texts.get(&thing.handle).and_then(|live| live.stands_for.as_ref());
        let face = thing.face.as_ref().and_then(|id| glossary.card(id));
        match (stands_for, face) {
            (Some(ability), _) => say("{source}'s ability", &[("source", &ability.source_name)]),
            (None, Some(face)) => face.name.clone(),
            (None, None) => thing.name.clone(),
        }
    }

    /// The same with its place on a board, which tells equal pieces apart.
    pub fn name_and_place(&self, thing: &Thing, glossary: &Glossary) -> String {
        joined([self.name(thing, glossary), self.place(thing, glossary)], " ")
    }

    /// `at C2`, `in lane 2`. Empty for all but a card on a board.
    pub fn place(&self, card: &Thing, glossary: &Glossary) -> String {
        let place = card.at.zip(card.slot.as_ref()).and_then(|(at, slot)| {
            let shape = self.zone_of_slot(slot, glossary)?.board?.shape;
            Some(match shape {
                BoardShape::Lanes => say("in lane {number}", &[("number", &at.column)]),
                _ => say("at {slot}", &[("slot", &self.view.get(slot)?.name)]),
            })
        });
        place.unwrap_or_default()
    }

    pub fn zone_of_slot<'a>(&self, slot: &Handle, glossary: &'a Glossary) -> Option<&'a ZoneInfo> {
        let mut zones = self.view.zones.iter();
        glossary.zone(&zones.find(|zone| zone.slots.iter().any(|at| at.handle == *slot))?.id)
    }

    /// What waits on the stack, from the top.
    pub fn stack(&self, glossary: &Glossary) -> &[Thing] {
        let stack = glossary.catalog.zones.iter().find(|zone| zone.stand_in.is_some());
        let stack = stack.and_then(|stack| self.view.zone(&self.view.seat, &stack.id));
        stack.map_or(&[], |stack| &stack.cards)
    }
}
