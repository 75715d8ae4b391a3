//! Piles and lists.

use crate::rules::{Channel, Listing, Op, PileAt, Ref, Reg};
use crate::run::cursor::{Cursor, Exit, Parts, handlers};
use crate::run::lists;
use crate::state::State;

handlers!(|m| match op {
    Op::Pile { ref dst, seat, first, mask } => {
        let pile = m.pile(seat, PileAt { first, mask, is_opponents: false });
        m.give(pile, *dst)
    }
    Op::OpponentsPile { ref dst, seat, first, mask } => {
        let pile = m.pile(seat, PileAt { first, mask, is_opponents: true });
        m.give(pile, *dst)
    }
    Op::AnyonesPile { dst, of, zone } => {
        let pile = m.state().pile_list(m.rules, m.thing(of), zone);
        m.give(pile, dst)
    }
    Op::PileSize { ref dst, seat, first, mask, ref sign, ref base } => {
        let size = m.pile_size(seat, (first, mask), (sign, base));
        m.give(size, *dst)
    }
    Op::PileSizeOrJump { ref dst, seat, first, mask, ref sign, ref base, .. } => {
        let size = m.pile_size(seat, (first, mask), (sign, base));
        m.give_or_jump(size, *dst)
    }
    Op::Room { dst, seat, zone } => {
        let zone = m.arg(zone) as u8;
        let held = lists::len(m.state().pile_list(m.rules, m.thing(seat), zone));
        let room = i64::from(m.rules.schema.zones[zone as usize].limit) - held as i64;
        m.give(room.max(0), dst)
    }
    Op::List { listing: Listing::Seats, dst, .. } => {
        let seats = m.state().table_pile(m.rules, 0);
        m.give(seats, dst)
    }
    Op::BothPiles { ref dst, first, .. } => {
        let Parts { state, space, .. } = m.parts();
        match state.two_piles(space, first.into()) {
            Some(list) => m.give(list, *dst),
            None => m.aside(list),
        }
    }
    Op::List { listing: Listing::Listening, dst, a, .. } => {
        let channel = Channel(m.arg(a) as u32);
        m.build(dst, |state, space| state.add_listening(channel, space))
    }
    Op::List { listing: Listing::Abilities, dst, a, b } => {
        let (rules, thing, channel) = (m.rules, m.arg(a) as Ref, Channel(m.arg(b) as u32));
        m.build(dst, |state, space| state.add_abilities(rules, thing, channel, space))
    }
    Op::List { .. } => m.aside(list),
    Op::MarkLists { dst } => m.work_out(dst, |m| Some(m.machine().lists.len() as i64)),
    Op::DropLists { mark } => {
        let (mark, space) = (m[mark], m.parts().space);
        space.truncate(mark as usize);
        m.next()
    }
    Op::Count { dst, list } => m.work_out(dst, |m| Some(lists::len(m[list]) as i64)),
    Op::Index { dst, list, index } => {
        let (items, index) = (m.items(list), m.arg(index));
        let at = if index < 0 { index + items.len() as i64 } else { index - 1 };
        let item = items.get(at as usize).copied().unwrap_or(0);
        m.give(item, dst)
    }
    Op::RandomItem { dst, list } => {
        let count = lists::len(m[list]) as i64;
        let place = m.state_mut().roll(1, count) as usize;
        let item = m.items(list).get(place - 1).copied().unwrap_or(0);
        m.give(item, dst)
    }
    Op::First { dst, list, count } => {
        let held = lists::len(m[list]) as i64;
        let first = m[list] - held + m.arg(count).min(held).max(0);
        m.give(first, dst)
    }
    Op::Contains { dst, list, item, are_things } => {
        let item = m.thing(item);
        let record = m.state().record(m.rules, item);
        let is_there = if are_things && record.previous | record.next != 0 {
            m.items(list).iter().any(|&other| m.state().same(other, item))
        } else {
            m.items(list).contains(&item)
        };
        m.give(is_there, dst)
    }
    Op::Push { list, item } => {
        let (held, item, space) = (m[list], m.thing(item), m.parts().space);
        match lists::push_in_place(space, held, item) {
            Some(longer) => m.give(longer, list),
            None => m.aside(push),
        }
    }
    Op::PushKeyed { list, item, key, is_thing } => {
        // A card is the same as its ghost.
        let identity =
            m.state().records.get(m[key] as usize).filter(|_| is_thing).map(|at| at.identity);
        let (key, item) = (identity.map_or(m[key], i64::from), m.thing(item));
        let Parts { regs, state, space, .. } = m.parts();
        let pushed = lists::open(state, space, regs[list as usize]).and_then(|start| {
            space.extend([item, key as u32, (key >> 32) as u32]);
            regs[list as usize] = lists::since(space, start);
            lists::check(space)
        });
        m.attempted(pushed)
    }
    Op::Append { list, other } => {
        if lists::len(m[other]) == 0 {
            return m.next();
        }
        let (held, other, Parts { state, space, .. }) = (m[list], m[other], m.parts());
        match lists::join_in_place(state, space, held, other) {
            Some(longer) => m.give(longer, list),
            None => m.aside(append),
        }
    }
    Op::Keep { list } => {
        if m[list] >= 0 {
            return m.next();
        }
        let (window, Parts { regs, state, space, .. }) = (m[list], m.parts());
        let kept = lists::keep(state, space, window).map(|kept| regs[list as usize] = kept);
        m.attempted(kept)
    }
});

