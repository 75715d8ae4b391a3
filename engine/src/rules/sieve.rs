//! The tests at the start of a loop, as a table that one instruction runs for item after item.

use super::{Address, Cell, Reg};

#[derive(Debug, Clone)]
pub struct Sieve {
    /// `first` is also the first of `tests`.
    pub first: SieveTest,
    pub tests: Vec<SieveTest>,
    /// Whether it has no other, and drops what fails it.
    pub is_one_test: bool,
    pub offering: Option<Offering>,
}

/// Passes if a cell, or with cell 0 the traits, masked and less a register, is from `low` to
/// `low + span`.
#[derive(Debug, Clone, Copy)]
pub struct SieveTest {
    pub mask: i64,
    pub low: i64,
    pub span: u64,
    pub passed: Verdict,
    pub failed: Verdict,
    pub cell: Cell,
    pub less: Reg,
}

/// The loop at `start` only offers what passes with its aims, if it meets its requirements.
#[derive(Debug, Clone, Copy)]
pub struct Offering {
    pub start: Verdict,
    pub action: u16,
    pub trigger: u16,
}

/// What follows a test: another test, the next item, or code.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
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

    #[inline]
    pub fn address(self) -> Option<Address> {
        (self != Self::DROP).then_some(self.0).and_then(|verdict| verdict.checked_sub(Self::CODE))
    }
}
