//! The plain mode's handlers, for the instructions whose usual ones take a shorter way.

use crate::rules::{Cell, Channel, Listing, Op, Ref};
use crate::run::cursor::{Parts, handlers};
use crate::state::Lasting;

handlers!(|m| match op {
    Op::Restack => {
        m.state_mut().restack();
        m.written()
    }
    Op::Layer { of, cell, value, replaces } => {
        let (rules, place, value) = (m.rules, (m.thing(of), m.arg(cell) as Cell), m.arg(value));
        let layered = m.state_mut().layer_plainly(rules, place, value, replaces);
        m.attempted(layered)
    }
    Op::Gather { event, is_before, first, mark } => {
        let (rules, Parts { regs, state, pending, .. }) = (m.rules, m.parts());
        let start = pending.len();
        regs[mark as usize] = start as i64;
        let fields = &regs[first as usize..][..rules.schema.events[event as usize].fields.len()];
        let (place, is_kept) = (state.history.len(), rules.program.remembered.contains(&event));
        if is_kept && !is_before {
            state.remember(event, fields);
        }
        pending.extend(state.listeners_to(rules, event, is_before, fields));
        if is_kept && !is_before {
            m.note_witnesses(place);
        }
        m.order_listeners(is_before, start)
    }
    Op::Move { top, card, zone, seat, position, is_quiet } => {
        let (card, zone, seat, at) =
            (m.thing(card), m.arg(zone) as u8, m.thing(seat), m.arg(position));
        if !is_quiet {
            return m.raise_move(top, card, (zone, seat, at));
        }
        let (rules, Parts { regs, state, frame, .. }) = (m.rules, m.parts());
        let moved = state.relocate(rules, card, (zone, seat), at, frame.activation);
        let moved = moved.map(|card| regs[top as usize] = card.into());
        m.attempted(moved)
    }
    Op::AddStatus { of, status, value, lasting } => {
        let (rules, thing, status) = (m.rules, m.thing(of), m.arg(status) as Cell);
        let (value, lasting) = (m.arg(value), Lasting::from_code(m[lasting]));
        let added = m.state_mut().add_status(rules, thing, status, value, lasting);
        m.attempted(added)
    }
    Op::Aims { .. } => m.delegate(),
    Op::List { listing: Listing::Listening, dst, a, .. } => {
        let (rules, channel) = (m.rules, Channel(m.arg(a) as u32));
        m.build(dst, |state, space| {
            let listens = |&thing: &Ref| !state.listeners_on(rules, thing, channel).is_empty();
            space.extend(state.things_by_age().into_iter().filter(listens))
        })
    }
    Op::EndRound { .. } => {
        // Every check is due after every ability.
        m.state_mut().work.unchecked = !0;
        m.end_round()
    }
});
