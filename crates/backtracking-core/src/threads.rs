//! Numbered tasks on all threads or, without the `rayon` feature, on this one.
//! It spares the other crates a second copy of their loops.

/// The number of threads that share the work.
pub fn count() -> usize {
    #[cfg(feature = "rayon")]
    return rayon::current_num_threads();
    #[cfg(not(feature = "rayon"))]
    1
}

/// Runs tasks `0..tasks` until one fails, and combines their results in order. Tasks on one thread
/// may share a `workspace`. `combine` must be associative. With no tasks, the result is `None`.
pub fn run<W, R: Send, E: Send>(
    tasks: u64,
    workspace: impl Fn() -> W + Send + Sync,
    task: impl Fn(&mut W, u64) -> Result<R, E> + Send + Sync,
    combine: impl Fn(R, R) -> R + Send + Sync,
) -> Result<Option<R>, E> {
    #[cfg(feature = "rayon")]
    {
        use rayon::prelude::*;
        let results = (0..tasks).into_par_iter().map_init(workspace, task);
        results.try_reduce_with(|earlier, later| Ok(combine(earlier, later))).transpose()
    }
    #[cfg(not(feature = "rayon"))]
    {
        let mut workspace = workspace();
        let results = (0..tasks).map(|number| task(&mut workspace, number));
        itertools::process_results(results, |results| results.reduce(combine))
    }
}

/// Maps `items` in order. Items on one thread may share a `workspace`.
pub fn map<T: Sync, W, R: Send>(
    items: &[T],
    workspace: impl Fn() -> W + Send + Sync,
    task: impl Fn(&mut W, &T) -> R + Send + Sync,
) -> Vec<R> {
    #[cfg(feature = "rayon")]
    {
        use rayon::prelude::*;
        items.par_iter().map_init(workspace, task).collect()
    }
    #[cfg(not(feature = "rayon"))]
    {
        let mut workspace = workspace();
        items.iter().map(|item| task(&mut workspace, item)).collect()
    }
}
