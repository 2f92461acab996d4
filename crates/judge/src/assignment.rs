//! Tests programs on a problem of either kind.

use std::ffi::OsString;

use backtracking_core::Limits;
use runner::{Budget, Execution};

use crate::engine::options::Options;
use crate::engine::report::Report;
use crate::engine::rules::Rules;
use crate::engine::tester::{Tester, test_all};
use crate::engine::verdict::{Failure, FailureKind, Verdict};
use crate::error::JudgeError;
use crate::folder::Folder;
use crate::problems::problem::Problem;
use crate::problems::real_limits::RealLimits;
use crate::program::Program;

/// A problem to test programs on: one from the catalogue, or a folder.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub enum Assignment<'a> {
    /// A problem from the catalogue.
    Listed(&'a Problem),
    /// A problem in a folder.
    Folder(&'a Folder),
}

impl Assignment<'_> {
    /// What the problem allows.
    pub fn real_limits(&self) -> RealLimits {
        match self {
            Self::Listed(problem) => problem.real_limits(),
            Self::Folder(folder) => folder.real_limits(),
        }
    }

    /// Whether the judge could give `text` as an input. A folder with no validator takes any text.
    ///
    /// # Errors
    /// If a folder's validator cannot be run.
    pub fn is_input(&self, text: &str, limits: &Limits) -> Result<bool, JudgeError> {
        self.rules().is_valid(text, limits)
    }

    /// Tests each program with its options, and gives their reports in order. All meet the same
    /// inputs, which the first options choose.
    ///
    /// # Errors
    /// As [`Problem::test`], and [`JudgeError::Folder`] or [`JudgeError::Build`] if one of a
    /// folder's own programs fails.
    ///
    /// # Examples
    /// ```
    /// # #[cfg(unix)] {
    /// use judge::{Assignment, Limits, Options, Problem, Program};
    ///
    /// let binomial = Assignment::Listed(Problem::find("boj-2407").unwrap());
    /// let [knows_example, silent] =
    ///     ["56", ""].map(|text| Program::from_command(&["echo".into(), text.into()]));
    /// let options = Options::default();
    /// let class = [(&knows_example, &options), (&silent, &options)];
    /// let reports = binomial.test(&class, &Limits::default())?;
    /// assert_eq!((reports[0].passed, reports[1].passed), (1, 0));
    /// # }
    /// # Ok::<(), judge::JudgeError>(())
    /// ```
    pub fn test(
        &self,
        programs: &[(&Program, &Options)],
        limits: &Limits,
    ) -> Result<Vec<Report>, JudgeError> {
        let (rules, stack) = (self.rules(), self.real_limits().stack());
        let testers = programs.iter().map(|&(program, options)| {
            Tester::new(rules, options, limits, move |input, output_bytes| {
                let (cpu_time, memory) = (options.time_limit, options.memory_limit);
                let budget = Budget { cpu_time, memory, stack, output_bytes };
                Ok(program.0.run(&[], input, budget, limits)?)
            })
        });
        let mut reports = test_all(testers.collect())?;
        for (report, (program, _)) in reports.iter_mut().zip(programs) {
            // A program that idles would only do so again.
            if let Some(failure) =
                report.failure.as_mut().filter(|it| it.kind != FailureKind::Idled)
            {
                let was_stopped = failure.verdict != Verdict::WrongAnswer;
                failure.finding = program.0.diagnose(&failure.input, was_stopped, limits)?;
            }
        }
        Ok(reports)
    }

    fn rules(&self) -> &dyn Rules {
        match *self {
            Self::Listed(problem) => problem,
            Self::Folder(folder) => folder,
        }
    }
}

impl Problem {
    /// Runs `command`, which is a program and its arguments, on ever larger inputs until it fails on
    /// one, and shrinks that. Cancelling `limits` ends the program and its children.
    ///
    /// # Errors
    /// [`JudgeError::Start`] if the program cannot be run, and [`JudgeError::Input`] if
    /// [`Options::input`] is wrong or one of `limits` is reached. A program that fails is no error.
    ///
    /// # Panics
    /// If the operating system cannot start the threads that read the program's output.
    ///
    /// # Examples
    /// ```
    /// # #[cfg(unix)] {
    /// use judge::{Limits, Options, Problem, Verdict};
    ///
    /// // This program knows only the answer to the example.
    /// let command = ["echo".into(), "56".into()];
    /// let binomial = Problem::find("boj-2407").unwrap();
    /// let report = binomial.test(&command, &Options::default(), &Limits::default())?;
    /// assert_eq!(report.verdict(), Verdict::WrongAnswer);
    ///
    /// let failure = report.failure.unwrap();
    /// assert_eq!(failure.input, "5 5\n");
    /// assert_eq!(failure.difference().unwrap().expected, Some("1"));
    /// # }
    /// # Ok::<(), judge::JudgeError>(())
    /// ```
    pub fn test(
        &self,
        command: &[OsString],
        options: &Options,
        limits: &Limits,
    ) -> Result<Report, JudgeError> {
        let program = Program::from_command(command);
        Ok(Assignment::Listed(self).test(&[(&program, options)], limits)?.remove(0))
    }

    /// The same for a program that the caller runs, as a browser must. `run` gets an input and the
    /// most bytes of output to keep, and `on_failure` sees each failure as it is found.
    #[doc(hidden)]
    pub fn test_by(
        &self,
        run: impl Fn(&str, usize) -> Execution,
        on_failure: &dyn Fn(&Failure),
        options: &Options,
        limits: &Limits,
    ) -> Result<Report, JudgeError> {
        let mut tester = Tester::new(self, options, limits, |input, room| Ok(run(input, room)));
        tester.on_failure = on_failure;
        Ok(test_all(vec![tester])?.remove(0))
    }
}
