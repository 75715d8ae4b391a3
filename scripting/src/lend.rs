//! Lends a borrowed [`Host`] to callbacks that have to be `'static`.
//!
//! `mlua`'s safe way, a scope, would make every callback afresh for each call.
#![allow(unsafe_code)]

use std::cell::Cell;
use std::ptr::NonNull;

use onplay_engine::script::Host;

type Loan = Option<NonNull<dyn Host>>;

#[derive(Default)]
pub struct HostSlot(Cell<Loan>);

/// Puts back what a slot held, also on a panic.
struct Restore<'a>(&'a HostSlot, Loan);

impl Drop for Restore<'_> {
    fn drop(&mut self) {
        self.0.0.set(self.1);
    }
}

impl HostSlot {
    /// Makes `host` available to [`Self::with`] while `body` runs.
    #[inline(always)]
    pub fn lend<T>(&self, host: &mut dyn Host, body: impl FnOnce() -> T) -> T {
        // SAFETY: only the lifetime changes, and `Restore` removes the pointer before it ends.
        let host = unsafe {
            std::mem::transmute::<NonNull<dyn Host + '_>, NonNull<dyn Host>>(NonNull::from(host))
        };
        let _restore = Restore(self, self.0.replace(Some(host)));
        body()
    }

    /// Uses the host that was lent last, if there is one.
    #[inline(always)]
    pub fn with<T>(&self, request: impl FnOnce(&mut dyn Host) -> T) -> Option<T> {
        let restore = Restore(self, self.0.take());
        // SAFETY: `lend` is still running and holds the exclusive borrow. The slot is empty
        // meanwhile, so no second reference can be made.
        restore.1.map(|mut host| request(unsafe { host.as_mut() }))
    }
}
