/// The number of ways to cover the `true` cells of `free` with L-trominoes.
pub fn count_tilings(free: &mut [Vec<bool>]) -> u64 {
    // Base case: no cell is left, so the pieces placed so far are one tiling.
    let Some(anchor) = first_free_cell(free) else {
        return 1;
    };
    // Some piece must cover that cell, and every earlier cell is taken. So it is that piece's
    // first cell, and only the piece's orientation is left to choose.
    let mut tilings = 0;
    for shape in SHAPES {
        let Some(cells) = cells_if_it_fits(free, anchor, shape) else {
            continue;
        };
        // Choose: put the piece down.
        for &(row, column) in &cells {
            free[row][column] = false;
        }
        // Recurse: count the ways to cover the rest.
        tilings += count_tilings(free);
        // Undo: pick the piece up again.
        for &(row, column) in &cells {
            free[row][column] = true;
        }
    }
    tilings
}

/// A row and a column.
type Cell = (usize, usize);

/// How far down and right each cell of a piece lies from its first cell in reading order.
type Shape = [(isize, isize); 3];

const SHAPES: [Shape; 4] = [
    [(0, 0), (0, 1), (1, 0)],  // ┌
    [(0, 0), (0, 1), (1, 1)],  // ┐
    [(0, 0), (1, -1), (1, 0)], // ┘
    [(0, 0), (1, 0), (1, 1)],  // └
];

fn first_free_cell(free: &[Vec<bool>]) -> Option<Cell> {
    for (row, cells) in free.iter().enumerate() {
        if let Some(column) = cells.iter().position(|&is_free| is_free) {
            return Some((row, column));
        }
    }
    None
}

fn cells_if_it_fits(free: &[Vec<bool>], anchor: Cell, shape: Shape) -> Option<[Cell; 3]> {
    let mut cells = [anchor; 3];
    for (index, (down, right)) in shape.into_iter().enumerate() {
        // Each `?` gives up if the cell would lie above or left of the board.
        let row = anchor.0.checked_add_signed(down)?;
        let column = anchor.1.checked_add_signed(right)?;
        if row >= free.len() || column >= free[row].len() || !free[row][column] {
            return None;
        }
        cells[index] = (row, column);
    }
    Some(cells)
}
