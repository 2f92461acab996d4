//! All the words of a dictionary on a board.

use std::ops::ControlFlow;

use backtracking_core::{LimitError, Limits, Search, first, visit};

use crate::fast::guided::Guided;
use crate::fast::reach::Reach;
use crate::fast::trie::Trie;
use crate::fast::work_list::WorkList;
use crate::tiles::Tiles;
use crate::{Board, Dictionary, Rules};

/// A word on a board.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Found<'a> {
    /// The word, as the dictionary spells it.
    pub word: &'a str,
    /// Its points.
    pub points: u32,
    /// One path that spells it, as rows and columns from 0.
    pub path: Vec<(usize, usize)>,
}

/// The sum of all words on a board, each counted once.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
#[non_exhaustive]
pub struct Score {
    /// Their points.
    pub points: u64,
    /// Their number.
    pub words: u64,
}

/// Solves one board after another. It holds working memory, so give each thread its own.
pub struct Solver<'a> {
    dictionary: &'a Dictionary,
    rules: Rules,
    work_list: Option<WorkList>,
}

impl<'a> Solver<'a> {
    /// A solver for these words and rules.
    pub fn new(dictionary: &'a Dictionary, rules: Rules) -> Self {
        Self { dictionary, work_list: WorkList::new(dictionary, &rules), rules }
    }

    /// Each word on the board once, sorted by its lower-case form.
    pub fn words(&self, board: &Board, limits: &Limits) -> Result<Vec<Found<'a>>, LimitError> {
        let mut found = self.unsorted_words(board, limits)?;
        found.sort_by_cached_key(|found| found.word.to_lowercase());
        Ok(found)
    }

    /// The points and the number of the words on the board.
    pub fn score(&mut self, board: &Board, limits: &Limits) -> Result<Score, LimitError> {
        limits.check()?;
        if let Some(score) = self
            .work_list
            .as_mut()
            .and_then(|fast| fast.score(&self.dictionary.trie, board, &self.rules))
        {
            return Ok(score);
        }
        let found = self.unsorted_words(board, limits)?;
        Ok(Score {
            points: found.iter().map(|found| u64::from(found.points)).sum(),
            words: found.len() as u64,
        })
    }

    /// Walks the dictionary and not the board, so a word that has been found is never met again.
    fn unsorted_words(&self, board: &Board, limits: &Limits) -> Result<Vec<Found<'a>>, LimitError> {
        let tiles = Tiles::new(board, &self.rules, self.dictionary.accents);
        let reach = Reach::new(tiles, self.dictionary.longest_word, limits)?;
        let mut prefixes = Prefixes {
            trie: &self.dictionary.trie,
            reach,
            nodes: vec![0],
            min_length: self.rules.min_length,
        };
        let mut found = Vec::new();
        let stopped = visit(&mut prefixes, limits, |prefix, _| {
            match Guided::new(&prefix.reach)
                .map_or(Ok(None), |mut search| first(&mut search, limits))
            {
                Ok(path) => {
                    if let Some(mut path) = path {
                        path.reverse();
                        let (path, points) =
                            (board.positions(&path), self.rules.points_for(prefix.reach.length()));
                        found.extend(self.dictionary.words_at(prefix.node()).map(|word| Found {
                            word,
                            points,
                            path: path.clone(),
                        }));
                    }
                    ControlFlow::Continue(())
                }
                Err(limit) => ControlFlow::Break(limit),
            }
        })?;
        stopped.break_value().map_or(Ok(found), Err)
    }
}

/// The prefixes that the board might hold. A choice is a node of the trie.
struct Prefixes<'a> {
    trie: &'a Trie,
    reach: Reach<'a>,
    nodes: Vec<usize>,
    min_length: usize,
}

impl Prefixes<'_> {
    fn node(&self) -> usize {
        self.nodes[self.nodes.len() - 1]
    }
}

impl<'a> Search for Prefixes<'a> {
    type Choice = usize;

    fn choices(&self) -> impl Iterator<Item = usize> + use<'a> {
        if self.reach.can_grow() { self.trie.children(self.node()) } else { 0..0 }
    }

    fn apply(&mut self, node: usize) {
        self.nodes.push(node);
        self.reach.push(self.trie.letters[node]);
    }

    fn undo(&mut self, _: usize) {
        self.nodes.pop();
        self.reach.pop();
    }

    fn is_solution(&self) -> bool {
        self.trie.nodes[self.node()].is_word() && self.reach.length() >= self.min_length
    }
}
