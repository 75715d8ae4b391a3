//! Moving, making and remaking cards.

use super::{Activation, Departure, Excess, Grant, Granted, Lasting, Lent, Move, State, Uses};
use crate::aspects::Aspects;
use crate::compiled::{Compiled, Flags, PRINTED, Record, RecordId, SeatId};
use crate::ids::{DefinitionId, PileId, Thing, ZoneId};
use crate::kinds::Traits;
use crate::limits;
use crate::schema::{AttrKind, Channels, Zone};
use crate::types::Position;

/// Where a card ends up.
#[derive(Debug, Clone, Copy)]
pub struct Destination {
    pub zone: ZoneId,
    pub owner: Thing,
    pub pile: PileId,
    pub slot: Thing,
}

/// The slots of one of a zone's piles.
#[inline(always)]
pub fn slots_of(zone: &Zone, pile: PileId) -> impl Iterator<Item = Thing> + use<> {
    let first = zone.first_slot.raw() + u32::from(pile.raw() - zone.first_pile.raw()) * zone.slots;
    (first..first + zone.slots).map(Thing::new)
}

impl State {
    /// Where a card, or none for a new one, would go. `holder` is a slot or anything of the seat's.
    #[inline(always)]
    pub fn destination(
        &self,
        rules: &Compiled,
        card: Thing,
        mut zone: ZoneId,
        holder: Thing,
        at: i64,
    ) -> Option<Destination> {
        let record = &self.records[card];
        let given = if holder.is_none() { record } else { self.records.get(holder)? };
        // A shared zone's slot is nobody's, so a card that goes there keeps its owner.
        let owner = if !given.owner.is_none() { given.owner() } else { record.owner() };
        let owner = if !owner.is_none() { owner } else { self.table.active };
        for _ in 0..rules.schema.zones.len() {
            let def = rules.schema.zones.get(zone).filter(|_| !zone.is_none())?;
            let is_returned =
                def.returns_cards && record.is(Traits::CARD) && !given.is(Traits::SLOT);
            let owner = if is_returned { self.original_owner(rules, card) } else { owner };
            let pile = def.pile(owner);
            let is_there = record.zone == zone && record.pile == pile;
            let mut destination = Destination { zone, owner, pile, slot: Thing::NONE };
            if given.is(Traits::SLOT) && given.zone == zone {
                let fits = given.link.is_none()
                    || def.packed_run != 0 && self.has_room_at(def, holder, card);
                return fits.then_some(Destination { slot: holder, ..destination });
            }
            // In a shared zone, a card changes sides where it lies.
            if is_there && def.is_in_play && owner != record.owner() {
                return Some(Destination { slot: record.link.thing(), ..destination });
            }
            if is_there {
                return (at != Position::Usual.value() && def.slots == 0).then_some(destination);
            }
            if self.piles.len(pile) < def.limit as usize {
                let is_free = |&slot: &Thing| self.records[slot].link.is_none();
                destination.slot = slots_of(def, pile).find(is_free).unwrap_or(Thing::NONE);
                return Some(destination);
            }
            zone = def.overflow;
        }
        None
    }

    /// The zone that a move would raise `Move` for, or none.
    pub fn plan_move(
        &self,
        rules: &Compiled,
        card: Thing,
        (zone, holder, at): (ZoneId, Thing, i64),
    ) -> ZoneId {
        let record = self.record(rules, card);
        let is_in_play = rules.schema.zones[record.zone].is_in_play;
        let destination = record
            .is_live_card()
            .then(|| self.destination(rules, card, zone, holder, at))
            .flatten();
        let is_move =
            |to: &Destination| to.zone != record.zone || !is_in_play && to.pile != record.pile;
        destination.filter(is_move).map_or(ZoneId::NONE, |destination| destination.zone)
    }

    /// Moves a card with no event, and gives it as it is afterwards; none if it did not move.
    #[inline(always)]
    pub fn move_card(
        &mut self,
        rules: &Compiled,
        card: Thing,
        (zone, holder, at): (ZoneId, Thing, i64),
        activation: Activation,
    ) -> Result<Thing, Excess> {
        let is_usual = at == Position::Usual.value()
            && (holder.is_none() || holder == self.record(rules, card).owner());
        if is_usual && self.move_to_pile(rules, card, zone).is_some() {
            return Ok(card);
        }
        if at == Position::Usual.value()
            && self.hand_over(rules, card, (zone, holder), activation).is_some()
        {
            return Ok(card);
        }
        self.relocate(rules, card, (zone, holder), at, activation)
    }

