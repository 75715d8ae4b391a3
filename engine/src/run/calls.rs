//! Frames, and the budget of steps.

use super::lists::NO_AIM;
use super::machine::{Frame, WINDOW};
use super::{ErrorKind, Fault, Happening, Machine, Observer, Outcome, Run, Stop};
use crate::limits;
use crate::rules::{Address, Part, Ref, Reg, Rules, reg};
use crate::state::State;

/// How many steps before the budget ends the abilities are noted, to name them in the error.
const LAST_STEPS: u32 = 40;
/// The depth is tested as an ability begins, since the frames above the last one to begin depend on
/// what is optimised or observed. This many are too many even then.
const FRAMES: usize = limits::CALL_DEPTH + 32;
/// Where a frame that Rust starts begins, past all of the present one.
pub(super) const ABOVE: usize = WINDOW;

impl Frame {
    /// Makes a frame that was just entered a new run of an ability.
    #[inline(always)]
    pub(super) fn activate(&mut self, ability: u32, state: &mut State, lists: &[Ref]) {
        state.work.activations += 1;
        (self.ability, self.activation) = (ability, state.work.activations);
        self.lists = lists.len() as u32;
    }
}

impl Machine {
    /// Starts a function for the same ability. Its registers begin at this frame's `top`.
    #[inline(always)]
    pub(super) fn enter(&mut self, top: usize, address: Address) -> Outcome {
        let base = self.frame.base as usize + top;
        if !self.can_push() || self.stack.len() < base + WINDOW {
            self.make_room(top)?;
        }
        self.push_frame(base, self.frame.pc);
        (self.frame.pc, self.stack[base]) = (address, 0);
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
        (self.frame.base, self.frame.lists) = (base as u32, u32::MAX);
    }

    /// False if there is no caller.
    #[inline(always)]
    pub(super) fn pop_frame(&mut self) -> bool {
        self.lists.truncate(self.frame.lists as usize);
        self.callers.pop().map(|caller| self.frame = caller).is_some()
    }

    #[inline(always)]
    pub(super) fn set_alarm(&mut self, rules: &Rules, is_observed: bool) {
        self.is_observed = is_observed;
        self.alarm = if is_observed { 0 } else { rules.max_steps.saturating_sub(LAST_STEPS) };
    }

    #[cold]
    pub(super) fn grow_stack(&mut self, base: usize) {
        self.stack.resize(self.stack.len().max(base + WINDOW + 64), 0);
    }

    /// Starts a function of `thing`'s, which only looks at the game.
    #[inline(always)]
    pub(super) fn enter_as(
        &mut self,
        rules: &Rules,
        top: usize,
        address: Address,
        thing: Ref,
    ) -> Outcome {
        self.enter(top, address)?;
        let owner = self.state.record(rules, thing).owner;
        let base = self.frame.base as usize;
        self.stack[base + 1..base + 3].copy_from_slice(&[thing.into(), owner.into()]);
        Ok(())
    }

    #[inline(always)]
    pub(super) fn activate(&mut self, ability: u32) {
        self.frame.activate(ability, &mut self.state, &self.lists);
    }

    /// Starts one of an ability's functions, or leaves in `top` what having none means.
    #[inline(always)]
    pub(super) fn enter_part(
        &mut self,
        rules: &Rules,
        part: Part,
        top: Reg,
        thing: Ref,
        ability: u32,
    ) -> Outcome {
        let code = &rules.program.abilities[ability as usize];
        let acts = matches!(part, Part::Perform | Part::Use);
        // One with no id was compiled for what it is written on: a card, or a seat.
        let fits = code.id.is_some() || code.holder.fits(self.state.record(rules, thing));
        if code.parts[part as usize] == 0 || acts && !self.state.is_live(thing) || !fits {
            *self.reg(top) = if part == Part::Aims { NO_AIM } else { 0 };
            if part == Part::Perform && ability != 0 && fits && self.state.is_live(thing) {
                return Err(not_performable(rules, ability));
            }
            return Ok(());
        }
        self.enter_as(rules, top.into(), code.parts[part as usize], thing)?;
        if let crate::rules::Holder::Status(entry) = code.holder {
            *self.reg(reg::STACKS) = self.state.get(rules, thing, rules.schema.statuses[entry]);
        }
        if acts {
            self.activate(ability);
        }
        Ok(())
    }
}

#[cold]
fn not_performable(rules: &Rules, ability: u32) -> Fault {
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
    #[inline]
    pub(super) fn new(
        rules: &'a Rules,
        machine: &'a mut Machine,
        observer: Option<&'a mut dyn Observer>,
    ) -> Self {
        if machine.stack.len() < machine.frame.base as usize + WINDOW {
            machine.grow_stack(machine.frame.base as usize);
        }
        if machine.lists.is_empty() {
            machine.lists.reserve(64);
            machine.lists.push(0);
        }
        machine.set_alarm(rules, observer.is_some());
        if observer.is_some() {
            let work = &mut machine.state.work;
            (work.heard, work.overheard, work.always_heard, work.watched) = (!0, !0, !0, !0);
        }
        Self {
            rules,
            machine,
            observer,
            tables: &rules.program.tables,
            query: None,
            script_depth: 0,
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
    pub(super) fn evaluate(&mut self, address: Address, thing: Ref, args: &[i64]) -> Outcome<i64> {
        self.machine.enter_as(self.rules, ABOVE, address, thing)?;
        let first = self.machine.frame.base as usize + reg::ARGS as usize;
        self.machine.stack[first..first + args.len()].copy_from_slice(args);
        self.finish_call()
    }

    /// Looks at a step that is near the end of the budget, or that is being observed.
    #[cold]
    pub(super) fn watch_step(&mut self, begins: bool) -> Outcome {
        let (machine, max_steps) = (&mut *self.machine, self.rules.max_steps);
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
