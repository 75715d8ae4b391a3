//! Frames, and the budget of steps.

use super::machine::Frame;
use super::{ErrorKind, Fault, Happening, List, Machine, Observer, Outcome, Rules, Run, Stop};
use crate::aspects::Aspects;
use crate::compiled::Record;
use crate::ids::{AbilityId, Thing};
use crate::kinds::Traits;
use crate::limits;
use crate::program::{Address, Method, Reg};
use crate::schema::{Channels, Holder};
use crate::state::State;

/// How many steps before the budget ends the abilities are noted, to name them in the error.
const LAST_STEPS: u32 = 40;
/// The depth is tested as an ability begins, since the frames above the last one to begin depend on
/// what is optimised or observed. This many are too many even then.
const FRAMES: usize = limits::CALL_DEPTH + 32;
/// Room for a few small frames more, so that a first call does not grow the stack again.
const SPARE_STACK: usize = 64;
/// Enough for the lists of most turns.
const FIRST_LIST_ROOM: usize = 64;
/// Where a frame that Rust starts begins, past all of the present one.
pub(super) const ABOVE: usize = Reg::COUNT;

impl Frame {
    /// Makes a frame that was just entered a new run of an ability.
    #[inline(always)]
    pub(super) fn activate(&mut self, ability: AbilityId, state: &mut State, lists: &[Thing]) {
        self.ability = ability;
        self.activation = state.work.activations.advance();
        self.lists = lists.len() as u32;
    }
}

impl Machine {
    /// Starts a function for the same ability. Its registers begin at this frame's `top`.
    #[inline(always)]
    pub(super) fn enter(&mut self, top: usize, address: Address) -> Outcome {
        let base = self.frame.base as usize + top;
        if !self.can_push() || self.stack.len() < base + Reg::COUNT {
            self.make_room(top)?;
        }
        self.push_frame(base, self.frame.pc);
        self.frame.pc = address;
        self.stack[base] = 0;
        Ok(())
    }

    #[inline(always)]
    pub(super) fn can_push(&self) -> bool {
        self.callers.len() < FRAMES && self.callers.len() != self.callers.capacity()
    }

    /// Makes sure that a frame can start at any register up to `top`.
    #[cold]
    pub(super) fn make_room(&mut self, top: usize) -> Outcome {
        if self.callers.len() >= FRAMES {
            return Err(too_deep());
        }
        self.callers.reserve(1);
        self.grow_stack(self.frame.base as usize + top);
        Ok(())
    }

    /// Starts a frame at a place on the stack. The present one will go on at `then`.
    #[inline(always)]
    pub(super) fn push_frame(&mut self, base: usize, then: Address) {
        self.callers.push(Frame { pc: then, ..self.frame });
        self.frame.base = base as u32;
        self.frame.lists = Frame::KEEPS_LISTS;
    }

    /// False if there is no caller.
    #[inline(always)]
    pub(super) fn pop_frame(&mut self) -> bool {
        self.lists.truncate(self.frame.lists as usize);
        self.callers.pop().map(|caller| self.frame = caller).is_some()
    }

    #[inline(always)]
    pub(super) fn set_step_watch(&mut self, rules: &Rules, is_observed: bool) {
        self.is_observed = is_observed;
        self.is_traced = is_observed && !self.state.journal.is_on();
        self.watch_steps_after =
            if is_observed { 0 } else { rules.max_steps.saturating_sub(LAST_STEPS) };
    }

    #[cold]
    pub(super) fn grow_stack(&mut self, base: usize) {
        self.stack.resize(self.stack.len().max(base + Reg::COUNT + SPARE_STACK), 0);
    }

    /// Starts a function of `thing`'s, which only looks at the game.
    #[inline(always)]
    pub(super) fn enter_as(
        &mut self,
        rules: &Rules,
        top: usize,
        address: Address,
        thing: Thing,
    ) -> Outcome {
        self.enter(top, address)?;
        let owner = self.state.record(rules, thing).owner;
        let base = self.frame.base as usize;
        let roles = [thing.into(), owner.into()];
        self.stack[base + Reg::SELF.index()..base + Reg::TRIGGERER.index()].copy_from_slice(&roles);
        Ok(())
    }

    #[inline(always)]
    pub(super) fn activate(&mut self, ability: AbilityId) {
        self.frame.activate(ability, &mut self.state, &self.lists);
    }

