//! Branch and bound.

use backtracking_core::*;
use proptest::prelude::*;

use crate::trees::{Full, Tree, on_threads, trees};

/// The same tree, with a signed profit that has many ties. A choice of 5 spoils it.
#[derive(Clone)]
struct Profit(Tree, Vec<u64>);

fn profit(path: &[u64]) -> f64 {
    path.iter().map(|&choice| if choice == 5 { f64::NAN } else { choice as f64 % 3.0 - 1.5 }).sum()
}

impl Search for Profit {
    type Choice = u64;
    fn choices(&self) -> impl Iterator<Item = u64> + use<> {
        self.0.choices()
    }
    fn allows(&self, choice: u64) -> bool {
        self.0.allows(choice)
    }
    fn apply(&mut self, choice: u64) {
        self.0.apply(choice);
        self.1.push(choice);
    }
    fn undo(&mut self, choice: u64) {
        self.0.undo(choice);
        self.1.pop();
    }
    fn is_solution(&self) -> bool {
        self.0.is_solution()
    }
}

impl Scored for Profit {
    type Score = f64;
    const GOAL: Goal = Goal::Highest;
    fn score(&self) -> f64 {
        profit(&self.1)
    }
    fn bound(&self) -> f64 {
        profit(&self.1) + 0.5 * (HEIGHT - self.1.len()) as f64
    }
}

const HEIGHT: usize = 12;

proptest! {
    #[test]
    fn branch_and_bound_finds_the_first_cheapest(mut tree in trees(10)) {
        let cheapest = tree.expected().into_iter().min_by_key(|path| path.iter().sum::<u64>());
        prop_assert_eq!(&minimize(&mut tree, &Limits::default())?.map(|best| best.path), &cheapest);
        prop_assert_eq!(&minimize_keyed(&mut tree, &Limits::default())?.map(|best| best.path), &cheapest);
    }

    #[test]
    fn any_threads_find_the_first_of_the_highest(
        tree in trees(HEIGHT),
        to_beat in prop::option::of(-4..4),
        threads in 1..5usize,
    ) {
        let to_beat = to_beat.map(|halves| f64::from(halves) / 2.0);
        let mut record = to_beat.unwrap_or(f64::MIN);
        let mut expected = None;
        for path in tree.expected() {
            if profit(&path) > record {
                record = profit(&path);
                expected = Some((record, path));
            }
        }
        let (mut search, limits) = (Profit(tree, Vec::new()), Limits::default());
        let in_parallel = on_threads(threads, || par_optimize(&search, to_beat, &limits))?;
        prop_assert_eq!(&optimize(&mut search, to_beat, &limits)?, &in_parallel);
        prop_assert_eq!(in_parallel.map(|best| (best.cost, best.path)), expected);
    }
}

#[test]
fn threads_that_are_stopped_keep_their_best() {
    let limits = Limits::default();
    let endless = Full { width: 2, height: 60, depth: 0 };
    let outcome = std::thread::scope(|scope| {
        scope.spawn(|| {
            while limits.progress().steps < 50_000 {
                std::thread::yield_now();
            }
            limits.cancel();
        });
        on_threads(2, || par_optimize(&endless, None, &limits))
    });
    let stopped = outcome.unwrap_err();
    assert_eq!((stopped.limit, stopped.best.unwrap().path), (LimitError::Cancelled, vec![0; 60]));
}
