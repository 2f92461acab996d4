//! The complete search for the most pieces, by branch and bound.
//!
//! A bare cell is treated as one more piece, of one cell, so the tiling searches serve unchanged.
//! The search works in rounds, each with an *aim*. For L-trominoes on 3 by 3:
//!
//! 1. Pack greedily. That places 2 pieces.
//! 2. By area alone 3 would fit. So aim at 3, and turn back wherever the pieces so far and a bound
//!    for the empty cells come to less: here, at the first bare cell.
//! 3. That round finds nothing. So no more than 2 fit, and the greedy packing is the best.
//!
//! A high aim prunes far harder than the best packing so far would. So the aim starts at the bound,
//! and drops by 1, 2, 4 and so on. A round can take time exponential in the narrow side.

use std::ops::RangeInclusive;
use std::sync::Arc;

use backtracking_core::{
    Bounded, Keyed, LimitError, Limits, Search, Unproved, first, minimize_keyed,
};
use itertools::izip;

use super::bounds::{Weighing, Weights};
use crate::fast::fastest::with_search;
use crate::fast::layout::{Layout, Placement, placements};
use crate::fast::steering::{Steered, Steering};
use crate::kind::Kind;

/// What is known about one part of the board. The last kind of its layout is the bare cell.
pub(crate) struct Part<'a> {
    pub(crate) layout: Arc<Layout<'a>>,
    /// The pieces of the best packing so far.
    pub(crate) best: Vec<Placement>,
    /// It is proved that no more pieces fit.
    pub(crate) most: usize,
    /// The colourings that are worth watching during a search.
    pub(crate) weighings: Vec<Weighing>,
}

impl<'a> Part<'a> {
    pub(crate) fn new(layout: Arc<Layout<'a>>) -> Self {
        Self { layout, best: Vec::new(), most: usize::MAX, weighings: Vec::new() }
    }

    pub(crate) fn is_settled(&self) -> bool {
        self.best.len() == self.most
    }

    /// Brings the best packing and the bound together, unless that takes more than `most_nodes`.
    pub(crate) fn search(&mut self, most_nodes: u64, limits: &Limits) -> Result<(), LimitError> {
        if self.is_settled() {
            return Ok(());
        }
        with_search!(&self.layout, None, |search| self.run(search, most_nodes, limits))
    }

    fn run(
        &mut self,
        search: impl Keyed<Choice: Into<Placement>>,
        most_nodes: u64,
        limits: &Limits,
    ) -> Result<(), LimitError> {
        let mut packing = Steered { search, by: Account::new(&self.layout, &self.weighings) };
        let real_pieces = |path: &[_]| {
            placements(path).filter(|piece| !self.layout.is_bare(piece.orientation)).collect()
        };
        if self.best.is_empty() {
            // The bare cell is tried last, so with no aim the first solution is the greedy one.
            let greedy = first(&mut packing, limits)?.expect("a cell can always stay bare");
            self.best = real_pieces(&greedy);
        }
        self.most = self.most.min(packing.by.most_pieces());
        packing.by.nodes_left = most_nodes;
        let mut drop = 1;
        while self.best.len() < self.most && packing.by.nodes_left > 0 {
            let lowest = (self.most + 1).saturating_sub(drop).max(self.best.len() + 1);
            packing.by.aim = lowest..=self.most;
            let outcome = minimize_keyed(&mut packing, limits);
            // A packing counts even if a limit has stopped the round.
            if let Ok(Some(found)) | Err(Unproved { best: Some(found), .. }) = &outcome {
                self.best = real_pieces(&found.path);
            }
            outcome.map_err(|stopped| stopped.limit)?;
            // Only a round that ran to its end has proved anything. Either it found the best
            // packing, or none has as many pieces as `lowest`.
            if packing.by.nodes_left > 0 {
                self.most = self.best.len().max(lowest - 1);
            }
            drop *= 2;
        }
        Ok(())
    }
}

