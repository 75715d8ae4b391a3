//! The cells of a row: stats, vars and statuses, and the machine's bookkeeping beside them.

use crate::aspects::Aspects;
use crate::ids::{AbilityId, Cell};
use crate::kinds::Kinds;
use crate::pack::defs::{Pool, SeenBy, VarReset};
use crate::types::Ty;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub enum AttrKind {
    /// The machine's own bookkeeping.
    #[default]
    Hidden,
    Stat,
    /// A pool's maximum, which is a stat.
    PoolMax(Pool),
    /// A pool's current value.
    Pool,
    Var(VarReset),
    Status,
}

/// A stat or a status takes two cells, and a pool four. These lead from the first to the others.
impl Cell {
    /// The value without what `Ongoing` abilities add.
    #[inline(always)]
    pub const fn base(self) -> Self {
        Self::new(self.raw() + 1)
    }

    /// For a pool's maximum: the sum so far, while layers are worked out.
    #[inline(always)]
    pub const fn running_max(self) -> Self {
        Self::new(self.raw() + 2)
    }

    /// For a pool's maximum: its current value.
    #[inline(always)]
    pub const fn pool_value(self) -> Self {
        Self::new(self.raw() + 3)
    }

    /// For a pool's current value: its maximum.
    #[inline(always)]
    pub const fn pool_max(self) -> Self {
        Self::new(self.raw() - 3)
    }
}

/// Where a card keeps what its `pattern` has picked.
#[derive(Debug, Clone, Copy, Default)]
pub struct PlanCells {
    pub ability: Cell,
    /// How many picks it has made.
    pub picks: Cell,
    /// How many times running it has picked that ability.
    pub streak: Cell,
}

#[derive(Debug, Clone)]
pub struct Attr {
    /// As it is read: `hp`, `max_hp`.
    pub id: String,
    pub kind: AttrKind,
    pub ty: Ty,
    pub min: i64,
    pub max: i64,
    /// What a write to it wakes.
    pub aspect: Aspects,
    pub seen_by: SeenBy,
    pub is_private: bool,
    /// For a var: it is the game's own, although it lies in the first seat's row.
    pub is_of_game: bool,
    /// For a stat: it only says whether something has a tag, or an ability switched off.
    pub is_mark: bool,
    /// The kinds of which some have it, and those of which all do.
    pub holders: Kinds,
    pub sure_holders: Kinds,
    /// For a stat: anything else has it too, if it prints it or has been given some.
    pub is_had_by_printing: bool,
    /// Its entry in the catalog's stats, vars or statuses.
    pub entry: usize,
    /// A status's abilities.
    pub abilities: Vec<AbilityId>,
    /// For a status that has any: the bit by which a thing notes that it may have the status.
    pub carrier_bit: u64,
}

impl Attr {
    /// Whether any seat's view may have it. They leave out bookkeeping.
    #[inline]
    pub fn is_shown(&self) -> bool {
        self.kind != AttrKind::Hidden && !self.is_private && self.seen_by != SeenBy::Nobody
    }
}

impl Default for Attr {
    fn default() -> Self {
        Self {
            id: String::new(),
            kind: AttrKind::Hidden,
            ty: Ty::Int,
            min: i64::MIN,
            max: i64::MAX,
            aspect: Aspects::empty(),
            seen_by: SeenBy::All,
            is_private: false,
            is_of_game: false,
            is_mark: false,
            holders: Kinds::empty(),
            sure_holders: Kinds::empty(),
            is_had_by_printing: false,
            entry: 0,
            abilities: Vec::new(),
            carrier_bit: 0,
        }
    }
}

impl Attr {
    #[inline]
    pub fn clamp(&self, value: i64) -> i64 {
        value.min(self.max).max(self.min)
    }
}

impl Attr {
    /// None if it may be any number.
    pub fn minimum(&self) -> Option<i64> {
        (self.min != i64::MIN).then_some(self.min)
    }
}
