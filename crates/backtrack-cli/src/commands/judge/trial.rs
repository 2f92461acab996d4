//! The options that `judge test` and `judge grade` share, and the limits that follow from them.

use std::time::Duration;

use clap::Args;
use judge::{Language, Options, Program, RealLimits, Report, Verdict};

use super::report::megabytes;
use crate::arguments::seconds;

#[derive(Args)]
pub(crate) struct Trial {
    /// The seed of the random inputs
    #[arg(long, value_name = "S", default_value_t = Options::default().seed)]
    seed: u64,
    /// How many random inputs to try, besides the example, the edge cases and the worst cases
    #[arg(long, value_name = "N", default_value_t = Options::default().cases)]
    cases: usize,
    /// The CPU time for one run [default: the problem's limit]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// Fail a run that passes the problem's limit of time or memory. This is the default
    #[arg(long, overrides_with = "lenient")]
    strict: bool,
    /// Allow 10 seconds and 4 GB, or the problem's limits if they are more
    #[arg(long)]
    lenient: bool,
    /// Go on after a failure, and report them all
    #[arg(long)]
    pub(super) keep_going: bool,
}

/// A command that shows no language counts as compiled.
fn language(program: &Program) -> Language {
    program.language().unwrap_or(Language::Cpp)
}

impl Trial {
    pub(super) fn options_for(&self, program: &Program, real: RealLimits) -> Options {
        let mut options = Options::within(real, language(program));
        (options.seed, options.cases, options.keep_going) =
            (self.seed, self.cases, self.keep_going);
        if self.lenient {
            // A command that shows no language may be a script that starts Python.
            let slowest = Options::within(real, program.language().unwrap_or(Language::Python));
            options.time_limit = slowest.time_limit.max(Options::default().time_limit);
            options.memory_limit = slowest.memory_limit.max(Options::default().memory_limit);
        }
        options.time_limit = self.time_limit.unwrap_or(options.time_limit);
        options
    }

    /// The limit that a program failed, and whose it is. Then how its runs passed the problem's
    /// limits, where looser ones were asked for.
    pub(super) fn on_limits(
        &self,
        report: &Report,
        program: &Program,
        real: RealLimits,
    ) -> Vec<String> {
        let Options { time_limit, memory_limit, .. } = self.options_for(program, real);
        let (time, memory) = (real.time_for(language(program)), real.memory_for(language(program)));
        let whose = |is_real| if is_real { "the problem's" } else { "ours" };
        let mut remarks = Vec::new();
        if report.verdict() == Verdict::TimeLimitExceeded {
            let whose = self.time_limit.map_or(whose(time == Some(time_limit)), |_| "yours");
            remarks.push(format!("the limit of {} s is {whose}", time_limit.as_secs_f64()));
        } else if report.verdict() == Verdict::MemoryLimitExceeded {
            let whose = whose(memory == Some(memory_limit));
            remarks.push(format!("the limit of {} MB is {whose}", megabytes(memory_limit)));
        }
        if let Some(limit) = time.filter(|&limit| limit < report.slowest.min(time_limit)) {
            let (used, limit) = (report.slowest.as_secs_f64(), limit.as_secs_f64());
            remarks.push(format!("a run took {used:.2} s, and the problem allows {limit} s"));
        }
        if let Some(limit) = memory.filter(|&limit| limit < report.peak_memory.min(memory_limit)) {
            let (used, limit) = (megabytes(report.peak_memory), megabytes(limit));
            remarks.push(format!("a run used {used} MB, and the problem allows {limit} MB"));
        }
        remarks
    }

    /// The arguments that choose the same inputs again.
    pub(super) fn inputs_again(&self) -> Vec<String> {
        let mut words = vec!["--seed".to_owned(), self.seed.to_string()];
        words.extend(["--cases".to_owned(), self.cases.to_string()]);
        words.extend(self.keep_going.then(|| "--keep-going".to_owned()));
        words
    }

    /// The arguments that set the same limits again.
    pub(super) fn limits_again(&self) -> Vec<String> {
        let time = self.time_limit.map(|limit| limit.as_secs_f64().to_string());
        let time = time.into_iter().flat_map(|seconds| ["--time-limit".to_owned(), seconds]);
        time.chain(self.lenient.then(|| "--lenient".to_owned())).collect()
    }
}
