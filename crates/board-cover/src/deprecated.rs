//! Names that have a better one.

use puzzle_input::InputError;

use crate::board::Board;
use crate::pieces::Pieces;

impl Board {
    /// Reads a board.
    ///
    /// # Errors
    /// As its `FromStr`.
    #[deprecated(note = "use `text.parse::<Board>()`")]
    pub fn parse(text: &str) -> Result<Self, InputError> {
        text.parse()
    }
}

impl Pieces {
    /// Reads pictures of pieces.
    ///
    /// # Errors
    /// As its `FromStr`.
    #[deprecated(note = "use `text.parse::<Pieces>()`")]
    pub fn parse(text: &str) -> Result<Self, InputError> {
        text.parse()
    }
}
