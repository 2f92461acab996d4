//! The cost of the general driver.

#[expect(dead_code, reason = "the example's `main`")]
#[path = "../../../crates/backtracking-core/examples/queens.rs"]
mod queens;

use std::hint::black_box;
use std::time::Duration;

use backtracking_core::{Limits, Search, count, par_count};

use crate::measure::{compare, two_threads};
use queens::Queens;

fn by_recursion(queens: &mut Queens) -> u64 {
    let mut found = u64::from(queens.is_solution());
    for column in queens.choices() {
        queens.apply(column);
        found += by_recursion(queens);
        queens.undo(column);
    }
    found
}

pub fn run(_: &crate::Options) {
    let (queens, limits) =
        (|| Queens::new(black_box(13)), Limits::default().with_timeout(Duration::from_secs(3600)));
    compare(
        "13 queens, limits on",
        "a recursion on the same state",
        0.8,
        || count(&mut queens(), &limits),
        || Ok(by_recursion(&mut queens()).into()),
    );
    two_threads("13 queens", 1.7, || par_count(&queens(), &limits));
}
