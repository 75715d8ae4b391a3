//! Putting steps off, and draining the checks and the queue.

use crate::rules::{Op, Reg, When, reg};
use crate::run::cursor::{Cursor, Exit, Parts, handlers};
use crate::run::tasks::SHORT;

handlers!(|m| match op {
    Op::Defer { when: When::Queued, first, site } => m.defer(When::Queued, first, site),
    Op::Defer { when: When::Idle, first, site } => m.defer(When::Idle, first, site),
    Op::Defer { .. } => m.aside(defer),
    Op::Drain { all, .. } => {
        if m.state().work.unchecked & m.rules.program.checked_parts != 0 {
            m.aside(start_checks)
        } else if m.machine().queue.size() | m.machine().idle.size() != 0 {
            m.aside(start_task)
        } else {
            let is_quiet = m.state().work.heard & all == 0;
            m.jump_if(is_quiet)
        }
    }
});

#[inline(always)]
fn defer(mut m: Cursor) -> Exit {
    let Op::Defer { when, first, site } = *m.op() else { return Exit::Astray };
    let (rules, Parts { regs, state, space, queue, idle, .. }) = (m.rules, m.parts());
    let tasks = match when {
        When::Queued => Some(queue),
        When::Idle => Some(idle),
        When::Triggered => None,
    };
    match state.defer(rules, site, (&regs[first as usize..], space), tasks) {
        Ok(()) if when == When::Queued => m.told(),
        result => m.attempted(result),
    }
}

#[inline(always)]
fn start_checks(mut m: Cursor) -> Exit {
    let Op::Drain { top, .. } = *m.op() else { return Exit::Astray };
    // A check that still finds something is due again after the next ability, and not at once.
    if m.state().work.has_just_checked {
        let is_empty = m.machine().queue.size() | m.machine().idle.size() == 0;

        m.state_mut().work.has_just_checked = false;
        return if is_empty { m.next() } else { m.aside(start_long_task) };
    }
    let (checks, again) = (m.rules.program.checks, m.after() - 1);
    m.call((top, checks, again), Cursor::begin_checks)
}

#[inline(always)]
fn start_task(m: Cursor) -> Exit {
    let Op::Drain { top, .. } = *m.op() else { return Exit::Astray };
    let (machine, again) = (m.machine(), m.after() - 1);
    let is_idle = machine.queue.size() == 0;
    let site = if is_idle { &machine.idle } else { &machine.queue }.first_site();
    let site = site.and_then(|site| m.rules.program.sites.get(site as usize));
    let Some(site) = site.filter(|site| site.is_short) else { return m.aside(start_long_task) };
    m.call(
        (top, site.address, again),
        #[inline(always)]
        |m| {
            m.activate(site.ability);
            let Parts { regs, queue, idle, .. } = m.parts();
            if let Some(values) = regs[reg::SELF as usize..].first_chunk_mut() {
                if is_idle { idle } else { queue }.pop_short(values);
            }
            if !site.keeps_owner {
                m.act_as(m.thing(reg::SELF));
            }
        },
    )
}

#[inline(always)]
fn start_long_task(m: Cursor) -> Exit {
    let Op::Drain { top, .. } = *m.op() else { return Exit::Astray };
    m.leave(|machine, rules| {
        machine.frame.pc -= 1;
        machine.start_task(rules, top)
    })
}

impl Cursor<'_> {
    #[inline(always)]
    fn defer(mut self, when: When, first: Reg, index: u32) -> Exit {
        let site = self.rules.program.sites.get(index as usize);
        let is_quick = site.is_some_and(|site| site.is_short) && !self.machine().is_observed;
        let Parts { regs, queue, idle, .. } = self.parts();
        let tasks = if when == When::Queued { queue } else { idle };
        match regs[first as usize..].first_chunk::<SHORT>() {
            Some(values) if is_quick && tasks.push_in_place(index, values) => self.next(),
            _ => self.aside(defer),
        }
    }
}
