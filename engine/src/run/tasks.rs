//! A queue of code to run, with the values that each starts from, in one array.

#[derive(Debug, Clone, Default)]
pub(super) struct Tasks {
    /// Each task is its site, its number of values, and those.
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

    #[inline]
    pub fn push(&mut self, site: u32, values: &[i64]) {
        self.words.extend([site.into(), values.len() as i64]);
        self.words.extend_from_slice(values);
    }

    #[inline]
    pub fn first(&self) -> Option<(u32, &[i64])> {
        let [site, count, rest @ ..] = self.words.get(self.head..)? else { return None };
        Some((*site as u32, rest.get(..*count as usize)?))
    }

    /// Drops the first task, which has so many values.
    #[inline]
    pub fn pop(&mut self, values: usize) {
        self.head += 2 + values;
        if self.head == self.words.len() {
            self.clear();
        }
    }
}
