//! The jobs of the practice page. The judge and `watch` do all the thinking, and the page lends them
//! its Python.

use std::process::ExitStatus;
use std::time::Duration;

use backtracking_core::Want::{From, Solution};
use judge::{Failure, Language, Options, Problem};
use pictures::Scene;
use pictures::recording::Recording;
use requests::{Error, Result, Text, Watching};
use runner::{Ending, Execution, Usage};
use serde::{Deserialize, Serialize};
use watch::{Calls, PYTHON_RECORDER, Watched};

use crate::command::Command;
use crate::host::Page;
use crate::job::{Typed, Want};
use crate::{Fault, Job, Reply};

/// What the page is asked to do in the middle of a job.
#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase", rename_all_fields = "camelCase")]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub enum Errand<'a> {
    /// Run the learner's code, through a recorder if there is one, and give back an [`Outcome`].
    Run {
        /// Its standard input.
        input: &'a str,
        /// The most output to keep.
        most_bytes: usize,
        /// Python source.
        recorder: Option<&'a str>,
    },
    /// Show a failure, which may yet be made smaller.
    Show(Failed<'a>),
}

/// How a run went.
#[derive(Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Outcome {
    ending: End,
    output: String,
    errors: String,
    seconds: f64,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
enum End {
    Finished,
    Crashed,
    TooDeep,
    TimedOut,
    OutOfMemory,
    Flooded,
}

/// An input on which the code fails. Long outputs are cut to the lines around their first difference.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Failed<'a> {
    verdict: String,
    cause: String,
    input: &'a str,
    /// The lines of the expected and of the actual output, after those that are `skipped`.
    outputs: [Vec<&'a str>; 2],
    skipped: usize,
    /// The first line that differs, from 1.
    line: Option<usize>,
    remark: String,
    errors: &'a str,
}

/// A problem as the page lists it.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Exercise {
    id: &'static str,
    sections: [(&'static str, &'static str); 9],
    /// The command's limit for Python.
    seconds: f64,
    has_search: bool,
}

/// Does a job of the practice page. `ask` takes an [`Errand`] and gives what came of it, both as JSON.
pub fn answer(job: &str, progress: impl crate::Watcher, ask: &dyn Fn(&str) -> String) -> String {
    crate::reply_to(job, progress, |job, language, limits, reply| {
        let (command, common) = (&Command::new("judge", &job.verb), Default::default());
        let page = Page { job, command, common, limits, language, reply };
        Practice { page, ask }.answer()
    })
}

struct Practice<'a> {
    page: Page<'a>,
    ask: &'a dyn Fn(&str) -> String,
}

