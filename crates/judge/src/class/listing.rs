//! Sorts the files and folders of a class by student.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use puzzle_input::fold;
use runner::{Language, is_source};

use super::gathering::{entries, is_plain};
use super::names::{Label, labels};
use crate::error::ClassError;

pub(super) const REPORTS_MARK: &str = ".judge-reports";

/// What teachers and platforms put beside the students' work. Any other file is somebody's.
const NOTES: [&str; 9] = ["csv", "xls", "xlsx", "json", "xml", "html", "md", "txt", "log"];

pub(super) type Entry = (PathBuf, Label);

#[derive(Default)]
pub(super) struct Listing {
    /// By the name in one letter case and one Unicode form.
    pub(super) by_student: BTreeMap<String, Vec<Entry>>,
    pub(super) passed_over: Vec<String>,
}

impl Listing {
    pub(super) fn of(folder: &Path) -> Result<Self, ClassError> {
        let is_hidden = |path: &PathBuf| {
            let name = name_of(path);
            name.starts_with('.') || name == "__MACOSX" || path.join(REPORTS_MARK).exists()
        };
        let all = entries(folder)?.into_iter().filter(|path| !is_hidden(path));
        let (plain, odd): (Vec<_>, Vec<_>) = all.partition(|path| is_plain(path));
        let labels = labels(&plain.iter().map(|path| (name_of(path), path.is_dir())).collect_vec());
        let mut listing =
            Self { passed_over: odd.iter().map(|it| name_of(it)).collect(), ..Self::default() };
        for (student, own) in
            plain.into_iter().zip(labels).into_group_map_by(|it| fold(&it.1.student))
        {
            if own.iter().any(is_work) {
                listing.by_student.insert(student, own);
            } else {
                listing.passed_over.extend(own.iter().map(|(path, _)| name_of(path)));
            }
        }
        // A lone folder with several students in it is only the wrapping of a class.
        let only = listing.by_student.values().flatten().exactly_one().ok();
        if let Some((inner, _)) = only.filter(|(path, label)| path.is_dir() && !label.is_exported) {
            let mut inner = Self::of(inner)?;
            if inner.by_student.len() > 1 {
                inner.passed_over.append(&mut listing.passed_over);
                listing = inner;
            }
        }
        listing.passed_over.sort();
        Ok(listing)
    }
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// A header alone is nobody's work, but `ann.py.txt` is Ann's.
fn is_work((path, label): &Entry) -> bool {
    let extension = path.extension().unwrap_or_default();
    let is_note = extension.is_empty() || NOTES.iter().any(|it| extension.eq_ignore_ascii_case(it));
    let has_code = Language::of(path).or(Language::of(&path.with_extension(""))).is_some();
    label.is_exported || path.is_dir() || has_code || !(is_note || is_source(path))
}
