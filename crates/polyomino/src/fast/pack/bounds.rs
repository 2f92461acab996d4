//! Proves that no more than so many pieces fit, by giving each cell a weight.
//!
//! If the board weighs `total`, and every piece weighs at least `w` wherever it lies, then at most
//! `total / w` pieces fit. With 1 on every cell, that is the bound by area. The other weights are 1
//! on one colour of a pattern of `colours.rs`, or on all but one. For 2 by 2 squares on 5 by 5:
//!
//! ```text
//! 0 0 0 0 0
//! 0 1 0 1 0      The area would allow 6 squares.
//! 0 0 0 0 0      But each weighs 1, and the board weighs 4.
//! 0 1 0 1 0      So at most 4 fit.
//! 0 0 0 0 0
//! ```
//!
//! The remainders of `balance.rs` may lower the bound further. An odd number of T-tetrominoes covers
//! an odd number of dark cells, so 10 by 10 holds 24 of them and not 25.
//!
//! All this takes one pass over the cells, and one over the kinds for each colour.

use std::cmp::Ordering;

use itertools::{Itertools, izip};

use crate::colouring::Pattern;
use crate::fast::balance::Choice;
use crate::fast::colours::Palette;
use crate::fast::layout::Layout;
use crate::kind::{Kind, Supply};
use crate::motion::Point;

/// The most weighings that a search keeps up to date.
const MOST_WATCHED: usize = 8;

/// Each kind with the least that one copy weighs, lightest first.
#[derive(Clone)]
pub(crate) struct Weights(Vec<(usize, usize)>);

impl Weights {
    pub(crate) fn new(of_each_kind: impl Iterator<Item = usize>) -> Self {
        Self(of_each_kind.enumerate().sorted_by_key(|&(_, weight)| weight).collect())
    }

    /// The most pieces that weigh no more than `total` together, with a `supply` of each kind.
    #[inline(always)]
    pub(crate) fn most_pieces(&self, mut total: usize, supply: &[usize]) -> usize {
        // Take the lightest kinds first, since no other choice makes the total go further.
        let mut pieces: usize = 0;
        for &(kind, weight) in &self.0 {
            if weight > total {
                break;
            }
            // A kind that can weigh nothing is limited only by its supply.
            let fitting = supply[kind].min(total.checked_div(weight).unwrap_or(usize::MAX));
            total -= fitting * weight;
            pieces = pieces.saturating_add(fitting);
        }
        pieces
    }
}

/// Weights on the cells, and what follows for the pieces and the board.
pub(crate) struct Weighing {
    pattern: Pattern,
    colour: usize,
    /// Whether the weight is on the cells of that colour, or on all the others.
    is_on_colour: bool,
    pub(crate) weights: Weights,
    pub(crate) total: usize,
}

impl Weighing {
    pub(crate) fn weight_of(&self, point: Point) -> usize {
        usize::from((self.pattern.colour_of(point) == self.colour) == self.is_on_colour)
    }
}

/// Bounds for one set of pieces, on any cells of a layout.
pub(crate) struct Bounds {
    /// The real kinds, as the sweep sees them.
    kinds: Vec<Kind>,
    pub(crate) supply: Vec<usize>,
    sizes: Weights,
    pub(crate) palette: Palette,
}

impl Bounds {
    pub(crate) fn new(layout: &Layout<'_>, supply_of: impl Fn(&Kind) -> Option<Supply>) -> Self {
        let mut kinds = Vec::new();
        for kind in layout.kinds.iter().filter(|kind| !kind.is_bare()) {
            let mut swept = Kind { supply: supply_of(kind), ..kind.clone() };
            let mut shapes = layout.shapes_of(kind);
            // An orientation that fits nowhere would only loosen the bounds.
            shapes.retain(|shape| shape.fits_within(layout.corner));
            if shapes.is_empty() {
                swept.supply = Some(Supply::exactly(0));
            } else {
                swept.orientations = shapes;
            }
            kinds.push(swept);
        }
        Self {
            supply: kinds.iter().map(Kind::most).collect(),
            sizes: Weights::new(kinds.iter().map(Kind::size)),
            palette: Palette::new(&kinds, layout.is_flat()),
            kinds,
        }
    }

