//! Clock-sync.

use clock_sync::{ClockSync, Presses};
use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use super::canvas::{Canvas, Drawn, INK, PAPER, around, colour};

/// Clocks as they stand, and below them the presses that set them, if there are any.
///
/// # Errors
/// Never: a wiring has fewer clocks and switches than [`MAX_DRAWN`](crate::MAX_DRAWN).
pub fn dials(clocks: &ClockSync, presses: Option<&Presses>) -> Drawn {
    // The distance from one clock to the next, across and down.
    const STEP: f64 = 90.0;
    let (dial, positions) = (clocks.wiring().dial(), clocks.positions());
    // Write the caption first, since the page must fit it: the total, and then a line for each
    // switch that is pressed. An `Option` iterates over one item or none.
    let pressed = presses.into_iter().flat_map(|presses| {
        presses.per_switch().iter().zip(clocks.wiring().switches()).enumerate()
    });
    let mut lines = vec![presses.map_or("no solution".to_owned(), |presses| {
        format!("presses in all: {}", presses.total())
    })];
    lines.extend(pressed.filter(|(_, (times, _))| **times > 0).map(|(switch, (times, wired))| {
        format!("{times} × switch {switch} (clocks {})", wired.iter().join(" "))
    }));
    // The clocks form a rough square, at least four wide. The page is as wide as that square, or as
    // the longest line of the caption.
    let columns = positions.len().isqrt().max(4);
    let bottom = STEP * positions.len().div_ceil(columns) as f64;
    let width =
        lines.iter().map(|line| 8.0 * line.width() as f64).fold(STEP * columns as f64, f64::max);
    let mut canvas = Canvas::new((width, bottom + 22.0 * lines.len() as f64 + 8.0));
    for (clock, &position) in positions.iter().enumerate() {
        // Measure across from the middle of the page, so that the clocks are centred.
        let at = (
            width / 2.0 + STEP * ((clock % columns) as f64 + 0.5 - columns as f64 / 2.0),
            STEP * (clock / columns) as f64 + 30.0,
        );
        // Draw the face, green if the clock is right, then its hand, and its label below.
        canvas.circle(at, 28.0, &if position == 0 { colour(2) } else { PAPER.to_owned() });
        canvas.line(
            at,
            around(at, 22.0, f64::from(position) / f64::from(dial.positions())),
            INK,
            3.0,
        );
        canvas.text((at.0, at.1 + 40.0), 12.0, &format!("#{clock} at {}", dial.shown(position)));
    }
    // The caption goes below the last row of clocks.
    lines.iter().zip(0..).for_each(|(line, row)| {
        canvas.text((width / 2.0, bottom + 16.0 + 22.0 * f64::from(row)), 14.0, line)
    });
    canvas.finish()
}

/// The same as [`dials`], from the deprecated type.
///
/// # Errors
/// As [`dials`].
#[deprecated(note = "use `dials`")]
#[allow(deprecated)]
pub fn clocks(clocks: &clock_sync::Clocks<'_>, presses: Option<&Presses>) -> Drawn {
    dials(clocks.as_ref(), presses)
}
