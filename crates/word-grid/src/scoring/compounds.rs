//! Whether a board needs the parts of `letters/parts.rs`, or can be scored letter by letter.
//!
//! `work_list.rs` takes one whole letter from each tile. That misses a word only if the dictionary
//! has a letter that this board can spell in another way. English has none. German has ß, which
//! matters only on a board where two S's touch.

use std::collections::BTreeSet;

use crate::letters::folding::Folding;
use crate::letters::hangul;
use crate::letters::parts::{Part, halves};
use crate::tiles::Tiles;
use crate::{Board, Rules};

/// The letters of a dictionary that can be spelled in more than one way.
#[derive(Debug, Clone, Default)]
pub(crate) struct Compounds {
    /// The halves of each letter that is a pair.
    pairs: BTreeSet<[char; 2]>,
    has_korean: bool,
    has_capital_ss: bool,
}

impl Compounds {
    /// Takes note of the folded letters of a word, and of whether it is written like STRAUSS.
    pub(crate) fn add(&mut self, key: &str, has_capital_ss: bool) {
        self.has_capital_ss |= has_capital_ss;
        if key.is_ascii() {
            return;
        }
        for letter in key.chars() {
            self.has_korean |= hangul::is_syllable(letter) || hangul::is_jamo(letter);
            self.pairs.extend(halves(hangul::as_typed(letter)));
        }
    }

    pub(crate) fn has_sharp_s_and_capitals(&self) -> bool {
        self.has_capital_ss && self.pairs.contains(&['s', 's'])
    }

    /// The most parts in one letter, on a board without jamo.
    pub(crate) fn most_parts(&self) -> usize {
        if self.pairs.is_empty() { 1 } else { 2 }
    }

    /// Whether a ß tile could stand for the SS of some word in capitals.
    pub(crate) fn may_need_capitals(&self, board: &Board) -> bool {
        self.has_capital_ss && board.has_letter(|letter| letter == 'ß')
    }

    /// Whether some word might be on the board in another way than letter by letter.
    #[inline]
    pub(crate) fn may_need_parts(&self, board: &Board, rules: &Rules, folding: &Folding) -> bool {
        // If no word has a ß either, the work list refuses a ß tile as a rare letter.
        if self.pairs.is_empty() && !self.has_korean {
            return false;
        }
        let tiles = Tiles::new(board, rules, folding);
        tiles.cutter.into_jamo || self.may_need_capitals(board) || self.can_join_a_pair(&tiles)
    }

    /// Whether the halves of a pair follow each other on one tile, or on two that touch.
    fn can_join_a_pair(&self, tiles: &Tiles<'_>) -> bool {
        let join = |first: &Part, second: &Part| {
            // A part is loose if it is a letter of its own, and not half of a pair already.
            let are_loose = first.letter.parts == 1 && second.letter.parts == 1;
            are_loose && self.pairs.contains(&[first.symbol, second.symbol])
        };
        tiles.texts.iter().enumerate().any(|(cell, text)| {
            let Some(last) = text.last() else { return false };
            let mut following = tiles.neighbours(cell).filter_map(|next| tiles.texts[next].first());
            text.windows(2).any(|two| join(&two[0], &two[1]))
                || following.any(|next| join(last, next))
        })
    }
}
