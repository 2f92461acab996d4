//! Recognises a judge's input that was given to a problem's own verbs.

use judge::Problem;
use requests::Text;

/// Whether the problem with this ID counts its cases and their parts. No other text fits such a
/// format by chance. The judge's grids of lights are not among them: `lights` reads those rightly.
pub(crate) fn has_cases(id: &str) -> bool {
    id.starts_with("algospot-") || id == "boj-9202"
}

/// Whether its input could be taken for items. A few numbers fit these formats by chance, so they
/// are tried only on items.
pub(crate) fn resembles_items(id: &str) -> bool {
    let of_selections = ["boj-156", "boj-1097", "boj-1722", "boj-2407", "boj-6603"];
    has_cases(id) || of_selections.iter().any(|start| id.starts_with(start))
}

pub(crate) fn judge_pointer(text: &Text, fits: fn(&str) -> bool) -> Option<String> {
    // No judge's input is larger, and this keeps the look cheap beside the reading itself.
    const MOST_BYTES: usize = 4 << 20;
    if text.text.len() > MOST_BYTES {
        return None;
    }
    let mut candidates = Problem::all().iter().filter(|problem| fits(problem.id()));
    let problem = candidates.find(|problem| problem.is_input(&text.text))?;
    Some(format!(
        "{} is in a judge's format, such as that of {id}; to have it read so, use `backtrack judge answer {id}`; --as-written reads it in this verb's own format",
        text.name,
        id = problem.id()
    ))
}
