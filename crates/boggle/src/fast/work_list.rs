//! Scores ordinary boards: up to 31 cells of common letters, with no reuse.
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

use crate::fast::masks::{MOST_CELLS, Masks};
use crate::fast::trie::{MOST_DEPTH, Node, ROOT, Trie};
use crate::{Board, Dictionary, Rules, Score};

// The most entries in a list, words sighted, and entries handled in all rounds together.
// A board that outgrows one of these is handed back.
const MOST_PATHS: usize = 1 << 14;
const MOST_SIGHTINGS: usize = 1 << 16;
const MOST_STEPS: usize = 1 << 20;

/// An entry of the list. Its sets of cells are bit masks.
#[derive(Clone, Copy, Default)]
struct Path {
    /// The prefix that it spells.
    node: Node,
    /// The cells that it has yet to go on to.
    onward: u32,
    /// The cells that are not on it.
    unused: u32,
}

/// The working memory, which is allocated once and serves board after board.
pub(crate) struct WorkList {
    masks: Box<Masks>,
    /// This round's list and the next one's.
    lists: [Box<[Path; MOST_PATHS]>; 2],
    /// The node of every word that was met, as often as it was met.
    sightings: Box<[u32; MOST_SIGHTINGS]>,
    /// One bit for each node, all clear between boards.
    seen: Vec<u64>,
    /// For each length, what a word adds to the score.
    worth: [Score; MOST_DEPTH + 1],
    _memory: Reservation,
}

impl WorkList {
    /// Whether this method is worth trying. It is not if the board is large, if cells may be
    /// reused, if one node can stand for several words, or if a letter may be spelled in parts.
    #[inline]
    pub(crate) fn suits(dictionary: &Dictionary, board: &Board, rules: &Rules) -> bool {
        board.grid().cells().len() <= MOST_CELLS
            && !rules.reuse
            && !dictionary.has_twins()
            && !dictionary.compounds.may_need_parts(board, rules, &dictionary.folding)
    }

    /// `None` if the budget has no room for it. The general search needs far less.
    pub(crate) fn new(dictionary: &Dictionary, rules: &Rules, limits: &Limits) -> Option<Self> {
        let seen_blocks = dictionary.trie.nodes.len().div_ceil(64);
        let lists = 2 * size_of::<[Path; MOST_PATHS]>() + size_of::<[u32; MOST_SIGHTINGS]>();
        let memory = limits.reserve(size_of::<Masks>() + lists + 8 * seen_blocks).ok()?;

        let mut worth = [Score::default(); MOST_DEPTH + 1];
        for (length, worth) in worth.iter_mut().enumerate().skip(rules.min_length) {
            *worth = Score { points: rules.points_for(length).into(), words: 1 };
        }
        Some(Self {
            masks: Box::new(Masks::new()),
            lists: [boxed_array(), boxed_array()],
            sightings: boxed_array(),
            seen: vec![0; seen_blocks],
            worth,
            _memory: memory,
        })
    }

    /// `None` if this board needs the general search.
    pub(crate) fn score(&mut self, trie: &Trie, board: &Board, rules: &Rules) -> Option<Score> {
        self.masks.fill(trie, board, rules)?;
        let sighted = explore(&self.masks, &trie.nodes, &mut self.lists, &mut self.sightings)?;
        let sightings = &self.sightings[..sighted];

        let mut score = Score::default();
        for &node in sightings {
            // A word counts only the first time. Multiplying by 1 or 0 spares an `if`.
            let seen = &mut self.seen[node as usize / 64];
            let is_new = (!*seen >> (node % 64)) & 1;
            *seen |= 1 << (node % 64);
            let worth = self.worth[trie.nodes[node as usize].depth()];
            score.points += is_new * worth.points;
            score.words += is_new * worth.words;
        }
        // Clear for the next board. Only these blocks were touched, which is few of them.
        for &node in sightings {
            self.seen[node as usize / 64] = 0;
        }
        Some(score)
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
fn explore(
    masks: &Masks,
    nodes: &[Node],
    lists: &mut [Box<[Path; MOST_PATHS]>; 2],
    sightings: &mut [u32; MOST_SIGHTINGS],
) -> Option<usize> {
    let [current, next] = lists;
    let mut current = &mut **current;
    let mut next = &mut **next;
    let mut paths = 0;
    let mut sighted = 0;
    let mut steps = 0;

    // One entry for each first cell, so that the first round is as wide as the board.
    let starts = masks.cells_for(nodes[ROOT]);
    for cell in 0..MOST_CELLS {
        current[paths] = Path { node: nodes[ROOT], onward: 1 << cell, unused: u32::MAX };
        // The entry is kept if the cell starts some word. Otherwise the next one overwrites it.
        paths += ((starts >> cell) & 1) as usize;
    }
    while paths > 0 {
        // An entry yields at most two entries and one word, so one check covers the whole round.
        steps += paths;
        if 2 * paths >= MOST_PATHS || sighted + paths >= MOST_SIGHTINGS || steps > MOST_STEPS {
            return None;
        }
        let mut kept = 0;
        for path in &current[..paths] {
            // Take the lowest cell. The entry is kept if it has others. Subtracting 1 changes the
            // bits up to the lowest one that is set, so the `&` clears it: 0110 & 0101 = 0100.
            let cell = path.onward.trailing_zeros() as usize % 32;
            let rest = path.onward & path.onward.wrapping_sub(1);
            next[kept % MOST_PATHS] = Path { onward: rest, ..*path };
            kept += usize::from(rest != 0);

            // Go down the trie by that cell's letter, and by its second letter if it has one.
            let mut index = path.node.child_after(masks.earlier[cell]);
            if masks.second[cell] != 0 {
                // `onward` promised a child only for the first letter, so check the second.
                if nodes[index].mask & masks.second[cell] == 0 {
                    continue;
                }
                // A single bit less 1 is all the bits below it.
                index = nodes[index].child_after(masks.second[cell] - 1);
            }
            let node = nodes[index];
            sightings[sighted % MOST_SIGHTINGS] = index as u32;
            sighted += usize::from(node.is_word());

            // The longer path is kept if some unused neighbour continues its prefix.
            let unused = path.unused & !(1 << cell);
            let onward = masks.cells_for(node) & masks.neighbours[cell] & unused;
            next[kept % MOST_PATHS] = Path { node, onward, unused };
            kept += usize::from(onward != 0);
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
        let mut work_list = WorkList::new(&dictionary, &rules, &Limits::default()).unwrap();
        let score = work_list.score(&dictionary.trie, &"ca/ts".parse().unwrap(), &rules);
        assert_eq!(score, Some(Score { points: 3, words: 3 }));
        let nodes = work_list.sightings[..4].iter();
        let words: Vec<_> = nodes.flat_map(|&node| dictionary.words_at(node as usize)).collect();
        assert_eq!(words, ["cat", "at", "act", "cats"]);
    }
}
