//! Reads a board.

use std::str::FromStr;

use puzzle_input::{Drawing, ErrorKind as InputErrorKind, InputError, Legend, Sign, Span, Warning};

use crate::board::{Board, MAX_CELLS};
use crate::error::{ErrorKind, WarningKind};
use crate::placed::group_letters;

/// How to read a board.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The signs to cover, which may be any characters or emoji. Every other sign is then blocked.
    pub free: Option<String>,
}

impl Board {
    /// Reads a [`Drawing`] in which `.` or `0` is to be covered and `#` or `1` is blocked, unless
    /// `options` name the signs. What an outline of spaces leaves out is blocked too. `?` may be
    /// covered or stay bare, letters are pieces already placed, and a line `---` starts the next
    /// layer of a box. The warnings tell how it was read.
    ///
    /// # Errors
    /// If there is another sign, the rows are neither a rectangle nor a clear outline, or there are
    /// over [`MAX_CELLS`] cells.
    ///
    /// # Examples
    /// ```
    /// use board_cover::{Board, ReadOptions};
    ///
    /// let mut options = ReadOptions::default();
    /// options.free = Some("x".to_owned());
    /// let (board, _) = Board::read(" x\nxxx", &options)?;
    /// assert_eq!(board.to_string(), "#.#\n...\n");
    /// # Ok::<(), board_cover::InputError>(())
    /// ```
    pub fn read(text: &str, options: &ReadOptions) -> Result<(Self, Vec<Warning>), InputError> {
        let Some(free) = &options.free else {
            return read_usual_signs(text, &usual_legend().with_outline());
        };
        let legend = Legend::naming(free)?.with_outline().with_layers();
        let (drawing, warnings) = Drawing::read(text, &legend, MAX_CELLS)?;
        let grid = drawing.map(|sign| sign.is_some_and(|sign| sign.is_listed));
        Ok((Self::from_layers(grid, drawing.layers()), warnings))
    }
}

impl FromStr for Board {
    type Err = InputError;

    /// Reads as [`Board::read`] does with no options. Indentation that makes no clear outline is
    /// passed over, since that is how a string in a program goes on over several lines.
    fn from_str(text: &str) -> Result<Self, InputError> {
        let (board, _) = match Self::read(text, &ReadOptions::default()) {
            Err(error) if error.kind() == Some(&InputErrorKind::IndentedRow) => {
                read_usual_signs(text, &usual_legend())?
            }
            read => read?,
        };
        Ok(board)
    }
}

fn usual_legend() -> Legend<'static> {
    Legend::only(['.', '0', '#', '1', '?'], &unknown_sign).with_layers().with_letters()
}

fn unknown_sign(cell: Span<'_>) -> InputError {
    cell.error_of(ErrorKind::UnknownBoardSymbol { found: cell.excerpt() })
}

fn is_free(sign: &Sign<'_>) -> bool {
    matches!(sign.text, "." | "0")
}

fn read_usual_signs(text: &str, legend: &Legend<'_>) -> Result<(Board, Vec<Warning>), InputError> {
    let (drawing, mut warnings) = Drawing::read(text, legend, MAX_CELLS)?;
    // Whoever draws in two signs means two things by them.
    if let [first, second] = drawing.signs()
        && is_free(first)
        && is_free(second)
    {
        warnings.push(second.first.warning_of(WarningKind::BothFree));
    }
    let optional = drawing.map(|sign| sign.is_some_and(|sign| sign.text == "?"));
    let open = drawing.map(|sign| sign.is_some_and(|sign| is_free(sign) || sign.text == "?"));
    let mut board = Board::from_layers(open, drawing.layers()).with_optional(|cell| optional[cell]);
    if drawing.signs().iter().any(|sign| !sign.is_listed) {
        let letters = drawing.map(|sign| sign.filter(|sign| !sign.is_listed)?.text.chars().next());
        board.placed = group_letters(letters, &drawing.places(), board.space());
    }
    Ok((board, warnings))
}
