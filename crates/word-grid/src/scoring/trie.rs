//! The dictionary as a trie: a tree with one node for each prefix, which its words share.
//!
//! The nodes lie in one list, level by level, so a node's children lie together and it needs to
//! know only the first. The 31 commonest letters get a bit each, and a node's mask says which of
//! them have a child. For ACT, AT, CAT and CATS the bits are A = 0, T = 1, C = 2 and S = 3:
//!
//! ```text
//! node   prefix   word?   mask: S C T A   first child
//! 0      (root)                 0 1 0 1   1
//! 1      A                      0 1 1 0   3
//! 2      C                      0 0 0 1   5
//! 3      AT       yes           0 0 0 0   6
//! 4      AC                     0 0 1 0   6
//! 5      CA                     0 0 1 0   7
//! 6      ACT      yes           0 0 0 0   8
//! 7      CAT      yes           1 0 0 0   8
//! 8      CATS     yes           0 0 0 0   9
//! ```
//!
//! To go from A (node 1) by the letter C:
//!
//! 1. C's bit is set in the mask, so there is such a child.
//! 2. Children lie in the order of their bits. Of the bits before C's, one is set: T's.
//! 3. So the child is one past the first child: 3 + 1 = 4, which is AC.
//!
//! A node's children end where those of the next node begin: 3..5 for A, and 6..6, none, for AT.
//! Children by rare letters, which have no bit, come last in that range.
//!
//! A step down costs a few instructions. Building looks at each letter of each word once.

use std::cmp::Reverse;
use std::collections::VecDeque;
use std::ops::Range;

use backtracking_core::{LimitError, Limits, Reservation};
use itertools::Itertools;

/// The node of the empty prefix.
pub(crate) const ROOT: usize = 0;

/// How many letters have a bit in a [`Node`]. The last of its 32 bits marks a word.
const COMMON_LETTERS: u8 = 31;

/// Stands for the bit of a letter that has none. It sorts after every real bit.
const RARE: u8 = u8::MAX;

/// How many of the 32 bits of a node's `link` hold the index of its first child.
const INDEX_BITS: u32 = 26;

/// The most nodes that the bits for an index can number.
pub(crate) const MOST_NODES: usize = 1 << INDEX_BITS;

/// The greatest depth that the bits beside an index can tell.
pub(crate) const MOST_DEPTH: usize = (u32::MAX >> INDEX_BITS) as usize;

/// What a node takes in the three lists of a [`Trie`].
const NODE_BYTES: usize = size_of::<Node>() + size_of::<char>() + size_of::<u32>();

/// All that a step down the trie needs of a prefix, in eight bytes.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Node {
    /// The common letters that have a child, and in the top bit whether a word ends here.
    pub(crate) mask: u32,
    /// The index of the first child, and above it this node's depth, up to [`MOST_DEPTH`].
    link: u32,
}

impl Node {
    #[inline(always)]
    pub(crate) fn is_word(self) -> bool {
        self.mask >> COMMON_LETTERS == 1
    }

    /// This node's own `index` and its depth, in one number.
    #[inline(always)]
    pub(crate) fn mark(self, index: usize) -> u32 {
        self.link >> INDEX_BITS << INDEX_BITS | index as u32
    }

    /// The index and the depth in a [`mark`](Self::mark).
    #[inline(always)]
    pub(crate) fn read_mark(mark: u32) -> (usize, usize) {
        (mark as usize % MOST_NODES, (mark >> INDEX_BITS) as usize)
    }

    #[inline(always)]
    fn first_child(self) -> usize {
        self.link as usize % MOST_NODES
    }

