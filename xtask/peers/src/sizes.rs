//! Each interface of the two selections over a sweep of sizes, construction included.

use std::hint::black_box;
use std::time::Duration;

use combination::{Combinations, Subsets};
use itertools::Itertools;
use permutation::{Arrangements, Permutations};

use crate::measure::{best_times, judged, on_threads};
use crate::tally::{Tally, items};

/// K and N.
type Size = (usize, u32);

const COMBINATIONS: [Size; 11] = [
    (2, 4),
    (1, 9),
    (5, 7),
    (3, 10),
    (10, 12),
    (6, 13),
    (9, 17),
    (19, 20),
    (4, 23),
    (2, 52),
    (5, 52),
];
const PERMUTATIONS: [Size; 10] =
    [(2, 4), (1, 9), (3, 3), (5, 5), (3, 7), (7, 7), (6, 8), (5, 13), (2, 52), (10, 10)];

/// Their time over ours. A short job is repeated until it is long enough to time.
fn ratio(n: u32, ours: impl Fn(&[u32], &mut Tally), theirs: impl Fn(&[u32], &mut Tally)) -> f64 {
    fn repeated(times: u64, items: &[u32], job: &impl Fn(&[u32], &mut Tally)) -> Tally {
        Tally::of(|tally| (0..times).for_each(|_| job(black_box(items), tally)))
    }
    let items = items(n);
    let times = 50_000u64.div_ceil(repeated(1, &items, &ours).0);
    let (ours, theirs) =
        (&mut || repeated(times, &items, &ours), &mut || repeated(times, &items, &theirs));
    let [ours, theirs] = best_times("a size", Duration::from_millis(400), ours, theirs);
    theirs.div_duration_f64(ours)
}

fn print_row(ours: &str, peer: &str, target: f64, ratios: impl IntoIterator<Item = (String, f64)>) {
    let ratios = ratios.into_iter().collect_vec();
    let worst = ratios.iter().map(|&(_, ratio)| ratio).fold(f64::MAX, f64::min);
    let all = ratios.iter().map(|(size, ratio)| format!("{size}: {ratio:.1}")).join(", ");
    println!(
        "| {ours} | {peer} | {all} | {worst:.2} | {} |",
        judged(&target.to_string(), worst >= target)
    );
}

fn sweep(
    sizes: &[Size],
    ours: impl Fn(&[u32], usize, &mut Tally),
    theirs: impl Fn(&[u32], usize, &mut Tally),
) -> Vec<(String, f64)> {
    let measure = |&(k, n): &Size| {
        let ours = |items: &[u32], tally: &mut Tally| ours(items, black_box(k), tally);
        (format!("{k}/{n}"), ratio(n, ours, |items, tally| theirs(items, black_box(k), tally)))
    };
    sizes.iter().map(measure).collect()
}

#[inline(always)]
fn read_all(results: impl Iterator<Item: AsRef<[u32]>>, tally: &mut Tally) {
    for result in results {
        let _ = tally.read(result.as_ref());
    }
}

#[inline(always)]
fn fold_all(results: impl Iterator<Item: AsRef<[u32]>>, tally: &mut Tally) {
    results.for_each(|result| _ = tally.read(result.as_ref()));
}

