//! Shapes and text on a page.
//!
//! SVG describes a picture as a list of shapes, and a later shape covers an earlier one. Lengths
//! are in pixels. From the top left corner, x grows to the right and y grows downwards.

use std::f64::consts::TAU;

use backtracking_core::LimitError;
use svg::node::element::{Circle, Line, Rectangle, Text};
use svg::{Document, Node};

use crate::check_drawn;
use crate::palette::PALETTE;

pub(super) type Point = (f64, f64);
/// The text of an SVG file, unless the picture is too large.
pub(super) type Drawn = Result<String, LimitError>;

/// The side of one cell of a grid.
pub(super) const CELL: f64 = 40.0;
pub(super) const INK: &str = "#1f2430";
pub(super) const FAINT: &str = "#c9ced8";
pub(super) const PAPER: &str = "#ffffff";
pub(super) const DARK: &str = "#5b6270";
/// Two places in the palette.
pub(super) const GREEN: usize = 2;
pub(super) const YELLOW: usize = 3;

/// A colour of the palette as `#rrggbb`. Past its end, the palette starts again.
pub(super) fn colour(index: usize) -> String {
    let (red, green, blue) = PALETTE[index % PALETTE.len()];
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// Rounds to one decimal place, which keeps the file short.
fn rounded(number: f64) -> f64 {
    (number * 10.0).round() / 10.0
}

pub(super) struct Canvas(Document);

impl Canvas {
    /// A white page with room for a picture of this size, and a margin around it.
    pub(super) fn new((width, height): Point) -> Self {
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

    pub(super) fn for_grid(cells: usize, columns: usize) -> Result<Self, LimitError> {
        check_drawn(cells)?;
        Ok(Self::new((CELL * columns as f64, CELL * (cells / columns) as f64)))
    }

    pub(super) fn rectangle(
        &mut self,
        (x, y): Point,
        (width, height): Point,
        fill: &str,
        stroke: &str,
    ) {
        let shape = Rectangle::new()
            .set("x", rounded(x))
            .set("y", rounded(y))
            .set("width", rounded(width))
            .set("height", height);
        self.0.append(shape.set("fill", fill).set("stroke", stroke));
    }

    /// The square of one cell, around its centre.
    pub(super) fn cell(&mut self, (x, y): Point, fill: &str, stroke: &str) {
        self.rectangle((x - CELL / 2.0, y - CELL / 2.0), (CELL, CELL), fill, stroke);
    }

    pub(super) fn circle(&mut self, (x, y): Point, radius: f64, fill: &str) {
        let shape = Circle::new().set("cx", rounded(x)).set("cy", rounded(y)).set("r", radius);
        self.0.append(shape.set("fill", fill).set("stroke", INK).set("stroke-width", 1.5));
    }

    pub(super) fn line(&mut self, from: Point, to: Point, stroke: &str, width: f64) {
        let shape = Line::new()
            .set("x1", rounded(from.0))
            .set("y1", rounded(from.1))
            .set("x2", rounded(to.0))
            .set("y2", rounded(to.1));
        self.0.append(shape.set("stroke", stroke).set("stroke-width", width));
    }

    /// Writes `text` centred on a point.
    pub(super) fn text(&mut self, (x, y): Point, size: f64, text: &str) {
        // The library escapes markup, but XML cannot hold most control characters, or these two,
        // even when escaped. They all become the sign for an unknown character.
        let text = text.replace(
            |symbol: char| symbol.is_control() || matches!(symbol, '\u{fffe}' | '\u{ffff}'),
            "\u{fffd}",
        );
        // SVG places text by its baseline, which lies about 0.35 of its size below its middle.
        self.0.append(
            Text::new(text)
                .set("x", rounded(x))
                .set("y", rounded(y + 0.35 * size))
                .set("font-size", rounded(size))
                .set("fill", INK),
        );
    }

    pub(super) fn finish(self) -> Drawn {
        Ok(format!("{}\n", self.0))
    }
}

/// The middle of a cell, where cells are counted row by row.
pub(super) fn centre(cell: usize, columns: usize) -> Point {
    (CELL * ((cell % columns) as f64 + 0.5), CELL * ((cell / columns) as f64 + 0.5))
}

/// The point at `turns` of a full circle, clockwise from the top. `TAU` is 2π, one full turn.
pub(super) fn around((x, y): Point, radius: f64, turns: f64) -> Point {
    (x + radius * (TAU * turns).sin(), y - radius * (TAU * turns).cos())
}
