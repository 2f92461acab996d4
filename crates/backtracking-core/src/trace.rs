//! Records what a search does, in the problem's own words.

use crate::walk::{Next, Observer, walk};
use crate::{BigUint, LimitError, Limits, Reservation, Search, estimate_nodes};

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

/// What happened in one [`Step`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum StepKind {
    /// A choice was applied.
    Choose,
    /// The latest choice was taken back.
    Undo,
    /// The state allows no choice and is no solution.
    DeadEnd,
    /// The state is a solution.
    Solution,
    /// A recursion that has nothing to choose called itself.
    Call,
    /// Such a recursion did something that it will not undo.
    Move,
}

impl StepKind {
    /// The kind's name in data formats, such as `dead-end`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Choose => "choose",
            Self::Undo => "undo",
            Self::DeadEnd => "dead-end",
            Self::Solution => "solution",
            Self::Call => "call",
            Self::Move => "move",
        }
    }
}

/// One event of a [`Trace`].
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// What happened.
    pub kind: StepKind,
    /// How many choices or calls enclose this step.
    pub depth: usize,
    /// The event in the problem's words.
    pub text: String,
    /// For a choice or a move, numbers to draw it from. Each problem documents its own.
    pub marks: Vec<usize>,
}

/// The first steps of a search.
#[derive(Debug)]
pub struct Trace {
    steps: Vec<Step>,
    most_steps: usize,
    cut: bool,
    estimate: Option<BigUint>,
    memory: Reservation,
}

impl Trace {
    /// An empty trace with room for `most_steps`, for a recursion that records itself.
    pub fn new(most_steps: usize, limits: &Limits) -> Result<Self, LimitError> {
        let memory = limits.reserve(0)?;
        Ok(Self { steps: Vec::new(), most_steps, cut: false, estimate: None, memory })
    }

    /// Adds a step or, if there is no room, marks the trace as cut.
    pub fn record(
        &mut self,
        kind: StepKind,
        depth: usize,
        text: String,
        marks: Vec<usize>,
    ) -> Result<(), LimitError> {
        self.cut |= self.steps.len() == self.most_steps;
        if !self.cut {
            self.memory.grow(2 * size_of::<Step>() + text.capacity() + size_of_val(&*marks))?;
            self.steps.push(Step { kind, depth, text, marks });
        }
        Ok(())
    }

    /// Sets what [`estimate`](Self::estimate) returns.
    pub fn set_estimate(&mut self, nodes: BigUint) {
        self.estimate = Some(nodes);
    }

    /// The steps, in order.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// Whether the search had more steps than there was room for.
    pub fn is_cut(&self) -> bool {
        self.cut
    }

    /// For a trace that was cut, an estimate of the nodes in the whole tree.
    pub fn estimate(&self) -> Option<&BigUint> {
        self.estimate.as_ref()
    }

    /// How many of the steps are of this kind.
    pub fn count(&self, kind: StepKind) -> usize {
        self.steps.iter().filter(|step| step.kind == kind).count()
    }

    /// The nodes that the steps reach: one for each call, or else the root and one for each choice.
    pub fn nodes(&self) -> usize {
        self.count(StepKind::Call).max(1) + self.count(StepKind::Choose)
    }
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
