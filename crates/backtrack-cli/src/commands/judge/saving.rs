//! Writes failing inputs, and reports for students, to files.

use std::collections::HashSet;
use std::fs;
use std::path::{Component, Path, PathBuf};

use judge::{Class, Failure};

use super::report::{as_text, excerpt};
use super::table::Row;
use crate::error::{Error, Result};
use crate::files;

/// Takes the first free name, so that earlier failures are kept. Returns the input's path.
pub(super) fn save_to(folder: &Path, stem: &str, failure: &Failure) -> Result<PathBuf> {
    fs::create_dir_all(folder).map_err(|error| files::cannot_write(folder, &error))?;
    let names =
        |number: u64| ["in", "out"].map(|ending| folder.join(format!("{stem}-{number}.{ending}")));
    let is_free = |&number: &u64| !names(number).iter().any(|path| path.exists());
    let [input, output] = names((1..).find(is_free).unwrap_or(0));
    files::write(&input, &failure.input)?;
    files::write(&output, &failure.expected)?;
    Ok(input)
}

/// Writes a folder in `all` for each row. It replaces earlier reports only in a folder that was made
/// for them, since any other may hold a student's own `report.txt`.
pub(super) fn hand_back(rows: &[Row], all: &Path, stem: &str, kept_going: bool) -> Result {
    let mark = all.join(Class::REPORTS_MARK);
    fs::create_dir_all(all).map_err(|error| files::cannot_write(all, &error))?;
    if all.read_dir().is_ok_and(|mut entries| entries.next().is_none()) {
        files::write(&mark, "")?;
    }
    let mut taken = HashSet::new();
    for row in rows {
        let name = row.name();
        let parts = Path::new(&name).components().filter(|it| matches!(it, Component::Normal(_)));
        let mut name =
            parts.map(|it| it.as_os_str().to_string_lossy()).collect::<Vec<_>>().join("_");
        while name.is_empty() || !taken.insert(name.to_lowercase()) {
            name.push('_');
        }
        let folder = all.join(name);
        let report = folder.join("report.txt");
        if mark.exists() {
            // These may not be there.
            for ending in ["in", "out"] {
                let _ = fs::remove_file(folder.join(format!("{stem}-1.{ending}")));
            }
        } else if report.exists() {
            return Err(Error::Invalid(format!(
                "{} is already there; give --save a new folder",
                report.display()
            )));
        }
        fs::create_dir_all(&folder).map_err(|error| files::cannot_write(&folder, &error))?;
        files::write(&report, &report_on(row, &folder, stem, kept_going)?)?;
    }
    Ok(())
}

/// What one student may be shown. It names no classmate, and no path of the teacher's.
fn report_on(row: &Row, folder: &Path, stem: &str, kept_going: bool) -> Result<String> {
    let heading = format!("{stem}: {}\n", row.verdict);
    let Some(report) = &row.report else {
        return Ok(
            heading + &excerpt(if row.complaint.is_empty() { &row.remark } else { &row.complaint })
        );
    };
    let mut text = format!("{heading}{}\n{}\n", row.remark, as_text(report, kept_going));
    if let Some(failure) = &report.failure {
        let input = save_to(folder, stem, failure)?;
        let input = input.file_name().unwrap_or_default().display();
        text += &format!("The whole input is in {input}, and its answer in the .out file.\n");
    }
    Ok(text)
}
