//! Improves a packing by herding its bare cells together.
//!
//! A step lifts the pieces in a small window around a bare cell. If one more piece fits there, good.
//! If not, it puts back as many as before, but with the bare cell nearer to a *goal*. For dominoes,
//! with the goal at the right end:
//!
//! ```text
//! . A A B B .      A A . B B .      A A B B . .      A A B B C C
//! ```
//!
//! A round picks a goal, and takes the bare cells from the furthest to the nearest. Its work is in
//! proportion to the way that they travel. Rounds go on until the bound is met, or until a fixed
//! amount of work has gained nothing. The dice have a fixed seed, so the result is always the same.

use std::array::from_fn;
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::sync::Arc;

use backtracking_core::{LimitError, Limits, Random};
use itertools::Itertools;

use super::blocks::points_up_to;
use super::window::{MOST_CELLS, Window};
use crate::fast::draft::Draft;
use crate::fast::layout::{Layout, Placement};
use crate::motion::Point;
use crate::shape::minus;

/// The work without a gain after which repair gives up: so much for each cell, up to a limit.
const PATIENCE_PER_CELL: usize = 100_000;
const MOST_PATIENCE: usize = 200_000_000;

/// The work for one search of a window.
const EFFORT: usize = 20_000;

/// The cells in the boxes that are tried around a bare cell, until it moves.
const VOLUMES: [usize; 5] = [9, 16, 25, 45, 80];

/// Takes each of the `proposed` pieces for which there is room and a copy left, and then fills the
/// gaps greedily.
pub(crate) fn filled<'a>(layout: &Arc<Layout<'a>>, proposed: &[Placement]) -> Draft<'a> {
    let mut draft = Draft::new(layout);
    let put_if_possible = |draft: &mut Draft<'a>, placement| {
        if layout.positions(placement).all(|position| draft.is_empty(position))
            && !layout.is_bare(placement.orientation)
            && draft.can_spare(placement)
        {
            draft.put(placement);
        }
    };
    for &placement in proposed {
        put_if_possible(&mut draft, placement);
    }
    for at in draft.empty_positions() {
        for orientation in 0..layout.orientations.len() {
            put_if_possible(&mut draft, Placement { at, orientation });
        }
    }
    draft
}

/// Adds pieces to `draft`, up to `most`. If a limit is reached, it is still a packing.
pub(crate) fn improve(
    draft: &mut Draft<'_>,
    most: usize,
    limits: &Limits,
) -> Result<(), LimitError> {
    let layout = Arc::clone(&draft.layout);
    let free = layout.free_positions().collect_vec();
    let patience = free.len().saturating_mul(PATIENCE_PER_CELL).min(MOST_PATIENCE);
    let mut herd = Herd { draft, random: Random::new(0), goal: [0; 3], work_since_gain: 0 };
    let mut meter = limits.meter();
    let mut queue = BinaryHeap::new();
    while herd.draft.piece_count() < most && herd.work_since_gain < patience {
        meter.tick()?;
        // The heap gives the bare cell furthest from the goal. When it runs dry, a round begins.
        match queue.pop() {
            Some((_, position)) if herd.draft.is_empty(position) => {
                queue.extend(herd.drive(position))
            }
            Some(_) => {}
            None => {
                herd.goal = layout.point(free[herd.random.below(free.len())]);
                herd.work_since_gain += free.len();
                let bare = free.iter().filter(|&&position| herd.draft.is_empty(position));
                queue.extend(bare.map(|&position| herd.rank(position)));
            }
        }
    }
    Ok(())
}

/// The square of a position's distance from the goal, and the position, which breaks ties.
type Rank = (i64, usize);

struct Herd<'a, 'b> {
    draft: &'a mut Draft<'b>,
    random: Random,
    goal: Point,
    work_since_gain: usize,
}

impl Herd<'_, '_> {
    fn rank(&self, position: usize) -> Rank {
        let way = minus(self.draft.layout.point(position), self.goal);
        (way.iter().map(|&length| (length as i64).pow(2)).sum(), position)
    }

    /// Tries to cover a bare cell, and returns the cells that became bare instead.
    fn drive(&mut self, bare: usize) -> Vec<Rank> {
        for volume in VOLUMES {
            let (mut cells, lifted) = self.open_window(bare, volume);
            cells.sort_by_cached_key(|&position| Reverse(self.rank(position)));
            let pieces = self.repack(&cells, bare, lifted.len()).unwrap_or(lifted);
            for piece in pieces {
                self.draft.put(piece);
            }
            if !self.draft.is_empty(bare) {
                // Only nearer cells are driven on, so that each round comes to an end.
                let still_bare = cells.into_iter().filter(|&cell| self.draft.is_empty(cell));
                let ranks = still_bare.map(|cell| self.rank(cell));
                return ranks.filter(|&rank| rank < self.rank(bare)).collect();
            }
        }
        Vec::new()
    }

    /// Lifts the pieces that touch a random box around `bare`. Returns the cells and the pieces.
    fn open_window(&mut self, bare: usize, volume: usize) -> (Vec<usize>, Vec<Placement>) {
        let layout = Arc::clone(&self.draft.layout);
        let corner = self.random_box(volume);
        let centre = layout.point(bare);
        let origin: Point = from_fn(|axis| {
            let before = self.random.below(corner[axis] as usize + 1) as isize;
            (centre[axis] - before).clamp(0, layout.corner[axis] - corner[axis])
        });
        let origin = layout.position(origin);
        let in_box =
            points_up_to(corner).map(|point| origin + layout.position(point)).collect_vec();

        let mut cells = in_box.iter().copied().filter(|&at| self.draft.is_empty(at)).collect_vec();
        let mut lifted = Vec::new();
        for position in in_box {
            if let Some(piece) = self.draft.piece_on(position)
                && cells.len() + layout.positions(piece).count() <= MOST_CELLS
            {
                self.draft.lift(piece);
                cells.extend(layout.positions(piece));
                lifted.push(piece);
            }
        }
        (cells, lifted)
    }

    /// The last corner of a box of at most `volume` cells. Some are long and thin, for pieces that
    /// can only make room by sliding in a row.
    fn random_box(&mut self, volume: usize) -> Point {
        let mut corner = [0; 3];
        let mut left = volume;
        let first_axis = self.random.below(3);
        let room = self.draft.layout.corner;
        let axes = (0..3).map(|step| (first_axis + step) % 3).filter(|&axis| room[axis] > 0);
        for (later_axes, axis) in axes.collect_vec().into_iter().enumerate().rev() {
            // The last side takes all the volume that is left, and the others at most its root.
            let side = match later_axes {
                0 => left,
                _ => 1 + self.random.below(left.isqrt()),
            };
            corner[axis] = room[axis].min(side as isize - 1);
            left /= corner[axis] as usize + 1;
        }
        corner
    }

    /// More than `pieces` on the `cells`, or else as many that cover `bare`. The cells come furthest
    /// first, and the search leaves a cell bare only as a last resort.
    fn repack(&mut self, cells: &[usize], bare: usize, pieces: usize) -> Option<Vec<Placement>> {
        let mut window =
            Window::new(&self.draft.layout, cells, &self.draft.stock.real_pieces_left());
        window.shuffle(&mut self.random);
        if let Some(more) = window.find(pieces + 1, 0, EFFORT) {
            self.work_since_gain = 0;
            return Some(more);
        }
        let up_to_bare = cells.iter().take_while(|&&cell| cell != bare).count() + 1;
        let moved = window.find(pieces, up_to_bare, EFFORT);
        self.work_since_gain += window.work + 20 * cells.len();
        moved
    }
}
