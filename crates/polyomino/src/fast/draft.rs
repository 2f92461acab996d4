//! A partial tiling or a packing, in which any piece can be put down or lifted, in any order.
//!
//! A sweep can take back only its latest piece. A *draft* notes which piece lies on each position,
//! so it can lift the pieces around any trouble spot. The few cells that are then covered afresh
//! are a *window*. `local/` and `pack/` search such windows, and this file keeps their board.
//!
//! It also keeps the supplies. Take 16 cells, any number of L-trominoes, and exactly one single
//! square:
//!
//! 1. The square must be used, so it is *owed*. One cell is set aside for it, though no particular
//!    one, and the other 15 are *spare*.
//! 2. A tromino is not owed, so it takes three spare cells. After five of them, none is spare.
//! 3. Now only the square may be placed.
//!
//! The empty cells are always enough for what is owed. So a draft that is full owes nothing, and
//! has used all that it had to. Putting and lifting take a step for each cell of the piece.

use std::mem::replace;
use std::sync::Arc;

use super::layout::{Layout, Placement};
use crate::flood::flood;
use crate::kind::{Kind, fixed_area};

/// What [`Draft::marks`] holds for a position that has not been given a number.
pub(crate) const UNMARKED: usize = usize::MAX;

#[derive(Clone)]
pub(crate) struct Draft<'a> {
    pub(crate) layout: Arc<Layout<'a>>,
    pub(crate) stock: Stock<'a>,
    /// The piece on each position.
    pieces: Vec<Option<Placement>>,
    /// Whether each position is free and has no piece.
    empty: Vec<bool>,
    /// Scratch space for numbering a few positions. Whoever uses it leaves it all [`UNMARKED`], so
    /// that nobody has to make or clear a list as long as the board.
    pub(crate) marks: Vec<usize>,
    /// About how many cells have been looked at. Budgets count this and not time, so that every
    /// machine gives up at the same point.
    pub(crate) work: u64,
    /// The search of a window gives up once `work` has come to this.
    pub(crate) most_work: u64,
}

/// The pieces that are still to be had.
#[derive(Clone)]
pub(crate) struct Stock<'a> {
    kinds: &'a [Kind],
    /// The copies of each kind that are on the board.
    pub(crate) used: Vec<usize>,
    /// The empty cells, less those that the owed pieces will take.
    pub(crate) spare: usize,
}

impl Stock<'_> {
    /// The copies of a kind that must still be used.
    pub(crate) fn owed(&self, kind: usize) -> usize {
        self.kinds[kind].least().saturating_sub(self.used[kind])
    }

    /// The copies of a kind that may still be used.
    pub(crate) fn left(&self, kind: usize) -> usize {
        self.kinds[kind].most() - self.used[kind]
    }

    /// The copies that may still be used of each kind but the bare cell.
    pub(crate) fn real_pieces_left(&self) -> Vec<usize> {
        let real_kinds = (0..self.kinds.len()).filter(|&kind| !self.kinds[kind].is_bare());
        real_kinds.map(|kind| self.left(kind)).collect()
    }

    /// Whether a copy is left, and would leave room for the pieces that are owed.
    pub(crate) fn has(&self, kind: usize) -> bool {
        self.owed(kind) > 0 || (self.left(kind) > 0 && self.spare >= self.kinds[kind].size())
    }

    /// How many copies of a kind it [has](Self::has), if no other is taken.
    pub(crate) fn most_to_take(&self, kind: usize) -> usize {
        self.left(kind).min(self.owed(kind) + self.spare / self.kinds[kind].size())
    }

    /// Whether it has a copy of each of these `kinds`, all at once.
    pub(crate) fn has_all(&self, mut kinds: impl Iterator<Item = usize>) -> bool {
        let mut rest = self.clone();
        kinds.all(|kind| rest.has(kind).then(|| rest.take(kind)).is_some())
    }

    /// Counts one more copy as used. The stock must [have](Self::has) one.
    pub(crate) fn take(&mut self, kind: usize) {
        // The cells of an owed piece were set aside from the start.
        if self.owed(kind) == 0 {
            self.spare -= self.kinds[kind].size();
        }
        self.used[kind] += 1;
    }

    /// Undoes [`take`](Self::take).
    pub(crate) fn put_back(&mut self, kind: usize) {
        // If the copy is owed again, its cells are set aside for it. Otherwise they become spare.
        self.used[kind] -= 1;
        if self.owed(kind) == 0 {
            self.spare += self.kinds[kind].size();
        }
    }
}

