//! What runs later: the queue, steps that wait for it to empty, and watchers.

use super::machine::Task;
use super::{ErrorKind, Fault, Happening, Machine, Outcome, Run};
use crate::limits;
use crate::rules::{Ref, Reg, Rules, When, reg};
use crate::state::{Kept, Lasting, State, Watcher};

impl Run<'_> {
    pub(super) fn defer(&mut self, when: When, first: Reg, index: u32) -> Outcome {
        let (machine, site) = (&mut *self.machine, &self.rules.program.sites[index as usize]);
        let start = machine.frame.base as usize + first as usize;
        let held = &machine.stack[start..start + site.layout.len()];
        let mut values = if site.has_lists { Kept::new() } else { Kept::from_slice(held) };
        for (&value, (_, ty)) in held.iter().zip(&site.layout).filter(|_| site.has_lists) {
            if ty.is_list() {
                values.push(machine.items(value).len() as i64);
                values.extend(machine.items(value).iter().map(|&item| i64::from(item)));
            } else {
                values.push(value);
            }
        }
        match when {
            When::Queued => machine.queue.push_back(Task { site: index, values }),
            When::Idle => machine.idle.push_back(Task { site: index, values }),
            When::Triggered => drop(machine.state.watch(self.rules, index, values)),
        }
        if machine.queue.len() + machine.idle.len() + machine.state.watchers.len() > limits::OPTIONS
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
    /// Starts the checks if anything that they read has changed, or else the next that waits.
    pub(super) fn start_next(&mut self, rules: &Rules, top: Reg) -> Outcome {
        if self.state.work.unchecked & rules.program.checked_parts != 0 {
            self.state.work.checking = std::mem::take(&mut self.state.work.unchecked);
            self.enter_as(rules, top.into(), rules.program.checks, self.state.table.active)?;
            self.activate(0);
        } else if let Some(task) = self.queue.pop_front().or_else(|| self.idle.pop_front()) {
            self.enter_site(rules, top, task.site, &task.values)?;
        }
        Ok(())
    }

    pub(super) fn enter_site(
        &mut self,
        rules: &Rules,
        top: Reg,
        site: u32,
        values: &[i64],
    ) -> Outcome {
        let site = &rules.program.sites[site as usize];
        self.enter(top.into(), site.address)?;
        self.activate(site.ability);
        let first = self.frame.base as usize + reg::SELF as usize;
        if site.has_lists {
            let mut values = values.iter().copied();
            for (at, (_, ty)) in (first..).zip(&site.layout) {
                let mut value = values.next().unwrap_or(0);
                if ty.is_list() {
                    value = self
                        .make_list(values.by_ref().take(value as usize).map(|item| item as Ref));
                }
                self.stack[at] = value;
            }
        } else {
            self.stack[first..first + values.len()].copy_from_slice(values);
        }
        if !site.keeps_owner {
            *self.reg(reg::OWNER) = self.state.record(rules, self.stack[first] as Ref).owner.into();
        }
        Ok(())
    }
}

impl State {
    fn watch(&mut self, rules: &Rules, site: u32, values: Kept) -> u32 {
        self.table.last_watcher += 1;
        self.watchers.push(Watcher { id: self.table.last_watcher, site, values });
        self.work.heard |=
            rules.program.sites[site as usize].channel.map_or(0, |channel| channel.bit());
        self.table.last_watcher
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
        match rules.program.untils[until] {
            Some(site) => -i64::from(self.watch(rules, site, Kept::from_slice(&[source.into()]))),
            None => turns.max(0),
        }
    }
}
