//! Walks a search and records what it does.

use crate::walk::{Next, Observer, walk};
use crate::{LimitError, Limits, Search, StepKind, Trace, Wording, estimate_nodes};

/// A search that can report what it is doing, as data. For plain sentences, [`Narrate`] is shorter.
pub trait Explain: Search {
    /// The things that can happen. Its `Display` gives the text of a step.
    type Event: Wording;

    /// A choice that has just been applied.
    fn on_choice(&self, choice: Self::Choice) -> Self::Event;

    /// Numbers from which a picture can draw that choice, such as the two people's indices.
    fn choice_marks(&self, choice: Self::Choice) -> Vec<usize>;

    /// Why no choice is allowed from this state, which is no solution.
    fn on_dead_end(&self) -> Self::Event;

    /// The solution that this state is.
    fn on_solution(&self) -> Self::Event;
}

/// A search that can say what it is doing, in sentences. That makes it an [`Explain`].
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

impl<S: Narrate> Explain for S {
    type Event = String;

    fn on_choice(&self, choice: S::Choice) -> String {
        self.describe(choice)
    }

    fn choice_marks(&self, choice: S::Choice) -> Vec<usize> {
        self.marks(choice)
    }

    fn on_dead_end(&self) -> String {
        self.dead_end()
    }

    fn on_solution(&self) -> String {
        self.solution()
    }
}

/// Runs the search for at most `most_steps` steps, and records them. If that cuts it short, the
/// trace also gets an estimate of the whole tree.
///
/// # Errors
/// If a limit is reached. The steps count as memory.
pub fn trace<S: Explain>(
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
    fn record(&mut self, kind: StepKind, depth: usize, event: impl Wording, marks: Vec<usize>) {
        if self.outcome.is_ok() {
            self.outcome = self.trace.record_event(kind, depth, event, marks);
        }
    }
}

impl<S: Explain> Observer<S> for Recorder {
    fn enter(&mut self, search: &S, path: &[S::Choice]) -> Next {
        // Every node but the root is reached by a choice.
        if let Some(&choice) = path.last() {
            let (event, marks) = (search.on_choice(choice), search.choice_marks(choice));
            self.record(StepKind::Choose, path.len() - 1, event, marks);
        }
        self.barren = !search.is_solution();
        if !self.barren {
            self.record(StepKind::Solution, path.len(), search.on_solution(), Vec::new());
        }
        if self.trace.is_cut() || self.outcome.is_err() { Next::Pause } else { Next::Descend }
    }

    fn leave(&mut self, search: &S, path: &[S::Choice]) {
        // Leaving a node straight after entering it means that it allowed no choice.
        if std::mem::take(&mut self.barren) {
            self.record(StepKind::DeadEnd, path.len(), search.on_dead_end(), Vec::new());
        }
        if let Some(&choice) = path.last() {
            self.record(StepKind::Undo, path.len() - 1, search.on_choice(choice), Vec::new());
        }
    }
}
