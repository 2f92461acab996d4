//! Reads a board.

use std::str::FromStr;

use puzzle_input::{Drawing, InputError, Legend, Sign, Span, Warning, settle};

use crate::board::{Board, MAX_CELLS};
use crate::error::{ErrorKind, WarningKind};
use crate::placed::group_letters;

/// How to read a board.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The signs to cover, which may be any characters or emoji. Every other sign is then blocked.
    pub free: Option<String>,
    /// Whether to take the text literally, with no doubts.
    pub as_written: bool,
}

impl Board {
    /// Reads a [`Drawing`] in which `.` or `0` is to be covered and `#` or `1` is blocked, unless
    /// `options` name the signs. What an outline of spaces leaves out is blocked too. `?` may be
    /// covered or stay bare, letters are pieces already placed, and a line `---` starts the next
    /// layer of a box. The notes tell how it was read.
    ///
    /// # Errors
    /// If there is another sign, the rows are neither a rectangle nor a clear outline, what was meant
    /// is in doubt, or there are over [`MAX_CELLS`] cells.
    ///
    /// # Examples
    /// ```
    /// use polyomino::{Board, ReadOptions};
    ///
    /// let mut options = ReadOptions::default();
    /// options.free = Some("x".to_owned());
    /// let (board, _) = Board::read(" x\nxxx", &options)?;
    /// assert_eq!(board.to_string(), "#.#\n...\n");
    /// # Ok::<(), polyomino::InputError>(())
    /// ```
    pub fn read(text: &str, options: &ReadOptions) -> Result<(Self, Vec<Warning>), InputError> {
        let legend = match &options.free {
            Some(free) => Legend::naming(free)?,
            None => Legend::only(['.', '0', '#', '1', '?'], &unknown_sign).with_letters(),
        };
        let legend = legend.with_outline().with_layers().as_written(options.as_written);
        let text = legend.unbracketed(text)?;
        let (drawing, mut warnings) = Drawing::read(&text, &legend, MAX_CELLS)?;
        if options.free.is_some() {
            let grid = drawing.map(|sign| sign.is_some_and(|sign| sign.is_listed));
            return Ok((Self::from_layers(grid, drawing.layers()), warnings));
        }
        warnings.extend(doubt(drawing.signs()));
        Ok((in_usual_signs(&drawing), settle(warnings, options.as_written)?))
    }
}

impl FromStr for Board {
    type Err = InputError;

    /// Reads as [`Board::read`] does with no options.
    fn from_str(text: &str) -> Result<Self, InputError> {
        Ok(Self::read(text, &ReadOptions::default())?.0)
    }
}

fn unknown_sign(cell: Span<'_>) -> InputError {
    cell.error_of(ErrorKind::UnknownBoardSymbol { found: cell.excerpt() })
}

fn is_free(sign: &Sign<'_>) -> bool {
    matches!(sign.text, "." | "0")
}

/// Whoever draws in two signs means two things by them, and whoever draws a board means to cover it.
fn doubt(signs: &[Sign<'_>]) -> Option<Warning> {
    match signs {
        [first, second] if is_free(first) && is_free(second) => {
            Some(second.first.warning_of(WarningKind::BothFree))
        }
        _ if signs.iter().all(|sign| matches!(sign.text, "#" | "1")) => {
            Some(signs[0].first.warning_of(WarningKind::NothingToCover))
        }
        _ => None,
    }
}

fn in_usual_signs(drawing: &Drawing<'_>) -> Board {
    let optional = drawing.map(|sign| sign.is_some_and(|sign| sign.text == "?"));
    let open = drawing.map(|sign| sign.is_some_and(|sign| is_free(sign) || sign.text == "?"));
    let mut board = Board::from_layers(open, drawing.layers()).with_optional(|cell| optional[cell]);
    if drawing.signs().iter().any(|sign| !sign.is_listed) {
        let letters = drawing.map(|sign| sign.filter(|sign| !sign.is_listed)?.text.chars().next());
        board.placed = group_letters(letters, &drawing.places(), board.space());
    }
    board
}
