//! Results as SVG files. Each fails past [`MAX_DRAWN`](crate::MAX_DRAWN).

use std::f64::consts::TAU;

use backtracking_core::LimitError;
use board_cover::{Cell, Tiling};
use clock_sync::{ClockSync, Lights, Presses};
use itertools::Itertools;
use svg::node::element::{Circle, Line, Rectangle, Text};
use svg::{Document, Node};
use unicode_width::UnicodeWidthStr;

use crate::check_drawn;
use crate::palette::{PALETTE, piece_colours};

type Point = (f64, f64);
type Drawn = Result<String, LimitError>;

const CELL: f64 = 40.0;
const INK: &str = "#1f2430";
const FAINT: &str = "#c9ced8";
const PAPER: &str = "#ffffff";

fn colour(index: usize) -> String {
    let (red, green, blue) = PALETTE[index % PALETTE.len()];
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn rounded(number: f64) -> f64 {
    (number * 10.0).round() / 10.0
}

struct Canvas(Document);

impl Canvas {
    fn new((width, height): Point) -> Self {
        const MARGIN: f64 = 12.0;
        let (width, height) = ((width + 2.0 * MARGIN).ceil(), (height + 2.0 * MARGIN).ceil());
        let document = Document::new()
            .set("viewBox", (-MARGIN, -MARGIN, width, height))
            .set("width", width)
            .set("height", height);
        let mut canvas = Self(
            document
                .set("font-family", "sans-serif")
                .set("text-anchor", "middle")
                .set("stroke-linecap", "round"),
        );
        canvas.rectangle((-MARGIN, -MARGIN), (width, height), PAPER, "none");
        canvas
    }

    fn for_grid(cells: usize, columns: usize) -> Result<Self, LimitError> {
        check_drawn(cells)?;
        Ok(Self::new((CELL * columns as f64, CELL * (cells / columns) as f64)))
    }

    fn rectangle(&mut self, (x, y): Point, (width, height): Point, fill: &str, stroke: &str) {
        let shape = Rectangle::new()
            .set("x", rounded(x))
            .set("y", rounded(y))
            .set("width", rounded(width))
            .set("height", height);
        self.0.append(shape.set("fill", fill).set("stroke", stroke));
    }

    fn cell(&mut self, (x, y): Point, fill: &str, stroke: &str) {
        self.rectangle((x - CELL / 2.0, y - CELL / 2.0), (CELL, CELL), fill, stroke);
    }

    fn circle(&mut self, (x, y): Point, radius: f64, fill: &str) {
        let shape = Circle::new().set("cx", rounded(x)).set("cy", rounded(y)).set("r", radius);
        self.0.append(shape.set("fill", fill).set("stroke", INK).set("stroke-width", 1.5));
    }

    fn line(&mut self, from: Point, to: Point, stroke: &str, width: f64) {
        let shape = Line::new()
            .set("x1", rounded(from.0))
            .set("y1", rounded(from.1))
            .set("x2", rounded(to.0))
            .set("y2", rounded(to.1));
        self.0.append(shape.set("stroke", stroke).set("stroke-width", width));
    }

    fn text(&mut self, (x, y): Point, size: f64, text: &str) {
        // The library escapes markup, but XML has no way at all to write these.
        let text = text.replace(
            |symbol: char| symbol.is_control() || matches!(symbol, '\u{fffe}' | '\u{ffff}'),
            "\u{fffd}",
        );
        self.0.append(
            Text::new(text)
                .set("x", rounded(x))
                .set("y", rounded(y + 0.35 * size))
                .set("font-size", rounded(size))
                .set("fill", INK),
        );
    }

    fn finish(self) -> Drawn {
        Ok(format!("{}\n", self.0))
    }
}

fn centre(cell: usize, columns: usize) -> Point {
    (CELL * ((cell % columns) as f64 + 0.5), CELL * ((cell / columns) as f64 + 0.5))
}

/// The point at `turns` of a full circle, clockwise from the top.
fn around((x, y): Point, radius: f64, turns: f64) -> Point {
    (x + radius * (TAU * turns).sin(), y - radius * (TAU * turns).cos())
}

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

/// A word's path on its board, with its steps numbered.
///
/// # Errors
/// If there are more than [`MAX_DRAWN`](crate::MAX_DRAWN) things to draw.
pub fn path(board: &boggle::Board, path: &[(usize, usize)]) -> Drawn {
    let (tiles, columns) = (board.grid().cells(), board.grid().columns());
    let mut canvas = Canvas::for_grid(tiles.len(), columns)?;
    let cells = path.iter().map(|(row, column)| row * columns + column).collect_vec();
    let steps = cells.iter().copied().zip(1..).into_group_map();
    for (cell, tile) in tiles.iter().enumerate() {
        canvas.cell(
            centre(cell, columns),
            if *tile == boggle::Tile::Blocked { FAINT } else { PAPER },
            FAINT,
        );
    }
    for (&from, &to) in cells.iter().zip(cells.iter().skip(1)) {
        canvas.line(centre(from, columns), centre(to, columns), INK, 3.0);
    }
    for (cell, tile) in tiles.iter().enumerate() {
        let ((x, y), text) = (centre(cell, columns), tile.to_string());
        if let Some(steps) = steps.get(&cell) {
            canvas.circle((x, y), 14.0, &colour(3));
            canvas.text((x, y + 9.0), 7.0, &steps.iter().join(","));
        }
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
    check_drawn(names.len().max(friends.friendships().count()))?;
    let radius = (9.0 * names.len() as f64).max(110.0);
    let half_width = |name: &String| 4.5 * name.width() as f64;
    let middle =
        (radius + 24.0 + 2.0 * names.iter().map(half_width).fold(0.0, f64::max), radius + 36.0);
    let turns = |person: usize| person as f64 / names.len() as f64;
    let at = |person| around(middle, radius, turns(person));
    let mut canvas = Canvas::new((2.0 * middle.0, 2.0 * middle.1));
    friends.friendships().for_each(|(one, other)| canvas.line(at(one), at(other), FAINT, 1.5));
    pairing.pairs().iter().for_each(|&(one, other)| canvas.line(at(one), at(other), INK, 5.0));
    pairing.left_over().for_each(|person| canvas.circle(at(person), 10.0, PAPER));
    for (index, &(one, other)) in pairing.pairs().iter().enumerate() {
        [one, other].into_iter().for_each(|person| canvas.circle(at(person), 10.0, &colour(index)));
    }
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
    let floor = THICKNESS * (disks + 1) as f64;
    let mut canvas = Canvas::new((SPACING * f64::from(pegs), floor + 28.0));
    for peg in 1..=pegs {
        let x = SPACING * (f64::from(peg) - 0.5);
        canvas.line((x, 0.0), (x, floor), FAINT, 6.0);
        canvas.text((x, floor + 18.0), 15.0, &peg.to_string());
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
/// If there are more than [`MAX_DRAWN`](crate::MAX_DRAWN) things to draw.
pub fn dials(clocks: &ClockSync, presses: Option<&Presses>) -> Drawn {
    const STEP: f64 = 90.0;
    let (dial, positions) = (clocks.wiring().dial(), clocks.positions());
    let pressed = presses.into_iter().flat_map(|presses| {
        presses.per_switch().iter().zip(clocks.wiring().switches()).enumerate()
    });
    let mut lines = vec![presses.map_or("no solution".to_owned(), |presses| {
        format!("presses in all: {}", presses.total())
    })];
    lines.extend(pressed.filter(|(_, (times, _))| **times > 0).map(|(switch, (times, wired))| {
        format!("{times} × switch {switch} (clocks {})", wired.iter().join(" "))
    }));
    let columns = positions.len().isqrt().max(4);
    let bottom = STEP * positions.len().div_ceil(columns) as f64;
    let width =
        lines.iter().map(|line| 8.0 * line.width() as f64).fold(STEP * columns as f64, f64::max);
    let mut canvas = Canvas::new((width, bottom + 22.0 * lines.len() as f64 + 8.0));
    for (clock, &position) in positions.iter().enumerate() {
        let at = (
            width / 2.0 + STEP * ((clock % columns) as f64 + 0.5 - columns as f64 / 2.0),
            STEP * (clock / columns) as f64 + 30.0,
        );
        canvas.circle(at, 28.0, &if position == 0 { colour(2) } else { PAPER.to_owned() });
        canvas.line(
            at,
            around(at, 22.0, f64::from(position) / f64::from(dial.positions())),
            INK,
            3.0,
        );
        canvas.text((at.0, at.1 + 40.0), 12.0, &format!("#{clock} at {}", dial.shown(position)));
    }
    lines.iter().zip(0..).for_each(|(line, row)| {
        canvas.text((width / 2.0, bottom + 16.0 + 22.0 * f64::from(row)), 14.0, line)
    });
    canvas.finish()
}

/// The same as [`dials`], from the deprecated type.
///
/// # Errors
/// If there are more than [`MAX_DRAWN`](crate::MAX_DRAWN) things to draw.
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
    for (cell, &on) in grid.cells().iter().enumerate() {
        canvas.cell(
            centre(cell, grid.columns()),
            &if on { colour(3) } else { "#5b6270".to_owned() },
            INK,
        );
    }
    for cell in presses
        .into_iter()
        .flat_map(|presses| presses.per_switch().iter().positions(|&times| times > 0))
    {
        canvas.circle(centre(cell, grid.columns()), 9.0, PAPER);
    }
    canvas.finish()
}
