//! Moving, making and remaking cards.

use std::ops::Range;

use crate::rules::{Address, Arg, Op, Ref, Reg, Route, position, reg};
use crate::run::cursor::{Cursor, Exit, Parts, handlers};
use crate::run::lists;
use crate::state::{Departure, flag};

handlers!(|m| match op {
    Op::Shift { ref top, card, routes, .. } => {
        let (rules, card, state) = (m.rules, m.thing(card), m.state_mut());
        if state.is_move_heard() {
            return m.aside(move_card);
        }
        let Some(listens) = state.shift_quickly(rules, card, routes) else {
            return m.aside(move_card);
        };
        m[*top] = card.into();
        if listens || m.is_stale() { m.aside(after_shift) } else { m.jump() }
    }
    Op::Move { top, card, zone, seat, position: Arg::USUAL_POSITION, is_quiet: false } => {
        if m.state().is_move_heard_of(m.rules, m.thing(card)) {
            return m.aside(move_card);
        }
        let (card, to) = (m.thing(card), (m.arg(zone) as u8, m.thing(seat), position::USUAL));
        m.move_quietly(top, card, to)
    }
    Op::Move { .. } => m.aside(move_card),
    Op::ShiftTop { dst: reg::ZERO, seat, ref from, first, routes, count, ref to } => {
        let Some((route, moved, flags)) = m.shift_top(seat, (*from, first, routes), count) else {
            return m.next();
        };
        m.after_shift_top((from, route), moved, flags, to)
    }
    Op::ShiftTop { ref dst, seat, ref from, first, routes, count, ref to } => {
        let Some((route, moved, flags)) = m.shift_top(seat, (*from, first, routes), count) else {
            return m.next();
        };
        let Parts { regs, state, space, .. } = m.parts();
        let start = space.len();
        let items = &state.piles.items;
        if route.joins_top
            || lists::extend_in_place(space, items, moved.start, moved.len()).is_none()
        {
            lists::extend_moved(space, &items[moved.clone()], route.joins_top);
        }
        regs[*dst as usize] = lists::since(space, start);
        m.after_shift_top((from, route), moved, flags, to)
    }
    Op::MoveAll { list, zone, moved } => {
        m.leave(|machine, rules| machine.move_unnoticed(rules, list, zone, moved))
    }
    Op::PlanMove { dst, card, zone, seat, position } => {
        let to = (m[zone] as u8, m.thing(seat), m[position]);
        let zone = m.state().plan_move(m.rules, m.thing(card), to);
        m.give(zone, dst)
    }
    Op::Follow { .. } => {
        let has_moved = m.state().departures.len() > m.machine().frame.followed as usize;
        if has_moved { m.aside(follow) } else { m.next() }
    }
    Op::StopFollowing => {
        m.parts().frame.activation = Departure::UNFOLLOWED;
        m.next()
    }
    Op::Followed { dst, of } => {
        let thing = m.state().follow(m.thing(of), m.machine().frame.activation, 0);
        m.give(thing, dst)
    }
    Op::Create { dst, model, zone, seat, position, is_copy } => {
        let (rules, model, maker) = (m.rules, m.thing(model), m.thing(reg::OWNER));
        let to = (m.arg(zone) as u8, m.thing(seat), m.arg(position));
        let made = m.state_mut().create(rules, model, is_copy, to, maker);
        let made = made.map(|card| {
            let author = m.author();
            m.state_mut().note_made(rules, card, model, author);
            m[dst] = card.into();
        });
        m.attempted(made)
    }
    Op::Become { card, model, keeps } => {
        let (rules, card, model, keeps) = (m.rules, m.thing(card), m.thing(model), m.arg(keeps));
        m.state_mut().note_becoming(rules, card);
        m.state_mut().redefine(rules, card, model, keeps != 0);
        m.written()
    }
    Op::Shuffle { seat, zone } => {
        let (rules, seat, zone) = (m.rules, m.thing(seat), m.arg(zone) as u8);
        m.state_mut().shuffle(rules, seat, zone);
        m.told()
    }
});

#[inline(always)]
fn after_shift(mut m: Cursor) -> Exit {
    let Op::Shift { top, skips, .. } = *m.op() else { return Exit::Astray };
    let (rules, card, past) = (m.rules, m.thing(top), m.after() + u32::from(skips));
    if m.record(top).minds(rules, m.record(top).zone) {
        m.state_mut().relist(rules, card);
    }
    if m.is_stale() { m.pause_at(past) } else { m.jump() }
}

