//! Clock-sync.

use clock_sync::{ClockSync, Presses};
use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use super::canvas::{Canvas, Drawn, GREEN, INK, PAPER, around, colour};

/// Clocks as they stand, and below them the presses that set them, if there are any.
///
/// # Errors
/// Never: a wiring has fewer clocks and switches than [`MAX_DRAWN`](crate::MAX_DRAWN).
pub fn dials(clocks: &ClockSync, presses: Option<&Presses>) -> Drawn {
    // The distance from one clock to the next, across and down.
    const STEP: f64 = 90.0;
    let (dial, positions) = (clocks.wiring().dial(), clocks.positions());
    // Write the caption first, since the page must fit it.
    let lines = caption(clocks, presses);
    // The clocks form a rough square, at least four wide. The page is as wide as that square, or as
    // the longest line of the caption.
    let columns = positions.len().isqrt().max(4);
    let bottom = STEP * positions.len().div_ceil(columns) as f64;
    let width =
        lines.iter().map(|line| 8.0 * line.width() as f64).fold(STEP * columns as f64, f64::max);
    let mut canvas = Canvas::new((width, bottom + 22.0 * lines.len() as f64 + 8.0));
    let green = colour(GREEN);
    for (clock, &position) in positions.iter().enumerate() {
        // Measure across from the middle of the page, so that the clocks are centred.
        let at = (
            width / 2.0 + STEP * ((clock % columns) as f64 + 0.5 - columns as f64 / 2.0),
            STEP * (clock / columns) as f64 + 30.0,
        );
        // Draw the face, green if the clock is right, then its hand, and its label below.
        canvas.circle(at, 28.0, if position == 0 { &green } else { PAPER });
        let turns = f64::from(position) / f64::from(dial.positions());
        canvas.line(at, around(at, 22.0, turns), INK, 3.0);
        canvas.text((at.0, at.1 + 40.0), 12.0, &format!("#{clock} at {}", dial.shown(position)));
    }
    // The caption goes below the last row of clocks.
    for (line, row) in lines.iter().zip(0..) {
        canvas.text((width / 2.0, bottom + 16.0 + 22.0 * f64::from(row)), 14.0, line);
    }
    canvas.finish()
}

/// The total, and then a line for each switch that is pressed.
fn caption(clocks: &ClockSync, presses: Option<&Presses>) -> Vec<String> {
    let Some(presses) = presses else { return vec!["no solution".to_owned()] };
    let mut lines = vec![format!("presses in all: {}", presses.total())];
    let switches = presses.per_switch().iter().zip(clocks.wiring().switches());
    for (switch, (&times, wired)) in switches.enumerate() {
        if times > 0 {
            lines.push(format!("{times} × switch {switch} (clocks {})", wired.iter().join(" ")));
        }
    }
    lines
}
