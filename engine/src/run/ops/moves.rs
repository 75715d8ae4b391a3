//! Moving, making and remaking cards.

use std::ops::Range;

use crate::compiled::{Flags, Route};
use crate::ids::{PileId, Thing, ZoneId};
use crate::program::{Address, Arg, Followed, Op, Reg, RoutesTo};
use crate::run::cursor::{Access, Cursor, Exit, handlers};
use crate::run::{List, Rules, lists};
use crate::schema::Zones;
use crate::state::{Activation, Excess};
use crate::types::Position;

handlers!(|m| match op {
    Op::MoveToPile { ref top, card, routes, .. } => {
        let rules = m.rules;
        let card = m.thing(card);
        let state = m.state_mut();
        if state.is_move_heard() || state.journal.is_on() {
            return m.out_of_line(move_card);
        }
        let Some(listens) = state.move_to_pile_quickly(rules, card, routes) else {
            return m.out_of_line(move_card);
        };
        m[*top] = card.into();
        if listens || m.is_stale() { m.out_of_line(after_move_to_pile) } else { m.jump() }
    }
    Op::Move { top, card, zone, seat, position: Arg::USUAL_POSITION, is_quiet: false } => {
        if m.state().is_move_heard_of(m.rules, m.thing(card)) {
            return m.out_of_line(move_card);
        }
        let card = m.thing(card);
        let to = (ZoneId::from_value(m.arg(zone)), m.thing(seat), Position::Usual.value());
        m.move_quietly(top, card, to)
    }
    Op::Move { .. } => m.out_of_line(move_card),
    Op::MoveTop { dst: Reg::ZERO, seat, ref from, first, routes, count, ref to } => {
        let Some((route, moved, flags)) = m.move_top(seat, (*from, first, routes), count) else {
            return m.next();
        };
        m.after_move_top((from, route), moved, flags, to)
    }
    Op::MoveTop { ref dst, seat, ref from, first, routes, count, ref to } => {
        let Some((route, moved, flags)) = m.move_top(seat, (*from, first, routes), count) else {
            return m.next();
        };
        let Access { regs, state, space, .. } = m.access();
        let start = space.len();
        let items = &state.piles.items;
        if route.joins_top
            || lists::extend_in_place(space, items, moved.start, moved.len()).is_none()
        {
            lists::extend_moved(space, &items[moved.clone()], route.joins_top);
        }
        regs[dst.index()] = List::since(space, start).value();
        m.after_move_top((from, route), moved, flags, to)
    }
    Op::MoveAll { list, zone, position, moved } => {
        m.leave(|machine, rules| machine.move_unnoticed(rules, list, (zone, position), moved))
    }
    Op::PlanMove { dst, card, zone, seat, position } => {
        let to = (ZoneId::from_value(m[zone]), m.thing(seat), m[position]);
        let zone = m.state().plan_move(m.rules, m.thing(card), to);
        m.give(zone, dst)
    }
    Op::Follow { .. } => {
        let has_moved = m.state().departures.len() > m.machine().frame.followed as usize;
        if !has_moved {
            return m.next();
        }
        // With no ghosts, only a card's own ability has anything to follow: its new owner.
        if m.state().work.has_ghosts
            || m.thing(Reg::SELF).seat_entry() >= m.rules.schema.seats.len()
        {
            return m.out_of_line(follow);
        }
        let Access { state, frame, .. } = m.access();
        frame.followed = state.departures.len() as u32;
        m.next()
    }
    Op::StopFollowing => {
        m.access().frame.activation = Activation::UNFOLLOWED;
        m.next()
    }
    Op::Followed { dst, of } => {
        let thing = m.state().follow(m.thing(of), m.machine().frame.activation, 0);
        m.give(thing, dst)
    }
    Op::Create { dst, model, zone, seat, position: Arg::USUAL_POSITION, is_copy: false } => {
        let rules = m.rules;
        let model = m.thing(model);
        let to = (ZoneId::from_value(m.arg(zone)), m.thing(seat));
        match m.state_mut().create_in_pile(rules, model, to) {
            Some(made) => m.created(made, model, dst),
            None => m.out_of_line(create),
        }
    }
    Op::Create { .. } => m.out_of_line(create),
    Op::Become { card, model, keeps } => {
        let rules = m.rules;
        let card = m.thing(card);
        let model = m.thing(model);
        let keeps = m.arg(keeps);
        m.state_mut().note_becoming(rules, card);
        m.state_mut().redefine(rules, card, model, keeps != 0);
        m.written()
    }
    Op::Shuffle { seat, zone } => {
        let rules = m.rules;
        let seat = m.thing(seat);
        let zone = ZoneId::from_value(m.arg(zone));
        m.state_mut().shuffle(rules, seat, zone);
        m.reported()
    }
});

