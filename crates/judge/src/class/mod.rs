//! A class's work, as a learning platform exports it.

mod gathering;
mod names;

use std::path::{Path, PathBuf};

use backtracking_core::Limits;
use gathering::{Gathering, entries, is_zip};
use itertools::Itertools;
use names::{Label, labels};
use puzzle_input::fold;
use runner::{BuildError, Language, Source, Trust};
use tempfile::TempDir;

use crate::error::{ClassError, JudgeError};

/// What a class's zip may unpack to, and one student's work.
const CLASS_MEGABYTES: u64 = 1024;
const STUDENT_MEGABYTES: u64 = 64;

/// A folder or a zip with a file, a folder or a zip for each student. It holds a copy of each
/// student's sources, which goes when it is dropped.
///
/// # Examples
/// ```
/// let path = tempfile::tempdir()?;
/// std::fs::write(path.path().join("bo.py"), "print(1)")?;
/// std::fs::create_dir(path.path().join("Ann"))?;
///
/// let class = judge::Class::open(path.path(), None, &judge::Limits::default())?;
/// assert!(class.students.iter().map(|student| &student.name).eq(["Ann", "bo"]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Class {
    /// In order of name.
    pub students: Vec<Student>,
    /// The names of the files that seem to be nobody's work, such as a table of marks.
    pub passed_over: Vec<String>,
    _copies: TempDir,
}

/// One student of a [`Class`].
#[derive(Debug)]
#[non_exhaustive]
pub struct Student {
    /// As the name of their file or folder gives it, with any number that tells namesakes apart.
    pub name: String,
    /// The first of their files or folders, as a path below the class's.
    pub file: PathBuf,
    /// A folder with only their sources, for [`Program::from_file`](crate::Program::from_file), or
    /// why those could not be read.
    pub sources: Result<PathBuf, JudgeError>,
}

impl Class {
    /// Whether `path` could be a class at all.
    pub fn is_one(path: &Path) -> bool {
        path.is_dir() || is_zip(path)
    }

    /// Reads a class. Names in a zip that are not in UTF-8 need the label of their `encoding`, such
    /// as `euc-kr`.
    ///
    /// # Errors
    /// [`JudgeError::Class`], or a size limit. A fault in one student's work is only theirs.
    pub fn open(path: &Path, encoding: Option<&str>, limits: &Limits) -> Result<Self, JudgeError> {
        let copies = tempfile::tempdir().map_err(ClassError::unreadable(path))?;
        let unpacked = copies.path().join("class");
        let top = if path.is_dir() { path } else { &unpacked };
        if !path.is_dir() {
            std::fs::create_dir(top).map_err(ClassError::unreadable(path))?;
            Gathering::new(CLASS_MEGABYTES, encoding, limits).unpack(path, top)?;
        }
        let by_student =
            labelled(top)?.into_iter().into_group_map_by(|(_, label)| label.student.clone());
        let (mut students, mut passed_over) = (Vec::new(), Vec::new());
        for (name, mut own) in
            by_student.into_iter().sorted_by_key(|(name, _)| (fold(name), name.clone()))
        {
            let is_work = |(entry, label): &(PathBuf, Label)| {
                label.is_exported || Self::is_one(entry) || Language::of(entry).is_some()
            };
            if !own.iter().any(is_work) {
                passed_over.extend(own.into_iter().map(|(_, label)| label.file));
                continue;
            }
            own = own.into_iter().max_set_by_key(|(_, label)| label.attempt.clone());
            let folder = copies.path().join(students.len().to_string());
            std::fs::create_dir(&folder).map_err(ClassError::unreadable(path))?;
            // The names of a student's own files matter little, so any encoding will do for them.
            let mut gathering =
                Gathering::new(STUDENT_MEGABYTES, encoding.or(Some("latin1")), limits);
            let sources = own.iter().try_for_each(|(entry, label)| {
                // A name that came from a zip must stay inside the folder.
                let inner = Path::new(&label.file).file_name().filter(|_| !Self::is_one(entry));
                gathering.gather(entry, &folder.join(inner.unwrap_or_default()), 0)
            });
            limits.check()?;
            let file = path.join(own[0].0.strip_prefix(top).unwrap_or(&own[0].0));
            students.push(Student { name, file, sources: sources.map(|()| folder) });
        }
        if students.is_empty() {
            return Err(ClassError::Nobody { class: path.to_owned() }.into());
        }
        Ok(Self { students, passed_over, _copies: copies })
    }
}

/// The entries of a class, each with its label. A zip often has one folder around them all.
fn labelled(folder: &Path) -> Result<Vec<(PathBuf, Label)>, ClassError> {
    let all = entries(folder)?;
    let name = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let labels =
        labels(&all.iter().map(|(path, is_folder)| (name(path), *is_folder)).collect_vec());
    if let ([(only, true)], [Label { is_exported: false, .. }]) = (&all[..], &labels[..]) {
        // It is one student's only if it is one program, and nothing in it could be another's.
        let inside = entries(only)?;
        let has_folders = inside.iter().filter(|(path, _)| Class::is_one(path)).nth(1).is_some();
        let program = Source::in_folder(only, Trust::Confined);
        if has_folders || matches!(program, Err(BuildError::SeveralPrograms { .. })) {
            return labelled(only);
        }
    }
    Ok(all.into_iter().map(|(path, _)| path).zip(labels).collect())
}
