//! What can be wrong with the input.

use crate::Weight;

/// Why people and their friends were refused. Get it from [`InputError::kind`].
///
/// # Examples
/// ```
/// # use rosters as picnic;
/// use picnic::{ErrorKind, ReadOptions, Roster};
///
/// let error = Roster::read("Ann;Kim", &ReadOptions::default()).unwrap_err();
/// assert!(matches!(error.kind(), Some(ErrorKind::SeveralColumns)));
/// ```
///
/// [`InputError::kind`]: puzzle_input::InputError::kind
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A friendship names a number past the last person.
    #[error("there is no person {person}: the {people} people count from 0")]
    #[non_exhaustive]
    NoSuchPerson {
        /// That number.
        person: usize,
        /// How many people there are.
        people: usize,
    },
    /// The text holds no name.
    #[error("the input names nobody")]
    Nobody,
    /// Spaces separate the names, so a line can hold only one friendship, but this one has more.
    #[error("this line has more than two words; separate the names with commas")]
    #[non_exhaustive]
    TooManyWords {
        /// Whether it is the first row that was read, which may be a title.
        is_first: bool,
        /// Whether there are several rows and all have more than two words, as columns would.
        is_table: bool,
    },
    /// A cell of a matrix says neither yes nor no.
    #[error(
        "expected a mark in this matrix (x, O, 1, TRUE, yes or a tick) or none \
         (0, FALSE, no or an empty cell), found `{found}`"
    )]
    #[non_exhaustive]
    NotAMark {
        /// The start of the cell.
        found: String,
    },
    /// A row of a roster has several cells, and no column is chosen.
    #[error("a roster has one name a line, but this line has several cells")]
    SeveralColumns,
    /// Someone is on both of two rosters.
    #[error("{name} is on both rosters")]
    #[non_exhaustive]
    OnBothRosters {
        /// That person.
        name: String,
    },
    /// A row of weights is not two names and a number.
    #[error("expected two names and their weight, but this row has {cells} cells")]
    #[non_exhaustive]
    NotAWeightedPair {
        /// How many cells it has.
        cells: usize,
    },
    /// A weight is no number.
    #[error("expected a weight, such as 3 or -0.5, found `{found}`")]
    #[non_exhaustive]
    NotAWeight {
        /// The start of the cell.
        found: String,
        /// Whether it is in the first row, which may be a header.
        is_first: bool,
    },
    /// One pair has two different weights.
    #[error("this pair has the weight {later} here, but {earlier} earlier")]
    #[non_exhaustive]
    TwoWeights {
        /// The first.
        earlier: Weight,
        /// The second.
        later: Weight,
    },
}
