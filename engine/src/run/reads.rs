//! The built-in fields and lists.

use super::{List, Outcome, Rules, lists};
use crate::compiled::Flags;
use crate::ids::{DefinitionId, PileId, Thing, ZoneId};
use crate::kinds::Traits;
use crate::pack::defs::ListenerOrder;
use crate::program::{Listing, Read, ZonePiles};
use crate::schema::{Channel, Layout};
use crate::state::Listener;
use crate::state::{Excess, Pile, State, place_among};

impl State {
    #[inline(always)]
    pub fn read(&self, rules: &Rules, read: Read, thing: Thing) -> i64 {
        let record = self.record(rules, thing);

        match read {
            Read::Definition if record.definition.is_none() => 0,
            Read::Definition => Thing::of_definition(record.definition).into(),
            Read::CardType => rules.schema.definitions[record.definition].card_type.into(),
            Read::Zone => record.zone.into(),
            Read::Owner => record.owner.into(),
            Read::Opponent => record.link.into(),
            Read::OpponentOfTeam => self.opponent(rules, thing).into(),
            Read::NextSeat => self.record(rules, record.owner()).link.into(),
            Read::Team => Self::head_of_team(rules, record.owner()).into(),
            Read::Slot if record.is(Traits::CARD) => record.link.into(),
            Read::Card if record.is(Traits::SLOT) => record.link.into(),
            Read::Slot | Read::Card => 0,
            Read::Position => self.position(rules, thing) as i64,
            Read::IsLost => (record.is(Traits::SEAT) && self.has_lost(thing)).into(),
            Read::IsOut => self.is_out(rules, thing).into(),
            Read::IsInPlay => record.is_in_play(rules).into(),
            Read::ZoneIsInPlay => {
                rules.schema.zones[ZoneId::from_index(thing.index())].is_in_play.into()
            }
            Read::Reach => self.reach(thing).into(),
            Read::LastInPlay if record.flags.contains(Flags::UNMOVED) => record.previous.into(),
            Read::Living if record.is(Traits::GHOST) => 0,
            Read::LastInPlay | Read::Living => thing.into(),
            Read::Turn => self.table.turn.into(),
            Read::Active => self.table.active.into(),
            Read::Acting => self.table.acting().into(),
            Read::OriginalOwner => self.original_owner(rules, thing).into(),
            Read::Column => self.coordinates(rules, thing).0,
            Read::Row => self.coordinates(rules, thing).1,
            Read::Opposite => self.opposite(rules, thing).map_or(0, i64::from),
            Read::Unlisted => crate::number::unlisted(thing.into()),
        }
    }

    /// From 1: a seat's number, a slot's or that of a card's slot, or a card's place in its pile.
    pub fn position(&self, rules: &Rules, thing: Thing) -> usize {
        let record = self.record(rules, thing);
        let zone = &rules.schema.zones[record.zone];
        let slot = if record.is(Traits::SLOT) { thing } else { record.link.thing() };
        if record.is(Traits::SEAT) {
            thing.index()
        } else if !slot.is_none() && zone.slots != 0 {
            ((slot.raw() - zone.first_slot.raw()) % zone.slots + 1) as usize
        } else if record.is_live_card() {
            place_among(self.piles.get(record.pile), thing).map_or(0, |at| at + 1)
        } else {
            0
        }
    }

    #[inline(always)]
    pub(super) fn pile_of(&self, seat: Thing, pile: &ZonePiles) -> Option<Pile> {
        let seat = if pile.is_opponents { self.records.get(seat)?.link.thing() } else { seat };
        self.piles.piles.as_slice().get(pile.of_seat(seat)).copied()
    }

    #[inline(always)]
    pub(super) fn pile_at(&self, seat: Thing, pile: ZonePiles) -> List {
        self.pile_of(seat, &pile).map_or(List::EMPTY, List::of_pile)
    }

    #[inline(always)]
    pub(super) fn items_at(&self, seat: Thing, pile: &ZonePiles) -> &[Thing] {
        self.pile_of(seat, pile).map_or(&[], |pile| self.piles.items_of(pile))
    }

