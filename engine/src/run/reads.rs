//! The built-in fields and lists.

use super::{Outcome, lists};
use crate::rules::{Channel, DEFINITION_BASE, Listing, PileAt, Read, Ref, Rules, kind};
use crate::state::{Pile, State};

impl State {
    #[inline(always)]
    pub fn read(&self, rules: &Rules, read: Read, thing: Ref) -> i64 {
        let record = self.record(rules, thing);
        let is_in_play = |zone: usize| rules.schema.zones[zone].is_in_play;
        match read {
            Read::Definition if record.definition == 0 => 0,
            Read::Definition => (DEFINITION_BASE + record.definition).into(),
            Read::CardType => rules.schema.definitions[record.definition as usize].card_type.into(),
            Read::Zone => record.zone.into(),
            Read::Owner => record.owner.into(),
            Read::Opponent => record.link.into(),
            Read::Slot if record.is(kind::SEAT) => 0,
            Read::Slot => record.link.into(),
            Read::Position => self.position(rules, thing) as i64,
            Read::IsLost => (record.is(kind::SEAT) && self.has_lost(thing)).into(),
            Read::IsOut => self.is_out(rules, thing).into(),
            Read::IsInPlay => record.is_in_play(rules).into(),
            Read::ZoneIsInPlay => is_in_play(thing as usize).into(),
            Read::Reach => self.reach(thing).into(),
            Read::LastInPlay if record.flags & crate::state::flag::UNMOVED != 0 => {
                record.previous.into()
            }
            Read::Living if record.is(kind::GHOST) => 0,
            Read::LastInPlay | Read::Living => thing.into(),
            Read::Turn => self.table.turn.into(),
            Read::Active => self.table.active.into(),
        }
    }

    /// From 1: a seat's number, a slot's or that of a card's slot, or a card's place in its pile.
    pub fn position(&self, rules: &Rules, thing: Ref) -> usize {
        let record = self.record(rules, thing);
        let zone = &rules.schema.zones[record.zone as usize];
        let slot = if record.is(kind::SLOT) { thing } else { record.link.into() };
        if record.is(kind::SEAT) {
            thing as usize
        } else if slot != 0 && zone.slots != 0 {
            ((slot - zone.first_slot) % zone.slots + 1) as usize
        } else if record.is_live_card() {
            self.piles
                .get(record.pile.into())
                .iter()
                .position(|&card| card == thing)
                .map_or(0, |at| at + 1)
        } else {
            0
        }
    }

    #[inline(always)]
    pub(super) fn pile_of(&self, seat: Ref, pile: &PileAt) -> Option<Pile> {
        let seat =
            if pile.is_opponents { self.records.get(seat as usize)?.link.into() } else { seat };
        self.piles.piles.get(pile.of_seat(seat)).copied()
    }

    #[inline(always)]
    pub(super) fn pile_at(&self, seat: Ref, pile: PileAt) -> i64 {
        self.pile_of(seat, &pile).map_or(0, lists::of_pile)
    }

    #[inline(always)]
    pub(super) fn items_at(&self, seat: Ref, pile: &PileAt) -> &[Ref] {
        self.pile_of(seat, pile).map_or(&[], |pile| self.piles.items_of(pile))
    }

    #[inline(always)]
    pub(super) fn only_item_at(&self, seat: Ref, pile: &PileAt) -> Option<Ref> {
        let pile = self.pile_of(seat, pile).filter(|pile| pile.len == 1)?;
        self.piles.items.get(pile.start as usize).copied()
    }

    /// A window on a seat's pile, which is empty for anything but a seat.
    #[inline(always)]
    pub(super) fn pile_list(&self, rules: &Rules, seat: Ref, zone: u8) -> i64 {
        if (seat.wrapping_sub(1) as usize) < rules.schema.seats.len() {
            lists::of_pile(self.piles.piles[rules.schema.zones[zone as usize].pile(seat)])
        } else {
            0
        }
    }

    /// Every seat's cards in a zone. They are only copied if they lie in several piles.
    #[inline(always)]
    pub(super) fn zone_list(
        &self,
        rules: &Rules,
        space: &mut Vec<Ref>,
        zone: usize,
    ) -> Outcome<i64> {
        let zone = &rules.schema.zones[zone];
        let (first, count) =
            (zone.first_pile as usize, if zone.is_shared { 1 } else { rules.schema.seats.len() });
        let piles = self.piles.piles[first..first + count].iter();
        piles.filter(|pile| pile.len > 0).try_fold(0, |list, &pile| match lists::of_pile(pile) {
            window if list == 0 => Ok(window),
            window => lists::join(self, space, list, window),
        })
    }

    /// The same for a zone of two piles. None if the space would have to grow.
    #[inline(always)]
    pub(super) fn two_piles(&self, space: &mut Vec<Ref>, first: usize) -> Option<i64> {
        let &[left, right] = self.piles.piles.get(first..)?.first_chunk()?;
        if left.len == 0 || right.len == 0 {
            return Some(lists::of_pile(if left.len == 0 { right } else { left }));
        }
        let start = space.len();
        for pile in [left, right] {
            lists::extend_in_place(
                space,
                &self.piles.items,
                pile.start as usize,
                pile.len as usize,
            )?;
        }
        Some(lists::since(space, start))
    }

    /// The seats, all slots, or from 2 on one seat's slots.
    #[inline(always)]
    pub(super) fn table_pile(&self, rules: &Rules, index: usize) -> i64 {
        self.piles
            .piles
            .get(rules.schema.card_piles + index)
            .map_or(0, |&pile| lists::of_pile(pile))
    }

