//! Results as SVG files, of at most [`MAX_DRAWN`](crate::MAX_DRAWN) things.
//!
//! A later shape covers an earlier one, so each picture is drawn from the back to the front. No
//! font is measured: the width of a text is estimated from the columns it takes in a terminal.

mod canvas;
mod tiling;

use std::f64::consts::TAU;

use canvas::{Canvas, Drawn, FAINT, INK, PAPER, around, centre, colour};
use clock_sync::{ClockSync, Lights, Presses};
use itertools::Itertools;
pub use tiling::tiling;
use unicode_width::UnicodeWidthStr;

use crate::check_drawn;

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
        canvas.cell(
            centre(cell, columns),
            if *tile == boggle::Tile::Blocked { FAINT } else { PAPER },
            FAINT,
        );
    }
    // A line joins each cell of the path to the next.
    for (&from, &to) in cells.iter().zip(cells.iter().skip(1)) {
        canvas.line(centre(from, columns), centre(to, columns), INK, 3.0);
    }
    // In front are the letters. On the path, a disc hides the lines and holds the step numbers.
    for (cell, tile) in tiles.iter().enumerate() {
        let ((x, y), text) = (centre(cell, columns), tile.to_string());
        if let Some(steps) = steps.get(&cell) {
            canvas.circle((x, y), 14.0, &colour(3));
            canvas.text((x, y + 9.0), 7.0, &steps.iter().join(","));
        }
        // A tile more than three columns wide gets smaller letters, so that it fits its cell.
        canvas.text((x, y - 2.0), 15.0f64.min(45.0 / text.width().max(1) as f64), &text);
    }
    canvas.finish()
}

/// People on a circle, with thin lines for friendships and thick ones for pairs.
///
/// # Errors
/// If there are more than [`MAX_DRAWN`](crate::MAX_DRAWN) things to draw.
pub fn pairing(friends: &picnic::Picnic, pairing: &picnic::Pairs) -> Drawn {
    let names = friends.names();
    // One friendship past the limit is enough for a refusal, so count no further.
    check_drawn(names.len().max(friends.friendships().take(crate::MAX_DRAWN + 1).count()))?;
    // The circle grows with the people. The page leaves room for the longest name on either side.
    let radius = (9.0 * names.len() as f64).max(110.0);
    let half_width = |name: &String| 4.5 * name.width() as f64;
    let middle =
        (radius + 24.0 + 2.0 * names.iter().map(half_width).fold(0.0, f64::max), radius + 36.0);
    // The people stand at equal distances, clockwise from the top.
    let turns = |person: usize| person as f64 / names.len() as f64;
    let at = |person| around(middle, radius, turns(person));
    let mut canvas = Canvas::new((2.0 * middle.0, 2.0 * middle.1));
    // Draw the lines first: thin for every friendship, then thick for every pair.
    friends.friendships().for_each(|(one, other)| canvas.line(at(one), at(other), FAINT, 1.5));
    pairing.pairs().iter().for_each(|&(one, other)| canvas.line(at(one), at(other), INK, 5.0));
    // The odd group is a trio, or one person who sits out. Thick lines join every two of them.
    let odd = pairing.odd_group();
    odd.iter()
        .array_combinations()
        .for_each(|[&one, &other]| canvas.line(at(one), at(other), INK, 5.0));
    // A dot for each person covers the ends of the lines. Partners share a colour, the odd group
    // takes the one after the last pair's, and those left over are white.
    odd.iter().for_each(|&person| canvas.circle(at(person), 10.0, &colour(pairing.pairs().len())));
    pairing.left_over().for_each(|person| canvas.circle(at(person), 10.0, PAPER));
    for (index, &(one, other)) in pairing.pairs().iter().enumerate() {
        [one, other].into_iter().for_each(|person| canvas.circle(at(person), 10.0, &colour(index)));
    }
    // The names stand outside the circle. Text is centred, so each is pushed outwards by up to half
    // its width: the sine is 1 on the right, −1 on the left, and 0 at the top and the bottom.
    for (person, name) in names.iter().enumerate() {
        let (x, y) = around(middle, radius + 24.0, turns(person));
        canvas.text((x + half_width(name) * (TAU * turns(person)).sin(), y), 15.0, name);
    }
    canvas.finish()
}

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
