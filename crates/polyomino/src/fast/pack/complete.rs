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

use std::ops::{ControlFlow, RangeInclusive};
use std::sync::Arc;

use backtracking_core::{Bounded, Keyed, LimitError, Limits, Search, minimize_keyed, visit};
use itertools::{Itertools, izip};

use super::bounds::{Weighing, Weights};
use crate::fast::fastest::with_search;
use crate::fast::layout::{Layout, Placement, placements};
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
        let account = Account::new(&self.layout, &self.weighings);
        with_search!(&self.layout, None, |search| {
            let packing = Packing { search, account, aim: 0..=0, nodes_left: u64::MAX };
            packing.run(&mut self.best, &mut self.most, most_nodes, limits)
        })
    }
}

/// What a partial packing has used up.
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

    fn without_bare_cells(&self, path: impl Iterator<Item = Placement>) -> Vec<Placement> {
        path.filter(|&placement| self.layout.kind_of(placement) < self.supply.len()).collect_vec()
    }
}

/// Adds a cost to a tiling search: the pieces by which a packing falls short of the highest aim.
struct Packing<'a, S> {
    search: S,
    account: Account<'a>,
    /// The numbers of pieces that this round looks for. Any more are ruled out already.
    aim: RangeInclusive<usize>,
    nodes_left: u64,
}

impl<S: Keyed<Choice: Into<Placement>>> Packing<'_, S> {
    fn run(
        mut self,
        best: &mut Vec<Placement>,
        most: &mut usize,
        most_nodes: u64,
        limits: &Limits,
    ) -> Result<(), LimitError> {
        if best.is_empty() {
            // The bare cell is tried last, so with no aim the first solution is the greedy one.
            let first = visit(&mut self, limits, |state, path| {
                ControlFlow::Break(state.account.without_bare_cells(placements(path)))
            })?;
            *best = first.break_value().expect("a cell can always stay bare");
        }
        *most = self.account.most_pieces().min(*most);
        self.nodes_left = most_nodes;
        let mut drop = 1;
        while best.len() < *most && self.nodes_left > 0 {
            let lowest = (*most + 1).saturating_sub(drop).max(best.len() + 1);
            self.aim = lowest..=*most;
            let (found, outcome) = match minimize_keyed(&mut self, limits) {
                Ok(found) => (found, Ok(())),
                Err(stopped) => (stopped.best, Err(stopped.limit)),
            };
            if let Some(found) = found {
                *best = self.account.without_bare_cells(placements(&found.path));
            }
            outcome?;
            // Only a round that ran to its end has proved anything. Either it found the best
            // packing, or none has as many pieces as `lowest`.
            if self.nodes_left > 0 {
                *most = best.len().max(lowest - 1);
            }
            drop *= 2;
        }
        Ok(())
    }
}

impl<'a, S: Keyed<Choice: Into<Placement>>> Search for Packing<'a, S> {
    type Choice = S::Choice;

    fn choices(&self) -> impl Iterator<Item = S::Choice> + use<'a, S> {
        // Bound: offer nothing once the aim is out of reach.
        let goes_on = self.nodes_left > 0 && self.account.most_pieces() >= *self.aim.start();
        self.search.choices().take(if goes_on { usize::MAX } else { 0 })
    }

    fn allows(&self, choice: S::Choice) -> bool {
        self.nodes_left > 0 && self.search.allows(choice)
    }

    fn apply(&mut self, choice: S::Choice) {
        self.search.apply(choice);
        self.account.book(choice.into(), 1);
        self.nodes_left = self.nodes_left.saturating_sub(1);
    }

    fn undo(&mut self, choice: S::Choice) {
        self.account.book(choice.into(), -1);
        self.search.undo(choice);
    }

    fn is_solution(&self) -> bool {
        // Unlike a tiling, a packing may leave pieces over.
        self.account.empty == 0 && self.account.pieces >= *self.aim.start()
    }
}

impl<S: Keyed<Choice: Into<Placement>>> Bounded for Packing<'_, S> {
    fn cost(&self) -> u64 {
        (self.aim.end() - self.account.pieces) as u64
    }

    fn lower_bound(&self) -> u64 {
        // With a single aim, `choices` has the bound already, and the first packing ends the round.
        if self.aim.start() == self.aim.end() {
            return 0;
        }
        self.aim.end().saturating_sub(self.account.most_pieces()) as u64
    }
}

impl<S: Keyed<Choice: Into<Placement>>> Keyed for Packing<'_, S> {
    type Key = S::Key;

    fn key(&self) -> S::Key {
        self.search.key()
    }

    fn level(&self) -> usize {
        self.search.level()
    }

    fn key_bytes(&self) -> usize {
        self.search.key_bytes()
    }
}
