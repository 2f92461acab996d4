//! Numbers in a mixed radix. Halving the digits keeps 100,000 of them from taking quadratic time.

use backtracking_core::selection::product;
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
    Ok(high * product(radices[half..].iter().copied(), limits)? + low)
}

/// The digits of `number`, or `None` if it needs more than there are.
pub(crate) fn digits(
    number: &BigUint,
    radices: &[usize],
    limits: &Limits,
) -> Result<Option<Vec<usize>>, LimitError> {
    // Every place but the last takes a bit or more, so a small number leaves the early places at 0.
    let zeros = radices.len().saturating_sub(number.bits() as usize + 1);
    if *number >= product(radices[zeros..].iter().copied(), limits)? {
        return Ok(None);
    }
    let mut digits = vec![0; radices.len()];
    fill(&mut digits[zeros..], number, &radices[zeros..], limits)?;
    Ok(Some(digits))
}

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
