//! A packing that can be changed piece by piece, and that always keeps to the board and the supplies.

use crate::fast::layout::{Layout, Placement};
use crate::kind::Kind;

pub(super) struct Draft<'a> {
    pub(super) layout: &'a Layout<'a>,
    /// The piece on each position.
    owners: Vec<Option<Placement>>,
    /// The copies of each real kind that may still be used.
    supply: Vec<usize>,
    pieces: usize,
}

impl<'a> Draft<'a> {
    /// Takes each of the `proposed` pieces for which there is room and a copy left.
    pub(super) fn new(layout: &'a Layout<'a>, proposed: &[Placement]) -> Self {
        let real_kinds = layout.kinds.iter().filter(|kind| !kind.is_bare());
        let supply = real_kinds.map(Kind::most).collect();
        let mut draft = Self { layout, owners: vec![None; layout.cells.len()], supply, pieces: 0 };
        for &placement in proposed {
            draft.put_if_possible(placement);
        }
        // Fill the gaps greedily.
        for at in 0..layout.cells.len() {
            if draft.is_bare(at) {
                for orientation in 0..layout.orientations.len() {
                    draft.put_if_possible(Placement { at, orientation });
                }
            }
        }
        draft
    }

    fn put_if_possible(&mut self, placement: Placement) {
        let copies = self.supply.get(self.layout.kind_of(placement));
        if copies.is_some_and(|&copies| copies > 0)
            && self.layout.positions(placement).all(|position| self.is_bare(position))
        {
            self.put(placement);
        }
    }

    pub(super) fn put(&mut self, placement: Placement) {
        for position in self.layout.positions(placement) {
            self.owners[position] = Some(placement);
        }
        self.supply[self.layout.kind_of(placement)] -= 1;
        self.pieces += 1;
    }

    pub(super) fn lift(&mut self, placement: Placement) {
        for position in self.layout.positions(placement) {
            self.owners[position] = None;
        }
        self.supply[self.layout.kind_of(placement)] += 1;
        self.pieces -= 1;
    }

    pub(super) fn is_bare(&self, position: usize) -> bool {
        self.layout.is_free(position) && self.owners[position].is_none()
    }

    pub(super) fn owner(&self, position: usize) -> Option<Placement> {
        self.owners[position]
    }

    pub(super) fn supply(&self) -> &[usize] {
        &self.supply
    }

    /// The number of pieces.
    pub(super) fn len(&self) -> usize {
        self.pieces
    }

    pub(super) fn pieces(&self) -> Vec<Placement> {
        let anchored = |at: usize| self.owners[at].filter(|piece| piece.at == at);
        (0..self.owners.len()).filter_map(anchored).collect()
    }
}
