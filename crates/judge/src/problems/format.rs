//! What a problem must define.

use std::io::Write;

use backtracking_core::Limits;
use puzzle_input::InputError;

use crate::error::JudgeError;
use crate::problems::dice::Dice;
use crate::problems::searches::Searches;
use crate::problems::tokens::{Tokens, read_whole};

pub(crate) type Answered = Result<(), JudgeError>;

/// One problem, or one case of a problem, as functions of its own type of input.
pub(crate) struct Format<Input> {
    /// A small input to show beside the statement.
    pub(crate) example: fn() -> Input,
    /// Reads any input that has an answer, within the judge's limits or not.
    pub(crate) read: fn(&mut Tokens<'_>) -> Result<Input, InputError>,
    /// The input as the judge would give it.
    pub(crate) write: fn(&Input) -> String,
    /// Whether the judge could give this input.
    pub(crate) is_within_limits: fn(&Input) -> bool,
    /// Writes the right output.
    pub(crate) answer: fn(&Input, &Limits, &mut dyn Write) -> Answered,
    /// The plain search for each case of the input, if the problem is one of searching.
    pub(crate) searches: fn(Input) -> Searches,
    /// Small inputs at which solutions often slip.
    pub(crate) edge_cases: fn() -> Vec<Input>,
    /// The inputs that take solutions longest, or give the largest numbers.
    pub(crate) worst_cases: fn(&mut Dice) -> Vec<Input>,
    /// A random input within the limits, as large as the scale of the dice asks.
    pub(crate) generate: fn(&mut Dice) -> Input,
    /// Simpler inputs, the boldest first. Those past the limits are dropped afterwards.
    pub(crate) shrink: fn(&Input) -> Vec<Input>,
}

/// A [`Format`] with its input as text, so that all problems fit one table.
pub(crate) trait TextFormat: Sync {
    fn example(&self) -> String;
    fn is_valid(&self, input: &str) -> bool;
    fn answer(&self, input: &str, limits: &Limits, output: &mut dyn Write) -> Answered;
    fn searches(&self, input: &str) -> Result<Searches, InputError>;
    fn edge_cases(&self) -> Vec<String>;
    fn worst_cases(&self, dice: &mut Dice) -> Vec<String>;
    fn generate(&self, dice: &mut Dice) -> String;
    fn shrink(&self, input: &str) -> Box<dyn Iterator<Item = String> + '_>;
}

impl<Input: 'static> TextFormat for Format<Input> {
    fn example(&self) -> String {
        (self.write)(&(self.example)())
    }

    fn is_valid(&self, input: &str) -> bool {
        read_whole(input, self.read).is_ok_and(|input| (self.is_within_limits)(&input))
    }

    fn answer(&self, input: &str, limits: &Limits, output: &mut dyn Write) -> Answered {
        (self.answer)(&read_whole(input, self.read)?, limits, output)
    }

    fn searches(&self, input: &str) -> Result<Searches, InputError> {
        read_whole(input, self.read).map(self.searches)
    }

    fn edge_cases(&self) -> Vec<String> {
        (self.edge_cases)().iter().map(self.write).collect()
    }

    fn worst_cases(&self, dice: &mut Dice) -> Vec<String> {
        (self.worst_cases)(dice).iter().map(self.write).collect()
    }

    fn generate(&self, dice: &mut Dice) -> String {
        (self.write)(&(self.generate)(dice))
    }

    fn shrink(&self, input: &str) -> Box<dyn Iterator<Item = String> + '_> {
        let simpler = read_whole(input, self.read).map(|input| (self.shrink)(&input));
        Box::new(simpler.into_iter().flatten().map(|input| (self.write)(&input)))
    }
}
