//! What can be wrong with an input or a request.

/// What is wrong with an input or a request. Get it from [`JudgeError::kind`](crate::JudgeError::kind) or
/// [`InputError::kind`](crate::InputError::kind).
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The input has no words at all.
    #[error("the input is empty; expected {expected}")]
    #[non_exhaustive]
    Empty {
        /// What should come first, as the format names it.
        expected: &'static str,
    },
    /// The input ends too soon. The place is that of its last word.
    #[error("the input is cut off after this; expected {expected}")]
    #[non_exhaustive]
    CutOff {
        /// What should come next, as the format names it.
        expected: &'static str,
    },
    /// A grid with no size line has fewer rows than its problem needs.
    #[error("the input is cut off: it has only {rows} rows")]
    #[non_exhaustive]
    TooFewRows {
        /// The rows that it has.
        rows: usize,
    },
    /// A row is not as wide as its grid.
    #[error("this row is {width} wide, but should be {columns}")]
    #[non_exhaustive]
    WrongRowWidth {
        /// The cells of the row.
        width: usize,
        /// The columns of the grid.
        columns: usize,
    },
    /// The cells of a piece do not hang together, or there are none.
    #[error("the piece that ends here is not one connected shape")]
    DisconnectedPiece,
    /// A disk is in two places.
    #[error("disk {disk} is listed twice")]
    #[non_exhaustive]
    RepeatedDisk {
        /// The disk, from 1 for the smallest.
        disk: usize,
    },
    /// A peg's disks do not get smaller towards the top.
    #[error("disk {disk} lies on one that is no larger; list each peg from the bottom up")]
    #[non_exhaustive]
    DiskOutOfOrder {
        /// The upper disk.
        disk: usize,
    },
    /// The pegs hold another number of disks than the input states.
    #[error("the pegs hold {found} disks, but there should be {stated}")]
    #[non_exhaustive]
    WrongDiskCount {
        /// The disks on the pegs.
        found: usize,
        /// The number at the start of the case.
        stated: usize,
    },
    /// The number of a move is 0, or past the last move.
    #[error("a tower of {disks} disks has no move with this number")]
    #[non_exhaustive]
    NoSuchMove {
        /// The height of the tower.
        disks: usize,
    },
    /// A permutation holds a number twice.
    #[error("the number {number} is listed twice")]
    #[non_exhaustive]
    RepeatedNumber {
        /// The number.
        number: usize,
    },
    /// The number of a permutation is 0, or past the last permutation.
    #[error("no permutation of {length} has this number")]
    #[non_exhaustive]
    NoSuchPermutation {
        /// The length of the permutations.
        length: usize,
    },
    /// Two given digits of a sudoku break its rules.
    #[error("the {digit} in row {row}, column {column} is already in that row, column or box")]
    #[non_exhaustive]
    ClashingDigit {
        /// The digit.
        digit: usize,
        /// The row of the later one, from 1.
        row: usize,
        /// Its column, from 1.
        column: usize,
    },
    /// The given digits of a sudoku do not clash, but cannot be completed.
    #[error("this sudoku has no solution")]
    UnsolvableSudoku,
    /// The letters to choose from hold one twice.
    #[error("the letter {letter} is listed twice")]
    #[non_exhaustive]
    RepeatedLetter {
        /// The letter.
        letter: char,
    },
    /// There is not one operator for each gap between the numbers.
    #[error("the counts of operators add up to {found}, not {gaps}, which is one for each gap")]
    #[non_exhaustive]
    WrongOperatorCount {
        /// The operators of all four kinds.
        found: usize,
        /// One less than the amount of numbers.
        gaps: usize,
    },
    /// A table of pairs has a number where a row meets its own column.
    #[error("row {row} should have 0 in column {row}")]
    #[non_exhaustive]
    DiagonalNotZero {
        /// The row, from 1.
        row: usize,
    },
    /// The players cannot be halved.
    #[error("two teams of one size need an even number of players, not {players}")]
    #[non_exhaustive]
    OddPlayers {
        /// The number of players.
        players: usize,
    },
    /// No carpet has this side.
    #[error("the side must be a power of 3, such as 9 or 27, not {side}")]
    #[non_exhaustive]
    NotAPowerOfThree {
        /// The side that was given.
        side: usize,
    },
    /// Every three cards add up to more than is allowed.
    #[error("no three cards fit: the lowest add up to {least}, which is more than {limit}")]
    #[non_exhaustive]
    NoHandFits {
        /// The sum of the three lowest cards.
        least: usize,
        /// The largest sum allowed.
        limit: usize,
    },
    /// The roads make no round trip.
    #[error("no tour visits every city once and returns; a cost of 0 is no road")]
    NoTour,
    /// No problem has this name.
    #[error("there is no problem `{}`", id.escape_debug())]
    #[non_exhaustive]
    UnknownProblem {
        /// The text that was given.
        id: String,
    },
    /// Several problems have this name.
    #[error("`{}` could be {}; give the ID", name.escape_debug(), ids.join(" or "))]
    #[non_exhaustive]
    AmbiguousProblem {
        /// The text that was given.
        name: String,
        /// The IDs of those problems.
        ids: Vec<&'static str>,
    },
    /// A size is neither `small` nor `large`.
    #[error("expected `small` or `large`, found `{}`", name.escape_debug())]
    #[non_exhaustive]
    UnknownSize {
        /// The text that was given.
        name: String,
    },
    /// The command to test is an empty list.
    #[error("no command was given")]
    NoCommand,
}
