//! The solutions of a search one at a time, without exploring any large dead end twice.

use crate::recall::Remembering;
use crate::walk::{Next, Walk};
use crate::{DeadEnds, Keyed, LimitError, Limits};

/// Like [`solutions`](crate::solutions), and as quick as [`DeadEnds::visit`].
pub fn keyed_solutions<S: Keyed>(
    mut search: S,
    limits: &Limits,
) -> impl Iterator<Item = Result<Vec<S::Choice>, LimitError>> {
    let dead_ends = DeadEnds::new(limits);
    let pause_at_solution = |search: &S, _: &[S::Choice]| {
        if search.is_solution() { Next::Pause } else { Next::Descend }
    };
    let mut unfinished = Some(Walk::new(S::choices, Vec::new(), limits));
    std::iter::from_fn(move || {
        let next = unfinished.take()?.and_then(|mut walk| {
            // A fresh observer does not know the nodes above the latest solution, so it never marks
            // them as dead. That is right: they have a solution below them.
            let mut observer = Remembering::new(&dead_ends, pause_at_solution);
            let path = walk.resume(&mut search, &mut observer)?.map(<[_]>::to_vec);
            unfinished = Some(Ok(walk));
            Ok(path)
        });
        next.transpose()
    })
}
