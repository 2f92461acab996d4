//! Released names that have a better one.

use crate::hanoi::Hanoi;

/// Another name for [`Hanoi`].
#[deprecated(note = "use `Hanoi`")]
pub type Puzzle = Hanoi;