    /// The child for a common letter, given the bits of all letters before it as `earlier`.
    /// These are steps 2 and 3 above. The caller must know that the child exists.
    #[inline(always)]
    pub(crate) fn child_after(self, earlier: u32) -> usize {
        self.first_child() + (self.mask & earlier).count_ones() as usize
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Trie {
    /// The root first.
    pub(crate) nodes: Vec<Node>,
    /// The letter that leads to each node.
    pub(crate) letters: Vec<char>,
    /// The index in the sorted list of the first word at or below each node.
    pub(crate) first_words: Vec<u32>,
    /// The bit of each character up to the last common letter, or `RARE`.
    bits: Vec<u8>,
}

/// A prefix whose node is still to be made.
struct Prefix {
    /// The keys that start with it. They lie together, since the keys are sorted.
    keys: Range<u32>,
    /// Its length, in bytes of UTF-8 and in letters.
    bytes: u32,
    depth: u32,
}

/// A letter that follows some prefix, and the keys in which it does.
struct Branch {
    bit: u8,
    letter: char,
    keys: Range<u32>,
}

impl Trie {
    /// `keys` are sorted, none is empty, and they have fewer than `MOST_NODES` letters in all.
    /// Returns the trie, and its part of the memory budget.
    pub(crate) fn new(keys: &[&str], limits: &Limits) -> Result<(Self, Reservation), LimitError> {
        let mut memory = limits.reserve(0)?;
        let mut room = 0;
        let bits = bits_of_common_letters(keys);
        let mut trie = Self { nodes: Vec::new(), letters: vec!['\0'], first_words: vec![0], bits };

        // First in, first out: that makes the nodes level by level.
        let root = Prefix { keys: 0..keys.len() as u32, bytes: 0, depth: 0 };
        let mut waiting = VecDeque::from([root]);
        let mut branches: Vec<Branch> = Vec::new();
        while let Some(prefix) = waiting.pop_front() {
            // Group the prefix's keys by their next letter. A key that has none is the prefix.
            let mut mask = 0;
            for index in prefix.keys {
                let rest = &keys[index as usize][prefix.bytes as usize..];
                let Some(letter) = rest.chars().next() else {
                    mask = 1 << COMMON_LETTERS;
                    continue;
                };
                match branches.last_mut() {
                    Some(branch) if branch.letter == letter => branch.keys.end += 1,
                    _ => {
                        let bit = trie.bit_of(letter).unwrap_or(RARE);
                        branches.push(Branch { bit, letter, keys: index..index + 1 });
                    }
                }
            }

            // The budget is asked for some nodes ahead, so that it is asked seldom.
            let nodes = trie.letters.len() + branches.len();
            if nodes > room {
                room = nodes + nodes / 64;
                memory.resize(room * NODE_BYTES + waiting.capacity() * size_of::<Prefix>())?;
                limits.check()?;
            }

            // Each group becomes a child, at the next free index.
            let first_child = trie.letters.len() as u32;
            branches.sort_unstable_by_key(|branch| (branch.bit, branch.letter));
            for &Branch { bit, letter, ref keys } in &branches {
                if bit != RARE {
                    mask |= 1 << bit;
                }
                trie.letters.push(letter);
                trie.first_words.push(keys.start);
                let bytes = prefix.bytes + letter.len_utf8() as u32;
                waiting.push_back(Prefix { keys: keys.clone(), bytes, depth: prefix.depth + 1 });
            }
            branches.clear();
            let depth = prefix.depth.min(MOST_DEPTH as u32);
            trie.nodes.push(Node { mask, link: (depth << INDEX_BITS) | first_child });
        }
        trie.nodes.shrink_to_fit();
        trie.letters.shrink_to_fit();
        trie.first_words.shrink_to_fit();
        memory.resize(trie.nodes.len() * NODE_BYTES + trie.bits.len())?;
        Ok((trie, memory))
    }

    /// The bit of a common letter.
    #[inline]
    pub(crate) fn bit_of(&self, letter: char) -> Option<u8> {
        self.bits.get(letter as usize).copied().filter(|&bit| bit != RARE)
    }

    pub(crate) fn children(&self, node: usize) -> Range<usize> {
        let end = self.nodes.get(node + 1).map_or(self.nodes.len(), |next| next.first_child());
        self.nodes[node].first_child()..end
    }
}

/// The table for [`Trie::bit_of`], with bit 0 for the commonest letter.
fn bits_of_common_letters(keys: &[&str]) -> Vec<u8> {
    // A sample tells the common letters well enough, and any choice of them is correct.
    let sample = keys.iter().step_by(keys.len() / 2_000 + 1);
    let counts = sample.flat_map(|key| key.chars()).counts();
    let commonest = counts.into_iter().sorted_by_key(|&(letter, times)| (Reverse(times), letter));
    let mut bits = Vec::new();
    for ((letter, _), bit) in commonest.zip(0..COMMON_LETTERS) {
        // The table is indexed by character, so grow it to reach this one.
        bits.resize(bits.len().max(letter as usize + 1), RARE);
        bits[letter as usize] = bit;
    }
    bits
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_worked_example_is_right() {
        let (trie, _) = Trie::new(&["act", "at", "cat", "cats"], &Limits::none()).unwrap();
        let masks = trie.nodes.iter().map(|node| node.mask % 16).collect_vec();
        let first_children = trie.nodes.iter().map(|node| node.first_child()).collect_vec();
        let words = trie.nodes.iter().positions(|node| node.is_word()).collect_vec();
        assert_eq!(String::from_iter(&trie.letters[1..]), "actcatts");
        assert_eq!(masks, [0b0101, 0b0110, 0b0001, 0, 0b0010, 0b0010, 0, 0b1000, 0]);
        assert_eq!(first_children, [1, 3, 5, 6, 6, 7, 8, 8, 9]);
        assert_eq!(words, [3, 6, 7, 8]);
    }
}