    #[inline(never)]
    pub(crate) fn relocate(
        &mut self,
        rules: &Compiled,
        held: Thing,
        (zone, holder): (ZoneId, Thing),
        at: i64,
        activation: Activation,
    ) -> Result<Thing, Excess> {
        let mut card = self.reach(held);
        let Some(&old) = self.records.get(card).filter(|at| at.is_live_card()) else {
            return Ok(Thing::NONE);
        };
        let old_zone = old.zone;
        let old_pile = old.pile;
        let old_slot = old.link.thing();
        let old_owner = old.owner();
        let Some(destination) = self.destination(rules, card, zone, holder, at) else {
            return Ok(Thing::NONE);
        };
        let from = &rules.schema.zones[old_zone];
        let to = &rules.schema.zones[destination.zone];
        self.note(rules, card);
        self.note(rules, old_slot);
        self.piles.remove(old_pile, card);
        self.records[old_slot].link = RecordId::NONE;
        if from.packed_run != 0 {
            self.close_gap(rules, from, old_slot);
        }
        if held != card || old_owner != destination.owner {
            self.touch(Aspects::OWNERS);
            self.departures.push(Departure {
                card: held,
                activation,
                has_left_play: held != card,
                owner: destination.owner,
            });
        }
        self.records[card].flags.remove(Flags::UNMOVED);
        let is_new_pile = destination.pile != old_pile;
        let leaves = from.resets_on_leaving && !(from.is_in_play && to.is_in_play);
        let resets = old_zone != destination.zone && (leaves || to.resets_on_entering);
        if from.is_in_play && !to.is_in_play {
            let ghost = card;
            card = self.leave_ghost(rules, ghost, resets)?;
            self.departures.push(Departure {
                card: ghost,
                activation,
                has_left_play: true,
                owner: destination.owner,
            });
        } else if resets {
            self.reset(rules, card);
        }
        if old_owner != destination.owner {
            self.note_original_owner(rules, card, destination.owner);
        }
        // A card that goes from slot to slot is not lost from sight.
        if is_new_pile || to.slots == 0 {
            self.records[card].flags.remove(Flags::SHOWN);
        }
        if to.is_in_play && is_new_pile {
            self.table.entered += 1;
            self.records[card].entered = self.table.entered;
        }
        self.touch(from.aspects);
        let index = self.put_in(rules, card, destination, at);
        self.note_move(|| Move { card, from: Some(old), index });
        let to = (destination.zone, SeatId::of(destination.owner));
        self.move_log.note_if_telling(rules, &old, to, self.table.turn);
        Ok(card)
    }

    /// Gives its place in the pile.
    #[inline(always)]
    fn put_in(
        &mut self,
        rules: &Compiled,
        card: Thing,
        mut destination: Destination,
        at: i64,
    ) -> usize {
        let zone = &rules.schema.zones[destination.zone];
        if zone.packed_run != 0 {
            destination.slot = self.open_gap(rules, zone, destination.slot);
        }
        let count = self.piles.len(destination.pile);
        let index = match Position::from_value(at) {
            _ if !destination.slot.is_none() => {
                self.note(rules, destination.slot);
                self.records[destination.slot].link = RecordId::of(card);
                let is_before =
                    |&other: &Thing| self.records[other].link.thing() < destination.slot;
                self.piles.get(destination.pile).partition_point(is_before)
            }
            Position::Top => 0,
            Position::Bottom => count,
            Position::Random => self.draw(count as u64 + 1) as usize,
            Position::BelowTop if count > 0 => 1 + self.draw(count as u64) as usize,
            Position::Usual | Position::BelowTop if zone.joins_top => 0,
            Position::Usual | Position::BelowTop => count,
        };
        self.piles.insert(destination.pile, index, card);
        let record = &mut self.records[card];
        record.zone = destination.zone;
        record.pile = destination.pile;
        record.owner = SeatId::of(destination.owner);
        record.link = RecordId::of(destination.slot);
        record.flags |= Flags::on_entering(zone);
        if record.flags.contains(Flags::LISTENS) {
            self.update_listeners(rules, card);
        }
        self.touch(zone.aspects);
        index
    }

    /// Only a card that goes on from a ghost may take a free record, so that identities stay in
    /// the order in which their cards were made.
    #[inline(always)]
    fn add_record(&mut self, rules: &Compiled, record: Record) -> Result<Thing, Excess> {
        let number = self.table.last_number.checked_add(1).ok_or(Excess::TooManyCards)?;
        self.table.last_number = number;
        if let Some(free) = self.free_records.pop_if(|_| !record.previous.is_none()) {
            self.note(rules, free);
            self.records[free] = Record { number, ..record };
            return Ok(free);
        }
        if self.records.len() - self.free_records.len() > limits::ENTITIES
            || self.records.len() >= u16::MAX.into()
        {
            return Err(Excess::TooManyCards);
        }
        self.note(rules, self.records.next_id());
        Ok(self.records.push(Record { number, ..record }))
    }

