//! The options that settle how to read lists of friends.

use backtracking_core::Detail;
use puzzle_input::table;
use requests::picnic::{ErrorKind, WarningKind};

pub(super) fn advice(kind: &Detail) -> Option<String> {
    let advice = if let Some(WarningKind::NotPeople { .. }) = kind.get() {
        "choose the columns of people with --columns"
    } else if let Some(ErrorKind::TooManyWords { is_table: true, .. }) = kind.get() {
        "if only some columns hold people, choose them with --columns"
    } else if let Some(table::ErrorKind::TwoColumns { .. }) = kind.get() {
        "give --columns the number of the one that you mean"
    } else {
        return None;
    };
    Some(advice.to_owned())
}
