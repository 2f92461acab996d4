//! What the tester needs to know of a problem, be it from the catalogue or from a folder.

use backtracking_core::Limits;

use crate::engine::options::Options;
use crate::error::JudgeError;
use crate::origin::Origin;
use crate::problems::comparing::Ruling;

/// The text of an input, after where it came from.
pub(crate) type Input = (Origin, String);

/// An input with its right output.
pub(crate) struct Case {
    pub(crate) origin: Origin,
    pub(crate) input: String,
    pub(crate) expected: String,
}

pub(crate) type Many<'a, T> = Box<dyn Iterator<Item = T> + 'a>;

/// Cases are made one by one, and making one may fail.
pub(crate) type Cases<'a> = Many<'a, Result<Case, JudgeError>>;

/// Room for the right output, with a space and a carriage return on every line.
pub(crate) fn usual_room(case: &Case) -> usize {
    2 * case.expected.len() + (1 << 20)
}

pub(crate) trait Rules {
    /// Fails if the problem itself is at fault, before any program is tried.
    fn check(&self, _limits: &Limits) -> Result<(), JudgeError> {
        Ok(())
    }

    /// The cases to try, in order.
    fn cases<'a>(&'a self, options: &Options, limits: &'a Limits) -> Cases<'a>;

    /// The case that has this input.
    fn solve(&self, origin: Origin, input: String, limits: &Limits) -> Result<Case, JudgeError>;

    fn rule(&self, case: &Case, output: &str, limits: &Limits) -> Result<Ruling, JudgeError>;

    /// More output than this is wrong, whatever it is.
    fn room_for_output(&self, case: &Case) -> usize {
        usual_room(case)
    }

    /// Whether the judge could give this input.
    fn is_valid(&self, input: &str, limits: &Limits) -> Result<bool, JudgeError>;

    /// Fails if a program cannot be blamed for failing on this case.
    fn vouch_for(&self, _case: &Case, _limits: &Limits) -> Result<(), JudgeError> {
        Ok(())
    }

    /// Fresh inputs from a seed on that are shorter than a given one, the shortest first.
    fn shorter_inputs(&self, _: &str, _seed: u64, _: &Limits) -> Result<Vec<Input>, JudgeError> {
        Ok(Vec::new())
    }

    /// Simpler versions of `input`, the boldest first. They need not be valid.
    fn simpler<'a>(&'a self, input: &'a str) -> Many<'a, String>;
}
