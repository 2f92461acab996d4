//! The ways to pair everyone with a friend, which graph theory calls perfect matchings.
//!
//! The [`textbook`] search always pairs the first unpaired person, so that each pairing is met once
//! and not in every order of its pairs. For the six people of the example it tries 10 pairs to find
//! the 4 pairings. For 40 people who know half the others there are some 10¹⁷.
//!
//! Three insights do better. Whether *any* pairing exists takes only polynomial time, so listing
//! never needs to enter a dead end. In a sparse graph, a good order leaves few people half decided
//! at any moment, and paths that agree on those are counted together. In a dense graph, inclusion
//! and exclusion over pairs of people takes 2²⁰ steps for those 40. The method is chosen for you.
//!
//! ```
//! use picnic::{Picnic, Limits};
//!
//! let friends = Picnic::example();
//! assert_eq!(friends.count(&Limits::default())?, 4u32.into());
//!
//! let (friends, _warnings) = Picnic::parse("Ann, Bo, Cy\nCy, Di", 0)?;
//! let pairing = friends.solve(&Limits::default())?;
//! assert_eq!(pairing.to_string(), "Ann & Bo, Cy & Di");
//! # Ok::<(), picnic::InputError>(())
//! ```

mod deprecated;
mod error;
mod event;
mod fast;
mod input;
mod obstacle;
mod pairs;
mod picnic;
mod search;

/// The plain recursion, to read first. It has no limits, and the tests use it as their oracle.
///
/// ```
#[doc = include_str!("textbook.rs")]
/// ```
pub mod textbook;

pub use backtracking_core::{
    BigUint, Detail, Iter, LimitError, Limits, Random, Shard, Step, StepKind, Trace,
};
#[allow(deprecated)]
pub use deprecated::{Friends, Pairing};
pub use error::{ErrorKind, WarningKind};
pub use event::Event;
pub use obstacle::Obstacle;
pub use pairs::Pairs;
pub use picnic::{MAX_FRIENDSHIPS, MAX_PEOPLE, Picnic};
pub use puzzle_input::{ErrorKind as InputErrorKind, InputError, Place, Warning};
