//! A tiling.

use board_cover::{Cell, Tiling};
use itertools::Itertools;

use super::canvas::{CELL, Canvas, Drawn, FAINT, INK, PAPER, centre, colour};
use crate::palette::piece_colours;

/// A tiling or a packing, with a line around each piece.
///
/// # Errors
/// If there are more than [`MAX_DRAWN`](crate::MAX_DRAWN) things to draw.
pub fn tiling(tiling: &Tiling) -> Drawn {
    let (grid, colours) = (tiling.grid(), piece_colours(tiling));
    let mut canvas = Canvas::for_grid(grid.cells().len(), grid.columns())?;
    for (index, &cell) in grid.cells().iter().enumerate() {
        let (at, symbol) = (centre(index, grid.columns()), tiling.symbol(cell));
        match cell {
            Cell::Blocked => canvas.cell(at, "#5b6270", "#5b6270"),
            Cell::Bare => canvas.cell(at, PAPER, FAINT),
            Cell::Piece(piece) => {
                let fill = colour(colours[piece as usize]);
                canvas.cell(at, &fill, &fill);
                canvas.text(at, 15.0, &symbol.to_string());
            }
        }
    }
    for index in grid.cells().iter().positions(|cell| matches!(cell, Cell::Piece(_))) {
        for (down, right) in [(0, 1), (1, 0), (0, -1), (-1, 0)] {
            if grid.step(index, (down, right)).is_none_or(|other| grid[other] != grid[index]) {
                let ((x, y), down, right) = (
                    centre(index, grid.columns()),
                    down as f64 * CELL / 2.0,
                    right as f64 * CELL / 2.0,
                );
                canvas.line(
                    (x + right - down, y + down - right),
                    (x + right + down, y + down + right),
                    INK,
                    2.5,
                );
            }
        }
    }
    canvas.finish()
}
