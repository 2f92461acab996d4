//! Walks a search and records what it does.

use crate::walk::{Next, Observer, walk};
use crate::{LimitError, Limits, Search, StepKind, Trace, estimate_nodes};

/// A search that can say what it is doing.
pub trait Narrate: Search {
    /// Words for a choice that has just been applied, such as "pair Ann with Bo".
    fn describe(&self, choice: Self::Choice) -> String;

    /// Numbers from which a picture can draw that choice, such as the two people's indices.
    fn marks(&self, choice: Self::Choice) -> Vec<usize>;

    /// Why no choice is allowed from this state, which is no solution.
    fn dead_end(&self) -> String;

    /// The solution that this state is.
    fn solution(&self) -> String;
}

/// Runs the search for at most `most_steps` steps, and records them.
pub fn trace<S: Narrate>(
    search: &mut S,
    most_steps: usize,
    limits: &Limits,
) -> Result<Trace, LimitError> {
    let mut recorder =
        Recorder { trace: Trace::new(most_steps, limits)?, barren: false, outcome: Ok(()) };
    walk(search, limits, &mut recorder)?;
    recorder.outcome?;
    if recorder.trace.is_cut() {
        recorder.trace.set_estimate(estimate_nodes(search, limits)?);
    }
    Ok(recorder.trace)
}

struct Recorder {
    trace: Trace,
    /// Whether nothing has come of the latest node so far.
    barren: bool,
    outcome: Result<(), LimitError>,
}

impl Recorder {
    fn record(&mut self, kind: StepKind, depth: usize, text: String, marks: Vec<usize>) {
        if self.outcome.is_ok() {
            self.outcome = self.trace.record(kind, depth, text, marks);
        }
    }
}

impl<S: Narrate> Observer<S> for Recorder {
    fn enter(&mut self, search: &S, path: &[S::Choice]) -> Next {
        if let Some(&choice) = path.last() {
            self.record(
                StepKind::Choose,
                path.len() - 1,
                search.describe(choice),
                search.marks(choice),
            );
        }
        self.barren = !search.is_solution();
        if !self.barren {
            self.record(StepKind::Solution, path.len(), search.solution(), Vec::new());
        }
        if self.trace.is_cut() || self.outcome.is_err() { Next::Pause } else { Next::Descend }
    }

    fn leave(&mut self, search: &S, path: &[S::Choice]) {
        if std::mem::take(&mut self.barren) {
            self.record(StepKind::DeadEnd, path.len(), search.dead_end(), Vec::new());
        }
        if let Some(&choice) = path.last() {
            self.record(StepKind::Undo, path.len() - 1, search.describe(choice), Vec::new());
        }
    }
}
