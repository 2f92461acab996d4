//! `backtrack judge grade`.

use std::path::{Path, PathBuf};

use clap::Args;
use judge::{BuildError, Class, ClassError, Failure, FailureKind, JudgeError, Program};
use requests::Host;

use super::id::{CANNOT_CONFINE, Chosen, Id};
use super::saving::hand_back;
use super::signals;
use super::table::{self, Row};
use super::trial::Trial;
use crate::context::Context;
use crate::error::{Error, Result};

#[derive(Args)]
pub(crate) struct Grade {
    #[command(flatten)]
    id: Id,
    /// A folder or a zip with a file, a folder or a zip for each student; or else the sources
    #[arg(value_name = "CLASS|FILE", required = true)]
    files: Vec<PathBuf>,
    #[command(flatten)]
    trial: Trial,
    /// Write a folder for each student to DIR, with a report and their smallest failing input
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    /// Print the table for a spreadsheet
    #[arg(long, conflicts_with = "json")]
    csv: bool,
}

const NO_VERDICT: &str = "none";

impl Grade {
    pub(super) fn run(self, context: &mut Context) -> Result {
        if self.id.lacks_confinement() {
            return Err(Error::Invalid(format!(
                "{CANNOT_CONFINE}, so here each could read and change your files; --trust runs them all the same"
            )));
        }
        let chosen = self.id.open(context)?;
        let real = chosen.assignment().real_limits();
        signals::stop_on_request(&context.limits)?;
        let mut class = self.open_class(&chosen, context)?;
        let work: Vec<_> = match &mut class {
            Some(class) => {
                class.students.drain(..).map(|it| (it.file, Some(it.name), it.sources)).collect()
            }
            None => self.files.iter().map(|file| (file.clone(), None, Ok(file.clone()))).collect(),
        };

        let (mut rows, mut programs, mut is_complete) = (Vec::new(), Vec::new(), true);
        for (file, student, sources) in work {
            let mut row = Row { file, student, ..Row::default() };
            match sources.map(|it| Program::with_trust(&it, self.id.trust(), &context.limits)) {
                Ok(Ok(program)) => {
                    let mut options = self.trial.options_for(&program, real);
                    options.shrink = self.save.is_some();
                    programs.push((rows.len(), program, options));
                }
                // One student's work that is of no use must not cost the others their marks.
                Ok(Err(JudgeError::Build(error))) => is_complete &= not_built(error, &mut row),
                Ok(Err(other)) => return Err(other.into()),
                Err(unread) => {
                    (row.verdict, row.remark) = (NO_VERDICT.to_owned(), unread.to_string())
                }
            }
            rows.push(row);
        }
        let tested: Vec<_> =
            programs.iter().map(|(_, program, options)| (program, options)).collect();
        let reports = chosen.assignment().test(&tested, &context.limits)?;
        for ((index, program, _), report) in programs.iter().zip(reports) {
            let mut remarks =
                report.failure.iter().flat_map(|first| about(first, program)).collect::<Vec<_>>();
            remarks.extend(self.trial.on_limits(&report, program, real));
            let row = &mut rows[*index];
            (row.verdict, row.remark) = (report.verdict().to_string(), remarks.join("; "));
            row.report = Some(report);
        }

        // Neither the table nor the reports are lost if the other cannot be written.
        let (stem, kept_going) = (chosen.file_stem(), self.trial.keep_going);
        let saved =
            self.save.as_ref().map_or(Ok(()), |all| hand_back(&rows, all, &stem, kept_going));
        table::print(&rows, self.csv, context)?;
        context.flush()?;
        chosen.remark_on_lack_of_generator(context);
        saved?;
        if !is_complete {
            Err(Error::Invalid("some files could not be tested; their rows say why".to_owned()))
        } else if rows.iter().any(|row| row.verdict != "AC") {
            Err(Error::TestFailed)
        } else {
            Ok(())
        }
    }

    /// The class, if that is what was given.
    fn open_class(&self, chosen: &Chosen, context: &Context) -> Result<Option<Class>> {
        let [path] = &self.files[..] else { return Ok(None) };
        if !Class::is_one(path) {
            return Ok(None);
        }
        let mut class = match Class::open(path, context.encoding.as_deref(), &context.limits) {
            Err(JudgeError::Class(error @ ClassError::UnknownEncoding { .. })) => {
                return Err(Error::Invalid(format!(
                    "{error}; name their encoding, as in --encoding euc-kr"
                )));
            }
            other => other?,
        };
        // The problem and the reports may lie among the students' folders.
        let problem = if let Chosen::Folder(folder) = chosen { Some(folder.path()) } else { None };
        let ours: Vec<_> =
            problem.into_iter().chain(self.save.as_deref()).flat_map(Path::canonicalize).collect();
        class.students.retain(|it| !it.file.canonicalize().is_ok_and(|it| ours.contains(&it)));
        if !class.passed_over.is_empty() {
            let names = class.passed_over.join(", ");
            context.remark(&format!("passed over, as nobody's sources: {names}"));
        }
        Ok(Some(class))
    }
}

/// Where a program first fails, and why, unless the verdict says all.
fn about(first: &Failure, program: &Program) -> impl Iterator<Item = String> {
    use FailureKind::{Crashed, OutOfMemory, TimedOut, WrongOutput};
    let start = program.chosen_start().map_or(String::new(), |it| format!("{} ", it.display()));
    let is_plain = matches!(first.kind, WrongOutput | TimedOut | OutOfMemory | Crashed { .. });
    let cause = (!is_plain).then(|| first.cause.clone());
    let why = first.finding.as_ref().map(ToString::to_string).or(cause);
    [format!("{start}fails on {}", first.origin)].into_iter().chain(why)
}

/// Enters why there is no program. Returns whether that is its author's doing, and not ours.
fn not_built(error: BuildError, row: &mut Row) -> bool {
    use BuildError::{NoSource, Rejected, SeveralPrograms};
    let is_authors = matches!(error, Rejected { .. } | NoSource { .. } | SeveralPrograms { .. });
    row.verdict = NO_VERDICT.to_owned();
    row.remark = match error {
        Rejected { message, .. } => {
            (row.verdict, row.complaint) = ("CE".to_owned(), message);
            let marks = ["error:", "Error:", "error[", "undefined reference"];
            let is_error = |line: &&str| marks.iter().any(|mark| line.contains(mark));
            let mut lines = row.complaint.lines();
            lines.clone().find(is_error).or(lines.next()).unwrap_or_default().to_owned()
        }
        NoSource { .. } => "sent no source".to_owned(),
        SeveralPrograms { files, .. } => {
            let names: Vec<_> = files.iter().map(|file| file.display().to_string()).collect();
            format!("sent several programs, of which none is the main: {}", names.join(", "))
        }
        BuildError::MissingTool { tool, .. } => {
            format!("needs `{tool}`, which is not installed or not on the PATH")
        }
        BuildError::BrokenTool { tool, message, .. } => {
            format!("needs `{tool}`, which does not work here: {}", message.trim())
        }
        other => other.to_string(),
    };
    is_authors
}
