//! The rules of a problem from the catalogue, which all follow from its format.

use backtracking_core::Limits;

use crate::engine::options::Options;
use crate::engine::rules::{Case, Cases, Input, Many, Rules};
use crate::error::JudgeError;
use crate::origin::Origin;
use crate::problems::comparing::{Ruling, compare};
use crate::problems::dice::Dice;
use crate::problems::format::TextFormat;
use crate::problems::problem::Problem;

impl Rules for Problem {
    fn cases<'a>(&'a self, options: &Options, limits: &'a Limits) -> Cases<'a> {
        let inputs = inputs(self.format, options.seed, options.cases);
        Box::new(inputs.map(|(origin, input)| self.solve(origin, input, limits)))
    }

    fn solve(&self, origin: Origin, input: String, limits: &Limits) -> Result<Case, JudgeError> {
        let mut expected = Vec::new();
        self.format.answer(&input, limits, &mut expected)?;
        Ok(Case { origin, input, expected: String::from_utf8_lossy(&expected).into_owned() })
    }

    fn rule(&self, case: &Case, output: &str, _: &Limits) -> Result<Ruling, JudgeError> {
        Ok(match compare(&case.expected, output) {
            Ruling::Right => Ruling::Right,
            wrong => match (self.check_other)(&case.input, output) {
                other if other == Ruling::DIFFERENT => wrong,
                other => other,
            },
        })
    }

    fn is_valid(&self, input: &str, _: &Limits) -> Result<bool, JudgeError> {
        Ok(self.format.is_valid(input))
    }

    fn simpler<'a>(&'a self, input: &'a str) -> Many<'a, String> {
        self.format.shrink(input)
    }
}

/// The example, the edge cases, random inputs from small to large, and the worst cases.
pub(crate) fn inputs(
    format: &dyn TextFormat,
    seed: u64,
    random_cases: usize,
) -> impl Iterator<Item = Input> {
    let mut dice = Dice::new(seed, 0);
    let random = (0..random_cases).map(move |case| {
        // The scale climbs evenly from 20 for the first input to 100 for the last.
        dice.scale = 20 + (80 * case as u128 / (random_cases as u128 - 1).max(1)) as u32;
        format.generate(&mut dice)
    });
    let worst =
        std::iter::once_with(move || format.worst_cases(&mut Dice::new(seed, 100))).flatten();
    std::iter::once((Origin::Example, format.example()))
        .chain((1..).map(Origin::Edge).zip(format.edge_cases()))
        .chain((1..).map(Origin::Random).zip(random))
        .chain((1..).map(Origin::Worst).zip(worst))
}
