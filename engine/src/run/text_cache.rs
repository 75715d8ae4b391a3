//! What live text and the log work out about a pack. Each part is made when it is first wanted,
//! so that loading and playing pay nothing for it.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use rustc_hash::FxHashMap;

use super::LinkedQuery;
use crate::ids::{AbilityId, EventId, TriggerId};
use crate::text::live::{Footprint, Sites, Subject};

#[derive(Default)]
pub struct TextCache {
    pub(crate) subjects: Kept<Subject, LiveCode>,
    pub(crate) proposals: Kept<EventId, Option<LinkedQuery>>,
    pub(crate) card_zones: Kept<TriggerId, Option<LinkedQuery>>,
    /// The pack's abilities, by the id that an event's cause has for them.
    pub causes: OnceLock<FxHashMap<String, Vec<AbilityId>>>,
    pub written_by_events: OnceLock<BTreeMap<EventId, Footprint>>,
}

/// One subject's numbers, ready to run.
pub(crate) struct LiveCode {
    pub sites: Sites,
    /// For each site that has an amount.
    pub amounts: Vec<Option<AmountCode>>,
}

pub(crate) struct AmountCode {
    /// Its one formula, or the fields of its event.
    pub values: Vec<LinkedQuery>,
    pub recipients: Option<LinkedQuery>,
}

pub(crate) struct Kept<K, V>(Mutex<FxHashMap<K, Arc<V>>>);

impl<K, V> Default for Kept<K, V> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<K: Eq + std::hash::Hash, V> Kept<K, V> {
    /// Other threads do not wait while it is made.
    pub fn get(&self, key: K, make: impl FnOnce() -> V) -> Arc<V> {
        let lock = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let known = lock().get(&key).cloned();
        known.unwrap_or_else(|| {
            let made = Arc::new(make());
            lock().entry(key).or_insert(made).clone()
        })
    }
}
