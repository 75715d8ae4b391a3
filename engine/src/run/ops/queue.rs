//! Putting steps off, and draining the checks and the queue.

use crate::program::{Deferred, DeferredId, Op, Reg, When};
use crate::run::cursor::{Access, Cursor, Exit, handlers};

handlers!(|m| match op {
    Op::Defer { when: When::Queued, first, deferred } => m.defer(When::Queued, first, deferred),
    Op::Defer { when: When::Idle, first, deferred } => m.defer(When::Idle, first, deferred),
    Op::Defer { .. } => m.out_of_line(defer),
    // The checks and the tasks return to this instruction.
    Op::Drain { .. } => {
        if m.state().work.unchecked.intersects(m.rules.program.checks_read) {
            m.out_of_line(start_checks)
        } else if m.machine().queue.size() | m.machine().idle.size() != 0 {
            m.out_of_line(start_task)
        } else {
            m.next()
        }
    }
});

#[inline(always)]
fn defer(mut m: Cursor) -> Exit {
    let Op::Defer { when, first, deferred } = *m.op() else { return Exit::OutOfBounds };
    let rules = m.rules;
    let Access { regs, state, space, queue, idle, .. } = m.access();
    let tasks = match when {
        When::Queued => Some(queue),
        When::Idle => Some(idle),
        When::Triggered => None,
    };
    match state.defer(rules, deferred, (&regs[first.index()..], space), tasks) {
        Ok(()) if when == When::Queued && m.machine().is_traced => m.delegate(),
        result => m.attempted(result),
    }
}

#[inline(always)]
fn start_checks(mut m: Cursor) -> Exit {
    let Op::Drain { top } = *m.op() else {
        return Exit::OutOfBounds;
    };
    // A check that still finds something is due again after the next ability, and not at once.
    if m.state().work.has_just_checked {
        let is_empty = m.machine().queue.size() | m.machine().idle.size() == 0;

        m.state_mut().work.has_just_checked = false;
        return if is_empty { m.next() } else { m.out_of_line(start_long_task) };
    }
    let checks = m.rules.program.checks;
    let again = m.address();
    m.call((top, checks, again), Cursor::begin_checks)
}

#[inline(always)]
fn start_task(m: Cursor) -> Exit {
    let Op::Drain { top } = *m.op() else {
        return Exit::OutOfBounds;
    };
    let machine = m.machine();
    let again = m.address();
    let is_idle = machine.queue.size() == 0;
    let deferred = if is_idle { &machine.idle } else { &machine.queue }.first_deferred();
    let deferred = deferred.and_then(|deferred| m.rules.program.deferred.get(deferred));
    let Some(deferred) = deferred.filter(|deferred| deferred.is_short) else {
        return m.out_of_line(start_long_task);
    };
    m.call(
        (top, deferred.address, again),
        #[inline(always)]
        |m| {
            m.activate(deferred.ability);
            let Access { regs, queue, idle, .. } = m.access();
            if let Some(values) = regs[Reg::SELF.index()..].first_chunk_mut() {
                if is_idle { idle } else { queue }.pop_short(values);
            }
            if !deferred.keeps_owner {
                m.act_as(m.thing(Reg::SELF));
            }
        },
    )
}

#[inline(always)]
fn start_long_task(m: Cursor) -> Exit {
    let Op::Drain { top } = *m.op() else {
        return Exit::OutOfBounds;
    };
    m.leave(|machine, rules| {
        machine.frame.pc = machine.frame.pc.previous();
        machine.start_task(rules, top)
    })
}

impl Cursor<'_> {
    #[inline(always)]
    fn defer(mut self, when: When, first: Reg, id: DeferredId) -> Exit {
        let deferred = self.rules.program.deferred.get(id);
        let is_quick =
            deferred.is_some_and(|deferred| deferred.is_short) && !self.machine().is_traced;
        let Access { regs, queue, idle, .. } = self.access();
        let tasks = if when == When::Queued { queue } else { idle };
        match regs[first.index()..].first_chunk::<{ Deferred::SHORT }>() {
            Some(values) if is_quick && tasks.push_in_place(id, values) => self.next(),
            _ => self.out_of_line(defer),
        }
    }
}
