//! The loop around the handlers, and the instructions that need more than they have: an observer,
//! a script, or a run of their own.

use super::cursor::{Code, Exit, JUMPS_PER_UNWIND};
use super::{ErrorKind, Fault, Happening, Outcome, Run, Stop, Waiting};
use crate::ids::{Thing, ZoneId};
use crate::program::{Address, Op};

#[cold]
fn out_of_bounds() -> Fault {
    Fault::new(ErrorKind::Limit, "the machine has run off its code or its stack")
}

impl<'a> Run<'a> {
    /// Runs until the game waits, or a return leaves `return_depth` callers.
    #[inline]
    pub(super) fn run(&mut self, return_depth: usize) -> Outcome<Stop> {
        let outer = std::mem::replace(&mut self.machine.return_depth, return_depth);
        let stopped = self.go_on(Exit::Paused);
        self.machine.return_depth = outer;
        stopped
    }

    pub(super) fn go_on(&mut self, mut exit: Exit) -> Outcome<Stop> {
        loop {
            match exit {
                Exit::Paused => {}
                Exit::Delegated if self.run_delegated()? == Stop::Returned => {}
                Exit::Delegated | Exit::Waiting => return Ok(Stop::Waiting),
                Exit::Returned => return Ok(Stop::Returned),
                Exit::Failed | Exit::OutOfBounds => {
                    return Err(self.machine.fault.take().unwrap_or_else(out_of_bounds));
                }
            }
            if !self.machine.state.work.stale.is_empty() {
                self.catch_up()?;
            }
            let (code, offset) = self.locate(self.machine.frame.pc);
            exit = code.run((offset, self.code), self.machine, self.rules);
            if matches!(exit, Exit::Paused) {
                self.count_work();
            }
        }
    }

    /// One instruction may go through a whole pile, so a loop counts for more in a larger game.
    #[inline(never)]
    fn count_work(&self) {
        if self.machine.jumps_left == 0 {
            super::work::count(
                u64::from(JUMPS_PER_UNWIND) * (1 + self.machine.state.records.len() as u64 / 64),
            );
        }
    }

    #[inline(always)]
    fn locate(&self, address: Address) -> (&'a Code, usize) {
        match (address.offset_from(self.rules.program.end()), self.query) {
            (Some(offset), Some(query)) => (query, offset),
            _ => (self.code, address.index()),
        }
    }

    /// Carries out the instruction that the frame has just passed.
    #[inline(never)]
    fn run_delegated(&mut self) -> Outcome<Stop> {
        let rules = self.rules;
        let (code, offset) = self.locate(self.machine.frame.pc.previous());
        let op = *code.op(offset).ok_or_else(out_of_bounds)?;
        if matches!(op, Op::CallScript { call, .. } if self.stops_at_host(call)) {
            return Ok(Stop::Waiting);
        }
        let machine = &mut *self.machine;
        match op {
            Op::Rehearse { ability, fields } => return self.note_verdict(ability, fields),
            Op::PlanPayment { dst, ability } => {
                *self.machine.reg(dst) = self.plan_payment(ability).value()
            }
            Op::BeginPayment => machine.payments += 1,
            Op::BeginCost => self.begin_cost(),
            Op::EndPayment { is_paid } => return Ok(self.end_payment(is_paid)),
            Op::CallScript { top, call } => return self.call_script(top, call),
            Op::Ask { first, ask } => return self.ask(first, ask),
            Op::Seal { seats, stage, is_stage } => {
                return Ok(machine.seal(rules, seats, is_stage.then_some(stage)));
            }
            Op::ListApplying { dst, of, count, mark } => {
                let [holder, mark] = [of, mark].map(|reg| *machine.reg(reg));
                let list =
                    self.list_applying(Thing::from_value(holder), count.into(), mark as usize)?;
                *self.machine.reg(dst) = list.value();
            }
            Op::SettleOutcome => return self.end(),
            Op::EndGame { by_score } => return self.end_game(by_score),
            Op::PassTurn { .. } => {
                machine.state.table.ending = crate::state::EndedBy::TurnLimit.into();
                return self.end();
            }
            Op::Aims { top, of, trigger } => {
                let card = Thing::from_value(*machine.reg(of));
                *self.machine.reg(top) = self.shared_aims(top, card, trigger)?.value();
            }
            Op::Variant { dst, of, ending } => {
                let card = Thing::from_value(*machine.reg(of));
                let schema = &rules.schema;
                let id = &schema.definitions[machine.state.record(rules, card).definition].id;
                let variant = schema.card(&format!("{id}{}", self.tables.texts.all()[ending]));
                *machine.reg(dst) =
                    variant.filter(|_| !card.is_none()).unwrap_or(Thing::NONE).into();
            }
            Op::BeginAbility => self.watch_step(true)?,
            Op::Repeat { to, .. } => {
                machine.frame.pc = to;
                self.watch_step(false)?;
            }

            // The rest are done, and only an observer is still to be told.
            Op::Refuse { reason } => {
                self.tell(Happening::Refused { reason: rules.program.reasons[reason] })
            }
            Op::Defer { .. } => self.tell(Happening::Queued),
            Op::AddAbility { .. } => self.tell(Happening::Changed),
            Op::Shuffle { seat, zone } => {
                let seat = Thing::from_value(*machine.reg(seat));
                let zone = ZoneId::from_value(zone.get(machine.regs()));
                self.tell(Happening::Shuffled { seat, zone });
            }
            Op::FindListeners { event, first, .. } | Op::Announce { event, first, .. } => {
                let count = rules.schema.events[event].fields.len();
                let mut fields = [0; crate::limits::EVENT_FIELDS];
                fields[..count].copy_from_slice(&machine.regs()[first.index()..][..count]);
                self.tell(Happening::Event { event, fields: &fields[..count] });
            }
            _ => return Err(out_of_bounds()),
        }
        Ok(Stop::Returned)
    }

    /// Ends the game as it stands.
    pub(super) fn end(&mut self) -> Outcome<Stop> {
        let state = &mut self.machine.state;
        state.table.is_over = state.private_seat().is_none();
        state.work.layer_holds = 0;
        self.machine.waiting = if state.table.is_over {
            state.end_sealing();
            Waiting::Over
        } else {
            // It only ends a private copy's part. The others' answers may yet change that.
            state.table.winners = Default::default();
            state.table.ending = Default::default();
            Waiting::Others
        };
        self.machine.state.invalidate_layers();
        self.catch_up().map(|()| Stop::Waiting)
    }
}