impl<'c> Cursor<'c> {
    /// Starts the routine that proposes a move, makes it and announces it.
    #[inline(always)]
    pub(super) fn raise_move(self, top: Reg, card: Ref, (zone, seat, at): (u8, Ref, i64)) -> Exit {
        let (source, then, routine) =
            (self.thing(reg::SELF), self.after(), self.rules.program.move_routine);
        self.call(
            (top, routine, then),
            #[inline(always)]
            |m| {
                m.act_as(source);
                let args = [card.into(), zone.into(), seat.into(), at];
                (reg::ARGS..).zip(args).for_each(|(place, value): (Reg, _)| m[place] = value);
            },
        )
    }
    #[inline(always)]
    fn move_quietly(mut self, top: Reg, card: Ref, to: (u8, Ref, i64)) -> Exit {
        let (rules, Parts { regs, state, frame, .. }) = (self.rules, self.parts());
        let moved = state.move_card(rules, card, to, frame.activation);
        let moved = moved.map(|card| regs[top as usize] = card.into());
        self.attempted(moved)
    }

    /// The route, where the cards now lie, and all their flags.
    #[inline(always)]
    fn shift_top(
        &mut self,
        seat: Reg,
        (from, first, routes): (u8, u16, u16),
        count: Arg,
    ) -> Option<(&'c Route, Range<usize>, u8)> {
        if self.state().is_move_heard() {
            return None;
        }
        let (pile, count) =
            (first as usize + self.thing(seat).wrapping_sub(1) as usize, self.arg(count));
        let route = self.rules.schema.routes.get(routes as usize + pile)?;
        // The layers, or a listener that one card brings, would have a say before the next card.
        let (work, zones) = (&self.state().work, 1 << (from % 64) | 1 << (route.zone % 64));
        if work.watched & route.parts | work.reacts_in & zones != 0 {
            return None;
        }
        let (moved, flags) = self.state_mut().shift_top(pile, route, count)?;
        Some((route, moved, flags))
    }

    #[inline(always)]
    fn after_shift_top(
        mut self,
        (from, route): (&u8, &Route),
        moved: Range<usize>,
        flags: u8,
        to: &Address,
    ) -> Exit {
        let zones = || 1 << (from % 64) | 1 << (route.zone % 64);
        if flags & flag::LISTENS != 0 && self.state().work.listened_in & zones() != 0 {
            let rules = self.rules;
            self.state_mut().relist_moved(rules, moved);
        }
        if self.is_stale() { self.pause_at(*to) } else { self.jump() }
    }
}

/// Leaves the card in `top`, or starts the routine that also raises `Move`.
#[inline(always)]
fn move_card(m: Cursor) -> Exit {
    let (top, card, to, is_quiet) = match *m.op() {
        Op::Shift { top, card, zone, .. } => (top, card, (zone, 0, position::USUAL), false),
        Op::Move { top, card, zone, seat, position, is_quiet } => {
            (top, card, (m.arg(zone) as u8, m.thing(seat), m.arg(position)), is_quiet)
        }
        _ => return Exit::Astray,
    };
    let (rules, card) = (m.rules, m.thing(card));
    if is_quiet || !m.state().is_move_heard_of(rules, card) {
        return m.move_quietly(top, card, to);
    }
    m.raise_move(top, card, to)
}

/// Points the frame's names at the cards that its ability has moved out of play.
#[inline(always)]
fn follow(mut m: Cursor) -> Exit {
    let Op::Follow { names } = *m.op() else { return Exit::Astray };
    let (rules, Parts { regs, state, space, frame, .. }) = (m.rules, m.parts());
    let since = std::mem::replace(&mut frame.followed, state.departures.len() as u32) as usize;
    let (names, activation) = (&rules.program.followed[names as usize], frame.activation);
    for &(name, is_list) in names {
        let value = &mut regs[name as usize];
        if !is_list {
            *value = state.follow(*value as _, activation, since).into();
        } else if *value > 0 {
            let start = lists::start(*value);
            let items = space.get_mut(start..start + lists::len(*value)).into_iter().flatten();
            items.for_each(|item| *item = state.follow(*item, activation, since));
        }
    }
    if let Some(owner) = state.owner_if_moved(regs[reg::SELF as usize] as _, activation, since) {
        regs[reg::OWNER as usize] = owner.into();
    }
    m.next()
}

impl crate::run::Machine {
    /// Each move may bring a listener or change what the layers read, and so be the last.
    fn move_unnoticed(
        &mut self,
        rules: &crate::rules::Rules,
        list: Reg,
        zone: u8,
        moved: Reg,
    ) -> crate::run::Outcome {
        let (cards, start) = (*self.reg(list), self.lists.len());
        let mut left = lists::len(cards);
        while left > 0 && !self.state.is_move_heard() && self.state.work.stale == 0 {
            let (card, to) =
                (self.items(cards)[lists::len(cards) - left], (zone, 0, position::USUAL));
            let card = self.state.move_card(rules, card, to, self.frame.activation)?;
            self.lists.extend((card != 0 && moved != reg::ZERO).then_some(card));
            left -= 1;
        }
        *self.reg(list) = lists::last(cards, left);
        if moved != reg::ZERO {
            *self.reg(moved) = lists::since(&self.lists, start);
        }
        Ok(())
    }
}
