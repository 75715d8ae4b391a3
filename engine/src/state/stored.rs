//! The lists that vars hold. A cell has a list's number, which is 0 for an empty one.

use super::{Excess, State};
use crate::compiled::Compiled;
use crate::ids::Thing;
use crate::limits;

impl State {
    pub fn stored(&self, number: i64) -> &[Thing] {
        let find = || self.rare.get()?.lists.get(usize::try_from(number).ok()?.checked_sub(1)?);
        find().map_or(&[], Vec::as_slice)
    }

    /// Equal lists get one number, so a write that changes nothing is seen to be that.
    pub fn store(&mut self, mut items: Vec<Thing>) -> Result<i64, Excess> {
        items.retain(|item| !item.is_none());
        if items.is_empty() {
            return Ok(0);
        }
        let lists = &mut self.rare.make().lists;
        if let Some(known) = lists.iter().position(|known| *known == items) {
            return Ok(known as i64 + 1);
        }
        let total = items.len() + lists.iter().map(Vec::len).sum::<usize>();
        if items.len() > limits::ENTITIES || total > limits::LIST_ITEMS {
            return Err(Excess::TooManyItems);
        }
        lists.push(items);
        Ok(lists.len() as i64)
    }

    /// Of those that no var holds any longer.
    #[cold]
    pub(super) fn free_lists(&mut self, rules: &Compiled) {
        let old = std::mem::take(&mut self.rare.make().lists);
        let mut kept = indexmap::IndexSet::new();
        for thing in self.things() {
            for &cell in &rules.schema.extras.list_vars {
                let number = self.get(rules, thing, cell) as usize;
                if let Some(list) = number.checked_sub(1).and_then(|at| old.get(at)) {
                    self.put(rules, thing, cell, kept.insert_full(list).0 as i64 + 1);
                }
            }
        }
        self.rare.make().lists = kept.into_iter().cloned().collect();
    }
}
