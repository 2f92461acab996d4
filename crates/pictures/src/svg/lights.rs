//! Lights Out.

use clock_sync::{Lights, Presses};
use itertools::Itertools;

use super::canvas::{Canvas, DARK, Drawn, INK, PAPER, YELLOW, centre, colour};

/// Lights as they stand, with a dot on each cell to press.
///
/// # Errors
/// If there are more than [`MAX_DRAWN`](crate::MAX_DRAWN) things to draw.
pub fn lights(lights: &Lights, presses: Option<&Presses>) -> Drawn {
    let grid = lights.grid();
    let mut canvas = Canvas::for_grid(grid.cells().len(), grid.columns())?;
    for (cell, &is_on) in grid.cells().iter().enumerate() {
        let fill = if is_on { &colour(YELLOW) } else { DARK };
        canvas.cell(centre(cell, grid.columns()), fill, INK);
    }
    // The dots go on top. With no solution there are none.
    if let Some(presses) = presses {
        for cell in presses.per_switch().iter().positions(|&times| times > 0) {
            canvas.circle(centre(cell, grid.columns()), 9.0, PAPER);
        }
    }
    canvas.finish()
}
