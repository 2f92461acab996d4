//! A problem that is a folder of files, in the layout of testcase-ac.

mod checking;
mod cuts;
mod helper;
mod layout;
mod metadata;
mod rules;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use backtracking_core::Limits;
use helper::Helper;
use layout::Fixed;
use metadata::Metadata;
use runner::Trust;

use crate::engine::rules::{Input, Rules};
use crate::error::{FolderError, JudgeError};
use crate::origin::Origin;
use crate::problems::real_limits::RealLimits;

/// A problem that is a folder: a right solution, generators, fixed inputs, and perhaps a validator
/// and a checker. Its programs are confined, where the system [can](crate::can_confine) do that.
///
/// # Examples
/// ```
/// let path = tempfile::tempdir()?;
/// std::fs::write(path.path().join("metadata.yaml"), "title: A+B\ntimeLimitMs: 2000")?;
/// std::fs::write(path.path().join("1.in"), "1 2")?;
/// std::fs::write(path.path().join("1.out"), "3")?;
///
/// let folder = judge::Folder::open(path.path())?;
/// assert_eq!(folder.title(), Some("A+B"));
/// assert_eq!(folder.real_limits().time.unwrap().as_secs(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Folder {
    path: PathBuf,
    description: Option<PathBuf>,
    metadata: Metadata,
    reference: Option<Helper>,
    validator: Option<Helper>,
    checker: Option<Helper>,
    generators: Vec<Helper>,
    fixed: Vec<Fixed>,
    /// For each first seed that has been asked for, the shortest inputs from there on.
    short_inputs: Mutex<BTreeMap<u64, Vec<Input>>>,
}

impl Folder {
    /// Looks at the files of a folder. Nothing is compiled or run yet.
    ///
    /// # Errors
    /// [`JudgeError::Folder`] if it cannot be read, or holds no part of a problem.
    pub fn open(path: &Path) -> Result<Self, JudgeError> {
        Self::with_trust(path, Trust::Confined)
    }

    /// Like [`open`](Self::open), and may lift the confinement of its programs.
    ///
    /// # Errors
    /// As `open`.
    pub fn with_trust(path: &Path, trust: Trust) -> Result<Self, JudgeError> {
        let folder = layout::read(path, trust)?;
        if folder.reference.is_none() && folder.fixed.iter().all(|fixed| fixed.answer.is_none()) {
            return Err(folder.lacks(REFERENCE));
        }
        Ok(folder)
    }

    /// The path that it was opened by.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The title in its `metadata.yaml`.
    pub fn title(&self) -> Option<&str> {
        self.metadata.title.as_deref()
    }

    /// The limits in its `metadata.yaml`.
    pub fn real_limits(&self) -> RealLimits {
        self.metadata.limits
    }

    /// The text of its `description.md`.
    ///
    /// # Errors
    /// If that is there and cannot be read.
    pub fn statement(&self) -> Result<Option<String>, JudgeError> {
        Ok(self.description.as_deref().map(read_text).transpose()?)
    }

    /// An input and its answer: its first sample, or else the first case that a test would try.
    ///
    /// # Errors
    /// If it has no input, or one of its programs fails.
    pub fn example(&self, limits: &Limits) -> Result<(String, String), JudgeError> {
        let samples = self.fixed.iter().filter(|fixed| fixed.name.starts_with("sample"));
        let case = match samples.min_by_key(|fixed| &fixed.name) {
            Some(sample) => self.fixed_case(sample, limits),
            None => self.all_cases(0, 1, limits).next().unwrap_or_else(|| Err(self.lacks(INPUT))),
        }?;
        Ok((case.input, case.expected))
    }

    /// What its right solution prints for `input`.
    ///
    /// # Errors
    /// If it has none, or that fails.
    pub fn answer(&self, input: &str, limits: &Limits) -> Result<String, JudgeError> {
        Ok(self.solve(Origin::Given, input.to_owned(), limits)?.expected)
    }

    /// Whether it can make more inputs than its fixed ones.
    pub fn has_generator(&self) -> bool {
        !self.generators.is_empty()
    }

    /// What a generator prints for `seed`. Several generators take turns, seed by seed.
    ///
    /// # Errors
    /// If it has none, or that fails.
    pub fn generate(&self, seed: u64, limits: &Limits) -> Result<String, JudgeError> {
        Ok(self.generated(seed, limits)?.1)
    }

    fn lacks(&self, what: &'static str) -> JudgeError {
        FolderError::Missing { folder: self.path.clone(), what }.into()
    }
}

const REFERENCE: &str = "right solution, such as correct.cpp, in C, C++, Java, Python or Rust";
const CHECKER: &str =
    "checker, such as checker.cpp, although its metadata.yaml says `isSpecialJudge: true`";
const GENERATOR: &str = "generator, such as generator.py";
const INPUT: &str = "input to try, such as sample.in, and no generator that has a seed to try";

/// A file's text, with the line ends that a judge would give it.
fn read_text(file: &Path) -> Result<String, FolderError> {
    let bytes = std::fs::read(file).map_err(|error| FolderError::unreadable(file, error))?;
    let text =
        puzzle_input::decode(&bytes).map_err(|error| FolderError::unreadable(file, error))?;
    // Spaces and blank lines stay, since they may be part of the input.
    let text = text.replace("\r\n", "\n");
    Ok(text.split_terminator(['\n', '\r']).flat_map(|line| [line, "\n"]).collect())
}
