//! Visits on many threads, in the order of one thread, in bounded memory.
//!
//! The calling thread walks the top of the tree and cuts off the subtrees at some depth as tasks.
//! When it has a round of them, rayon runs them and their results are handed over in order. The
//! depth of the cut follows the tree: it rises while the caller does too much of the work alone,
//! and sinks when tasks grow large. A task that is far too large gives up, and is cut up in turn.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use rayon::prelude::*;

use crate::recall::{Forgetful, Recall, Remembering};
use crate::visit::visit_with;
use crate::walk::{Next, Observer, undo_all, walk_below};
use crate::{BigUint, LimitError, Limits, Search};

// Work is measured in nodes. A solution is also output: its depth stands for the size of its result.
const TASKS_PER_THREAD: usize = 64;
const OUTPUT_WEIGHT: usize = 4;
const TASK_OVERHEAD: usize = 64;
const LARGE_TASK: usize = 1 << 17;
const MOST_NODES_PER_TASK: usize = 1 << 21;
const MOST_OUTPUT_PER_TASK: usize = 1 << 18;
const MOST_WORK_ALONE: usize = 1 << 15;
const MOST_NESTING: usize = 16;

/// Maps each solution on rayon's threads, and gives `visitor` the results on the calling thread,
/// in the order of [`visit`](crate::visit()), until it breaks.
///
/// `map` may run more than once for a solution, and for solutions after the break.
pub fn par_visit<S, R: Send, B>(
    search: &S,
    limits: &Limits,
    map: impl Fn(&S, &[S::Choice]) -> R + Sync,
    visitor: impl FnMut(R) -> ControlFlow<B>,
) -> Result<ControlFlow<B>, LimitError>
where
    S: Search<Choice: Send + Sync> + Clone + Send + Sync,
{
    par_visit_with(search, &Forgetful, limits, map, visitor)
}

/// Like [`count`](crate::count), on rayon's threads.
pub fn par_count<S>(search: &S, limits: &Limits) -> Result<BigUint, LimitError>
where
    S: Search<Choice: Send + Sync> + Clone + Send + Sync,
{
    let mut found = 0u64;
    let tally = |()| {
        found += 1;
        ControlFlow::<()>::Continue(())
    };
    let _ = par_visit(search, limits, |_, _| (), tally)?;
    Ok(found.into())
}

pub(crate) fn par_visit_with<S, R: Send, B>(
    search: &S,
    recall: &(impl Recall<S> + Sync),
    limits: &Limits,
    map: impl Fn(&S, &[S::Choice]) -> R + Sync,
    mut visitor: impl FnMut(R) -> ControlFlow<B>,
) -> Result<ControlFlow<B>, LimitError>
where
    S: Search<Choice: Send + Sync> + Clone + Send + Sync,
{
    if rayon::current_num_threads() == 1 {
        let visitor = |search: &S, path: &[S::Choice]| visitor(map(search, path));
        return visit_with(&mut search.clone(), recall, limits, visitor);
    }
    let job = Job { root: search, recall, limits, map };
    match job.cut_up(Vec::new(), 0, &mut visitor) {
        Ok(()) => Ok(ControlFlow::Continue(())),
        Err(Stop::Break(value)) => Ok(ControlFlow::Break(value)),
        Err(Stop::Limit(error)) => Err(error),
    }
}

enum Stop<B> {
    Break(B),
    Limit(LimitError),
}

enum Task<C, R> {
    Subtree(Vec<C>),
    Done { results: Vec<R>, work: usize },
}

struct Job<'a, S, D, F> {
    root: &'a S,
    recall: &'a D,
    limits: &'a Limits,
    map: F,
}

