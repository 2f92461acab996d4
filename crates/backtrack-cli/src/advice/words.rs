//! The options that settle how to read Boggle boards and word lists.

use backtracking_core::Detail;

pub(super) fn advice(_kind: &Detail) -> Option<String> {
    None
}
