//! The cost of the general driver.

#[expect(dead_code, reason = "the example's `main`")]
#[path = "../../../crates/backtracking-core/examples/queens.rs"]
mod queens;

#[expect(dead_code, reason = "the example's `main`")]
#[path = "../../../crates/backtracking-core/examples/salesman.rs"]
mod salesman;

use std::hint::black_box;
use std::time::Duration;

use backtracking_core::{Limits, Random, Search, count, optimize, par_count, par_optimize};

use crate::measure::{compare, on_threads, two_threads};
use queens::Queens;
use salesman::{Map, Trip};

fn by_recursion(queens: &mut Queens) -> u64 {
    let mut found = u64::from(queens.is_solution());
    for column in queens.choices() {
        queens.apply(column);
        found += by_recursion(queens);
        queens.undo(column);
    }
    found
}

pub fn run() {
    let queens = || Queens::new(black_box(13));
    let limits = Limits::default().with_timeout(Duration::from_secs(3600));
    let (ours, bare) =
        (|| count(&mut queens(), &limits), || Ok(by_recursion(&mut queens()).into()));
    compare("13 queens, limits on", "a recursion on the same state", ours, bare);
    two_threads("13 queens", || par_count(&queens(), &limits));

    for towns in [11, 14, 17] {
        let mut random = Random::new(towns);
        let mut coordinate = || random.below(1000) as f64;
        let map = Map::new(&(0..towns).map(|_| (coordinate(), coordinate())).collect::<Vec<_>>());
        compare(
            &format!("the shortest trip through {towns} towns, `par_optimize` on two threads"),
            "`optimize`",
            on_threads(2, || par_optimize(&Trip::new(&map), None, &limits)),
            || optimize(&mut Trip::new(&map), None, &limits),
        );
    }
}
