//! Text for a spreadsheet.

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
