//! The loop around the handlers, and the instructions that need more than they have: an observer,
//! a script, or a run of their own.

use super::cursor::{Code, Exit};
use super::{ErrorKind, Fault, Happening, Outcome, Run, Stop, Waiting};
use crate::rules::{Address, Op, Ref};

#[cold]
fn astray() -> Fault {
    Fault::new(ErrorKind::Limit, "the machine has run off its code or its stack")
}

impl<'a> Run<'a> {
    /// Runs until the game waits, or a return leaves `floor` callers.
    #[inline]
    pub(super) fn run(&mut self, floor: usize) -> Outcome<Stop> {
        let outer = std::mem::replace(&mut self.machine.floor, floor);
        let stopped = self.go_on(Exit::Paused);
        self.machine.floor = outer;
        stopped
    }

    pub(super) fn go_on(&mut self, mut exit: Exit) -> Outcome<Stop> {
        loop {
            match exit {
                Exit::Paused => {}
                Exit::Delegated if self.step()? == Stop::Returned => {}
                Exit::Delegated | Exit::Waiting => return Ok(Stop::Waiting),
                Exit::Returned => return Ok(Stop::Returned),
                Exit::Failed | Exit::Astray => {
                    return Err(self.machine.fault.take().unwrap_or_else(astray));
                }
            }
            if self.machine.state.work.stale != 0 {
                self.catch_up()?;
            }
            let (code, index) = self.locate(self.machine.frame.pc);
            exit = code.run(index, self.machine, self.rules);
        }
    }

    #[inline(always)]
    fn locate(&self, address: Address) -> (&'a Code, Address) {
        match (address.checked_sub(self.rules.code.size()), self.query) {
            (Some(index), Some(query)) => (query, index),
            _ => (&self.rules.code, address),
        }
    }

    /// Carries out the instruction that the frame has just passed.
    #[inline(never)]
    fn step(&mut self) -> Outcome<Stop> {
        let (rules, (code, index)) = (self.rules, self.locate(self.machine.frame.pc - 1));
        let op = *code.op(index).ok_or_else(astray)?;
        if matches!(op, Op::Script { site, .. } if self.stops_at_host(site)) {
            return Ok(Stop::Waiting);
        }
        let machine = &mut *self.machine;
        match op {
            Op::Rehearse { ability, fields } => return self.note_verdict(ability, fields),
            Op::PlanPayment { dst, ability } => *self.machine.reg(dst) = self.plan_payment(ability),
            Op::BeginPayment => machine.payments += 1,
            Op::BeginCost => self.begin_cost(),
            Op::EndPayment { is_paid } => return Ok(self.end_payment(is_paid)),
            Op::Script { top, site } => return self.call_script(top, site),
            Op::Ask { first, site } => return self.ask(first, site),
            Op::Settle | Op::PassTurn { .. } => return self.end(),
            Op::Aims { top, of, trigger } => {
                let card = *machine.reg(of) as Ref;
                *self.machine.reg(top) = self.shared_aims(top, card, trigger)?;
            }
            Op::Variant { dst, of, ending } => {
                let (card, schema) = (*machine.reg(of) as Ref, &rules.schema);
                let id =
                    &schema.definitions[machine.state.record(rules, card).definition as usize].id;
                let variant = schema.card(&format!("{id}{}", self.tables.texts[ending as usize]));
                *machine.reg(dst) = variant.filter(|_| card != 0).unwrap_or(0).into();
            }
            Op::Begin => self.watch_step(true)?,
            Op::Repeat { to, .. } => {
                machine.frame.pc = to;
                self.watch_step(false)?;
            }

            // The rest are done, and only an observer is still to be told.
            Op::Refuse { reason } => {
                self.tell(Happening::Refused { reason: rules.program.reasons[reason as usize] })
            }
            Op::Defer { .. } => self.tell(Happening::Queued),
            Op::AddAbility { .. } => self.tell(Happening::Changed),
            Op::Shuffle { seat, zone } => {
                let (seat, zone) = (*machine.reg(seat) as Ref, zone.get(machine.regs()) as u8);
                self.tell(Happening::Shuffled { seat, zone });
            }
            Op::Gather { event, first, .. } | Op::Announce { event, first, .. } => {
                let count = rules.schema.events[event as usize].fields.len();
                let fields = machine.regs()[first as usize..][..count].to_vec();
                self.tell(Happening::Event { event, fields: &fields });
            }
            _ => return Err(astray()),
        }
        Ok(Stop::Returned)
    }

    /// Ends the game as it stands.
    pub(super) fn end(&mut self) -> Outcome<Stop> {
        self.machine.state.table.is_over = true;
        self.machine.state.work.layer_holds = 0;
        self.machine.waiting = Waiting::Over;
        self.machine.state.restack();
        self.catch_up().map(|()| Stop::Waiting)
    }
}
