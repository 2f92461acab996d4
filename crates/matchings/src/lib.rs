//! Matchings of a graph: the largest, the heaviest, and the count and uniform draws of the perfect ones.
//!
//! A *matching* is a set of edges of which no two share a vertex. It is *perfect* if it covers every
//! vertex. With the cells of a board as vertices, and an edge between cells that touch, a perfect
//! matching is a tiling by dominoes. This board has three:
//!
//! ```
//! use matchings::{Graph, Limits, count_perfect, largest};
//!
//! // 0 - 2 - 4
//! // |   |   |
//! // 1 - 3 - 5
//! let board = Graph::new(6, [(0, 1), (2, 3), (4, 5), (0, 2), (2, 4), (1, 3), (3, 5)])?;
//! assert_eq!(largest(&board, &Limits::default())?, [(0, 1), (2, 3), (4, 5)]);
//! assert_eq!(count_perfect(&board, &Limits::default())?, 3u32.into());
//! # Ok::<(), matchings::GraphError>(())
//! ```
//!
//! | To | Use | Time |
//! | --- | --- | --- |
//! | match as many vertices as can be | [`largest()`] | polynomial |
//! | do that on a large graph with two sides, or cover chosen vertices of it | [`Bipartite`] | polynomial |
//! | find the heaviest among the largest | [`heaviest()`] | polynomial |
//! | keep a search of your own out of dead ends | [`Witness`] | polynomial for each choice |
//! | count the perfect matchings | [`count_perfect`] | exponential in the graph's width, or in half its size |
//! | draw them uniformly | [`sample_perfect`] | exponential, like a count, unless blind draws have a fair chance |
//! | count or draw where all but a few pairs are edges | [`Relation`] | depends on the missing edges |
//! | find several that share no edge | [`Relation::rounds`] | exponential at worst |
//! | do that for groups of any size, or with few repeats | [`Relation::groups`], [`Relation::fewest_repeats`] | the same |
//! | have each vertex give to a neighbour | [`Relation::gifts`] | polynomial, unless its loops must be of a kind |
//!
//! A graph's *width* is the most vertices that a search must keep in mind at once: a ladder is
//! *narrow* however long it is. A *sparse* graph has few edges, and a *dense* one has many.
//!
//! The default feature `rayon` counts a dense graph on all cores. The results are the same without it.
//!
//! # Reading order
//!
//! 1. `graph.rs`: vertices and edges. `edges.rs`: the little that a search needs to know of them.
//! 2. `blossom.rs`: Edmonds' search for a path that makes a matching larger.
//! 3. `largest.rs`: that search from every vertex.
//! 4. `witness.rs`: that search once, to mend a perfect matching. You may stop here.
//! 5. `groups.rs`: the parts of a graph that can be counted apart.
//! 6. `sparse/frontier.rs`: counts a narrow graph by merging the paths of a search.
//! 7. `sparse/order.rs`: the order of vertices that makes a graph narrow. (`sparse/mod.rs` lists both.)
//! 8. `thin.rs` counts a graph that lacks few edges, and `luck.rs` draws in one.
//! 9. `method.rs`: chooses a method for each group.
//! 10. `count.rs`: multiplies the groups' counts.
//! 11. `sample.rs`: draws in each group. You may stop here too, and take the dense count on trust.
//! 12. `dense/mod.rs`: counts any small graph by inclusion and exclusion.
//! 13. `dense/stage.rs`: its step, which removes two vertices.
//! 14. `dense/residues.rs` and `remainders.rs`: its exact arithmetic.
//! 15. `dense/polynomial.rs`: its inner loop.
//! 16. `bipartite/mod.rs`: graphs with two sides. It needs nothing after `groups.rs`.
//! 17. `bipartite/push.rs`: their quicker way to a largest matching.
//! 18. `heaviest/mod.rs`: Edmonds' search with prices. `heaviest/blossoms.rs` keeps the blossoms,
//!     and `heaviest/forest/` grows the trees. They too need nothing after `largest.rs`.
//! 19. `relation.rs`: a graph that is given by the few edges it lacks. `draws.rs` chooses how to
//!     count it and draw in it, and `teams.rs` does both where whole teams may not meet.
//! 20. `rounds/round.rs` and `rounds/odd.rs`: one round of groups, which may have an odd vertex to place.
//! 21. `rounds/mod.rs`: several rounds that share no edge. It chooses among the files beside it.
//!     `rounds/fewest.rs` allows repeats.
//! 22. `gifts/mod.rs` and the files beside it: each vertex gives to one, and gets from one.

mod bipartite;
mod blossom;
mod count;
mod dense;
mod draws;
mod edges;
mod gifts;
mod graph;
mod groups;
mod heaviest;
mod largest;
mod luck;
mod method;
mod relation;
mod remainders;
mod rounds;
mod sample;
mod sparse;
mod teams;
mod thin;
mod witness;

// The tests of single methods use the same plain twins as the tests of the public functions.
#[cfg(test)]
#[path = "../tests/all/plain.rs"]
mod plain;

pub use backtracking_core::{BigUint, LimitError, Limits, Random, Unproved};
pub use bipartite::Bipartite;
pub use count::count_perfect;
pub use edges::Edges;
pub use gifts::{Gifts, Loops};
pub use graph::{Edge, Graph, GraphError, MAX_VERTICES};
pub use heaviest::{MAX_WEIGHT, heaviest};
pub use largest::largest;
pub use relation::Relation;
#[doc(hidden)]
pub use remainders::from_remainders;
pub use rounds::{Groups, NoRounds, Odd, Repeating, Round, Wish};
pub use sample::sample_perfect;
pub use sparse::frontier::{FRONTIER_VERTICES, MAX_FRONTIER};
pub use witness::Witness;
