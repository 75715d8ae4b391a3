//! What a seat may know. [`Viewer`] defines it, as `docs/hidden.md` does in words.
//!
//! Views and events ask a `Viewer` what to show. Whatever runs a pack's code for a seat runs it on
//! a copy that is built from the `Viewer`'s answers alone: a [`Dealer`] fills in the rest at random
//! for bots, and [`Guesses`] tries several fillings for previews.

mod appearance;
mod deal;
mod guessed_values;
mod guesses;
mod rebuild;
mod redeal;
mod replay;
mod retrace;
mod unseen;

pub use guesses::{Guesses, Rehearsed};
pub use redeal::{Dealer, Redeal, Snapshot};
pub use replay::Trail;
pub(crate) use unseen::Author;

use crate::pack::defs::SeenBy;
use crate::rules::{AttrKind, Cell, Holder, Ref, Rules, Ty, kind};
use crate::run::{Game, Question};
use crate::state::{Missed, State};

/// One seat, looking at a state. Seat 0 is an onlooker, who knows only what all seats do.
#[derive(Clone, Copy)]
pub struct Viewer<'a> {
    pub rules: &'a Rules,
    pub state: &'a State,
    pub seat: Ref,
    /// The options of a question that shows them to this seat.
    offered: &'a [Ref],
}

/// How much of an event a seat is told.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Witnessed {
    Nothing,
    /// Only the fields for which [`Viewer::is_plain`] holds.
    PlainFields,
    All,
}

impl<'a> Viewer<'a> {
    /// For a moment at which no question waits.
    pub fn new(rules: &'a Rules, state: &'a State, seat: Ref) -> Self {
        Self { rules, state, seat, offered: &[] }
    }

    pub fn of(game: &'a Game, seat: Ref) -> Self {
        Self::new(game.rules(), game.state(), seat).during(game.question())
    }

    pub fn during(self, question: Option<&'a Question>) -> Self {
        let shows = |question: &&Question| {
            let site = &self.rules.program.asks[question.site as usize];
            question.seat == self.seat && site.reveals && matches!(site.item.ty(), Ty::Thing(_))
        };
        Self { offered: question.filter(shows).map_or(&[], |question| &question.options), ..self }
    }

    /// Whether a `seen_by` on something of `holder`'s includes this seat.
    #[inline]
    pub fn is_among(&self, seen_by: SeenBy, holder: Ref) -> bool {
        match seen_by {
            SeenBy::All => true,
            SeenBy::Owner => {
                self.seat != 0 && self.state.record(self.rules, holder).owner() == self.seat
            }
            SeenBy::Nobody => false,
        }
    }

    /// Whether it is no card, or its zone shows it. A ghost counts as where it was.
    #[inline]
    pub fn is_open(&self, thing: Ref) -> bool {
        let record = self.state.record(self.rules, thing);
        !record.is(kind::CARD)
            || self.is_among(self.rules.schema.zones[record.zone as usize].seen_by, thing)
    }

    /// Whether a card lies in a pile, not a row of slots, of which each seat sees only its own.
    fn is_in_mixed_pile(&self, card: Ref) -> bool {
        let zone = &self.rules.schema.zones[self.state.records[card as usize].zone as usize];
        zone.is_shared && zone.seen_by == SeenBy::Owner && zone.slots == 0
    }

    /// Whether it sees every card that a pile may hold.
    fn sees_pile(&self, pile: usize) -> bool {
        let mut zones = self.rules.schema.zones[1..].iter();
        zones.rfind(|zone| zone.first_pile as usize <= pile).is_some_and(|zone| {
            let holder = if zone.is_shared { 0 } else { pile as Ref - zone.first_pile + 1 };
            zone.seen_by == SeenBy::All || holder != 0 && self.is_among(zone.seen_by, holder)
        })
    }

