//! The flow of turns, and the end of the game.

use crate::rules::{Op, kind, reg};
use crate::run::cursor::{Cursor, Exit, Parts, handlers};

handlers!(|m| match op {
    Op::Resume => {
        // The stage's `Drain` stands just before its options.
        let address = m[reg::EXTRA] as u32 - u32::from(!m.is_drained());
        m.parts().frame.ability = 0;
        m.go_to(address)
    }
    Op::BeginTurn => {
        let (rules, Parts { regs, state, .. }) = (m.rules, m.parts());
        state.settle_first_seat(rules);
        state.begin_turn();
        regs[reg::SELF as usize..=reg::OWNER as usize].fill(state.table.active.into());
        m.written()
    }
    Op::EndTurn => {
        if m.state().has_turn_to_forget(m.rules) { m.aside(end_turn) } else { m.next() }
    }
    Op::PassTurn { ref to } => {
        if !m.state().departures.is_empty() {
            std::hint::cold_path();
            m.forget_departures();
        }
        let (rules, Parts { regs, state, frame, space, .. }) = (m.rules, m.parts());
        if state.table.turn >= rules.max_turns {
            return m.delegate();
        }
        state.pass_turn(rules);
        state.begin_turn();
        frame.activation = state.work.activations;
        regs[reg::SELF as usize..=reg::OWNER as usize].fill(state.table.active.into());
        space.truncate(1);
        if m.is_stale() { m.pause_at(*to) } else { m.jump_back() }
    }
    Op::NextTurn { seat } => {
        let (rules, seat, author) = (m.rules, m.thing(seat), m.author());
        m.state_mut().give_next_turn(rules, seat, author);
        m.next()
    }
    Op::EndActions { seat } => {
        let (seat, table) = (m.thing(seat), &mut m.state_mut().table);
        table.is_stage_ended |= seat == table.active;
        m.next()
    }
    Op::Decides { seat, wins } => {
        let (is_seat, seat, table) =
            (m.record(seat).is(kind::SEAT), m[seat], &mut m.state_mut().table);
        if is_seat {
            *if wins { &mut table.winners } else { &mut table.lost } |= 1 << seat;
        }
        m.next()
    }
    Op::Settle => {
        let (rules, state) = (m.rules, m.state_mut());
        state.settle_outcome(rules);
        if state.table.is_over { m.delegate() } else { m.written() }
    }
});

impl Cursor<'_> {
    /// For the turn's frame, when nothing is in progress.
    #[inline(always)]
    pub(super) fn forget_departures(&mut self) {
        let (rules, Parts { state, frame, .. }) = (self.rules, self.parts());
        frame.followed = 0;
        state.tidy_departures(rules);
    }
}

#[inline(always)]
fn end_turn(mut m: Cursor) -> Exit {
    let rules = m.rules;
    m.state_mut().end_turn(rules);
    m.written()
}
