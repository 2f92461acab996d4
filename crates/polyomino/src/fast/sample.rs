//! Draws tilings so that each is as likely as any other.
//!
//! Dominoes cover 3 rows by 2 columns in three ways. If the first lies flat, there are 2 ways to go
//! on, and if it stands there is 1. Tossing a coin would favour that last tiling, so the core's
//! [`Ranking`] takes the flat domino 2 times in 3. For that it needs every frontier, with the
//! number of ways to finish it. That costs about two counts at the start, and then one walk from
//! the first cell to the last for each draw.
//!
//! On a long board those numbers are too long to keep, so they are worked out again for each
//! *batch* of draws. Batches start at one draw, and grow until that work no longer matters.

use std::ops::ControlFlow;
use std::sync::Arc;

use backtracking_core::{BigUint, LimitError, Limits, Random, Ranking, Restore};

use super::fastest::with_search;
use super::layout::{Layout, Patch, Placement, join, placements};
use super::regions::independent_parts;
use crate::board::Board;
use crate::kind::Kind;
use crate::tiling::Tiling;

/// How many times as large each batch is as the one before.
const GROWTH: usize = 8;

/// A batch may cover this many cells for each state that it counts again. So its memory stays in
/// proportion to that of the states.
const CELLS_PER_STATE: usize = 8;

/// The tilings of one part that have these ranks. The box hides which of the two searches it uses.
type Find<'a> = Box<dyn FnMut(&[BigUint]) -> Result<Vec<Vec<Placement>>, LimitError> + 'a>;

/// A part of the board that is drawn on its own. The *rank* of a tiling is its place in the list of
/// them all, so a uniform rank gives a uniform tiling.
struct Part<'a> {
    layout: Arc<Layout<'a>>,
    tilings: BigUint,
    recounted_states: usize,
    find: Find<'a>,
}

/// One tiling of the whole board.
struct Draw<'a> {
    patches: Vec<Patch<'a>>,
    /// The generator as it was just after this draw.
    random: Random,
}

pub(crate) fn samples<B>(
    board: &Board,
    kinds: &[Kind],
    random: &mut Random,
    limits: &Limits,
    mut visitor: impl FnMut(Tiling) -> ControlFlow<B>,
) -> Result<ControlFlow<B>, LimitError> {
    let free = board.free_cells();
    let mut parts = Vec::new();
    for cells in independent_parts(board, &free, kinds) {
        let layout = Layout::new(board, &cells, kinds);
        parts.push(with_search!(&layout, None, |search| rank(search, &layout, limits))?);
    }
    let recounted: usize = parts.iter().map(|part| part.recounted_states).sum();
    let largest_batch = recounted.saturating_mul(CELLS_PER_STATE) / free.len().max(1) + 1;
    let mut size = 1;
    while let Some(batch) = draw_batch(&mut parts, size, random, limits)? {
        for draw in batch {
            limits.check()?;
            // Draws that the visitor never sees must leave no mark on the generator.
            *random = draw.random;
            if let ControlFlow::Break(value) = visitor(join(board, kinds, &draw.patches)) {
                return Ok(ControlFlow::Break(value));
            }
        }
        size = largest_batch.min(size.saturating_mul(GROWTH));
    }
    Ok(ControlFlow::Continue(()))
}

fn rank<'a>(
    search: impl Restore<Choice: Into<Placement>> + Clone + 'a,
    layout: &Arc<Layout<'a>>,
    limits: &'a Limits,
) -> Result<Part<'a>, LimitError> {
    let mut ranking = Ranking::new(search, limits)?;
    Ok(Part {
        layout: Arc::clone(layout),
        tilings: ranking.total().clone(),
        recounted_states: ranking.recounted_states(),
        find: Box::new(move |ranks| {
            let paths = ranking.paths(ranks, limits)?;
            Ok(paths.into_iter().map(|path| placements(&path).collect()).collect())
        }),
    })
}

/// The next `size` draws, unless a part has no tiling.
fn draw_batch<'a>(
    parts: &mut [Part<'a>],
    size: usize,
    random: &mut Random,
    limits: &Limits,
) -> Result<Option<Vec<Draw<'a>>>, LimitError> {
    let mut batch = Vec::new();
    let mut ranks = vec![Vec::new(); parts.len()];
    for _ in 0..size {
        limits.check()?;
        // The parts are independent, so a uniform draw from each is uniform on the whole.
        for (part, ranks) in parts.iter().zip(&mut ranks) {
            let Some(rank) = random.below_big(&part.tilings) else { return Ok(None) };
            ranks.push(rank);
        }
        batch.push(Draw { patches: Vec::new(), random: random.clone() });
    }
    for (part, ranks) in parts.iter_mut().zip(&ranks) {
        for (draw, placements) in batch.iter_mut().zip((part.find)(ranks)?) {
            draw.patches.push((Arc::clone(&part.layout), placements));
        }
    }
    Ok(Some(batch))
}
