//! The targets that a card may be given with an action.
//!
//! An ability's conditions are tested as its event happens, when the card has been paid for and
//! has moved. So the action is rehearsed with each target, as far as that test.

use std::rc::Rc;

use smallvec::SmallVec;

use super::calls::ABOVE;
use super::rehearsal::Rehearsal;
use super::{Choice, List, Machine, Outcome, Probe, Rules, Run, Stop, Waiting, lists};
use crate::ids::{AbilityId, Thing, TriggerId};
use crate::program::{Method, Reg, Verdict};
use crate::run::machine::UNTIL_WAITING;
use crate::state::Rng;

/// A rehearsal of one card with one target.
#[derive(Clone)]
pub(super) struct Aiming {
    card: Thing,
    trigger: TriggerId,
    aim: Thing,
    /// The cards that its owner could not see as it began.
    hidden: Rc<[Thing]>,
    /// Each ability that has conditions, and what they have come to.
    verdicts: Verdicts,
}

type Verdicts = SmallVec<[(AbilityId, Option<Verdict>); 2]>;

/// One of a card's abilities that takes a target.
struct Aimed {
    ability: AbilityId,
    candidates: Vec<Thing>,
    /// What its conditions say of the game as it stands. This counts if it hears no event.
    holds_now: bool,
}

impl Aimed {
    fn verdict(&self, found: &Verdicts) -> Verdict {
        let heard = found.iter().find(|(ability, _)| *ability == self.ability);
        let standing = if self.holds_now { Verdict::Fires } else { Verdict::DoesNotFire };
        heard.and_then(|(_, verdict)| *verdict).unwrap_or(standing)
    }
}

/// Rehearses one card with each of its targets, all from the same start.
struct Rehearser<'a> {
    rules: &'a Rules,
    /// A copy without secrets, which waits for the card's targets in the register `top`.
    start: Machine,
    top: Reg,
    is_offering: bool,
    aiming: Aiming,
    /// The verdicts with no target.
    unaimed: Verdicts,
}

impl Rehearser<'_> {
    fn verdicts(&self, aim: Thing) -> Verdicts {
        // Unlisted parameters are tried with each target only if they may have mattered without one.
        let is_unsure = self.unaimed.iter().any(|(_, found)| *found == Some(Verdict::Unknown));
        if aim.is_none() { self.unaimed.clone() } else { self.rehearse(aim, is_unsure) }
    }

    /// Goes on as if this were the card's only target, and takes the action if one is being offered.
    /// With `tries_unlisted`, a verdict is unknown if it turns on a parameter such as a slot.
    fn rehearse(&self, aim: Thing, tries_unlisted: bool) -> Verdicts {
        let rules = self.rules;
        let mut copy = self.start.fork();
        *copy.reg(self.top) = copy.make_list([aim]).value();
        let offered = copy.choices.len();
        let aiming = || Rehearsal::new(Some(Aiming { aim, ..self.aiming.clone() }));
        let mut rehearsal = aiming();
        // An error is the real action's to report.
        let is_listed =
            Run::rehearsing(rules, &mut copy, &mut rehearsal).run(UNTIL_WAITING).is_ok();
        let own =
            copy.choices.iter().skip(offered).find(|at| at.params.contains(&self.aiming.card));
        let (true, &Waiting::Action { stage }, Some(&choice)) =
            (is_listed && self.is_offering, &copy.waiting, own)
        else {
            return verdicts_of(rehearsal, &copy);
        };
        let take = |mut copy: Machine, choice: &Choice| {
            let mut rehearsal = aiming();
            copy.waiting = Waiting::Nothing;
            copy.take(rules, stage, choice, false);
            Run::rehearsing(rules, &mut copy, &mut rehearsal).run(UNTIL_WAITING).ok();
            verdicts_of(rehearsal, &copy)
        };
        let variants = if tries_unlisted { variants(rules, &mut copy, choice) } else { Vec::new() };
        let others = Vec::from_iter(variants.iter().map(|variant| take(copy.fork(), variant)));
        let mut verdicts = take(copy, &choice);
        for (at, own) in verdicts.iter_mut().enumerate() {
            if others.iter().any(|other| other[at] != *own) {
                own.1 = Some(Verdict::Unknown);
            }
        }
        verdicts
    }
}

