//! A queue of code to run, with the values that each starts from, in one array.

use crate::program::{Deferred, DeferredId};

const SHORT: usize = Deferred::SHORT;
/// The words before a task's values.
const HEADER: usize = 2;

#[derive(Debug, Clone, Default)]
pub(super) struct Tasks {
    /// Each task is its `DeferredId`, its number of values, and those. There are never fewer than `SHORT`,
    /// so that most tasks are copied without a loop.
    words: Vec<i64>,
    /// The tasks lie from here to there. What follows is room for more.
    head: usize,
    end: usize,
}

impl Tasks {
    /// 0 just when it is empty.
    #[inline(always)]
    pub fn size(&self) -> usize {
        self.end
    }

    pub fn clear(&mut self) {
        self.head = 0;
        self.end = 0;
    }

    pub fn push(&mut self, deferred: DeferredId, values: &[i64]) {
        let start = self.end;
        let count = values.len().max(SHORT);
        self.end += HEADER + count;
        // Only this makes room, so a queue that is checked after it stays within its limit.
        self.words.resize(self.words.len().max(self.end), 0);
        self.words[start..start + HEADER].copy_from_slice(&[deferred.into(), count as i64]);
        let (given, rest) = self.words[start + HEADER..self.end].split_at_mut(values.len());
        given.copy_from_slice(values);
        rest.fill(0);
    }

    /// False, with nothing done, if the queue would have to grow.
    #[inline(always)]
    pub fn push_in_place(&mut self, deferred: DeferredId, values: &[i64; SHORT]) -> bool {
        let room =
            self.words.get_mut(self.end..).and_then(<[i64]>::first_chunk_mut::<{ HEADER + SHORT }>);
        let Some([id, count, kept @ ..]) = room else { return false };
        *id = deferred.into();
        *count = SHORT as i64;
        *kept = *values;
        self.end += HEADER + SHORT;
        true
    }

    /// Of a queue that is not empty.
    #[inline(always)]
    pub fn first_deferred(&self) -> Option<DeferredId> {
        self.words.get(self.head).map(|&deferred| DeferredId::from_value(deferred))
    }

    pub fn first_values(&self) -> &[i64] {
        let [_, count, rest @ ..] = &self.words[self.head..self.end] else { return &[] };
        &rest[..*count as usize]
    }

    /// Drops the first task, which has so many values.
    #[inline(always)]
    pub fn pop(&mut self, values: usize) {
        self.head += HEADER + values;
        if self.head == self.end {
            self.clear();
        }
    }

    /// Takes the first task, which is a short one.
    #[inline(always)]
    pub fn pop_short(&mut self, values: &mut [i64; SHORT]) {
        if let Some(kept) = self.words.get(self.head + HEADER..).and_then(<[i64]>::first_chunk) {
            *values = *kept;
        }
        self.pop(SHORT);
    }
}