impl<S, D, F, R> Job<'_, S, D, F>
where
    S: Search<Choice: Send + Sync> + Clone + Send + Sync,
    D: Recall<S> + Sync,
    F: Fn(&S, &[S::Choice]) -> R + Sync,
    R: Send,
{
    /// Visits the subtree at `path` by cutting it into rounds of tasks.
    fn cut_up<B>(
        &self,
        path: Vec<S::Choice>,
        nesting: usize,
        visitor: &mut dyn FnMut(R) -> ControlFlow<B>,
    ) -> Result<(), Stop<B>> {
        let mut search = self.root.clone();
        path.iter().for_each(|&choice| search.apply(choice));
        let mut cutter = Cutter {
            job: self,
            visitor,
            nesting,
            floor: path.len(),
            cut: None,
            rounds: 0,
            round: Vec::new(),
            work_alone: 0,
            outcome: Ok(()),
        };
        let walked = walk_below(&mut search, path, self.limits, &mut cutter);
        std::mem::replace(&mut cutter.outcome, Ok(()))?;
        walked.map_err(Stop::Limit)?;
        cutter.finish_round()
    }

    /// Runs tasks until one proves too large, which stays a `Subtree`, as may those after it.
    fn run(&self, tasks: &mut [Task<S::Choice, R>]) -> Result<(), LimitError> {
        let first_too_large = AtomicUsize::new(usize::MAX);
        let tasks = tasks.par_iter_mut().with_max_len(2).enumerate();
        tasks.try_for_each_init(
            || None,
            |search, (index, task)| {
                if let Task::Subtree(path) = task
                    && index < first_too_large.load(Relaxed)
                {
                    match self.attempt(search.get_or_insert_with(|| self.root.clone()), path)? {
                        Some(done) => *task = done,
                        None => _ = first_too_large.fetch_min(index, Relaxed),
                    }
                }
                Ok(())
            },
        )
    }

    #[inline(never)]
    fn attempt(
        &self,
        search: &mut S,
        path: &[S::Choice],
    ) -> Result<Option<Task<S::Choice, R>>, LimitError> {
        let attempt = Attempt {
            map: &self.map,
            results: Vec::new(),
            nodes_left: MOST_NODES_PER_TASK,
            output: 0,
        };
        let mut observer = Remembering::new(self.recall, attempt);
        path.iter().for_each(|&choice| search.apply(choice));
        let walked = walk_below(search, path.to_vec(), self.limits, &mut observer);
        undo_all(search, path);
        walked?;
        let Attempt { results, nodes_left, output, .. } = observer.observer;
        let work = MOST_NODES_PER_TASK - nodes_left + OUTPUT_WEIGHT * output;
        Ok((nodes_left > 0 && output <= MOST_OUTPUT_PER_TASK)
            .then_some(Task::Done { results, work }))
    }
}

/// The observer of one task, which pauses when the task proves too large.
struct Attempt<'a, F, R> {
    map: &'a F,
    results: Vec<R>,
    nodes_left: usize,
    output: usize,
}

impl<S: Search, F: Fn(&S, &[S::Choice]) -> R, R> Observer<S> for Attempt<'_, F, R> {
    #[inline(always)]
    fn enter(&mut self, search: &S, path: &[S::Choice]) -> Next {
        if search.is_solution() {
            std::hint::cold_path();
            self.results.push((self.map)(search, path));
            self.output += path.len();
            if self.output > MOST_OUTPUT_PER_TASK {
                return Next::Pause;
            }
        }
        self.nodes_left -= 1;
        if self.nodes_left == 0 { Next::Pause } else { Next::Descend }
    }
}

/// The observer of the calling thread's walk.
struct Cutter<'a, S: Search, D, F, R, B> {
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

impl<S, D, F, R, B> Cutter<'_, S, D, F, R, B>
where
    S: Search<Choice: Send + Sync> + Clone + Send + Sync,
    D: Recall<S> + Sync,
    F: Fn(&S, &[S::Choice]) -> R + Sync,
    R: Send,
{
    fn finish_round(&mut self) -> Result<(), Stop<B>> {
        self.rounds += 1;
        let size = self.round.len();
        let (mut shared_work, mut overflowed) = (0, false);
        let mut tasks = std::mem::take(&mut self.round).into_iter();
        let mut front_was_tried = false;
        while let Some(front) = tasks.as_slice().first() {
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
                    (overflowed, front_was_tried) = (true, false);
                    self.job.cut_up(path, self.nesting + 1, self.visitor)?;
                }
                None => {}
            }
        }
        let work_alone = std::mem::take(&mut self.work_alone);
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
