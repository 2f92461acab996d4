//! Chasing the lights. Once the first row of presses is chosen, a light that is still on can only
//! be put out from the row below, so all other presses are forced. That leaves one unknown for each
//! cell along the narrow side, and one equation for each light that ends up in the last row.

use backtracking_core::{LimitError, Limits};
use puzzle_input::Grid;

/// A row of cells, 64 to a word.
#[derive(Clone)]
struct Row(Vec<u64>);

impl Row {
    fn from_fn(width: usize, is_set: impl Fn(usize) -> bool) -> Self {
        let mut words = vec![0; width.div_ceil(64)];
        (0..width)
            .filter(|&cell| is_set(cell))
            .for_each(|cell| words[cell / 64] |= 1 << (cell % 64));
        Self(words)
    }

    fn get(&self, cell: usize) -> bool {
        self.0[cell / 64] >> (cell % 64) & 1 == 1
    }

    fn first(&self) -> Option<usize> {
        let word = self.0.iter().position(|&word| word != 0)?;
        Some(64 * word + self.0[word].trailing_zeros() as usize)
    }

    fn flip(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(word, other)| *word ^= other);
    }

    /// The cells of this row that these presses flip.
    fn spread(&self, width: usize) -> Self {
        let word = |index: usize| self.0.get(index).copied().unwrap_or(0);
        let flipped = |index: usize| {
            let from_left = word(index) << 1 | word(index.wrapping_sub(1)) >> 63;
            let from_right = word(index) >> 1 | word(index + 1) << 63;
            (word(index) ^ from_left ^ from_right)
                & u64::MAX >> (64 * (index + 1)).saturating_sub(width)
        };
        Self((0..self.0.len()).map(flipped).collect())
    }
}

/// A first row of presses, and the lights that it leaves in the last row of a dark grid.
struct Effect {
    presses: Row,
    lights: Row,
}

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

impl<'a> Chase<'a> {
    pub(crate) fn new(grid: &'a Grid<bool>, limits: &Limits) -> Result<Self, LimitError> {
        let (width, height) = (grid.rows().min(grid.columns()), grid.rows().max(grid.columns()));
        let mut chase = Self { grid, width, height, pivots: Vec::new(), quiet: Vec::new() };
        for cell in 0..width {
            limits.check()?;
            let presses = Row::from_fn(width, |other| other == cell);
            let lights = chase.chase(&presses, false, |_, _| {});
            let effect = chase.reduce(Effect { presses, lights });
            match effect.lights.first() {
                Some(light) => chase.pivots.push((light, effect)),
                None => chase.quiet.push(effect.presses),
            }
        }
        Ok(chase)
    }

    /// One solution or, as a proof that there is none, a kernel member that covers an odd number
    /// of lit cells. A press flips an even number of any member's cells, as adjacency is mutual.
    pub(crate) fn solve(&self) -> Result<Vec<bool>, Vec<bool>> {
        let presses = Row::from_fn(self.width, |_| false);
        let lights = self.chase(&presses, true, |_, _| {});
        let effect = self.reduce(Effect { presses, lights });
        if effect.lights.first().is_none() {
            return Ok(self.all_presses(&effect.presses, true));
        }
        let is_odd = |quiet: &Vec<bool>| {
            quiet.iter().zip(self.grid.cells()).fold(false, |odd, (a, b)| odd ^ (a & b))
        };
        Err(self
            .kernel()
            .find(is_odd)
            .expect("lights that no kernel member objects to are solvable"))
    }

    /// A basis of the ways to press that change nothing.
    pub(crate) fn kernel(&self) -> impl ExactSizeIterator<Item = Vec<bool>> {
        self.quiet.iter().map(|first| self.all_presses(first, false))
    }

    fn reduce(&self, mut effect: Effect) -> Effect {
        for (light, pivot) in &self.pivots {
            if effect.lights.get(*light) {
                effect.lights.flip(&pivot.lights);
                effect.presses.flip(&pivot.presses);
            }
        }
        effect
    }

    fn index(&self, row: usize, cell: usize) -> usize {
        if self.grid.columns() == self.width {
            row * self.width + cell
        } else {
            cell * self.height + row
        }
    }

    /// Gives each row of presses to `each`, and returns the lights that stay on in the last row.
    fn chase(&self, first: &Row, lit: bool, mut each: impl FnMut(usize, &Row)) -> Row {
        let (mut above, mut presses) = (Row::from_fn(self.width, |_| false), first.clone());
        for row in 0..self.height {
            each(row, &presses);
            let mut still_on = presses.spread(self.width);
            still_on.flip(&above);
            if lit {
                still_on.flip(&Row::from_fn(self.width, |cell| self.grid[self.index(row, cell)]));
            }
            (above, presses) = (presses, still_on);
        }
        presses
    }

    fn all_presses(&self, first: &Row, lit: bool) -> Vec<bool> {
        let mut pressed = vec![false; self.width * self.height];
        self.chase(first, lit, |row, presses| {
            (0..self.width).for_each(|cell| pressed[self.index(row, cell)] = presses.get(cell));
        });
        pressed
    }
}
