//! What a card passes for, and who sees it.

use crate::aspects::Aspects;
use crate::ids::Thing;
use crate::program::Op;
use crate::run::cursor::handlers;
use crate::run::{ErrorKind, Fault, Rules};
use crate::schema::Channel;
use crate::state::{Granted, Seats, State};

/// Only a host's effect can get here, since any other use would have been written in the pack.
#[cold]
pub(super) fn not_named(effect: &str) -> Fault {
    let message = format!("`{effect}` is only there for a pack that names it somewhere");
    Fault::new(ErrorKind::Script, message)
}

/// Whether no observer watches, and no `Ongoing` ability is this card's or has any way to find it.
fn is_beyond_layers(rules: &Rules, state: &State, card: Thing) -> bool {
    let record = state.record(rules, card);
    let zone = &rules.schema.zones[record.zone];
    let by_vars: Aspects =
        rules.delicate_cells.iter().map(|&cell| Aspects::of_cell(cell)).collect();
    let ways = zone.aspects | Aspects::POSITIONS | Aspects::HISTORY | Aspects::ABILITIES | by_vars;
    !zone.is_in_play
        && !state.work.watched.intersects(ways)
        && !Channel::ONGOING.is_in(record.general_channels)
        && state.layered.iter().all(|&(thing, _)| thing != card)
        && !state.grants.iter().any(|grant| matches!(grant.granted, Granted::Ability(..)))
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
        let state = m.state_mut();
        let stale = state.work.stale;
        let was_beyond_layers = is_beyond_layers(rules, state, card);
        state.turn_face_down(rules, card, back, seers);
        // A card is mostly turned just before it is played, and that move wakes the layers anyway.
        if was_beyond_layers && is_beyond_layers(rules, state, card) {
            state.work.stale = stale;
        }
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
