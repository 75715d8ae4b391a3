//! The tests at the start of a loop, as a table that one instruction runs for item after item.

use super::{Address, Cell, Reg};

#[derive(Debug, Clone)]
pub struct Sieve {
    /// `first` is also the first of `tests`.
    pub first: SieveTest,
    pub tests: Vec<SieveTest>,
    /// Only for [`SieveKind::Offers`].
    pub offering: Offering,
}

/// The shapes of sieve that have a loop of their own. The first three have one test, and drop what
/// fails it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SieveKind {
    Traits,
    Cell,
    /// A test of a cell, and an [`Offering`].
    Offers,
    /// Two tests of cells. What passes the first goes on to the second.
    TwoCells,
    Any,
}

/// What a test looks at.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Subject {
    Cell,
    /// Those of its `mask`.
    Traits,
    Owner,
}

/// Passes if its subject, less a register, is from `low` to `low + span`.
#[derive(Debug, Clone, Copy)]
pub struct SieveTest {
    pub mask: i64,
    pub low: i64,
    pub span: u64,
    pub passed: Verdict,
    pub failed: Verdict,
    pub cell: Cell,
    pub less: Reg,
    pub subject: Subject,
}

/// The loop at `start` only offers what passes with its aims, if it meets its requirements.
#[derive(Debug, Clone, Copy, Default)]
pub struct Offering {
    pub start: Verdict,
    pub action: u16,
    pub trigger: u16,
}

/// What follows a test: another test, the next item, or code.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct Verdict(pub u32);

impl Verdict {
    pub const DROP: Self = Self(u32::MAX);
    const CODE: u32 = 1 << 31;

    pub fn test(index: usize) -> Self {
        Self(index as u32)
    }

    pub fn go_to(address: Address) -> Self {
        Self(Self::CODE | address)
    }

    pub fn is_code(self) -> bool {
        self != Self::DROP && self.0 >= Self::CODE
    }

    /// For one that `is_code`.
    #[inline]
    pub fn address(self) -> Address {
        self.0 & !Self::CODE
    }
}
