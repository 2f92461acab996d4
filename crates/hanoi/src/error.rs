//! What can be wrong with a puzzle.

/// The cause of an [`InputError`](crate::InputError), as data.
///
/// # Examples
/// ```
/// use hanoi::{ErrorKind, Position};
///
/// let error = "1x1".parse::<Position>().unwrap_err();
/// assert!(matches!(error.kind(), Some(ErrorKind::NotADigit { found: 'x', .. })));
/// ```
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The number of pegs is outside 3 to 9.
    #[error("there must be 3 to 9 pegs, not {pegs}")]
    #[non_exhaustive]
    WrongPegCount {
        /// The number that was asked for.
        pegs: u8,
    },
    /// A restricted rule was asked for on more than three pegs.
    #[error("the adjacent and cyclic rules are for three pegs, not {pegs}")]
    #[non_exhaustive]
    RuleNeedsThreePegs {
        /// The number that was asked for.
        pegs: u8,
    },
    /// A position names a peg outside 1 to 9.
    #[error("there is no peg {peg}; pegs count from 1")]
    #[non_exhaustive]
    NoSuchPeg {
        /// The first such peg.
        peg: u8,
    },
    /// A position uses a peg that this puzzle does not have.
    #[error("a position uses peg {peg}, but there are only {pegs} pegs")]
    #[non_exhaustive]
    TooFewPegs {
        /// The highest peg in use.
        peg: u8,
        /// The puzzle's number of pegs.
        pegs: u8,
    },
    /// The two positions have different numbers of disks.
    #[error("the start has {start} disks, but the goal has {goal}")]
    #[non_exhaustive]
    DifferentDisks {
        /// The disks at the start.
        start: usize,
        /// The disks at the goal.
        goal: usize,
    },
    /// The text of a position has something other than digits.
    #[error("a position is made of peg digits, not {found:?}")]
    #[non_exhaustive]
    NotADigit {
        /// The first such character.
        found: char,
    },
    /// The text of a position is too short or too long.
    #[error(
        "a position needs one digit for each of the {disks} disks, or one for all, but this has {digits}"
    )]
    #[non_exhaustive]
    WrongDigitCount {
        /// The number of disks.
        disks: usize,
        /// The number of digits.
        digits: usize,
    },
    /// The text is not the name of a rule.
    #[error("the rule must be `free`, `adjacent` or `cyclic`")]
    UnknownRule,
    /// The text is neither a number nor two positions.
    #[error("a puzzle is a number of disks, such as `3`, or two positions, such as `221 -> 112`")]
    NotAPuzzle,
}
