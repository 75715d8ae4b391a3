//! Forging on a thread, ahead of the player.

use std::collections::VecDeque;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::{Forge, Forged, Names};
use crate::order::Order;

/// Dropping it stops the thread after the order in hand, without waiting for that.
pub struct Ahead(Arc<Shared>);

struct Shared {
    forge: Arc<Forge>,
    bench: Mutex<Bench>,
    changed: Condvar,
}

#[derive(Default)]
struct Bench {
    waiting: VecDeque<Order>,
    in_hand: Option<Order>,
    ready: Vec<(Order, Forged)>,
    /// Of all that has been served.
    names: Names,
    closed: bool,
}

impl Bench {
    fn is_ready(&self, order: &Order) -> bool {
        self.ready.iter().any(|(done, _)| done == order)
    }

    fn is_begun(&self, order: &Order) -> bool {
        self.is_ready(order) || self.in_hand.as_ref() == Some(order)
    }
}

impl Shared {
    fn bench(&self) -> MutexGuard<'_, Bench> {
        self.bench.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn work(&self) {
        loop {
            let idle = |bench: &mut Bench| bench.waiting.is_empty() && !bench.closed;
            let Ok(mut bench) = self.changed.wait_while(self.bench(), idle) else { return };
            let Some(order) = bench.waiting.pop_front().filter(|_| !bench.closed) else { return };
            bench.in_hand = Some(order.clone());
            let mut used = bench.names.clone();
            bench.ready.iter().for_each(|(_, ready)| used.claim(&mut ready.content.clone()));
            drop(bench);
            let forged = self.forge.fill_avoiding(&order, used);
            let mut bench = self.bench();
            if bench.in_hand.take().is_some() {
                bench.ready.push((order, forged));
            }
            self.changed.notify_all();
        }
    }
}

impl Ahead {
    pub fn new(forge: Arc<Forge>, ready: Vec<(Order, Forged)>) -> Self {
        let bench = Mutex::new(Bench { ready, ..Bench::default() });
        let shared = Arc::new(Shared { forge, bench, changed: Condvar::new() });
        if !shared.forge.generator.is_instant() {
            let worker = Arc::clone(&shared);
            std::thread::spawn(move || worker.work());
        }
        Self(shared)
    }

    pub fn forge(&self) -> &Forge {
        &self.0.forge
    }

    /// Takes back what [`Self::ready`] gave when the run was saved.
    pub fn stock(&self, ready: Vec<(Order, Forged)>) {
        self.0.bench().ready.extend(ready);
    }

    /// Nothing will be served under these names.
    pub fn reserve(&self, names: Names) {
        self.0.bench().names.add_all(names);
    }

    /// Those that are reserved, or have been served.
    pub fn names(&self) -> Names {
        self.0.bench().names.clone()
    }

    /// Says what will be needed, the most urgent first. Work on anything else is dropped.
    pub fn plan(&self, orders: Vec<Order>) {
        let mut bench = self.0.bench();
        bench.ready.retain(|(order, _)| orders.contains(order));
        bench.waiting.clear();
        for order in orders {
            if !bench.is_begun(&order) && !bench.waiting.contains(&order) {
                bench.waiting.push_back(order);
            }
        }
        self.0.changed.notify_all();
    }

    /// Whether a planned order is ready, having waited up to `patience` for it.
    pub fn wait(&self, order: &Order, patience: Duration) -> bool {
        self.forge().generator.is_instant() || {
            let pending = |bench: &mut Bench| !bench.is_ready(order);
            let waited = self.0.changed.wait_timeout_while(self.0.bench(), patience, pending);
            waited.is_ok_and(|(bench, _)| bench.is_ready(order))
        }
    }

    /// Serves the order now, under new names: a fallback, if a model has not finished it.
    pub fn take(&self, order: &Order) -> Forged {
        let mut bench = self.0.bench();
        let index = bench.ready.iter().position(|(done, _)| done == order);
        let ready = index.map(|index| bench.ready.remove(index).1);
        bench.waiting.retain(|waiting| waiting != order);
        bench.in_hand.take_if(|in_hand| in_hand == order);
        drop(bench);
        let mut forged = ready.unwrap_or_else(|| match self.forge().generator.is_instant() {
            true => self.forge().fill_avoiding(order, self.names()),
            false => Forged::instead(order, "the model had not finished in time".into()),
        });
        self.0.bench().names.claim(&mut forged.content);
        self.forge().serve(order, &forged);
        forged
    }

    /// What is forged and not yet served.
    pub fn ready(&self) -> Vec<(Order, Forged)> {
        self.0.bench().ready.clone()
    }
}

impl Drop for Ahead {
    fn drop(&mut self) {
        self.0.bench().closed = true;
        self.0.changed.notify_all();
    }
}