#[inline(always)]
fn after_move_to_pile(mut m: Cursor) -> Exit {
    let Op::MoveToPile { top, to, .. } = *m.op() else { return Exit::OutOfBounds };
    let rules = m.rules;
    let card = m.thing(top);
    if m.record(top).move_changes_listeners(rules, m.record(top).zone) {
        m.state_mut().update_listeners(rules, card);
    }
    if m.is_stale() { m.pause_at(to) } else { m.jump() }
}

#[inline(always)]
pub(super) fn create(mut m: Cursor) -> Exit {
    let Op::Create { dst, model, zone, seat, position, is_copy } = *m.op() else {
        return Exit::OutOfBounds;
    };
    let rules = m.rules;
    let model = m.thing(model);
    let maker = m.thing(Reg::OWNER);
    let to = (ZoneId::from_value(m.arg(zone)), m.thing(seat), m.arg(position));
    let made = m.state_mut().create(rules, model, is_copy, to, maker);
    m.created(made, model, dst)
}

impl<'c> Cursor<'c> {
    #[inline(always)]
    fn created(mut self, made: Result<Thing, Excess>, model: Thing, dst: Reg) -> Exit {
        let rules = self.rules;
        if let Ok(card) = made {
            let author = self.author();
            self.state_mut().note_made(rules, card, model, author);
            self[dst] = card.into();
        }
        self.attempted(made.map(drop))
    }

    /// Starts the routine that proposes a move, makes it and announces it.
    #[inline(always)]
    pub(super) fn raise_move(
        self,
        top: Reg,
        card: Thing,
        (zone, seat, at): (ZoneId, Thing, i64),
    ) -> Exit {
        let source = self.thing(Reg::SELF);
        let then = self.after();
        let routine = self.rules.program.move_routine;
        self.call(
            (top, routine, then),
            #[inline(always)]
            |m| {
                m.act_as(source);
                let args = [card.into(), zone.into(), seat.into(), at];
                Reg::ARGS.onward().zip(args).for_each(|(reg, value)| m[reg] = value);
            },
        )
    }
    #[inline(always)]
    fn move_quietly(mut self, top: Reg, card: Thing, to: (ZoneId, Thing, i64)) -> Exit {
        let rules = self.rules;
        let Access { regs, state, frame, .. } = self.access();
        let moved = state.move_card(rules, card, to, frame.activation);
        let moved = moved.map(|card| regs[top.index()] = card.into());
        self.attempted(moved)
    }

    /// The route, where the cards now lie, and all their flags.
    #[inline(always)]
    fn move_top(
        &mut self,
        seat: Reg,
        (from, first, routes): (ZoneId, PileId, RoutesTo),
        count: Arg,
    ) -> Option<(&'c Route, Range<usize>, Flags)> {
        if self.state().is_move_heard() {
            return None;
        }
        // For none as the seat, this leads past every route.
        let pile = first.index().wrapping_add(self.thing(seat).seat_entry());
        let count = self.arg(count);
        let route = self.rules.routes.get(routes.index().wrapping_add(pile))?;
        // The layers, or a listener that one card brings, would have a say before the next card.
        let work = &self.state().work;
        let is_affected = !work.affects_moves_in.is_empty() && {
            std::hint::cold_path();
            work.affects_moves_in.intersects(Zones::of(from) | Zones::of(route.zone))
        };
        if is_affected || work.watched.intersects(route.aspects) {
            return None;
        }
        let source = PileId::from_index(pile);
        let (moved, flags) = self.state_mut().move_top(source, route, count)?;
        Some((route, moved, flags))
    }

