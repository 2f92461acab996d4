//! Lights Out.

use clock_sync::{Lights, Presses};
use itertools::Itertools;

use super::canvas::{Canvas, Drawn, INK, PAPER, centre, colour};

/// Lights as they stand, with a dot on each cell to press.
///
/// # Errors
/// If there are more than [`MAX_DRAWN`](crate::MAX_DRAWN) things to draw.
pub fn lights(lights: &Lights, presses: Option<&Presses>) -> Drawn {
    let grid = lights.grid();
    let mut canvas = Canvas::for_grid(grid.cells().len(), grid.columns())?;
    // A light is yellow if it is on, and dark grey if it is off.
    for (cell, &on) in grid.cells().iter().enumerate() {
        canvas.cell(
            centre(cell, grid.columns()),
            &if on { colour(3) } else { "#5b6270".to_owned() },
            INK,
        );
    }
    // The dots go on top. With no solution there are none.
    for cell in presses
        .into_iter()
        .flat_map(|presses| presses.per_switch().iter().positions(|&times| times > 0))
    {
        canvas.circle(centre(cell, grid.columns()), 9.0, PAPER);
    }
    canvas.finish()
}
