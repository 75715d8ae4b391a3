//! What runs later: the queue, steps that wait for it to empty, and watchers.

use super::{ErrorKind, Fault, Happening, Machine, Outcome, Run};
use crate::limits;
use crate::rules::{Ref, Reg, Rules, Site, When, reg};
use crate::state::{Kept, Lasting, State, Watcher};

impl Run<'_> {
    #[inline(never)]
    pub(super) fn defer(&mut self, when: When, first: Reg, index: u32) -> Outcome {
        let (machine, site) = (&mut *self.machine, &self.rules.program.sites[index as usize]);
        let start = machine.frame.base as usize + first as usize;
        let flattened = site.has_lists.then(|| machine.flatten(site, start));
        let values =
            flattened.as_deref().unwrap_or(&machine.stack[start..start + site.layout.len()]);
        match when {
            When::Queued => machine.queue.push(index, values),
            When::Idle => machine.idle.push(index, values),
            When::Triggered => machine.state.watch(self.rules, index, Kept::from_slice(values)),
        }
        if machine.queue.size() + machine.idle.size() + 16 * machine.state.watchers.len()
            > limits::LIST_ITEMS
        {
            return Err(Fault::new(
                ErrorKind::EndlessLoop,
                "an endless loop: too many abilities are waiting",
            ));
        }
        if when == When::Queued {
            self.tell(Happening::Queued);
        }
        Ok(())
    }
}

impl Machine {
    /// A site's values from the stack, with each list written out.
    #[cold]
    fn flatten(&self, site: &Site, start: usize) -> Vec<i64> {
        let mut values = Vec::new();
        for (&value, (_, ty)) in self.stack[start..].iter().zip(&site.layout) {
            if ty.is_list() {
                values.push(self.items(value).len() as i64);
                values.extend(self.items(value).iter().map(|&item| i64::from(item)));
            } else {
                values.push(value);
            }
        }
        values
    }

    /// Starts the checks if anything that they read has changed, or else the next that waits.
    #[inline(never)]
    pub(super) fn start_next(&mut self, rules: &Rules, top: Reg) -> Outcome {
        if self.state.work.unchecked & rules.program.checked_parts != 0 {
            self.state.work.checking = std::mem::take(&mut self.state.work.unchecked);
            self.enter_as(rules, top.into(), rules.program.checks, self.state.table.active)?;
            self.activate(0);
            return Ok(());
        }
        let is_idle = self.queue.size() == 0;
        let Some((site, _)) = if is_idle { &self.idle } else { &self.queue }.first() else {
            return Ok(());
        };
        let site = &rules.program.sites[site as usize];
        self.enter(top.into(), site.address)?;
        self.activate(site.ability);
        let Self { state, stack, lists, frame, queue, idle, .. } = self;
        let tasks = if is_idle { idle } else { queue };
        let values = tasks.first().map_or(&[][..], |(_, values)| values);
        load(rules, site, values, state, &mut stack[frame.base as usize..], lists);
        tasks.pop(values.len());
        Ok(())
    }

    /// Starts the watcher at a place in the state's list.
    pub(super) fn enter_watcher(&mut self, rules: &Rules, top: Reg, place: usize) -> Outcome {
        let site = &rules.program.sites[self.state.watchers[place].site as usize];
        self.enter(top.into(), site.address)?;
        self.activate(site.ability);
        let Self { state, stack, lists, frame, .. } = self;
        let (watcher, regs) = (&state.watchers[place], &mut stack[frame.base as usize..]);
        load(rules, site, &watcher.values, state, regs, lists);
        regs[reg::EXTRA as usize] = watcher.id.into();
        Ok(())
    }
}

/// Fills a new frame's registers with the values that were kept for it.
#[inline(always)]
fn load(
    rules: &Rules,
    site: &Site,
    values: &[i64],
    state: &State,
    regs: &mut [i64],
    lists: &mut Vec<Ref>,
) {
    if site.has_lists {
        let mut values = values.iter().copied();
        for (reg, (_, ty)) in regs[reg::SELF as usize..].iter_mut().zip(&site.layout) {
            *reg = values.next().unwrap_or(0);
            if ty.is_list() {
                let start = lists.len();
                lists.extend(values.by_ref().take(*reg as usize).map(|item| item as Ref));
                *reg = super::lists::since(lists, start);
            }
        }
    } else {
        regs[reg::SELF as usize..][..values.len()].copy_from_slice(values);
    }
    if !site.keeps_owner {
        regs[reg::OWNER as usize] =
            state.record(rules, regs[reg::SELF as usize] as Ref).owner.into();
    }
}

impl State {
    fn watch(&mut self, rules: &Rules, site: u32, values: Kept) {
        self.table.last_watcher += 1;
        self.watchers.push(Watcher { id: self.table.last_watcher, site, values });
        self.recount_heard(rules);
    }

    pub(super) fn end_watch(&mut self, rules: &Rules, id: u32) {
        self.watchers.retain(|watcher| watcher.id != id);
        self.recount_heard(rules);
        self.expire(rules, Lasting::Until(id));
    }

    /// What [`Lasting::from_code`] reads.
    pub(super) fn lasting_code(
        &mut self,
        rules: &Rules,
        turns: i64,
        until: usize,
        source: Ref,
    ) -> i64 {
        let Some(site) = rules.program.untils[until] else { return turns.max(0) };
        self.watch(rules, site, Kept::from_slice(&[source.into()]));
        -i64::from(self.table.last_watcher)
    }
}