    #[inline(always)]
    fn after_move_top(
        mut self,
        (from, route): (&ZoneId, &Route),
        moved: Range<usize>,
        flags: Flags,
        to: &Address,
    ) -> Exit {
        let zones = || Zones::of(*from) | Zones::of(route.zone);
        if flags.contains(Flags::LISTENS) && self.state().work.listened_in.intersects(zones()) {
            let rules = self.rules;
            self.state_mut().update_moved_listeners(rules, moved);
        }
        if self.is_stale() { self.pause_at(*to) } else { self.jump() }
    }
}

/// Leaves the card in `top`, or starts the routine that also raises `Move`.
#[inline(always)]
fn move_card(m: Cursor) -> Exit {
    let (top, card, to, is_quiet) = match *m.op() {
        Op::MoveToPile { top, card, zone, .. } => {
            (top, card, (zone, Thing::NONE, Position::Usual.value()), false)
        }
        Op::Move { top, card, zone, seat, position, is_quiet } => {
            (top, card, (ZoneId::from_value(m.arg(zone)), m.thing(seat), m.arg(position)), is_quiet)
        }
        _ => return Exit::OutOfBounds,
    };
    let rules = m.rules;
    let card = m.thing(card);
    if is_quiet || !m.state().is_move_heard_of(rules, card) {
        return m.move_quietly(top, card, to);
    }
    m.raise_move(top, card, to)
}

/// Points the frame's names at the cards that its ability has moved out of play.
#[inline(always)]
fn follow(mut m: Cursor) -> Exit {
    let Op::Follow { names } = *m.op() else { return Exit::OutOfBounds };
    let rules = m.rules;
    let Access { regs, state, space, frame, .. } = m.access();
    let since = std::mem::replace(&mut frame.followed, state.departures.len() as u32) as usize;
    let names = &rules.program.followed[names];
    let activation = frame.activation;
    for &Followed { reg, is_list } in names {
        let value = &mut regs[reg.index()];
        let list = List::from_value(*value);
        if !is_list {
            *value = state.follow(Thing::from_value(*value), activation, since).into();
        } else if list.is_in_space() {
            let items = space.get_mut(list.range()).into_iter().flatten();
            items.for_each(|item| *item = state.follow(*item, activation, since));
        }
    }
    if let Some(owner) =
        state.owner_if_moved(Thing::from_value(regs[Reg::SELF.index()]), activation, since)
    {
        regs[Reg::OWNER.index()] = owner.into();
    }
    m.next()
}

impl crate::run::Machine {
    /// Each move may bring a listener or change what the layers read, and so be the last.
    fn move_unnoticed(
        &mut self,
        rules: &Rules,
        list: Reg,
        (zone, position): (ZoneId, Position),
        moved: Reg,
    ) -> crate::run::Outcome {
        let cards = List::from_value(*self.reg(list));
        let start = self.lists.len();
        let mut left = cards.len();
        if cards.is_in_space()
            && (position == Position::Bottom || !rules.schema.zones[zone].joins_top)
        {
            let count = self.state.move_run(rules, &self.lists[cards.range()], zone);
            if moved != Reg::ZERO {
                self.lists.extend_from_within(cards.first(count as i64).range());
            }
            left -= count;
        }
        while left > 0 && !self.state.is_move_heard() && self.state.work.stale.is_empty() {
            let card = self.items(cards)[cards.len() - left];
            let to = (zone, Thing::NONE, position.value());
            let card = self.state.move_card(rules, card, to, self.frame.activation)?;
            self.lists.extend((!card.is_none() && moved != Reg::ZERO).then_some(card));
            left -= 1;
        }
        *self.reg(list) = cards.last(left).into();
        if moved != Reg::ZERO {
            *self.reg(moved) = List::since(&self.lists, start).value();
        }
        Ok(())
    }
}
