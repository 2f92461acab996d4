//! Boggle.

use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use super::canvas::{Canvas, Drawn, FAINT, INK, PAPER, YELLOW, centre, colour};

/// A word's path on its board, with its steps numbered.
///
/// # Errors
/// If there are more than [`MAX_DRAWN`](crate::MAX_DRAWN) things to draw.
pub fn path(board: &boggle::Board, path: &[(usize, usize)]) -> Drawn {
    let (tiles, columns) = (board.grid().cells(), board.grid().columns());
    let mut canvas = Canvas::for_grid(tiles.len(), columns)?;
    let cells = path.iter().map(|(row, column)| row * columns + column).collect_vec();
    // List the steps at each cell. Where cells may be reused, there can be several.
    let steps = cells.iter().copied().zip(1..).into_group_map();
    // At the back are the squares, grey where a cell is blocked.
    for (cell, tile) in tiles.iter().enumerate() {
        let fill = if *tile == boggle::Tile::Blocked { FAINT } else { PAPER };
        canvas.cell(centre(cell, columns), fill, FAINT);
    }
    // A line joins each cell of the path to the next.
    for (&from, &to) in cells.iter().zip(cells.iter().skip(1)) {
        canvas.line(centre(from, columns), centre(to, columns), INK, 3.0);
    }
    // In front are the letters. On the path, a disc hides the lines and holds the step numbers.
    for (cell, tile) in tiles.iter().enumerate() {
        let ((x, y), text) = (centre(cell, columns), tile.to_string());
        if let Some(steps) = steps.get(&cell) {
            canvas.circle((x, y), 14.0, &colour(YELLOW));
            canvas.text((x, y + 9.0), 7.0, &steps.iter().join(","));
        }
        // A tile more than three columns wide gets smaller letters, so that it fits its cell.
        canvas.text((x, y - 2.0), 15.0f64.min(45.0 / text.width().max(1) as f64), &text);
    }
    canvas.finish()
}
