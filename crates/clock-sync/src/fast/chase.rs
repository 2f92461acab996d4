//! Chasing the lights. Once the first row of presses is chosen, a light that is still on can only
//! be put out from the row below, so all other presses are forced. That leaves one unknown for each
//! cell along the narrow side, and one equation for each light that ends up in the last row.
//!
//! Take 2 by 2 cells, with only the top left one on.
//!
//! 1. Chase each single press of the first row down a dark grid. `10` leaves `10` in the last row,
//!    and `01` leaves `01`. Effects add up, so these two tell the effect of any first row.
//! 2. Chase the real lights with no press in the first row. That leaves `11`.
//! 3. Eliminate: both effects together cancel `11`, so the first row is `11`.
//! 4. Chase once more from there, which forces `10` in the second row. That is 3 presses.
//!
//! It costs one chase for each cell of the narrow side, and a chase takes 64 cells at a time.

use backtracking_core::{LimitError, Limits};
use puzzle_input::Grid;

use crate::fast::row::Row;

/// A first row of presses, and the lights that it leaves in the last row of a dark grid.
struct Effect {
    presses: Row,
    lights: Row,
}

/// The elimination for the shape of one grid.
pub(crate) struct Chase<'a> {
    grid: &'a Grid<bool>,
    /// Rows run along the narrow side, so they may be the grid's columns.
    width: usize,
    height: usize,
    /// Effects in echelon form, each with its first light.
    pivots: Vec<(usize, Effect)>,
    /// First rows that leave no light.
    quiet: Vec<Row>,
}

/// What a chase starts from.
#[derive(Clone, Copy, PartialEq)]
enum Start {
    Dark,
    Lit,
}

impl<'a> Chase<'a> {
    pub(crate) fn new(grid: &'a Grid<bool>, limits: &Limits) -> Result<Self, LimitError> {
        let width = grid.rows().min(grid.columns());
        let height = grid.rows().max(grid.columns());
        let mut chase = Self { grid, width, height, pivots: Vec::new(), quiet: Vec::new() };
        // Step 1 above: find the effect of each single press, and eliminate as they come.
        for cell in 0..width {
            limits.check()?;
            let presses = Row::from_fn(width, |other| other == cell);
            let lights = chase.chase(&presses, Start::Dark, |_, _| {});
            let effect = chase.reduce(Effect { presses, lights });
            // Either this effect reaches a light that the earlier ones cannot, or they cancel it.
            match effect.lights.first() {
                Some(light) => chase.pivots.push((light, effect)),
                None => chase.quiet.push(effect.presses),
            }
        }
        Ok(chase)
    }

    /// One solution or, as a proof that there is none, a quiet set with an odd number of lit cells.
    ///
    /// Each cell has an even number of the set's cells at or beside it, or the set would not be quiet.
    /// So any press flips an even number of them, and an odd number of lit ones never becomes 0.
    pub(crate) fn solve(&self) -> Result<Vec<bool>, Vec<bool>> {
        // Steps 2 to 4 above: chase the real lights, cancel what is left, and chase again.
        let presses = Row::empty(self.width);
        let lights = self.chase(&presses, Start::Lit, |_, _| {});
        let effect = self.reduce(Effect { presses, lights });
        if effect.lights.first().is_none() {
            return Ok(self.all_presses(&effect.presses, Start::Lit));
        }
        let is_odd = |quiet: &Vec<bool>| {
            let lit = quiet.iter().zip(self.grid.cells()).filter(|&(&member, &on)| member && on);
            lit.count() % 2 == 1
        };
        let proof = self.kernel().find(is_odd);
        Err(proof.expect("lights that no kernel member objects to are solvable"))
    }

    /// A basis of the ways to press that change nothing.
    pub(crate) fn kernel(&self) -> impl ExactSizeIterator<Item = Vec<bool>> {
        self.quiet.iter().map(|first| self.all_presses(first, Start::Dark))
    }

    /// Puts out every light of `effect` that is the first of a pivot, by adding that pivot.
    fn reduce(&self, mut effect: Effect) -> Effect {
        // Each pivot was reduced by those before it, so it never relights their first lights.
        for (light, pivot) in &self.pivots {
            if effect.lights.get(*light) {
                effect.lights.flip(&pivot.lights);
                effect.presses.flip(&pivot.presses);
            }
        }
        effect
    }

    /// Where a cell of a chased row is in the grid.
    fn index(&self, row: usize, cell: usize) -> usize {
        if self.grid.columns() == self.width {
            row * self.width + cell
        } else {
            cell * self.height + row
        }
    }

    /// Gives each row of presses to `each`, and returns the lights that stay on in the last row.
    fn chase(&self, first: &Row, start: Start, mut each: impl FnMut(usize, &Row)) -> Row {
        let mut above = Row::empty(self.width);
        let mut presses = first.clone();
        for row in 0..self.height {
            each(row, &presses);
            // So far, this row's lights are flipped by its own presses and by those above it.
            let mut still_on = presses.spread(self.width);
            still_on.flip(&above);
            if start == Start::Lit {
                still_on.flip(&Row::from_fn(self.width, |cell| self.grid[self.index(row, cell)]));
            }
            // Only a press right below a light can still put it out.
            above = presses;
            presses = still_on;
        }
        // These would be the presses below the last row, so they are the lights that stay on.
        presses
    }

    /// Whether each cell of the grid is pressed, in the chase from this first row.
    fn all_presses(&self, first: &Row, start: Start) -> Vec<bool> {
        let mut pressed = vec![false; self.width * self.height];
        self.chase(first, start, |row, presses| {
            for cell in 0..self.width {
                pressed[self.index(row, cell)] = presses.get(cell);
            }
        });
        pressed
    }
}
