//! What can be wrong with a board or its pieces.

use crate::names::{PieceName, joined};

/// The faults that are this problem's own. Get one from [`InputError::kind`](crate::InputError::kind).
/// Those that any grid can have are an [`InputErrorKind`](crate::InputErrorKind).
///
/// # Examples
/// ```
/// use polyomino::{ErrorKind, Pieces};
///
/// let error = "#.#".parse::<Pieces>().unwrap_err();
/// assert_eq!(error.kind(), Some(&ErrorKind::DisconnectedPiece));
/// ```
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A cell of the board is neither free nor blocked.
    #[error(
        "expected `.` or `0` for a cell to cover, or `#` or `1` for a blocked one, found `{found}`"
    )]
    #[non_exhaustive]
    UnknownBoardSymbol {
        /// What stands there.
        found: String,
    },
    /// A cell of a picture is neither filled nor empty.
    #[error("expected `#` or `.`, found `{found}`")]
    #[non_exhaustive]
    UnknownPieceSymbol {
        /// What stands there.
        found: String,
    },
    /// The text has no picture.
    #[error("there are no pieces: draw each in `#` and `.`")]
    NoPieces,
    /// A line is no part of a picture, and has none below it.
    #[error(
        "expected a picture in `#` and `.`, or a name with a picture below it, found `{found}`"
    )]
    #[non_exhaustive]
    StrayLine {
        /// The start of the line.
        found: String,
    },
    /// A line stands where a name would, but has a `#`, so it is probably a mistyped row.
    #[error("expected a row of `#` and `.`, found `{found}`")]
    #[non_exhaustive]
    MistypedRow {
        /// The start of the line.
        found: String,
    },
    /// A name has a number in it that may be meant as a supply.
    #[error("expected a name, or a name and a supply such as `T x3`, found `{found}`")]
    #[non_exhaustive]
    UnclearSupply {
        /// The start of the line.
        found: String,
    },
    /// A range of supply ends below its start.
    #[error("this supply runs backwards: write the smaller number first, found `{found}`")]
    #[non_exhaustive]
    BackwardsSupply {
        /// The start of the line.
        found: String,
    },
    /// A group of one letter on the board has no piece's shape.
    #[error(
        "letters are pieces already placed, but no piece has the shape of this group of {cells} `{letter}`"
    )]
    #[non_exhaustive]
    NotAPiece {
        /// The letter.
        letter: char,
        /// How many cells the group has.
        cells: usize,
    },
    /// More copies of a piece lie on the board than there are.
    #[error("this group of `{letter}` is one more {} than its supply has", joined(names))]
    #[non_exhaustive]
    UsedUp {
        /// The letter.
        letter: char,
        /// The names of the piece that has its shape.
        names: Vec<PieceName>,
    },
    /// A line `---` lacks rows on one side.
    #[error("a line `---` must stand between two layers, with rows directly above and below it")]
    EmptyLayer,
    /// A built-in set was asked for a piece that it does not have.
    #[error("this set has no piece {name}; it has {}", known.join(" "))]
    #[non_exhaustive]
    NoSuchPiece {
        /// What was asked for.
        name: String,
        /// The names in the set.
        known: Vec<String>,
    },
    /// The cells of a picture do not stand below each other.
    #[error("the cells of this row do not line up with the others; draw empty cells as `.`")]
    UnevenIndent,
    /// Each picture in letters has a lone letter on its first line.
    #[error(
        "this letter could be the piece's name or its top cell; draw the pieces in `#` and `.`"
    )]
    NameOrCell,
    /// A picture has no filled cell.
    #[error("this piece has no `#`")]
    EmptyPiece,
    /// A picture falls into several parts.
    #[error("the cells of this piece are not all joined by edges; put a blank line between pieces")]
    DisconnectedPiece,
    /// One piece is drawn both with a fixed supply and without one.
    #[error("{} and {later} are the same piece, but only one has a fixed supply", joined(earlier))]
    #[non_exhaustive]
    MixedSupply {
        /// The earlier pictures of the piece, which agree with each other.
        earlier: Vec<PieceName>,
        /// The first picture that disagrees.
        later: PieceName,
    },
}

/// Why a board is in doubt. Get it from [`InputError::kind`](crate::InputError::kind). What any grid
/// can have, such as a title or labels, is an [`InputWarningKind`](crate::InputWarningKind).
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WarningKind {
    /// The board is drawn in `.` and `0` alone.
    #[error("`.` and `0` are both cells to cover, but either could be meant as blocked")]
    BothFree,
    /// Every cell is blocked.
    #[error("every cell of this board is blocked, but this sign could be meant as a cell to cover")]
    NothingToCover,
}
