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

/// The white space that does not count at the end of a line or of an output.
const BLANK: [char; 4] = [' ', '\t', '\r', '\n'];

pub(crate) fn trimmed_lines(text: &str) -> impl Iterator<Item = &str> {
    text.trim_end_matches(BLANK).lines().map(|line| line.trim_end_matches(BLANK))
}

pub(crate) fn difference<'a>(expected: &'a str, actual: &'a str) -> Option<Difference<'a>> {
    let pairs = trimmed_lines(expected).zip_longest(trimmed_lines(actual));
    let mut lines = (1..).zip(pairs.map(EitherOrBoth::left_and_right));
    let (line, (expected, actual)) = lines.find(|(_, (one, other))| one != other)?;
    Some(Difference { line, expected, actual })
}

/// The one rule for all problems, which is testcase-ac's: white space at the ends of lines does not
/// count, and a line end counts as one space.
pub(crate) fn compare(expected: &str, output: &str) -> Ruling {
    fn words(text: &str) -> impl Iterator<Item = &str> {
        trimmed_lines(text).flat_map(|line| line.split(' '))
    }
    let Some(lines) = difference(expected, output) else { return Ruling::Right };
    let pairs = words(expected).zip_longest(words(output)).map(EitherOrBoth::left_and_right);
    let Some((number, pair)) = (1..).zip(pairs).find(|(_, (one, other))| one != other) else {
        return Ruling::Right;
    };
    // If the lines part before the words do, the first line that differs is not the fault.
    let [one, other] = [lines.expected, lines.actual].map(Option::unwrap_or_default);
    let starts_alike = words(one).zip(words(other)).all(|(one, other)| one == other);
    let Some((expected, actual)) = pair.0.zip(pair.1).filter(|_| starts_alike) else {
        return Ruling::DIFFERENT;
    };
    Ruling::Wrong { remark: format!("word {number} should be `{expected}`, but is `{actual}`") }
}
