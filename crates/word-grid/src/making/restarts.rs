//! Runs the search of `placing.rs` again and again, each time for a little longer.
//!
//! A bad early choice can keep one search busy for hours, where another order finds a board at once.
//! So each try has a budget of steps and its own order. It also knows from the earlier tries which slots
//! are the hard ones. A try that ends within its budget has seen the whole tree, and so proves that
//! there is no board.

use backtracking_core::{LimitError, Limits, Random, first};

use super::frame::Frame;
use super::placing::Placing;
use super::wanted::Wanted;

/// The steps of the first try. Each later one has a fiftieth more.
const FIRST_TRY: u64 = 200;

/// Each slot with its cell, or `None` if there is no board.
pub(super) fn place(
    wanted: &Wanted,
    frame: Frame,
    random: &mut Random,
    limits: &Limits,
) -> Result<Option<Vec<(usize, usize)>>, LimitError> {
    let mut search = Placing::new(wanted, frame);
    let mut budget = FIRST_TRY;
    loop {
        search.starts.fill_with(|| random.below(frame.rows * frame.columns) as u32);
        search.steps_left = budget;
        search.begin();
        let found = first(&mut search, limits)?;
        if found.is_some() || search.steps_left > 0 {
            return Ok(found);
        }
        budget += budget / 50;
    }
}
