//! Running an ability from the stack, and the choices that order triggers and replacements.

use super::calls::ABOVE;
use super::{List, Machine, Outcome, Rules, Run};
use crate::ids::{AbilityId, Thing};
use crate::program::{Held, Reg};
use crate::state::{Listener, State, Watcher};

impl State {
    /// See [`Listing::Triggered`](crate::program::Listing::Triggered).
    pub(super) fn add_triggered(&self, rules: &Rules, holder: Thing, space: &mut Vec<Thing>) {
        let waiting =
            self.watchers.iter().filter_map(|at| Some((at.source(), at.triggered(rules)?)));
        let seat = |source| self.order(rules, source).0;
        let first = waiting.clone().map(|(source, _)| seat(source)).min();
        let own = waiting.filter(|&(source, _)| !holder.is_none() || Some(seat(source)) == first);
        space.extend(self.options_among(own, holder));
    }

    /// Without a `holder`, the holders; else the abilities of that one. Each comes once.
    fn options_among(
        &self,
        all: impl Iterator<Item = (Thing, AbilityId)>,
        holder: Thing,
    ) -> Vec<Thing> {
        let mut found = Vec::<Thing>::new();
        for (source, ability) in all {
            let ability = Thing::new(ability.raw());
            if holder.is_none() && !found.iter().any(|&known| self.same(known, source)) {
                found.push(source);
            } else if !holder.is_none() && self.same(source, holder) && !found.contains(&ability) {
                found.push(ability);
            }
        }
        found
    }
}

impl Machine {
    pub(super) fn run_held(
        &mut self,
        rules: &Rules,
        top: Reg,
        held: Held,
        (of, ability): (Thing, AbilityId),
    ) -> Outcome {
        self.state.forget_countered(rules);
        let is_meant = |watcher: &Watcher| match held {
            Held::Stacked => watcher.stand_in(rules) == Some(of),
            Held::Triggered => {
                watcher.triggered(rules) == Some(ability) && self.state.same(watcher.source(), of)
            }
        };
        match self.state.watchers.iter().position(is_meant) {
            Some(place) => self.enter_watcher(rules, top, place),
            None => {
                *self.reg(top) = 0;
                Ok(())
            }
        }
    }

    /// The listeners above `mark` that have the priority of the next, that one first.
    fn next_listeners(
        &self,
        rules: &Rules,
        mark: usize,
    ) -> impl Iterator<Item = (usize, Listener)> {
        let priority = |at: &Listener| at.priority(rules);
        let next = self.pending.last().map(priority);
        let above = self.pending.iter().copied().enumerate().skip(mark).rev();
        above.take_while(move |(_, at)| Some(priority(at)) == next)
    }

    pub(super) fn prefer_listener(
        &mut self,
        rules: &Rules,
        mark: usize,
        (of, ability): (Thing, AbilityId),
    ) {
        let is_meant = |(_, at): &(usize, Listener)| {
            at.watcher().is_none() && at.ability == ability && self.state.same(at.thing, of)
        };
        let place = self.next_listeners(rules, mark).find(is_meant).map(|(place, _)| place);
        place.into_iter().for_each(|place| self.pending[place..].rotate_left(1));
    }
}

impl Run<'_> {
    /// See [`Op::ListApplying`](crate::program::Op::ListApplying).
    pub(super) fn list_applying(
        &mut self,
        holder: Thing,
        fields: usize,
        mark: usize,
    ) -> Outcome<List> {
        let rules = self.rules;
        let mut applying = Vec::new();
        for (_, listener) in Vec::from_iter(self.machine.next_listeners(rules, mark)) {
            let machine = &mut *self.machine;
            let stacks = listener.stacks(rules, &machine.state);
            if listener.watcher().is_some() || stacks == 0 {
                continue;
            }
            let args = machine.frame.base as usize + Reg::ARGS.index();
            machine.enter_as(
                rules,
                ABOVE,
                rules.program.abilities[listener.ability].applies,
                listener.thing,
            )?;
            machine.stack.copy_within(args..=args + fields, args + ABOVE);
            *machine.reg(Reg::STACKS) = stacks;
            if self.finish_call()? != 0 {
                applying.push((listener.thing, listener.ability));
            }
        }
        let options = self.machine.state.options_among(applying.into_iter(), holder);
        Ok(self.machine.make_list(options))
    }
}
