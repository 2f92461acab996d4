//! The boards of `#` and `.` of the two covering problems.

use board_cover::Board;

use super::prelude::*;

pub(super) const MOST_DOTS: usize = 50;

/// True for `.` and false for `#`.
pub(super) type Dots = Vec<Vec<bool>>;

pub(super) fn read_dots(tokens: &mut Tokens<'_>, size: (usize, usize)) -> Result<Dots, InputError> {
    tokens.grid(size, "`#` or `.`", |symbol| "#.".find(symbol).map(|index| index == 1))
}

pub(super) fn read_size(tokens: &mut Tokens<'_>) -> Result<(usize, usize), InputError> {
    let rows = tokens.number_in(1..=usize::MAX, "a number of rows")?;
    Ok((rows, tokens.number_in(1..=usize::MAX, "a number of columns")?))
}

pub(super) fn dots_of(rows: &str) -> Dots {
    grid_of(rows, |symbol| symbol == '.')
}

pub(super) fn draw(dots: &Dots) -> String {
    picture(dots, |&dot| if dot { '.' } else { '#' })
}

pub(super) fn count_dots(dots: &Dots) -> usize {
    dots.iter().flatten().filter(|&&dot| dot).count()
}

pub(super) fn board(dots: &Dots) -> Result<Board, InputError> {
    Board::new(dots.len(), dots[0].len(), |row, column| dots[row][column])
}
