//! An input that holds a number of cases, and then that many.

use std::io::Write;

use backtracking_core::Limits;
use puzzle_input::InputError;
use rayon::prelude::*;

use crate::problems::dice::Dice;
use crate::problems::format::{Answered, Format, TextFormat};
use crate::problems::searches::Searches;
use crate::problems::shrink::shorter_or_simpler;
use crate::problems::tokens::read_whole;

/// Makes the format of a whole input, of up to `most` cases, from the format of one case.
pub(crate) struct Cases<Case> {
    pub(crate) most: usize,
    pub(crate) case: Format<Case>,
}

impl<Case> Cases<Case> {
    fn read(&self, input: &str) -> Result<Vec<Case>, InputError> {
        read_whole(input, |tokens| {
            let cases = tokens.number("the number of cases")?;
            tokens.repeat(cases, self.case.read)
        })
    }

    fn write(&self, cases: Vec<Case>) -> String {
        format!("{}\n{}", cases.len(), String::from_iter(cases.iter().map(self.case.write)))
    }
}

impl<Case: Clone + Sync + 'static> TextFormat for Cases<Case> {
    fn example(&self) -> String {
        self.write(vec![(self.case.example)()])
    }

    fn is_valid(&self, input: &str) -> bool {
        let Ok(cases) = self.read(input) else { return false };
        (1..=self.most).contains(&cases.len()) && cases.iter().all(self.case.is_within_limits)
    }

    fn answer(&self, input: &str, limits: &Limits, output: &mut dyn Write) -> Answered {
        let answer = |case: &Case| {
            let mut lines = Vec::new();
            (self.case.answer)(case, limits, &mut lines).map(|()| lines)
        };
        let answers: Result<Vec<_>, _> = self.read(input)?.par_iter().map(answer).collect();
        Ok(output.write_all(&answers?.concat())?)
    }

    fn searches(&self, input: &str) -> Result<Searches, InputError> {
        Ok(Box::new(self.read(input)?.into_iter().flat_map(self.case.searches)))
    }

    /// Each alone, then all together and back again, which shows state that is not reset.
    fn edge_cases(&self) -> Vec<String> {
        let cases = (self.case.edge_cases)();
        let together = cases.iter().chain(cases.iter().rev()).take(self.most).cloned().collect();
        let alone = cases.into_iter().map(|case| vec![case]);
        alone.chain([together]).map(|cases| self.write(cases)).collect()
    }

    fn worst_cases(&self, dice: &mut Dice) -> Vec<String> {
        let cases = (self.case.worst_cases)(dice);
        vec![self.write(cases.into_iter().cycle().take(self.most).collect())]
    }

    fn generate(&self, dice: &mut Dice) -> String {
        self.write((0..dice.size(2..=self.most)).map(|_| (self.case.generate)(dice)).collect())
    }

    fn shrink(&self, input: &str) -> Box<dyn Iterator<Item = String> + '_> {
        let simpler = shorter_or_simpler(&self.read(input).unwrap_or_default(), self.case.shrink);
        Box::new(simpler.into_iter().map(|cases| self.write(cases)))
    }
}
