//! Whole numbers and fixed-point decimals. Nothing here wraps: `None` means overflow.

/// A decimal is held as this many millionths.
pub const SCALE: i64 = 1_000_000;

/// Reads `1.5`, `-.25` or `3`, rounding to six places.
pub fn parse_decimal(text: &str) -> Option<i64> {
    let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
    let digits: i128 = format!("{whole}{:0<7.7}", fraction).parse().ok()?;
    i64::try_from((digits + 5 * digits.signum()) / 10).ok()
}

pub fn format_decimal(value: i64) -> String {
    let sign = if value < 0 { "-" } else { "" };
    let text = format!("{sign}{}.{:06}", (value / SCALE).abs(), (value % SCALE).abs());
    text.trim_end_matches('0').trim_end_matches('.').to_owned()
}

#[inline]
pub fn floor(decimal: i64) -> i64 {
    decimal.div_euclid(SCALE)
}

/// Division that rounds down, also for negative numbers.
#[inline]
pub fn floor_div(a: i64, b: i64) -> Option<i64> {
    let quotient = a.checked_div(b)?;
    Some(quotient - i64::from(a % b != 0 && (a < 0) != (b < 0)))
}

/// The remainder of [`floor_div`], which has the sign of `b`.
#[inline]
pub fn floor_rem(a: i64, b: i64) -> Option<i64> {
    let rest = a.checked_rem(b)?;
    Some(if rest != 0 && (rest < 0) != (b < 0) { rest + b } else { rest })
}

fn wide_div(a: i128, b: i128) -> Option<i64> {
    let quotient = a.checked_div(b)?;
    i64::try_from(quotient - i128::from(a % b != 0 && (a < 0) != (b < 0))).ok()
}

#[inline]
pub fn multiply_decimals(a: i64, b: i64) -> Option<i64> {
    a.checked_mul(b).map(floor).or_else(|| wide_div(i128::from(a) * i128::from(b), SCALE.into()))
}

/// The decimal `a / b`, where both are whole or both are decimals.
#[inline]
pub fn divide(a: i64, b: i64) -> Option<i64> {
    match a.checked_mul(SCALE) {
        Some(scaled) => floor_div(scaled, b),
        None => wide_div(i128::from(a) * i128::from(SCALE), b.into()),
    }
}

/// A list holds the whole numbers up to this far from 0.
pub const MOST_LISTED: i64 = i32::MAX as i64;

/// A number as an item of a list, which has 32 bits and is never 0.
pub fn listed(number: i64) -> Option<i64> {
    (-MOST_LISTED..=MOST_LISTED).contains(&number).then(|| number + MOST_LISTED + 1)
}

/// Undoes [`listed`]. What lies past the end of a list is 0.
#[inline]
pub fn unlisted(item: i64) -> i64 {
    if item == 0 { 0 } else { item - MOST_LISTED - 1 }
}

/// `base` times itself so often, by squaring. `one` and `multiply` say what sort of number it is.
#[cold]
fn power(
    mut base: i64,
    times: i64,
    one: i64,
    multiply: fn(i64, i64) -> Option<i64>,
) -> Option<i64> {
    let (mut result, mut left) = (one, u64::try_from(times).ok()?);
    while left > 0 {
        if left & 1 == 1 {
            result = multiply(result, base)?;
        }
        left >>= 1;
        if left > 0 {
            base = multiply(base, base)?;
        }
    }
    Some(result)
}

/// Arithmetic on two values.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Math {
    Add,
    Subtract,
    /// Of which at most one is a decimal.
    Multiply,
    MultiplyDecimals,
    Divide,
    FloorDivide,
    Remainder,
    Min,
    Max,
    BitAnd,
    /// To a whole power from 0 up.
    Power,
    DecimalPower,
    /// [`listed`], of the first.
    Listed,
}

impl Math {
    /// None on overflow or division by zero.
    #[inline]
    pub fn apply(self, a: i64, b: i64) -> Option<i64> {
        match self {
            Self::Add => a.checked_add(b),
            Self::Subtract => a.checked_sub(b),
            Self::Multiply => a.checked_mul(b),
            Self::MultiplyDecimals => multiply_decimals(a, b),
            Self::Divide => divide(a, b),
            Self::FloorDivide => floor_div(a, b),
            Self::Remainder => floor_rem(a, b),
            Self::Min => Some(a.min(b)),
            Self::Max => Some(a.max(b)),
            Self::BitAnd => Some(a & b),
            Self::Power => power(a, b, 1, i64::checked_mul),
            Self::DecimalPower => power(a, b, SCALE, multiply_decimals),
            Self::Listed => listed(a),
        }
    }

    pub fn may_fail(self) -> bool {
        !matches!(self, Self::Min | Self::Max)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn decimals_read_and_print() {
        assert_eq!(parse_decimal("1.5"), Some(1_500_000));
        assert_eq!(parse_decimal("-.25"), Some(-250_000));
        assert_eq!(parse_decimal("0.3333336"), Some(333_334));
        assert_eq!(format_decimal(-250_000), "-0.25");
        assert_eq!(format_decimal(10_000_000), "10");
    }

    #[test]
    fn division_rounds_down() {
        assert_eq!((floor_div(-7, 2), floor_rem(-7, 2)), (Some(-4), Some(1)));
        assert_eq!((floor_div(7, -2), floor_rem(7, -2)), (Some(-4), Some(-1)));
        assert_eq!((floor_div(1, 0), floor_div(i64::MIN, -1)), (None, None));
    }
}
