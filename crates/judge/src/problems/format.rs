//! What a problem must define.

use std::io::Write;

use backtracking_core::Limits;
use puzzle_input::InputError;

use crate::error::JudgeError;
use crate::problems::comparing::Ruling;
use crate::problems::dice::Dice;
use crate::problems::searches::Searched;
use crate::problems::tokens::Tokens;

pub(crate) type Answered = Result<(), JudgeError>;

/// One problem, or one case of a problem, in terms of its own input type.
pub(crate) trait Format: Sync {
    type Input: Clone + Send + Sync;

    /// A small input to show beside the statement.
    fn example(&self) -> Self::Input;

    /// Reads any input that has an answer, within the judge's limits or not.
    fn read(&self, tokens: &mut Tokens<'_>) -> Result<Self::Input, InputError>;

    /// The input as the judge would give it.
    fn write(&self, input: &Self::Input) -> String;

    /// Whether the judge could give this input.
    fn is_within_limits(&self, input: &Self::Input) -> bool;

    /// Writes the right output.
    fn answer(&self, input: &Self::Input, limits: &Limits, output: &mut dyn Write) -> Answered;

    /// Rules on an `output` that is not that of [`answer`](Self::answer), but may be right as well.
    fn check_other(&self, _input: &Self::Input, _output: &str) -> Ruling {
        Ruling::DIFFERENT
    }

    /// The plain search for each case of the input, if the problem is one of searching.
    fn searches(&self, _input: Self::Input) -> impl Iterator<Item = Searched> {
        std::iter::empty()
    }

    /// Small inputs at which solutions often slip.
    fn edge_cases(&self) -> Vec<Self::Input>;

    /// The inputs that take solutions longest, or give the largest numbers.
    fn worst_cases(&self, dice: &mut Dice) -> Vec<Self::Input>;

    /// A random input within the limits, as large as the scale of the dice asks.
    fn generate(&self, dice: &mut Dice) -> Self::Input;

    /// Simpler inputs, the boldest first. Those past the limits are dropped afterwards.
    fn shrink(&self, input: &Self::Input) -> Vec<Self::Input>;
}

/// A [`Format`] with its input as text, so that all problems fit one table.
pub(crate) trait TextFormat: Sync {
    fn example(&self) -> String;
    fn is_valid(&self, input: &str) -> bool;
    fn answer(&self, input: &str, limits: &Limits, output: &mut dyn Write) -> Answered;
    fn check_other(&self, input: &str, output: &str) -> Ruling;
    fn searches(&self, input: &str) -> Result<Box<dyn Iterator<Item = Searched> + '_>, InputError>;
    fn edge_cases(&self) -> Vec<String>;
    fn worst_cases(&self, dice: &mut Dice) -> Vec<String>;
    fn generate(&self, dice: &mut Dice) -> String;
    fn shrink(&self, input: &str) -> Box<dyn Iterator<Item = String> + '_>;
}

fn read_whole<F: Format>(format: &F, text: &str) -> Result<F::Input, InputError> {
    let mut tokens = Tokens::new(text);
    let input = format.read(&mut tokens)?;
    tokens.finish().map(|()| input)
}

impl<F: Format> TextFormat for F {
    fn example(&self) -> String {
        self.write(&Format::example(self))
    }

    fn is_valid(&self, input: &str) -> bool {
        read_whole(self, input).is_ok_and(|input| self.is_within_limits(&input))
    }

    fn answer(&self, input: &str, limits: &Limits, output: &mut dyn Write) -> Answered {
        Format::answer(self, &read_whole(self, input)?, limits, output)
    }

    fn check_other(&self, input: &str, output: &str) -> Ruling {
        read_whole(self, input)
            .map_or(Ruling::DIFFERENT, |input| Format::check_other(self, &input, output))
    }

    fn searches(&self, input: &str) -> Result<Box<dyn Iterator<Item = Searched> + '_>, InputError> {
        Ok(Box::new(Format::searches(self, read_whole(self, input)?)))
    }

    fn edge_cases(&self) -> Vec<String> {
        Format::edge_cases(self).iter().map(|input| self.write(input)).collect()
    }

    fn worst_cases(&self, dice: &mut Dice) -> Vec<String> {
        Format::worst_cases(self, dice).iter().map(|input| self.write(input)).collect()
    }

    fn generate(&self, dice: &mut Dice) -> String {
        self.write(&Format::generate(self, dice))
    }

    fn shrink(&self, input: &str) -> Box<dyn Iterator<Item = String> + '_> {
        let simpler =
            read_whole(self, input).map_or(Vec::new(), |input| Format::shrink(self, &input));
        Box::new(simpler.into_iter().map(|input| self.write(&input)))
    }
}
