//! Tests the judge with a tiling solution whose bounds check is wrong, in two common ways.

use super::catching::assert_caught;
use super::plain::covers::{self, Cell, Shape};
use super::reader::Reader;

/// Says whether a cell is on a board of some rows and columns.
type BoundsCheck = fn(Cell, i32, i32) -> bool;

const RIGHT_BOUNDS: BoundsCheck =
    |(row, column), rows, columns| row < rows && 0 <= column && column < columns;

/// A board in one flat list, row after row, which only `is_inside` keeps a piece from leaving.
struct FlatBoard {
    rows: i32,
    columns: i32,
    is_inside: BoundsCheck,
}

impl FlatBoard {
    fn answer(input: &mut Reader<'_>, is_inside: BoundsCheck) -> String {
        input.cases(|case| {
            let board =
                Self { rows: case.number() as i32, columns: case.number() as i32, is_inside };
            board.count_tilings(&case.rows(board.rows as usize).concat(), &covers::l_trominoes())
        })
    }

    fn count_tilings(&self, cells: &[char], shapes: &[Shape]) -> u64 {
        let Some(first) = cells.iter().position(|&cell| cell == '.') else {
            return 1;
        };
        let mut tilings = 0;
        'shapes: for shape in shapes {
            let mut rest = cells.to_vec();
            rest[first] = '#';
            for (down, right) in &shape[1..] {
                let row = first as i32 / self.columns + down;
                let column = first as i32 % self.columns + right;
                let index = (row * self.columns + column) as usize;
                if !(self.is_inside)((row, column), self.rows, self.columns) || rest[index] != '.' {
                    continue 'shapes;
                }
                rest[index] = '#';
            }
            tilings += self.count_tilings(&rest, shapes);
        }
        tilings
    }
}

#[test]
fn a_bounds_check_that_loses_the_first_column() {
    let off_by_one: BoundsCheck =
        |(row, column), rows, columns| row < rows && 0 < column && column < columns;
    // A piece may still start in the first column, so only some tilings are lost.
    assert_eq!(FlatBoard::answer(&mut Reader::new("1 2 2 .. #."), off_by_one), "1\n");
    assert_eq!(FlatBoard::answer(&mut Reader::new("1 2 2 .. .#"), off_by_one), "0\n");
    assert_caught("algospot-boardcover", 20, |input, wrong| {
        FlatBoard::answer(input, if wrong { off_by_one } else { RIGHT_BOUNDS })
    });
}

#[test]
fn a_bounds_check_that_lets_a_piece_wrap_around_the_edge() {
    let index_only: BoundsCheck =
        |(row, column), rows, columns| row * columns + column < rows * columns;
    // One step right of the last column is the start of the next row, so this finds a false tiling.
    assert_eq!(FlatBoard::answer(&mut Reader::new("1 2 3 ##. .#."), index_only), "1\n");
    assert_caught("algospot-boardcover", 30, |input, wrong| {
        FlatBoard::answer(input, if wrong { index_only } else { RIGHT_BOUNDS })
    });
}
