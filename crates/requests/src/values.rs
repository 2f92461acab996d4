//! Reads the values of options. Those that the page has a field for fail with a [`ValueError`].

use std::num::IntErrorKind;
use std::ops::RangeInclusive;

use backtracking_core::{BigUint, Shard};
use puzzle_input::table;

/// Why a text is not the value that was expected.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum ValueError {
    /// It is no whole number.
    #[error("expected a whole number, 0 or more")]
    NotANumber,
    /// A whole number is too small or too large.
    #[error("expected a whole number from {0} to {1}")]
    OutOfRange(usize, usize),
    /// A list of columns is empty.
    #[error("name at least one column")]
    NoColumns,
    /// A quotation mark has no partner.
    #[error("a quote is not closed")]
    OpenQuote,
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
pub(crate) fn amount(text: &str) -> Result<usize, ValueError> {
    match text.trim().parse::<usize>() {
        Err(error) if *error.kind() == IntErrorKind::PosOverflow => Ok(usize::MAX),
        parsed => parsed.map_err(|_| ValueError::NotANumber),
    }
}

pub(crate) fn within(text: &str, least: usize, most: usize) -> Result<usize, ValueError> {
    let number = amount(text).ok().filter(|number| (least..=most).contains(number));
    number.ok_or(ValueError::OutOfRange(least, most))
}

/// A whole number of any size.
pub(crate) fn big_number(text: &str) -> Result<BigUint, ValueError> {
    text.trim().parse().map_err(|_| ValueError::NotANumber)
}

/// How many items to choose, such as `3` or `1..3`.
pub(crate) fn sizes(text: &str) -> Result<RangeInclusive<usize>, ValueError> {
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

/// A name of its own makes clap take the list as one value.
pub(crate) type Columns = Vec<String>;

pub(crate) fn columns(list: &str) -> Result<Columns, ValueError> {
    match table::Options::parse_columns(list) {
        Ok(columns) if columns.is_empty() => Err(ValueError::NoColumns),
        Ok(columns) => Ok(columns),
        Err(_) => Err(ValueError::OpenQuote),
    }
}

pub(crate) fn size(text: &str) -> Result<(usize, usize), String> {
    let (rows, columns) =
        text.split_once(['x', 'X', '×']).ok_or("expected ROWSxCOLUMNS, such as 6x8")?;
    Ok((side(rows)?, side(columns)?))
}

/// Rows, columns and layers. A rectangle has one layer.
pub(crate) fn box_size(text: &str) -> Result<[usize; 3], String> {
    match *text.split(['x', 'X', '×']).collect::<Vec<_>>() {
        [rows, columns] => Ok([side(rows)?, side(columns)?, 1]),
        [rows, columns, layers] => Ok([side(rows)?, side(columns)?, side(layers)?]),
        _ => Err("expected ROWSxCOLUMNS or ROWSxCOLUMNSxLAYERS, such as 6x8 or 3x4x5".to_owned()),
    }
}

fn side(text: &str) -> Result<usize, String> {
    amount(text).map_err(|error| error.to_string())
}

pub(crate) fn shard(text: &str) -> Result<Shard, String> {
    let shard = text
        .split_once('/')
        .and_then(|(number, total)| Shard::new(number.parse().ok()?, total.parse().ok()?));
    shard.ok_or_else(|| "expected I/N with I from 1 to N, such as 2/8".to_owned())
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
