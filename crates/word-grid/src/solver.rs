//! All the words of a dictionary on a board.
//!
//! This file only chooses a method. `find_words` walks the trie, suits any board, and gives each word
//! with a path. The *work list* is a quicker search that gives only the score of a small board.

use std::fmt;

use backtracking_core::{LimitError, Limits};

use crate::letters::folding::lower_case;
use crate::scoring::prefixes::find_words;
use crate::scoring::work_list::{self, WorkList};
use crate::{Board, Dictionary, FoundWord, Rules, Score};

/// Solves one board after another. It holds working memory, so give each thread its own.
pub struct Solver<'a> {
    dictionary: &'a Dictionary,
    rules: Rules,
    /// The quickest way to score up to 32 cells, and up to 64. Each is made when a board suits it.
    narrow: Option<WorkList<u32, { 1 << 14 }>>,
    wide: Option<WorkList<u64, { 1 << 16 }>>,
}

impl<'a> Solver<'a> {
    /// A solver for these words and rules.
    ///
    /// # Examples
    /// ```
    /// # use word_grid as boggle;
    /// use boggle::{Dictionary, Limits, Rules, Solver};
    ///
    /// let dictionary: Dictionary = "at\ncat".parse()?;
    /// let mut rules = Rules::default();
    /// rules.min_length = 2;
    /// let solver = Solver::new(&dictionary, rules);
    /// assert_eq!(solver.list(&"ca/ts".parse()?, &Limits::default())?.len(), 2);
    /// # Ok::<(), boggle::InputError>(())
    /// ```
    pub fn new(dictionary: &'a Dictionary, rules: Rules) -> Self {
        Self { dictionary, rules, narrow: None, wide: None }
    }

    /// Each word on the board once, sorted by its lower-case form.
    ///
    /// # Errors
    /// If a limit is reached.
    ///
    /// # Examples
    /// ```
    /// # use word_grid as boggle;
    /// use boggle::{Dictionary, Limits, Rules, Solver};
    ///
    /// let dictionary: Dictionary = "tact\nCat".parse()?;
    /// let solver = Solver::new(&dictionary, Rules::default());
    /// let found = solver.list(&"ca/ts".parse()?, &Limits::default())?;
    /// assert_eq!(found.len(), 1);
    /// assert_eq!(found[0].word, "Cat");
    /// assert_eq!(found[0].path, [(0, 0), (0, 1), (1, 0)]);
    /// # Ok::<(), boggle::InputError>(())
    /// ```
    pub fn list(&self, board: &Board, limits: &Limits) -> Result<Vec<FoundWord>, LimitError> {
        let mut hits = find_words(self.dictionary, board, &self.rules, limits)?;
        if self.dictionary.folding.turkic {
            hits.sort_by_cached_key(|hit| lower_case(&hit.word, true));
        } else {
            hits.sort_by_cached_key(|hit| hit.word.to_lowercase());
        }
        Ok(hits)
    }

    /// The points and the number of the words on the board.
    ///
    /// To score small boards quickly, the solver takes about 1 MB from the budget of `limits`, or
    /// 4 MB past 32 cells, if there is room, and keeps it until it is dropped.
    ///
    /// # Errors
    /// If a limit is reached.
    ///
    /// # Examples
    /// ```
    /// # use word_grid as boggle;
    /// use boggle::{Dictionary, Limits, Rules, Solver};
    ///
    /// let dictionary: Dictionary = "cat\ncoats\ntact".parse()?;
    /// let mut solver = Solver::new(&dictionary, Rules::default());
    /// let score = solver.score(&"cos/.at".parse()?, &Limits::default())?;
    /// assert_eq!((score.words, score.points), (2, 3));
    /// # Ok::<(), boggle::InputError>(())
    /// ```
    pub fn score(&mut self, board: &Board, limits: &Limits) -> Result<Score, LimitError> {
        limits.check()?;
        if let Some(score) = self.score_quickly(board, limits) {
            return Ok(score);
        }
        let hits = find_words(self.dictionary, board, &self.rules, limits)?;
        let points = hits.iter().map(|hit| u64::from(hit.points)).sum();
        Ok(Score { points, words: hits.len() as u64 })
    }

    /// `None` if this board needs the general search.
    fn score_quickly(&mut self, board: &Board, limits: &Limits) -> Option<Score> {
        let Self { dictionary, rules, narrow, wide } = self;
        let trie = &dictionary.trie;
        if !work_list::suits(dictionary, board, rules) {
            None
        } else if board.grid().cells().len() <= 32 {
            WorkList::kept_in(narrow, dictionary, rules, limits)?.score(trie, board, rules)
        } else {
            WorkList::kept_in(wide, dictionary, rules, limits)?.score(trie, board, rules)
        }
    }
}

/// Shows the rules. The dictionary and the working memory would fill thousands of lines.
impl fmt::Debug for Solver<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Solver").field("rules", &self.rules).finish_non_exhaustive()
    }
}
