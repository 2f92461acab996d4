//! Recognises a judge's input that was given to a problem's own verbs.

use judge::Problem;
use requests::{Error, Purpose, Result, Text};

/// Whether the problem with this ID counts its cases and their parts. No other text fits such a
/// format by chance. The judge's grids of lights are not among them: `lights` reads those rightly.
fn has_cases(id: &str) -> bool {
    id.starts_with("algospot-") || id == "boj-9202"
}

/// Whether its input could be taken for items. A few numbers fit these formats by chance, so they
/// are tried only on items.
fn resembles_items(id: &str) -> bool {
    let of_selections = ["boj-156", "boj-1097", "boj-1722", "boj-2407", "boj-6603"];
    has_cases(id) || of_selections.iter().any(|start| id.starts_with(start))
}

/// Refuses a `text` that is the input of a judge's problem, if it could be taken for this `purpose`.
pub(crate) fn refuse(text: &Text, purpose: Purpose) -> Result {
    // No judge's input is larger, and this keeps the look cheap beside the reading itself.
    const MOST_BYTES: usize = 4 << 20;
    // A column of numbers is just what items look like.
    let mut lines = text.text.trim().lines();
    let mut is_column =
        || lines.clone().nth(1).is_some() && !lines.any(|line| line.trim().contains(' '));
    let fits = match purpose {
        _ if text.text.len() > MOST_BYTES => return Ok(()),
        Purpose::Puzzle => has_cases,
        Purpose::Items if !is_column() => resembles_items,
        _ => return Ok(()),
    };
    let mut candidates = Problem::all().iter().filter(|problem| fits(problem.id()));
    let Some(problem) = candidates.find(|problem| problem.is_input(&text.text)) else {
        return Ok(());
    };
    Err(Error::File(format!(
        "{} is in a judge's format, such as that of {id}; to have it read so, use `backtrack judge answer {id}`; --as-written reads it in this verb's own format",
        text.name,
        id = problem.id()
    )))
}
