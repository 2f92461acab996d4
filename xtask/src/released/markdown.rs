//! Finds the code blocks of a page or of a source file's documentation.

pub(super) struct Block {
    /// What follows the opening fence, such as `rust` or `console needs python3`.
    pub(super) heading: String,
    /// The number of the line with the opening fence, from 1.
    pub(super) line: usize,
    pub(super) text: String,
}

pub(super) fn blocks(page: &str) -> Vec<Block> {
    let mut blocks = Vec::new();
    let mut open: Option<Block> = None;
    for (line, text) in (1..).zip(page.lines()) {
        match (text.strip_prefix("```"), &mut open) {
            (Some(heading), None) => {
                open = Some(Block { heading: heading.to_owned(), line, text: String::new() });
            }
            (Some(_), Some(_)) => blocks.extend(open.take()),
            (None, Some(block)) => block.text += &format!("{text}\n"),
            (None, None) => {}
        }
    }
    blocks
}

/// The documentation comments as a page. Other lines are left empty, so each keeps its number.
pub(super) fn documentation(source: &str) -> String {
    let mut page = String::new();
    for line in source.lines().map(str::trim_start) {
        let comment = line.strip_prefix("//!").or(line.strip_prefix("///")).unwrap_or("");
        page += comment.strip_prefix(' ').unwrap_or(comment);
        page.push('\n');
    }
    page
}
