//! Reads which switch turns which clocks.

use std::str::FromStr;

use backtracking_core::LimitError;
use puzzle_input::{InputError, Span};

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
        // Checking a switch takes memory for each clock, so their number comes first.
        LimitError::check_size(clocks, MAX_CLOCKS, "clocks")?;
        Self::new(dial, clocks, read_switches(text, clocks)?)
    }
}

/// Reads as [`Wiring::parse`] does, for clocks that show hours. The highest clock that a switch
/// lists is the last one.
impl FromStr for Wiring {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let switches = read_switches(text, MAX_CLOCKS)?;
        let highest = switches.iter().flatten().max();
        Self::new(Dial::HOURS, highest.map_or(0, |clock| clock + 1), switches)
    }
}

fn read_switches(text: &str, clocks: usize) -> Result<Vec<Vec<usize>>, InputError> {
    let parts = data_lines(text).flat_map(|line| line.split(|symbol| symbol == '|'));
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