    #[inline(always)]
    pub(super) fn only_item_at(&self, seat: Thing, pile: &ZonePiles) -> Option<Thing> {
        let pile = self.pile_of(seat, pile).filter(|pile| pile.len == 1)?;
        self.piles.items.get(pile.start as usize).copied()
    }

    /// A window on a seat's pile, which is empty for anything but a seat.
    #[inline(always)]
    pub(super) fn pile_list(&self, rules: &Rules, seat: Thing, zone: ZoneId) -> List {
        if seat.seat_entry() < rules.schema.seats.len() {
            List::of_pile(self.piles.piles[rules.schema.zones[zone].pile(seat)])
        } else {
            List::EMPTY
        }
    }

    /// Every seat's cards in a zone. They are only copied if they lie in several piles.
    #[inline(always)]
    pub(super) fn zone_list(
        &self,
        rules: &Rules,
        space: &mut Vec<Thing>,
        zone: ZoneId,
    ) -> Outcome<List> {
        let zone = &rules.schema.zones[zone];
        let first = zone.first_pile.index();
        let count = if zone.is_shared { 1 } else { rules.schema.seats.len() };
        let piles = self.piles.piles.as_slice()[first..first + count].iter();
        piles.filter(|pile| pile.len > 0).try_fold(List::EMPTY, |list, &pile| {
            match List::of_pile(pile) {
                window if list == List::EMPTY => Ok(window),
                window => lists::join(self, space, list, window),
            }
        })
    }

