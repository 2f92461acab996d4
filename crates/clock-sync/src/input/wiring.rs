//! Reads which switch turns which clocks.

use std::str::FromStr;

use backtracking_core::LimitError;
use itertools::Itertools;
use puzzle_input::{InputError, Span, Warning, settle, unbracketed};

use super::lines::data_lines;
use crate::dial::Dial;
use crate::error::{ErrorKind, WarningKind};
use crate::wiring::{MAX_CLOCKS, Wiring, first_fault};

impl Wiring {
    /// Reads one switch a line, or between `|`, each listing its clocks from 0. What stands before a
    /// colon is the switch's name.
    ///
    /// # Errors
    /// If there are no switches, an entry is not a number, or the first entries may number the switches; and as [`new`](Self::new).
    ///
    /// # Examples
    /// ```
    /// use clock_sync::{Dial, Wiring};
    ///
    /// let wiring = Wiring::parse(Dial::HOURS, 3, "0 1 | 1 2")?;
    /// assert_eq!(wiring.switches(), [[0, 1], [1, 2]]);
    /// # Ok::<(), clock_sync::InputError>(())
    /// ```
    pub fn parse(dial: Dial, clocks: usize, text: &str) -> Result<Self, InputError> {
        Self::read(dial, clocks, text).map(|(wiring, _)| wiring)
    }

    /// Like [`parse`](Self::parse), with a note if a title is passed over.
    ///
    /// # Errors
    /// As `parse`.
    ///
    /// # Examples
    /// ```
    /// use clock_sync::{Dial, Wiring};
    ///
    /// let (wiring, notes) = Wiring::read(Dial::HOURS, 2, "My switches\n0 1")?;
    /// assert_eq!((wiring.switches().len(), notes.len()), (1, 1));
    /// # Ok::<(), clock_sync::InputError>(())
    /// ```
    pub fn read(dial: Dial, clocks: usize, text: &str) -> Result<(Self, Vec<Warning>), InputError> {
        let (switches, notes) = read_switches(text, clocks, false)?;
        Ok((Self::new(dial, clocks, switches)?, notes))
    }

    /// Like [`read`](Self::read), where every number of a line is a clock, with no doubt.
    ///
    /// # Errors
    /// As [`parse`](Self::parse).
    pub fn read_as_written(
        dial: Dial,
        clocks: usize,
        text: &str,
    ) -> Result<(Self, Vec<Warning>), InputError> {
        let (switches, notes) = read_switches(text, clocks, true)?;
        Ok((Self::new(dial, clocks, switches)?, notes))
    }
}

/// Reads as [`Wiring::parse`] does, for clocks that show hours. The highest clock that a switch
/// lists is the last one.
impl FromStr for Wiring {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let (switches, _notes) = read_switches(text, MAX_CLOCKS, false)?;
        let highest = switches.iter().flatten().max();
        Self::new(Dial::HOURS, highest.map_or(0, |clock| clock + 1), switches)
    }
}

/// The clocks of each switch.
type Switches = Vec<Vec<usize>>;

fn read_switches(
    text: &str,
    clocks: usize,
    as_written: bool,
) -> Result<(Switches, Vec<Warning>), InputError> {
    // Checking a switch takes memory for each clock, so their number comes first.
    LimitError::check_size(clocks, MAX_CLOCKS, "clocks")?;
    let text = unbracketed(text)?;
    let (lines, notes) = data_lines(&text);
    let parts = lines.clone().flat_map(|line| line.split(|symbol| symbol == '|'));
    // One past the limit is enough to be refused, however long the text is.
    let parts = parts.filter(|part| !part.is_blank()).take(MAX_CLOCKS + 1).collect_vec();
    if parts.is_empty() {
        return Err(InputError::of(ErrorKind::NoSwitches));
    }
    let title = notes.first().and_then(|_| text.trim_start().lines().next());
    // In `0 | 1 2`, the bar may set off the switch's number, so the whole lines are asked too.
    let lines = lines.take(MAX_CLOCKS + 1).collect_vec();
    let doubt = switch_numbers(&parts, title).or_else(|| switch_numbers(&lines, title));
    settle(Vec::from_iter(doubt), as_written)?;
    let unnamed = parts.iter().filter_map(|part| part.split(|symbol| symbol == ':').last());
    Ok((unnamed.map(|part| read_switch(part, clocks)).collect::<Result<_, _>>()?, notes))
}

/// A doubt if the lines start with 0, 1, 2 or 1, 2, 3, and those have a column of their own: one
/// that is set off in another way than the rest, or that has a heading.
fn switch_numbers(parts: &[Span<'_>], title: Option<&str>) -> Option<Warning> {
    let first_number = |part: &Span<'_>| part.fields().next()?.whole_number();
    let start = first_number(&parts[0]).filter(|&start| start <= 1)?;
    let counts_up =
        parts.iter().zip(start..).all(|(part, number)| first_number(part) == Some(number));
    let is_set_off = |part: &Span<'_>| {
        let mut gaps = part.bare().text().split(char::is_numeric).filter(|gap| !gap.is_empty());
        gaps.next().is_some_and(|first| gaps.any(|gap| gap != first))
    };
    let has_heading = title
        .is_some_and(|title| title.trim_end_matches([',', ';', '\t']).contains([',', ';', '\t']));
    let is_in_doubt = parts.len() > 1 && counts_up && (has_heading || parts.iter().any(is_set_off));
    is_in_doubt.then(|| parts[0].warning_of(WarningKind::SwitchNumbers))
}

fn read_switch(part: Span<'_>, clocks: usize) -> Result<Vec<usize>, InputError> {
    let fields = part.fields().take(MAX_CLOCKS + 1).collect_vec();
    let no_clock =
        |field: &Span<'_>| field.error_of(ErrorKind::NotAClock { found: field.excerpt() });
    let numbers = fields.iter().map(|field| field.text().parse().map_err(|_| no_clock(field)));
    let switch: Vec<usize> = numbers.try_collect()?;
    // `Wiring::new` finds the same faults, but cannot say where in the text they are.
    match first_fault(&switch, clocks) {
        Some((index, kind)) => Err(fields[index].error_of(kind)),
        None => Ok(switch),
    }
}
