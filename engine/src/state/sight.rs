//! What one seat sees of a state. [`Viewer`] defines it, as `docs/hidden.md` does in words.

use super::{Seats, State};
use crate::compiled::{Compiled, Record};
use crate::ids::{AbilityId, Cell, EventId, PileId, Thing};
use crate::kinds::Traits;
use crate::pack::defs::SeenBy;
use crate::schema::Holder;
use crate::types::Ty;

/// One seat, looking at a state.
#[derive(Clone, Copy)]
pub struct Viewer<'a> {
    pub rules: &'a Compiled,
    pub state: &'a State,
    pub seat: Thing,
    /// The options of a question that shows them to this seat.
    pub(crate) offered: &'a [Thing],
}

/// How much of an event a seat is told.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Witnessed {
    Nothing,
    /// Only the fields for which [`Viewer::is_basic`] holds.
    BasicFields,
    All,
}

impl Seats {
    /// Those that a `seen_by` includes, on something of this owner's.
    #[inline]
    pub fn seeing(seen_by: SeenBy, owner: impl FnOnce() -> Thing) -> Self {
        match seen_by {
            SeenBy::All => Self::EVERYONE,
            SeenBy::Owner => {
                Some(owner()).filter(|owner| !owner.is_none()).map_or(Self::EMPTY, Self::only)
            }
            _ => Self::EMPTY,
        }
    }
}

impl Record {
    /// Those to whom [`Viewer::is_open`] shows it.
    #[inline(always)]
    pub fn open_to(&self, rules: &Compiled) -> Seats {
        if self.is(Traits::CARD) {
            match rules.schema.zones[self.zone].seen_by {
                SeenBy::All => Seats::EVERYONE,
                seen_by => Seats::seeing(seen_by, || self.owner()) | self.shown_to(),
            }
        } else {
            Seats::EVERYONE
        }
    }
}

impl State {
    /// Those that can tell what a reference names now, when no question waits. A card that has
    /// moved on since it left play may have been through a shuffle, so its ghost no longer tells.
    #[inline(always)]
    pub fn seeing(&self, rules: &Compiled, thing: Thing) -> Seats {
        let now = self.reach(thing);
        if now.is_none() && !thing.is_none() {
            return Seats::EMPTY;
        }
        self.record(rules, now).open_to(rules)
    }

    /// Those that see all that an event names, and so are told of it.
    #[inline]
    pub fn witnessing(&self, rules: &Compiled, event: EventId, fields: &[i64]) -> Seats {
        let named = rules.schema.events[event].named.iter();
        let seeing =
            named.map(|&field| self.seeing(rules, Thing::from_value(fields[field as usize])));
        seeing.fold(Seats::EVERYONE, |all, seats| all & seats)
    }

    /// Those for whom [`Viewer::knows_cause`] holds.
    #[inline]
    pub fn knowing_cause(&self, rules: &Compiled, source: Thing, ability: AbilityId) -> Seats {
        if !rules.has_hidden_carriers {
            return self.seeing(rules, source);
        }
        let knows = |&seat: &Thing| Viewer::new(rules, self, seat).knows_cause(source, ability);
        Self::seats(rules).chain([Viewer::ONLOOKER]).filter(knows).collect()
    }
}

impl<'a> Viewer<'a> {
    /// In place of a seat: someone who knows only what all seats do.
    pub const ONLOOKER: Thing = Thing::NONE;

    /// For a moment at which no question waits.
    #[inline]
    pub fn new(rules: &'a Compiled, state: &'a State, seat: Thing) -> Self {
        Self { rules, state, seat, offered: &[] }
    }

    /// Whether a `seen_by` on something of `holder`'s includes this seat.
    #[inline]
    pub fn is_among(&self, seen_by: SeenBy, holder: Thing) -> bool {
        Seats::seeing(seen_by, || self.state.record(self.rules, holder).owner()).has(self.seat)
    }

    /// Whether it is no card, or its zone shows it, or it has been revealed. A ghost counts as where it was.
    #[inline(always)]
    pub fn is_open(&self, thing: Thing) -> bool {
        self.state.record(self.rules, thing).open_to(self.rules).has(self.seat)
    }

    /// Whether a card lies in a pile, not a row of slots, of which each seat sees only its own.
    pub(crate) fn is_in_mixed_pile(&self, card: Thing) -> bool {
        let zone = &self.rules.schema.zones[self.state.records[card].zone];
        zone.is_shared && zone.seen_by == SeenBy::Owner && zone.slots == 0
    }

    /// Whether it sees every card that a pile may hold.
    pub(crate) fn sees_pile(&self, pile: PileId) -> bool {
        let mut zones = self.rules.schema.zones.iter().skip(1);
        zones.rfind(|zone| zone.first_pile <= pile).is_some_and(|zone| {
            let holder = if zone.is_shared {
                Thing::NONE
            } else {
                Thing::seat(pile.index() - zone.first_pile.index())
            };
            zone.seen_by == SeenBy::All || !holder.is_none() && self.is_among(zone.seen_by, holder)
        })
    }