    /// Freezes a card's record, and gives the one that the card goes on in.
    fn leave_ghost(
        &mut self,
        rules: &Compiled,
        ghost: Thing,
        resets: bool,
    ) -> Result<Thing, Excess> {
        let old = self.records[ghost];
        let flags = old.flags | Flags::UNMOVED;
        let card = self.add_record(
            rules,
            Record {
                previous: RecordId::of(ghost),
                general_channels: Channels::empty(),
                flags,
                ..old
            },
        )?;
        if resets {
            if rules.schema.extras.has_masks {
                self.reprint(rules, card, self.unmasked(rules, ghost));
            }
            let record = &mut self.records[card];
            let printed = &rules.records[record.definition];
            record.row = printed.row;
            record.carried = printed.carried;
            record.flags.remove(Flags::ALTERED);
            if old.has_own_row() {
                self.keep_lasting_vars(rules, card, old.row);
            }
        } else {
            self.inherit(rules, ghost, card);
        }
        let now = &self.records[card];
        if resets
            && (old.flags.intersects(Flags::ALTERED)
                || (old.carried, old.definition) != (now.carried, now.definition))
        {
            self.update_listeners(rules, card);
        }
        if !self.uses.is_empty() {
            let resets = |uses: &Uses| rules.program.abilities[uses.ability].limit_resets;
            self.uses.retain(|uses| uses.identity != old.identity.thing() || !resets(uses));
        }
        // The ghost keeps every ability that it had, and nothing about it changes again.
        self.grants.retain_mut(|grant| {
            if grant.thing == ghost {
                grant.lasting = Lasting::ForGood;
            }
            grant.thing != ghost || matches!(grant.granted, Granted::Ability(..))
        });
        for Lent { thing, ability, giver } in self.lent.extract_if(.., |lent| lent.thing == ghost) {
            self.grants.push(Grant {
                thing,
                granted: Granted::Ability(ability, giver),
                lasting: Lasting::ForGood,
            });
        }
        self.forget_layers(ghost);
        let record = &mut self.records[ghost];
        record.traits |= Traits::GHOST;
        record.next = RecordId::of(card);
        if !old.general_channels.is_empty() {
            self.update_listeners(rules, ghost);
        }
        self.work.has_ghosts = true;
        self.work.new_ghosts = self.work.new_ghosts.saturating_add(1);

        self.touch(Aspects::all());
        Ok(card)
    }

    /// Gives a record that was copied from `model` a row and grants of its own.
    pub(super) fn inherit(&mut self, rules: &Compiled, model: Thing, copy: Thing) {
        let row = self.records[model].row;
        if row < PRINTED {
            self.records[copy].row = self.copy_row(rules, row);
        }
        for index in 0..self.grants.len() {
            if self.grants[index].thing == model {
                self.grants.push(Grant { thing: copy, ..self.grants[index] });
            }
        }
        self.inherit_layers(model, copy);
    }

    /// The record of a new card of a definition, which is nowhere yet.
    pub fn printed_record(rules: &Compiled, definition: DefinitionId) -> Record {
        Record {
            traits: rules.schema.definitions[definition].card_traits(),
            ..rules.records[definition]
        }
    }

    /// Makes a card like `model`: as printed, or with `is_copy` as it is. None without room.
    /// In a slot that is nobody's, a copy belongs to its model's owner, and any other to `maker`.
    pub fn create(
        &mut self,
        rules: &Compiled,
        model: Thing,
        is_copy: bool,
        (zone, holder, at): (ZoneId, Thing, i64),
        maker: Thing,
    ) -> Result<Thing, Excess> {
        let is_copy = is_copy && model.as_definition().is_none();
        let model = if is_copy { self.reach(model) } else { model };
        let source = *self.record(rules, model);
        let holder = if holder.is_none() && is_copy { source.owner() } else { holder };
        let is_card = source.definition >= rules.schema.first_card;
        // A seat lies in no pile, so it stands for a new card of its own.
        let maker = if is_copy { source.owner() } else { maker };
        let Some(destination) = self
            .destination(rules, maker, zone, holder, at)
            .filter(|_| is_card && !holder.is_none())
        else {
            return Ok(Thing::NONE);
        };
        let mut record = Self::printed_record(rules, source.definition);
        if is_copy {
            let flags = source.flags & Flags::ALTERED;
            record = Record { carried: source.carried, flags, ..record };
        }
        self.table.entered += 1;
        record.entered = self.table.entered;
        record.identity = RecordId::of(self.records.next_id());
        let card = self.add_record(rules, record)?;
        if is_copy {
            self.inherit(rules, model, card);
            // A copy is a new card, and never was another.
            let extras = &rules.schema.extras;
            for cell in [extras.original_owner, extras.old_self] {
                if self.get(rules, card, cell) != 0 {
                    self.put(rules, card, cell, 0);
                }
            }
        }
        let index = self.put_in(rules, card, destination, at);
        self.note_move(|| Move { card, from: None, index });
        self.move_log.note_made(&self.records[card], self.table.turn);
        self.update_listeners(rules, card);
        Ok(card)
    }