/// An option with each value of each of its unlisted parameters.
fn variants(rules: &Rules, machine: &mut Machine, choice: Choice) -> Vec<Choice> {
    let mut variants = Vec::new();
    for param in 0..choice.params.len() {
        for value in Probe::new(rules, machine).unlisted(choice, param).unwrap_or_default() {
            let mut variant = choice;
            variant.params[param] = value;
            variants.push(variant);
        }
    }
    variants
}

/// What a rehearsal has found, now that `copy` has stopped.
fn verdicts_of(rehearsal: Rehearsal, copy: &Machine) -> Verdicts {
    let is_cut_short = rehearsal.met_host || copy.waiting.is_amid_steps();
    let mut verdicts = rehearsal.aiming.map(|aiming| aiming.verdicts).unwrap_or_default();
    for (_, verdict) in verdicts.iter_mut().filter(|_| is_cut_short) {
        verdict.get_or_insert(Verdict::Unknown);
    }
    verdicts
}

impl<'a> Run<'a> {
    /// The targets that all of a card's abilities with this trigger could share.
    pub(super) fn shared_aims(
        &mut self,
        top: Reg,
        card: Thing,
        trigger: TriggerId,
    ) -> Outcome<List> {
        if let Some(aiming) = self.rehearsal.as_ref().and_then(|at| at.aiming.as_ref())
            && aiming.trigger == trigger
            && self.machine.state.same(aiming.card, card)
        {
            return Ok(self.machine.make_list([aiming.aim]));
        }
        let rules = self.rules;
        let mut abilities = SmallVec::<[AbilityId; 4]>::new();
        self.machine.state.each_ability(rules, card, |held| {
            let ability = &rules.program.abilities[held.ability];
            if ability.trigger == trigger && ability.is_aimed() {
                abilities.push(held.ability);
            }
        });
        // Only a run that goes on to a decision can be rehearsed.
        let can_rehearse = self.rehearsal.is_none() && self.machine.return_depth == UNTIL_WAITING;
        let mut aimed = Vec::new();
        let mut rehearsed = SmallVec::new();
        for ability in abilities {
            self.machine.enter_method(rules, Method::Aims, top, card, ability)?;
            let mut list = List::from_value(self.finish_call()?);
            let holds_now = list != List::NO_AIM;
            let code = rules.program.abilities[ability].rehearsed;
            if let Some(code) = code.filter(|_| can_rehearse) {
                let stacks = self.machine.stack
                    [self.machine.frame.base as usize + top.index() + Reg::STACKS.index()];
                self.machine.enter_as(rules, ABOVE, code.candidates, card)?;
                *self.machine.reg(Reg::STACKS) = stacks;
                list = List::from_value(self.finish_call()?);
                rehearsed.push((ability, None));
            }
            if list != List::NO_AIM {
                let candidates = self.machine.items(list).to_vec();
                aimed.push(Aimed { ability, candidates, holds_now });
            }
        }
        let rehearser =
            (!rehearsed.is_empty()).then(|| self.rehearser(top, card, trigger, rehearsed));
        let aims = self.legal_aims(&aimed, rehearser.as_ref());
        let list = if aims == [Thing::NONE] { List::NO_AIM } else { self.machine.make_list(aims) };
        lists::check(&self.machine.lists).map(|()| list)
    }

