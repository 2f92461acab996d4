//! The rules of a folder's problem, which its own programs decide.

use std::collections::btree_map::{BTreeMap, Entry};
use std::sync::PoisonError;
use std::time::{Duration, Instant};

use backtracking_core::Limits;
use itertools::Itertools;
use rayon::prelude::*;
use runner::Ending;

use super::helper::MOST_OUTPUT_BYTES;
use super::layout::Fixed;
use super::{CHECKER, Folder, GENERATOR, INPUT, REFERENCE, checking, cuts, read_text};
use crate::engine::options::Options;
use crate::engine::rules::{Case, Cases, Input, Many, Rules, usual_room};
use crate::error::JudgeError;
use crate::origin::Origin;
use crate::problems::comparing::{Ruling, compare};

/// How far the search for a short input goes beyond the seeds of the test.
const MORE_SEEDS: u64 = 300;
const TIME_FOR_MORE_SEEDS: Duration = Duration::from_secs(10);

impl Folder {
    /// The fixed files, then the seeds, then the printed inputs, which are the largest.
    pub(super) fn all_cases<'a>(
        &'a self,
        first_seed: u64,
        seeds: usize,
        limits: &'a Limits,
    ) -> impl Iterator<Item = Result<Case, JudgeError>> {
        let empty = self.metadata.output_only.then(String::new).into_iter();
        let empty = empty.map(|input| self.solve(Origin::Example, input, limits));
        let fixed = move |printed: bool| {
            let chosen = self.fixed.iter().filter(move |fixed| fixed.printer.is_some() == printed);
            chosen.map(|fixed| self.fixed_case(fixed, limits))
        };
        let seeds = if self.generators.is_empty() { 0 } else { seeds as u64 };
        let random = (0..seeds).map(move |step| {
            let (origin, input) = self.generated(first_seed.wrapping_add(step), limits)?;
            self.solve(origin, input, limits)
        });
        empty.chain(fixed(false)).chain(random).chain(fixed(true))
    }

    pub(super) fn fixed_case(&self, fixed: &Fixed, limits: &Limits) -> Result<Case, JudgeError> {
        let origin = Origin::File(fixed.name.clone());
        let input = match &fixed.printer {
            Some(printer) => printer.printed_input(&[], &origin, limits)?,
            None => read_text(&self.path.join(&fixed.name))?,
        };
        match &fixed.answer {
            Some(answer) => Ok(Case { origin, input, expected: read_text(answer)? }),
            None => self.solve(origin, input, limits),
        }
    }

    pub(super) fn generated(&self, seed: u64, limits: &Limits) -> Result<Input, JudgeError> {
        let turn = seed.checked_rem(self.generators.len() as u64);
        let generator = &self.generators[turn.ok_or_else(|| self.lacks(GENERATOR))? as usize];
        let origin = Origin::Generator(generator.name(), seed);
        let input = generator.printed_input(&[seed.to_string().as_ref()], &origin, limits)?;
        Ok((origin, input))
    }

    /// Compiles side by side what every test needs, so that a fault shows before any verdict. The
    /// validator waits until a program fails.
    fn prepare(&self, limits: &Limits) -> Result<(), JudgeError> {
        let printers = self.fixed.iter().flat_map(|fixed| &fixed.printer);
        let needed = self.reference.iter().chain(&self.checker).chain(&self.generators);
        let needed = needed.chain(printers).collect_vec();
        let outcomes: Vec<_> = needed.par_iter().map(|helper| helper.program(limits)).collect();
        outcomes.into_iter().try_for_each(|outcome| outcome.map(drop))
    }

    /// What many seeds give, the shortest first, and only as much as is worth keeping.
    fn shortest_inputs(&self, first_seed: u64, limits: &Limits) -> Result<Vec<Input>, JudgeError> {
        let started = Instant::now();
        let seeds = if self.generators.is_empty() { 0 } else { MORE_SEEDS };
        let mut inputs = BTreeMap::new();
        for step in (0..seeds).take_while(|_| started.elapsed() < TIME_FOR_MORE_SEEDS) {
            match self.generated(first_seed.wrapping_add(step), limits) {
                Ok((origin, input)) => drop(inputs.entry((input.len(), input)).or_insert(origin)),
                // The verdict stands, so a seed that the generator cannot take is passed over.
                Err(JudgeError::Folder(_)) => {}
                Err(other) => return Err(other),
            }
            while inputs.keys().map(|(length, _)| length).sum::<usize>() > MOST_OUTPUT_BYTES {
                inputs.pop_last();
            }
        }
        Ok(inputs.into_iter().map(|((_, input), origin)| (origin, input)).collect())
    }

    /// Fails if an input's answer is a file, and the right solution gives another.
    fn confirm_kept_answer(&self, fixed: &Fixed, limits: &Limits) -> Result<(), JudgeError> {
        let (Some(kept), Some(reference)) = (&fixed.answer, &self.reference) else { return Ok(()) };
        let case = &self.fixed_case(fixed, limits)?;
        // An answer may be kept just because the right solution cannot make it.
        let run = reference.run(&[], &case.input, limits)?;
        if run.ending != Ending::Finished || self.rule(case, &run.output, limits)? == Ruling::Right
        {
            return Ok(());
        }
        let what =
            format!("its answer is not the one in {}, so one of them is wrong", kept.display());
        Err(reference.fault(&case.origin, &what, ""))
    }
}

