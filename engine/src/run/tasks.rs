//! A queue of code to run, with the values that each starts from, in one array.

pub(super) use crate::rules::SHORT_LAYOUT as SHORT;

#[derive(Debug, Clone, Default)]
pub(super) struct Tasks {
    /// Each task is its site, its number of values, and those. There are never fewer than `SHORT`,
    /// so that most tasks are copied without a loop.
    words: Vec<i64>,
    head: usize,
}

impl Tasks {
    /// 0 just when it is empty.
    #[inline(always)]
    pub fn size(&self) -> usize {
        self.words.len()
    }

    pub fn clear(&mut self) {
        self.words.clear();
        self.head = 0;
    }

    pub fn push(&mut self, site: u32, values: &[i64]) {
        self.words.extend([site.into(), values.len().max(SHORT) as i64]);
        self.words.extend_from_slice(values);
        self.words.extend((values.len()..SHORT).map(|_| 0));
    }

    /// False, with nothing done, if the queue would have to grow or be checked.
    #[inline(always)]
    pub fn push_in_place(&mut self, site: u32, values: &[i64; SHORT]) -> bool {
        let held = self.words.len();
        let fits =
            self.words.capacity() - held >= 2 + SHORT && held < crate::limits::LIST_ITEMS / 2;
        if fits {
            let mut task = [SHORT as i64; 2 + SHORT];
            task[0] = site.into();
            task[2..].copy_from_slice(values);
            self.words.extend_from_slice(&task);
        }
        fits
    }

    #[inline(always)]
    pub fn first_site(&self) -> Option<u32> {
        self.words.get(self.head).map(|&site| site as u32)
    }

    pub fn first_values(&self) -> &[i64] {
        let [_, count, rest @ ..] = &self.words[self.head..] else { return &[] };
        &rest[..*count as usize]
    }

    /// Drops the first task, which has so many values.
    #[inline(always)]
    pub fn pop(&mut self, values: usize) {
        self.head += 2 + values;
        if self.head == self.words.len() {
            self.clear();
        }
    }

    /// Takes the first task, which is a short one.
    #[inline(always)]
    pub fn pop_short(&mut self, values: &mut [i64; SHORT]) {
        if let Some(kept) = self.words.get(self.head + 2..).and_then(<[i64]>::first_chunk) {
            *values = *kept;
        }
        self.pop(SHORT);
    }
}
