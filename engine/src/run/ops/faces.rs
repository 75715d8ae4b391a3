//! What a card passes for, and who sees it.

use crate::ids::Thing;
use crate::program::Op;
use crate::run::cursor::handlers;
use crate::run::{ErrorKind, Fault};
use crate::state::Seats;

/// Only a host's effect can get here, since any other use would have been written in the pack.
#[cold]
fn not_named(effect: &str) -> Fault {
    let message =
        format!("`{effect}` needs room on every card, so the pack must name it somewhere");
    Fault::new(ErrorKind::Script, message)
}

handlers!(|m| match op {
    Op::BecomeCopy { card, model, for_good } => {
        let rules = m.rules;
        if rules.schema.extras.old_self.is_none() {
            return m.fail(not_named("become_copy"));
        }
        let (card, model, for_good) = (m.thing(card), m.thing(model), m.arg(for_good) != 0);
        m.state_mut().become_copy(rules, card, model, for_good);
        m.written()
    }
    Op::TurnFaceDown { card, back, is_known } => {
        let rules = m.rules;
        if rules.schema.extras.face.is_none() {
            return m.fail(not_named("turn_face_down"));
        }
        let owner = Seats::only(m.record(card).owner());
        let seers = if m.arg(is_known) != 0 { owner } else { Seats::EMPTY };
        let (card, back) = (m.thing(card), m.thing(back));
        m.state_mut().turn_face_down(rules, card, back, seers);
        m.written()
    }
    Op::TurnFaceUp { card } => {
        let (rules, card) = (m.rules, m.thing(card));
        m.state_mut().turn_face_up(rules, card);
        m.written()
    }
    Op::Reveal { card, seat } => {
        let seats = match (m.thing(seat), m.record(seat).owner()) {
            (Thing::NONE, _) => Seats::EVERYONE,
            (_, Thing::NONE) => Seats::EMPTY,
            (_, seat) => Seats::only(seat),
        };
        let (rules, card) = (m.rules, m.thing(card));
        m.state_mut().reveal(rules, card, seats);
        m.written()
    }
    Op::Conceal { card } => {
        let (rules, card) = (m.rules, m.thing(card));
        m.state_mut().conceal(rules, card);
        m.written()
    }
});
