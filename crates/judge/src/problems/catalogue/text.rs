//! The pieces of text that many problems write.

use std::fmt::Display;
use std::io::Write;
use std::ops::ControlFlow;

use backtracking_core::Limits;
use itertools::Itertools;

use crate::error::JudgeError;
use crate::problems::format::Answered;

/// One line of spaced values.
pub(super) fn line(values: impl IntoIterator<Item: Display>) -> String {
    values.into_iter().join(" ") + "\n"
}

/// Writes an answer that is one value.
pub(super) fn write_line(output: &mut dyn Write, value: impl Display) -> Answered {
    Ok(writeln!(output, "{value}")?)
}

/// One line for each row, with one character for each cell.
pub(super) fn picture<T>(grid: &[Vec<T>], symbol: impl Fn(&T) -> char) -> String {
    grid.iter().flat_map(|row| row.iter().map(&symbol).chain(['\n'])).collect()
}

/// A grid from rows joined by `/`.
pub(super) fn grid_of<T>(rows: &str, cell: impl Fn(char) -> T) -> Vec<Vec<T>> {
    rows.split('/').map(|row| row.chars().map(&cell).collect()).collect()
}

/// A visitor that writes each result on a line, and breaks with the first error.
pub(super) fn write_each(
    limits: &Limits,
    output: &mut dyn Write,
) -> impl FnMut(&[usize]) -> ControlFlow<JudgeError> {
    let mut meter = limits.meter();
    let mut write = move |result: &[usize]| -> Answered {
        meter.tick()?;
        Ok(writeln!(output, "{}", result.iter().format(" "))?)
    };
    move |result| write(result).map_or_else(ControlFlow::Break, ControlFlow::Continue)
}

/// The outcome of a visit that breaks only with an error.
pub(super) fn finished<E>(visit: ControlFlow<E>) -> Result<(), E> {
    visit.break_value().map_or(Ok(()), Err)
}
