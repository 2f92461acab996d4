//! The drivers against a plain recursion, and so against one another, on random trees.

use std::collections::HashMap;
use std::ops::ControlFlow::{self, Break, Continue};
use std::time::Duration;

use backtracking_core::*;
use proptest::prelude::*;

/// A pseudo-random tree in which many paths meet: its future depends on `level` and `place` only.
#[derive(Debug, Clone, PartialEq)]
struct Tree {
    seed: u64,
    height: usize,
    /// One state in this many is a solution.
    rarity: u64,
    level: usize,
    place: u64,
    cost: u64,
    history: Vec<(usize, u64)>,
}

impl Tree {
    fn new(seed: u64, height: usize, rarity: u64) -> Self {
        Self { seed, height, rarity, level: 0, place: 0, cost: 0, history: Vec::new() }
    }

    fn noise(&self, salt: u64) -> u64 {
        let mix =
            |hash: u64, part: u64| (hash ^ hash >> 29 ^ part).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        [self.level as u64, self.place, salt, 0].into_iter().fold(self.seed, mix) >> 32
    }

    fn by_recursion(&mut self, path: &mut Vec<u64>, found: &mut Vec<Vec<u64>>) {
        if self.is_solution() {
            found.push(path.clone());
        }
        for choice in self.choices() {
            if self.allows(choice) {
                self.apply(choice);
                path.push(choice);
                self.by_recursion(path, found);
                path.pop();
                self.undo(choice);
            }
        }
    }

    fn expected(&self) -> Vec<Vec<u64>> {
        let mut found = Vec::new();
        self.clone().by_recursion(&mut Vec::new(), &mut found);
        found
    }
}

impl Search for Tree {
    type Choice = u64;
    fn choices(&self) -> impl Iterator<Item = u64> + use<> {
        0..if self.level < self.height { 1 + self.noise(100) % 6 } else { 0 }
    }
    fn allows(&self, choice: u64) -> bool {
        !self.noise(choice).is_multiple_of(5)
    }
    fn apply(&mut self, choice: u64) {
        self.history.push((self.level, self.place));
        let noise = self.noise(10 + choice);
        (self.level, self.place) = (self.level + 1 + (noise % 4 / 3) as usize, noise % 13);
        self.cost += choice;
    }
    fn undo(&mut self, choice: u64) {
        (self.level, self.place) = self.history.pop().unwrap();
        self.cost -= choice;
    }
    fn is_solution(&self) -> bool {
        self.noise(200).is_multiple_of(self.rarity)
    }
}

impl Keyed for Tree {
    type Key = u64;
    fn key(&self) -> u64 {
        self.place
    }
    fn level(&self) -> usize {
        self.level
    }
}

impl Restore for Tree {
    fn restore(&mut self, level: usize, place: &u64) {
        (self.level, self.place) = (level, *place);
    }
}

impl Bounded for Tree {
    fn cost(&self) -> u64 {
        self.cost
    }
    fn lower_bound(&self) -> u64 {
        self.cost
    }
}

impl Narrate for Tree {
    fn describe(&self, choice: u64) -> String {
        choice.to_string()
    }
    fn marks(&self, choice: u64) -> Vec<usize> {
        vec![choice as usize]
    }
    fn dead_end(&self) -> String {
        String::new()
    }
    fn solution(&self) -> String {
        String::new()
    }
}

/// A full tree with its solutions at the leaves.
#[derive(Clone)]
struct Full {
    width: u32,
    height: usize,
    depth: usize,
}

impl Search for Full {
    type Choice = u32;
    fn choices(&self) -> impl Iterator<Item = u32> + use<> {
        0..if self.is_solution() { 0 } else { self.width }
    }
    fn apply(&mut self, _: u32) {
        self.depth += 1;
    }
    fn undo(&mut self, _: u32) {
        self.depth -= 1;
    }
    fn is_solution(&self) -> bool {
        self.depth == self.height
    }
}

impl Keyed for Full {
    type Key = ();
    fn key(&self) {}
    fn level(&self) -> usize {
        self.depth
    }
}

impl Restore for Full {
    fn restore(&mut self, level: usize, (): &()) {
        self.depth = level;
    }
}

impl Bounded for Full {
    fn cost(&self) -> u64 {
        1
    }
    fn lower_bound(&self) -> u64 {
        0
    }
}

fn trees(most_height: usize) -> impl Strategy<Value = Tree> {
    (any::<u64>(), 0..=most_height, prop::sample::select(vec![1, 3, 40]))
        .prop_map(|(seed, height, rarity)| Tree::new(seed, height, rarity))
}

fn on_threads<T: Send>(threads: usize, work: impl FnOnce() -> T + Send) -> T {
    rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(work)
}

