//! What a clock shows.

use backtracking_core::LimitError;
use puzzle_input::{InputError, Span, lines};

use crate::MAX_CLOCKS;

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

    /// A dial that shows 0 to `positions` − 1. Fails below 2 and above [`MAX_POSITIONS`].
    pub fn new(positions: usize) -> Result<Self, InputError> {
        LimitError::check_size(positions, MAX_POSITIONS as usize, "positions on a dial")?;
        if positions < 2 {
            return Err(InputError::new(format!(
                "a dial needs at least 2 positions, not {positions}"
            )));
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
        match self.shows_hours {
            true => (number <= 12 && number.is_multiple_of(3)).then_some(number / 3 % 4),
            false => (number < self.positions).then_some(number),
        }
    }

    /// Reads what some clocks show, separated by white space or commas, as their positions.
    pub fn parse(self, text: &str) -> Result<Vec<u32>, InputError> {
        let legend = match self.shows_hours {
            true => "3, 6, 9 or 12".to_owned(),
            false => format!("a number from 0 to {}", self.positions - 1),
        };
        if let Some(gap) = data_lines(text).find_map(Span::inner_empty_cell) {
            return Err(gap.error("this cell is empty, which would shift every clock after it"));
        }
        let mut positions = Vec::new();
        for field in data_lines(text).flat_map(Span::fields) {
            let position = field.whole_number().and_then(|number| self.position(number));
            positions.push(position.ok_or_else(|| field.expected(&legend))?);
            LimitError::check_size(positions.len(), MAX_CLOCKS, "clocks")?;
        }
        if positions.is_empty() {
            return Err(InputError::new("the input has no clocks"));
        }
        Ok(positions)
    }
}

/// The lines of a file of numbers, without empty ones and a title above them.
pub(crate) fn data_lines(text: &str) -> impl Iterator<Item = Span<'_>> {
    let filled = lines(text).filter(|line| !line.is_blank());
    let titles = filled.clone().position(|line| !line.is_title()).unwrap_or(0);
    filled.skip(titles)
}
