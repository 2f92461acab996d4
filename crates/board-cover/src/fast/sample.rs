//! Draws tilings so that each is as likely as any other.
//!
//! Dominoes cover 3 rows by 2 columns in three ways. If the first lies flat, there are 2 ways to go
//! on, and if it stands there is 1. Tossing a coin would favour that last tiling, so the core's
//! [`Sampler`] takes the flat domino 2 times in 3. For that it keeps every frontier, with the
//! number of ways to finish it. That costs about two counts at the start, and then one walk from
//! the first cell to the last for each draw.

use std::ops::ControlFlow;
use std::sync::Arc;

use backtracking_core::{LimitError, Limits, Random, Restore, Sampler};

use super::fastest::with_search;
use super::layout::{Layout, Placement, join, placements};
use super::regions::independent_parts;
use crate::board::Board;
use crate::kind::Kind;
use crate::tiling::Tiling;

/// Draws a tiling of one part, if it has any. The box hides which of the two searches it uses.
type Draw<'a> = Box<dyn FnMut(&mut Random) -> Option<Vec<Placement>> + 'a>;

pub(crate) fn samples<B>(
    board: &Board,
    kinds: &[Kind],
    random: &mut Random,
    limits: &Limits,
    mut visitor: impl FnMut(Tiling) -> ControlFlow<B>,
) -> Result<ControlFlow<B>, LimitError> {
    let mut parts = Vec::new();
    for cells in independent_parts(board, &board.free_cells(), kinds) {
        let layout = Layout::new(board, &cells, kinds);
        let draw = with_search!(&layout, None, |search| prepare(search, limits))?;
        parts.push((layout, draw));
    }
    loop {
        // The parts are independent, so a uniform draw from each is uniform on the whole.
        let mut patches = Vec::new();
        for (layout, draw) in &mut parts {
            let Some(drawn) = draw(random) else { return Ok(ControlFlow::Continue(())) };
            patches.push((Arc::clone(layout), drawn));
        }
        limits.check()?;
        if let ControlFlow::Break(value) = visitor(join(board, kinds, &patches)) {
            return Ok(ControlFlow::Break(value));
        }
    }
}

fn prepare<'a>(
    search: impl Restore<Choice: Into<Placement>> + Clone + 'a,
    limits: &Limits,
) -> Result<Draw<'a>, LimitError> {
    let mut sampler = Sampler::new(search, limits)?;
    Ok(Box::new(move |random| {
        let path = sampler.sample(random)?;
        Some(placements(&path).collect())
    }))
}
