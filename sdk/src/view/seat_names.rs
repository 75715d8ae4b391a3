//! What a match calls its seats. No rule can read that, so it is kept beside the state.

use std::sync::Arc;

use onplay_engine::ids::Thing;
use onplay_engine::run::Rules;

/// By seat. Most games have none, and so hold nothing.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct SeatNames(Option<Arc<[Option<String>]>>);

impl SeatNames {
    pub fn new(names: Vec<Option<String>>) -> Self {
        Self(names.iter().any(Option::is_some).then(|| names.into()))
    }

    /// None for a seat that has only the pack's name, and for anything else.
    #[inline]
    pub fn given(&self, thing: Thing) -> Option<&str> {
        self.0.as_ref()?.get(thing.seat_entry())?.as_deref()
    }

    /// The match's name for a seat, or else the pack's.
    pub fn of<'a>(&'a self, rules: &'a Rules, seat: Thing) -> Option<&'a str> {
        self.given(seat).or_else(|| Some(&rules.schema.seats.get(seat.seat_entry())?.name))
    }
}
