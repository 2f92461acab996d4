//! Reads numbers and ranges as users type them, in an option or in a field.

use std::num::IntErrorKind;
use std::ops::RangeInclusive;

use backtracking_core::BigUint;

/// Why a text is not the value that was expected.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum ValueError {
    /// It is no whole number.
    #[error("expected a whole number, 0 or more")]
    NotANumber,
    /// The number of items to choose is neither a number nor a range.
    #[error("expected a whole number, 0 or more, or a range such as 1..3")]
    NotASize,
    /// A sum is neither a number nor a range.
    #[error("expected a number such as 99.95, or a range such as 100..170")]
    NotASum,
    /// A range has three dots or more.
    #[error("a range has two dots, as in 1..3")]
    TooManyDots,
    /// A range ends below its start.
    #[error("the range runs backwards; write {last}..{first}")]
    BackwardsRange {
        /// Its start, as it was typed.
        first: String,
        /// Its end.
        last: String,
    },
}

/// A number too large for the machine becomes the largest, so that it meets a size limit like any other.
///
/// # Errors
/// If `text` is no whole number.
pub fn amount(text: &str) -> Result<usize, ValueError> {
    match text.trim().parse::<usize>() {
        Err(error) if *error.kind() == IntErrorKind::PosOverflow => Ok(usize::MAX),
        parsed => parsed.map_err(|_| ValueError::NotANumber),
    }
}

/// A whole number of any size.
///
/// # Errors
/// If `text` is none.
pub fn big_number(text: &str) -> Result<BigUint, ValueError> {
    text.trim().parse().map_err(|_| ValueError::NotANumber)
}

/// How many items to choose, such as `3` or `1..3`.
///
/// # Errors
/// If `text` is neither a whole number nor a range of them.
pub fn sizes(text: &str) -> Result<RangeInclusive<usize>, ValueError> {
    let (fewest, most) = ends(text, |end| amount(end).map_err(|_| ValueError::NotASize))?;
    Ok(fewest.unwrap_or(0)..=most.unwrap_or(usize::MAX))
}

/// Both ends of a range such as `1..3`, where either may be left out. One value is both ends.
pub(crate) fn ends<T: Copy + PartialOrd>(
    text: &str,
    read: impl Fn(&str) -> Result<T, ValueError>,
) -> Result<(Option<T>, Option<T>), ValueError> {
    let Some((first, last)) = text.split_once("..") else {
        let only = read(text.trim())?;
        return Ok((Some(only), Some(only)));
    };
    // `1...3` is a range with a dot too many, and not one that ends at 0.3.
    if last.starts_with('.') {
        return Err(ValueError::TooManyDots);
    }
    let (first, last) = (first.trim(), last.strip_prefix('=').unwrap_or(last).trim());
    let end = |text: &str| if text.is_empty() { Ok(None) } else { read(text).map(Some) };
    match (end(first)?, end(last)?) {
        (Some(from), Some(to)) if from > to => {
            Err(ValueError::BackwardsRange { first: first.to_owned(), last: last.to_owned() })
        }
        ends => Ok(ends),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::selection::TypedSums;

    #[test]
    fn a_range_may_leave_out_either_end() {
        assert_eq!(sizes(" 2 "), Ok(2..=2));
        assert_eq!(sizes("1 ..= 3"), Ok(1..=3));
        assert_eq!(sizes("..3"), Ok(0..=3));
        assert_eq!(sizes("1.."), Ok(1..=usize::MAX));
        assert!(TypedSums::new("..-0.5").is_ok());
    }

    #[test]
    fn a_wrong_range_says_what_is_wrong() {
        assert_eq!(sizes(""), Err(ValueError::NotASize));
        assert_eq!(TypedSums::new("1..x"), Err(ValueError::NotASum));
        assert_eq!(TypedSums::new("1...3"), Err(ValueError::TooManyDots));
        assert_eq!(sizes("3..1").unwrap_err().to_string(), "the range runs backwards; write 1..3");
    }
}
