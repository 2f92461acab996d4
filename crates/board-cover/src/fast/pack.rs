//! The most pieces that fit, by branch and bound.
//!
//! A bare cell is treated as one more piece, of one cell, so the tiling searches serve unchanged.
//! The cost is *waste*: bare cells, and what a piece covers beyond the size of the smallest. Each
//! piece less is then the same amount of waste more.

use std::ops::ControlFlow;

use backtracking_core::{Bounded, Keyed, Limits, Search, Unproved, minimize_keyed, visit};
use itertools::Itertools;

use crate::fast::fastest::with_search;
use crate::fast::layout::{Layout, Placement, placements};
use crate::kind::Kind;
use crate::shape::Shape;

/// `kinds`, and the bare cell last of all.
pub(crate) fn with_bare_cell(kinds: &[Kind]) -> Vec<Kind> {
    let bare = Kind { names: Vec::new(), orientations: vec![Shape::new([(0, 0)])], supply: None };
    kinds.iter().cloned().chain([bare]).collect()
}

/// The best packing of a layout whose kinds come from [`with_bare_cell`].
pub(crate) fn best(
    layout: &Layout<'_>,
    limits: &Limits,
) -> Result<Vec<Placement>, Unproved<Vec<Placement>>> {
    with_search!(layout, None, |search| Packing::new(search, layout).best(limits))
}

struct Packing<'a, S> {
    search: S,
    layout: &'a Layout<'a>,
    /// The real kinds, smallest first.
    by_size: Vec<usize>,
    smallest: usize,
    /// The copies of each kind that may still be used.
    supply: Vec<usize>,
    empty: usize,
    waste: usize,
    /// The waste that this round looks for. Earlier rounds have ruled out any less.
    target: Option<usize>,
}

impl<'a, S: Keyed<Choice: Into<Placement>>> Packing<'a, S> {
    fn new(search: S, layout: &'a Layout<'a>) -> Self {
        let by_size = (0..layout.kinds.len() - 1)
            .sorted_by_key(|&kind| layout.kinds[kind].size())
            .collect_vec();
        let smallest = layout.kinds[by_size[0]].size();
        let supply = layout.kinds.iter().map(|kind| kind.supply.unwrap_or(usize::MAX)).collect();
        let empty = layout.cells.iter().flatten().count();
        Self { search, layout, by_size, smallest, supply, empty, waste: 0, target: None }
    }

    /// Aims at the least conceivable waste first, and then at ever more. A tight target prunes far
    /// harder than the best packing so far would.
    fn best(mut self, limits: &Limits) -> Result<Vec<Placement>, Unproved<Vec<Placement>>> {
        let greedy = visit(&mut self, limits, |state, path| {
            ControlFlow::Break((state.waste, placements(path).collect_vec()))
        })?;
        let (most_waste, greedy) = greedy.break_value().expect("a cell can always stay bare");
        for target in (self.least_waste()..most_waste).step_by(self.smallest) {
            self.target = Some(target);
            match minimize_keyed(&mut self, limits) {
                Ok(None) => {}
                Ok(Some(best)) => return Ok(placements(&best.path).collect()),
                Err(stopped) => return Err(Unproved::new(stopped.limit, Some(greedy))),
            }
        }
        Ok(greedy)
    }

    /// The waste if the empty cells could be filled with the smallest pieces, whatever their shape.
    fn least_waste(&self) -> usize {
        let (mut room, mut pieces) = (self.empty, 0);
        for &kind in &self.by_size {
            let size = self.layout.kinds[kind].size();
            let fitting = self.supply[kind].min(room / size);
            (room, pieces) = (room - fitting * size, pieces + fitting);
        }
        self.waste + self.empty - pieces * self.smallest
    }

    /// The kind that a choice places, its size and its waste.
    fn measure(&self, choice: S::Choice) -> (usize, usize, usize) {
        let kind = self.layout.kind_of(choice.into());
        let size = self.layout.kinds[kind].size();
        (kind, size, if kind == self.by_size.len() { 1 } else { size - self.smallest })
    }
}

impl<'a, S: Keyed<Choice: Into<Placement>>> Search for Packing<'a, S> {
    type Choice = S::Choice;

    fn choices(&self) -> impl Iterator<Item = S::Choice> + use<'a, S> {
        let on_target = self.target.is_none_or(|target| self.least_waste() <= target);
        self.search.choices().take(if on_target { usize::MAX } else { 0 })
    }

    fn allows(&self, choice: S::Choice) -> bool {
        self.search.allows(choice)
    }

    fn apply(&mut self, choice: S::Choice) {
        let (kind, size, waste) = self.measure(choice);
        self.search.apply(choice);
        self.supply[kind] -= 1;
        (self.empty, self.waste) = (self.empty - size, self.waste + waste);
    }

    fn undo(&mut self, choice: S::Choice) {
        let (kind, size, waste) = self.measure(choice);
        (self.empty, self.waste) = (self.empty + size, self.waste - waste);
        self.supply[kind] += 1;
        self.search.undo(choice);
    }

    fn is_solution(&self) -> bool {
        self.empty == 0 && self.target.is_none_or(|target| self.waste <= target)
    }
}

impl<S: Keyed<Choice: Into<Placement>>> Bounded for Packing<'_, S> {
    fn cost(&self) -> u64 {
        self.waste as u64
    }

    fn lower_bound(&self) -> u64 {
        self.least_waste().max(self.target.unwrap_or(0)) as u64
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
