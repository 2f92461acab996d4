//! A tiling, with a legend of its pieces.

use board_cover::{Cell, Grid, Tiling};
use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use super::canvas::{CELL, Canvas, Drawn, FAINT, INK, PAPER, centre, colour};
use crate::check_drawn;
use crate::layers::side_by_side;
use crate::palette::piece_colours;

/// The side of a *swatch*: a small square in the legend, with one piece's colour and letter.
const SWATCH: f64 = 24.0;
const LEGEND_LINE: f64 = 30.0;
const LEGEND_TEXT: f64 = 14.0;
/// A piece that is used more often than this shows only its first copies in the legend.
const MOST_SWATCHES: usize = 8;

/// A tiling or a packing, with a line around each piece and a legend below. The layers of a box
/// stand side by side.
///
/// # Errors
/// If there are more than [`MAX_DRAWN`](crate::MAX_DRAWN) things to draw.
pub fn tiling(tiling: &Tiling) -> Drawn {
    check_drawn(tiling.grid().cells().len())?;
    let grid = side_by_side(tiling.grid(), tiling.layers());
    let colours = piece_colours(tiling);
    let entries = legend(tiling);

    // The entries run across under the board, on as many lines as they need.
    let entry_width = entries.iter().map(Entry::width).fold(SWATCH, f64::max);
    let width = entry_width.max(CELL * grid.columns() as f64);
    let per_line = (width / entry_width) as usize;
    let top = CELL * grid.rows() as f64 + 12.0;
    let mut canvas =
        Canvas::new((width, top + LEGEND_LINE * entries.len().div_ceil(per_line) as f64));

    // Fill the cells. `None` is the gap between two layers, and a bare cell is one without a piece.
    for (index, &cell) in grid.cells().iter().enumerate() {
        let at = centre(index, grid.columns());
        match cell {
            None => {}
            Some(Cell::Blocked) => canvas.cell(at, "#5b6270", "#5b6270"),
            Some(Cell::Bare) => canvas.cell(at, PAPER, FAINT),
            Some(cell @ Cell::Piece(piece)) => {
                let fill = colour(colours[piece as usize]);
                canvas.cell(at, &fill, &fill);
                canvas.text(at, 15.0, &tiling.symbol(cell).to_string());
            }
        }
    }
    outline_pieces(&grid, &mut canvas);
    // An entry of the legend is a swatch for each copy of a piece, and then its label.
    for (index, entry) in entries.iter().enumerate() {
        let mut x = entry_width * (index % per_line) as f64;
        let y = top + LEGEND_LINE * (index / per_line) as f64;
        for &piece in entry.pieces.iter().take(MOST_SWATCHES) {
            canvas.rectangle((x, y), (SWATCH, SWATCH), &colour(colours[piece as usize]), INK);
            let letter = tiling.symbol(Cell::Piece(piece)).to_string();
            canvas.text((x + SWATCH / 2.0, y + SWATCH / 2.0), 12.0, &letter);
            x += SWATCH;
        }
        canvas.text((x + entry.label_width() / 2.0, y + SWATCH / 2.0), LEGEND_TEXT, &entry.label);
    }
    canvas.finish()
}

/// Draws each side of a piece's cell that does not touch the same piece.
fn outline_pieces(grid: &Grid<Option<Cell>>, canvas: &mut Canvas) {
    for index in grid.cells().iter().positions(|cell| matches!(cell, Some(Cell::Piece(_)))) {
        let (x, y) = centre(index, grid.columns());
        for (down, right) in [(0, 1), (1, 0), (0, -1), (-1, 0)] {
            if grid.step(index, (down, right)).is_none_or(|other| grid[other] != grid[index]) {
                // Half a step leads to the middle of that side. The side runs across the step, so
                // swapping `down` and `right` leads from there to its two ends.
                let (down, right) = (down as f64 * CELL / 2.0, right as f64 * CELL / 2.0);
                let from = (x + right - down, y + down - right);
                canvas.line(from, (x + right + down, y + down + right), INK, 2.5);
            }
        }
    }
}

/// One named piece, and the numbers of its copies.
struct Entry {
    label: String,
    pieces: Vec<u32>,
}

impl Entry {
    fn label_width(&self) -> f64 {
        0.65 * LEGEND_TEXT * self.label.width() as f64 + 16.0
    }

    fn width(&self) -> f64 {
        SWATCH * self.pieces.len().min(MOST_SWATCHES) as f64 + self.label_width() + 12.0
    }
}

/// One entry for each name of a piece, in the order of the names.
fn legend(tiling: &Tiling) -> Vec<Entry> {
    let name = |&piece: &u32| tiling.names(Cell::Piece(piece)).iter().join("/");
    let by_name = (0..tiling.pieces() as u32).into_group_map_by(name);
    let entry = |(name, pieces): (String, Vec<u32>)| match pieces.len() {
        1 => Entry { label: name, pieces },
        copies => Entry { label: format!("{name} × {copies}"), pieces },
    };
    by_name.into_iter().sorted().map(entry).collect()
}
