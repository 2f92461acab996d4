//! Chooses patterns of colours for a set of pieces, and counts the colours under pieces and boards.
//!
//! A piece's *share* says how many cells of one colour it can cover, wherever it lies:
//!
//! ```text
//! chessboard     stripes        diagonals      spots
//! 0 1 0 1        0 0 0 0        0 1 2 3        0 2 0 2
//! 1 0 1 0        1 1 1 1        1 2 3 0        1 3 1 3
//!
//! ### 1 or 3     ### 1 or 3     #### 1         ## 1
//!  #             #                             ##
//! ```
//!
//! To move a piece only renames the colours under it. So one count for each orientation finds the
//! share, and it is the same for every colour. `balance.rs` turns shares into reasons for having no
//! tiling, and `pack/bounds.rs` into bounds on a packing.
//!
//! Each pattern looks once at the cells of every orientation. A board is looked at once in all.

use std::array::from_fn;

use itertools::{Itertools, iproduct};
use num_integer::{gcd, lcm};

use crate::colouring::{Pattern, Rule};
use crate::kind::Kind;
use crate::motion::Point;
use crate::shape::{bounds, extent};

/// How many cells of pieces may be coloured. A very large set gets only the first few patterns.
const MOST_WORK: usize = 4_000_000;

const AXES: [Point; 3] = [[1, 0, 0], [0, 1, 0], [0, 0, 1]];

/// The cells of one colour that a piece covers: from `least` to `most`, in multiples of `step`
/// above the least. The step is 0 if the number is always the same.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Share {
    pub(crate) least: usize,
    pub(crate) most: usize,
    pub(crate) step: usize,
}

/// The patterns that are worth trying, each with the share of every kind.
pub(crate) struct Palette {
    pub(crate) patterns: Vec<(Pattern, Vec<Share>)>,
    /// A distance after which all of them repeat.
    pub(crate) period: usize,
}

impl Palette {
    pub(crate) fn new(kinds: &[Kind], is_flat: bool) -> Self {
        let usable = kinds.iter().filter(|kind| kind.is_usable());
        let smallest = usable.min_by_key(|kind| kind.size());
        let work: usize = kinds.iter().map(|kind| kind.orientations.len() * kind.size()).sum();
        let mut palette = Self { patterns: Vec::new(), period: 1 };
        let patterns = smallest.map_or(Vec::new(), |kind| patterns_for(kind, is_flat));
        for pattern in patterns.into_iter().take(MOST_WORK.div_ceil(work.max(1))) {
            let shares = kinds.iter().map(|kind| share_of(kind, &pattern)).collect();
            palette.period = lcm(palette.period, pattern.period());
            palette.patterns.push((pattern, shares));
        }
        palette
    }

    /// For each pattern, how many of `points` have each colour. No coordinate may be negative.
    pub(crate) fn tally(&self, points: &[Point]) -> Vec<Vec<usize>> {
        // Cells that lie whole periods apart are alike in every pattern, so fold them together.
        let (_, last) = bounds(points);
        let sides = last.map(|last| self.period.min(last as usize + 1));
        let mut folded = vec![0; sides.iter().product()];
        for point in points {
            let [layer, row, column] = point.map(|number| number as usize % self.period);
            folded[(layer * sides[1] + row) * sides[2] + column] += 1;
        }
        let mut tallies = Vec::new();
        for (pattern, _) in &self.patterns {
            let mut tally = vec![0; pattern.colours()];
            let places = iproduct!(0..sides[0], 0..sides[1], 0..sides[2]);
            for ((layer, row, column), cells) in places.zip(&folded) {
                let point = [layer, row, column].map(|number| number as isize);
                tally[pattern.colour_of(point)] += cells;
            }
            tallies.push(tally);
        }
        tallies
    }
}

/// On a chessboard, the dark cells less the light ones.
pub(super) fn excess_of_dark(points: impl IntoIterator<Item = Point>) -> isize {
    points.into_iter().map(|point| if point.iter().sum::<isize>() % 2 == 0 { 1 } else { -1 }).sum()
}

/// How many more cells of one of those colours a piece covers than of the other. Moving a piece can
/// only swap its colours, so one orientation speaks for all.
pub(super) fn imbalance(kind: &Kind) -> isize {
    excess_of_dark(kind.orientations[0].cells().iter().copied()).abs()
}

/// A pattern tells most when it repeats within a piece, so the periods divide the piece's sides.
fn patterns_for(kind: &Kind, is_flat: bool) -> Vec<Pattern> {
    let sides = extent(kind.orientations[0].cells()).map(|last| last as usize + 1);
    let divides_a_side = |period: &usize| sides.iter().any(|side| side.is_multiple_of(*period));
    let periods = [2].into_iter().chain((3..=kind.size()).filter(divides_a_side));
    let mut patterns = periods.flat_map(|period| patterns_of(period, is_flat)).collect_vec();

    // A brick that may not turn covers one spot of a grid that has its own sides.
    let own_grid: [Rule; 3] = from_fn(|axis| Rule { factors: AXES[axis], period: sides[axis] });
    let own_grid = Pattern(own_grid.into_iter().filter(|rule| rule.period > 1).collect());
    if !own_grid.0.is_empty() && !patterns.contains(&own_grid) {
        patterns.push(own_grid);
    }
    // With many more colours than cells, a piece could avoid a colour at no cost.
    patterns.retain(|pattern| pattern.colours() <= 2 * kind.size());
    patterns
}

/// Diagonals, stripes and spots, as the factors of their rules.
fn patterns_of(period: usize, is_flat: bool) -> Vec<Pattern> {
    let [layer, row, column] = AXES;
    let mut all = if is_flat {
        vec![vec![[0, 1, 1]], vec![[0, 1, -1]], vec![row], vec![column], vec![row, column]]
    } else {
        let slopes = iproduct!([1, 0], [1, 0, -1], [1, 0, -1]).map(<[isize; 3]>::from);
        // Arrays compare as words do in a dictionary. So this keeps the slopes whose first factor
        // other than 0 is 1. Their negatives would only rename the colours.
        let mut all = slopes.filter(|&slope| slope > [0; 3]).map(|slope| vec![slope]).collect_vec();
        all.extend([vec![layer, row], vec![layer, column], vec![row, column], AXES.to_vec()]);
        all.push(vec![[1, 1, 0], [0, 1, 1]]);
        all
    };
    // To subtract and to add are the same modulo 2.
    all.retain(|rules| period > 2 || !rules.as_flattened().contains(&-1));
    let pattern = |rules: Vec<Point>| {
        Pattern(rules.iter().map(|&factors| Rule { factors, period }).collect())
    };
    all.into_iter().map(pattern).collect()
}

fn share_of(kind: &Kind, pattern: &Pattern) -> Share {
    let colours = pattern.colours();
    // How many cells of each colour lie under each orientation.
    let mut counts = vec![0; kind.orientations.len() * colours];
    for (shape, tally) in kind.orientations.iter().zip(counts.chunks_mut(colours)) {
        for &cell in shape.cells() {
            tally[pattern.colour_of(cell)] += 1;
        }
    }
    let least = counts.iter().copied().min().unwrap_or(0);
    let most = counts.iter().copied().max().unwrap_or(0);
    let step = counts.iter().map(|cells| cells - least).fold(0, gcd);
    Share { least, most, step }
}
