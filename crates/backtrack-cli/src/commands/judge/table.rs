//! The table that `judge grade` prints.

use std::path::PathBuf;

use judge::Report;
use requests::{mark_for_spreadsheet, spreadsheet_cell};
use unicode_width::UnicodeWidthStr;

use super::json::{Judged, Work};
use super::report::{megabytes, printable};
use crate::context::Context;
use crate::error::Result;

/// What became of one student's work.
#[derive(Default)]
pub(super) struct Row {
    pub(super) file: PathBuf,
    /// Only a class has names.
    pub(super) student: Option<String>,
    pub(super) verdict: String,
    /// There is none for work that could not be made into a program.
    pub(super) report: Option<Report>,
    pub(super) remark: String,
    /// All that the compiler said, if it refused.
    pub(super) complaint: String,
}

pub(super) fn print(rows: &[Row], is_csv: bool, context: &mut Context) -> Result {
    if context.json {
        return rows.iter().try_for_each(|row| context.print("", &row.as_json()));
    }
    let who = if rows.iter().any(|row| row.student.is_some()) { "student" } else { "file" };
    let headings =
        [who, "verdict", "passed", "failed", "seconds", "MB", "remark"].map(str::to_owned);
    let table: Vec<_> = [headings].into_iter().chain(rows.iter().map(Row::cells)).collect();
    let text = if is_csv { for_spreadsheet(&table) } else { aligned(&table) }.join("\n");
    let mark = mark_for_spreadsheet(!is_csv || text.is_ascii());
    context.print(format_args!("{mark}{text}"), &())
}

impl Row {
    pub(super) fn name(&self) -> String {
        self.student.clone().unwrap_or_else(|| self.file.display().to_string())
    }

    fn cells(&self) -> [String; 7] {
        let [passed, failed, seconds, memory] = match &self.report {
            Some(report) => [
                report.passed.to_string(),
                report.failed.to_string(),
                format!("{:.2}", report.slowest.as_secs_f64()),
                megabytes(report.peak_memory).to_string(),
            ],
            None => Default::default(),
        };
        [self.name(), self.verdict.clone(), passed, failed, seconds, memory, self.remark.clone()]
    }

    fn as_json(&self) -> Judged<Work<'_>> {
        let (file, student) = (self.file.display().to_string(), self.student.as_deref());
        let (verdict, figures) = (self.verdict.clone(), self.report.as_ref().map(Into::into));
        Judged { verdict, figures, about: Work { file, student, remark: &self.remark } }
    }
}

fn for_spreadsheet(table: &[[String; 7]]) -> Vec<String> {
    table.iter().map(|row| row.each_ref().map(|cell| spreadsheet_cell(cell)).join(",")).collect()
}

fn aligned(table: &[[String; 7]]) -> Vec<String> {
    let shown = |row: &[String; 7]| row.each_ref().map(|cell| printable(cell));
    let table: Vec<_> = table.iter().map(shown).collect();
    let width = |column: usize| table.iter().map(|row| row[column].width()).max().unwrap_or(0);
    let widths: [usize; 7] = std::array::from_fn(width);
    let line = |row: &[String; 7]| {
        let padded = |(cell, width): (&String, usize)| {
            format!("{cell}{}", " ".repeat(width + 2 - cell.width()))
        };
        row.iter().zip(widths).map(padded).collect::<String>().trim_end().to_owned()
    };
    table.iter().map(line).collect()
}
