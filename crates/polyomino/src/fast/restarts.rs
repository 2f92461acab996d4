//! Finds one tiling by many different pieces, such as the 35 hexominoes, by trying again and again.
//!
//! A search that has placed twenty pieces badly can spend years on the other fifteen. Three things
//! help:
//!
//! 1. **Awkward pieces first.** Early on, any piece fits somewhere. At the end, only plump pieces
//!    with many orientations are likely to, so they are saved for it.
//! 2. **Keep the colours in reach.** On a chessboard, 24 hexominoes cover three dark and three
//!    light cells, and 11 cover two more of one colour. If the empty cells have four more dark
//!    than light, then two of those 11 must still be left.
//! 3. **Restart.** After a budget of steps, shuffle the order a little and begin again.
//!
//! The budgets grow, and a search that ends within its budget has seen the whole tree. So "none" is
//! proved here too, in about twice the time of one whole search. The shuffles are seeded.

use std::cell::Cell;
use std::sync::Arc;

use backtracking_core::{LimitError, Limits, Random, Search, first};
use exact_cover::{Choice, Covering};
use itertools::Itertools;

use super::budget::{Budget, Outcome, UNBOUNDED};
use super::colours::{excess_of_dark, imbalance};
use super::exact::Exact;
use super::layout::{Layout, Placement};
use super::steering::{Steered, Steering};
use super::survey::{EXACT_SAMPLE, Survey};
use super::symmetry::Symmetries;
use crate::kind::Kind;
use crate::motion::Point;
use crate::shape::minus;

/// So many kinds of piece are worth shuffling. Two sets of pentominoes in 4 by 5 by 6 need that.
pub(crate) const MANY_KINDS: usize = 6;

/// The steps of the first try. Each later one has a hundredth more.
const FIRST_TRY: u64 = 20_000;

/// How far a shuffle may raise the ease of a piece.
const SHUFFLE: usize = 20;

/// Looks for a tiling for about `most_steps`. It gives up at once if the table would be too large.
pub(crate) fn solve_by_restarts(
    layout: &Arc<Layout<'_>>,
    most_steps: u64,
    limits: &Limits,
) -> Result<Outcome, LimitError> {
    let Some(exact) = Exact::new(&Symmetries::none(layout), &[]) else {
        return Ok(Outcome::GaveUp);
    };
    // The table is small, and the memory limit must not change which tiling guides a list.
    let covering = exact.problem.search(&limits.clone().with_memory(usize::MAX))?;
    // A shuffle of a few kinds changes little, so then the first try is the only one.
    let whole_tree = match layout.kinds.len() {
        ..MANY_KINDS => 0.0,
        _ => Survey::of(covering.clone(), EXACT_SAMPLE, limits)?.nodes,
    };
    let effects = &exact.placements.iter().map(|&it| Effect::of(it, layout)).collect_vec();
    let excess = excess_of_dark(layout.free_positions().map(|position| layout.point(position)));
    let reach_of = |(kind, &copies): (&Kind, &usize)| imbalance(kind) * copies as isize;
    let reach = layout.kinds.iter().zip(&exact.most).map(reach_of).sum();
    let eases = layout.kinds.iter().map(ease).collect_vec();
    // A call with a larger budget should not repeat the tries of one with a smaller.
    let mut random = Random::new(most_steps);
    let mut spent = 0;
    while spent < most_steps {
        // Once the tries have cost as much as the whole tree would, search that to its end.
        let has_tried_enough = spent as f64 >= whole_tree;
        let allowed = if has_tried_enough { UNBOUNDED } else { FIRST_TRY + spent / 100 };
        let allowed = allowed.min(most_steps - spent);
        let turns = eases.iter().map(|ease| ease + random.below(SHUFFLE) as isize).collect();
        let steps = Cell::new(allowed);
        let order = Order { effects, turns, excess, reach };
        let search = Steered { search: covering.clone(), by: order };
        if let Some(path) = first(&mut Steered { search, by: Budget(&steps) }, limits)? {
            let solution = path.iter().map(|choice| choice.option()).collect_vec();
            return Ok(Outcome::Found(exact.placements_of(&solution)));
        }
        if steps.get() > 0 {
            return Ok(Outcome::Impossible);
        }
        spent += allowed;
    }
    Ok(Outcome::GaveUp)
}

/// A guess at how readily a piece fits.
fn ease(kind: &Kind) -> isize {
    let cells = kind.orientations[0].cells();
    let touch =
        |&(&a, &b): &(&Point, &Point)| minus(a, b).map(isize::abs).iter().sum::<isize>() == 1;
    // A *joint* is a pair of cells that touch, and the product meets each pair twice. Any piece
    // needs one joint fewer than it has cells. More joints make it plump.
    let joints = cells.iter().cartesian_product(cells).filter(touch).count() as isize / 2;
    let plumpness = joints + 1 - cells.len() as isize;
    let freedom = kind.orientations.len().ilog2() as isize;
    20 * plumpness + 10 * freedom - 10 * imbalance(kind)
}

/// What taking an option does: which kind it uses, and the excess of dark under it.
struct Effect {
    kind: usize,
    excess: isize,
}

impl Effect {
    fn of(placement: Placement, layout: &Layout<'_>) -> Self {
        let points = layout.positions(placement).map(|position| layout.point(position));
        Self { kind: layout.kind_of(placement), excess: excess_of_dark(points) }
    }
}

/// Has the exact cover try the pieces in a given order, with an eye on the colours.
struct Order<'a> {
    effects: &'a [Effect],
    /// For each kind, a number that is lower the sooner it is tried.
    turns: Vec<isize>,
    /// The excess of dark among the empty cells.
    excess: isize,
    /// The largest excess that the pieces which are left could make up for.
    reach: isize,
}

impl<'a> Steering<Covering> for Order<'a> {
    fn choices(&self, covering: &Covering) -> impl Iterator<Item = Choice> + use<'a> {
        let turn = |choice: &Choice| self.turns[self.effects[choice.option()].kind];
        covering.choices().sorted_by_key(turn)
    }

    fn allows(&self, choice: Choice) -> bool {
        let excess = self.effects[choice.option()].excess;
        // The pieces that are left after this one must be able to make up for the excess that is
        // left.
        (self.excess - excess).abs() <= self.reach - excess.abs()
    }

    fn apply(&mut self, choice: Choice) {
        let excess = self.effects[choice.option()].excess;
        self.excess -= excess;
        self.reach -= excess.abs();
    }

    fn undo(&mut self, choice: Choice) {
        let excess = self.effects[choice.option()].excess;
        self.excess += excess;
        self.reach += excess.abs();
    }
}
