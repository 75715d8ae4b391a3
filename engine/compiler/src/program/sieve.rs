//! A sieve is the tests at the start of a loop, which one instruction makes for item after item.

use onplay_language::ids::{ActionId, Cell, TriggerId};
use onplay_language::kinds::Traits;

use super::{Address, Reg, ZonePiles};

/// The loops that have an instruction of their own. Any other is quicker without.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SieveKind {
    /// It drops what has none of the `traits`.
    WithTraits,
    /// It drops what fails both `first` and `second`.
    EitherCell,
    /// It drops what fails `first`, which tests its definition in place of a cell.
    WithDefinition,
    /// It only offers what passes `first` with its aims, if it meets its requirements.
    Offers,
    /// It only offers what passes `first`, as an action's one parameter.
    OffersAlone,
}

#[derive(Debug, Clone, Copy)]
pub struct Sieve {
    pub traits: Traits,
    pub first: CellTest,
    pub second: CellTest,
    /// The code for an item that is not dropped, or not offered.
    pub code: Address,
    /// The start of the loop, for a definition, which the sieve does not test.
    pub body: Address,
    pub action: ActionId,
    pub trigger: TriggerId,
    /// The piles of `Program::usual_aim`, if that is for `trigger`.
    pub usual_aim: ZonePiles,
}

impl Sieve {
    /// One with no tests yet, for the loop that starts at `body`.
    pub fn new(body: Address) -> Self {
        Self {
            traits: Traits::empty(),
            first: CellTest::default(),
            second: CellTest::default(),
            code: body,
            body,
            action: ActionId::default(),
            trigger: TriggerId::NONE,
            usual_aim: ZonePiles::NONE,
        }
    }
}

/// Passes if a cell, less a register, is from `low` to `low + span`.
#[derive(Debug, Clone, Copy, Default)]
pub struct CellTest {
    pub low: i64,
    pub span: u64,
    pub cell: Cell,
    pub less: Reg,
}

impl CellTest {
    /// What is outside one range is inside the range that goes round the other way.
    pub fn opposite(self) -> Self {
        let low = self.low.wrapping_add_unsigned(self.span).wrapping_add(1);
        Self { low, span: (!self.span).wrapping_sub(1), ..self }
    }

    /// Whether all values pass, up to some highest one.
    pub fn is_upper_bound(&self) -> bool {
        self.low == i64::MIN
    }

    /// That value. A test with a register is one against 0, so the sum is never too large.
    #[inline(always)]
    pub fn highest(&self, regs: &[i64; Reg::COUNT]) -> i64 {
        i64::MIN.wrapping_add_unsigned(self.span).wrapping_add(regs[self.less.index()])
    }

    /// The test of a value, for as long as the registers stay as they are.
    #[inline(always)]
    pub fn with(&self, regs: &[i64; Reg::COUNT]) -> impl Fn(i64) -> bool + use<> {
        let Self { low, span, .. } = *self;
        let less = regs[self.less.index()];
        // Only the sign of a difference is ever tested, and saturating keeps that.
        move |value| value.saturating_sub(less).wrapping_sub(low).cast_unsigned() <= span
    }
}
