//! One run of a search: every step is counted, and a few are kept.

use std::time::Duration;

use web_time::Instant;

use super::{NumberedStep, Part, Survey};
use crate::{BigUint, LimitError, Limits, Reservation, Step, StepKind, Trace, Wording};

/// What a search gives its steps to. See [`Steps`](crate::Steps).
#[derive(Debug)]
pub struct Recorder<'a> {
    limits: &'a Limits,
    /// The number of the last step to take. It is lowered to end the run early.
    last: u64,
    until: Until,
    deadline: Option<Instant>,
    /// Every step after this many is kept.
    passed: u64,
    /// The earlier steps that are to be kept too, with the next one last.
    wanted_path: Vec<u64>,
    wants_estimate: bool,

    pub(super) survey: Survey,
    pub(super) estimate: Option<BigUint>,
    /// The choices and calls that enclose the latest step, outermost first.
    open: Vec<Open>,
    kept: Vec<NumberedStep>,
    memory: Reservation,
    is_done: bool,
    error: Option<LimitError>,
}

/// The solution at which a run ends.
#[derive(Debug, Clone, Copy)]
pub(super) enum Until {
    End,
    Solution(u64),
    Best,
}

#[derive(Debug)]
struct Open {
    number: u64,
    /// The lowest cost of a solution below it, so far.
    lowest: Option<u64>,
}

impl<'a> Recorder<'a> {
    /// Takes the next step of a search that records itself. `describe` gives its event and its
    /// marks, and is called only if the step is kept.
    #[inline]
    pub fn step<E: Wording>(
        &mut self,
        kind: StepKind,
        depth: usize,
        describe: impl FnOnce() -> (E, Vec<usize>),
    ) {
        self.step_with_cost(kind, depth, None, describe);
    }

    /// Whether no more steps are wanted. The search should then return.
    #[inline]
    pub fn is_done(&self) -> bool {
        self.is_done
    }

    /// The limits that the search must obey.
    pub fn limits(&self) -> &'a Limits {
        self.limits
    }

    /// Offers the size of the whole tree, after the last step. `nodes` is called only if that is
    /// wanted.
    ///
    /// # Errors
    /// Those of `nodes`.
    pub fn estimate(
        &mut self,
        nodes: impl FnOnce() -> Result<BigUint, LimitError>,
    ) -> Result<(), LimitError> {
        if self.wants_estimate && self.is_done && self.error.is_none() {
            self.estimate = Some(nodes()?);
        }
        Ok(())
    }

    #[inline]
    pub(crate) fn step_with_cost<E: Wording>(
        &mut self,
        kind: StepKind,
        depth: usize,
        mut cost: Option<u64>,
        describe: impl FnOnce() -> (E, Vec<usize>),
    ) {
        if self.is_done {
            return;
        }
        // A call returns without a step, so deeper calls are over. A choice stays until its undo.
        self.open.truncate(depth + usize::from(kind == StepKind::Undo));
        // Only the step after the last shows that the search goes on.
        if self.survey.steps() == self.last {
            self.is_done = true;
            return;
        }
        let number = self.survey.add(kind);
        match kind {
            StepKind::Choose | StepKind::Call => self.open.push(Open { number, lowest: None }),
            StepKind::Undo => {
                // What was found below this choice also lies below the one around it.
                cost = self.open.pop().and_then(|undone| undone.lowest);
                self.pass_up(cost);
            }
            StepKind::Solution => self.note_solution(number, cost),
            _ => {}
        }
        if number > self.passed || self.wanted_path.pop_if(|next| *next == number).is_some() {
            let (event, marks) = describe();
            self.keep(Step::new(kind, depth, event, marks), cost);
        }
        if number.is_multiple_of(1 << 12) {
            self.look_at_the_clock();
        }
    }

    #[inline]
    fn pass_up(&mut self, cost: Option<u64>) {
        if let (Some(cost), Some(open)) = (cost, self.open.last_mut()) {
            open.lowest = Some(open.lowest.map_or(cost, |lowest| lowest.min(cost)));
        }
    }

    fn note_solution(&mut self, number: u64, cost: Option<u64>) {
        self.pass_up(cost);
        if let Some(cost) = cost
            && self.survey.best.is_none_or(|(_, lowest)| cost < lowest)
        {
            self.survey.best = Some((number, cost));
        }
        let is_the_one = match self.until {
            Until::End => false,
            Until::Solution(wanted) => self.survey.count(StepKind::Solution) == wanted,
            // Nothing can beat a solution that costs nothing.
            Until::Best => cost.unwrap_or(0) == 0,
        };
        if is_the_one {
            self.last = number;
        }
    }

    fn keep(&mut self, step: Step, cost: Option<u64>) {
        // A kept step can take far longer than those before it, which set the pace of the meter.
        if let Err(error) = self.limits.check().and_then(|()| self.memory.grow(step.bytes())) {
            (self.error, self.is_done) = (Some(error), true);
            return;
        }
        let solutions = self.survey.count(StepKind::Solution);
        self.kept.push(NumberedStep { number: self.survey.steps(), solutions, cost, step });
    }

    #[cold]
    fn look_at_the_clock(&mut self) {
        if self.last < u64::MAX {
            self.limits.report(self.survey.steps(), self.last);
        }
        if self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            self.last = self.survey.steps();
        }
    }
}

/// Setting a run up, and taking its results.
impl<'a> Recorder<'a> {
    /// Counts up to the step `last`, and keeps nothing.
    pub(super) fn counting(last: u64, limits: &'a Limits) -> Result<Self, LimitError> {
        Ok(Self {
            limits,
            last,
            until: Until::End,
            deadline: None,
            passed: u64::MAX,
            wanted_path: Vec::new(),
            wants_estimate: false,
            survey: Survey::default(),
            estimate: None,
            open: Vec::new(),
            kept: Vec::new(),
            memory: limits.reserve(0)?,
            is_done: false,
            error: None,
        })
    }

    pub(crate) fn tracing(most_steps: usize, limits: &'a Limits) -> Result<Self, LimitError> {
        Ok(Self::counting(most_steps as u64, limits)?.keeping(Vec::new(), 0).estimating())
    }

    /// Keeps the steps of `path`, and all after the first `passed`.
    pub(super) fn keeping(self, mut path: Vec<u64>, passed: u64) -> Self {
        path.reverse();
        Self { wanted_path: path, passed, ..self }
    }

    pub(super) fn until(self, until: Until) -> Self {
        Self { until, ..self }
    }

    pub(super) fn within(self, time: Duration) -> Self {
        Self { deadline: Instant::now().checked_add(time), ..self }
    }

    pub(super) fn estimating(self) -> Self {
        Self { wants_estimate: true, ..self }
    }

    pub(crate) fn finish(mut self) -> Result<Self, LimitError> {
        self.survey.is_whole = !self.is_done;
        self.error.take().map_or(Ok(self), Err)
    }

    pub(super) fn open_steps(&self) -> Vec<u64> {
        self.open.iter().map(|open| open.number).collect()
    }

    pub(super) fn into_part(self, before: Survey, is_as_wanted: bool) -> Part {
        let (path, steps) = self.kept.into_iter().partition(|kept| kept.number <= self.passed);
        Part { path, steps, before, so_far: self.survey, is_as_wanted, _memory: self.memory }
    }

    pub(crate) fn into_trace(self) -> Trace {
        let steps = self.kept.into_iter().map(|kept| kept.step).collect();
        Trace::new(steps, self.is_done, self.estimate, self.memory)
    }
}
