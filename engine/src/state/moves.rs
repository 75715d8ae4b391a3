//! Moving, making and remaking cards.

use super::{Departure, Excess, Grant, Granted, Lasting, PRINTED, Record, State, flag};
use crate::limits;
use crate::rules::{DEFINITION_BASE, Ref, Rules, kind, part, position};

/// Where a card is going.
#[derive(Debug, Clone, Copy)]
pub struct Place {
    pub zone: u8,
    pub owner: Ref,
    pub pile: usize,
    pub slot: Ref,
}

impl State {
    /// Where a card, or none for a new one, would go. `holder` is a slot or anything of the seat's.
    #[inline(always)]
    pub fn place(
        &self,
        rules: &Rules,
        card: Ref,
        mut zone: u8,
        holder: Ref,
        at: i64,
    ) -> Option<Place> {
        let record = &self.records[card as usize];
        let given = if holder == 0 { record } else { self.records.get(holder as usize)? };
        // A shared zone's slot is nobody's, so a card that goes there keeps its owner.
        let owner = if given.owner != 0 { given.owner() } else { record.owner() };
        let owner = if owner != 0 { owner } else { self.table.active };
        for _ in 0..rules.schema.zones.len() {
            let def = rules.schema.zones.get(zone as usize).filter(|_| zone != 0)?;
            let pile = def.pile(owner);
            let is_there = record.zone == zone && record.pile as usize == pile;
            let mut place = Place { zone, owner, pile, slot: 0 };
            if given.is(kind::SLOT) && given.zone == zone {
                return (given.link == 0).then_some(Place { slot: holder, ..place });
            }
            if is_there {
                return (at != position::USUAL && def.slots == 0).then_some(place);
            }
            if self.piles.len(pile) < def.limit as usize {
                let first = def.first_slot + (pile as u32 - def.first_pile) * def.slots;
                let is_free = |slot: &Ref| self.records[*slot as usize].link == 0;
                place.slot = (first..first + def.slots).find(is_free).unwrap_or(0);
                return Some(place);
            }
            zone = def.overflow;
        }
        None
    }

    /// The zone that a move would raise `Move` for, or none.
    pub fn plan_move(&self, rules: &Rules, card: Ref, (zone, holder, at): (u8, Ref, i64)) -> u8 {
        let record = self.record(rules, card);
        let is_in_play = rules.schema.zones[record.zone as usize].is_in_play;
        let place =
            record.is_live_card().then(|| self.place(rules, card, zone, holder, at)).flatten();
        let is_move =
            |to: &Place| to.zone != record.zone || !is_in_play && to.pile != record.pile as usize;
        place.filter(is_move).map_or(0, |place| place.zone)
    }

    /// Moves a card with no event, and gives it as it is afterwards; none if it did not move.
    #[inline(always)]
    pub fn move_card(
        &mut self,
        rules: &Rules,
        card: Ref,
        (zone, holder, at): (u8, Ref, i64),
        activation: u32,
    ) -> Result<Ref, Excess> {
        let is_usual =
            at == position::USUAL && (holder == 0 || holder == self.record(rules, card).owner());
        if is_usual && self.shift(rules, card, zone).is_some() {
            return Ok(card);
        }
        self.relocate(rules, card, (zone, holder), at, activation)
    }

    #[inline(never)]
    pub(crate) fn relocate(
        &mut self,
        rules: &Rules,
        held: Ref,
        (zone, holder): (u8, Ref),
        at: i64,
        activation: u32,
    ) -> Result<Ref, Excess> {
        let mut card = self.reach(held);
        let Some(old) = self.records.get(card as usize).filter(|at| at.is_live_card()) else {
            return Ok(0);
        };
        let (old_zone, old_pile, old_slot, old_owner) = (old.zone, old.pile, old.link, old.owner());
        let Some(place) = self.place(rules, card, zone, holder, at) else { return Ok(0) };
        let (from, to) =
            (&rules.schema.zones[old_zone as usize], &rules.schema.zones[place.zone as usize]);
        self.piles.remove(old_pile as usize, card);
        self.records[old_slot as usize].link = 0;
        if held != card || old_owner != place.owner {
            self.touch(part::OWNERS);
            self.departures.push(Departure { card: held, activation, has_left_play: held != card });
        }
        self.records[card as usize].flags &= !flag::UNMOVED;
        let is_new_pile = place.pile != old_pile as usize;
        let leaves = from.resets_on_leaving && !(from.is_in_play && to.is_in_play);
        let resets = old_zone != place.zone && (leaves || to.resets_on_entering);
        if from.is_in_play && !to.is_in_play {
            card = self.leave_ghost(rules, card, resets, activation)?;
        } else if resets {
            self.reset(rules, card);
        }
        if to.is_in_play && is_new_pile {
            self.table.entered += 1;
            self.records[card as usize].entered = self.table.entered;
        }
        self.touch(from.parts);
        self.put_in(rules, card, place, at);
        Ok(card)
    }

