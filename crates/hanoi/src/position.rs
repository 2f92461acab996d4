//! Where the disks are.

use std::fmt;

use backtracking_core::LimitError;
use itertools::Itertools;
use puzzle_input::InputError;

use crate::error::ErrorKind;

/// The most disks in a position.
pub const MAX_DISKS: usize = 1_000_000;

/// The peg of each disk, from 1, smallest disk first: `221` has disks 1 and 2 on peg 2, and disk 3
/// on peg 1. Every such list is a legal position, since the disks on a peg can lie in only one order.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Position(pub(crate) Vec<u8>);

impl Position {
    /// The position with each disk on its peg in `pegs`, smallest disk first.
    ///
    /// # Errors
    /// If a peg is outside 1 to 9, or there are more than [`MAX_DISKS`].
    ///
    /// # Examples
    /// ```
    /// let position = hanoi::Position::new(vec![2, 2, 1])?;
    /// assert_eq!(position.disks_on(2).collect::<Vec<_>>(), [2, 1]);
    /// # Ok::<(), hanoi::InputError>(())
    /// ```
    pub fn new(pegs: Vec<u8>) -> Result<Self, InputError> {
        LimitError::check_size(pegs.len(), MAX_DISKS, "disks")?;
        match pegs.iter().find(|peg| !(1..=9).contains(*peg)) {
            Some(&peg) => Err(InputError::of(ErrorKind::NoSuchPeg { peg })),
            None => Ok(Self(pegs)),
        }
    }

    /// All disks on one peg.
    ///
    /// # Errors
    /// As [`new`](Self::new).
    ///
    /// # Examples
    /// ```
    /// assert_eq!(hanoi::Position::tower(4, 3)?.to_string(), "3333");
    /// # Ok::<(), hanoi::InputError>(())
    /// ```
    pub fn tower(disks: usize, peg: u8) -> Result<Self, InputError> {
        LimitError::check_size(disks, MAX_DISKS, "disks")?;
        Self::new(vec![peg; disks])
    }

    /// The peg of each disk, smallest disk first.
    pub fn pegs(&self) -> &[u8] {
        &self.0
    }

    /// The disks on `peg`, from the bottom up. Disk 1 is the smallest.
    pub fn disks_on(&self, peg: u8) -> impl Iterator<Item = usize> {
        self.0.iter().positions(move |&on| on == peg).rev().map(|index| index + 1)
    }
}

/// Shows the peg digits, as in `221`.
impl fmt::Display for Position {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().format("").fmt(out)
    }
}
