//! Playing ahead on a copy, so that what is offered agrees with what will then happen.

use super::aims::Aiming;
use super::{Machine, Rules, Run};
use crate::ids::Thing;
use crate::limits;
use crate::program::ScriptCallId;
use crate::state::{Rng, State, Viewer};
use crate::tree::Callee;
use crate::types::Power;

/// What a run on such a copy is for, and what it has found.
pub(super) struct Rehearsal {
    pub aiming: Option<Aiming>,
    /// Whether the payment that has just ended was made in full.
    pub was_paid: Option<bool>,
    /// Whether something was rolled, or the card left play, while a cost was still to be paid.
    pub is_last_resort: bool,
    /// How many more answers may be tried, and how many questions deep the present one is.
    pub tries: usize,
    pub depth: usize,
    /// It stopped at a host's effect, which must run only once.
    pub met_host: bool,
}

impl Rehearsal {
    pub fn new(aiming: Option<Aiming>) -> Self {
        Self {
            aiming,
            was_paid: None,
            is_last_resort: false,
            tries: limits::ANSWER_TRIES,
            depth: 0,
            met_host: false,
        }
    }
}

impl State {
    pub(super) fn lies_hidden(&self, rules: &Rules, thing: Thing, seat: Thing) -> bool {
        self.record(rules, thing).is_live_card() && !Viewer::new(rules, self, seat).is_open(thing)
    }

    /// Takes away the coming rolls, and the abilities that the owner of `actor` cannot see, so that
    /// no offer tells of them.
    pub(super) fn mute_secrets(&mut self, rules: &Rules, actor: Thing) {
        let seat = self.record(rules, actor).owner();
        for thing in self.things().filter(|&thing| thing != actor) {
            let record = self.records[thing];
            if record.channels().is_empty() || !record.is_live() {
                continue;
            }
            if self.lies_hidden(rules, thing, seat) {
                self.silence(rules, thing);
            }
            for &status in &rules.schema.carriers {
                if !Viewer::new(rules, self, seat).knows_cell(thing, status) {
                    self.remove_status(rules, thing, status, i64::MAX);
                }
            }
        }
        let mut watchers = std::mem::take(&mut self.watchers);
        watchers.retain(|watcher| !self.lies_hidden(rules, watcher.source(), seat));
        self.watchers = watchers;
        self.rng = Rng::default();
        self.rigged = Vec::new();
        self.dice = None;
    }
}

impl<'a> Run<'a> {
    pub(super) fn rehearsing(
        rules: &'a Rules,
        machine: &'a mut Machine,
        rehearsal: &'a mut Rehearsal,
    ) -> Self {
        Self { rehearsal: Some(rehearsal), ..Self::new(rules, machine, None) }
    }

    /// Whether this is a rehearsal, and must stop ahead of a call of a script.
    pub(super) fn stops_at_host(&mut self, id: ScriptCallId) -> bool {
        let (Some(rehearsal), call) = (&mut self.rehearsal, &self.tables.script_calls[id]) else {
            return false;
        };
        let acts = call.power == Power::Change && matches!(call.callee, Callee::Host(_));
        rehearsal.met_host |= acts;
        acts
    }
}
