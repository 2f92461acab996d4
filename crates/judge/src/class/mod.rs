//! A class's work, as a learning platform exports it.

mod gathering;
mod listing;
mod names;

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use backtracking_core::Limits;
use gathering::{Gathering, is_zip};
use itertools::Itertools;
use listing::{Entry, Listing};
use tempfile::TempDir;

use crate::error::{ClassError, JudgeError};

/// What a class's zip may unpack to, and one student's work.
const CLASS_MEGABYTES: usize = 1024;
const STUDENT_MEGABYTES: usize = 64;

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
    /// A folder that holds a file of this name is one of reports, and no student's.
    pub const REPORTS_MARK: &str = listing::REPORTS_MARK;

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
        let mut faults = Vec::new();
        if !path.is_dir() {
            std::fs::create_dir(top).map_err(ClassError::unreadable(path))?;
            faults = Gathering::new(CLASS_MEGABYTES, encoding, limits).unpack(path, top)?;
        }
        let Listing { by_student, passed_over } = Listing::of(top)?;
        let mut students = Vec::new();
        for own in by_student.into_values() {
            let folder = copies.path().join(students.len().to_string());
            std::fs::create_dir(&folder).map_err(ClassError::unreadable(path))?;
            let is_theirs =
                |(place, _): &mut (PathBuf, _)| own.iter().any(|it| place.starts_with(&it.0));
            // The names of a student's own files matter little, so any encoding will do for them.
            let gathering = Gathering::new(STUDENT_MEGABYTES, encoding.or(Some("latin1")), limits);
            let sources = match faults.extract_if(.., is_theirs).last() {
                Some((_, fault)) => Err(fault.into()),
                None => copy_latest(&own, &folder, gathering).map(|()| folder),
            };
            limits.check()?;
            let (first, label) = &own[0];
            let file = path.join(first.strip_prefix(top).unwrap_or(first));
            students.push(Student { name: label.student.clone(), file, sources });
        }
        match faults.pop() {
            Some((_, nobodys)) => Err(nobodys.into()),
            None if students.is_empty() => {
                Err(ClassError::Nobody { class: path.to_owned() }.into())
            }
            None => Ok(Self { students, passed_over, _copies: copies }),
        }
    }
}

/// Copies the sources of one student's last attempt to `folder`.
fn copy_latest(
    own: &[Entry],
    folder: &Path,
    mut gathering: Gathering<'_>,
) -> Result<(), JudgeError> {
    let latest = own.iter().max_set_by_key(|(_, label)| &label.attempt);
    let newest_first = latest.into_iter().sorted_by_key(|(_, label)| Reverse(label.version));
    let work = newest_first
        .unique_by(|(entry, label)| (label.version == 0).then_some(entry).ok_or(&label.file))
        .collect_vec();
    // Two folders or zips may have files of one name, so then each keeps its own.
    let is_only_bundle = work.iter().filter(|(entry, _)| Class::is_one(entry)).count() == 1;
    work.iter().try_for_each(|(entry, label)| {
        // A name that came from a zip must stay inside the folder.
        let inner = Path::new(&label.file)
            .file_name()
            .filter(|_| !(is_only_bundle && Class::is_one(entry)));
        gathering.gather(entry, &folder.join(inner.unwrap_or_default()), 0)
    })
}