    /// `create` for a card as printed, at the usual place in a seat's pile. None, with nothing done,
    /// unless that is the bottom of a pile with room, and no journal is kept.
    #[inline(always)]
    pub fn create_in_pile(
        &mut self,
        rules: &Compiled,
        model: Thing,
        (zone, seat): (ZoneId, Thing),
    ) -> Option<Result<Thing, Excess>> {
        let schema = &rules.schema;
        let definition = model.as_definition().filter(|&at| at >= schema.first_card)?;
        let to = schema.zones.get(zone).filter(|to| to.is_pile && !to.joins_top)?;
        if zone.is_none() || seat.seat_entry() >= schema.seats.len() || self.journal.is_on() {
            return None;
        }
        let pile = Some(to.pile(seat)).filter(|&pile| self.piles.len(pile) < to.limit as usize)?;
        self.table.entered += 1;
        let printed = Self::printed_record(rules, definition);
        let record = Record {
            entered: self.table.entered,
            identity: RecordId::of(self.records.next_id()),
            // Saying so here spares `add_record` its look for a free record.
            previous: RecordId::NONE,
            owner: SeatId::of(seat),
            pile,
            zone,
            flags: printed.flags | Flags::on_entering(to),
            ..printed
        };
        Some(self.add_record(rules, record).inspect(|&card| {
            self.piles.push(pile, card);
            self.move_log.note_made(&record, self.table.turn);
            self.touch(to.aspects);
            self.update_listeners(rules, card);
        }))
    }

    /// Gives a card the definition of `model`. With `keeps`, what differs from its old printed
    /// values is carried over to the new ones.
    pub fn redefine(&mut self, rules: &Compiled, card: Thing, model: Thing, keeps: bool) {
        let definition = self.record(rules, model).definition;
        if !self.record(rules, card).is_live_card() || definition < rules.schema.first_card {
            return;
        }
        self.note(rules, card);
        let old_model = Thing::of_definition(self.records[card].definition);
        let printed = Self::printed_record(rules, definition);
        let record = &mut self.records[card];
        record.definition = definition;
        record.traits = printed.traits;
        if keeps && record.has_own_row() {
            self.reprint_vars(rules, card, old_model);
            self.reprint_stats(rules, card, old_model);
        } else if keeps {
            record.row = printed.row;
            record.carried = printed.carried;
        } else {
            self.reprint_vars(rules, card, old_model);
            self.reset_as_it_is(rules, card);
        }
        self.update_listeners(rules, card);
        self.touch(Aspects::all());
    }

    /// A var that is still as its old definition printed it becomes as the new one does.
    fn reprint_vars(&mut self, rules: &Compiled, card: Thing, old_model: Thing) {
        if self.records[card].row >= PRINTED {
            return;
        }
        for &cell in &rules.schema.vars {
            if self.get(rules, card, cell) == self.get(rules, old_model, cell) {
                self.put(rules, card, cell, self.printed(rules, card, cell));
            }
        }
    }

    fn reprint_stats(&mut self, rules: &Compiled, card: Thing, old_model: Thing) {
        for (cell, attr) in rules.schema.attrs.with_ids() {
            if !matches!(attr.kind, AttrKind::Stat | AttrKind::PoolMax(_) | AttrKind::Status) {
                continue;
            }
            let base = cell.base();
            let old = self.get(rules, old_model, base);
            let new = self.printed(rules, card, base);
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

    pub fn shuffle(&mut self, rules: &Compiled, seat: Thing, zone: ZoneId) {
        let def = &rules.schema.zones[zone];
        if !zone.is_none() && def.slots == 0 && self.record(rules, seat).is(Traits::SEAT) {
            if self.work.has_shown || rules.schema.extras.has_masks {
                self.conceal_pile(rules, def.pile(seat));
            }
            self.shuffle_pile(def.pile(seat));
            self.touch(def.aspects);
        }
    }
}
