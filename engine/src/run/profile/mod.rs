//! Counting the work of each instruction, for `onplay sim --profile`.
//!
//! Profiled rules run a second linking of their code, so the usual one has nothing to test.

mod weights;

use std::cell::RefCell;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rustc_hash::FxHashMap;

use super::cursor::Registers;
use super::{Code, List, Machine, Rules};
use crate::program::{Address, Op};

/// Counts for all the games of some rules, on any thread.
pub struct Profiler {
    /// The code as it was linked.
    pub(super) original: Code,
    addresses: usize,
    /// Tells it from the others that a thread has counted for.
    id: u64,
    threads: Mutex<Vec<Arc<Counts>>>,
}

/// One thread's. No other writes to them, so counting takes no locked instruction.
struct Counts {
    by_address: Box<[AtomicU64]>,
    by_script: Mutex<FxHashMap<(Address, String), u64>>,
}

/// What a thread is counting for.
struct Counting {
    profiler: u64,
    counts: Arc<Counts>,
    /// A `Sift` and the length of its list. How far it got only shows at the next instruction.
    sifting: Option<(Address, usize)>,
}

thread_local! {
    static COUNTING: RefCell<Option<Counting>> = const { RefCell::new(None) };
}

/// The work of one instruction in all games, in units of about the simplest instruction's.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Work {
    pub address: Address,
    /// `path:line` of the script's function that the instruction called, if the work was that one's.
    pub script: Option<String>,
    pub units: u64,
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Rules {
    /// The same rules with a [`Profiler`]. Their games are the same, but slower.
    pub fn profiled(mut self) -> Self {
        static LAST_ID: AtomicU64 = AtomicU64::new(0);
        if self.profiler.is_none() {
            let profiled = self.code.profiled();
            self.profiler = Some(Box::new(Profiler {
                original: std::mem::replace(&mut self.code, profiled),
                addresses: self.program.code.len(),
                id: LAST_ID.fetch_add(1, Relaxed),
                threads: Mutex::default(),
            }));
            self.watchful.take();
        }
        self
    }
}

impl Counts {
    fn add(&self, address: Address, units: usize) {
        if let Some(count) = self.by_address.get(address.index()) {
            count.store(count.load(Relaxed).saturating_add(units as u64), Relaxed);
        }
    }
}

impl Profiler {
    /// All that has been counted. An address may come up more than once.
    pub fn work(&self) -> Vec<Work> {
        let mut work = Vec::new();
        for counts in locked(&self.threads).iter() {
            work.extend(counts.by_address.iter().enumerate().filter_map(|(index, count)| {
                let units = Some(count.load(Relaxed)).filter(|&units| units > 0)?;
                Some(Work { address: Address::from_index(index), script: None, units })
            }));
            work.extend(locked(&counts.by_script).iter().map(|((address, place), &units)| Work {
                address: *address,
                script: Some(place.clone()),
                units,
            }));
        }
        work
    }

    /// For an instruction that is about to run.
    #[inline(never)]
    pub(super) fn note(
        &self,
        rules: &Rules,
        machine: &Machine,
        regs: &Registers,
        address: Address,
    ) {
        let code = &rules.program.code;
        let length = |list: crate::program::Reg| List::from_value(regs[list.index()]).len();
        self.count(|counting| {
            if let Some((sift, before)) = counting.sifting.take()
                && let Op::Sift { list, to, .. } = code[sift]
            {
                let left = if address == to { 0 } else { length(list) };
                counting.counts.add(sift, weights::of_sifting(before.saturating_sub(left)));
            }
            if let Op::Sift { list, .. } = code[address] {
                counting.sifting = Some((address, length(list)));
            }
            counting.counts.add(address, weights::of(&code[address], rules, machine, regs));
        });
    }

    pub(super) fn note_script(&self, address: Address, place: &str, steps: u64) {
        let place = place.trim_end_matches([':', ' ']).to_owned();
        self.count(|counting| {
            let mut by_script = locked(&counting.counts.by_script);
            let units = by_script.entry((address, place)).or_default();
            *units = units.saturating_add(weights::of_script(steps));
        });
    }

    fn count(&self, count: impl FnOnce(&mut Counting)) {
        COUNTING.with_borrow_mut(|counting| {
            counting.take_if(|counting| counting.profiler != self.id);
            count(counting.get_or_insert_with(|| self.join()));
        });
    }

    #[cold]
    fn join(&self) -> Counting {
        let by_address = (0..self.addresses).map(|_| AtomicU64::new(0)).collect();
        let counts = Arc::new(Counts { by_address, by_script: Mutex::default() });
        locked(&self.threads).push(counts.clone());
        Counting { profiler: self.id, counts, sifting: None }
    }
}
