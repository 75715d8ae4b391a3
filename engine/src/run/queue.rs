//! What runs later: the queue, steps that wait for it to empty, and watchers.

use super::tasks::Tasks;
use super::{ErrorKind, Fault, Machine, Outcome};
use crate::limits;
use crate::rules::{Ref, Reg, Rules, Site, reg};
use crate::state::{Kept, Lasting, State, Watcher};

impl State {
    /// Keeps a site's values, which start `regs`, in a queue or else in a new watcher.
    pub(super) fn defer(
        &mut self,
        rules: &Rules,
        index: u32,
        (regs, space): (&[i64], &[Ref]),
        tasks: Option<&mut Tasks>,
    ) -> Outcome {
        let site = &rules.program.sites[index as usize];
        let flattened = site.has_lists.then(|| self.flatten(site, regs, space));
        let values = flattened.as_deref().unwrap_or(&regs[..site.layout.len().min(regs.len())]);
        let size = if let Some(tasks) = tasks {
            tasks.push(index, values);
            tasks.size()
        } else {
            self.watch(rules, index, Kept::from_slice(values));
            16 * self.watchers.len()
        };
        if size > limits::LIST_ITEMS {
            let message = "an endless loop: too many abilities are waiting";
            return Err(Fault::new(ErrorKind::EndlessLoop, message));
        }
        Ok(())
    }

    /// A site's values, with each list written out.
    #[cold]
    fn flatten(&self, site: &Site, regs: &[i64], space: &[Ref]) -> Vec<i64> {
        let mut values = Vec::with_capacity(2 * site.layout.len());
        for (&value, (_, ty)) in regs.iter().zip(&site.layout) {
            if ty.is_list() {
                let items = super::lists::items(self, space, value);
                values.push(items.len() as i64);
                values.extend(items.iter().map(|&item| i64::from(item)));
            } else {
                values.push(value);
            }
        }
        values
    }
}

impl Machine {
    /// Starts the next task that waits.
    pub(super) fn start_task(&mut self, rules: &Rules, top: Reg) -> Outcome {
        let is_idle = self.queue.size() == 0;
        let Some(site) = if is_idle { &self.idle } else { &self.queue }.first_site() else {
            return Ok(());
        };
        let site = &rules.program.sites[site as usize];
        self.enter(top.into(), site.address)?;
        self.activate(site.ability);
        let Self { state, stack, lists, frame, queue, idle, .. } = self;
        let tasks = if is_idle { idle } else { queue };
        let values = tasks.first_values();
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

    pub(crate) fn end_watch(&mut self, rules: &Rules, id: u32) {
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
