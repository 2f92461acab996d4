//! The cost of the general driver.

#[expect(dead_code, reason = "the example's `main`")]
#[path = "../../../crates/backtracking-core/examples/queens.rs"]
mod queens;

#[expect(dead_code, reason = "the example's `main`")]
#[path = "../../../crates/backtracking-core/examples/salesman.rs"]
mod salesman;

use std::hint::black_box;
use std::time::Duration;

use backtracking_core::{Limits, Random, Search, Tree};
use backtracking_core::{count, count_with_memo, optimize, par_count, par_optimize};
use pathfinding::directed::count_paths::count_paths;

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

/// A path in a graph, which has the town that it is in, the towns so far as bits, and a length.
type Path = (usize, u32, u32);

/// For each town, the roads from it and their lengths.
type Roads = Vec<Vec<(usize, u32)>>;

fn longer(roads: &Roads, (town, seen, length): Path) -> impl Iterator<Item = Path> {
    let open = roads[town].iter().filter(move |(next, _)| seen >> next & 1 == 0);
    open.map(move |&(next, more)| (next, seen | 1 << next, length + more))
}

fn longest_by_recursion(roads: &Roads, path: Path) -> u32 {
    longer(roads, path).map(|next| longest_by_recursion(roads, next)).fold(path.2, u32::max)
}

fn paths_by_recursion(roads: &Roads, path: Path) -> u64 {
    longer(roads, path).map(|next| paths_by_recursion(roads, next)).sum::<u64>() + 1
}

/// A `Tree` against plain recursions on the same closure, and against pathfinding's memo.
fn closures(limits: &Limits) {
    let mut random = Random::new(1);
    let mut from_a_town = |_| {
        random.distinct(5, 19).into_iter().map(|to| (to, 1 + random.below(99) as u32)).collect()
    };
    let (roads, start) = (&(0..19).map(&mut from_a_town).collect(), (0, 1, 0));
    let tree = || Tree::new(start, |&path| longer(roads, path), |_| true);
    let longest = || optimize(&mut tree().highest(|path| path.2, |_| u32::MAX), None, limits);
    let (ours, plain) =
        (|| longest().unwrap().unwrap().cost, || longest_by_recursion(roads, start));
    compare("the longest path among 19 towns, by closures", "a recursion", ours, plain);
    let plain = || Ok(paths_by_recursion(roads, start).into());
    compare("count those paths", "a recursion", || count(&mut tree(), limits), plain);

    // Paths that go right and down and keep within a band, so that their number fits in a word.
    for (side, band, times) in [(4, 4, 20_000), (8, 8, 5000), (30, 30, 300), (100_000, 0, 1)] {
        let next = |&(row, column): &(u32, u32)| {
            let inside = move |&(row, column): &(u32, u32)| {
                row.max(column) < side && row <= column + band && column <= row + band + 1
            };
            [(row + 1, column), (row, column + 1)].into_iter().filter(inside)
        };
        let is_end = |&cell: &(u32, u32)| cell == (side - 1, side - 1);
        let ours = |_| count_with_memo(&mut Tree::new(black_box((0, 0)), next, is_end), limits);
        let ours = || (0..times).map(ours).fold(None, |_, count| count.ok());
        let theirs = |_| count_paths(black_box((0, 0)), next, is_end);
        let theirs =
            || (0..times).map(theirs).fold(None, |_, count| Some(black_box(count))).map(Into::into);
        let shape = if band == 0 { "along a diagonal of" } else { "across" };
        compare(
            &format!("paths {shape} {side} by {side} with a memo, × {times}"),
            "pathfinding",
            ours,
            theirs,
        );
    }
}

pub fn run() {
    let queens = || Queens::new(black_box(13));
    let limits = Limits::default().with_timeout(Duration::from_secs(3600));
    let (ours, bare) =
        (|| count(&mut queens(), &limits), || Ok(by_recursion(&mut queens()).into()));
    compare("13 queens, limits on", "a recursion on the same state", ours, bare);
    closures(&limits);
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
