//! The record of what a search did, step by step.

use crate::{BigUint, Detail, Reservation, Wording};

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
    /// A breadth-first search came to a position for the first time.
    Reach,
    /// The latest call returned a value.
    Return,
    /// A program printed some text.
    Print,
}

impl StepKind {
    pub(crate) const COUNT: usize = Self::Print as usize + 1;

    /// The kind's name in data formats, such as `dead-end`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Choose => "choose",
            Self::Undo => "undo",
            Self::DeadEnd => "dead-end",
            Self::Solution => "solution",
            Self::Call => "call",
            Self::Move => "move",
            Self::Reach => "reach",
            Self::Return => "return",
            Self::Print => "print",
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
    /// The event as data: ask it for the problem's `Event` type. An undo repeats its choice's.
    pub event: Detail,
    /// The event in the problem's words.
    pub text: String,
    /// For a choice or a move, numbers to draw it from. Each problem documents its own.
    pub marks: Vec<usize>,
}

impl Step {
    pub(crate) fn new(
        kind: StepKind,
        depth: usize,
        event: impl Wording,
        marks: Vec<usize>,
    ) -> Self {
        Self { kind, depth, text: event.to_string(), event: Detail::new(event), marks }
    }

    /// About how much memory it takes in a list.
    pub(crate) fn bytes(&self) -> usize {
        // The list may be half empty, and an event holds about as much as its text.
        3 * size_of::<Self>() + 2 * self.text.capacity() + size_of_val(&*self.marks)
    }
}

/// The first steps of a search.
#[derive(Debug)]
pub struct Trace {
    steps: Vec<Step>,
    cut: bool,
    estimate: Option<BigUint>,
    _memory: Reservation,
}

impl Trace {
    pub(crate) fn new(
        steps: Vec<Step>,
        cut: bool,
        estimate: Option<BigUint>,
        memory: Reservation,
    ) -> Self {
        let trace = Self { steps, cut, estimate: None, _memory: memory };
        // A guess below the nodes that the steps already reach is known to be wrong, so raise it.
        Self { estimate: estimate.map(|nodes| nodes.max(trace.nodes().into())), ..trace }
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

    /// The nodes that the steps reach: one for each call or position reached, or else the root and
    /// one for each choice.
    pub fn nodes(&self) -> usize {
        let entered = self.count(StepKind::Call) + self.count(StepKind::Reach);
        entered.max(1) + self.count(StepKind::Choose)
    }
}
