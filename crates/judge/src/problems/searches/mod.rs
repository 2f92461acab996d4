//! The plain searches behind an input, for `backtrack judge explain`. Most are those of the
//! problems' own crates. Any other is a [`Filling`], in its problem's file of the catalogue.

pub(crate) mod filling;
#[cfg(test)]
mod tests;

use backtracking_core::Steps;
use board_cover::BoardCover;
use boggle::{Accents, Board, Boggle, Rules, Word};
use clock_sync::{ClockSync, Lights};
use combination::Combinations;
use hanoi::Hanoi;
use permutation::Permutations;
use picnic::Picnic;
use puzzle_input::InputError;

pub use self::filling::Filling;
use self::filling::FillingSearch;

/// What one case of an input asks a program to search, under its problem's rules.
#[doc(hidden)]
#[derive(Debug)]
pub enum CaseSearch {
    /// A path that spells a word. A case's first word stands for all of them.
    Word { board: Board, rules: Rules, word: String },
    /// Every way to pair friends.
    Pairings(Picnic),
    /// Every way to cover a board.
    Tilings(BoardCover),
    /// The most pieces that fit on a board.
    Packing(BoardCover),
    /// The presses that set clocks.
    Clocks(ClockSync),
    /// The presses that put out lights.
    Lights(Lights),
    /// The moves of disks.
    Moves(Hanoi),
    /// Every different way to take `length` of the `values`, which ascend.
    Selections { values: Vec<usize>, length: usize, ordered: bool, repeat: bool },
    /// Every way to fill some places, under a problem's own rules.
    Filling(Box<dyn Filling>),
}

/// The search of a case, unless the case is too large to be set up.
pub(crate) type Searched = Result<CaseSearch, InputError>;

/// The search of each case of an input.
pub(crate) type Searches = Box<dyn Iterator<Item = Searched>>;

/// The searches of an input that is one case.
pub(crate) fn one_search(search: Searched) -> Searches {
    Box::new(std::iter::once(search))
}

/// The same, where that case is one of filling places.
pub(crate) fn filling(problem: impl Filling + 'static) -> Searches {
    one_search(Ok(CaseSearch::Filling(Box::new(problem))))
}

/// For a problem that is not one of searching.
pub(crate) fn no_search<Input>(_: Input) -> Searches {
    Box::new(std::iter::empty())
}

impl CaseSearch {
    /// Calls `watch` with its steps.
    ///
    /// # Errors
    /// If a word is no word, or there are too many values.
    pub fn with_steps<T>(&self, watch: impl FnOnce(Steps<'_>) -> T) -> Result<T, InputError> {
        Ok(match self {
            Self::Word { board, rules, word } => {
                let word = Word::new(word, Accents::Kept)?;
                watch(Boggle::new(board.clone(), word, rules.clone()).steps())
            }
            Self::Pairings(people) => watch(people.steps()),
            Self::Tilings(cover) => watch(cover.steps()),
            Self::Packing(cover) => watch(cover.packing_steps()),
            Self::Clocks(clocks) => watch(clocks.steps()),
            Self::Lights(lights) => watch(lights.steps()),
            Self::Filling(problem) => {
                watch(Steps::new(|recorder| recorder.walk(&mut FillingSearch::new(&**problem))))
            }
            Self::Moves(puzzle) => watch(puzzle.steps()),
            Self::Selections { values, length, ordered: true, repeat } => {
                let all = Permutations::new(values, *length)?.distinct();
                watch(if *repeat { all.with_repetition()? } else { all }.steps())
            }
            Self::Selections { values, length, ordered: false, repeat } => {
                let all = Combinations::new(values, *length)?.distinct();
                watch(if *repeat { all.with_repetition()? } else { all }.steps())
            }
        })
    }
}
