//! The comments of the listings. The programming languages share their sentences.

use pictures::listings::Code;

pub(super) fn translate(code: &mut Code) {
    let lines = code.listings.values_mut().flat_map(|listing| &mut listing.lines);
    for comment in lines.filter_map(|line| line.comment.as_mut()) {
        // Python's `True` is the only difference in spelling.
        if let Some((_, korean)) = comments().find(|it| it.0.eq_ignore_ascii_case(comment)) {
            *comment = korean.to_owned();
        }
    }
}

/// Each comment in full, so that one whose English changes loses its Korean, and fails a test.
pub(super) fn comments() -> impl Iterator<Item = (&'static str, &'static str)> {
    super::phrases::pairs(include_str!("comments.txt"))
}