pub fn run(_: &crate::Options) {
    println!(
        "\n| Ours | Against | Ratio at K/N | Worst | Target |\n| --- | --- | --- | --- | --- |"
    );
    let sets =
        |items: &[u32], k, tally: &mut _| read_all(items.iter().copied().combinations(k), tally);
    let orders =
        |items: &[u32], k, tally: &mut _| read_all(items.iter().copied().permutations(k), tally);

    let ours = |items: &[u32], k, tally: &mut _| read_all(items.iter().copied().subsets(k), tally);
    print_row("the iterator", "`combinations`", 1.1, sweep(&COMBINATIONS, ours, sets));
    let ours =
        |items: &[u32], k, tally: &mut _| read_all(items.iter().copied().arrangements(k), tally);
    print_row("the iterator", "`permutations`", 1.1, sweep(&PERMUTATIONS, ours, orders));
    let powerset = |n| {
        let ours = |items: &[u32], tally: &mut _| {
            read_all(items.iter().copied().subsets_of_sizes(..), tally)
        };
        (
            format!("any/{n}"),
            ratio(n, ours, |items, tally| read_all(items.iter().copied().powerset(), tally)),
        )
    };
    print_row("the iterator", "`powerset`", 1.1, [4, 7, 11, 18].map(powerset));

    let ours = |items: &[u32], k, tally: &mut Tally| {
        let _ = Combinations::new(items.iter().copied(), k).unwrap().visit(|it| tally.read(it));
    };
    print_row("`visit`", "`combinations`", 3.0, sweep(&COMBINATIONS, ours, sets));
    let ours = |items: &[u32], k, tally: &mut Tally| {
        let _ = Permutations::new(items.iter().copied(), k).unwrap().visit(|it| tally.read(it));
    };
    print_row("`visit`", "`permutations`", 3.0, sweep(&PERMUTATIONS, ours, orders));
    arrays();
    threads();
}

#[allow(deprecated, reason = "`tuple_combinations` is still the faster peer")]
fn arrays() {
    /// One row, for which both sides are read by the function `$read`.
    macro_rules! row {
        ($how:literal, $read:ident: $($k:literal of $n:literal as $tuple:ty),*) => {{
            let (mut by_arrays, mut by_tuples) = (Vec::new(), Vec::new());
            $(
                let ours = |items: &[u32], tally: &mut _| $read(combination::Arrays::<_, $k>::new(items), tally);
                let arrays = |items: &[u32], tally: &mut _| {
                    $read(items.iter().copied().array_combinations::<$k>(), tally)
                };
                let tuples = |items: &[u32], tally: &mut _| {
                    $read(items.iter().copied().tuple_combinations::<$tuple>().map(<[u32; $k]>::from), tally)
                };
                by_arrays.push((format!("{}/{}", $k, $n), ratio($n, ours, arrays)));
                by_tuples.push((format!("{}/{}", $k, $n), ratio($n, ours, tuples)));
            )*
            print_row(concat!("`Arrays`, by ", $how), "`array_combinations`", 1.0, by_arrays);
            print_row(concat!("`Arrays`, by ", $how), "`tuple_combinations`", 1.0, by_tuples);
        }};
        ($how:literal, $read:ident) => {
            row!($how, $read: 2 of 4 as (_, _), 5 of 7 as (_, _, _, _, _), 3 of 10 as (_, _, _),
                7 of 13 as (_, _, _, _, _, _, _), 2 of 52 as (_, _), 5 of 52 as (_, _, _, _, _))
        };
    }
    row!("`for`", read_all);
    row!("`for_each`", fold_all);
}

fn threads() {
    fn gain(
        (k, n): Size,
        alone: impl Fn() -> Tally + Sync,
        shared: impl Fn() -> Tally + Sync,
    ) -> (String, f64) {
        let (shared, alone) = (&mut on_threads(2, shared), &mut on_threads(1, alone));
        let [shared, alone] = best_times("two threads", Duration::from_secs(2), shared, alone);
        (format!("{k}/{n}"), alone.div_duration_f64(shared))
    }
    macro_rules! row {
        ($List:ident, $name:literal, $sizes:expr) => {{
            let measure = |(k, n): Size| {
                let list = $List::new(items(n), k).unwrap();
                let shared = || {
                    list.par_visit(Tally::default, Tally::read, Tally::join)
                        .continue_value()
                        .unwrap()
                };
                gain((k, n), || Tally::of(|tally| list.visit(|it| tally.read(it))), shared)
            };
            print_row(
                concat!("`par_visit` of ", $name, ", two threads"),
                "`visit`",
                1.7,
                $sizes.map(measure),
            );
        }};
    }
    row!(Combinations, "combinations", [(4, 23), (9, 20), (5, 52), (13, 27)]);
    row!(Permutations, "permutations", [(7, 7), (5, 13), (5, 30), (10, 10)]);
}
