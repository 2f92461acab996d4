//! Decimal numbers that add exactly.

use std::cmp::Ordering;
use std::fmt;

/// An exact decimal number: `units` times ten to the power of minus `places`. It displays in full,
/// with no zeros at the end of its fraction.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Decimal {
    units: i128,
    places: u32,
}

impl Decimal {
    /// The number `units` / 10^`places`.
    ///
    /// # Examples
    /// ```
    /// assert_eq!(puzzle_input::Decimal::new(-250, 3).to_string(), "-0.25");
    /// ```
    pub fn new(mut units: i128, mut places: u32) -> Self {
        if units == 0 {
            places = 0;
        }
        while places > 0 && units % 10 == 0 {
            units /= 10;
            places -= 1;
        }
        Self { units, places }
    }

    /// Its `units` and its `places`, with as few places as there can be.
    pub fn parts(self) -> (i128, u32) {
        (self.units, self.places)
    }

    /// Reads `12`, `-0.5` or `1e-3`. A decimal comma is read if `takes_comma`.
    pub fn read(text: &str, takes_comma: bool) -> Option<Self> {
        let (number, exponent) = match text.split_once(['e', 'E']) {
            Some((number, exponent)) => (number, exponent.parse::<i8>().ok()?.into()),
            None => (text, 0),
        };
        let unsigned = number.strip_prefix(['-', '−', '+']).unwrap_or(number);
        let is_point = |symbol| symbol == '.' || (symbol == ',' && takes_comma);
        let (whole, fraction) = unsigned.split_once(is_point).unwrap_or((unsigned, ""));
        if whole.is_empty() && fraction.is_empty() {
            return None;
        }
        let fraction = fraction.trim_end_matches('0');
        // Read the digits as one whole number, as if there were no point.
        let mut units: i128 = 0;
        for digit in whole.chars().chain(fraction.chars()) {
            units = units.checked_mul(10)?.checked_add(digit.to_digit(10)?.into())?;
        }
        if number.starts_with(['-', '−']) {
            units = -units;
        }
        // The exponent moves the point. If it moves past the last digit, zeros fill the gap:
        // `1.5e3` has 15 units and −2 places, which is 1500 units and no places.
        let places = i32::try_from(fraction.len()).ok()?.checked_sub(exponent)?;
        let zeros = 10i128.checked_pow(places.min(0).unsigned_abs())?;
        Some(Self::new(units.checked_mul(zeros)?, places.max(0).unsigned_abs()))
    }

    /// This number times 10^`places`: 0.25 with three places is 250. It is `None` if that is no
    /// whole number, or too large.
    pub fn scaled(self, places: u32) -> Option<i128> {
        if self.units == 0 {
            return Some(0);
        }
        self.units.checked_mul(10i128.checked_pow(places.checked_sub(self.places)?)?)
    }
}

impl Ord for Decimal {
    fn cmp(&self, other: &Self) -> Ordering {
        // Give both the same places. One that is too large for that lies further from 0.
        let places = self.places.max(other.places);
        match (self.scaled(places), other.scaled(places)) {
            (Some(own), Some(others)) => own.cmp(&others),
            (None, _) => self.units.cmp(&0),
            (_, None) => 0.cmp(&other.units),
        }
    }
}

impl PartialOrd for Decimal {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl From<i64> for Decimal {
    fn from(number: i64) -> Self {
        Self::new(number.into(), 0)
    }
}

impl fmt::Display for Decimal {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits = self.units.unsigned_abs().to_string();
        let places = self.places as usize;
        // Pad with zeros on the left, so that at least one digit stands before the point.
        let digits = "0".repeat((places + 1).saturating_sub(digits.len())) + &digits;
        let (whole, fraction) = digits.split_at(digits.len() - places);
        let sign = if self.units < 0 { "-" } else { "" };
        write!(out, "{sign}{whole}{}{fraction}", if places > 0 { "." } else { "" })
    }
}
