//! What every side of a benchmark of selections does with each result, and the sides that the
//! large jobs and the sweep of sizes share.

use std::borrow::Borrow;
use std::hint::black_box;
use std::ops::ControlFlow;

use combination::Combinations;
use itertools::Itertools;
use permutation::Permutations;

/// The number of results, and a sum that depends on all their elements and on their order.
#[derive(Debug, Default, PartialEq)]
pub struct Tally(pub u64, pub u64);

impl Tally {
    #[inline(always)]
    pub fn read(&mut self, result: &[impl Borrow<u32>]) -> ControlFlow<()> {
        // Otherwise the compiler reuses its work on the places that did not change, and reads less.
        black_box(result.as_ptr());
        let sum =
            result.iter().fold(0u64, |sum, item| sum.rotate_left(1) ^ u64::from(*item.borrow()));
        *self = Self(self.0 + 1, self.1.wrapping_add(sum));
        ControlFlow::Continue(())
    }

    pub fn of<T>(run: impl FnOnce(&mut Self) -> T) -> Self {
        let mut tally = Self::default();
        run(&mut tally);
        tally
    }

    pub fn join(self, later: Self) -> Self {
        Self(self.0 + later.0, self.1.wrapping_add(later.1))
    }
}

pub fn items(n: u32) -> Vec<u32> {
    (0..black_box(n)).collect()
}

/// K and N.
pub type Size = (usize, u32);

/// One side of a comparison. It reads every selection of K of the items.
pub trait Side: Fn(&[u32], usize, &mut Tally) {}

impl<F: Fn(&[u32], usize, &mut Tally)> Side for F {}

#[inline(always)]
pub fn read_all(results: impl Iterator<Item: AsRef<[u32]>>, tally: &mut Tally) {
    for result in results {
        let _ = tally.read(result.as_ref());
    }
}

pub fn visit_combinations(items: &[u32], k: usize, tally: &mut Tally) {
    let _ = Combinations::new(items.iter().copied(), k).unwrap().visit(|it| tally.read(it));
}

pub fn visit_permutations(items: &[u32], k: usize, tally: &mut Tally) {
    let _ = Permutations::new(items.iter().copied(), k).unwrap().visit(|it| tally.read(it));
}

pub fn itertools_combinations(items: &[u32], k: usize, tally: &mut Tally) {
    read_all(items.iter().copied().combinations(k), tally);
}

pub fn itertools_permutations(items: &[u32], k: usize, tally: &mut Tally) {
    read_all(items.iter().copied().permutations(k), tally);
}
