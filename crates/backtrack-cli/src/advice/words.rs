//! The options that settle how to read Boggle boards and word lists.

use backtracking_core::Detail;
use boggle::WarningKind;

pub(super) fn advice(kind: &Detail) -> Option<String> {
    match kind.get()? {
        WarningKind::TurkicLetter => Some("--turkic pairs I with ı, and İ with i".to_owned()),
        _ => None,
    }
}
