//! Piles and lists.

use crate::ids::{Thing, ZoneId};
use crate::number;
use crate::program::{Listing, Op, Reg, ZonePiles};
use crate::run::cursor::{Access, Cursor, Exit, handlers};
use crate::run::{List, lists};
use crate::schema::Channel;
use crate::state::State;

/// A range of fewer numbers is far from any limit.
const SHORT_RANGE: i64 = 64;

handlers!(|m| match op {
    Op::Pile { ref dst, seat, first, sharing } => {
        let pile = m.pile(seat, ZonePiles { first, sharing, is_opponents: false });
        m.give(pile, *dst)
    }
    Op::OpponentsPile { ref dst, seat, first, sharing } => {
        let pile = m.pile(seat, ZonePiles { first, sharing, is_opponents: true });
        m.give(pile, *dst)
    }
    Op::AnyonesPile { dst, of, zone } => {
        let pile = m.state().pile_list(m.rules, m.thing(of), zone);
        m.give(pile, dst)
    }
    Op::PileSize { ref dst, seat, first, sharing, ref sign, ref base } => {
        let size = m.pile(seat, ZonePiles { first, sharing, is_opponents: false }).len();
        m.give(i64::from(*base) + sign.factor() * size as i64, *dst)
    }
    Op::Room { dst, seat, zone } => {
        let zone = ZoneId::from_value(m.arg(zone));
        let held = m.state().pile_list(m.rules, m.thing(seat), zone).len();
        let room = i64::from(m.rules.schema.zones[zone].limit) - held as i64;
        m.give(room.max(0), dst)
    }
    Op::List { listing: Listing::Seats, dst, .. } => {
        let seats = m.state().whole_pile(State::seats_pile(m.rules));
        m.give(seats, dst)
    }
    Op::List { listing: Listing::Zone, dst, a, .. } => {
        match m.rules.schema.zones.get(ZoneId::from_value(m.arg(a))) {
            Some(zone) if zone.is_shared => {
                let pile = m.state().whole_pile(zone.first_pile);
                m.give(pile, dst)
            }
            _ => m.out_of_line(make_list),
        }
    }
    Op::BothPiles { ref dst, first, .. } => {
        let Access { state, space, .. } = m.access();
        match state.two_piles(space, first) {
            Some(list) => m.give(list, *dst),
            None => m.out_of_line(make_list),
        }
    }
    Op::List { listing: Listing::Listening, dst, a, .. } => {
        let channel = Channel::from_value(m.arg(a));
        m.build(dst, |state, space| state.add_listening(channel, space))
    }
    Op::List { listing: Listing::Abilities, dst, a, b } => {
        let rules = m.rules;
        let thing = Thing::from_value(m.arg(a));
        let channel = Channel::from_value(m.arg(b));
        m.build(dst, |state, space| state.add_abilities(rules, thing, channel, space))
    }
    Op::List { listing: Listing::Range, dst, a, b } => {
        match [a, b].map(|end| number::listed(m.arg(end))) {
            [Some(low), Some(high)] if high - low < SHORT_RANGE => {
                m.build(dst, |_, space| space.extend((low..high + 1).map(Thing::from_value)))
            }
            _ => m.out_of_line(make_list),
        }
    }
    Op::List { listing: Listing::Around, dst, a, .. } => {
        let (rules, list) = (m.rules, List::from_value(m.arg(a)));
        m.build(dst, |state, space| state.add_slots_near_any(rules, list, |at| at.around, space))
    }
    Op::List { listing: Listing::CardsIn, dst, a, .. } => {
        let slots = List::from_value(m.arg(a));
        m.build(dst, |state, space| state.add_cards_in(slots, space))
    }
    Op::List { .. } => m.out_of_line(make_list),
    Op::MarkLists { dst } => m.work_out(dst, |m| Some(m.machine().lists.len() as i64)),
    Op::DropLists { mark } => {
        let mark = m[mark];
        let space = m.access().space;
        space.truncate(mark as usize);
        m.next()
    }
    Op::Count { dst, list } => m.work_out(dst, |m| Some(m.list(list).len() as i64)),
    Op::Index { dst, list, index } => {
        let items = m.items(list);
        let index = m.arg(index);
        let at = if index < 0 { index + items.len() as i64 } else { index - 1 };
        let item = items.get(at as usize).copied().unwrap_or(Thing::NONE);
        m.give(item, dst)
    }
    Op::RandomItem { dst, list } => {
        let count = m.list(list).len() as i64;
        let place = m.state_mut().roll(1, count) as usize;
        let item = m.items(list).get(place - 1).copied().unwrap_or(Thing::NONE);
        m.give(item, dst)
    }
    Op::First { dst, list, count } => {
        let first = m.list(list).first(m.arg(count));
        m.give(first, dst)
    }
    Op::Contains { dst, list, item, are_things } => {
        let is_there = m.state().contains(m.rules, m.items(list), m.thing(item), are_things);
        m.give(is_there, dst)
    }
    Op::Search { dst, list, item, are_things } => {
        let is_there = m.state().search(m.rules, m.items(list), m.thing(item), are_things);
        m.give(is_there, dst)
    }
    Op::Push { list, item } => {
        let held = m.list(list);
        let item = m.thing(item);
        let space = m.access().space;
        match lists::push_in_place(space, held, item) {
            Some(longer) => m.give(longer, list),
            None => m.out_of_line(push),
        }
    }
    Op::PushKeyed { list, item, key, is_thing } => {
        let thing = Thing::from_value(m[key]);
        let key = if is_thing { m.state().identity(thing).into() } else { m[key] };
        let item = m.thing(item);
        let Access { regs, state, space, .. } = m.access();
        let pushed =
            lists::open(state, space, List::from_value(regs[list.index()])).and_then(|start| {
                space.extend([item, Thing::from_value(key), Thing::from_value(key >> u32::BITS)]);
                regs[list.index()] = List::since(space, start).value();
                lists::check(space)
            });
        m.attempted(pushed)
    }
    Op::Append { list, other } => {
        if m.list(other).is_empty() {
            return m.next();
        }
        let held = m.list(list);
        let other = m.list(other);
        let Access { state, space, .. } = m.access();
        match lists::join_in_place(state, space, held, other) {
            Some(longer) => m.give(longer, list),
            None => m.out_of_line(append),
        }
    }
    Op::AppendAndDrop { list, other, mark } => {
        let (held, other, mark) = (m.list(list), m.list(other), m[mark] as usize);
        let Access { regs, state, space, .. } = m.access();
        let joined = lists::join_and_drop(state, space, [held, other], mark);
        let joined = joined.map(|joined| regs[list.index()] = joined.value());
        m.attempted(joined)
    }
    Op::Keep { list } => {
        if !m.list(list).is_window() {
            return m.next();
        }
        let window = m.list(list);
        let Access { regs, state, space, .. } = m.access();
        let kept = lists::keep(state, space, window).map(|kept| regs[list.index()] = kept.value());
        m.attempted(kept)
    }
});

