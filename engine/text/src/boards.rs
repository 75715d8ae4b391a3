//! Saying where things are on a board: `around it`, `within 2 spaces of it`, `in this lane`.

use onplay_language::builtins::{BuiltinField, BuiltinList, Function};
use onplay_language::ids::ZoneId;
use onplay_language::kinds::Kinds;
use onplay_language::number::Math;
use onplay_language::schema::Layout;
use onplay_language::tree::Comparison;

use crate::english::{self, Pair};
use crate::forms;
use crate::narrowing::Tested;
use crate::noun::{Noun, Side};
use crate::places::{
    Place, coordinate_holder, has_preposition, is_own, leaves_out_self, placements, without_slot,
};
use crate::term::{Core, Id, Property, Term};
use crate::writer::Writer;

impl<'a> Writer<'a> {
    /// One of the keys that only the `text` of the target for all slots has.
    fn board_word(&self, key: &str) -> Option<&'a str> {
        forms::source(self.text_of_core(Core::List(BuiltinList::Slots))?.get(key)?)
    }

    pub fn slot_name(&self) -> Pair {
        forms::noun(self.board_word("noun").unwrap_or("slot"))
    }

    pub fn lane_name(&self) -> Pair {
        forms::noun(self.board_word("lane").unwrap_or("lane"))
    }

    fn slotted_zones(&self) -> Vec<ZoneId> {
        let zones = &self.schema.zones;
        zones.ids().filter(|zone| zones[*zone].slots != 0).collect()
    }

    /// What a card in a slot is called.
    pub fn slotted_noun(&self) -> Option<Pair> {
        self.shared_noun(&self.slotted_zones())
    }

    pub fn slots_noun(&mut self, function: Function, arguments: &[Term<'a>]) -> Noun {
        match (function, arguments) {
            (Function::SlotsIn, [seat, zone]) => self.slots_in(seat, zone),
            (Function::SlotAt, [seat, zone, column, row]) => {
                Noun::opaque(self.slot_at(seat, zone, [column, row]), Kinds::SLOT, false)
            }
            _ => {
                let places = vec![self.place_words(&Place::Among(function, arguments))];
                Noun { places, ..Noun::of(Kinds::SLOT) }
            }
        }
    }

    fn slots_in(&mut self, seat: &Term<'a>, zone: &Term<'a>) -> Noun {
        let slots = Noun::of(Kinds::SLOT);
        let Term::Id(Id::Zone(zone)) = *zone else {
            let place = format!("of {} {}", self.whose(seat), self.amount(zone));
            return Noun { places: vec![place], ..slots };
        };
        match self.unaliased(seat) {
            _ if self.slotted_zones() != [zone] => {}
            _ if self.schema.zones[zone].is_shared => return slots,
            Term::Core(Core::Owner) => return Noun { side: Some(Side::Ally), ..slots },
            Term::Core(Core::Opponent) => return Noun { side: Some(Side::Enemy), ..slots },
            _ => {}
        }
        let pile = self.amount(&Term::Pile(seat.clone().into(), zone));
        Noun { places: vec![format!("of {pile}")], ..slots }
    }

    /// `your second slot in this lane`, `the slot in column 1 and row 2`.
    fn slot_at(
        &mut self,
        seat: &Term<'a>,
        zone: &Term<'a>,
        [column, row]: [&Term<'a>; 2],
    ) -> String {
        let known = if let Term::Id(Id::Zone(zone)) = zone { Some(*zone) } else { None };
        let def = known.map(|zone| &self.schema.zones[zone]);
        let whose =
            if def.is_some_and(|def| def.is_shared) { "the".into() } else { self.whose(seat) };
        let is_only = known.is_some_and(|zone| self.slotted_zones() == [zone]);
        let kind = if is_only { String::new() } else { self.amount(zone) };
        let slot = english::spaced([&kind[..], &self.slot_name().one]);
        match (def.map(|def| def.board.layout), row) {
            (Some(Layout::Lanes), Term::Int(place)) => {
                let lane = self.place_words(&Place::At(BuiltinField::Lane, column));
                format!("{whose} {} {slot} {lane}", english::ordinal(*place))
            }
            (Some(Layout::Row), Term::Int(1)) if let Term::Int(place) = column => {
                format!("{whose} {} {slot}", english::ordinal(*place))
            }
            (layout, _) => {
                let is_lane = layout == Some(Layout::Lanes);
                let field = if is_lane { BuiltinField::Lane } else { BuiltinField::Column };
                let column = self.line_words(field, column);
                format!(
                    "{whose} {slot} in {column} and {}",
                    self.line_words(BuiltinField::Row, row)
                )
            }
        }
    }

    /// `each(SLOTS, it.card)`.
    pub fn cards_in_slots(&mut self, slots: &Term<'a>) -> Noun {
        let cards = Noun { general: self.slotted_noun(), ..Noun::of(Kinds::CARD) };
        match slots {
            Term::Slots(function, arguments) if has_preposition(*function) => {
                let place = Place::Among(*function, arguments);
                Noun {
                    places: vec![self.place_words(&place)],
                    is_other: leaves_out_self(&place),
                    ..cards
                }
            }
            _ => {
                let slots = self.amount(slots);
                let slots = slots.strip_prefix("all ").unwrap_or(&slots);
                Noun { places: vec![format!("in {slots}")], ..cards }
            }
        }
    }

    /// None if the test is not of where the item is.
    pub fn narrow_by_place(
        &mut self,
        noun: &mut Noun,
        tested: Tested,
        test: &Term<'a>,
        holds: bool,
    ) -> Option<()> {
        let mut all = placements(test, holds).into_iter();
        let found = all.find(|found| tested.is(found.thing) && !found.place.mentions(tested))?;
        noun.is_other |=
            found.is_there && noun.may_be(Kinds::CARD) && leaves_out_self(&found.place);
        noun.places.push(match &found.place {
            Place::At(field, number) if !found.is_there && is_own(*field, number) => {
                format!("outside {}", self.line_words(*field, number))
            }
            place if found.is_there => self.place_words(place),
            place => format!("not {}", self.place_words(place)),
        });
        Some(())
    }

    /// None if the test is not of where a thing is.
    pub fn place_condition(&mut self, test: &Term<'a>, holds: bool) -> Option<String> {
        let all = placements(test, holds);
        let found = all.iter().find(|found| !found.thing.is(Core::Source)).or(all.first())?;
        let is = self.is(found.thing, found.is_there);
        Some(format!("{is} {}", self.place_words(&found.place)))
    }

    fn place_words(&mut self, place: &Place<'_, 'a>) -> String {
        match *place {
            Place::Among(function, arguments) => self.function_words(function, arguments),
            Place::Away(comparison, limit, from) => self.distance_words(comparison, limit, from),
            Place::InLineWith(other) => format!("in a straight line with {}", self.landmark(other)),
            Place::Opposite(other) => format!("opposite {}", self.landmark(other)),
            Place::At(BuiltinField::Lane, number)
                if is_own(BuiltinField::Lane, number)
                    && let Some(here) = self.board_word("here") =>
            {
                here.into()
            }
            Place::At(field, number) => format!("in {}", self.line_words(field, number)),
        }
    }

    fn landmark(&mut self, thing: &Term<'a>) -> String {
        self.amount(without_slot(thing))
    }

    fn function_words(&mut self, function: Function, arguments: &[Term<'a>]) -> String {
        let [first, second, third] =
            [0, 1, 2].map(|at| arguments.get(at).cloned().unwrap_or_default());
        let from = self.landmark(&first);
        match (function, &second) {
            (Function::Adjacent, _) | (Function::Within, Term::Int(1)) => format!("next to {from}"),
            (Function::Around, _) => format!("around {from}"),
            (Function::Within, _) if !second.is_numeral() => {
                format!("at a distance from {from} of 1 to {}", self.amount(&second))
            }
            (Function::Within, _) => {
                format!("within {} of {from}", self.so_many(&second, self.slot_name()))
            }
            (Function::Line, _) => {
                format!("in a straight line from {from} through {}", self.landmark(&second))
            }
            (Function::Between, _) => format!("between {from} and {}", self.landmark(&second)),
            _ => {
                let words = format!(
                    "that {from} can reach in {}",
                    self.so_many(&second, Pair::noun("step"))
                );
                if function == Function::Reachable {
                    return words;
                }
                format!("{words} over {}", self.amount(&third).replacen("all ", "any ", 1))
            }
        }
    }

    fn distance_words(
        &mut self,
        comparison: Comparison,
        limit: &Term<'a>,
        from: &Term<'a>,
    ) -> String {
        let is_from_self = without_slot(from).is(Core::Source);
        let (ahead, after) = match (comparison, limit) {
            (Comparison::Equal, Term::Int(1)) => return format!("next to {}", self.landmark(from)),
            // `within` of anything else would seem to leave that thing out.
            (Comparison::AtMost, _) if is_from_self => ("within", "of"),
            (Comparison::AtMost, _) => ("at most", "from"),
            (Comparison::Equal, _) => ("exactly", "from"),
            (Comparison::NotEqual, _) => ("not exactly", "from"),
            (Comparison::Less, _) => ("less than", "from"),
            (Comparison::Greater, _) => ("more than", "from"),
            (Comparison::AtLeast, _) => ("at least", "from"),
        };
        if !limit.is_numeral() {
            let ahead = if ahead == "within" { "at most" } else { ahead };
            return format!(
                "at a distance of {ahead} {} from {}",
                self.amount(limit),
                self.landmark(from)
            );
        }
        format!("{ahead} {} {after} {}", self.so_many(limit, self.slot_name()), self.landmark(from))
    }

    /// `2 spaces`, `as many steps as its speed`.
    fn so_many(&mut self, number: &Term<'a>, unit: Pair) -> String {
        let words = self.amount(number);
        match number {
            Term::Int(1) => format!("{words} {}", unit.one),
            _ if number.is_numeral() => format!("{words} {}", unit.many),
            _ => format!("as many {} as {words}", unit.many),
        }
    }

    /// The lane, column or row that has this number: `this lane`, `its row`, `column 2`.
    fn line_words(&mut self, field: BuiltinField, number: &Term<'a>) -> String {
        let name = self.property_name(Property::Builtin(field));
        match number {
            _ if is_own(field, number) => format!("this {name}"),
            _ if let Some(other) = coordinate_holder(field, number) => {
                format!("{} {name}", self.whose(other))
            }
            Term::Arithmetic(math @ (Math::Add | Math::Subtract), from, step)
                if matches!(**step, Term::Int(1))
                    && field != BuiltinField::Row
                    && let Some(other) = coordinate_holder(field, from) =>
            {
                let side = if *math == Math::Add { "right" } else { "left" };
                match other.is(Core::Source) {
                    true => format!("the {name} to the {side}"),
                    false => format!("the {name} to {} {side}", self.whose(other)),
                }
            }
            _ if number.is_numeral() => format!("{name} {}", self.amount(number)),
            _ => format!("the {name} whose number is {}", self.amount(number)),
        }
    }
}
