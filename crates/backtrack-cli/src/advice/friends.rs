//! The options that settle how to read lists of friends.

use backtracking_core::Detail;

pub(super) fn advice(_kind: &Detail) -> Option<String> {
    None
}