    #[inline]
    pub(super) fn list(
        &mut self,
        rules: &Rules,
        space: &mut Vec<Ref>,
        listing: Listing,
        a: i64,
        b: i64,
    ) -> Outcome<i64> {
        let pile = |index: usize| Ok(self.table_pile(rules, index));
        match listing {
            Listing::Zone => self.zone_list(rules, space, a as usize),
            Listing::Seats => pile(0),
            Listing::Slots => pile(1),
            Listing::SlotsOf if self.record(rules, a as Ref).is(kind::SEAT) => pile(1 + a as usize),
            _ => {
                let start = space.len();
                self.build_list(rules, space, listing, a, b)?;
                lists::check(space).map(|()| lists::since(space, start))
            }
        }
    }

    #[inline(never)]
    fn build_list(
        &mut self,
        rules: &Rules,
        space: &mut Vec<Ref>,
        listing: Listing,
        a: i64,
        b: i64,
    ) -> Outcome {
        let (schema, start, thing) = (&rules.schema, space.len(), a as Ref);
        if matches!(
            listing,
            Listing::InOrder | Listing::Last | Listing::Random | Listing::Duplicates
        ) {
            lists::copy(self, space, a)?;
        }
        let count = b.clamp(0, (space.len() - start) as i64) as usize;
        match listing {
            Listing::Opponents => {
                space.extend(
                    Self::seats_from(rules, 1)
                        .filter(|&seat| seat != thing && !self.has_lost(seat)),
                );
            }
            Listing::EveryCard => {
                for seat in Self::seats_from(rules, 1) {
                    let zones =
                        schema.zones[1..].iter().filter(|zone| seat == 1 || !zone.is_shared);
                    zones.for_each(|zone| space.extend(self.piles.get(zone.pile(seat))));
                }
            }
            Listing::EveryDefinition => {
                space.extend(
                    (schema.first_card..schema.definitions.len())
                        .map(|at| DEFINITION_BASE + at as Ref),
                );
            }
            Listing::Neighbors => {
                space.extend(self.neighbors(rules, thing).into_iter().filter(|&card| card != 0))
            }
            Listing::InOrder => space[start..].sort_by_key(|&thing| self.order(rules, thing)),
            Listing::ThisTurn => {
                let mut at = 0;
                while let Some(&event) = self.history.get(at) {
                    space.extend((event == a).then_some(at as Ref + 1));
                    at += 1 + schema.events[event as usize].fields.len();
                }
            }
            Listing::Listening => self.add_listening(Channel(thing), space),
            Listing::Abilities => self.add_abilities(rules, thing, Channel(b as u32), space),
            Listing::Last => drop(space.drain(start..space.len() - count)),
            Listing::Random => {
                for index in start..start + count {
                    let pick = self.roll(1, (space.len() - index) as i64) as usize;
                    space[index..index + pick].rotate_right(1);
                }
                space.truncate(start + count);
            }
            Listing::Duplicates => {
                let mut counts = rustc_hash::FxHashMap::<u32, u32>::default();
                let id = |card: Ref| self.record(rules, card).definition;
                let mut cards = space.split_off(start);
                cards.iter().for_each(|&card| *counts.entry(id(card)).or_default() += 1);
                cards.retain(|&card| {
                    id(card) as usize >= schema.first_card && counts[&id(card)] > 1
                });
                space.extend(cards);
            }
            Listing::Distinct => {
                let mut seen = rustc_hash::FxHashSet::default();
                let keyed = lists::items(self, space, a).as_chunks::<3>().0.iter();
                let firsts = keyed.filter(|[_, low, high]| seen.insert((*low, *high)));
                let firsts = Vec::from_iter(firsts.map(|[item, ..]| *item));
                space.extend(firsts);
            }
            Listing::Zone | Listing::Seats | Listing::Slots | Listing::SlotsOf => {}
        }
        Ok(())
    }

    /// Adds all that listens on a channel.
    #[inline(always)]
    pub(super) fn add_listening(&self, channel: Channel, space: &mut Vec<Ref>) {
        let mut last = 0;
        for listener in self.listening(channel) {
            if std::mem::replace(&mut last, listener.thing) != listener.thing {
                space.push(last);
            }
        }
    }

    /// Adds the abilities with which something listens on a channel, once each.
    #[inline(always)]
    pub(super) fn add_abilities(
        &self,
        rules: &Rules,
        thing: Ref,
        channel: Channel,
        space: &mut Vec<Ref>,
    ) {
        let start = space.len();
        self.each_listening(
            rules,
            thing,
            channel,
            #[inline(always)]
            |held| {
                if !space[start..].contains(&held.ability) {
                    space.push(held.ability);
                }
            },
        );
    }

    /// The cards on either side: in the adjacent slots, or in a zone without slots in its pile.
    fn neighbors(&self, rules: &Rules, thing: Ref) -> [Ref; 2] {
        let (record, place) = (self.record(rules, thing), self.position(rules, thing));
        let slots = rules.schema.zones[record.zone as usize].slots as usize;
        if record.is(kind::SEAT) || place == 0 {
            return [0, 0];
        }
        if slots == 0 {
            let pile = self.piles.get(record.pile.into());
            return [place.wrapping_sub(2), place].map(|at| pile.get(at).copied().unwrap_or(0));
        }
        let slot = if record.is(kind::SLOT) { thing as usize } else { record.link.into() };
        let card =
            |slot: usize, exists: bool| if exists { self.records[slot].link.into() } else { 0 };
        [card(slot - 1, place > 1), card(slot + 1, place < slots)]
    }

    /// The active seat's first, and then as they entered play.
    pub fn order(&self, rules: &Rules, thing: Ref) -> (Ref, u32) {
        let record = self.record(rules, thing);
        (record.owner().wrapping_sub(self.table.active), record.entered)
    }
}
