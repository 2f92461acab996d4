//! Gives each name a number.

use backtracking_core::LimitError;
use puzzle_input::fold;
use rustc_hash::FxHashMap;

use crate::MAX_PEOPLE;

/// What all spellings of a name share: they may differ in letter case, or break the line elsewhere.
pub(super) fn key(name: &str) -> String {
    let folded = fold(name);
    if folded.contains('\n') { folded.replace('\n', " ") } else { folded }
}

/// The people met so far, numbered from 0 in that order.
#[derive(Default)]
pub(super) struct People {
    /// Each name as it was first spelled.
    names: Vec<String>,
    numbers: FxHashMap<String, usize>,
}

impl People {
    /// The number of this person. A new name gets the next one.
    pub(super) fn add(&mut self, name: &str) -> Result<usize, LimitError> {
        let next = self.names.len();
        let number = *self.numbers.entry(key(name)).or_insert(next);
        if number == next {
            LimitError::check_size(next + 1, MAX_PEOPLE, "people")?;
            self.names.push(name.replace('\n', " "));
        }
        Ok(number)
    }

    /// The number of this person, if they have been met.
    pub(super) fn find(&self, name: &str) -> Option<usize> {
        self.numbers.get(&key(name)).copied()
    }

    pub(super) fn names(&self) -> &[String] {
        &self.names
    }
}
