//! Spots things in a list that were read as people but may be something else. Any word can be a
//! name, so these are warnings, and nothing is dropped.

mod columns;
mod names;
mod rows;
mod shape;

use puzzle_input::Warning;
use puzzle_input::table::Options;
pub(super) use rows::is_heading;

use super::list::List;

/// Runs every check, and gathers the warnings.
pub(super) fn about(list: &List<'_>, options: &Options) -> Vec<Warning> {
    let mut warnings = Vec::new();
    let columns_are_chosen = !options.columns.is_empty();
    // The marks of a matrix would raise every other doubt too, and hide the cause.
    if !columns_are_chosen && let Some(warning) = rows::broken_matrix(list) {
        return vec![warning];
    }

    // A header that gave the columns their names has been found already.
    let header_rows = if options.names_a_column() { 0 } else { rows::likely_header_rows(list) };
    warnings.extend(rows::header(list, header_rows).or_else(|| rows::sizes(list)));
    if !columns_are_chosen {
        warnings.extend(columns::not_people(list, header_rows));
    }
    warnings.extend(rows::without_person(list, header_rows, columns_are_chosen));
    warnings.extend(rows::other_separator(list));
    warnings.extend(names::colon(list));
    warnings.extend(names::near_twins(list));
    warnings.extend(names::placeholder(list));
    warnings.extend(names::own_friends(list));
    warnings
}
