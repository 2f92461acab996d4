//! The caller's side: cuts subtrees off as tasks, and hands their results over in order.

use std::ops::ControlFlow;

use super::task::{Job, Task};
use crate::recall::Recall;
use crate::walk::{Next, Observer, walk_below};
use crate::{LimitError, Search};

const TASKS_PER_THREAD: usize = 64;
const TASK_OVERHEAD: usize = 64;
const LARGE_TASK: usize = 1 << 17;
const MOST_WORK_ALONE: usize = 1 << 15;
const MOST_NESTING: usize = 16;

pub(super) enum Stop<B> {
    Break(B),
    Limit(LimitError),
}

/// The observer of the calling thread's walk.
pub(super) struct Cutter<'a, S: Search, D, F, R, B> {
    job: &'a Job<'a, S, D, F>,
    visitor: &'a mut dyn FnMut(R) -> ControlFlow<B>,
    nesting: usize,
    floor: usize,
    /// The depth of new tasks. It starts at the first leaf after the first round, and that round ends
    /// at the first solution, so a first result never waits for threads.
    cut: Option<usize>,
    rounds: usize,
    round: Vec<Task<S::Choice, R>>,
    work_alone: usize,
    outcome: Result<(), Stop<B>>,
}

impl<'a, S, D, F, R, B> Cutter<'a, S, D, F, R, B>
where
    S: Search<Choice: Send + Sync> + Clone + Send + Sync,
    D: Recall<S> + Sync,
    F: Fn(&S, &[S::Choice]) -> R + Sync,
    R: Send,
{
    /// Visits the subtree at `path` by cutting it into rounds of tasks.
    pub(super) fn cut_up(
        job: &'a Job<'a, S, D, F>,
        path: Vec<S::Choice>,
        nesting: usize,
        visitor: &'a mut dyn FnMut(R) -> ControlFlow<B>,
    ) -> Result<(), Stop<B>> {
        let mut search = job.root.clone();
        path.iter().for_each(|&choice| search.apply(choice));
        let mut cutter = Self {
            job,
            visitor,
            nesting,
            floor: path.len(),
            cut: None,
            rounds: 0,
            round: Vec::new(),
            work_alone: 0,
            outcome: Ok(()),
        };
        let walked = walk_below(&mut search, path, job.limits, &mut cutter);
        std::mem::replace(&mut cutter.outcome, Ok(()))?;
        walked.map_err(Stop::Limit)?;
        cutter.finish_round()
    }

    fn finish_round(&mut self) -> Result<(), Stop<B>> {
        self.rounds += 1;
        let size = self.round.len();
        let (mut shared_work, mut overflowed) = (0, false);
        let mut tasks = std::mem::take(&mut self.round).into_iter();
        let mut front_was_tried = false;
        while let Some(front) = tasks.as_slice().first() {
            // Run all that waits. After that, a task that is still a subtree was too large.
            if matches!(front, Task::Subtree(_)) && !front_was_tried {
                self.job.run(tasks.as_mut_slice()).map_err(Stop::Limit)?;
                front_was_tried = true;
            }
            match tasks.next() {
                Some(Task::Done { results, work }) => {
                    shared_work += work;
                    if let ControlFlow::Break(value) =
                        results.into_iter().try_for_each(&mut self.visitor)
                    {
                        return Err(Stop::Break(value));
                    }
                }
                Some(Task::Subtree(path)) => {
                    overflowed = true;
                    front_was_tried = false;
                    Cutter::cut_up(self.job, path, self.nesting + 1, self.visitor)?;
                }
                None => {}
            }
        }
        let work_alone = std::mem::take(&mut self.work_alone);
        // Cut deeper if the tasks were large, and higher if this thread did too much alone.
        if let Some(cut) = &mut self.cut {
            if overflowed || shared_work > size * LARGE_TASK {
                *cut += 1;
            } else if work_alone * 256 > shared_work {
                *cut = (*cut - 1).max(self.floor + 1);
            }
        }
        Ok(())
    }
}

impl<S, D, F, R, B> Observer<S> for Cutter<'_, S, D, F, R, B>
where
    S: Search<Choice: Send + Sync> + Clone + Send + Sync,
    D: Recall<S> + Sync,
    F: Fn(&S, &[S::Choice]) -> R + Sync,
    R: Send,
{
    fn enter(&mut self, search: &S, path: &[S::Choice]) -> Next {
        self.work_alone += 1;
        let next = if self.job.recall.is_dead(search) {
            Next::Skip
        } else if self.cut.is_some_and(|cut| path.len() >= cut) {
            self.work_alone += TASK_OVERHEAD + path.len();
            self.round.push(Task::Subtree(path.to_vec()));
            Next::Skip
        } else {
            // A solution above the cut takes its turn in the round, as a finished task.
            if search.is_solution() {
                self.work_alone += path.len();
                self.round
                    .push(Task::Done { results: vec![(self.job.map)(search, path)], work: 0 });
            }
            Next::Descend
        };
        let room =
            if self.rounds == 0 { 1 } else { TASKS_PER_THREAD * rayon::current_num_threads() };
        let full = self.round.len() >= room;
        if full || self.work_alone >= MOST_WORK_ALONE {
            self.outcome = self.finish_round();
        }
        if self.outcome.is_ok() { next } else { Next::Pause }
    }

    fn leave(&mut self, _: &S, path: &[S::Choice]) {
        // Past this nesting nothing is cut, which bounds the recursion of `cut_up`.
        if self.nesting < MOST_NESTING && self.rounds > 0 {
            self.cut.get_or_insert(path.len().max(self.floor + 1));
        }
    }
}
