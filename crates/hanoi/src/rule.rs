//! Moves, and which of them are allowed.

use std::fmt;

/// One disk from one peg to another. Disks and pegs count from 1, and disk 1 is the smallest.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Move {
    /// The disk.
    pub disk: usize,
    /// The peg that it leaves.
    pub from: u8,
    /// The peg that it lands on.
    pub to: u8,
}

impl Move {
    /// The move that takes this one back.
    pub(crate) fn reversed(self) -> Self {
        Self { disk: self.disk, from: self.to, to: self.from }
    }
}

/// Shows the two pegs, as in `1 3`.
impl fmt::Display for Move {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} {}", self.from, self.to)
    }
}

/// Which moves are allowed. A disk never goes on a smaller one.
///
/// Pegs under the first rule are called *free pegs*, and the other two rules are *restricted*.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default)]
#[non_exhaustive]
pub enum Rule {
    /// From any peg to any other.
    #[default]
    Free,
    /// Only between neighbours, on three pegs.
    Adjacent,
    /// Only 1 to 2, 2 to 3 and 3 to 1.
    Cyclic,
}

impl Rule {
    /// Whether a disk may go straight from one peg to the other.
    pub(crate) fn allows(self, from: u8, to: u8) -> bool {
        match self {
            Self::Free => true,
            Self::Adjacent => from.abs_diff(to) == 1,
            Self::Cyclic => to == from % 3 + 1,
        }
    }
}
