//! Reads which switch turns which clocks.

use std::str::FromStr;

use backtracking_core::LimitError;
use puzzle_input::{InputError, Span, Warning};

use super::lines::data_lines;
use crate::dial::Dial;
use crate::error::ErrorKind;
use crate::wiring::{MAX_CLOCKS, Wiring, first_fault};

impl Wiring {
    /// Reads one switch a line, or between `|`, each listing its clocks from 0.
    ///
    /// # Errors
    /// If there are no switches or an entry is not a number, and as [`new`](Self::new).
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
        // Checking a switch takes memory for each clock, so their number comes first.
        LimitError::check_size(clocks, MAX_CLOCKS, "clocks")?;
        let (lines, notes) = data_lines(text);
        Ok((Self::new(dial, clocks, read_switches(lines, clocks)?)?, notes))
    }
}

/// Reads as [`Wiring::parse`] does, for clocks that show hours. The highest clock that a switch
/// lists is the last one.
impl FromStr for Wiring {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let (lines, _) = data_lines(text);
        let switches = read_switches(lines, MAX_CLOCKS)?;
        let highest = switches.iter().flatten().max();
        Self::new(Dial::HOURS, highest.map_or(0, |clock| clock + 1), switches)
    }
}

fn read_switches<'a>(
    lines: impl Iterator<Item = Span<'a>>,
    clocks: usize,
) -> Result<Vec<Vec<usize>>, InputError> {
    let parts = lines.flat_map(|line| line.split(|symbol| symbol == '|'));
    let mut switches = Vec::new();
    // One past the limit is enough to be refused, however long the text is.
    for part in parts.filter(|part| !part.is_blank()).take(MAX_CLOCKS + 1) {
        switches.push(read_switch(part, clocks)?);
    }
    if switches.is_empty() {
        return Err(InputError::of(ErrorKind::NoSwitches));
    }
    Ok(switches)
}

fn read_switch(part: Span<'_>, clocks: usize) -> Result<Vec<usize>, InputError> {
    let fields: Vec<Span<'_>> = part.fields().take(MAX_CLOCKS + 1).collect();
    let mut switch = Vec::new();
    for field in &fields {
        match field.text().parse() {
            Ok(clock) => switch.push(clock),
            Err(_) => return Err(field.error_of(ErrorKind::NotAClock { found: field.excerpt() })),
        }
    }
    // `Wiring::new` finds the same faults, but cannot say where in the text they are.
    match first_fault(&switch, clocks) {
        Some((index, kind)) => Err(fields[index].error_of(kind)),
        None => Ok(switch),
    }
}