    #[inline(always)]
    fn put_in(&mut self, rules: &Rules, card: Ref, place: Place, at: i64) {
        let (zone, count) = (&rules.schema.zones[place.zone as usize], self.piles.len(place.pile));
        let index = match at {
            _ if place.slot != 0 => {
                self.records[place.slot as usize].link = card as u16;
                let is_before =
                    |&other: &Ref| Ref::from(self.records[other as usize].link) < place.slot;
                self.piles.get(place.pile).partition_point(is_before)
            }
            position::TOP => 0,
            position::BOTTOM => count,
            position::RANDOM => self.draw(count as u64 + 1) as usize,
            position::BELOW_TOP if count > 0 => 1 + self.draw(count as u64) as usize,
            _ if zone.joins_top => 0,
            _ => count,
        };
        self.piles.insert(place.pile, index, card);
        let record = &mut self.records[card as usize];
        (record.zone, record.pile) = (place.zone, place.pile as u16);
        (record.owner, record.link) = (place.owner as u16, place.slot as u16);
        record.flags |= zone.marks;
        if record.flags & flag::LISTENS != 0 {
            self.relist(rules, card);
        }
        self.touch(zone.parts);
    }

    /// Only a card that goes on from a ghost may take a free record, so that identities stay in
    /// the order in which their cards were made.
    fn add_record(&mut self, record: Record) -> Result<Ref, Excess> {
        let number = self.table.last_number.checked_add(1).ok_or(Excess::TooManyCards)?;
        self.table.last_number = number;
        if let Some(free) = self.free_records.pop_if(|_| record.previous != 0) {
            self.records[free as usize] = Record { number, ..record };
            return Ok(free);
        }
        if self.records.len() - self.free_records.len() > limits::ENTITIES
            || self.records.len() >= u16::MAX.into()
        {
            return Err(Excess::TooManyCards);
        }
        self.records.push(Record { number, ..record });
        Ok(self.records.len() as Ref - 1)
    }

    /// Freezes a card's record, and gives the one that the card goes on in.
    fn leave_ghost(
        &mut self,
        rules: &Rules,
        ghost: Ref,
        resets: bool,
        activation: u32,
    ) -> Result<Ref, Excess> {
        let old = self.records[ghost as usize];
        let flags = old.flags | flag::UNMOVED;
        let card = self.add_record(Record { previous: ghost as u16, general: 0, flags, ..old })?;
        if resets {
            let printed = &rules.schema.definitions[old.definition as usize].record;
            let record = &mut self.records[card as usize];
            (record.row, record.carried) = (printed.row, printed.carried);
            record.flags &= !flag::ALTERED;
            if old.row < PRINTED {
                self.keep_lasting_vars(rules, card, old.row);
            }
        } else {
            self.inherit(rules, ghost, card);
        }
        if resets
            && (old.flags & flag::ALTERED != 0
                || old.carried != self.records[card as usize].carried)
        {
            self.relist(rules, card);
        }
        // The ghost keeps every ability that it had, and nothing about it changes again.
        self.grants.retain_mut(|grant| {
            if grant.thing == ghost {
                grant.lasting = Lasting::ForGood;
            }
            grant.thing != ghost || matches!(grant.granted, Granted::Ability(_))
        });
        for (thing, ability) in self.lent.extract_if(.., |lent| lent.0 == ghost) {
            self.grants.push(Grant {
                thing,
                granted: Granted::Ability(ability),
                lasting: Lasting::ForGood,
            });
        }
        self.forget_layers(ghost);
        let record = &mut self.records[ghost as usize];
        record.traits |= u64::from(kind::GHOST);
        record.next = card as u16;
        self.departures.push(Departure { card: ghost, activation, has_left_play: true });
        if old.general != 0 {
            self.relist(rules, ghost);
        }
        (self.work.has_ghosts, self.work.new_ghosts) =
            (true, self.work.new_ghosts.saturating_add(1));

        self.touch(!0);
        Ok(card)
    }

    /// Gives a record that was copied from `model` a row and grants of its own.
    fn inherit(&mut self, rules: &Rules, model: Ref, copy: Ref) {
        let row = self.records[model as usize].row;
        if row < PRINTED {
            self.records[copy as usize].row = self.copy_row(rules, row);
        }
        for index in 0..self.grants.len() {
            if self.grants[index].thing == model {
                self.grants.push(Grant { thing: copy, ..self.grants[index] });
            }
        }
        self.inherit_layers(model, copy);
    }

    /// The record of a new card of a definition, which is nowhere yet.
    pub fn printed_record(rules: &Rules, definition: u32) -> Record {
        let definition = &rules.schema.definitions[definition as usize];
        Record { traits: Self::printed_traits(definition), ..definition.record }
    }

