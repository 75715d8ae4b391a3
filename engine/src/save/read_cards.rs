//! Rebuilding the cards' records, so that each lies in one pile and its ghosts lead to it.

use super::document::{Card, Ghost, Pile, SavedState};
use super::error::{Loaded, ensure};
use super::read::Reader;
use super::{SaveError, SaveErrorKind};
use crate::compiled::{Flags, Record, RecordId, SeatId};
use crate::ids::{PileId, Thing, ZoneId};
use crate::kinds::Traits;
use crate::limits;
use crate::state::{Disguise, State};

impl Reader<'_> {
    /// Gives those whose stats, vars and statuses are still to be read.
    pub fn cards<'s>(&mut self, saved: &'s SavedState) -> Loaded<Vec<(Thing, &'s Card)>> {
        let all = saved.piles.iter().flat_map(|pile| &pile.cards);
        let mut numbers =
            Vec::from_iter(all.flat_map(|card| card.was.iter().chain([&card.n])).copied());
        if self.state.records.len() + numbers.len() > limits::ENTITIES + 1 {
            let message = format!("a game has at most {} cards", limits::ENTITIES);
            return Err(SaveError::new(SaveErrorKind::TooLarge, message));
        }
        numbers.sort_unstable();
        ensure(numbers.is_sorted_by(|a, b| a < b), "a card's number is used twice")?;
        let last = numbers.last().copied().unwrap_or(0);
        ensure(
            numbers.first() != Some(&0) && last <= u32::MAX / 2,
            "a card's number is out of range",
        )?;
        self.state.table.last_number = last;
        self.state
            .records
            .extend(numbers.into_iter().map(|number| Record { number, ..Record::default() }));
        let mut cards = Vec::new();
        for pile in &saved.piles {
            self.pile(pile, &mut cards)?;
        }
        for ghost in &saved.ghosts {
            cards.push((self.ghost(ghost)?, &ghost.card));
        }
        Ok(cards)
    }

    fn numbered(&self, number: u32) -> Loaded<Thing> {
        let found = self.state.numbered(number);
        found.ok_or_else(|| SaveError::damaged("no card has had a ghost's number"))
    }

    /// A card's record, but for its links to the others of the same card.
    fn record(&self, card: &Card, zone: ZoneId, seat: Option<Thing>) -> Loaded<Record> {
        let keys = self.keys;
        let def = &self.keys.rules.schema.zones[zone];
        let owner =
            seat.map_or_else(|| keys.seat(card.owner.as_deref().unwrap_or_default()), Ok)?;
        let slot = match card.slot {
            0 if def.slots == 0 => Thing::NONE,
            0 => return Err(SaveError::changed(format!("`{}` now has slots", def.id))),
            number => keys.slot(zone, owner, number)?,
        };
        let printed = State::printed_record(keys.rules, keys.definition(&card.id)?);
        let mut record = Record {
            zone,
            pile: def.pile(owner),
            owner: SeatId::of(owner),
            link: RecordId::of(slot),
            entered: card.entered,
            flags: printed.flags | if card.seen { Flags::WAS_SEEN } else { Flags::empty() },
            ..printed
        };
        record.show_to(keys.seers(&card.shown_to)?);
        Ok(record)
    }

    fn pile<'s>(&mut self, pile: &'s Pile, cards: &mut Vec<(Thing, &'s Card)>) -> Loaded {
        let zone = self.keys.zone(&pile.zone)?;
        let seat = pile.seat.as_ref().map(|id| self.keys.seat(id)).transpose()?;
        for card in &pile.cards {
            let record = self.record(card, zone, seat)?;
            let thing = self.chain(card, record)?;
            if !record.link.is_none() {
                let State { records, piles, .. } = &mut self.state;
                let before =
                    piles.get(record.pile).last().map_or(RecordId::NONE, |&at| records[at].link);
                ensure(before < record.link, "cards share a slot, or are out of order")?;
                let def = &self.keys.rules.schema.zones[zone];
                let starts_run =
                    (card.slot - 1).checked_rem(def.packed_run.into()).is_none_or(|at| at == 0);
                if !starts_run && before.index() + 1 != record.link.index() {
                    return Err(SaveError::changed(format!(
                        "`{}` is now packed, and has a gap",
                        def.id
                    )));
                }
                records[record.link.thing()].link = RecordId::of(thing);
            }
            self.state.piles.push(record.pile, thing);
            if let Some(id) = &card.taken_for {
                // A card that the pack no longer has is no reason to refuse the save.
                let taken_for = self.keys.definition(id).ok();
                let identity = self.state.records[thing].identity;
                self.state.disguises.push(Disguise { identity, taken_for });
            }
            cards.push((thing, card));
        }
        Ok(())
    }

    /// Makes a card, and a blank ghost for each of its earlier numbers.
    fn chain(&mut self, card: &Card, record: Record) -> Loaded<Thing> {
        let mut identity = RecordId::NONE;
        let mut previous = Thing::NONE;
        let traits = record.traits | Traits::GHOST;
        let blank = Record {
            traits,
            zone: ZoneId::NONE,
            pile: PileId::default(),
            link: RecordId::NONE,
            ..record
        };
        for (&number, record) in card.was.iter().map(|was| (was, blank)).chain([(&card.n, record)])
        {
            let at = self.numbered(number)?;
            let records = &mut self.state.records;
            ensure(at > previous, "a card's numbers are out of order")?;
            if previous.is_none() {
                identity = RecordId::of(at);
            } else {
                records[previous].next = RecordId::of(at);
            }
            records[at] = Record { number, identity, previous: RecordId::of(previous), ..record };
            previous = at;
        }
        if card.just_left_play {
            ensure(!card.was.is_empty(), "a card has left play without having been there")?;
            self.state.records[previous].flags |= Flags::UNMOVED;
        }
        Ok(previous)
    }

    fn ghost(&mut self, ghost: &Ghost) -> Loaded<Thing> {
        let at = self.numbered(ghost.card.n)?;
        let Record { identity, previous, next, zone, .. } = self.state.records[at];
        ensure(
            !next.is_none() && zone.is_none(),
            "a card that has left play is listed twice, or leads nowhere",
        )?;
        let record = self.record(&ghost.card, self.keys.zone(&ghost.zone)?, None)?;
        let traits = record.traits | Traits::GHOST;
        self.state.records[at] =
            Record { traits, number: ghost.card.n, identity, previous, next, ..record };
        Ok(at)
    }
}