fn keep_in<T>(found: &mut Vec<T>) -> impl FnMut(T) -> ControlFlow<()> {
    |item| {
        found.push(item);
        Continue(())
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(64))]

    #[test]
    fn sequential_drivers_agree(mut tree in trees(12)) {
        let (limits, expected, before) = (Limits::default(), tree.expected(), tree.clone());
        let (mut plain, mut remembering) = (Vec::new(), Vec::new());
        let _ = visit(&mut tree, &limits, |_, path| keep_in(&mut plain)(path.to_vec()))?;
        let _ = DeadEnds::new(&limits).visit(&mut tree, |_, path| keep_in(&mut remembering)(path.to_vec()))?;
        prop_assert_eq!(&plain, &expected);
        prop_assert_eq!(&remembering, &expected);
        prop_assert_eq!(&solutions(tree.clone(), &limits).collect::<Result<Vec<_>, _>>()?, &expected);
        prop_assert_eq!(first(&mut tree, &limits)?, expected.first().cloned());
        prop_assert_eq!(count(&mut tree, &limits)?, expected.len().into());
        prop_assert_eq!(count_by_level(&tree, &limits)?, expected.len().into());
        prop_assert_eq!(tree, before);
    }

    #[test]
    fn threads_keep_the_order(tree in trees(15), threads in 1..5usize) {
        let (limits, expected) = (Limits::default(), tree.expected());
        let (mut plain, mut remembering) = (Vec::new(), Vec::new());
        let counted = on_threads(threads, || {
            let _ = par_visit(&tree, &limits, |_, path| path.to_vec(), keep_in(&mut plain))?;
            let _ = DeadEnds::new(&limits).par_visit(&tree, |_, path| path.to_vec(), keep_in(&mut remembering))?;
            par_count(&tree, &limits)
        })?;
        prop_assert_eq!(counted, expected.len().into());
        prop_assert!(plain == expected && remembering == expected);
    }

    #[test]
    fn an_early_exit_restores_the_state(mut tree in trees(9), wanted in 0..30usize) {
        let (before, mut seen) = (tree.clone(), 0);
        let flow = visit(&mut tree, &Limits::default(), |_, path| {
            seen += 1;
            if seen > wanted { Break(path.to_vec()) } else { Continue(()) }
        })?;
        prop_assert_eq!(flow.break_value(), before.expected().into_iter().nth(wanted));
        prop_assert_eq!(tree, before);
    }

    #[test]
    fn shares_join_into_the_whole(tree in trees(10), total in 1..7u32) {
        let (limits, mut joined) = (Limits::default(), Vec::new());
        for number in 1..=total {
            let share = Share::new(tree.clone(), Shard::new(number, total).unwrap(), &limits)?;
            let part: Vec<_> = solutions(share.clone(), &limits).collect::<Result<_, _>>()?;
            prop_assert_eq!(count_by_level(&share, &limits)?, part.len().into());
            joined.extend(part);
        }
        prop_assert_eq!(joined, tree.expected());
    }

    #[test]
    fn branch_and_bound_finds_the_first_cheapest(mut tree in trees(10)) {
        let cheapest = tree.expected().into_iter().min_by_key(|path| path.iter().sum::<u64>());
        prop_assert_eq!(&minimize(&mut tree, &Limits::default())?.map(|best| best.path), &cheapest);
        prop_assert_eq!(&minimize_keyed(&mut tree, &Limits::default())?.map(|best| best.path), &cheapest);
    }

    #[test]
    fn a_trace_replays_the_search(mut tree in trees(6)) {
        let whole = trace(&mut tree, usize::MAX, &Limits::default())?;
        let (mut path, mut found) = (Vec::new(), Vec::new());
        for step in whole.steps() {
            match step.kind {
                StepKind::Choose => path.push(step.marks[0] as u64),
                StepKind::Undo => _ = path.pop(),
                StepKind::Solution => found.push(path.clone()),
                _ => {}
            }
        }
        prop_assert_eq!(found, tree.expected());
        let cut = trace(&mut tree, 5, &Limits::default())?;
        prop_assert_eq!(cut.steps(), &whole.steps()[..whole.steps().len().min(5)]);
        prop_assert_eq!(cut.estimate().is_some(), whole.steps().len() > 5);
    }
}

#[test]
fn samples_are_uniform() {
    let tree =
        (0..).map(|seed| Tree::new(seed, 5, 3)).find(|tree| tree.expected().len() == 20).unwrap();
    let mut sampler = Sampler::new(tree.clone(), &Limits::default()).unwrap();
    let (mut random, mut drawn) = (Random::new(1), HashMap::new());
    for _ in 0..20_000 {
        *drawn.entry(sampler.sample(&mut random).unwrap()).or_insert(0) += 1;
    }
    assert!(tree.expected().iter().all(|path| (880..1120).contains(&drawn[path])), "{drawn:?}");
}

