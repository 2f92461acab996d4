//! Compares an output with the right one.

use itertools::{EitherOrBoth, Itertools};

/// What the rules say to an output.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Ruling {
    Right,
    Wrong { remark: String },
}

impl Ruling {
    /// Wrong, where the first line that differs says all.
    pub(crate) const DIFFERENT: Self = Self::Wrong { remark: String::new() };
}

/// The first line on which two outputs differ. `None` stands for an output that has ended.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Difference<'a> {
    /// The line's number, from 1.
    pub line: usize,
    /// What it should be.
    pub expected: Option<&'a str>,
    /// What it is.
    pub actual: Option<&'a str>,
}

/// Spaces at line ends and blank lines at the end do not count.
pub(crate) fn difference<'a>(expected: &'a str, actual: &'a str) -> Option<Difference<'a>> {
    let lines = |text: &'a str| text.trim_end().lines().map(str::trim_end);
    let differs = |pair: &EitherOrBoth<&str>| {
        pair.as_ref().both().is_none_or(|(expected, actual)| expected != actual)
    };
    let (index, pair) = lines(expected).zip_longest(lines(actual)).find_position(differs)?;
    let (expected, actual) = pair.left_and_right();
    Some(Difference { line: index + 1, expected, actual })
}
