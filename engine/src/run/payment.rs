//! Paying several costs together. One may use up what another needs, so the payment is rehearsed:
//! for an order that works, and for the answers that leave enough.

use super::calls::ABOVE;
use super::rehearsal::Rehearsal;
use super::{List, Machine, Outcome, Question, Rules, Run, Stop, Waiting};
use crate::ids::{AbilityId, Thing};
use crate::limits;
use crate::program::{Payment, Reg};
use crate::run::machine::UNTIL_WAITING;
use crate::state::{Departure, Rng};

/// Steps to the next arrangement in dictionary order. False after the last.
fn rearrange(order: &mut [Thing]) -> bool {
    let Some(at) = order.windows(2).rposition(|pair| pair[0] < pair[1]) else { return false };
    order[at + 1..].reverse();
    let next = at + 1 + order[at + 1..].partition_point(|&other| other < order[at]);
    order.swap(at, next);
    true
}

/// Whether a copy that is in the middle of a payment can finish it, with some answers.
fn can_finish(rules: &Rules, copy: &mut Machine, rehearsal: &mut Rehearsal) -> bool {
    rehearsal.was_paid = None;
    rehearsal.depth += 1;
    let is_too_deep = rehearsal.depth > limits::PAYMENT_QUESTIONS;
    let mut run = Run::rehearsing(rules, copy, rehearsal);
    let stopped = run.run(UNTIL_WAITING);
    let has_answer = match std::mem::take(&mut run.machine.waiting) {
        Waiting::Question(mut question) if stopped.is_ok() && !is_too_deep => {
            question.must_leave_enough = true;
            run.one_valid_answer(&question).map(|answer| answer.is_some()).ok()
        }
        _ => None,
    };
    rehearsal.depth -= 1;
    // What cannot be rehearsed is taken to work. The real payment tests each cost, and reports errors.
    has_answer.or(rehearsal.was_paid).unwrap_or(true)
}

impl Run<'_> {
    /// For `Op::PlanPayment`. The order as written comes first. One that needs luck, or has a card
    /// pay after it has left play, comes last.
    pub(super) fn plan_payment(&mut self, ability: AbilityId) -> List {
        let Some(Payment { costs, function }) = self.rules.program.abilities[ability].payment
        else {
            return List::EMPTY;
        };
        let mut order: Vec<Thing> = (1..=costs).map(Thing::new).collect();
        if self.rehearsal.is_some() {
            return self.machine.make_list(order);
        }
        let [source, stacks] = [Reg::SELF, Reg::STACKS].map(|reg| *self.machine.reg(reg));
        let rules = self.rules;
        let mut rehearsal = Rehearsal::new(None);
        let mut last_resort = None;
        for _ in 0..limits::PAYMENT_ORDERS {
            rehearsal.is_last_resort = false;
            let mut copy = Machine::of(self.machine.state.clone());
            copy.state.mute_secrets(rules, Thing::from_value(source));
            let machine = Run::new(rules, &mut copy, None).machine;
            if machine.enter_as(rules, ABOVE, function, Thing::from_value(source)).is_err() {
                break;
            }
            machine.activate(ability);
            *machine.reg(Reg::STACKS) = stacks;
            *machine.reg(Reg::ARGS) = machine.make_list(order.iter().copied()).value();
            if can_finish(rules, &mut copy, &mut rehearsal) {
                if !rehearsal.is_last_resort {
                    return self.machine.make_list(order);
                }
                last_resort.get_or_insert_with(|| order.clone());
            }
            if !rearrange(&mut order) {
                break;
            }
        }
        last_resort.map_or(List::EMPTY, |order| self.machine.make_list(order))
    }

    pub(super) fn begin_cost(&mut self) {
        if let Some(rehearsal) = &mut self.rehearsal {
            let source = Thing::from_value(*self.machine.reg(Reg::SELF));
            let state = &self.machine.state;
            let has_left =
                |moved: &Departure| moved.has_left_play && state.same(moved.card, source);
            rehearsal.is_last_resort |=
                state.rng != Rng::default() || state.departures.iter().any(has_left);
        }
    }

    pub(super) fn end_payment(&mut self, is_paid: bool) -> Stop {
        self.machine.payments = self.machine.payments.saturating_sub(1);
        match &mut self.rehearsal {
            Some(rehearsal) if rehearsal.aiming.is_none() && self.machine.payments == 0 => {
                rehearsal.was_paid = Some(is_paid);
                Stop::Waiting
            }
            _ => Stop::Returned,
        }
    }

    /// Whether the rest of the payment can be made after these picks.
    pub(super) fn leaves_enough(&mut self, question: &Question, picks: &[usize]) -> bool {
        let mut own = Rehearsal::new(None);
        let rehearsal = self.rehearsal.as_deref_mut().unwrap_or(&mut own);
        let Some(left) = rehearsal.tries.checked_sub(1) else { return false };
        rehearsal.tries = left;
        let mut copy = self.machine.fork();
        if rehearsal.depth == 0 {
            copy.state.mute_secrets(self.rules, question.source);
        }
        *copy.reg(question.first) =
            copy.make_list(picks.iter().map(|&at| question.options[at])).value();
        can_finish(self.rules, &mut copy, rehearsal)
    }

    /// Keeps the question that a cost has just asked to the answers that leave enough for the rest.
    /// If a roll or a secret has left none that does, it stays as it is.
    #[cold]
    pub(super) fn narrow_question(&mut self) -> Outcome {
        let rules = self.rules;
        let mut question = match &self.machine.waiting {
            Waiting::Question(asked)
                if rules.program.abilities[asked.ability].payment.is_some() =>
            {
                Question { must_leave_enough: true, ..(**asked).clone() }
            }
            _ => return Ok(()),
        };
        let waiting = std::mem::take(&mut self.machine.waiting);
        let mut rehearsal = Rehearsal::new(None);
        let mut run = Run::rehearsing(rules, self.machine, &mut rehearsal);
        let is_single = (question.min, question.max) == (1, 1) && question.known_answers.is_empty();
        let can_be_answered = if is_single {
            let fit = (0..question.options.len()).filter(|&at| run.leaves_enough(&question, &[at]));
            question.options = fit.map(|at| question.options[at]).collect();
            question.must_leave_enough = false;
            !question.options.is_empty()
        } else {
            question.known_answers = run.one_valid_answer(&question)?.into_iter().collect();
            !question.known_answers.is_empty()
        };
        self.machine.waiting =
            if can_be_answered { Waiting::Question(Box::new(question)) } else { waiting };
        Ok(())
    }

    fn one_valid_answer(&mut self, question: &Question) -> Outcome<Option<Vec<usize>>> {
        for answer in &question.known_answers {
            if self.is_valid(question, answer)? {
                return Ok(Some(answer.clone()));
            }
        }
        self.search(question)
    }
}
