//! algospot-boardcover and algospot-boardcover2.

use rustc_hash::FxHashMap;

use crate::tests::reader::Reader;

/// A row and a column.
pub(crate) type Cell = (i32, i32);

/// The cells of a piece in reading order, as seen from the first.
pub(crate) type Shape = Vec<Cell>;

/// The cells that show `symbol` in the next `rows` rows, in reading order.
fn read_cells(input: &mut Reader<'_>, rows: usize, symbol: char) -> Vec<Cell> {
    let mut cells = Vec::new();
    for row in 0..rows as i32 {
        for (column, found) in (0..).zip(input.word().chars()) {
            if found == symbol {
                cells.push((row, column));
            }
        }
    }
    cells
}

/// The different shapes that quarter turns make of a piece.
pub(crate) fn turns(piece: &[Cell]) -> Vec<Shape> {
    let mut shapes = Vec::new();
    let mut cells = piece.to_vec();
    for _ in 0..4 {
        cells = cells.iter().map(|&(row, column)| (column, -row)).collect();
        cells.sort();
        let (top, left) = cells[0];
        let shape = cells.iter().map(|&(row, column)| (row - top, column - left)).collect();
        if !shapes.contains(&shape) {
            shapes.push(shape);
        }
    }
    shapes
}

/// The cells that stay free when `shape` is laid on the first free cell, if it fits there.
fn lay(free: &[Cell], shape: &Shape) -> Option<Vec<Cell>> {
    let (top, left) = free[0];
    if shape.iter().any(|(down, right)| !free.contains(&(top + down, left + right))) {
        return None;
    }
    let is_covered = |&(row, column): &Cell| shape.contains(&(row - top, column - left));
    Some(free.iter().copied().filter(|cell| !is_covered(cell)).collect())
}

pub(crate) fn l_trominoes() -> Vec<Shape> {
    turns(&[(0, 0), (0, 1), (1, 0)])
}

pub(crate) fn tilings(input: &mut Reader<'_>) -> String {
    input.cases(|case| {
        let size = case.numbers(2);
        count_tilings(&read_cells(case, size[0], '.'), &l_trominoes())
    })
}

/// Some piece must cover the first free cell.
fn count_tilings(free: &[Cell], shapes: &[Shape]) -> u64 {
    if free.is_empty() {
        return 1;
    }
    shapes
        .iter()
        .filter_map(|shape| lay(free, shape))
        .map(|rest| count_tilings(&rest, shapes))
        .sum()
}

/// The free cells of the board, and the cells of the piece.
pub(crate) fn read_packing(case: &mut Reader<'_>) -> (Vec<Cell>, Vec<Cell>) {
    let sizes = case.numbers(4);
    let free = read_cells(case, sizes[0], '.');
    let piece = read_cells(case, sizes[2], '#');
    (free, piece)
}

pub(crate) fn packings(input: &mut Reader<'_>) -> String {
    input.cases(|case| {
        let (free, piece) = read_packing(case);
        most_copies(&free, &turns(&piece), &mut FxHashMap::default())
    })
}

/// The first free cell stays empty, or some piece covers it. `known` keeps the answers so far.
pub(crate) fn most_copies(
    free: &[Cell],
    shapes: &[Shape],
    known: &mut FxHashMap<Vec<Cell>, usize>,
) -> usize {
    if free.is_empty() {
        return 0;
    }
    if let Some(&most) = known.get(free) {
        return most;
    }
    let mut most = most_copies(&free[1..], shapes, known);
    for rest in shapes.iter().filter_map(|shape| lay(free, shape)) {
        most = most.max(1 + most_copies(&rest, shapes, known));
    }
    known.insert(free.to_vec(), most);
    most
}
