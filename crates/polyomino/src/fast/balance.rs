//! Shows by a colouring that there is no tiling.
//!
//! The shares of `colours.rs` add up to what all the pieces of a tiling cover of one colour. That
//! total has a least, a most and a remainder, and the board must agree with all three. On 10 by 10:
//!
//! - Each straight tetromino covers 1 cell of every fourth diagonal, so the 25 of them cover 25.
//!   But one such set of diagonals has 26 cells.
//! - Each T-tetromino covers 1 or 3 dark cells of a chessboard, so the 25 of them cover an odd
//!   number. But 50 cells are dark.
//!
//! It need not be known how many copies of each kind are used: the area is enough. Each pattern
//! sorts the kinds twice.

use std::ops::RangeInclusive;

use itertools::{Itertools, izip};
use num_integer::gcd;

use super::colours::{Palette, Share};
use crate::board::Board;
use crate::colouring::Colouring;
use crate::kind::{Kind, Supply};
use crate::motion::Point;
use crate::obstacle::Obstacle;

/// Why pieces with a total `area` cannot tile the `free` cells, of which the rest would stay bare.
pub(crate) fn wrong_colours(
    board: &Board,
    free: &[usize],
    area: usize,
    kinds: &[Kind],
) -> Option<Obstacle> {
    let supply_of = |kind: &Kind| match kind.is_bare() {
        true => Supply::exactly(0),
        false => Supply { least: kind.least(), most: kind.most() },
    };
    let optional = free.iter().copied().filter(|&cell| board.is_optional(cell)).collect_vec();
    let choice = Choice::new(kinds, kinds.iter().map(supply_of).collect(), area);
    let palette = Palette::new(kinds, board.layers() == 1);
    choice.clash(&palette, &board.points(free), &board.points(&optional))
}

/// The pieces that a tiling may be made of.
pub(crate) struct Choice {
    sizes: Vec<usize>,
    supplies: Vec<Supply>,
    area: usize,
    /// The area that is left when each kind has been used its least.
    open_area: usize,
}

impl Choice {
    /// Some copies within the `supplies` must add up to `area`.
    pub(crate) fn new(kinds: &[Kind], mut supplies: Vec<Supply>, area: usize) -> Self {
        let sizes = kinds.iter().map(Kind::size).collect_vec();
        let total = |supplies: &[Supply], copies: fn(&Supply) -> usize| -> u64 {
            izip!(&sizes, supplies).map(|(size, supply)| (size * copies(supply)) as u64).sum()
        };
        // The area narrows the ranges. No kind can have more than the others leave room for,
        let room = area - total(&supplies, |supply| supply.least) as usize;
        for (size, supply) in izip!(&sizes, &mut supplies) {
            supply.most = supply.most.min(supply.least + room / size);
        }
        // and none can do without more than all of them together have to spare.
        let surplus = total(&supplies, |supply| supply.most) - area as u64;
        for (&size, supply) in izip!(&sizes, &mut supplies) {
            let unneeded = (surplus / size as u64).min(supply.most as u64) as usize;
            supply.least = supply.least.max(supply.most - unneeded);
        }
        let open_area = area - total(&supplies, |supply| supply.least) as usize;
        Self { sizes, supplies, area, open_area }
    }

    /// The first colour on which the pieces and the `cells` disagree. Some cells are `optional`.
    fn clash(&self, palette: &Palette, cells: &[Point], optional: &[Point]) -> Option<Obstacle> {
        let bare = cells.len() - self.area;
        let tallies = izip!(&palette.patterns, palette.tally(cells), palette.tally(optional));
        for ((pattern, shares), tally, optional_tally) in tallies {
            let covered = self.range(shares);
            let (remainder, divisor) = self.remainder(shares);
            for (colour, (coloured, may_be_bare)) in izip!(tally, optional_tally).enumerate() {
                // Of the cells that stay bare, this colour takes at most its own optional ones, and
                // at least those for which the other colours have no room.
                let most_bare = bare.min(may_be_bare);
                let least_bare = bare.saturating_sub(optional.len() - may_be_bare);
                let needed = coloured - most_bare..=coloured - least_bare;
                let colouring = || Colouring { pattern: pattern.clone(), colour };
                if needed.end() < covered.start() || covered.end() < needed.start() {
                    return Some(Obstacle::ColourCount { colouring: colouring(), needed, covered });
                }
                if divisor > 1 && !needed.clone().any(|number| number % divisor == remainder) {
                    let colouring = colouring();
                    return Some(Obstacle::ColourRemainder {
                        colouring,
                        needed,
                        remainder,
                        divisor,
                    });
                }
            }
        }
        None
    }