    /// Starts one of an ability's methods, or leaves in `top` what having none means.
    #[inline(always)]
    pub(super) fn enter_method(
        &mut self,
        rules: &Rules,
        method: Method,
        top: Reg,
        thing: Thing,
        ability: AbilityId,
    ) -> Outcome {
        let code = &rules.program.abilities[ability];
        let acts = matches!(method, Method::Perform | Method::Use);
        // One with no id was compiled for what it is written on: a card, or a seat.
        let fits = can_hold(code.holder, self.state.record(rules, thing))
            || rules.schema.abilities[ability].id.is_some();
        if code.methods[method].is_none() || acts && !self.state.is_live(thing) || !fits {
            *self.reg(top) = if method == Method::Aims { List::NO_AIM.into() } else { 0 };
            if method == Method::Perform && !ability.is_none() && fits && self.state.is_live(thing)
            {
                return Err(not_performable(rules, ability));
            }
            return Ok(());
        }
        self.enter_as(rules, top.index(), code.methods[method], thing)?;
        if let Holder::Status(entry) = code.holder {
            *self.reg(Reg::STACKS) = self.state.get(rules, thing, rules.schema.statuses[entry]);
        } else if code.reads_giver {
            let given = self.state.given_abilities(thing).find(|held| held.ability == ability);
            *self.reg(Reg::STACKS) = 1 + given.map_or(0, |held| i64::from(held.giver));
        }
        if acts {
            self.activate(ability);
        }
        Ok(())
    }
}

/// Whether a record is of the sort that holds such abilities.
#[inline(always)]
fn can_hold(holder: Holder, record: &Record) -> bool {
    match holder {
        Holder::Card(_) | Holder::CardType(_) => record.is(Traits::CARD | Traits::DEFINITION),
        Holder::Seat(_) => record.is(Traits::SEAT),
        Holder::Nobody | Holder::Section(_) | Holder::Status(_) | Holder::Rule(_) => true,
    }
}

#[cold]
fn not_performable(rules: &Rules, ability: AbilityId) -> Fault {
    let name = rules.describe_ability(ability);
    Fault::new(
        ErrorKind::Script,
        format!("{name} needs its trigger or its chain, and cannot be performed"),
    )
}

#[cold]
fn too_deep() -> Fault {
    let message = format!(
        "an endless loop: abilities set each other off more than {} deep",
        limits::CALL_DEPTH
    );
    Fault::new(ErrorKind::EndlessLoop, message)
}

impl<'a> Run<'a> {
    #[inline(always)]
    pub(super) fn new(
        rules: &'a Rules,
        machine: &'a mut Machine,
        observer: Option<&'a mut dyn Observer>,
    ) -> Self {
        if machine.stack.len() < machine.frame.base as usize + Reg::COUNT {
            machine.grow_stack(machine.frame.base as usize);
        }
        if machine.lists.is_empty() {
            machine.lists.reserve(FIRST_LIST_ROOM);
            machine.lists.push(Thing::NONE);
        }
        machine.set_step_watch(rules, observer.is_some());
        if observer.is_some() {
            let told = if machine.is_traced { Channels::all() } else { rules.announced };
            let work = &mut machine.state.work;
            work.heard |= told;
            work.general_heard |= told;
            work.always_heard |= told;
            work.watched = Aspects::all();
        }
        Self {
            code: if machine.peeks.is_some() { rules.watchful_code() } else { &rules.code },
            rules,
            machine,
            observer,
            tables: &rules.program.tables,
            query: None,
            script_depth: 0,
            is_layering: false,
            departures_before_script: 0,
            rehearsal: None,
        }
    }

    /// Undoes what an observer made the machine look at.
    #[inline]
    pub(super) fn stop_observing(&mut self) {
        if self.observer.is_some() {
            let state = &mut self.machine.state;
            state.work.always_heard = self.rules.program.always_heard;
            state.work.watched = state.work.layer_reads;
            state.recount_heard(self.rules);
        }
    }

    /// Runs the frame just entered to its end. It must be one that asks nothing.
    pub(super) fn finish_call(&mut self) -> Outcome<i64> {
        let base = self.machine.frame.base as usize;
        match self.run(self.machine.callers.len() - 1)? {
            Stop::Returned => Ok(self.machine.stack[base]),
            Stop::Waiting => Err(Fault::new(ErrorKind::Script, "this may only look at the game")),
        }
    }

    /// Gives the result of a function of `thing` and `args`.
    pub(super) fn evaluate(
        &mut self,
        address: Address,
        thing: Thing,
        args: &[i64],
    ) -> Outcome<i64> {
        self.machine.enter_as(self.rules, ABOVE, address, thing)?;
        let first = self.machine.frame.base as usize + Reg::ARGS.index();
        self.machine.stack[first..first + args.len()].copy_from_slice(args);
        self.finish_call()
    }

    /// Looks at a step that is near the end of the budget, or that is being observed.
    #[cold]
    pub(super) fn watch_step(&mut self, begins: bool) -> Outcome {
        let machine = &mut *self.machine;
        let max_steps = self.rules.max_steps;
        if machine.steps + LAST_STEPS >= max_steps {
            machine.recent.push(machine.frame.ability);
        }
        if machine.steps > max_steps {
            let message =
                format!("an endless loop: one answer has set off more than {max_steps} steps");
            return Err(Fault::new(ErrorKind::EndlessLoop, message));
        }
        if begins && machine.callers.len() > limits::CALL_DEPTH {
            return Err(too_deep());
        }
        if begins {
            self.tell(Happening::Began);
        }
        Ok(())
    }
}
