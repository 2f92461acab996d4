//! Scores ordinary boards: up to 64 cells of common letters, with no reuse.
//!
//! A recursion over the board is slow in two ways. The processor guesses wrong at nearly every
//! `if`, and it waits for each node of the trie to load before it knows the next. So here the
//! unfinished calls wait in a list instead. An entry is a path that spells a prefix, with the cells
//! that it has yet to go on to. A round takes one such cell from every entry, and writes to the
//! next list what remains of that entry, and the longer path.
//!
//! With ACT, AT, CAT and CATS, writing `CA{2}` for "spells CA, and has yet to go on to cell 2":
//!
//! ```text
//! C A      0 1      round   the list              words sighted
//! T S      2 3      1       {0}  {1}
//!                   2       C{1}  A{0 2}
//!                   3       CA{2}  A{2}  AC{2}    CAT, AT, ACT
//!                   4       CAT{3}                CATS
//! ```
//!
//! In round 2, `A{0 2}` takes cell 0. What remains of it is `A{2}`, and the longer path is `AC{2}`.
//! In round 3, AT and ACT have nowhere to go on to, so they are not kept. AT is too short to count,
//! and the other three words score a point each.
//!
//! The entries of a round do not depend on each other, so many nodes load at once. Both new entries
//! are always written, and are kept only by moving the end of the list, so there is no `if` to
//! guess. The cost is one step for each path that spells a prefix. A board of nearly all one letter
//! has too many such paths, and is handed back to `prefixes.rs`.

use backtracking_core::{Limits, Reservation};
use multiversion::multiversion;

use crate::scoring::cell_bits::CellBits;
use crate::scoring::masks::{MOST_CELLS, Masks};
use crate::scoring::trie::{MOST_DEPTH, Node, ROOT, Trie};
use crate::{Board, Dictionary, Rules, Score};

// The most words sighted, and the most entries handled in all rounds together.
// A board that outgrows one of these is handed back.
const MOST_SIGHTINGS: usize = 1 << 16;
const MOST_STEPS: usize = 1 << 20;

/// An entry of the list. Its sets of cells are bit masks.
#[derive(Clone, Copy, Default)]
struct Path<C> {
    /// The prefix that it spells.
    node: Node,
    /// The cells that it has yet to go on to.
    onward: C,
    /// The cells that are not on it.
    unused: C,
}

/// The working memory, which is allocated once and serves board after board. A list holds up to
/// `MOST_PATHS` entries.
pub(crate) struct WorkList<C, const MOST_PATHS: usize> {
    masks: Box<Masks<C>>,
    /// This round's list and the next one's.
    lists: [Box<[Path<C>; MOST_PATHS]>; 2],
    /// The mark of every word that was met, as often as it was met.
    sightings: Box<[u32; MOST_SIGHTINGS]>,
    /// For each node, the stamp of the latest board on which it was sighted. A new stamp for each
    /// board spares clearing them.
    seen: Vec<u8>,
    stamp: u8,
    /// For each length, what a word adds to the score: its points, and in the low 16 bits one word.
    worth: [u64; MOST_DEPTH + 1],
    _memory: Reservation,
}

/// Whether this method is worth trying. It is not if the board is large, if cells may be reused, if
/// one node can stand for several words, or if a letter may be spelled in parts.
#[inline]
pub(crate) fn suits(dictionary: &Dictionary, board: &Board, rules: &Rules) -> bool {
    // A node must be able to tell the length of any word on the board. A tile has up to two letters.
    let cells = board.grid().cells().len();
    cells <= MOST_CELLS
        && dictionary.longest_word.min(2 * cells) <= MOST_DEPTH
        && !rules.reuse
        && !dictionary.has_twins()
        && !dictionary.compounds.may_need_parts(board, rules, &dictionary.folding)
}