    /// Whether the pieces may fit on cells with these `tallies`, of which any may stay bare.
    pub(crate) fn may_fit(&self, palette: &Palette, tallies: &[Vec<usize>]) -> bool {
        for ((_, shares), tally) in izip!(&palette.patterns, tallies) {
            let covered = self.range(shares);
            let (remainder, divisor) = self.remainder(shares);
            // In each colour, find the most cells that the range and the remainder allow. Over all
            // the colours, those must come to the area of the pieces.
            let mut usable = 0;
            for &coloured in tally {
                let mut numbers = *covered.start()..=coloured.min(*covered.end());
                match numbers.rfind(|number| number % divisor.max(1) == remainder) {
                    Some(most) => usable += most,
                    None => return false,
                }
            }
            if usable < self.area {
                return false;
            }
        }
        true
    }

    /// No fewer and no more cells of a colour are covered.
    fn range(&self, shares: &[Share]) -> RangeInclusive<usize> {
        let coloured = shares.iter().map(|share| share.least).collect_vec();
        // The most of the colour is covered where the least of all the others is.
        let others = izip!(&self.sizes, shares).map(|(size, share)| size - share.most);
        self.least_total(&coloured)..=self.area - self.least_total(&others.collect_vec())
    }

    /// A lower bound on what the pieces weigh together, given the weight of one of each kind.
    fn least_total(&self, weights: &[usize]) -> usize {
        let mut total = izip!(weights, &self.supplies).map(|(each, it)| each * it.least).sum();
        // Fill the open area with the kinds that are lightest for their size. The last piece may
        // be cut, which can only make the total less.
        let lightest_first = (0..weights.len())
            .sorted_by(|&a, &b| (weights[a] * self.sizes[b]).cmp(&(weights[b] * self.sizes[a])));
        let mut open_area = self.open_area;
        for kind in lightest_first {
            let Supply { least, most } = self.supplies[kind];
            let filled = open_area.min((most - least) * self.sizes[kind]);
            total += (filled * weights[kind]).div_ceil(self.sizes[kind]);
            open_area -= filled;
        }
        total
    }

    /// The remainder that the covered cells of a colour always leave, and its divisor. The divisor
    /// is 0 if their number is always the same.
    fn remainder(&self, shares: &[Share]) -> (usize, usize) {
        let mut coloured = 0;
        let mut divisor = 0;
        // Up to multiples of the divisor, any choice of spare pieces is some number of this unit.
        let mut unit = Amount { area: 0, coloured: 0 };
        for (&size, supply, share) in izip!(&self.sizes, &self.supplies, shares) {
            coloured += (supply.least * share.least) as i64;
            if supply.most > 0 {
                // Moving a piece changes the total by a multiple of its step.
                divisor = gcd(divisor, share.step as i64);
            }
            if supply.most > supply.least {
                // So does trading some pieces for others of the same area.
                let piece = Amount { area: size as i64, coloured: share.least as i64 };
                divisor = gcd(divisor, unit.absorb(piece));
            }
            if divisor > 0 {
                unit.coloured %= divisor;
            }
        }
        // The spare pieces fill the open area, which fixes how many units they come to.
        if unit.area > 0 {
            coloured += self.open_area as i64 / unit.area * unit.coloured;
        }
        (coloured.rem_euclid(divisor.max(1)) as usize, divisor as usize)
    }
}

/// What some pieces cover, less what some others do.
#[derive(Clone, Copy)]
struct Amount {
    area: i64,
    coloured: i64,
}

impl Amount {
    /// Euclid's algorithm on the two areas, with the coloured cells carried along. This amount ends
    /// with their greatest common divisor, and the other with no area: its coloured cells are returned.
    fn absorb(&mut self, mut other: Self) -> i64 {
        while other.area > 0 {
            let times = self.area / other.area;
            self.area -= times * other.area;
            self.coloured -= times * other.coloured;
            std::mem::swap(self, &mut other);
        }
        other.coloured
    }
}
