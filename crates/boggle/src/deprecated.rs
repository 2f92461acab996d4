//! Released names that have a better one.

#![allow(deprecated)]

use backtracking_core::{LimitError, Limits, Trace};

use crate::{Board, Boggle, Rules, Word};

impl Board {
    /// The first `most_steps` steps of the plain search for `word`.
    ///
    /// # Errors
    /// If a limit is reached.
    #[deprecated(note = "use `Boggle::explain`")]
    pub fn explain(
        &self,
        word: &Word,
        rules: &Rules,
        most_steps: usize,
        limits: &Limits,
    ) -> Result<Trace, LimitError> {
        Boggle::new(self.clone(), word.clone(), rules.clone()).explain(most_steps, limits)
    }
}
