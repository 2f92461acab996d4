//! Items that are not `Copy`, arrays, the extension trait and the parallel visitor, against itertools.

use std::ops::ControlFlow::{self, Break, Continue};

use itertools::Itertools;
use permutation::*;

#[test]
fn items_need_only_be_cloned() {
    let names = ["Ann", "Bo", "Cy", "Di", "Ed"].map(String::from);
    for k in 0..=6 {
        let expected = names.iter().cloned().permutations(k).collect_vec();
        assert_eq!(names.iter().cloned().arrangements(k).collect_vec(), expected);
        let mut visited = Vec::new();
        let _ = Permutations::new(names.clone(), k).unwrap().visit(|result| {
            visited.push(result.to_vec());
            ControlFlow::<()>::Continue(())
        });
        assert_eq!(visited, expected);
    }
}

#[test]
fn arrays_are_the_same_results() {
    fn check<const K: usize>(n: u8) {
        let expected = (0..n).permutations(K).collect_vec();
        let mut arrays = (0..n).array_arrangements::<K>();
        assert_eq!(arrays.by_ref().map(Vec::from).collect_vec(), expected);
        assert_eq!(arrays.next(), None);
    }
    for n in 0..6 {
        [check::<0>, check::<1>, check::<2>, check::<4>].iter().for_each(|check| check(n));
    }
}

#[test]
fn threads_visit_in_order_and_report_the_first_break() {
    let list = Permutations::with_sizes(0..8u8, 2..=5).unwrap();
    let expected = (2..=5).flat_map(|k| (0..8).permutations(k)).collect_vec();
    for threads in [1, 3] {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        let visit_until = |wanted: &[Vec<u8>]| {
            let keep = |kept: &mut Vec<_>, result: &[u8]| {
                kept.push(result.to_vec());
                if wanted.iter().any(|it| it == result) {
                    Break(result.to_vec())
                } else {
                    Continue(())
                }
            };
            pool.install(|| list.par_visit(Vec::new, keep, |a, b| [a, b].concat()))
        };
        assert!(visit_until(&[]) == Continue(expected.clone()));
        // The later one is at the start of a part, and so is found sooner.
        let wanted = [8191, 8192].map(|rank| expected[rank].clone());
        assert_eq!(visit_until(&wanted), Break(wanted[0].clone()));
    }
}

#[test]
fn a_list_far_past_a_word_has_two_ends() {
    let mut results = (0..300).arrangements_of_sizes(100..=200);
    assert_eq!(results.size_hint(), (usize::MAX, None));
    let stepped = results.clone().rev().take(101).collect_vec();
    assert_eq!(results.nth_back(100).as_ref(), stepped.last());
    assert_eq!(results.next(), Some((0..100).collect()));
}
