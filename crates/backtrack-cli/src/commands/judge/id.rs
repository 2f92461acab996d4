//! Reads the argument that names a judge's problem.

use std::ffi::OsStr;
use std::path::{Path, PathBuf, is_separator};

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::error::{ContextKind, ContextValue};
use clap::{Arg, Args, Command};
use judge::{Assignment, ErrorKind, Folder, Problem, Trust};

use crate::context::Context;
use crate::error::Result;

pub(crate) const CANNOT_CONFINE: &str =
    "only Linux 6.2 or later with Landlock can confine a program";

#[derive(Args)]
pub(crate) struct Id {
    /// An ID from `judge list`, the part after its dash, a Korean title, or a problem's folder
    #[arg(value_name = "ID", hide_possible_values = true, value_parser = NameParser)]
    name: Name,
    /// Run sources, a folder's own too, with your rights rather than confined
    #[arg(long)]
    trust: bool,
}

#[derive(Clone)]
enum Name {
    /// With the name as it was typed.
    Listed(&'static Problem, String),
    Folder(PathBuf),
}

/// The problem that an ID names.
pub(super) enum Chosen {
    Listed(&'static Problem),
    Folder(Box<Folder>),
}

impl Id {
    pub(super) fn trust(&self) -> Trust {
        if self.trust { Trust::Trusted } else { Trust::Confined }
    }

    /// Whether a source would have its user's rights, although they did not ask for that.
    pub(super) fn lacks_confinement(&self) -> bool {
        !self.trust && !judge::can_confine()
    }

    /// Like [`open`](Self::open), and says so if a source or the folder's programs cannot be confined.
    pub(super) fn open_to_run(&self, has_source: bool, context: &Context) -> Result<Chosen> {
        let chosen = self.open(context)?;
        if (has_source || matches!(chosen, Chosen::Folder(_))) && self.lacks_confinement() {
            context.remark(&format!("{CANNOT_CONFINE}, so programs run with your rights"));
        }
        Ok(chosen)
    }

    pub(super) fn open(&self, context: &Context) -> Result<Chosen> {
        Ok(match &self.name {
            Name::Listed(problem, typed) => {
                if Folder::open(Path::new(typed)).is_ok() {
                    let id = problem.id();
                    context.remark(&format!("{typed} means {id}; for the folder, write ./{typed}"));
                }
                Chosen::Listed(problem)
            }
            Name::Folder(path) => Chosen::Folder(Box::new(Folder::with_trust(path, self.trust())?)),
        })
    }
}

impl Chosen {
    pub(super) fn assignment(&self) -> Assignment<'_> {
        match self {
            Self::Listed(problem) => Assignment::Listed(problem),
            Self::Folder(folder) => Assignment::Folder(folder),
        }
    }

    /// Says so if a test had no random inputs, which may be a generator under another name.
    pub(super) fn remark_on_lack_of_generator(&self, context: &Context) {
        if let Self::Folder(folder) = self
            && !folder.has_generator()
        {
            context
                .remark("the folder has no file generator*, so only its fixed inputs were tried");
        }
    }

    /// What names it on a command line.
    pub(super) fn id(&self) -> String {
        match self {
            Self::Listed(problem) => problem.id().to_owned(),
            Self::Folder(folder) => folder.path().display().to_string(),
        }
    }

    /// What the names of its saved cases start with.
    pub(super) fn file_stem(&self) -> String {
        match self {
            Self::Listed(problem) => problem.id().to_owned(),
            Self::Folder(folder) => {
                let full_path = folder.path().canonicalize().unwrap_or_default();
                full_path.file_name().map_or("case".to_owned(), |name| name.display().to_string())
            }
        }
    }
}

/// Takes any of a problem's names or a folder, and offers the IDs as completions and corrections.
#[derive(Clone)]
struct NameParser;

fn ids() -> impl Iterator<Item = PossibleValue> {
    Problem::all().iter().map(|problem| PossibleValue::new(problem.id()))
}

/// A row of bare IDs helps nobody, so this names the list that has their titles.
fn with_pointer(mut error: clap::Error) -> clap::Error {
    let pointer = "the problem comes before the file; `backtrack judge list` names them all";
    error.remove(ContextKind::ValidValue);
    error.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![pointer.into()]));
    error
}

impl TypedValueParser for NameParser {
    type Value = Name;

    fn parse_ref(
        &self,
        command: &Command,
        argument: Option<&Arg>,
        value: &OsStr,
    ) -> std::result::Result<Name, clap::Error> {
        let text = value.to_string_lossy();
        let parse = |name: &str| {
            name.parse::<&Problem>().map(|problem| Name::Listed(problem, name.to_owned()))
        };
        let is_unknown = parse(&text)
            .is_err_and(|error| matches!(error.kind(), Some(ErrorKind::UnknownProblem { .. })));
        // `2407` is always our problem, and `./2407` always a folder.
        if text.contains(is_separator) || is_unknown && Path::new(value).is_dir() {
            return Ok(Name::Folder(value.into()));
        }
        if is_unknown {
            // This fails too, with a message that suggests the nearest ID.
            PossibleValuesParser::new(ids())
                .parse_ref(command, argument, value)
                .map_err(with_pointer)?;
        }
        parse.parse_ref(command, argument, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(ids()))
    }
}
