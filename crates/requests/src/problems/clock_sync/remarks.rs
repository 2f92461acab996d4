//! What is said beside the presses, and the options that help with a grid.

use backtracking_core::Detail;
use clock_sync::Certificate;

use crate::advice::Advice;

/// Why there are no presses, or none that are proved the fewest.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoteKind {
    #[error("there is no solution: {0}")]
    NoPresses(Certificate),
    /// A limit ended the search.
    #[error(
        "it is solvable; the best solution so far, not proved minimal, takes {0} presses:\n{1}"
    )]
    BestPresses(u64, String),
}

pub(crate) fn advice(kind: &Detail) -> Option<Advice> {
    use clock_sync::ErrorKind::{BothOff, ClashingSigns, NotALight};
    use clock_sync::WarningKind::{BothOn, NoneOn};
    let on_the_page = match (kind.get(), kind.get()) {
        (Some(NotALight { .. }), _) => "",
        (Some(ClashingSigns { .. } | BothOff { .. }), _) | (_, Some(NoneOn | BothOn { .. })) => {
            "write `O` for a light that is on and `.` for one that is off"
        }
        _ => return None,
    };
    Some(["name the lit signs with --on", on_the_page])
}
