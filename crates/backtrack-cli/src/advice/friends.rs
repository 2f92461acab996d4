//! The options that settle how to read lists of friends.

use backtracking_core::Detail;
use puzzle_input::table;
use requests::picnic::{ErrorKind, WarningKind};

pub(super) fn advice(kind: &Detail) -> Option<String> {
    let advice = if let Some(WarningKind::NotPeople { .. }) = kind.get() {
        "choose the columns of people with --columns"
    } else if let Some(ErrorKind::TooManyWords { is_table: true, .. }) = kind.get() {
        "if only some columns hold people, choose them with --columns; for a roster add --everyone, or for weights --weights"
    } else if let Some(ErrorKind::TooManyWords { .. }) = kind.get() {
        "if each line is one person, add --everyone"
    } else if let Some(ErrorKind::SeveralColumns) = kind.get() {
        "choose the column of names with --columns, or quote a name that holds a comma"
    } else if let Some(ErrorKind::NotAWeight { is_first: true, .. }) = kind.get() {
        "if this line is a header, skip it with --header"
    } else if let Some(ErrorKind::NotAWeightedPair { cells: 4.., .. }) = kind.get() {
        "choose those three with --columns"
    } else if let Some(table::ErrorKind::TwoColumns { .. }) = kind.get() {
        "give --columns the number of the one that you mean"
    } else {
        return None;
    };
    Some(advice.to_owned())
}
