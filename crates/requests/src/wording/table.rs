//! Rounds as a table for a spreadsheet.

use std::io::{self, Write};

use itertools::Itertools;
use picnic::{Pairs, ROUNDS_HEADER};

/// One row for each group: its round, and up to three names.
pub(super) fn write_rounds(rounds: &[Pairs], out: &mut dyn Write) -> io::Result<()> {
    let mut names = rounds.iter().take(1).flat_map(Pairs::named_groups).flatten();
    writeln!(out, "{}{ROUNDS_HEADER}", mark_for_spreadsheet(names.all(str::is_ascii)))?;
    for (pairs, round) in rounds.iter().zip(1..) {
        for names in pairs.named_groups() {
            let mut cells = names.into_iter().map(spreadsheet_cell).pad_using(3, |_| String::new());
            writeln!(out, "{round},{}", cells.join(","))?;
        }
    }
    Ok(())
}

/// What a CSV file starts with. Excel takes it for UTF-8 only if that is a byte-order mark.
pub fn mark_for_spreadsheet(is_ascii: bool) -> &'static str {
    if is_ascii { "" } else { "\u{feff}" }
}

/// A cell of a CSV file that a spreadsheet shows as this text.
pub fn spreadsheet_cell(name: &str) -> String {
    // A spreadsheet would run what starts with one of these, unless an apostrophe comes first.
    let could_be_a_formula =
        name.starts_with(['=', '+', '-', '@', '\t', '\r', '\n', '＝', '＋', '－', '＠']);
    let text = if could_be_a_formula { format!("'{name}") } else { name.to_owned() };
    if text.contains([',', ';', '\t', '"', '\n', '\r']) {
        format!("\"{}\"", text.replace('"', "\"\""))
    } else {
        text
    }
}
