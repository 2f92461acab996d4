//! Reads positions, rules and whole puzzles from text.

use std::num::IntErrorKind;
use std::str::FromStr;

use puzzle_input::InputError;

use crate::error::ErrorKind;
use crate::hanoi::Hanoi;
use crate::position::Position;
use crate::rule::Rule;

/// The digits of a position. White space and commas may stand between them.
fn peg_digits(text: &str) -> Result<Vec<u8>, InputError> {
    let mut digits = Vec::new();
    for symbol in text.chars().filter(|&symbol| !symbol.is_whitespace() && symbol != ',') {
        match symbol.to_digit(10) {
            Some(digit) => digits.push(digit as u8),
            None => return Err(InputError::of(ErrorKind::NotADigit { found: symbol })),
        }
    }
    Ok(digits)
}

/// The position of `disks` disks that has one digit for each of them, or one for all.
fn position_of(digits: Vec<u8>, disks: usize) -> Result<Position, InputError> {
    match digits.len() {
        1 => Position::tower(disks, digits[0]),
        length if length == disks => Position::new(digits),
        length => Err(InputError::of(ErrorKind::WrongDigitCount { disks, digits: length })),
    }
}

impl Position {
    /// Reads one peg digit for each of `disks`, such as `221`, or one digit for the whole tower.
    ///
    /// # Errors
    /// If the text is not that, and as [`new`](Self::new).
    ///
    /// # Examples
    /// ```
    /// assert_eq!(hanoi::Position::parse("2", 3)?.pegs(), [2, 2, 2]);
    /// # Ok::<(), hanoi::InputError>(())
    /// ```
    pub fn parse(text: &str, disks: usize) -> Result<Self, InputError> {
        position_of(peg_digits(text)?, disks)
    }
}

/// Reads one peg digit for each disk, smallest disk first, such as `221`.
impl FromStr for Position {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        Self::new(peg_digits(text)?)
    }
}

/// Reads `free`, `adjacent` or `cyclic`, in either case.
impl FromStr for Rule {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        match text.trim().to_ascii_lowercase().as_str() {
            "free" => Ok(Self::Free),
            "adjacent" => Ok(Self::Adjacent),
            "cyclic" => Ok(Self::Cyclic),
            _ => Err(InputError::of(ErrorKind::UnknownRule)),
        }
    }
}

/// Reads a puzzle on three free pegs: a number of disks, such as `3`, or a start and a goal, such
/// as `221 -> 112`. One of the two positions may be a single digit, for a whole tower.
impl FromStr for Hanoi {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let Some((start, goal)) = text.split_once("->") else {
            return Self::tower(number_of_disks(text)?);
        };
        let start = peg_digits(start)?;
        let goal = peg_digits(goal)?;
        let disks = start.len().max(goal.len());
        Self::new(3, Rule::Free, position_of(start, disks)?, position_of(goal, disks)?)
    }
}

fn number_of_disks(text: &str) -> Result<usize, InputError> {
    match text.trim().parse::<usize>() {
        Ok(disks) => Ok(disks),
        // This is a number all the same, so leave it to the size limit to refuse.
        Err(error) if *error.kind() == IntErrorKind::PosOverflow => Ok(usize::MAX),
        Err(_) => Err(InputError::of(ErrorKind::NotAPuzzle)),
    }
}
