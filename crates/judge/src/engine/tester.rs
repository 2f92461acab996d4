//! Tries programs on a problem's cases.

use backtracking_core::Limits;
use runner::{Execution, tells_of_overflow};

use crate::engine::options::Options;
use crate::engine::report::Report;
use crate::engine::rules::{Case, Cases, Rules};
use crate::engine::verdict::{Failure, FailureKind};
use crate::error::JudgeError;
use crate::origin::Origin;
use crate::problems::comparing::Ruling;

/// Runs a program on an input, and keeps at most some bytes of its output.
type Run<'a> = dyn Fn(&str, usize) -> Result<Execution, JudgeError> + 'a;

/// One program under test, and how it has done so far.
pub(crate) struct Tester<'a> {
    pub(super) rules: &'a dyn Rules,
    pub(super) options: &'a Options,
    pub(super) limits: &'a Limits,
    pub(super) report: Report,
    run: Box<Run<'a>>,
    /// Is shown each failure as it is found.
    pub(crate) on_failure: &'a dyn Fn(&Failure),
}

/// Gives each case to every program that is still in the race, so that all meet the same inputs and
/// each answer is worked out once. The testers share their rules, seed and limits.
pub(crate) fn test_all(mut testers: Vec<Tester<'_>>) -> Result<Vec<Report>, JudgeError> {
    let Some(&Tester { rules, options, limits, .. }) = testers.first() else {
        return Ok(Vec::new());
    };
    rules.check(limits)?;
    let cases: Cases<'_> = match &options.input {
        Some(input) => Box::new(std::iter::once(rules.solve(Origin::Given, input.clone(), limits))),
        None => rules.cases(options, limits),
    };
    for (done, case) in (0..).zip(cases) {
        limits.report(done, (options.cases as u64).saturating_add(10).max(done + 1));
        let case = case?;
        for tester in testers.iter_mut().filter(|tester| tester.wants_more()) {
            tester.take(&case)?;
        }
        if !testers.iter().any(Tester::wants_more) {
            break;
        }
    }
    testers.into_iter().map(Tester::finish).collect()
}

impl<'a> Tester<'a> {
    pub(crate) fn new(
        rules: &'a dyn Rules,
        options: &'a Options,
        limits: &'a Limits,
        run: impl Fn(&str, usize) -> Result<Execution, JudgeError> + 'a,
    ) -> Self {
        Self {
            rules,
            options,
            limits,
            report: Report::default(),
            run: Box::new(run),
            on_failure: &|_| {},
        }
    }

    fn wants_more(&self) -> bool {
        self.options.keep_going || self.report.failure.is_none()
    }

    /// Tries one case, and enters the outcome in the report.
    fn take(&mut self, case: &Case) -> Result<(), JudgeError> {
        let Some(failure) = self.attempt(case)? else {
            self.report.passed += 1;
            return Ok(());
        };
        self.rules.vouch_for(case, self.limits)?;
        self.report.failed += 1;
        if self.report.failure.is_none() {
            self.report.failure = Some(failure);
        } else if self.report.failures().all(|known| known.input != failure.input) {
            self.report.later_failures.push(failure);
        }
        Ok(())
    }

    fn finish(mut self) -> Result<Report, JudgeError> {
        if let Some(failure) = self.report.failure.take() {
            let stays = failure.origin == Origin::Given || !self.options.shrink;
            self.report.failure = Some(if stays { failure } else { self.shrink(failure)? });
        }
        Ok(self.report)
    }

    /// Runs the program on one case. Returns how it failed, if it did.
    pub(super) fn attempt(&mut self, case: &Case) -> Result<Option<Failure>, JudgeError> {
        let Execution { ending, output, errors, usage, ignored_input } =
            (self.run)(&case.input, self.rules.room_for_output(case))?;
        self.report.slowest = self.report.slowest.max(usage.cpu_time);
        self.report.peak_memory = self.report.peak_memory.max(usage.memory);
        let (kind, checker_remark) = match FailureKind::of(ending) {
            Some(kind) => (kind, String::new()),
            None => match self.rules.rule(case, &output, self.limits)? {
                Ruling::Right => return Ok(None),
                // A thread that dies does not change the status of a program in Java or Python.
                _ if tells_of_overflow(&errors) => (FailureKind::StackOverflow, String::new()),
                Ruling::Wrong { remark } => (FailureKind::WrongOutput, remark),
            },
        };
        let failure = Failure {
            verdict: kind.verdict(),
            cause: kind.to_string(),
            kind,
            input: case.input.clone(),
            expected: case.expected.clone(),
            actual: output,
            errors,
            origin: case.origin.clone(),
            ignored_input,
            checker_remark,
            finding: None,
        };
        (self.on_failure)(&failure);
        Ok(Some(failure))
    }
}
