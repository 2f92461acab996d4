//! Every way to line up K of N items, in the order of the items' positions. For sorted items, that
//! is the order of a dictionary, or *lexicographic*.
//!
//! The [`textbook`] search fills one place after another with each item that is still unused. For
//! 3 of 1..6 it makes 1 + 6 + 30 + 120 = 157 calls to find the 120 results.
//!
//! The insight is that the size of every subtree is known: 20 results start with each item. So
//! result number 47 = 2·20 + 1·4 + 3, counted from 0, takes the third item, then the second of the
//! rest, then the fourth of the rest. It is `3 2 6`, found in three steps. Counts, ranks, jumps and
//! the split between threads all come from that arithmetic, at any size.
//!
//! ```
//! use std::ops::ControlFlow;
//! use permutation::{Limits, Permutations};
//!
//! let permutations = Permutations::new(1..=6, 3)?;
//! assert_eq!(permutations.count(&Limits::default())?, 120u32.into());
//! assert_eq!(permutations.iter().nth(47), Some(vec![3, 2, 6]));
//!
//! // The visitor is the fast way: it allocates nothing per result.
//! let found = permutations.visit(|result| match result.iter().sum() {
//!     14 => ControlFlow::Break(result.to_vec()),
//!     _ => ControlFlow::Continue(()),
//! });
//! assert_eq!(found.break_value(), Some(vec![3, 5, 6]));
//!
//! let anagrams = Permutations::new("mississippi".chars(), 11)?.distinct();
//! assert_eq!(anagrams.count(&Limits::default())?, 34_650u32.into());
//! # Ok::<(), permutation::LimitError>(())
//! ```
//!
//! # Reading order
//!
//! Words such as *driver* and *verb* are in the [glossary](backtracking_core#glossary), and those
//! such as *pool* and *value index* [in `selections`](selections#words).
//!
//! 1. `textbook.rs`: the recursion, as on the board.
//! 2. `search.rs`: the same recursion as a `Search`, which the core can prune and trace.
//! 3. `permutations.rs`: the main type. Its verbs are in [`selections`], shared with `combination`.
//! 4. `derangements.rs`: the search, pruned so that no item stays in its place.
//! 5. `in_place.rs`: one step forward or back, with no search. **A learner may stop here.**
//! 6. `fast/odometer.rs`: the step behind `iter`. `fast/unrolled.rs`: the loop behind `visit`.
//! 7. `arrays.rs` and `extension.rs`: results as arrays, and the lists as methods of any iterator.
//! 8. `fast/rank.rs` and `fast/radix.rs`: a rank as a number whose digits are the choices.
//! 9. `fast/multiset.rs` and `fast/words.rs`: counts and ranks when some items are equal.
//! 10. `fast/shuffle.rs`: a random result. `fast/small_count.rs`: a quick count, for `size_hint`.
//! 11. `fast/classes.rs` and `fast/lookahead.rs`: refusing a prefix that cannot become a derangement.
//! 12. `fast/derangement_count.rs` and `fast/derangement_sample.rs`: counting and drawing those.

mod arrays;
mod derangements;
mod extension;
mod fast;
mod in_place;
mod permutations;
mod search;

/// The plain recursion, to read first. It has no limits, and the tests compare the rest with it.
///
/// ```
#[doc = include_str!("textbook.rs")]
/// ```
pub mod textbook;

/// The text of [`textbook`], which the player shows beside the search.
#[doc(hidden)]
pub const TEXTBOOK_SOURCE: &str = include_str!("textbook.rs");

pub use arrays::Arrays;
pub use backtracking_core::{
    BigUint, Detail, Iter, LimitError, Limits, Random, Shard, Step, StepKind, Steps, Trace, Want,
};
pub use derangements::Derangements;
pub use extension::Arrangements;
#[doc(hidden)]
pub use fast::rank::Ordered;
pub use in_place::{next_permutation, previous_permutation};
pub use permutations::{IntoIter, Permutations};
#[doc(inline)]
pub use selections::{ErrorKind, Event, MAX_ITEMS, ParseError, Reason, Results};
