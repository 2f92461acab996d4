//! Ranks and uniform draws.

use std::collections::HashMap;

use backtracking_core::*;

use crate::trees::Tree;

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
fn a_clone_of_a_source_goes_on_as_the_source_does() {
    let mut random = Random::new(1);
    for _ in 0..100 {
        assert_eq!(random.clone().below(1 << 30), random.below(1 << 30));
    }
}