    /// The same for a zone of two piles. None if the space would have to grow.
    #[inline(always)]
    pub(super) fn two_piles(&self, space: &mut Vec<Thing>, first: PileId) -> Option<List> {
        let &[left, right] = self.piles.piles.as_slice().get(first.index()..)?.first_chunk()?;
        if left.len == 0 || right.len == 0 {
            return Some(List::of_pile(if left.len == 0 { right } else { left }));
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
        Some(List::since(space, start))
    }

    #[inline(always)]
    pub(super) fn whole_pile(&self, pile: PileId) -> List {
        self.piles.piles.get(pile).map_or(List::EMPTY, |&pile| List::of_pile(pile))
    }

    #[inline]
    pub(super) fn list(
        &mut self,
        rules: &Rules,
        space: &mut Vec<Thing>,
        listing: Listing,
        a: i64,
        b: i64,
    ) -> Outcome<List> {
        let pile = |pile| Ok(self.whole_pile(pile));
        match listing {
            Listing::Zone => self.zone_list(rules, space, ZoneId::from_value(a)),
            Listing::Seats => pile(Self::seats_pile(rules)),
            Listing::Slots => pile(Self::slots_pile(rules)),
            Listing::SlotsOf if self.record(rules, Thing::from_value(a)).is(Traits::SEAT) => {
                pile(Self::slots_pile_of(rules, Thing::from_value(a)))
            }
            Listing::SlotsIn => {
                Ok(self.slots_in(rules, Thing::from_value(a), ZoneId::from_value(b)))
            }
            Listing::Searchable => self.searchable(space, List::from_value(a), b != 0),
            Listing::Neighbors => {
                let start = space.len();
                self.add_neighbors(rules, Thing::from_value(a), space);
                lists::check(space).map(|()| List::since(space, start))
            }
            _ => {
                let start = space.len();
                self.build_list(rules, space, listing, a, b)?;
                lists::check(space).map(|()| List::since(space, start))
            }
        }
    }

    #[inline(never)]
    fn build_list(
        &mut self,
        rules: &Rules,
        space: &mut Vec<Thing>,
        listing: Listing,
        a: i64,
        b: i64,
    ) -> Outcome {
        let schema = &rules.schema;
        let start = space.len();
        let thing = Thing::from_value(a);
        // Copies the list `a`, and gives `b` as a number of its items.
        let copy = |state: &Self, space: &mut Vec<Thing>| {
            lists::copy(state, space, List::from_value(a))
                .map(|()| b.clamp(0, (space.len() - start) as i64) as usize)
        };
        match listing {
            Listing::Opponents => {
                let others = Self::team_of(rules, thing) | self.table.lost;
                space.extend(Self::seats(rules).filter(|&seat| !others.has(seat)));
            }
            Listing::PresentSeats => space.extend(self.present(rules)),
            Listing::PresentSlots => {
                let is_present = |&slot: &Thing| !self.table.absent.has(self.records[slot].owner());
                space.extend(
                    self.piles.get(Self::slots_pile(rules)).iter().copied().filter(is_present),
                );
            }
            Listing::Teammates => {
                let owner = self.record(rules, thing).owner();
                let team = Self::team_of(rules, owner);
                space.extend(self.present(rules).filter(|&seat| seat != owner && team.has(seat)));
            }
            Listing::EveryCard => {
                for seat in Self::seats(rules) {
                    let zones = schema
                        .zones
                        .iter()
                        .skip(1)
                        .filter(|zone| seat == Self::FIRST_SEAT || !zone.is_shared);
                    zones.for_each(|zone| space.extend(self.piles.get(zone.pile(seat))));
                }
            }
            Listing::EveryDefinition => {
                space.extend(rules.card_definitions().map(Thing::of_definition));
            }
            Listing::CardsInPlay => {
                let piles = Self::card_piles(rules).map(|pile| self.piles.get(pile));
                let is_in_play = |&card: &Thing| {
                    self.records[card].is_in_play(rules) && !self.is_out(rules, card)
                };
                piles
                    .filter(|cards| cards.first().is_some_and(is_in_play))
                    .for_each(|cards| space.extend(cards));
            }
            Listing::Range if a > b => {}
            Listing::Range => {
                let [low, high] =
                    [a, b].map(|end| crate::number::listed(end).ok_or(Excess::Overflow));
                // One too many is refused like any more.
                space.extend(
                    (low?..=high?).take(crate::limits::LIST_ITEMS + 1).map(Thing::from_value),
                );
            }
            Listing::Stored => space.extend(self.stored(a)),
            Listing::Triggered => self.add_triggered(rules, thing, space),
            Listing::ReachableOver => self.add_reachable_over(rules, List::from_value(a), b, space),
            Listing::Adjacent => {
                self.add_slots_near_any(rules, List::from_value(a), |spot| spot.adjacent, space);
            }
            Listing::Around => {
                self.add_slots_near_any(rules, List::from_value(a), |spot| spot.around, space);
            }
            Listing::CardsIn => self.add_cards_in(List::from_value(a), space),
            Listing::Empty => self.add_empty(List::from_value(a), space),
            Listing::Within | Listing::Line | Listing::Between | Listing::Reachable => {
                self.add_slots_near(rules, listing, (thing, b), space);
            }
            Listing::InOrder => {
                copy(self, space)?;
                space[start..].sort_by_key(|&thing| self.order(rules, thing));
            }
            Listing::ThisTurn => {
                let wanted = self.past_events(rules).filter(|past| past.event.value() == a);
                space.extend(wanted.map(|past| Thing::from_index(past.first_field())));
            }
            Listing::Listening => self.add_listening(Channel::from_value(a), space),
            Listing::Abilities => self.add_abilities(rules, thing, Channel::from_value(b), space),
            Listing::Last => {
                let count = copy(self, space)?;
                space.drain(start..space.len() - count);
            }
            Listing::Random => {
                let count = copy(self, space)?;
                for index in start..start + count {
                    let pick = self.roll(1, (space.len() - index) as i64) as usize;
                    space[index..index + pick].rotate_right(1);
                }
                space.truncate(start + count);
            }
            Listing::Duplicates => {
                copy(self, space)?;
                let mut counts = rustc_hash::FxHashMap::<DefinitionId, u32>::default();
                let id = |card: Thing| self.record(rules, card).definition;
                let mut cards = space.split_off(start);
                cards.iter().for_each(|&card| *counts.entry(id(card)).or_default() += 1);
                cards.retain(|&card| id(card) >= schema.first_card && counts[&id(card)] > 1);
                space.extend(cards);
            }
            Listing::Distinct => self.add_distinct(List::from_value(a), space),
            Listing::Sorted => self.add_sorted(List::from_value(a), space),
            Listing::DistinctIds => self.add_distinct_ids(rules, List::from_value(a), space),
            Listing::Zone
            | Listing::Searchable
            | Listing::Neighbors
            | Listing::Seats
            | Listing::Slots
            | Listing::SlotsOf
            | Listing::SlotsIn => {}
        }
        Ok(())
    }

    /// Adds all that listens on a channel.
    #[inline(always)]
    pub(super) fn add_listening(&self, channel: Channel, space: &mut Vec<Thing>) {
        let mut last = Thing::NONE;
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
        thing: Thing,
        channel: Channel,
        space: &mut Vec<Thing>,
    ) {
        let start = space.len();
        self.each_listening(
            rules,
            thing,
            channel,
            #[inline(always)]
            |held| {
                let item = Thing::new(held.ability.raw());
                if !space[start..].contains(&item) {
                    space.push(item);
                }
            },
        );
    }

    #[inline(never)]
    fn add_neighbors(&self, rules: &Rules, thing: Thing, space: &mut Vec<Thing>) {
        if rules.schema.zones[self.record(rules, thing).zone].board.layout != Layout::Row {
            return self.add_slots_near(rules, Listing::Neighbors, (thing, 0), space);
        }
        for card in self.neighbors(rules, thing) {
            if !card.is_none() {
                space.push(card);
            }
        }
    }

    /// The cards on either side: in the adjacent slots, or in a zone without slots in its pile.
    #[inline(always)]
    fn neighbors(&self, rules: &Rules, thing: Thing) -> [Thing; 2] {
        let record = self.record(rules, thing);
        let place = self.position(rules, thing);
        let slots = rules.schema.zones[record.zone].slots as usize;
        if record.is(Traits::SEAT) || place == 0 {
            return [Thing::NONE; 2];
        }
        if slots == 0 {
            let pile = self.piles.get(record.pile);
            return [place.wrapping_sub(2), place]
                .map(|at| pile.get(at).copied().unwrap_or(Thing::NONE));
        }
        let slot = if record.is(Traits::SLOT) { thing.index() } else { record.link.index() };
        let card = |slot: usize, exists: bool| {
            if exists { self.records[Thing::from_index(slot)].link.thing() } else { Thing::NONE }
        };
        [card(slot - 1, place > 1), card(slot + 1, place < slots)]
    }

    /// Where a thing comes by the game's `listener_order`.
    #[inline]
    pub fn order(&self, rules: &Rules, thing: Thing) -> (u32, u32) {
        let record = self.record(rules, thing);
        let seat = record.owner().raw().wrapping_sub(self.table.active.raw());
        match rules.schema.extras.listener_order {
            ListenerOrder::ByPlace => (seat, self.place(rules, thing)),
            ListenerOrder::OldestFirst => (0, record.entered),
            _ => (seat, record.entered),
        }
    }

    /// The same for listeners, which are already in the order in which they entered play.
    #[inline]
    pub(super) fn listening_order(&self, rules: &Rules, thing: Thing) -> (u32, u32) {
        let (seat, place) = self.order(rules, thing);
        (seat, if rules.schema.extras.listener_order == ListenerOrder::ByPlace { place } else { 0 })
    }

    /// With `oldest_first`, those that an event names take their places among its other listeners.
    #[inline]
    pub(super) fn merge_named_listeners(&self, rules: &Rules, listeners: &mut [Listener]) {
        if listeners.len() > 1 && rules.schema.extras.listener_order == ListenerOrder::OldestFirst {
            let age = |at: &Listener| self.record(rules, at.thing).entered;
            listeners.sort_by_key(|at| if at.watcher().is_some() { u32::MAX } else { age(at) });
        }
    }

    /// A seat comes before all that it holds.
    #[cold]
    fn place(&self, rules: &Rules, thing: Thing) -> u32 {
        let zone = self.record(rules, thing).zone;
        if zone.is_none() {
            0
        } else {
            u32::from(zone.raw()) << u16::BITS | self.position(rules, thing) as u32
        }
    }
}
