//! What a clock shows.

use backtracking_core::LimitError;
use puzzle_input::InputError;

use crate::error::ErrorKind;

/// The most positions on a dial.
pub const MAX_POSITIONS: u32 = 1_000_000;

/// Sixteen clocks that the standard wiring sets in nine presses.
pub const EXAMPLE: &str = "12 9 3 12 6 6 9 3 12 9 12 9 12 12 6 6";

/// The face of a clock. Its positions count from 0, which is the goal, and a press adds one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Dial {
    positions: u32,
    shows_hours: bool,
}

impl Dial {
    /// Four positions, shown as 12, 3, 6 and 9 o'clock.
    pub const HOURS: Self = Self { positions: 4, shows_hours: true };

    /// A dial that shows 0 to `positions` − 1.
    ///
    /// # Errors
    /// If there are fewer than 2 positions, or more than [`MAX_POSITIONS`].
    ///
    /// # Examples
    /// ```
    /// let dial = clock_sync::Dial::new(6)?;
    /// assert_eq!(dial.position(5), Some(5));
    /// assert_eq!(dial.position(6), None);
    /// # Ok::<(), clock_sync::InputError>(())
    /// ```
    pub fn new(positions: usize) -> Result<Self, InputError> {
        LimitError::check_size(positions, MAX_POSITIONS as usize, "positions on a dial")?;
        if positions < 2 {
            return Err(InputError::of(ErrorKind::TooFewPositions { positions }));
        }
        Ok(Self { positions: positions as u32, shows_hours: false })
    }

    /// The number of positions.
    pub fn positions(self) -> u32 {
        self.positions
    }

    /// The number that a position shows.
    pub fn shown(self, position: u32) -> u32 {
        match position {
            0 if self.shows_hours => 12,
            _ if self.shows_hours => position.saturating_mul(3),
            _ => position,
        }
    }

    /// The position that shows `number`, if there is one. On a dial of hours, 0 also means 12.
    pub fn position(self, number: u32) -> Option<u32> {
        if self.shows_hours && number <= 12 && number.is_multiple_of(3) {
            Some(number / 3 % 4)
        } else if !self.shows_hours && number < self.positions {
            Some(number)
        } else {
            None
        }
    }
}
