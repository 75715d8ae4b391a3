//! The targets that a card may be given with an action.
//!
//! An ability's conditions are tested as its event happens, when the card has been paid for and
//! has moved. So the action is rehearsed with each target, as far as that test.

use smallvec::SmallVec;

use super::calls::ABOVE;
use super::lists::{self, NO_AIM};
use super::machine::WINDOW;
use super::rehearsal::Rehearsal;
use super::{Outcome, Run, Stop, Waiting};
use crate::rules::{Part, Ref, Reg, Verdict, reg};
use crate::state::Rng;

/// A rehearsal of one card with one target.
pub(super) struct Aiming {
    card: Ref,
    trigger: u16,
    aim: Ref,
    /// The cards that its owner could not see as it began.
    hidden: Vec<Ref>,
    /// Each ability that has conditions, and what they have come to.
    verdicts: SmallVec<[(u32, Option<Verdict>); 2]>,
}

/// One of a card's abilities that takes a target.
struct Aimed {
    ability: u32,
    candidates: Vec<Ref>,
    /// What its conditions say of the game as it stands. This counts if it hears no event.
    holds_now: bool,
}

impl Run<'_> {
    /// The targets that all of a card's abilities with this trigger could share.
    pub(super) fn shared_aims(&mut self, top: Reg, card: Ref, trigger: u16) -> Outcome<i64> {
        if let Some(aiming) = self.rehearsal.as_ref().and_then(|at| at.aiming.as_ref())
            && aiming.trigger == trigger
            && self.machine.state.same(aiming.card, card)
        {
            return Ok(self.machine.make_list([aiming.aim]));
        }
        let (rules, mut abilities) = (self.rules, SmallVec::<[u32; 4]>::new());
        self.machine.state.each_ability(rules, card, |held| {
            let ability = &rules.program.abilities[held.ability as usize];
            if ability.trigger == trigger && ability.is_aimed() {
                abilities.push(held.ability);
            }
        });
        // Only a run that goes on to a decision can be rehearsed.
        let can_rehearse = self.rehearsal.is_none() && self.machine.floor == usize::MAX;
        let (mut aimed, mut rehearsed) = (Vec::new(), SmallVec::new());
        for ability in abilities {
            self.machine.enter_part(rules, Part::Aims, top, card, ability)?;
            let mut list = self.finish_call()?;
            let holds_now = list != NO_AIM;
            let code = rules.program.abilities[ability as usize].rehearsed;
            if let Some(code) = code.filter(|_| can_rehearse) {
                let stacks = self.machine.stack
                    [self.machine.frame.base as usize + top as usize + reg::STACKS as usize];
                self.machine.enter_as(rules, ABOVE, code.candidates, card)?;
                *self.machine.reg(reg::STACKS) = stacks;
                list = self.finish_call()?;
                rehearsed.push((ability, None));
            }
            if list != NO_AIM {
                let candidates = self.machine.items(list).to_vec();
                aimed.push(Aimed { ability, candidates, holds_now });
            }
        }
        let aiming = Aiming { card, trigger, aim: 0, hidden: Vec::new(), verdicts: rehearsed };
        let aims = self.legal_aims(top, &aimed, aiming);
        let list = if aims == [0] { NO_AIM } else { self.machine.make_list(aims) };
        lists::check(&self.machine.lists).map(|()| list)
    }

    /// A target is legal if some ability would fire with it, and all that would can take it.
    fn legal_aims(&mut self, top: Reg, aimed: &[Aimed], aiming: Aiming) -> Vec<Ref> {
        let mut legal = Vec::new();
        for (place, own) in aimed.iter().enumerate() {
            for &aim in &own.candidates {
                if aimed[..place].iter().any(|earlier| earlier.candidates.contains(&aim)) {
                    continue;
                }
                let (mut is_used, mut is_barred) = (false, false);
                for (each, verdict) in aimed.iter().zip(self.verdicts(top, aimed, &aiming, aim)) {
                    let fits = std::ptr::eq(each, own) || each.candidates.contains(&aim);
                    is_used |= fits && matches!(verdict, Verdict::Fires | Verdict::Unknown);
                    is_barred |= verdict == Verdict::Unfit || verdict == Verdict::Fires && !fits;
                }
                legal.extend((is_used && !is_barred).then_some(aim));
            }
        }
        let without = self.verdicts(top, aimed, &aiming, 0);
        let needs_one = without.iter().any(|at| matches!(at, Verdict::Fires | Verdict::Unfit));
        // Where nobody can tell yet, the player may give a target or not.
        let is_optional = without.contains(&Verdict::Unknown) && self.is_offering();
        if !needs_one && (legal.is_empty() || is_optional) {
            legal.push(0);
        }
        legal
    }

    /// Whether it is the turn's own frame that asks, which lists the options.
    fn is_offering(&self) -> bool {
        self.machine.callers.is_empty() && self.machine.frame.ability == 0
    }

    /// What each ability would make of a target.
    fn verdicts(
        &self,
        top: Reg,
        aimed: &[Aimed],
        aiming: &Aiming,
        aim: Ref,
    ) -> SmallVec<[Verdict; 4]> {
        let mut found = aiming.verdicts.clone();
        if !found.is_empty() {
            found =
                self.rehearse(top, Aiming { aim, hidden: Vec::new(), verdicts: found, ..*aiming });
        }
        let verdict = |each: &Aimed| {
            let heard = found.iter().find(|(ability, _)| *ability == each.ability);
            let standing = if each.holds_now { Verdict::Fires } else { Verdict::Passes };
            heard.and_then(|(_, verdict)| *verdict).unwrap_or(standing)
        };
        aimed.iter().map(verdict).collect()
    }

    /// Goes on, on a copy, as if this were the card's only target, and takes the action if one is
    /// being offered.
    fn rehearse(&self, top: Reg, mut aiming: Aiming) -> SmallVec<[(u32, Option<Verdict>); 2]> {
        let (rules, mut copy, card) = (self.rules, self.machine.fork(), aiming.card);
        let seat = copy.state.record(rules, card).owner();
        copy.state.mute_secrets(rules, card);
        aiming.hidden = (1..copy.state.records.len() as Ref)
            .filter(|&thing| thing != card && copy.state.lies_hidden(rules, thing, seat))
            .collect();
        *copy.reg(top) = copy.make_list([aiming.aim]);
        let (offered, mut rehearsal) = (copy.choices.len(), Rehearsal::new(Some(aiming)));
        let mut run = Run::rehearsing(rules, &mut copy, &mut rehearsal);
        // An error is the real action's to report.
        if run.run(usize::MAX).is_ok()
            && self.is_offering()
            && let Waiting::Action { stage } = run.machine.waiting
            && let Some(&choice) =
                run.machine.choices.iter().skip(offered).find(|at| at.params.contains(&card))
        {
            run.machine.waiting = Waiting::Nothing;
            run.machine.take(rules, stage, &choice, false);
            run.run(usize::MAX).ok();
        }
        let is_cut_short = rehearsal.met_host || matches!(copy.waiting, Waiting::Question(_));
        let mut verdicts = rehearsal.aiming.map(|aiming| aiming.verdicts).unwrap_or_default();
        for (_, verdict) in verdicts.iter_mut().filter(|_| is_cut_short) {
            verdict.get_or_insert(Verdict::Unknown);
        }
        verdicts
    }

    /// For an ability that is about to test its conditions on an event with so many fields.
    pub(super) fn note_verdict(&mut self, ability: u32, fields: u8) -> Outcome<Stop> {
        let (rules, machine) = (self.rules, &mut *self.machine);
        let (Some(aiming), Some(code)) = (
            self.rehearsal.as_ref().and_then(|at| at.aiming.as_ref()),
            rules.program.abilities[ability as usize].rehearsed,
        ) else {
            return Ok(Stop::Returned);
        };
        let (state, regs) = (&machine.state, machine.regs());
        let is_card = |&value: &i64| state.same(value as Ref, aiming.card);
        let is_meant = is_card(&regs[reg::SELF as usize])
            && (regs[reg::ARGS as usize..][..fields.into()].iter().enumerate())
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
            machine.stack.copy_within(base..base + WINDOW, base + ABOVE);
            verdict = Verdict::from_code(self.finish_call()?);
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
