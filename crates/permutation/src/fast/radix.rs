//! Numbers in which each digit has a radix of its own, converted half by half.
//!
//! The digits 2 1 3, in the radices 6 5 4, split into 2 and 1 3. The low half is worth 1·4 + 3 = 7, and
//! has 5·4 = 20 possible values, so the number is 2·20 + 7 = 47. Dividing 47 by 20 splits it again.
//!
//! Digit by digit, 100,000 digits would take quadratic time. In halves, the cost is that of a few big
//! products for each of the log K levels.

use backtracking_core::arithmetic::product;
use backtracking_core::{BigUint, LimitError, Limits};
use num_integer::Integer;

/// The number with these digits, the most significant first.
pub(crate) fn value(
    digits: &[usize],
    radices: &[usize],
    limits: &Limits,
) -> Result<BigUint, LimitError> {
    if digits.len() <= 1 {
        return Ok(digits.first().copied().unwrap_or(0).into());
    }
    let half = digits.len() / 2;
    let high = value(&digits[..half], &radices[..half], limits)?;
    let low = value(&digits[half..], &radices[half..], limits)?;
    // The high half counts in units of all that the low half can hold.
    Ok(high * product(radices[half..].iter().copied(), limits)? + low)
}

/// The digits of `number`, or `None` if it needs more than there are.
pub(crate) fn digits(
    number: &BigUint,
    radices: &[usize],
    limits: &Limits,
) -> Result<Option<Vec<usize>>, LimitError> {
    // Every radix but the last is at least 2, so a number of b bits needs only the last b + 1 places.
    let zeros = radices.len().saturating_sub(number.bits() as usize + 1);
    if *number >= product(radices[zeros..].iter().copied(), limits)? {
        return Ok(None);
    }
    let mut digits = vec![0; radices.len()];
    fill(&mut digits[zeros..], number, &radices[zeros..], limits)?;
    Ok(Some(digits))
}

/// Writes the digits of a `number` that is known to fit.
fn fill(
    digits: &mut [usize],
    number: &BigUint,
    radices: &[usize],
    limits: &Limits,
) -> Result<(), LimitError> {
    if digits.len() <= 1 {
        digits.fill(number.try_into().expect("a digit is below its radix"));
        return Ok(());
    }
    let half = digits.len() / 2;
    let (high, low) = number.div_rem(&product(radices[half..].iter().copied(), limits)?);
    fill(&mut digits[..half], &high, &radices[..half], limits)?;
    fill(&mut digits[half..], &low, &radices[half..], limits)
}
