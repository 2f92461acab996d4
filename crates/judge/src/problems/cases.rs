//! An input that holds a number of cases, and then that many.

use std::io::Write;

use backtracking_core::Limits;
use itertools::Itertools;
use puzzle_input::InputError;
use rayon::prelude::*;

use crate::problems::dice::Dice;
use crate::problems::format::{Answered, Format};
use crate::problems::searches::Searched;
use crate::problems::shrink::{one_simpler, shorter};
use crate::problems::tokens::Tokens;

/// Makes the format of a whole input, of up to `most` cases, from the format of one case.
pub(crate) struct Cases<F> {
    pub(crate) most: usize,
    pub(crate) case: F,
}

impl<F: Format> Format for Cases<F> {
    type Input = Vec<F::Input>;

    fn example(&self) -> Self::Input {
        vec![self.case.example()]
    }

    fn read(&self, tokens: &mut Tokens<'_>) -> Result<Self::Input, InputError> {
        let cases = tokens.number("the number of cases")?;
        tokens.repeat(cases, |tokens| self.case.read(tokens))
    }

    fn write(&self, cases: &Self::Input) -> String {
        format!("{}\n{}", cases.len(), cases.iter().map(|case| self.case.write(case)).join(""))
    }

    fn is_within_limits(&self, cases: &Self::Input) -> bool {
        (1..=self.most).contains(&cases.len())
            && cases.iter().all(|case| self.case.is_within_limits(case))
    }

    fn answer(&self, cases: &Self::Input, limits: &Limits, output: &mut dyn Write) -> Answered {
        let answer = |case| {
            let mut lines = Vec::new();
            self.case.answer(case, limits, &mut lines).map(|()| lines)
        };
        Ok(output
            .write_all(&cases.par_iter().map(answer).collect::<Result<Vec<_>, _>>()?.concat())?)
    }

    fn searches(&self, cases: Self::Input) -> impl Iterator<Item = Searched> {
        cases.into_iter().flat_map(|case| self.case.searches(case))
    }

    /// Each alone, then all together and back again, which shows state that is not reset.
    fn edge_cases(&self) -> Vec<Self::Input> {
        let cases = self.case.edge_cases();
        let together = cases.iter().chain(cases.iter().rev()).take(self.most).cloned().collect();
        cases.into_iter().map(|case| vec![case]).chain([together]).collect()
    }

    fn worst_cases(&self, dice: &mut Dice) -> Vec<Self::Input> {
        let cases = self.case.worst_cases(dice);
        vec![cases.iter().cycle().take(self.most).cloned().collect()]
    }

    fn generate(&self, dice: &mut Dice) -> Self::Input {
        (0..dice.size(2..=self.most)).map(|_| self.case.generate(dice)).collect()
    }

    fn shrink(&self, cases: &Self::Input) -> Vec<Self::Input> {
        const FEW: usize = 4;
        let simpler =
            (cases.len() <= FEW).then(|| one_simpler(cases, |case| self.case.shrink(case)));
        shorter(cases).chain(simpler.into_iter().flatten()).collect()
    }
}
