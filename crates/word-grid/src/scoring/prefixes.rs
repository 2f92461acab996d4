//! Finds a dictionary's words by walking its tree of prefixes, and asking the board about each.
//!
//! Going down the trie adds a letter to the table of `reach.rs`, and coming back takes it off. So
//! words share the work for the prefix that they share. With the trie of `trie.rs`, on `ca/s.`:
//!
//! ```text
//! A       ends at the A: go on
//!   AT    no ends: turn back
//!   AC    ends at the C: go on
//!     ACT no ends: turn back
//! C       ends at the C: go on
//!   CA    ends at the A: go on
//!     CAT no ends: turn back, without ever meeting CATS
//! ```
//!
//! Where a word does have ends, `guided.rs` looks for one real path. Each node of the trie is met
//! at most once, so a word is found once, however many paths spell it. The cost is a row of the
//! table for each node that is met, and those searches.

use std::ops::ControlFlow;

use backtracking_core::{LimitError, Limits, Search, first, visit};
use puzzle_input::fold;
use rustc_hash::FxHashSet;

use crate::letters::folding::has_capital_ss;
use crate::letters::parts::{Cutter, MOST_PARTS, Part};
use crate::paths::guided::Guided;
use crate::paths::reach::Reach;
use crate::scoring::trie::{ROOT, Trie};
use crate::tiles::Tiles;
use crate::{Board, Dictionary, FoundWord, Rules};

/// Each word of `dictionary` that is on `board`, once.
pub(crate) fn find_words(
    dictionary: &Dictionary,
    board: &Board,
    rules: &Rules,
    limits: &Limits,
) -> Result<Vec<FoundWord>, LimitError> {
    let mut hits = walk(dictionary, board, rules, false, limits)?;
    // A ß tile also spells the SS of a word in capitals. The trie does not know which words those
    // are, so a second walk takes all of them to be, and only the right ones are kept.
    if dictionary.compounds.may_need_capitals(board) {
        let known: FxHashSet<String> = hits.iter().map(|hit| fold(&hit.word)).collect();
        let is_new =
            |hit: &FoundWord| has_capital_ss(&hit.word) && !known.contains(&fold(&hit.word));
        hits.extend(walk(dictionary, board, rules, true, limits)?.into_iter().filter(is_new));
    }
    Ok(hits)
}

/// One walk of the trie. With `is_capital`, a ß tile may spell the ss of any word.
fn walk(
    dictionary: &Dictionary,
    board: &Board,
    rules: &Rules,
    is_capital: bool,
    limits: &Limits,
) -> Result<Vec<FoundWord>, LimitError> {
    let tiles = Tiles::new(board, rules, &dictionary.folding);
    let cutter = Cutter { is_capital, ..tiles.cutter };
    let parts_in_letter =
        if cutter.into_jamo { MOST_PARTS } else { dictionary.compounds.most_parts() };
    let mut prefixes = Prefixes {
        trie: &dictionary.trie,
        reach: Reach::new(tiles, dictionary.longest_word * parts_in_letter, limits)?,
        above: Vec::new(),
        node: ROOT,
        cutter,
        parts: Vec::new(),
    };
    let mut hits = Vec::new();
    let flow = visit(&mut prefixes, limits, |prefix, _| {
        match prefix.path(limits) {
            Err(limit) => return ControlFlow::Break(limit),
            Ok(None) => {}
            Ok(Some(path)) => {
                let points = rules.points_for(prefix.letters());
                for word in dictionary.words_at(prefix.node) {
                    hits.push(FoundWord { word: word.to_owned(), points, path: path.clone() });
                }
            }
        }
        ControlFlow::Continue(())
    })?;
    flow.break_value().map_or(Ok(hits), Err)
}

/// The prefixes that the board might hold. A choice is a node of the trie.
struct Prefixes<'a> {
    trie: &'a Trie,
    reach: Reach<'a>,
    /// The node of the current prefix.
    node: usize,
    /// The nodes from the root down to its parent, each with the length that the table had there.
    above: Vec<(usize, usize)>,
    cutter: Cutter,
    /// Room for the parts of one letter.
    parts: Vec<Part>,
}

impl Prefixes<'_> {
    fn letters(&self) -> usize {
        self.above.len()
    }

    /// A path that spells the current prefix under the real rules.
    fn path(&self, limits: &Limits) -> Result<Option<Vec<(usize, usize)>>, LimitError> {
        let Some(mut search) = Guided::new(&self.reach) else { return Ok(None) };
        let Some(mut cells) = first(&mut search, limits)? else { return Ok(None) };
        // The guided search starts with the last letter.
        cells.reverse();
        Ok(Some(self.reach.tiles.board.positions(&cells)))
    }
}

impl<'a> Search for Prefixes<'a> {
    type Choice = usize;

    // A word that is long enough to count. Whether it is really on the board is asked afterwards.
    fn is_solution(&self) -> bool {
        let is_word = self.trie.nodes[self.node].is_word();
        is_word && self.letters() >= self.reach.tiles.rules.min_length
    }

    // Offering no children refuses every word below this prefix at once.
    fn choices(&self) -> impl Iterator<Item = usize> + use<'a> {
        if self.reach.can_grow() { self.trie.children(self.node) } else { 0..0 }
    }

    fn apply(&mut self, node: usize) {
        self.above.push((self.node, self.reach.length()));
        self.node = node;
        self.parts.clear();
        self.cutter.cut(self.trie.letters[node], &mut self.parts);
        for &part in &self.parts {
            self.reach.push(part);
        }
    }

    fn undo(&mut self, _: usize) {
        if let Some((parent, length)) = self.above.pop() {
            self.node = parent;
            self.reach.truncate(length);
        }
    }
}