impl<'a> Draft<'a> {
    /// The empty board. The pieces that must be used may not cover more than its area.
    pub(crate) fn new(layout: &Arc<Layout<'a>>) -> Self {
        let kinds = layout.kinds;
        let owed = fixed_area(kinds);
        Self {
            layout: Arc::clone(layout),
            stock: Stock { kinds, used: vec![0; kinds.len()], spare: layout.area - owed },
            pieces: vec![None; layout.cells.len()],
            empty: layout.cells.iter().map(Option::is_some).collect(),
            marks: vec![UNMARKED; layout.cells.len()],
            work: 0,
            most_work: u64::MAX,
        }
    }

    /// Whether the pieces are few and small enough to list the ways of covering a window.
    pub(crate) fn suits(layout: &Layout<'_>) -> bool {
        const MOST_WORK_PER_CELL: usize = 50_000;
        // This is the work of one call of `ways_to_cover`. A piece of n cells can lie over a
        // position in n ways for each orientation, and each way has n cells to check.
        let work = layout.orientations.iter().map(|lying| lying.offsets.len().pow(2));
        work.sum::<usize>() <= MOST_WORK_PER_CELL
    }

    /// Whether the budget of work is used up.
    pub(crate) fn is_spent(&self) -> bool {
        self.work >= self.most_work
    }

    pub(crate) fn is_empty(&self, position: usize) -> bool {
        self.empty.get(position) == Some(&true)
    }

    pub(crate) fn empty_positions(&self) -> Vec<usize> {
        (0..self.empty.len()).filter(|&position| self.empty[position]).collect()
    }

    pub(crate) fn piece_on(&self, position: usize) -> Option<Placement> {
        self.pieces[position]
    }

    pub(crate) fn piece_count(&self) -> usize {
        self.stock.used.iter().sum()
    }

    /// The pieces, in the order of the sweep.
    pub(crate) fn placements(&self) -> Vec<Placement> {
        // A piece stands on each of its positions. Take it at the first.
        let anchored_at = |at: usize| self.pieces[at].filter(|piece: &Placement| piece.at == at);
        (0..self.pieces.len()).filter_map(anchored_at).collect()
    }

    /// Whether the piece is in stock, and leaves room for those that are owed.
    pub(crate) fn can_spare(&self, placement: Placement) -> bool {
        self.stock.has(self.layout.kind_of(placement))
    }

    /// Puts a piece down. Its positions must be empty, and the stock must have it.
    pub(crate) fn put(&mut self, placement: Placement) {
        self.stock.take(self.layout.kind_of(placement));
        for position in self.layout.positions(placement) {
            self.pieces[position] = Some(placement);
            self.empty[position] = false;
        }
    }

    /// Picks up a piece that is on the board. It need not be the latest.
    pub(crate) fn lift(&mut self, placement: Placement) {
        self.stock.put_back(self.layout.kind_of(placement));
        for position in self.layout.positions(placement) {
            self.pieces[position] = None;
            self.empty[position] = true;
        }
    }

    /// The ways to put a piece that is in stock over an empty position.
    pub(crate) fn ways_to_cover(&mut self, position: usize) -> Vec<Placement> {
        let mut ways = Vec::new();
        for (orientation, lying) in self.layout.orientations.iter().enumerate() {
            if !self.stock.has(lying.kind) {
                continue;
            }
            // Try each cell of the piece as the one that lies on `position`. The anchor then lies
            // `offset` earlier, which must not be before position 0.
            for &offset in lying.offsets.iter().take_while(|&&offset| offset <= position) {
                let placement = Placement { at: position - offset, orientation };
                let mut under = self.layout.positions(placement);
                if under.all(|cell| self.is_empty(cell)) && self.layout.permits(placement) {
                    ways.push(placement);
                }
            }
            self.work += (lying.offsets.len() * lying.offsets.len()) as u64;
        }
        ways
    }

    /// `seeds` and then the free positions that are the fewest steps from them, nearest first and
    /// at most `most` in all. A step goes to a free neighbour, whether that is covered or not.
    pub(crate) fn nearest(&mut self, seeds: &[usize], most: usize) -> Vec<usize> {
        // Mark each position that is reached, so that it is listed once.
        let mut is_new = |position: usize| replace(&mut self.marks[position], 0) == UNMARKED;
        for &seed in seeds {
            is_new(seed);
        }
        let mut reached = flood(seeds, most, |position| self.layout.beside(position), is_new);
        // Wipe only these marks, so that the cost does not grow with the board.
        for &position in &reached {
            self.marks[position] = UNMARKED;
        }
        // Each position has up to six neighbours to look at.
        self.work += 6 * reached.len() as u64;
        reached.truncate(most);
        reached
    }
}