    /// The hidden cards that the waiting question shows, in the order of its options.
    pub fn revealed(&self) -> impl Iterator<Item = Thing> + use<'a> {
        let viewer = *self;
        self.offered.iter().copied().filter(move |&card| {
            viewer.state.record(viewer.rules, card).is_live_card() && !viewer.is_open(card)
        })
    }

    /// Whether the seat can tell what a reference names now.
    #[inline]
    pub fn sees(&self, thing: Thing) -> bool {
        self.state.seeing(self.rules, thing).has(self.seat)
            || !self.offered.is_empty() && self.offered.contains(&self.state.reach(thing))
    }

    /// Whether it may know a stat, var or status of something that it sees.
    #[inline]
    pub fn knows_cell(&self, thing: Thing, cell: Cell) -> bool {
        self.is_among(self.rules.schema.attrs[cell].seen_by, thing)
            || cell == self.rules.schema.extras.face && self.knows_face(thing)
    }

    /// Whether something that it sees is face up, or one that it may look at.
    #[inline(always)]
    pub fn knows_face(&self, thing: Thing) -> bool {
        !self.rules.schema.extras.has_masks
            || self.state.face_seers(self.rules, thing).is_none_or(|seers| seers.has(self.seat))
    }

    /// Whether views show that. They leave out bookkeeping, which the seat may know all the same.
    pub fn shows_cell(&self, thing: Thing, cell: Cell) -> bool {
        self.rules.schema.attrs[cell].is_shown() && self.knows_cell(thing, cell)
    }

    /// The same for a computed field, by its entry in the catalog.
    pub fn shows_field(&self, thing: Thing, entry: usize) -> bool {
        self.is_among(self.rules.catalog.fields[entry].def.seen_by, thing)
    }

    /// Whether it may know that `source` has an ability at work.
    pub fn knows_cause(&self, source: Thing, ability: AbilityId) -> bool {
        self.sees(source) && !self.is_from_hidden_status(source, ability)
    }

    pub(crate) fn is_from_hidden_status(&self, source: Thing, ability: AbilityId) -> bool {
        let rules = self.rules;
        let schema = &self.rules.schema;
        let holder = rules.program.abilities.get(ability).map(|at| at.holder);
        if !rules.has_hidden_carriers || matches!(holder, Some(Holder::Rule(_))) {
            return false;
        }
        let leads_to_it = |&first: &AbilityId| leads_to(rules, first, ability);
        let mut hidden = schema.carriers.iter().filter(|&&status| !self.knows_cell(source, status));
        if !hidden.any(|&status| schema.attrs[status].abilities.iter().any(leads_to_it)) {
            return false;
        }
        // A named ability may also be had in the open.
        let mut is_had_openly = false;
        self.state.each_ability(rules, source, |held| {
            is_had_openly |= self.knows_cell(source, held.status) && leads_to_it(&held.ability);
        });
        !is_had_openly
    }

    /// What it is told of an event that an ability of `source` has just raised. One that names a
    /// hidden card is left out: even that it happened may tell what the card is.
    #[inline(always)]
    pub fn witnesses(
        &self,
        event: EventId,
        fields: &[i64],
        source: Thing,
        ability: AbilityId,
    ) -> Witnessed {
        let named = &self.rules.schema.events[event].named;
        if !named.iter().all(|&field| self.sees(Thing::from_value(fields[field as usize]))) {
            Witnessed::Nothing
        } else if self.knows_cause(source, ability) {
            Witnessed::All
        } else {
            Witnessed::BasicFields
        }
    }

    /// What it was told of the event that starts at this place in the turn's history.
    pub fn witnessed(&self, start: usize) -> Witnessed {
        match self.state.missed.iter().find(|missed| missed.start as usize == start) {
            Some(missed) if missed.wholly.has(self.seat) => Witnessed::Nothing,
            Some(missed) if missed.partly.has(self.seat) => Witnessed::BasicFields,
            _ => Witnessed::All,
        }
    }

    /// Whether an event's field is a number, a truth or something in the game, and not a word or a
    /// card's id, which might tell what a hidden cause is.
    pub fn is_basic(&self, ty: Ty, value: i64) -> bool {
        let is_in_game = matches!(ty, Ty::Thing(_)) && (value as usize) < self.state.records.len();
        ty.is_number() || ty == Ty::Bool || is_in_game
    }
}

/// Whether `wanted` is the ability `first`, or one that it chains or runs.
fn leads_to(rules: &Compiled, first: AbilityId, wanted: AbilityId) -> bool {
    let mut found = smallvec::SmallVec::<[AbilityId; 8]>::from_slice(&[first]);
    let mut next = 0;
    while let Some(&ability) = found.get(next) {
        let ability = &rules.program.abilities[ability];
        for &link in ability.chain.iter().chain(&ability.runs) {
            if !found.contains(&link) {
                found.push(link);
            }
        }
        next += 1;
    }
    found.contains(&wanted)
}