    /// The traits of a card of a definition.
    pub fn printed_traits(definition: &crate::rules::Definition) -> u64 {
        definition.record.traits & !u64::from(kind::DEFINITION) | u64::from(kind::CARD)
    }

    /// Makes a card like `model`: as printed, or with `is_copy` as it is. None without room.
    /// In a slot that is nobody's, a copy belongs to its model's owner, and any other to `maker`.
    pub fn create(
        &mut self,
        rules: &Rules,
        model: Ref,
        is_copy: bool,
        (zone, holder, at): (u8, Ref, i64),
        maker: Ref,
    ) -> Result<Ref, Excess> {
        let is_copy = is_copy && model < DEFINITION_BASE;
        let model = if is_copy { self.reach(model) } else { model };
        let source = *self.record(rules, model);
        let holder = if holder == 0 && is_copy { source.owner() } else { holder };
        let is_card = source.definition as usize >= rules.schema.first_card;
        // A seat lies in no pile, so it stands for a new card of its own.
        let maker = if is_copy { source.owner() } else { maker };
        let Some(place) =
            self.place(rules, maker, zone, holder, at).filter(|_| is_card && holder != 0)
        else {
            return Ok(0);
        };
        let mut record = Self::printed_record(rules, source.definition);
        if is_copy {
            let flags = source.flags & flag::ALTERED;
            record = Record { carried: source.carried, flags, ..record };
        }
        self.table.entered += 1;
        (record.entered, record.identity) = (self.table.entered, self.records.len() as u16);
        let card = self.add_record(record)?;
        if is_copy {
            self.inherit(rules, model, card);
        }
        self.put_in(rules, card, place, at);
        self.relist(rules, card);
        Ok(card)
    }

    /// Gives a card the definition of `model`. With `keeps`, what differs from its old printed
    /// values is carried over to the new ones.
    pub fn redefine(&mut self, rules: &Rules, card: Ref, model: Ref, keeps: bool) {
        let definition = self.record(rules, model).definition;
        if !self.record(rules, card).is_live_card()
            || (definition as usize) < rules.schema.first_card
        {
            return;
        }
        let old_model = DEFINITION_BASE + self.records[card as usize].definition;
        let printed = Self::printed_record(rules, definition);
        let record = &mut self.records[card as usize];
        (record.definition, record.traits) = (definition, printed.traits);
        if keeps && record.row < PRINTED {
            self.reprint_vars(rules, card, old_model);
            self.reprint_stats(rules, card, old_model);
        } else if keeps {
            (record.row, record.carried) = (printed.row, printed.carried);
        } else {
            self.reprint_vars(rules, card, old_model);
            self.reset(rules, card);
        }
        self.relist(rules, card);
        self.touch(!0);
    }

    /// A var that is still as its old definition printed it becomes as the new one does.
    fn reprint_vars(&mut self, rules: &Rules, card: Ref, old_model: Ref) {
        if self.records[card as usize].row >= PRINTED {
            return;
        }
        for &cell in &rules.schema.vars {
            if self.get(rules, card, cell) == self.get(rules, old_model, cell) {
                self.put(rules, card, cell, self.printed(rules, card, cell));
            }
        }
    }

    fn reprint_stats(&mut self, rules: &Rules, card: Ref, old_model: Ref) {
        use crate::rules::AttrKind;
        for (cell, attr) in (0..).zip(&rules.schema.attrs) {
            if !matches!(attr.kind, AttrKind::Stat | AttrKind::PoolMax(_) | AttrKind::Status) {
                continue;
            }
            let base = cell + 1;
            let (old, new) = (self.get(rules, old_model, base), self.printed(rules, card, base));
            let now = self.get(rules, card, base);
            if old != new {
                let shift = new.saturating_sub(old);
                let origin = self.grants.iter_mut().find_map(|grant| match &mut grant.granted {
                    Granted::Set(stat, origin) if grant.thing == card && *stat == cell => {
                        Some(origin)
                    }
                    _ => None,
                });
                origin.into_iter().for_each(|origin| *origin = origin.saturating_add(shift));
                // A stat may lie beyond its bounds until the layers end, but stacks may not.
                let shifted = now.saturating_add(shift);
                let is_status = attr.kind == AttrKind::Status;
                self.set_base(
                    rules,
                    card,
                    cell,
                    if is_status { attr.clamp(shifted) } else { shifted },
                );
            }
        }
    }

    pub fn shuffle(&mut self, rules: &Rules, seat: Ref, zone: u8) {
        let def = &rules.schema.zones[zone as usize];
        if zone != 0 && def.slots == 0 && self.record(rules, seat).is(kind::SEAT) {
            self.shuffle_pile(def.pile(seat));
            self.touch(def.parts);
        }
    }
}
