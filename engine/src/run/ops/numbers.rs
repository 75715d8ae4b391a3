//! Arithmetic and rolls.

use crate::number::{self, Math, SCALE};
use crate::program::{Op, Reg};
use crate::run::cursor::{Cursor, Exit, handlers};
use crate::run::{ErrorKind, Fault};
use crate::state::Excess;

handlers!(|m| match op {
    Op::Const { dst, value } => m.give(value, dst),
    Op::Copy { dst, from } => m.work_out(dst, |m| Some(m[from])),
    Op::Pick { ref dst, of, ref with, ref without, ref any } => m.with_record(
        of,
        #[inline(always)]
        |m, record| {
            if record.is(*any) {
                return m.work_out(*dst, |m| Some(m[*with]));
            }
            // Without this the optimiser picks with no branch, which takes longer.
            std::hint::black_box(());
            m.work_out(*dst, |m| Some(m[*without]))
        }
    ),
    Op::Add { dst, a, b } => m.work_out(dst, |m| m[a].checked_add(m[b])),
    Op::Subtract { dst, a, b } => m.work_out(dst, |m| m[a].checked_sub(m[b])),
    Op::SubtractOrJump { dst, a, b, .. } => match m[a].checked_sub(m[b]) {
        Some(difference) => m.give_or_jump(difference, dst),
        None => m.fail(Excess::Overflow),
    },
    Op::Min { dst, a, b } => m.work_out(dst, |m| Some(m[a].min(m[b]))),
    Op::AddConst { dst, a, value } => m.work_out(dst, |m| m[a].checked_add(value)),
    Op::MultiplyConst { dst, a, value } => m.work_out(dst, |m| m[a].checked_mul(value)),
    Op::MaxConst { dst, a, value } => m.work_out(dst, |m| Some(m[a].max(value))),
    Op::Floor { dst, a } => m.work_out(dst, |m| Some(number::floor(m[a]))),
    Op::ToDecimal { reg, kept } => {
        m[kept] = m[reg];
        m.work_out(reg, |m| Some(m[kept].saturating_mul(SCALE)))
    }
    Op::RequireDecimal { reg } => {
        if matches!(m[reg], i64::MIN | i64::MAX) { m.fail(Excess::Overflow) } else { m.next() }
    }
    Op::ToWhole { reg, kept } => m.work_out(reg, |m| match m[reg] {
        i64::MIN | i64::MAX => Some(m[kept]),
        decimal => Some(number::floor(decimal)),
    }),
    Op::Math { math: Math::Remainder, dst, a, b } => m.math(Math::Remainder, dst, (a, b)),
    Op::Math { math: Math::MultiplyDecimals, dst, a, b } => match m[a].checked_mul(m[b]) {
        Some(product) => m.give(number::floor(product), dst),
        None => m.out_of_line(any_math),
    },
    Op::Math { .. } => m.out_of_line(any_math),
    Op::Roll { ref dst, low, high } => {
        let low = m.arg(low);
        let high = m.arg(high);
        let rolled = m.state_mut().roll(low, high);
        m.give(rolled, *dst)
    }
    Op::Chance { chance, .. } => {
        let chance = m[chance];
        let state = m.state_mut();
        let fixed = state.rigged.pop_if(|_| (1..SCALE).contains(&chance)).map(|fixed| fixed != 0);
        let happens = fixed.unwrap_or_else(|| (state.draw(SCALE as u64) as i64) < chance);
        m.jump_if(!happens)
    }
});

#[inline(always)]
fn any_math(m: Cursor) -> Exit {
    let Op::Math { math, dst, a, b } = *m.op() else { return Exit::OutOfBounds };
    m.math(math, dst, (a, b))
}

struct DivisionByZero;

impl From<DivisionByZero> for Fault {
    fn from(_: DivisionByZero) -> Self {
        Self::new(ErrorKind::Arithmetic, "division by zero")
    }
}

impl Cursor<'_> {
    /// Sets a register to `value`, or fails with an overflow if that is none.
    #[inline(always)]
    pub(super) fn work_out(self, dst: Reg, value: impl FnOnce(&Self) -> Option<i64>) -> Exit {
        match value(&self) {
            Some(value) => self.give(value, dst),
            None => self.fail(Excess::Overflow),
        }
    }

    #[inline(always)]
    fn math(self, math: Math, dst: Reg, (a, b): (Reg, Reg)) -> Exit {
        match math.apply(self[a], self[b]) {
            Some(value) => self.give(value, dst),
            None if self[b] == 0 => self.fail(DivisionByZero),
            None => self.fail(Excess::Overflow),
        }
    }
}
