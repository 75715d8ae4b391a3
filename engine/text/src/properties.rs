//! Saying what follows a dot, where that is a thing or a list: `its owner`, `your hand`.

use onplay_language::builtins::{BuiltinField, BuiltinList};
use onplay_language::kinds::Kinds;
use onplay_language::types::Ty;

use crate::english::{self, Pair};
use crate::noun::{Noun, Side};
use crate::term::{Core, Property, Term};
use crate::things::Case;
use crate::writer::Writer;

impl<'a> Writer<'a> {
    pub fn property_noun(&mut self, of: &Term<'a>, property: Property, ty: Ty) -> Noun {
        let of = self.unaliased(of);
        let side = match of {
            Term::Core(Core::Owner) => Some(Side::Ally),
            Term::Core(Core::Opponent | Core::Opponents) => Some(Side::Enemy),
            _ => None,
        };
        let mut noun = match property {
            Property::Builtin(BuiltinField::Owner) if of.is(Core::Source) && !self.is_sealed => {
                return self.core_noun(Core::Owner);
            }
            Property::Builtin(BuiltinField::Card)
                if let Some(facing) = of.holder_of(BuiltinField::Opposite) =>
            {
                let card = self.slotted_noun().unwrap_or_else(|| Pair::noun("card"));
                let words = format!("the {} opposite {}", card.one, self.amount(facing));
                Noun { general: Some(card), ..Noun::of_type(words, ty) }
            }
            _ if of.is(Core::Game) => {
                Noun::of_type(format!("the {}", self.property_name(property)), ty)
            }
            Property::Builtin(BuiltinField::Owner) if let Some(side) = self.peek(&of).side => {
                return self.core_noun(side.seat());
            }
            Property::Builtin(BuiltinField::Slots) if side.is_some() => {
                Noun { side, ..Noun::of(BuiltinList::Slots.facts()) }
            }
            Property::Pile(zone) if side.is_some() => Noun { side, ..self.zone_noun(zone) },
            Property::Builtin(BuiltinField::Neighbors) if of.is(Core::Source) => {
                let general = self.slotted_noun();
                Noun { adjectives: vec!["adjacent".into()], general, ..Noun::of(Kinds::CARD) }
            }
            _ => {
                let of = self.say(&of, Case::Object).words;
                self.property_of_words(&of, property, ty)
            }
        };
        if let (Term::Core(core), Some(field)) = (of, self.property_spelling(property)) {
            let written = format!("{}.{field}", self.core_spelling(core));
            self.reword(&mut noun, self.text_of_value(&written));
        }
        noun
    }

    fn property_of_words(&self, of: &str, property: Property, ty: Ty) -> Noun {
        use BuiltinField::*;
        let whose = english::possessive(of);
        let with_suffix = |kinds, general, suffix| Noun {
            general,
            suffixes: vec![Pair::same(suffix)],
            ..Noun::of(kinds)
        };
        match property {
            Property::Builtin(Id) => Noun::of_type(format!("a copy of {of}"), ty),
            Property::Builtin(Card) => Noun::of_type(format!("the card in {of}"), ty),
            Property::Builtin(Slots) => with_suffix(Kinds::SLOT, None, format!("of {whose} side")),
            Property::Builtin(Neighbors) => Noun {
                general: self.slotted_noun(),
                places: vec![format!("next to {of}")],
                ..Noun::of(Kinds::CARD)
            },
            Property::Builtin(Opposite) => {
                Noun::of_type(format!("the {} opposite {of}", self.slot_name().one), ty)
            }
            Property::Builtin(NextSeat) => Noun::of_type(format!("the player after {of}"), ty),
            Property::Pile(zone) => {
                let location = format!("in {whose} {}", self.zone_name(zone));
                with_suffix(Kinds::CARD, self.zone_noun(zone).general, location)
            }
            Property::Builtin(Type | Zone | Owner | Slot | Position | Lost | Team | Teammates)
            | Property::Builtin(OriginalOwner | FaceDown | Face | Column | Row | Lane)
            | Property::Cell(_)
            | Property::Computed(_)
            | Property::IsZoneInPlay
            | Property::EventField(..) => {
                Noun::of_type(format!("{whose} {}", self.property_name(property)), ty)
            }
        }
    }

    fn property_spelling(&self, property: Property) -> Option<&'a str> {
        match property {
            Property::Cell(cell) => Some(&self.schema.attrs[cell].id),
            Property::Computed(entry) => Some(&self.catalog.fields[entry].name),
            Property::Pile(zone) => Some(&self.schema.zones[zone].id),
            Property::Builtin(field) => Some(field.name()),
            Property::IsZoneInPlay | Property::EventField(..) => None,
        }
    }
}
