//! A tree of prefixes, built level by level from a sorted list, so that a node's children lie together.

use std::cmp::Reverse;
use std::collections::VecDeque;
use std::ops::Range;

use itertools::Itertools;

/// The commonest letters have a bit each in a [`Node`].
pub(crate) const COMMON_LETTERS: usize = 31;

/// The node of the empty prefix.
pub(crate) const ROOT: usize = 0;

const RARE: u8 = u8::MAX;

const INDEX_BITS: u32 = 26;

/// The most nodes that the bits for an index can number.
pub(crate) const MOST_NODES: usize = 1 << INDEX_BITS;

/// All that the fast path needs, in eight bytes.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Node {
    /// The common letters that have a child, and in the top bit whether a word ends here.
    pub(crate) mask: u32,
    /// The index of the first child, and above it this node's depth, up to 63.
    link: u32,
}

impl Node {
    #[inline(always)]
    pub(crate) fn is_word(self) -> bool {
        self.mask >> COMMON_LETTERS == 1
    }

    #[inline(always)]
    pub(crate) fn depth(self) -> usize {
        (self.link >> INDEX_BITS) as usize
    }

    /// The child that follows those for the common letters in `earlier`.
    #[inline(always)]
    pub(crate) fn child_after(self, earlier: u32) -> usize {
        self.link as usize % MOST_NODES + (self.mask & earlier).count_ones() as usize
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

impl Trie {
    /// `keys` are sorted and not empty, and have fewer than `MOST_NODES` letters in all.
    pub(crate) fn new(keys: &[&str]) -> Self {
        // A sample tells the common letters well enough, and any choice of them is correct.
        let sample =
            keys.iter().step_by(keys.len() / 2_000 + 1).flat_map(|key| key.chars()).counts();
        let by_frequency =
            sample.into_iter().sorted_by_key(|&(letter, times)| (Reverse(times), letter));
        let mut bits = Vec::new();
        for ((letter, _), bit) in by_frequency.zip(0..COMMON_LETTERS as u8) {
            bits.resize(bits.len().max(letter as usize + 1), RARE);
            bits[letter as usize] = bit;
        }
        let mut trie = Self { nodes: Vec::new(), letters: vec!['\0'], first_words: vec![0], bits };

        // Each waiting node has its range of keys, and the bytes and letters that those share.
        let mut waiting = VecDeque::from([(0..keys.len() as u32, 0u32, 0u32)]);
        let mut children = Vec::new();
        while let Some((range, bytes, depth)) = waiting.pop_front() {
            let mut node =
                Node { mask: 0, link: trie.letters.len() as u32 | depth.min(63) << INDEX_BITS };
            for index in range {
                match (keys[index as usize][bytes as usize..].chars().next(), children.last_mut()) {
                    (None, _) => node.mask = 1 << COMMON_LETTERS,
                    (Some(letter), Some((_, last, Range { end, .. }))) if letter == *last => {
                        *end += 1
                    }
                    (Some(letter), _) => children.push((
                        trie.bit_of(letter).unwrap_or(RARE),
                        letter,
                        index..index + 1,
                    )),
                }
            }
            children.sort_unstable_by_key(|&(bit, letter, _)| (bit, letter));
            for (bit, letter, range) in children.drain(..) {
                node.mask |= 1u32.unbounded_shl(bit.into());
                trie.letters.push(letter);
                trie.first_words.push(range.start);
                waiting.push_back((range, bytes + letter.len_utf8() as u32, depth + 1));
            }
            trie.nodes.push(node);
        }
        trie
    }

    /// The bit of a common letter.
    #[inline]
    pub(crate) fn bit_of(&self, letter: char) -> Option<u8> {
        self.bits.get(letter as usize).copied().filter(|&bit| bit != RARE)
    }

    pub(crate) fn children(&self, node: usize) -> Range<usize> {
        let end = self.nodes.get(node + 1).map_or(self.nodes.len(), |next| next.child_after(0));
        self.nodes[node].child_after(0)..end
    }
}