#[test]
fn ranks_follow_the_order_of_the_recursion() {
    let limits = Limits::default();
    for seed in 0..100 {
        let tree = Tree::new(seed, 6, 3);
        let expected = tree.expected();
        let mut ranking = Ranking::new(tree, &limits).unwrap();
        assert_eq!(ranking.total(), &expected.len().into());
        let ranks: Vec<BigUint> = (0..expected.len()).map(BigUint::from).collect();
        assert_eq!(ranking.paths(&ranks, &limits), Ok(expected));
    }
}

#[test]
fn counting_again_finds_the_same_paths_in_less_memory() {
    let tree = (0..).map(|seed| Tree::new(seed, 4000, 3)).find(|tree| tree.allows(0)).unwrap();
    let (roomy, tight) = (Limits::default(), Limits::default().with_memory(6 << 20));
    assert_eq!(Sampler::new(tree.clone(), &tight).err(), Some(LimitError::Memory));
    let mut sampler = Sampler::new(tree.clone(), &roomy).unwrap();
    let mut ranking = Ranking::new(tree, &tight).unwrap();
    assert!(ranking.recounted_states() > 0);
    let (mut for_ranks, mut for_samples) = (Random::new(1), Random::new(1));
    for batch in [1, 5] {
        let rank = |_| for_ranks.below_big(ranking.total()).unwrap();
        let ranks: Vec<BigUint> = (0..batch).map(rank).collect();
        let expected = (0..batch).map(|_| sampler.sample(&mut for_samples).unwrap()).collect();
        assert_eq!(ranking.paths(&ranks, &tight), Ok(expected));
    }
}

#[test]
fn a_root_can_be_the_solution_and_depth_is_no_obstacle() {
    let limits = Limits::default();
    for height in [0, 100_000] {
        let mut line = Full { width: 1, height, depth: 0 };
        assert_eq!(first(&mut line, &limits), Ok(Some(vec![0; height])));
        assert_eq!(on_threads(3, || par_count(&line, &limits)), Ok(BigUint::ONE));
        assert_eq!(count_by_level(&line, &limits), Ok(BigUint::ONE));
        assert_eq!(estimate_nodes(&mut line, &limits), Ok((height + 1).into()));
        assert_eq!(minimize(&mut line, &limits).unwrap().unwrap().path.len(), height);
    }
}

#[test]
fn counts_widen_past_any_word() {
    let counted = count_by_level(&Full { width: 3, height: 500, depth: 0 }, &Limits::default());
    assert_eq!(counted, Ok(BigUint::from(3u32).pow(500)));
}

#[test]
fn threads_stream_an_endless_list_in_order() {
    let mut next = 0;
    let number =
        |_: &Full, path: &[u32]| path.iter().fold(0, |number, &bit| 2 * number + u64::from(bit));
    let flow = on_threads(3, || {
        par_visit(&Full { width: 2, height: 60, depth: 0 }, &Limits::default(), number, |found| {
            assert_eq!(found, next);
            next += 1;
            if next == 500_000 { Break(next) } else { Continue(()) }
        })
    });
    assert_eq!(flow, Ok(Break(500_000)));
}

#[test]
fn every_driver_obeys_every_limit() {
    let cancelled = Limits::default();
    cancelled.cancel();
    let cases = [
        (cancelled, LimitError::Cancelled),
        (Limits::default().with_timeout(Duration::ZERO), LimitError::Time),
        (Limits::default().with_memory(100), LimitError::Memory),
    ];
    for (limits, error) in cases {
        let mut huge = Full { width: 9, height: 900, depth: 0 };
        let errors = [
            count(&mut huge, &limits).err(),
            on_threads(2, || par_count(&huge, &limits).err()),
            solutions(huge.clone(), &limits).last().unwrap().err(),
            count_by_level(&huge, &limits).err(),
            Sampler::new(huge.clone(), &limits).err(),
            minimize(&mut huge, &limits).err().map(|unproved| unproved.limit),
            estimate_nodes(&mut huge, &limits).err(),
            Share::new(huge.clone(), Shard::new(1, 2).unwrap(), &limits).err(),
        ];
        assert!(errors.iter().all(|found| found.as_ref() == Some(&error)), "{errors:?}");
        assert_eq!(huge.depth, 0);
    }
}

#[test]
fn progress_can_be_watched_and_the_work_cancelled() {
    let limits = Limits::default();
    let outcome = visit(&mut Full { width: 2, height: 60, depth: 0 }, &limits, |_, _| {
        if limits.progress().steps > 50_000 {
            limits.cancel();
        }
        ControlFlow::<()>::Continue(())
    });
    assert_eq!(outcome, Err(LimitError::Cancelled));
}
