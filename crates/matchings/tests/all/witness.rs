//! The witness, against the list of all perfect matchings.

use matchings::{Edge, Limits, Random, Witness};
use proptest::prelude::*;

use crate::plain;

proptest! {
    #[test]
    fn fixes_just_the_edges_that_a_perfect_matching_holds(
        graph in plain::graphs((1..7usize).prop_map(|half| 2 * half), &[30, 45, 60]),
        seed in any::<u64>(),
    ) {
        let all = plain::perfect_matchings(&graph);
        let witness = Witness::new(&graph, &Limits::default())?;
        prop_assert_eq!(witness.is_none(), all.is_empty());
        let Some(mut witness) = witness else { return Ok(()) };
        let mut fixed: Vec<Edge> = Vec::new();
        let mut random = Random::new(seed);
        for _ in 0..200 {
            // Any two vertices: they may be the same, share no edge, or be fixed already.
            let one = random.below(graph.vertex_count());
            let other = random.below(graph.vertex_count());
            if random.below(4) == 0 {
                witness.release(one);
                fixed.retain(|&(a, b)| a != one && b != one);
                continue;
            }
            let edge = (one.min(other), one.max(other));
            let holds_all = |matching: &Vec<Edge>| {
                matching.contains(&edge) && fixed.iter().all(|edge| matching.contains(edge))
            };
            let expected = !fixed.contains(&edge) && all.iter().any(holds_all);
            prop_assert_eq!(witness.fix((one, other)), expected);
            if expected {
                fixed.push(edge);
            }
        }
    }
}
