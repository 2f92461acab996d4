//! Counts the ways to place N queens, on every core: `cargo run --release --example queens 13`.

use backtracking_core::{Limits, Search, par_count};

/// One bit for each column, and for each diagonal, that holds a queen.
#[derive(Clone, Default)]
pub(crate) struct Queens {
    size: u32,
    row: u32,
    columns: u64,
    rising: u64,
    falling: u64,
}

impl Queens {
    pub(crate) fn new(size: u32) -> Self {
        Self { size, ..Self::default() }
    }

    fn toggle(&mut self, column: u64) {
        self.columns ^= column;
        self.rising ^= column << self.row;
        self.falling ^= column << (self.size - self.row);
    }
}

impl Search for Queens {
    /// The bit of a column.
    type Choice = u64;

    fn choices(&self) -> impl Iterator<Item = u64> + use<> {
        let attacked =
            self.columns | self.rising >> self.row | self.falling >> (self.size - self.row);
        let mut free = !attacked & ((1 << self.size) - 1);
        std::iter::from_fn(move || {
            let lowest = free & free.wrapping_neg();
            free ^= lowest;
            (lowest != 0).then_some(lowest)
        })
    }

    fn apply(&mut self, column: u64) {
        self.toggle(column);
        self.row += 1;
    }

    fn undo(&mut self, column: u64) {
        self.row -= 1;
        self.toggle(column);
    }

    fn is_solution(&self) -> bool {
        self.row == self.size
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let size = std::env::args().nth(1).map_or(Ok(8), |size| size.parse())?;
    if size > 32 {
        return Err("the board can have at most 32 rows".into());
    }
    println!("{}", par_count(&Queens::new(size), &Limits::default())?);
    Ok(())
}
