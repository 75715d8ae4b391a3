//! The plain mode's handlers, for the instructions whose usual ones take a shorter way.

use crate::aspects::Aspects;
use crate::ids::{Cell, Thing, ZoneId};
use crate::program::{Listing, Op};
use crate::run::cursor::{Access, handlers};
use crate::schema::Channel;
use crate::state::Lasting;

handlers!(|m| match op {
    Op::AddLayer { of, cell, value, replaces } => {
        let rules = m.rules;
        let place = (m.thing(of), Cell::from_value(m.arg(cell)));
        let value = m.arg(value);
        let layered = m.state_mut().add_layer_plainly(rules, place, value, replaces);
        m.attempted(layered)
    }
    Op::FindListeners { event, is_before, first, mark } => {
        let rules = m.rules;
        let Access { regs, state, pending, .. } = m.access();
        let start = pending.len();
        regs[mark.index()] = start as i64;
        let fields = &regs[first.index()..][..rules.schema.events[event].fields.len()];
        let place = state.history.len();
        let is_kept = rules.program.remembered.contains(&event);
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
        let card = m.thing(card);
        let zone = ZoneId::from_value(m.arg(zone));
        let seat = m.thing(seat);
        let at = m.arg(position);
        if !is_quiet {
            return m.raise_move(top, card, (zone, seat, at));
        }
        let rules = m.rules;
        let Access { regs, state, frame, .. } = m.access();
        let moved = state.relocate(rules, card, (zone, seat), at, frame.activation);
        let moved = moved.map(|card| regs[top.index()] = card.into());
        m.attempted(moved)
    }
    Op::Create { .. } => m.out_of_line(super::moves::create),
    Op::AddStatus { of, status, value, lasting } => {
        let rules = m.rules;
        let thing = m.thing(of);
        let status = Cell::from_value(m.arg(status));
        let value = m.arg(value);
        let lasting = Lasting::from_value(m[lasting]);
        let added = m.state_mut().add_status(rules, thing, status, value, lasting);
        m.attempted(added)
    }
    Op::Aims { .. } => m.delegate(),
    Op::List { listing: Listing::Listening, dst, a, .. } => {
        let rules = m.rules;
        let channel = Channel::from_value(m.arg(a));
        m.build(dst, |state, space| {
            let listens = |&thing: &Thing| !state.listeners_on(rules, thing, channel).is_empty();
            space.extend(state.things_by_age().into_iter().filter(listens))
        })
    }
    Op::EndRound { .. } => {
        // Every check is due after every ability.
        m.state_mut().work.unchecked = Aspects::all();
        m.end_round()
    }
});