    /// A target is legal if some ability would fire with it, and all that would can take it.
    fn legal_aims(&self, aimed: &[Aimed], rehearser: Option<&Rehearser>) -> Vec<Thing> {
        let verdicts = |aim: Thing| {
            let found = rehearser.map(|rehearser| rehearser.verdicts(aim)).unwrap_or_default();
            SmallVec::<[Verdict; 4]>::from_iter(aimed.iter().map(|each| each.verdict(&found)))
        };
        let mut legal = Vec::new();
        for (index, own) in aimed.iter().enumerate() {
            for &aim in &own.candidates {
                if aimed[..index].iter().any(|earlier| earlier.candidates.contains(&aim)) {
                    continue;
                }
                let mut is_used = false;
                let mut is_barred = false;
                for (each, verdict) in aimed.iter().zip(verdicts(aim)) {
                    let fits = std::ptr::eq(each, own) || each.candidates.contains(&aim);
                    is_used |= fits && matches!(verdict, Verdict::Fires | Verdict::Unknown);
                    is_barred |= verdict == Verdict::Unfit || verdict == Verdict::Fires && !fits;
                }
                legal.extend((is_used && !is_barred).then_some(aim));
            }
        }
        let without = verdicts(Thing::NONE);
        let needs_one = without.iter().any(|at| matches!(at, Verdict::Fires | Verdict::Unfit));
        // Where nobody can tell yet, the player may give a target or not.
        let is_optional = without.contains(&Verdict::Unknown) && self.is_offering();
        if !needs_one && (legal.is_empty() || is_optional) {
            legal.push(Thing::NONE);
        }
        legal
    }

    /// Whether it is the turn's own frame that asks, which lists the options.
    fn is_offering(&self) -> bool {
        self.machine.callers.is_empty() && self.machine.frame.ability.is_none()
    }

    fn rehearser(
        &self,
        top: Reg,
        card: Thing,
        trigger: TriggerId,
        verdicts: Verdicts,
    ) -> Rehearser<'a> {
        let rules = self.rules;
        let mut start = self.machine.fork();
        let seat = start.state.record(rules, card).owner();
        start.state.mute_secrets(rules, card);
        let hidden = start
            .state
            .things()
            .filter(|&thing| thing != card && start.state.lies_hidden(rules, thing, seat))
            .collect();
        let aiming = Aiming { card, trigger, aim: Thing::NONE, hidden, verdicts };
        let is_offering = self.is_offering();
        let mut rehearser =
            Rehearser { rules, start, top, is_offering, aiming, unaimed: Verdicts::new() };
        rehearser.unaimed = rehearser.rehearse(Thing::NONE, true);
        rehearser
    }

    /// For an ability that is about to test its conditions on an event with so many fields.
    pub(super) fn note_verdict(&mut self, ability: AbilityId, fields: u8) -> Outcome<Stop> {
        let rules = self.rules;
        let machine = &mut *self.machine;
        let (Some(aiming), Some(code)) = (
            self.rehearsal.as_ref().and_then(|at| at.aiming.as_ref()),
            rules.program.abilities[ability].rehearsed,
        ) else {
            return Ok(Stop::Returned);
        };
        let state = &machine.state;
        let regs = machine.regs();
        let is_card = |&value: &i64| state.same(Thing::from_value(value), aiming.card);
        let is_meant = is_card(&regs[Reg::SELF.index()])
            && (regs[Reg::ARGS.index()..][..fields.into()].iter().enumerate())
                .any(|(at, value)| code.named >> at & 1 != 0 && is_card(value));
        if !is_meant || !aiming.verdicts.contains(&(ability, None)) {
            return Ok(Stop::Returned);
        }
        let seat = state.record(rules, aiming.card).owner();
        let is_foreseen = state.rng == Rng::default()
            && aiming.hidden.iter().all(|&card| state.lies_hidden(rules, card, seat));
        let mut verdict = Verdict::Unknown;
        if is_foreseen {
            let base = machine.frame.base as usize;
            machine.enter(ABOVE, code.verdict)?;
            machine.stack.copy_within(base..base + Reg::COUNT, base + ABOVE);
            verdict = Verdict::from_value(self.finish_call()?);
        }
        let Some(aiming) = self.rehearsal.as_mut().and_then(|at| at.aiming.as_mut()) else {
            return Ok(Stop::Returned);
        };
        let own = aiming.verdicts.iter_mut().filter(|(other, _)| *other == ability);
        own.for_each(|(_, found)| *found = Some(verdict));
        let is_done = aiming.verdicts.iter().all(|(_, found)| found.is_some());
        Ok(if is_done { Stop::Waiting } else { Stop::Returned })
    }
}