#[inline(always)]
fn list(mut m: Cursor) -> Exit {
    let (listing, dst, a, b) = match *m.op() {
        Op::List { listing, dst, a, b } => (listing, dst, m.arg(a), m.arg(b)),
        Op::BothPiles { dst, zone, .. } => (Listing::Zone, dst, zone.into(), 0),
        _ => return Exit::Astray,
    };
    let (rules, Parts { state, space, .. }) = (m.rules, m.parts());
    match state.list(rules, space, listing, a, b) {
        Ok(list) => m.give(list, dst),
        Err(fault) => m.fail(fault),
    }
}

#[inline(always)]
fn push(mut m: Cursor) -> Exit {
    let Op::Push { list, item } = *m.op() else { return Exit::Astray };
    let (held, item, Parts { regs, state, space, .. }) = (m[list], m.thing(item), m.parts());
    let pushed = lists::open(state, space, held).map(|start| {
        space.push(item);
        regs[list as usize] = lists::since(space, start);
    });
    m.attempted(pushed)
}

#[inline(always)]
fn append(mut m: Cursor) -> Exit {
    let Op::Append { list, other } = *m.op() else { return Exit::Astray };
    let (held, other, Parts { regs, state, space, .. }) = (m[list], m[other], m.parts());
    let joined = lists::join(state, space, held, other).map(|joined| regs[list as usize] = joined);
    m.attempted(joined)
}

impl Cursor<'_> {
    /// Sets a register to the list of all that `add` adds to the space.
    #[inline(always)]
    pub(super) fn build(mut self, dst: Reg, add: impl FnOnce(&State, &mut Vec<Ref>)) -> Exit {
        let Parts { state, space, .. } = self.parts();
        let start = space.len();
        add(state, space);
        match lists::check(space).map(|()| lists::since(space, start)) {
            Ok(list) => self.give(list, dst),
            Err(fault) => self.fail(fault),
        }
    }

    #[inline(always)]
    fn pile_size(&self, seat: Reg, (first, mask): (u16, u8), (sign, base): (&i8, &i32)) -> i64 {
        let size = lists::len(self.pile(seat, PileAt { first, mask, is_opponents: false }));
        i64::from(*base) + i64::from(*sign) * size as i64
    }

    #[inline(always)]
    fn pile(&self, seat: Reg, pile: PileAt) -> i64 {
        self.state().pile_at(self.thing(seat), pile)
    }
}