    /// The hidden cards that the waiting question shows, in the order of its options.
    pub fn revealed(&self) -> impl Iterator<Item = Ref> + use<'a> {
        let viewer = *self;
        self.offered.iter().copied().filter(move |&card| {
            viewer.state.record(viewer.rules, card).is_live_card() && !viewer.is_open(card)
        })
    }

    /// Whether the seat can tell what a reference names now. A card that has moved on since it left
    /// play may have been through a shuffle, so its ghost no longer tells.
    #[inline]
    pub fn sees(&self, thing: Ref) -> bool {
        let now = self.state.reach(thing);
        (now != 0 || thing == 0) && (self.is_open(now) || self.offered.contains(&now))
    }

    /// Whether it may know a stat, var or status of something that it sees.
    #[inline]
    pub fn knows_cell(&self, thing: Ref, cell: Cell) -> bool {
        self.is_among(self.rules.schema.attrs[cell as usize].seen_by, thing)
    }

    /// Whether views show that. They leave out bookkeeping, which the seat may know all the same.
    pub fn shows_cell(&self, thing: Ref, cell: Cell) -> bool {
        let attr = &self.rules.schema.attrs[cell as usize];
        attr.kind != AttrKind::Hidden && !attr.is_private && self.knows_cell(thing, cell)
    }

    /// The same for a computed field, by its entry in the catalog.
    pub fn shows_field(&self, thing: Ref, entry: usize) -> bool {
        self.is_among(self.rules.catalog.fields[entry].def.seen_by, thing)
    }

    /// Whether it may know that `source` has an ability at work.
    pub fn knows_cause(&self, source: Ref, ability: u32) -> bool {
        self.sees(source) && !self.is_from_hidden_status(source, ability)
    }

    fn is_from_hidden_status(&self, source: Ref, ability: u32) -> bool {
        let (rules, schema) = (self.rules, &self.rules.schema);
        if let Some(Holder::Rule(_)) =
            rules.program.abilities.get(ability as usize).map(|at| &at.holder)
        {
            return false;
        }
        let leads_to_it = |&first: &u32| leads_to(rules, first, ability);
        let mut hidden = schema.carriers.iter().filter(|&&status| !self.knows_cell(source, status));
        if !hidden.any(|&status| schema.attrs[status as usize].abilities.iter().any(leads_to_it)) {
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
    #[inline]
    pub fn witnesses(&self, event: u16, fields: &[i64], source: Ref, ability: u32) -> Witnessed {
        let named = &self.rules.schema.events[event as usize].named;
        if !named.iter().all(|&field| self.sees(fields[field as usize] as Ref)) {
            Witnessed::Nothing
        } else if self.knows_cause(source, ability) {
            Witnessed::All
        } else {
            Witnessed::PlainFields
        }
    }

    /// What it was told of the event that starts at this place in the turn's history.
    pub fn witnessed(&self, start: usize) -> Witnessed {
        match self.state.missed.iter().find(|missed| missed.start as usize == start) {
            Some(missed) if missed.wholly >> self.seat & 1 != 0 => Witnessed::Nothing,
            Some(missed) if missed.partly >> self.seat & 1 != 0 => Witnessed::PlainFields,
            _ => Witnessed::All,
        }
    }

    /// Whether an event's field is a number, a truth or something in the game, and not a word or a
    /// card's id, which might tell what a hidden cause is.
    pub fn is_plain(&self, ty: Ty, value: i64) -> bool {
        let is_in_game = matches!(ty, Ty::Thing(_)) && (value as usize) < self.state.records.len();
        ty.is_number() || ty == Ty::Bool || is_in_game
    }
}

/// Whether `wanted` is the ability `first`, or one that it chains or runs.
fn leads_to(rules: &Rules, first: u32, wanted: u32) -> bool {
    let mut found = smallvec::SmallVec::<[u32; 8]>::from_slice(&[first]);
    let mut next = 0;
    while let Some(&ability) = found.get(next) {
        let ability = &rules.program.abilities[ability as usize];
        for &link in ability.chain.iter().chain(&ability.runs) {
            if !found.contains(&link) {
                found.push(link);
            }
        }
        next += 1;
    }
    found.contains(&wanted)
}

/// Notes which seats missed the event that the history has just gained at `start`. That cannot be
/// worked out later, when its cards may have moved.
#[inline(never)]
pub(crate) fn note_witnesses(
    rules: &Rules,
    state: &mut State,
    start: usize,
    (source, ability): (Ref, u32),
) {
    let [event, ref fields @ ..] = state.history[start..] else { return };
    let witnesses =
        |seat| Viewer::new(rules, state, seat).witnesses(event as u16, fields, source, ability);
    if witnesses(0) == Witnessed::All {
        return;
    }
    let mut missed = Missed { start: start as u32, wholly: 0, partly: 0 };
    for seat in 0..=rules.schema.seats.len() as Ref {
        match witnesses(seat) {
            Witnessed::Nothing => missed.wholly |= 1 << seat,
            Witnessed::PlainFields => missed.partly |= 1 << seat,
            Witnessed::All => {}
        }
    }
    // As a save has it, an onlooker is in each set that is not empty.
    missed.partly |= u32::from(missed.partly != 0);
    state.missed.push(missed);
}

/// Each of this turn's events: where it starts in the history, which it is, and its fields.
fn history<'a>(
    rules: &'a Rules,
    state: &'a State,
) -> impl Iterator<Item = (usize, usize, &'a [i64])> {
    let mut next = 0;
    std::iter::from_fn(move || {
        let (start, event) = (next, *state.history.get(next)? as usize);
        next += 1 + rules.schema.events[event].fields.len();
        Some((start, event, &state.history[start + 1..next]))
    })
}

/// The seats, the slots and then the cards, as they lie.
pub fn things<'a>(rules: &Rules, state: &'a State) -> impl Iterator<Item = Ref> + use<'a> {
    seats_and_slots(rules, state).chain(cards(rules, state))
}

/// Every card in the game, pile by pile and from the top.
fn cards<'a>(rules: &Rules, state: &'a State) -> impl Iterator<Item = Ref> + use<'a> {
    (0..rules.schema.card_piles).flat_map(|pile| state.piles.get(pile)).copied()
}

/// The seats, and then the slots.
fn seats_and_slots<'a>(rules: &Rules, state: &'a State) -> impl Iterator<Item = Ref> + use<'a> {
    let first = rules.schema.card_piles;
    (first..first + 2).flat_map(|pile| state.piles.get(pile)).copied()
}