/// What a partial packing has used up, and what it is after. This steers a tiling search.
struct Account<'a> {
    layout: &'a Layout<'a>,
    pieces: usize,
    /// The copies of each real kind that may still be used.
    supply: Vec<usize>,
    sizes: Weights,
    /// The cells that are neither covered nor left bare yet.
    empty: usize,
    /// Each weighing, with what those cells weigh in it.
    weighings: Vec<(&'a Weighing, usize)>,
    /// For each weighing, the weight of each position.
    cell_weights: Vec<Vec<u8>>,
    /// The numbers of pieces that this round looks for. Any more are ruled out already.
    aim: RangeInclusive<usize>,
    nodes_left: u64,
}

impl<'a> Account<'a> {
    fn new(layout: &'a Layout<'a>, weighings: &'a [Weighing]) -> Self {
        let real_kinds = &layout.kinds[..layout.kinds.len() - 1];
        let cell_weights = |weighing: &Weighing| {
            (0..layout.cells.len()).map(|at| weighing.weight_of(layout.point(at)) as u8).collect()
        };
        Self {
            layout,
            pieces: 0,
            supply: real_kinds.iter().map(Kind::most).collect(),
            sizes: Weights::new(real_kinds.iter().map(Kind::size)),
            empty: layout.area,
            weighings: weighings.iter().map(|weighing| (weighing, weighing.total)).collect(),
            cell_weights: weighings.iter().map(cell_weights).collect(),
            aim: 0..=0,
            nodes_left: u64::MAX,
        }
    }

    /// No packing that goes on from here has more pieces.
    #[inline(always)]
    fn most_pieces(&self) -> usize {
        let mut further = self.sizes.most_pieces(self.empty, &self.supply);
        for &(weighing, total) in &self.weighings {
            further = further.min(weighing.weights.most_pieces(total, &self.supply));
        }
        self.pieces + further
    }

    /// Books a placement with a `sign` of 1, and takes it back with -1.
    #[inline(always)]
    fn book(&mut self, placement: Placement, sign: isize) {
        let orientation = &self.layout.orientations[placement.orientation];
        if let Some(supply) = self.supply.get_mut(orientation.kind) {
            *supply = supply.strict_sub_signed(sign);
            self.pieces = self.pieces.strict_add_signed(sign);
        }
        self.empty = self.empty.strict_sub_signed(sign * orientation.offsets.len() as isize);
        for ((_, total), weights) in izip!(&mut self.weighings, &self.cell_weights) {
            let weight: isize =
                self.layout.positions(placement).map(|at| weights[at] as isize).sum();
            *total = total.strict_sub_signed(sign * weight);
        }
    }
}

impl<'a, S: Search<Choice: Into<Placement>>> Steering<S> for Account<'a> {
    fn choices(&self, search: &S) -> impl Iterator<Item = S::Choice> + use<'a, S> {
        // Bound: offer nothing once the aim is out of reach.
        let goes_on = self.nodes_left > 0 && self.most_pieces() >= *self.aim.start();
        search.choices().take(if goes_on { usize::MAX } else { 0 })
    }

    fn allows(&self, _: S::Choice) -> bool {
        self.nodes_left > 0
    }

    fn apply(&mut self, choice: S::Choice) {
        self.book(choice.into(), 1);
        self.nodes_left = self.nodes_left.saturating_sub(1);
    }

    fn undo(&mut self, choice: S::Choice) {
        self.book(choice.into(), -1);
    }

    fn is_solution(&self, _: &S) -> bool {
        // Unlike a tiling, a packing may leave pieces over.
        self.empty == 0 && self.pieces >= *self.aim.start()
    }
}

/// The cost of a packing is the pieces by which it falls short of the highest aim.
impl<S: Search<Choice: Into<Placement>>> Bounded for Steered<S, Account<'_>> {
    fn cost(&self) -> u64 {
        (self.by.aim.end() - self.by.pieces) as u64
    }

    fn lower_bound(&self) -> u64 {
        // With a single aim, `choices` has the bound already, and the first packing ends the round.
        if self.by.aim.start() == self.by.aim.end() {
            return 0;
        }
        self.by.aim.end().saturating_sub(self.by.most_pieces()) as u64
    }
}
