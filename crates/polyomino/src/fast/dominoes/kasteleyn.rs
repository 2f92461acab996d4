//! Kasteleyn's matrix, whose determinant is the number of domino tilings of a flat region.
//!
//! Take a row for each dark cell and a column for each light one, with ±1 where the two touch. A
//! determinant has a term for each way to pair rows with columns, so a term ±1 for each tiling.
//! The signs must be chosen so that all those terms agree:
//!
//! > A standing domino has −1 if an odd number of free cells lie to the left of its upper cell.
//!
//! ```text
//!                  a   b   c
//! A a B        A   1   1   0
//! b C c        B   1   0   1       has the determinant -3, and there are 3 tilings.
//!              C  -1   1   1
//! ```
//!
//! Two tilings differ by shifting dominoes round some cycles. On a board with no holes, the rule
//! gives −1 to every second column, and Kasteleyn showed that a shift then changes the sign once
//! for each cell inside the cycle. Those cells are tiled among themselves, so their number is even.
//! A blocked cell inside would spoil that. But it also flips the standing dominoes to its right,
//! and a cycle has an odd number of those just if it goes round the cell. So the two cancel, cell
//! by cell, whatever the shape of the holes.
//!
//! The cells are numbered breadth first. That keeps neighbours close, and so the entries near the
//! diagonal, even along a winding corridor. **Cost:** three passes over the layout.

use super::elimination::{Entry, Matrix};
use crate::fast::layout::Layout;
use crate::flood::flood;

/// The layout must be one flat region, with as many dark cells as light ones.
pub(crate) fn matrix_of(layout: &Layout<'_>) -> Matrix {
    let is_flipped = flipped_positions(layout);
    // Starting from a far end makes the rings of the search many, and so short.
    let first = layout.free_positions().next().expect("a region has a cell");
    let far_end = *breadth_first(layout, first).last().expect("it has reached the first");
    let colour = |position| layout.point(position).iter().sum::<isize>() % 2;
    let (light, dark): (Vec<_>, Vec<_>) =
        breadth_first(layout, far_end).into_iter().partition(|&it| colour(it) == colour(far_end));

    let mut column_of = vec![0; layout.cells.len()];
    for (column, &position) in light.iter().enumerate() {
        column_of[position] = column;
    }
    let row_of = |position: usize| {
        let entry = |neighbour: usize| {
            let is_standing = position.abs_diff(neighbour) == layout.stride;
            let is_negative = is_standing && is_flipped[position.min(neighbour)];
            Entry { column: column_of[neighbour], is_negative }
        };
        neighbours(layout, position).map(entry).collect()
    };
    Matrix::new(dark.into_iter().map(row_of).collect())
}

/// For each position, whether an odd number of free ones lie to its left.
fn flipped_positions(layout: &Layout<'_>) -> Vec<bool> {
    let mut is_flipped = Vec::with_capacity(layout.cells.len());
    for row in layout.cells.chunks(layout.stride) {
        let mut is_odd = false;
        for cell in row {
            is_flipped.push(is_odd);
            is_odd ^= cell.is_some();
        }
    }
    is_flipped
}

fn breadth_first(layout: &Layout<'_>, start: usize) -> Vec<usize> {
    let mut is_seen = vec![false; layout.cells.len()];
    is_seen[start] = true;
    let is_new = |position: usize| !std::mem::replace(&mut is_seen[position], true);
    flood(&[start], usize::MAX, |position| neighbours(layout, position), is_new)
}

fn neighbours(layout: &Layout<'_>, position: usize) -> impl Iterator<Item = usize> {
    // A position before the first wraps round to a huge one, which is not free either.
    let above = position.wrapping_sub(layout.stride);
    let around = [above, position.wrapping_sub(1), position + 1, position + layout.stride];
    around.into_iter().filter(|&neighbour| layout.is_free(neighbour))
}

#[cfg(test)]
mod tests {
    use backtracking_core::{Limits, Random, count_by_level};

    use super::*;
    use crate::fast::frontier::Sweep;
    use crate::fast::regions::regions;
    use crate::{Board, Pieces};

    /// Compares the two counts on each balanced region, and tells how many had a tiling.
    fn compare(board: &Board) -> usize {
        let kinds = Pieces::named("domino").unwrap().kinds(false).unwrap();
        let limits = Limits::default();
        let mut tiled = 0;
        for cells in regions(board, &board.free_cells()) {
            let dark = board.points(&cells).into_iter().filter(|it| (it[1] + it[2]) % 2 == 0);
            if 2 * dark.count() == cells.len() {
                let layout = Layout::new(board, &cells, &kinds);
                let swept = count_by_level(&Sweep::new(&layout), &limits).unwrap();
                let determinant = matrix_of(&layout).absolute_determinant(&limits).unwrap();
                assert_eq!(determinant, swept, "\n{board}");
                tiled += usize::from(swept.bits() > 0 && cells.len() > 20);
            }
        }
        tiled
    }

    #[test]
    fn the_determinant_agrees_with_the_sweep_on_random_boards() {
        let mut random = Random::new(1);
        let mut tiled = 0;
        for _ in 0..1500 {
            let rarity = 4 + random.below(20);
            let (rows, columns) = (1 + random.below(8), 1 + random.below(16));
            tiled += compare(&Board::new(rows, columns, |_, _| random.below(rarity) > 0).unwrap());
        }
        assert!(tiled > 50, "only {tiled} regions had a tiling");
    }

    #[test]
    fn the_determinant_is_right_around_any_hole() {
        let boards = [
            // Odd holes; holes that touch at corners; an island; an island with a bridge.
            "....... ....... ....... ...#... ....... ....... .......",
            "......... .#######. .#######. .#######. .........",
            "........ ..#..... ...#.... ........ ....#... .....#.. ........",
            "........ ........ .######. .##..##. .######. ........",
            "........ .######. .#...##. .#...... .######. ........",
        ];
        let tiled = boards.map(|rows| compare(&rows.replace(' ', "\n").parse().unwrap()));
        assert_eq!(tiled, [1; 5]);
    }
}
