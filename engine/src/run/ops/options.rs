//! Offering actions, and waiting for one.

use crate::limits;
use crate::rules::{Op, PlainAim, Reg, reg};
use crate::run::cursor::{Cursor, Exit, Parts, handlers};
use crate::run::options::TooManyOptions;
use crate::run::{Choice, lists, options};

handlers!(|m| match op {
    Op::BeginOptions { .. } => {
        if !m.state().departures.is_empty() {
            std::hint::cold_path();
            m.forget_departures();
        }
        let Parts { state, choices, space, .. } = m.parts();
        choices.clear();
        space.truncate(1);
        let is_ended = std::mem::take(&mut state.table.is_stage_ended);
        m.jump_if(is_ended)
    }
    Op::Offer { action, params: [reg::ZERO, reg::ZERO, reg::ZERO, reg::ZERO] } => {
        let choice = Choice { action, params: [0; 4] };
        if options::offer_in_place(m.parts().choices, choice) { m.next() } else { m.aside(offer) }
    }
    Op::OfferLast { action, stage } => {
        let (choice, choices) = (Choice { action, params: [0; 4] }, m.parts().choices);
        if choices.len() < limits::OPTIONS && options::offer_in_place(choices, choice) {
            return m.wait_for_action(stage);
        }
        m.aside(offer)
    }
    Op::Offer { .. } => m.aside(offer),
    Op::OfferEach { list, action, params: [card, _, reg::ZERO, reg::ZERO], place: 1, .. } => {
        let choice = Choice { action, params: [m.thing(card), 0, 0, 0] };
        let Parts { regs, state, space, choices, .. } = m.parts();
        let items = lists::items(state, space, regs[list as usize]);
        if options::offer_each_in_place(choices, choice, 1, items) {
            m.jump()
        } else {
            m.aside(offer_each)
        }
    }
    Op::OfferEach { .. } => m.aside(offer_each),
    Op::OfferAims { card, action, .. } => {
        if m.offer_unaimed(card, action) {
            return m.jump();
        }
        if m.record(card).aim == PlainAim::CODED { m.next() } else { m.aside(offer_aims) }
    }
    Op::Decide { stage, .. } => {
        match m.machine().choices.len() {
            1..=limits::OPTIONS => m.wait_for_action(stage),
            0 => m.jump(),
            _ => m.fail(TooManyOptions),
        }
    }
});

#[inline(always)]
fn offer(mut m: Cursor) -> Exit {
    let (action, params) = match *m.op() {
        Op::Offer { action, params } => (action, params),
        Op::OfferLast { action, .. } => (action, [reg::ZERO; 4]),
        _ => return Exit::Astray,
    };
    let (params, choices) = (params.map(|param| m.thing(param)), m.parts().choices);
    choices.push(Choice { action, params });
    let offered = options::check(choices);
    m.attempted(offered)
}

#[inline(always)]
fn offer_aims(mut m: Cursor) -> Exit {
    let Op::OfferAims { card, action, trigger, .. } = *m.op() else { return Exit::Astray };
    let Some(code) = m.code_of(card).filter(|_| m.record(card).aims_as_printed(m.rules)) else {
        return m.next();
    };
    let (owner, card) = (m.record(card).owner(), m.thing(card));
    let Parts { state, choices, .. } = m.parts();
    let aims = state.quick_aims(code.quick_aim, trigger, owner);
    let is_offered = options::offer_aims_in_place(choices, action, card, aims);
    m.jump_if(is_offered)
}

#[inline(always)]
fn offer_each(mut m: Cursor) -> Exit {
    let Op::OfferEach { list, action, params, place, .. } = *m.op() else { return Exit::Astray };
    let choice = Choice { action, params: params.map(|param| m.thing(param)) };
    let Parts { regs, state, space, choices, .. } = m.parts();
    let items = lists::items(state, space, regs[list as usize]);
    choices.reserve(items.len());
    options::offer_each_in_place(choices, choice, place, items);
    match options::check(choices) {
        Ok(()) => m.jump(),
        Err(fault) => m.fail(fault),
    }
}

impl Cursor<'_> {
    /// Offers a card that has no requirements and takes no target. False, with nothing done, for
    /// any other or if the list would have to grow.
    #[inline(always)]
    pub(super) fn offer_unaimed(&mut self, card: Reg, action: u16) -> bool {
        let choice = Choice { action, params: [self.thing(card), 0, 0, 0] };
        self.record(card).aim == PlainAim::NONE
            && options::offer_in_place(self.parts().choices, choice)
    }
}