impl Rules for Folder {
    fn check(&self, limits: &Limits) -> Result<(), JudgeError> {
        if self.metadata.needs_checker && self.checker.is_none() {
            return Err(self.lacks(CHECKER));
        }
        self.prepare(limits)?;
        self.fixed.iter().try_for_each(|fixed| self.confirm_kept_answer(fixed, limits))
    }

    fn cases<'a>(&'a self, options: &Options, limits: &'a Limits) -> Cases<'a> {
        // A test of no inputs would accept any program.
        let cases = self.all_cases(options.seed, options.cases, limits);
        Box::new(cases.pad_using(1, |_| Err(self.lacks(INPUT))))
    }

    fn solve(&self, origin: Origin, input: String, limits: &Limits) -> Result<Case, JudgeError> {
        let reference = self.reference.as_ref().ok_or_else(|| self.lacks(REFERENCE))?;
        let expected = reference.output(&[], &input, &origin, limits)?;
        Ok(Case { origin, input, expected })
    }

    fn rule(&self, case: &Case, output: &str, limits: &Limits) -> Result<Ruling, JudgeError> {
        match &self.checker {
            Some(checker) => checking::ask(checker, case, output, limits),
            None => Ok(compare(&case.expected, output)),
        }
    }

    fn room_for_output(&self, case: &Case) -> usize {
        // A checker may accept an output that is far longer than the reference's.
        if self.checker.is_some() { MOST_OUTPUT_BYTES } else { usual_room(case) }
    }

    /// Without a validator nothing is cut, so the inputs in question are the generators' own.
    fn is_valid(&self, input: &str, limits: &Limits) -> Result<bool, JudgeError> {
        let Some(validator) = &self.validator else { return Ok(true) };
        Ok(validator.run(&[], input, limits)?.ending == Ending::Finished)
    }

    fn vouch_for(&self, case: &Case, limits: &Limits) -> Result<(), JudgeError> {
        if let Some(validator) = &self.validator
            && case.origin != Origin::Given
        {
            validator.output(&[], &case.input, &case.origin, limits)?;
        }
        // A checker that refuses the right output is broken, so its refusals mean nothing.
        if let Some(checker) = &self.checker
            && let Ruling::Wrong { remark } = checking::ask(checker, case, &case.expected, limits)?
        {
            return Err(checker.fault(&case.origin, "it refuses the right output", &remark));
        }
        Ok(())
    }

    fn shorter_inputs(
        &self,
        than: &str,
        seed: u64,
        limits: &Limits,
    ) -> Result<Vec<Input>, JudgeError> {
        // A whole class is shrunk from the same seeds, so their inputs are made once.
        let mut known = self.short_inputs.lock().unwrap_or_else(PoisonError::into_inner);
        let all = match known.entry(seed) {
            Entry::Occupied(made) => made.into_mut(),
            Entry::Vacant(place) => place.insert(self.shortest_inputs(seed, limits)?),
        };
        Ok(all.iter().take_while(|(_, fresh)| fresh.len() < than.len()).cloned().collect())
    }

    fn simpler<'a>(&'a self, input: &'a str) -> Many<'a, String> {
        if self.validator.is_some() && self.reference.is_some() {
            Box::new(cuts::simpler(input))
        } else {
            Box::new(std::iter::empty())
        }
    }
}
