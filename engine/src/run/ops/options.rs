//! Offering actions, and waiting for one.

use crate::ids::{ActionId, Thing};
use crate::limits;
use crate::program::{Op, QuickOffer, Reg};
use crate::run::cursor::{Access, Cursor, Exit, handlers};
use crate::run::options::TooManyOptions;
use crate::run::{Choice, List, lists, options};

handlers!(|m| match op {
    Op::BeginOptions { may_change: false, .. } => m.tidy_and_begin_options(),
    Op::BeginOptions { .. } => {
        let Access { regs, state, .. } = m.access();
        regs[Reg::SELF.index()..=Reg::OWNER.index()].fill(state.table.acting().into());
        m.tidy_and_begin_options()
    }
    Op::Offer { action, params: [Reg::ZERO, Reg::ZERO, Reg::ZERO, Reg::ZERO] } => {
        let choice = Choice::new(action, Thing::NONE, Thing::NONE);
        if options::offer_in_place(m.access().choices, choice) {
            m.next()
        } else {
            m.out_of_line(offer)
        }
    }
    Op::Offer { action, params: [thing, Reg::ZERO, Reg::ZERO, Reg::ZERO] } => {
        let choice = Choice::new(action, m.thing(thing), Thing::NONE);
        if options::offer_in_place(m.access().choices, choice) {
            m.next()
        } else {
            m.out_of_line(offer)
        }
    }
    Op::Offer { .. } => m.out_of_line(offer),
    Op::OfferEach { list, action, params: [card, _, Reg::ZERO, Reg::ZERO], param: 1, .. } => {
        let choice = Choice::new(action, m.thing(card), Thing::NONE);
        let Access { regs, state, space, choices, .. } = m.access();
        let items = lists::items(state, space, List::from_value(regs[list.index()]));
        if options::offer_each_in_place(choices, choice, 1, items) {
            m.jump()
        } else {
            m.out_of_line(offer_each)
        }
    }
    Op::OfferEach { .. } => m.out_of_line(offer_each),
    Op::OfferAims { card, action, .. } => {
        if m.offer_unaimed(card, action) {
            return m.jump();
        }
        if m.record(card).quick_offer == QuickOffer::CODED_AIMS {
            m.next()
        } else {
            m.out_of_line(offer_aims)
        }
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
    let Op::Offer { action, params } = *m.op() else { return Exit::OutOfBounds };
    let params = params.map(|reg| m.thing(reg));
    let choices = m.access().choices;
    choices.push(Choice { action, params });
    let offered = options::check(choices);
    m.attempted(offered)
}

#[inline(always)]
fn offer_aims(mut m: Cursor) -> Exit {
    let Op::OfferAims { card, action, trigger, .. } = *m.op() else { return Exit::OutOfBounds };
    let Some(code) = m.code_of(card).filter(|_| m.record(card).aims_as_printed(m.rules)) else {
        return m.next();
    };
    let owner = m.record(card).owner();
    let card = m.thing(card);
    let Access { state, choices, .. } = m.access();
    let aims = state.printed_aims(code.printed_aim, trigger, owner);
    let is_offered = options::offer_aims_in_place(choices, action, card, aims);
    m.jump_if(is_offered)
}

#[inline(always)]
fn offer_each(mut m: Cursor) -> Exit {
    let Op::OfferEach { list, action, params, param, .. } = *m.op() else {
        return Exit::OutOfBounds;
    };
    let choice = Choice { action, params: params.map(|reg| m.thing(reg)) };
    let Access { regs, state, space, choices, .. } = m.access();
    let items = lists::items(state, space, List::from_value(regs[list.index()]));
    choices.reserve(items.len());
    options::offer_each_in_place(choices, choice, param, items);
    match options::check(choices) {
        Ok(()) => m.jump(),
        Err(fault) => m.fail(fault),
    }
}

impl Cursor<'_> {
    #[inline(always)]
    fn tidy_and_begin_options(self) -> Exit {
        if self.state().departures.is_empty() {
            return self.begin_options();
        }
        self.out_of_line(|mut m| {
            m.forget_departures();
            m.begin_options()
        })
    }

    #[inline(always)]
    fn begin_options(mut self) -> Exit {
        let Access { state, choices, space, .. } = self.access();
        choices.clear();
        lists::clear(space);
        let is_ended = std::mem::take(&mut state.table.is_stage_ended);
        self.jump_if(is_ended)
    }

    /// Offers a card that has no requirements and takes no target. False, with nothing done, for
    /// any other or if the list would have to grow.
    #[inline(always)]
    pub(super) fn offer_unaimed(&mut self, card: Reg, action: ActionId) -> bool {
        let choice = Choice::new(action, self.thing(card), Thing::NONE);
        self.record(card).quick_offer == QuickOffer::UNAIMED
            && options::offer_in_place(self.access().choices, choice)
    }
}