    pub(crate) fn most_by_area(&self, area: usize) -> usize {
        self.sizes.most_pieces(area, &self.supply)
    }

    /// No more pieces fit on `points`.
    pub(crate) fn most_pieces(&self, points: &[Point]) -> usize {
        let mut most = self.most_by_area(points.len());
        if let Some(tightest) = self.tightest(points).first() {
            most = most.min(self.most_by(tightest));
        }
        // Lower the bound while it is known which sizes so many pieces have, and their colours
        // cannot fit.
        let tallies = self.palette.tally(points);
        while let Some(choice) = self.choice_of(most, points.len())
            && !choice.may_fit(&self.palette, &tallies)
        {
            most -= 1;
        }
        most
    }

    /// The weighings that say about as much as the area or more, best first.
    pub(crate) fn tightest(&self, points: &[Point]) -> Vec<Weighing> {
        let loosest = self.most_by_area(points.len()) + 1;
        let mut found = Vec::new();
        for ((pattern, shares), tally) in izip!(&self.palette.patterns, self.palette.tally(points))
        {
            // A piece weighs least on a colour where it covers the fewest cells of it, and least on
            // the other colours where it covers the most.
            let on = Weights::new(shares.iter().map(|share| share.least));
            let off =
                Weights::new(izip!(&self.kinds, shares).map(|(it, share)| it.size() - share.most));
            for (colour, coloured) in tally.into_iter().enumerate() {
                let both = [(true, &on, coloured), (false, &off, points.len() - coloured)];
                for (is_on_colour, weights, total) in both {
                    if weights.most_pieces(total, &self.supply) <= loosest {
                        let pattern = pattern.clone();
                        let weights = weights.clone();
                        found.push(Weighing { pattern, colour, is_on_colour, weights, total });
                    }
                }
            }
        }
        // The weight on a single colour runs out sooner than that on all the others.
        found.sort_by_cached_key(|weighing| (self.most_by(weighing), !weighing.is_on_colour));
        found.truncate(MOST_WATCHED);
        found
    }

    fn most_by(&self, weighing: &Weighing) -> usize {
        weighing.weights.most_pieces(weighing.total, &self.supply)
    }

    /// The supplies from which so many `pieces` must come, if only the smallest have room in
    /// `area`. It is `None` if a larger piece may have room too, since their total area is then not
    /// known.
    fn choice_of(&self, pieces: usize, area: usize) -> Option<Choice> {
        // Take the smallest pieces, and note their area and the largest size among them.
        let mut wanted = pieces;
        let mut least_area = 0;
        let mut last_size = 0;
        for &(kind, size) in &self.sizes.0 {
            let copies = self.supply[kind].min(wanted);
            wanted -= copies;
            least_area += copies * size;
            if copies > 0 {
                last_size = size;
            }
        }
        // A piece could give way to a larger one, unless the bare cells are too few for that.
        let sizes = self.kinds.iter().filter(|kind| kind.most() > 0).map(Kind::size);
        let sizes = sizes.sorted().dedup().collect_vec();
        let can_grow =
            |pair: &[usize]| pair[0] <= last_size && least_area + pair[1] - pair[0] <= area;
        if pieces == 0 || sizes.windows(2).any(can_grow) {
            return None;
        }
        let supply_of = |kind: &Kind| match kind.size().cmp(&last_size) {
            Ordering::Less => Supply::exactly(kind.most()),
            Ordering::Equal => Supply { least: 0, most: kind.most() },
            Ordering::Greater => Supply::exactly(0),
        };
        Some(Choice::new(&self.kinds, self.kinds.iter().map(supply_of).collect(), least_area))
    }
}
