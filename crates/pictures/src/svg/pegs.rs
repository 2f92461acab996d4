//! Hanoi.

use super::canvas::{Canvas, Drawn, FAINT, INK, colour};
use crate::check_drawn;

/// Disks on their pegs.
///
/// # Errors
/// If there are more than [`MAX_DRAWN`](crate::MAX_DRAWN) things to draw.
pub fn pegs(position: &hanoi::Position, pegs: u8) -> Drawn {
    const THICKNESS: f64 = 18.0;
    const SPACING: f64 = 180.0;
    let disks = position.pegs().len();
    check_drawn(disks)?;
    // A peg is one disk taller than the whole tower. Its top is at 0, and y grows down to the
    // floor.
    let floor = THICKNESS * (disks + 1) as f64;
    let mut canvas = Canvas::new((SPACING * f64::from(pegs), floor + 28.0));
    for peg in 1..=pegs {
        // Each peg stands in the middle of its own strip, with its number below the floor.
        let x = SPACING * (f64::from(peg) - 0.5);
        canvas.line((x, 0.0), (x, floor), FAINT, 6.0);
        canvas.text((x, floor + 18.0), 15.0, &peg.to_string());
        // Stack its disks from the floor up. Widths grow evenly, and the largest just fits a strip.
        for (disk, height) in position.disks_on(peg).zip(1..) {
            let (width, top) =
                (24.0 + 144.0 * disk as f64 / disks as f64, floor - THICKNESS * f64::from(height));
            canvas.rectangle((x - width / 2.0, top), (width, THICKNESS), &colour(disk), INK);
            canvas.text((x, top + THICKNESS / 2.0), 12.0, &disk.to_string());
        }
    }
    canvas.line((0.0, floor), (SPACING * f64::from(pegs), floor), INK, 3.0);
    canvas.finish()
}
