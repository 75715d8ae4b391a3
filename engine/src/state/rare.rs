//! The parts of a state that most games never have. They lie apart, so that those pay nothing.

use super::Sealing;
use crate::ids::{Cell, Thing};

super::reusing_clone! {
    #[derive(Debug, Default, PartialEq)]
    pub struct Rare {
        /// The lists that vars hold. None is empty, and no two are alike.
        pub lists: Vec<Vec<Thing>>,
        /// The next one last.
        pub extra_turns: Vec<ExtraTurn>,
        /// During extra turns: the seat that had the last usual one.
        pub usual_active: Thing,
        pub sealing: Option<Sealing>,
        /// For each `sealed` step inside that, or with nobody to ask: the seats left, the next one last.
        pub open_rounds: Vec<Vec<Thing>>,
        /// In a redealt copy: a seat that is done with the sealed stage that waits.
        pub excused: Thing,
        /// While layers are worked out with `sets_first`: what `Ongoing` abilities have added so far.
        pub layer_adds: Vec<(Thing, Cell, i64)>,
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct ExtraTurn {
    pub seat: Thing,
    /// Whether the seats can tell that it was given.
    pub is_known: bool,
}

/// Having none is the same as having an empty one.
#[derive(Debug, Default)]
pub struct Rarities(Option<Box<Rare>>);

impl Rarities {
    #[inline(always)]
    pub fn get(&self) -> Option<&Rare> {
        self.0.as_deref()
    }

    #[inline(always)]
    pub fn get_mut(&mut self) -> Option<&mut Rare> {
        self.0.as_deref_mut()
    }

    pub fn make(&mut self) -> &mut Rare {
        self.0.get_or_insert_default()
    }

    #[inline(always)]
    pub fn is_there(&self) -> bool {
        self.0.is_some()
    }

    #[inline(always)]
    pub fn sealing(&self) -> Option<&Sealing> {
        self.get()?.sealing.as_ref()
    }

    #[cold]
    fn unless_empty(&self) -> Option<&Rare> {
        self.get().filter(|&rare| *rare != Rare::default())
    }

    #[cold]
    fn copy(&self) -> Self {
        Self(self.unless_empty().cloned().map(Box::new))
    }

    #[cold]
    fn copy_from(&mut self, source: &Self) {
        match (self.get_mut(), source.get()) {
            (Some(own), Some(source)) => own.clone_from(source),
            _ => *self = source.copy(),
        }
    }
}

impl Clone for Rarities {
    #[inline(always)]
    fn clone(&self) -> Self {
        if self.is_there() { self.copy() } else { Self(None) }
    }

    #[inline(always)]
    fn clone_from(&mut self, source: &Self) {
        if self.is_there() || source.is_there() {
            self.copy_from(source);
        }
    }
}

impl PartialEq for Rarities {
    fn eq(&self, other: &Self) -> bool {
        self.unless_empty() == other.unless_empty()
    }
}
