//! What runs later: the queue, steps that wait for it to empty, and watchers.

use super::tasks::Tasks;
use super::{ErrorKind, Fault, List, Machine, Outcome, Rules};
use crate::ids::Thing;
use crate::limits;
use crate::program::{Deferred, DeferredId, Reg};
use crate::state::{Kept, State};

/// About how many words a watcher takes, to hold it to the same limit as the queue.
const WATCHER_WORDS: usize = 16;

impl State {
    /// Keeps the values of deferred code, which start `regs`, in a queue or else in a new watcher.
    pub(super) fn defer(
        &mut self,
        rules: &Rules,
        id: DeferredId,
        (regs, space): (&[i64], &[Thing]),
        tasks: Option<&mut Tasks>,
    ) -> Outcome {
        let deferred = &rules.program.deferred[id];
        let flattened = deferred.has_lists.then(|| self.flatten(deferred, regs, space));
        let values = flattened.as_deref().unwrap_or(&regs[..deferred.layout.len().min(regs.len())]);
        let size = if let Some(tasks) = tasks {
            tasks.push(id, values);
            tasks.size()
        } else {
            self.watch(rules, id, Kept::from_slice(values));
            WATCHER_WORDS * self.watchers.len()
        };
        if size > limits::LIST_ITEMS {
            let message = "an endless loop: too many abilities are waiting";
            return Err(Fault::new(ErrorKind::EndlessLoop, message));
        }
        Ok(())
    }

    /// Those values, with each list written out.
    #[cold]
    fn flatten(&self, deferred: &Deferred, regs: &[i64], space: &[Thing]) -> Vec<i64> {
        let mut values = Vec::with_capacity(2 * deferred.layout.len());
        for (&value, (_, ty)) in regs.iter().zip(&deferred.layout) {
            if ty.is_list() {
                let items = super::lists::items(self, space, List::from_value(value));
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
        let Some(deferred) = if is_idle { &self.idle } else { &self.queue }.first_deferred() else {
            return Ok(());
        };
        let deferred = &rules.program.deferred[deferred];
        self.enter(top.index(), deferred.address)?;
        self.activate(deferred.ability);
        let Self { state, stack, lists, frame, queue, idle, .. } = self;
        let tasks = if is_idle { idle } else { queue };
        let values = tasks.first_values();
        load(rules, deferred, values, state, &mut stack[frame.base as usize..], lists);
        tasks.pop(values.len());
        Ok(())
    }

    /// Starts the watcher at a place in the state's list.
    #[inline(always)]
    pub(super) fn enter_watcher(&mut self, rules: &Rules, top: Reg, place: usize) -> Outcome {
        let deferred = &rules.program.deferred[self.state.watchers[place].deferred];
        self.enter(top.index(), deferred.address)?;
        self.activate(deferred.ability);
        let Self { state, stack, lists, frame, .. } = self;
        let watcher = &state.watchers[place];
        let regs = &mut stack[frame.base as usize..];
        load(rules, deferred, &watcher.values, state, regs, lists);
        regs[Reg::EXTRA.index()] = watcher.id.into();
        Ok(())
    }
}

/// Fills a new frame's registers with the values that were kept for it.
#[inline(always)]
fn load(
    rules: &Rules,
    deferred: &Deferred,
    values: &[i64],
    state: &State,
    regs: &mut [i64],
    lists: &mut Vec<Thing>,
) {
    if deferred.has_lists {
        let mut values = values.iter().copied();
        for (reg, (_, ty)) in regs[Reg::SELF.index()..].iter_mut().zip(&deferred.layout) {
            *reg = values.next().unwrap_or(0);
            if ty.is_list() {
                let start = lists.len();
                lists.extend(values.by_ref().take(*reg as usize).map(Thing::from_value));
                *reg = List::since(lists, start).value();
            }
        }
    } else {
        regs[Reg::SELF.index()..][..values.len()].copy_from_slice(values);
    }
    if !deferred.keeps_owner {
        regs[Reg::OWNER.index()] =
            state.record(rules, Thing::from_value(regs[Reg::SELF.index()])).owner.into();
    }
}