impl Practice<'_> {
    fn answer(&mut self) -> Result {
        let job = self.page.job;
        if job.verb == "list" {
            let in_korean = self.page.language == crate::Language::Korean;
            let exercise = |problem: &Problem| Exercise {
                id: problem.id(),
                sections: problem.sections(in_korean),
                seconds: Options::within(problem.real_limits(), Language::Python)
                    .time_limit
                    .as_secs_f64(),
                has_search: problem.has_search(),
            };
            Problem::all().iter().for_each(|problem| give(self.page.reply, &exercise(problem)));
            return Ok(());
        }
        let problem = Problem::find(&job.problem).ok_or_else(|| Fault::bad_job(&job.problem))?;
        let input = field(job, "text");
        match job.verb.as_str() {
            "test" => self.test(problem, None),
            // An input that the judge would not give has no right answer to compare with.
            "run" if problem.is_input(input) => self.test(problem, Some(input)),
            "run" => Ok(_ = self.run(input, 1 << 20, None)),
            "watch" => self.watch(field(job, "code"), input),
            _ => self.explain(problem, input),
        }
    }

    fn errand(&self, errand: &Errand<'_>) -> String {
        (self.ask)(&serde_json::to_string(errand).expect("an errand is plain data"))
    }

    fn run(&self, input: &str, most_bytes: usize, recorder: Option<&str>) -> Execution {
        let outcome = self.errand(&Errand::Run { input, most_bytes, recorder });
        let Outcome { ending, output, errors, seconds } =
            serde_json::from_str(&outcome).expect("the page gives an outcome");
        let ending = match ending {
            End::Finished => Ending::Finished,
            End::Crashed => Ending::Crashed(ExitStatus::default()),
            End::TooDeep => Ending::StackOverflow,
            End::TimedOut => Ending::TimedOut,
            End::OutOfMemory => Ending::OutOfMemory,
            End::Flooded => Ending::Flooded,
        };
        let mut usage = Usage::default();
        usage.cpu_time = Duration::from_secs_f64(seconds);
        Execution { ending, output, errors, usage, ignored_input: false }
    }

    /// Gives the number of inputs that passed, the seconds of the slowest run, and any failure.
    fn test(&mut self, problem: &Problem, only: Option<&str>) -> Result {
        let mut options = Options::default();
        options.input = only.map(str::to_owned);
        let show = |failure: &Failure| _ = self.errand(&Errand::Show(self.failed(failure)));
        let run = |input: &str, most_bytes| self.run(input, most_bytes, None);
        let report = problem.test_by(run, &show, &options, &self.page.limits);
        let report = report.map_err(|error| Error::File(error.to_string()))?;
        let failure = report.failure.as_ref().map(|failure| self.failed(failure));
        give(self.page.reply, &(report.passed, report.slowest.as_secs_f64(), failure));
        Ok(())
    }

    fn failed<'a>(&self, failure: &'a Failure) -> Failed<'a> {
        let line = failure.difference().map(|difference| difference.line);
        let skipped = line.filter(|&line| line > 25).map_or(0, |line| line - 10);
        let around = |text: &'a str| text.lines().skip(skipped).take(40).collect();
        Failed {
            verdict: failure.verdict.to_string(),
            cause: match failure.kind {
                judge::FailureKind::Crashed { .. } => self.say("the program crashed"),
                _ => self.say(&failure.cause),
            },
            input: &failure.input,
            outputs: [around(&failure.expected), around(&failure.actual)],
            skipped,
            line,
            remark: self.say(&failure.checker_remark),
            errors: &failure.errors,
        }
    }

    fn watch(&mut self, code: &str, input: &str) -> Result {
        // The recorder only counts after 48 MB of records.
        let Execution { ending, output, errors, .. } =
            self.run(input, 64 << 20, Some(PYTHON_RECORDER));
        let mut calls = Calls::new(watch::MOST_STEPS);
        calls.feed(output.as_bytes());
        let watched = Watched::of(code.to_owned(), calls, ending, errors);
        if let Some(watched) = watched.filter(|watched| watched.calls.calls > 0) {
            let remarks = Vec::from_iter(watched.remarks().iter().map(|remark| self.say(remark)));
            let (title, trace) = (self.say("Your own calls"), watched.trace()?);
            self.page.reply.recording =
                Some(Recording::of_trace(&title, &remarks, Scene::Calls(code), &trace)?);
        }
        Ok(())
    }

    /// Our search for the input's first case.
    fn explain(&mut self, problem: &Problem, input: &str) -> Result {
        let watching = match self.page.job.want.ok_or_else(|| Fault::bad_job("want"))? {
            Want::From { from, most } => Watching::new(From(from.get()), most),
            Want::Around { solution, most } => Watching::new(Solution(solution.get()), most),
        };
        let first = problem.searches(input).and_then(|mut searches| searches.next().transpose());
        let search =
            first.map_err(|error| Text::new("", input).error(error))?.ok_or(Fault::Empty)?;
        requests::explain_case(problem, input, &search, watching, &mut self.page)
    }

    fn say(&self, english: &str) -> String {
        self.page.language.words().say(&backtracking_core::Detail::new(english.to_owned()))
    }
}

fn field<'a>(job: &'a Job, name: &str) -> &'a str {
    if let Some(Typed::Text(text)) = job.input.get(name) { text } else { "" }
}

fn give(reply: &mut Reply, result: &impl Serialize) {
    reply.json.push(serde_json::value::to_raw_value(result).expect("a result is plain data"));
}
