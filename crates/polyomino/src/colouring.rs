//! Colours that repeat across the board, as on a chessboard.

use std::fmt;

use itertools::Itertools;
use num_integer::lcm;

use crate::motion::Point;

/// Multiplies a cell's layer, row and column by `factors`, adds them, and takes the remainder by
/// `period`. The factors `[0, 1, 1]` and the period 2 make a chessboard.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Rule {
    /// Each is -1, 0 or 1, and the first that is not 0 is 1.
    pub(crate) factors: Point,
    pub(crate) period: usize,
}

impl Rule {
    fn remainder(self, point: Point) -> usize {
        let sum: isize = (0..3).map(|axis| self.factors[axis] * point[axis]).sum();
        sum.rem_euclid(self.period as isize) as usize
    }

    /// Says which cells have `remainder`, as in `row + column is odd`.
    fn describe(self, remainder: usize) -> String {
        let mut sum = String::new();
        for (name, factor) in ["layer", "row", "column"].into_iter().zip(self.factors) {
            match factor {
                0 => continue,
                _ if sum.is_empty() => {}
                1 => sum += " + ",
                _ => sum += " - ",
            }
            sum += name;
        }
        // A reader counts from 1, which moves every cell one step along each axis.
        let shown = (remainder + self.remainder([1; 3])) % self.period;
        match (self.period, shown) {
            (2, 0) => format!("{sum} is even"),
            (2, _) => format!("{sum} is odd"),
            (period, _) => format!("{sum} is {shown} modulo {period}"),
        }
    }
}

/// Two cells have the same colour if every rule gives them the same remainder. Moving a piece adds
/// the same to the remainders of all its cells, so it only renames the colours under the piece.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Pattern(pub(crate) Vec<Rule>);

impl Pattern {
    /// The number of colours.
    pub(crate) fn colours(&self) -> usize {
        self.0.iter().map(|rule| rule.period).product()
    }

    /// A distance after which it repeats, along any axis.
    pub(crate) fn period(&self) -> usize {
        self.0.iter().map(|rule| rule.period).fold(1, lcm)
    }

    /// The remainders are the digits of the colour's number, lowest first.
    pub(crate) fn colour_of(&self, point: Point) -> usize {
        self.0.iter().rev().fold(0, |colour, rule| colour * rule.period + rule.remainder(point))
    }
}

/// Some cells of a board, in a pattern that repeats. It displays as the condition that they meet,
/// such as `row + column is odd`, with rows and columns counted from 1.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Colouring {
    pub(crate) pattern: Pattern,
    pub(crate) colour: usize,
}

impl Colouring {
    /// Whether a cell is coloured. The layer, row and column count from 0.
    ///
    /// # Examples
    /// ```
    /// # use polyomino::*;
    /// let cover = Puzzle::new(Board::rectangle(6, 6)?, "###\n.#.".parse()?)?;
    /// let Some(Obstacle::ColourRemainder { colouring, .. }) = cover.obstacle() else { panic!() };
    /// assert_eq!(colouring.to_string(), "row + column is even");
    /// assert!(colouring.contains(0, 0, 0) && !colouring.contains(0, 0, 1));
    /// # Ok::<(), InputError>(())
    /// ```
    pub fn contains(&self, layer: usize, row: usize, column: usize) -> bool {
        let point = [layer, row, column].map(|number| (number % self.pattern.period()) as isize);
        self.pattern.colour_of(point) == self.colour
    }
}

impl fmt::Display for Colouring {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut digits = self.colour;
        let mut conditions = self.pattern.0.iter().map(|rule| {
            let remainder = digits % rule.period;
            digits /= rule.period;
            rule.describe(remainder)
        });
        out.write_str(&conditions.join(" and "))
    }
}
