//! Tells whose a file is, by the name that a learning platform gave it.

use std::path::Path;

use itertools::Itertools;

/// What an entry's name says.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Label {
    pub(super) student: String,
    /// The name that the student gave it.
    pub(super) file: String,
    /// When it was sent, where a student may send more than once.
    pub(super) attempt: String,
    /// Of a student's files with one name, the highest is the latest.
    pub(super) version: u64,
    /// Whether a platform named it. It is then a student's, whatever it holds.
    pub(super) is_exported: bool,
}

fn exported(student: &str, file: &str, attempt: &str) -> Label {
    let [student, file, attempt] = [student, file, attempt].map(str::to_owned);
    Label { student, file, attempt, version: 0, is_exported: true }
}

/// The labels of all the entries of a class, each given by its name and whether it is a folder.
pub(super) fn labels(entries: &[(String, bool)]) -> Vec<Label> {
    // `hw_1_2026_ann.py` only looks like Canvas's, whose names start with different students.
    let like_canvas = entries.iter().filter(|(name, _)| canvas(name).is_some());
    let is_canvas = !like_canvas.map(|(name, _)| split_at_id(name).map(|it| it.0)).all_equal();
    let label = |(name, is_folder): &(String, bool)| {
        let by_platform = moodle(name).or_else(|| blackboard(name));
        by_platform.or(canvas(name).filter(|_| is_canvas)).unwrap_or_else(|| {
            let stem =
                Path::new(name).file_stem().filter(|_| !is_folder).and_then(|it| it.to_str());
            Label { is_exported: false, ..exported(stem.unwrap_or(name), name, "") }
        })
    };
    entries.iter().map(label).collect()
}

/// `Ann Lee_1234_assignsubmission_file_main.py`, or a folder with the same start.
fn moodle(name: &str) -> Option<Label> {
    let (student, rest) = name.split_once("_assignsubmission_")?;
    Some(exported(student, rest.split_once('_').map_or("", |(_, file)| file), ""))
}

/// `Homework_ann_attempt_2026-03-01-09-15-00_main.py`, and a receipt that ends in the time.
fn blackboard(name: &str) -> Option<Label> {
    let (student, rest) = name.split_once("_attempt_")?;
    let (time, file) = rest.split_at_checked("2026-03-01-09-15-00".len())?;
    time.split('-').all(is_number).then(|| exported(student, file.trim_start_matches('_'), time))
}

/// `leeann_LATE_1234_5678_main-1.py`, where `LATE` may be missing, and `-1` marks a second try.
/// An answer that was typed in is `leeann_1234_text.html`.
fn canvas(name: &str) -> Option<Label> {
    let (student, rest) = split_at_id(name).filter(|it| it.0.contains(char::is_alphabetic))?;
    let student = student.trim_end_matches("_LATE").trim_end_matches("_late");
    let (id, rest) = rest.split_once('_').filter(|it| is_number(it.0) && !it.0.starts_with('0'))?;
    let typed = ["text.html", "link.html"].contains(&rest).then_some(("0", rest));
    let (file_id, file) = typed.or(rest.split_once('_'))?;
    let (stem, extension) = file.rsplit_once('.')?;
    let numbered = stem.rsplit_once('-').filter(|it| it.1.len() < 3 && is_number(it.1));
    let stem = numbered.map_or(stem, |it| it.0);
    let label = exported(&format!("{student}_{id}"), &format!("{stem}.{extension}"), "");
    Some(Label { version: file_id.parse().ok()?, ..label })
}

/// What stands before the first number between underscores, and the rest.
fn split_at_id(name: &str) -> Option<(&str, &str)> {
    let mut cuts = name.match_indices('_').map(|(at, _)| (&name[..at], &name[at + 1..]));
    cuts.find(|(_, rest)| rest.split('_').next().is_some_and(is_number))
}

fn is_number(text: &str) -> bool {
    text.parse::<u64>().is_ok()
}
