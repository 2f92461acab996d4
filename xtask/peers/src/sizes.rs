//! Each interface of the two selections over a sweep of sizes, construction included.

use std::hint::black_box;
use std::time::Duration;

use combination::{Combinations, Subsets};
use itertools::Itertools;
use permutation::{Arrangements, Permutations};

use crate::measure::{best_times, on_threads};
use crate::tally::{
    Side, Size, Tally, items, itertools_combinations, itertools_permutations, read_all,
    visit_combinations, visit_permutations,
};

pub const COLUMNS: &str = "| Ours | Against | Ratio at K/N | Worst |";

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

fn print_row(ours: &str, peer: &str, ratios: &[(String, f64)]) {
    let worst = ratios.iter().map(|&(_, ratio)| ratio).fold(f64::MAX, f64::min);
    let all = ratios.iter().map(|(size, ratio)| format!("{size}: {ratio:.1}")).join(", ");
    println!("| {ours} | {peer} | {all} | {worst:.2} |");
}

fn sweep(name: &str, peer: &str, sizes: &[Size], ours: impl Side, theirs: impl Side) {
    let measure = |&(k, n): &Size| {
        let ours = |items: &[u32], tally: &mut Tally| ours(items, black_box(k), tally);
        (format!("{k}/{n}"), ratio(n, ours, |items, tally| theirs(items, black_box(k), tally)))
    };
    print_row(name, peer, &sizes.iter().map(measure).collect_vec());
}

#[inline(always)]
fn fold_all(results: impl Iterator<Item: AsRef<[u32]>>, tally: &mut Tally) {
    results.for_each(|result| _ = tally.read(result.as_ref()));
}

pub fn run() {
    let ours = |items: &[u32], k, tally: &mut _| read_all(items.iter().copied().subsets(k), tally);
    sweep("the iterator", "`combinations`", &COMBINATIONS, ours, itertools_combinations);
    let ours =
        |items: &[u32], k, tally: &mut _| read_all(items.iter().copied().arrangements(k), tally);
    sweep("the iterator", "`permutations`", &PERMUTATIONS, ours, itertools_permutations);
    let ours =
        |items: &[u32], tally: &mut _| read_all(items.iter().copied().subsets_of_sizes(..), tally);
    let theirs = |items: &[u32], tally: &mut _| read_all(items.iter().copied().powerset(), tally);
    let ratios = [4, 7, 11, 18].map(|n| (format!("any/{n}"), ratio(n, ours, theirs)));
    print_row("the iterator", "`powerset`", &ratios);

    sweep("`visit`", "`combinations`", &COMBINATIONS, visit_combinations, itertools_combinations);
    sweep("`visit`", "`permutations`", &PERMUTATIONS, visit_permutations, itertools_permutations);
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
            print_row(concat!("`Arrays`, by ", $how), "`array_combinations`", &by_arrays);
            print_row(concat!("`Arrays`, by ", $how), "`tuple_combinations`", &by_tuples);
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
    macro_rules! row {
        ($List:ident, $name:literal, $sizes:expr) => {{
            let gain = |(k, n): Size| {
                let list = $List::new(items(n), k).unwrap();
                let shared = || list.par_visit(Tally::default, Tally::read, Tally::join);
                let shared = &mut on_threads(2, || shared().continue_value().unwrap());
                let alone = &mut on_threads(1, || Tally::of(|sum| list.visit(|it| sum.read(it))));
                let [shared, alone] = best_times($name, Duration::from_secs(2), shared, alone);
                (format!("{k}/{n}"), alone.div_duration_f64(shared))
            };
            let name = concat!("`par_visit` of ", $name, ", two threads");
            print_row(name, "`visit`", &$sizes.map(gain));
        }};
    }
    row!(Combinations, "combinations", [(4, 23), (9, 20), (5, 52), (13, 27)]);
    row!(Permutations, "permutations", [(7, 7), (5, 13), (5, 30), (10, 10)]);
}