impl<C: CellBits, const MOST_PATHS: usize> WorkList<C, MOST_PATHS> {
    /// The work list in `slot`, which is made first if there is none.
    pub(crate) fn kept_in<'s>(
        slot: &'s mut Option<Self>,
        dictionary: &Dictionary,
        rules: &Rules,
        limits: &Limits,
    ) -> Option<&'s mut Self> {
        if slot.is_none() {
            *slot = Self::new(dictionary, rules, limits);
        }
        slot.as_mut()
    }

    /// `None` if the budget has no room for it. The general search needs far less.
    fn new(dictionary: &Dictionary, rules: &Rules, limits: &Limits) -> Option<Self> {
        let nodes = dictionary.trie.nodes.len();
        let lists = 2 * size_of::<[Path<C>; MOST_PATHS]>() + size_of::<[u32; MOST_SIGHTINGS]>();
        let memory = limits.reserve(size_of::<Masks<C>>() + lists + nodes).ok()?;

        let mut worth = [0; MOST_DEPTH + 1];
        for (length, worth) in worth.iter_mut().enumerate().skip(rules.min_length) {
            *worth = u64::from(rules.points_for(length)) << 16 | 1;
        }
        Some(Self {
            masks: Box::new(Masks::new()),
            lists: [boxed_array(), boxed_array()],
            sightings: boxed_array(),
            seen: vec![0; nodes],
            stamp: 0,
            worth,
            _memory: memory,
        })
    }

    /// `None` if this board needs the general search.
    pub(crate) fn score(&mut self, trie: &Trie, board: &Board, rules: &Rules) -> Option<Score> {
        self.masks.fill(trie, board, rules)?;
        // Most boards have no Qu, and get a copy of the loop that does not ask.
        let explore = match self.masks.has_pairs {
            true => explore::<C, MOST_PATHS, true>,
            false => explore::<C, MOST_PATHS, false>,
        };
        let sighted = explore(&self.masks, &trie.nodes, &mut self.lists, &mut self.sightings)?;
        if self.stamp == u8::MAX {
            self.seen.fill(0);
            self.stamp = 0;
        }
        self.stamp += 1;
        let (sightings, seen, stamp) = (&self.sightings[..sighted], &mut self.seen[..], self.stamp);

        // There are fewer than 2¹⁶ sightings, so the words cannot spill into the points.
        let mut total = 0;
        for &mark in sightings {
            // A word counts only the first time. Multiplying by 1 or 0 spares an `if`.
            let (node, length) = Node::read_mark(mark);
            let is_new = std::mem::replace(&mut seen[node], stamp) != stamp;
            total += std::hint::select_unpredictable(is_new, self.worth[length], 0);
        }
        Some(Score { points: total >> 16, words: total & 0xffff })
    }
}

/// `Box::new` would build the large array on the stack first.
fn boxed_array<T: Copy + Default, const N: usize>() -> Box<[T; N]> {
    vec![T::default(); N].try_into().unwrap_or_else(|_| unreachable!("it has N items"))
}

/// Follows every path that spells a prefix, and returns how many words were sighted.
///
/// It is also compiled for newer processors, which count bits in one instruction. No `%` in it
/// changes an index: each only shows the compiler that the index needs no check.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt", "x86_64+popcnt"))]
fn explore<C: CellBits, const MOST_PATHS: usize, const HAS_PAIRS: bool>(
    masks: &Masks<C>,
    nodes: &[Node],
    lists: &mut [Box<[Path<C>; MOST_PATHS]>; 2],
    sightings: &mut [u32; MOST_SIGHTINGS],
) -> Option<usize> {
    let [current, next] = lists;
    let mut current = &mut **current;
    let mut next = &mut **next;
    let mut paths = 0;
    let mut sighted = 0;
    let mut steps = 0;

    // One entry for each first cell, so that the first round is as wide as the board.
    let mut starts = masks.cells_for(nodes[ROOT]);
    while !starts.is_zero() {
        let onward = C::only(starts.lowest());
        current[paths] = Path { node: nodes[ROOT], onward, unused: !C::default() };
        paths += 1;
        starts = starts.without_lowest();
    }
    while paths > 0 {
        // An entry yields at most two entries and one word, so one check covers the whole round.
        steps += paths;
        if 2 * paths >= MOST_PATHS || sighted + paths >= MOST_SIGHTINGS || steps > MOST_STEPS {
            return None;
        }
        let mut kept = 0;
        for &path in &current[..paths] {
            // Take the lowest cell. The entry is kept if it has others.
            let cell = path.onward.lowest();
            let rest = path.onward.without_lowest();
            next[kept % MOST_PATHS] = Path { onward: rest, ..path };
            kept += usize::from(!rest.is_zero());

            // Go down the trie by that cell's letter, and by its second letter if it has one.
            let mut index = path.node.child_after(masks.earlier[cell]);
            if HAS_PAIRS && masks.second[cell] != 0 {
                // `onward` promised a child only for the first letter, so check the second.
                if nodes[index].mask & masks.second[cell] == 0 {
                    continue;
                }
                // A single bit less 1 is all the bits below it.
                index = nodes[index].child_after(masks.second[cell] - 1);
            }
            let node = nodes[index];
            sightings[sighted % MOST_SIGHTINGS] = node.mark(index);
            sighted += usize::from(node.is_word());

            // The longer path is kept if some unused neighbour continues its prefix.
            let unused = path.unused & !C::only(cell);
            let onward = masks.cells_for(node) & masks.neighbours[cell] & unused;
            next[kept % MOST_PATHS] = Path { node, onward, unused };
            kept += usize::from(!onward.is_zero());
        }
        std::mem::swap(&mut current, &mut next);
        paths = kept;
    }
    Some(sighted)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_worked_example_is_right() {
        let dictionary: Dictionary = "act\nat\ncat\ncats".parse().unwrap();
        let rules = Rules::default();
        let mut work_list =
            WorkList::<u32, 64>::new(&dictionary, &rules, &Limits::default()).unwrap();
        let score = work_list.score(&dictionary.trie, &"ca/ts".parse().unwrap(), &rules);
        assert_eq!(score, Some(Score { points: 3, words: 3 }));
        let nodes = work_list.sightings[..4].iter();
        let words: Vec<_> =
            nodes.flat_map(|&mark| dictionary.words_at(Node::read_mark(mark).0)).collect();
        assert_eq!(words, ["cat", "at", "act", "cats"]);
    }
}
