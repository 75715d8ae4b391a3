//! Rebuilding the cards' records, so that each lies in one pile and its ghosts lead to it.

use super::document::{Card, Ghost, Pile, SavedState};
use super::error::{Loaded, ensure};
use super::read::Reader;
use super::{SaveError, SaveErrorKind};
use crate::limits;
use crate::rules::{Ref, kind};
use crate::state::{Disguise, Record, State, flag};

impl Reader<'_> {
    /// Gives those whose stats, vars and statuses are still to be read.
    pub fn cards<'s>(&mut self, saved: &'s SavedState) -> Loaded<Vec<(Ref, &'s Card)>> {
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

    fn numbered(&self, number: u32) -> Loaded<usize> {
        let found = self.state.numbered(number).map(|at| at as usize);
        found.ok_or_else(|| SaveError::damaged("no card has had a ghost's number"))
    }

    /// A card's record, but for its links to the others of the same card.
    fn record(&self, card: &Card, zone: u8, seat: Option<Ref>) -> Loaded<Record> {
        let (keys, def) = (self.keys, &self.keys.rules.schema.zones[zone as usize]);
        let owner =
            seat.map_or_else(|| keys.seat(card.owner.as_deref().unwrap_or_default()), Ok)?;
        let slot = match card.slot {
            0 if def.slots == 0 => 0,
            0 => return Err(SaveError::changed(format!("`{}` now has slots", def.id))),
            number => keys.slot(zone, owner, number)?,
        };
        let printed = State::printed_record(keys.rules, keys.definition(&card.id)?);
        Ok(Record {
            zone,
            pile: def.pile(owner) as u16,
            owner: owner as u16,
            link: slot as u16,
            entered: card.entered,
            flags: printed.flags | if card.seen { flag::WAS_SEEN } else { 0 },
            ..printed
        })
    }

    fn pile<'s>(&mut self, pile: &'s Pile, cards: &mut Vec<(Ref, &'s Card)>) -> Loaded {
        let zone = self.keys.zone(&pile.zone)?;
        let seat = pile.seat.as_ref().map(|id| self.keys.seat(id)).transpose()?;
        for card in &pile.cards {
            let record = self.record(card, zone, seat)?;
            let thing = self.chain(card, record)?;
            if record.link != 0 {
                let State { records, piles, .. } = &mut self.state;
                let before =
                    piles.get(record.pile.into()).last().map_or(0, |&at| records[at as usize].link);
                ensure(before < record.link, "cards share a slot, or are out of order")?;
                records[record.link as usize].link = thing as u16;
            }
            self.state.piles.push(record.pile.into(), thing);
            if let Some(id) = &card.taken_for {
                // A card that the pack no longer has is no reason to refuse the save.
                let taken_for = self.keys.definition(id).ok();
                let identity = self.state.records[thing as usize].identity;
                self.state.disguises.push(Disguise { identity, taken_for });
            }
            cards.push((thing, card));
        }
        Ok(())
    }

    /// Makes a card, and a blank ghost for each of its earlier numbers.
    fn chain(&mut self, card: &Card, record: Record) -> Loaded<Ref> {
        let (mut identity, mut previous) = (0, 0);
        let traits = record.traits | u64::from(kind::GHOST);
        let blank = Record { traits, zone: 0, pile: 0, link: 0, ..record };
        for (&number, record) in card.was.iter().map(|was| (was, blank)).chain([(&card.n, record)])
        {
            let at = self.numbered(number)?;
            let records = &mut self.state.records;
            ensure(at > previous, "a card's numbers are out of order")?;
            if previous == 0 {
                identity = at as u16;
            } else {
                records[previous].next = at as u16;
            }
            records[at] = Record { number, identity, previous: previous as u16, ..record };
            previous = at;
        }
        if card.just_left_play {
            ensure(!card.was.is_empty(), "a card has left play without having been there")?;
            self.state.records[previous].flags |= flag::UNMOVED;
        }
        Ok(previous as Ref)
    }

    fn ghost(&mut self, ghost: &Ghost) -> Loaded<Ref> {
        let at = self.numbered(ghost.card.n)?;
        let Record { identity, previous, next, zone, .. } = self.state.records[at];
        ensure(
            next != 0 && zone == 0,
            "a card that has left play is listed twice, or leads nowhere",
        )?;
        let record = self.record(&ghost.card, self.keys.zone(&ghost.zone)?, None)?;
        let traits = record.traits | u64::from(kind::GHOST);
        self.state.records[at] =
            Record { traits, number: ghost.card.n, identity, previous, next, ..record };
        Ok(at as Ref)
    }
}
