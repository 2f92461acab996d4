//! Proves that some cells must stay bare, by weights under which every piece weighs nothing.
//!
//! Then the bare cells weigh as much as the whole board. For straight trominoes, take weights that
//! repeat every three cells, and in which every three in a row or a column add up to 0:
//!
//! ```text
//!    1     10    -11      1
//!  100   1000  -1100    100
//! -101  -1010   1111   -101
//!    1     10    -11      1
//! ```
//!
//! This board weighs 1, so a packing with one bare cell has it in a corner. Block the second cell,
//! and the board weighs -9. No fewer than three cells weigh that, so only 4 pieces fit on the 15.
//! Unlike a single colour, such weights make the bare cells suit many colourings at once.
//!
//! The weights solve one linear equation for each placement within a period, modulo a prime. The
//! sums of a few of them are then listed, up to a fixed number. Neither grows with the board.

use backtracking_core::Random;
use itertools::{Itertools, iproduct, izip};
use rustc_hash::FxHashSet;

use super::blocks::points_up_to;
use crate::fast::layout::Layout;
use crate::motion::Point;

const PRIME: u64 = (1 << 31) - 1;

/// The most classes, equations between their weights, and sums that are listed. A *class* is the
/// cells that lie whole periods apart, and so have the same weight.
const MOST_CLASSES: usize = 125;
const MOST_EQUATIONS: usize = 2_000;
const MOST_SUMS: usize = 1_000_000;

/// Every packing leaves at least so many of the layout's cells bare. The weights repeat after
/// `period` cells along each axis.
pub(crate) fn least_bare(layout: &Layout<'_>, period: usize) -> usize {
    let sides = layout.corner.map(|last| if last == 0 { 1 } else { period as isize });
    let classes = sides.iter().fold(1, |all: usize, &side| all.saturating_mul(side as usize));
    let is_real = |kind: usize| !layout.kinds[kind].is_bare();
    let shapes = layout.orientations.iter().filter(|it| is_real(it.kind)).collect_vec();
    if classes > MOST_CLASSES || classes * shapes.len() > MOST_EQUATIONS {
        return 0;
    }
    let class_of = |point: Point| {
        izip!(point, sides).fold(0, |class, (at, side)| class * side + at.rem_euclid(side)) as usize
    };

    // Each placement says how many cells it has in each class.
    let mut equations = Vec::new();
    for anchor in points_up_to(sides.map(|side| side - 1)) {
        for orientation in &shapes {
            let mut equation = vec![0; classes];
            for cell in orientation.shape.cells() {
                equation[class_of(std::array::from_fn(|axis| anchor[axis] + cell[axis]))] += 1;
            }
            equations.push(equation);
        }
    }
    let weights = weightless(&equations, classes);
    let free = layout.free_positions();
    let total: u64 = free.map(|position| weights[class_of(layout.point(position))]).sum();
    fewest_terms(&weights, total % PRIME)
}

/// Weights under which every equation comes to 0. Any such weights give a true bound, and random
/// ones the best, since different choices of bare cells then seldom weigh the same.
fn weightless(equations: &[Vec<u64>], classes: usize) -> Vec<u64> {
    // Start with a basis of all weights, and let each equation take one vector out of it.
    let unit = |one: usize| (0..classes).map(|class| u64::from(class == one)).collect_vec();
    let mut basis = (0..classes).map(unit).collect_vec();
    for equation in equations {
        let value =
            |weights: &[u64]| izip!(equation, weights).map(|(a, b)| a * b).sum::<u64>() % PRIME;
        let Some(index) = basis.iter().position(|weights| value(weights) != 0) else { continue };
        let pivot = basis.swap_remove(index);
        // Mix the pivot into each other vector so that this equation comes to 0. The earlier
        // equations came to 0 for both, so they still do. Subtracting from `PRIME` negates.
        for weights in &mut basis {
            *weights = combined(value(&pivot), weights, PRIME - value(weights), &pivot);
        }
    }
    // Every vector that is left solves all the equations, and so does any mixture of them.
    let mut random = Random::new(0);
    let mut mixture = vec![0; classes];
    for weights in &basis {
        mixture = combined(1, &mixture, random.below(PRIME as usize) as u64, weights);
    }
    mixture
}

/// So many times the first vector plus so many times the second.
fn combined(first_times: u64, first: &[u64], second_times: u64, second: &[u64]) -> Vec<u64> {
    izip!(first, second).map(|(a, b)| (first_times * a + second_times * b) % PRIME).collect()
}

/// A lower bound on how many `weights`, each taken any number of times, add up to `total`.
fn fewest_terms(weights: &[u64], total: u64) -> usize {
    // Meet in the middle: add terms to 0 and take them from the total, in turn. The two sets share
    // a number exactly when `terms` weights can make the total. To stop early only makes the bound
    // lower.
    let mut ends = [0, total].map(|start| FxHashSet::from_iter([start]));
    let mut terms = 0;
    let mut listed = 0;
    while ends[0].is_disjoint(&ends[1]) {
        let is_adding = terms % 2 == 0;
        let end = &mut ends[terms % 2];
        listed += end.len() * weights.len();
        if listed > MOST_SUMS {
            break;
        }
        let next = |(&sum, &weight): (&u64, &u64)| {
            if is_adding { sum + weight } else { sum + PRIME - weight }
        };
        *end = iproduct!(end.iter(), weights).map(next).map(|sum| sum % PRIME).collect();
        terms += 1;
    }
    terms
}
