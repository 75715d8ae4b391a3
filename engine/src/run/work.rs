//! A count of the work that a thread has done, by which bots bound their thinking without a clock.
//!
//! A unit is about one round of a loop in a pack's code, or one step of a script. Short runs of
//! code are not counted, so whoever answers many decisions adds its own estimate for each.

use std::cell::Cell;

thread_local! {
    static DONE: Cell<u64> = const { Cell::new(0) };
}

#[inline]
pub fn count(units: u64) {
    DONE.set(DONE.get().wrapping_add(units));
}

/// So much work, from the moment that it is made. It stays on its thread.
#[derive(Debug, Clone, Copy)]
pub struct Budget {
    start: u64,
    units: u64,
}

impl Budget {
    pub fn new(units: u64) -> Self {
        Self { start: DONE.get(), units }
    }

    pub fn used(self) -> u64 {
        DONE.get().wrapping_sub(self.start)
    }

    pub fn is_spent(self) -> bool {
        self.used() >= self.units
    }
}
