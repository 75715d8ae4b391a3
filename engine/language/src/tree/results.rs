//! How the results of a step's runs and branches make one.

use crate::types::{Item, Ty};

/// The results so far: numbers are summed, and things listed.
#[derive(Debug, Clone, Copy)]
pub struct Gathered {
    pub ty: Ty,
    /// Whether several may come, as opposed to one from one of several branches.
    pub is_repeated: bool,
}

/// What is done with one more result.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Merge {
    /// It is nothing, or of another sort than the first.
    Dropped,
    Listed,
    /// It, or the first of it, is the result.
    OneThing,
    Summed,
    /// It is the result, though a `true` stays.
    Replaces,
}

impl Gathered {
    pub fn new(is_repeated: bool) -> Self {
        Self { ty: Ty::Nothing, is_repeated }
    }

    /// The type of the whole, where these are all its results.
    pub fn of(is_repeated: bool, results: impl IntoIterator<Item = Ty>) -> Ty {
        let mut gathered = Self::new(is_repeated);
        for result in results {
            gathered.add(result);
        }
        gathered.ty
    }

    pub fn add(&mut self, found: Ty) -> Merge {
        let is_first = self.ty == Ty::Nothing;
        let kinds = self.ty.kinds() | found.kinds();
        let are_things = !found.kinds().is_empty() && (is_first || !self.ty.kinds().is_empty());
        let are_many = self.is_repeated || self.ty.is_list() || is_first && found.is_list();
        let (ty, merge) = match (self.ty, found) {
            (_, Ty::Nothing) => (self.ty, Merge::Dropped),
            (Ty::Error, _) | (_, Ty::Error) => (Ty::Error, Merge::Dropped),
            _ if are_things && are_many => {
                (Ty::List(Item::Result(kinds.without_none())), Merge::Listed)
            }
            _ if are_things => (Ty::Thing(kinds.or_none()), Merge::OneThing),
            _ if found.is_number() && is_first => (found, Merge::Summed),
            _ if found.is_number() && self.ty.is_number() => (self.ty, Merge::Summed),
            _ if is_first || self.ty == found => (found, Merge::Replaces),
            _ => (self.ty, Merge::Dropped),
        };
        self.ty = ty;
        merge
    }
}
