//! `backtrack judge test`.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use backtracking_core::Limits;
use clap::{ArgGroup, Args};
use judge::{Failure, FailureKind, JudgeError, Language, Origin, Program, Report, Trust, Verdict};
use requests::Host;

use super::answer::answer_text;
use super::id::{Chosen, Id};
use super::own_calls::{comparison, watch_command};
use super::report;
use super::saving::save_to;
use super::signals;
use super::trial::Trial;
use crate::context::Context;
use crate::error::{Error, Result};

#[derive(Args)]
#[command(group = ArgGroup::new("program").required(true))]
#[command(override_usage = "backtrack judge test [OPTIONS] <ID> <FILE>\n       \
    backtrack judge test [OPTIONS] <ID> -- <COMMAND>...")]
pub(crate) struct Test {
    #[command(flatten)]
    id: Id,
    /// A C, C++, Java, Python or Rust source, or a folder of sources that are one program
    #[arg(group = "program")]
    file: Option<PathBuf>,
    #[command(flatten)]
    trial: Trial,
    /// Write each failing input and its answer to DIR, as .in and .out files
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    /// Try only this input
    #[arg(long, value_name = "FILE")]
    input: Option<PathBuf>,
    /// A program and its arguments. It runs as typed, with no shell and with your rights
    #[arg(last = true, group = "program")]
    command: Vec<OsString>,
}

impl Test {
    pub(super) fn run(self, context: &mut Context) -> Result {
        let chosen = self.id.open_to_run(self.file.is_some(), context)?;
        let source = context.read_if_named(self.input.as_deref(), "generated inputs")?;
        if let (Chosen::Listed(problem), Some(source)) = (&chosen, &source) {
            // A fault in the input is shown with its place in the file.
            answer_text(problem, source, context)?;
        }
        signals::stop_on_request(&context.limits)?;
        let program = match &self.file {
            Some(file) => Program::with_trust(file, self.id.trust(), &context.limits)?,
            None => Program::from_command(&self.command),
        };
        if let Some(file) = program.chosen_start() {
            context.remark(&format!("of the programs in the folder, {} is run", file.display()));
        }
        let real = chosen.assignment().real_limits();
        let mut options = self.trial.options_for(&program, real);
        options.input = source.map(|source| source.text);
        let reports = chosen.assignment().test(&[(&program, &options)], &context.limits);
        let report = reports.map_err(|error| self.explained(error, &chosen))?.remove(0);

        match (&options.input, &report.failure) {
            (None, None) => chosen.remark_on_lack_of_generator(context),
            (Some(input), Some(_)) if !chosen.assignment().is_input(input, &context.limits)? => {
                context.remark(
                    "the judge would not give this input, so a right program may fail on it",
                );
            }
            _ => {}
        }

        let saved = self.save(&report, &chosen);
        let input_file =
            saved.as_ref().ok().and_then(|paths| paths.first()).or(self.input.as_ref());
        // A folder's own file may have no answer but its kept one, which a copy would lack.
        let is_folders_own = report.shrinking_runs == 0
            && report.failure.as_ref().is_some_and(|first| matches!(first.origin, Origin::File(_)));
        let repeat = self.repeat_command(&chosen, input_file.filter(|_| !is_folders_own));
        let mut remarks = self.trial.on_limits(&report, &program, real);
        if let Some(failure) = &report.failure {
            remarks.extend(self.advice(failure, &chosen, input_file, &context.limits));
        }
        match report::print(&report, self.trial.keep_going, &repeat, &remarks, context).and(saved) {
            Ok(_) | Err(Error::PipeClosed) if report.failure.is_some() => Err(Error::TestFailed),
            outcome => outcome.map(drop),
        }
    }

    /// What may have kept the program from its work, or else how to watch it on the failing input.
    fn advice(
        &self,
        failure: &Failure,
        chosen: &Chosen,
        input_file: Option<&PathBuf>,
        limits: &Limits,
    ) -> Vec<String> {
        let (mut advice, trust) = (Vec::new(), self.id.trust());
        let was_refused =
            ["Permission denied", "not permitted"].iter().any(|it| failure.errors.contains(it));
        if was_refused && self.file.is_some() && trust == Trust::Confined && judge::can_confine() {
            advice
                .push("the program is confined to a folder of its own; --trust lifts that".into());
        }
        // A runaway may only have been ended before it got that far.
        let ran_away =
            matches!(failure.kind, FailureKind::OutOfMemory | FailureKind::StackOverflow);
        if failure.ignored_input && !ran_away && failure.finding.is_none() {
            advice.push("the program never read its input, which comes on standard input".into());
            return advice;
        }
        if let Some(source) = &self.file
            && Language::of(source).is_some_and(|language| language != Language::Rust)
        {
            if let (Chosen::Listed(problem), Verdict::TimeLimitExceeded) = (chosen, failure.verdict)
            {
                advice.extend(comparison(problem, source, trust, limits));
            }
            advice.push(watch_command(source, &failure.input, input_file, trust));
        }
        advice.extend(watch_advice(chosen, input_file));
        advice
    }

    fn explained(&self, error: JudgeError, chosen: &Chosen) -> Error {
        let program = self.command.first().map(Path::new).or(self.file.as_deref());
        let (JudgeError::Start(cause), Some(program)) = (&error, program) else {
            return error.into();
        };
        let name = program.display().to_string();
        Error::Invalid(if name.contains(' ') && !program.exists() {
            format!("cannot start {name}: no shell splits it, so leave out the quotes around it")
        } else if self.file.is_none() && Language::of(program).is_some() {
            let better = command_line(["judge", "test", &chosen.id(), &name]);
            format!("{name} is a source file, so give it without `--`: {better}")
        } else {
            format!("cannot start {name}: {cause}")
        })
    }

    /// Returns the paths of the inputs.
    fn save(&self, report: &Report, chosen: &Chosen) -> Result<Vec<PathBuf>> {
        let Some(folder) = &self.save else { return Ok(Vec::new()) };
        report.failures().map(|failure| save_to(folder, &chosen.file_stem(), failure)).collect()
    }

    fn repeat_command(&self, chosen: &Chosen, input_file: Option<&PathBuf>) -> String {
        let mut words = vec!["judge".to_owned(), "test".to_owned(), chosen.id()];
        match input_file {
            Some(path) => words.extend(["--input".to_owned(), path.display().to_string()]),
            None => words.extend(self.trial.inputs_again()),
        }
        words.extend(self.trial.limits_again());
        words.extend((self.id.trust() == Trust::Trusted).then(|| "--trust".to_owned()));
        words.push(self.file.as_ref().map_or("--".to_owned(), |file| file.display().to_string()));
        words.extend(self.command.iter().map(|word| word.display().to_string()));
        command_line(words.iter().map(String::as_str))
    }
}

/// How to watch the search on the failing input, if the problem has one to show.
fn watch_advice(chosen: &Chosen, input_file: Option<&PathBuf>) -> Option<String> {
    let Chosen::Listed(problem) = chosen else { return None };
    let explain = |file: &str| command_line(["judge", "explain", problem.id(), file]);
    problem.has_search().then(|| match input_file {
        Some(path) => format!("to watch the search: {}", explain(&path.display().to_string())),
        None => format!("to watch the search, add --save DIR and run `{}`", explain("FILE")),
    })
}

pub(super) fn command_line<'a>(arguments: impl IntoIterator<Item = &'a str>) -> String {
    shlex::try_join(["backtrack"].into_iter().chain(arguments)).expect("arguments hold no NUL")
}