#[inline(always)]
fn make_list(mut m: Cursor) -> Exit {
    let (listing, dst, a, b) = match *m.op() {
        Op::List { listing, dst, a, b } => (listing, dst, m.arg(a), m.arg(b)),
        Op::BothPiles { dst, zone, .. } => (Listing::Zone, dst, zone.into(), 0),
        _ => return Exit::OutOfBounds,
    };
    let rules = m.rules;
    let Access { state, space, .. } = m.access();
    match state.list(rules, space, listing, a, b) {
        Ok(list) => m.give(list, dst),
        Err(fault) => m.fail(fault),
    }
}

#[inline(always)]
fn push(mut m: Cursor) -> Exit {
    let Op::Push { list, item } = *m.op() else { return Exit::OutOfBounds };
    let held = m.list(list);
    let item = m.thing(item);
    let Access { regs, state, space, .. } = m.access();
    let pushed = lists::open(state, space, held).map(|start| {
        space.push(item);
        regs[list.index()] = List::since(space, start).value();
    });
    m.attempted(pushed)
}

#[inline(always)]
fn append(mut m: Cursor) -> Exit {
    let Op::Append { list, other } = *m.op() else { return Exit::OutOfBounds };
    let held = m.list(list);
    let other = m.list(other);
    let Access { regs, state, space, .. } = m.access();
    let joined =
        lists::join(state, space, held, other).map(|joined| regs[list.index()] = joined.value());
    m.attempted(joined)
}

impl Cursor<'_> {
    /// Sets a register to the list of all that `add` adds to the space.
    #[inline(always)]
    pub(super) fn build(mut self, dst: Reg, add: impl FnOnce(&State, &mut Vec<Thing>)) -> Exit {
        let Access { state, space, .. } = self.access();
        let start = space.len();
        add(state, space);
        match lists::check(space).map(|()| List::since(space, start)) {
            Ok(list) => self.give(list, dst),
            Err(fault) => self.fail(fault),
        }
    }

    #[inline(always)]
    fn pile(&self, seat: Reg, pile: ZonePiles) -> List {
        self.state().pile_at(self.thing(seat), pile)
    }
}
