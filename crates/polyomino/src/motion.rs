//! The ways to turn and mirror a box.

use itertools::Itertools;

/// A layer, a row and a column. On a flat board every layer is 0.
pub type Point = [isize; 3];

/// One of the 48 symmetries of a cube. It mirrors first, and then reorders the axes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Motion {
    mirrors: [bool; 3],
    /// Which old axis each new one is.
    axes: [usize; 3],
}

impl Motion {
    pub(crate) const IDENTITY: Self = Self::reordering([0, 1, 2]);

    pub(crate) const fn reordering(axes: [usize; 3]) -> Self {
        Self { mirrors: [false; 3], axes }
    }

    /// All 48, the identity first.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let orders = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
        // The three bits of a number from 0 to 7 say which axes to mirror: 6 orders times 8.
        let with_mirrors = |(axes, bits): (_, u8)| Self {
            mirrors: [bits & 4 != 0, bits & 2 != 0, bits & 1 != 0],
            axes,
        };
        orders.into_iter().cartesian_product(0..8).map(with_mirrors)
    }

    /// Whether it is one of the 8 that move only rows and columns, and so keep a flat thing flat.
    pub(crate) fn is_flat(self) -> bool {
        self.axes[0] == 0 && !self.mirrors[0]
    }

    /// Whether it is one of the 24 that a hand can do. The others make a mirror image.
    pub(crate) fn is_turn(self) -> bool {
        // Each mirror makes a mirror image, and so does each swap of two axes. Two cancel out.
        let [a, b, c] = self.axes;
        let swaps = [a > b, a > c, b > c];
        self.mirrors.into_iter().chain(swaps).filter(|&mirrors| mirrors).count() % 2 == 0
    }

    /// Whether a flat piece may make it on a flat board. Without turning, a flip is left to right.
    pub(crate) fn is_allowed_flat(self, turning: bool, flipping: bool) -> bool {
        // Only the identity and the flip from left to right leave every cell in its own row.
        let turns = self.axes[1] != 1 || self.mirrors[1];
        self.is_flat() && (flipping || self.is_turn()) && (turning || !turns)
    }

    /// Moves a point of a box whose last layer, row and column are `corner`, to the moved box.
    pub(crate) fn apply(self, point: Point, corner: Point) -> Point {
        self.axes
            .map(|axis| if self.mirrors[axis] { corner[axis] - point[axis] } else { point[axis] })
    }
}
