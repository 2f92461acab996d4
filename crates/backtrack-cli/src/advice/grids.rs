//! The options that settle how to read boards and lights.

use backtracking_core::Detail;

pub(super) fn advice(_kind: &Detail) -> Option<String> {
    None
}
