//! The ways to pair everyone with a friend, which graph theory calls perfect matchings.
//!
//! The [`textbook`] search always pairs the first unpaired person, so that each pairing is met once
//! and not in every order of its pairs. For the six people of the example it tries 10 pairs to find
//! the 4 pairings. For 40 people who know half the others there are some 10¹⁷.
//!
//! Three insights of the [`matchings`] crate do better, and the method is chosen for you:
//!
//! - Whether *any* pairing exists takes only polynomial time, so a list never enters a dead end.
//! - Someone is *half decided* if a friend of theirs has had a turn to choose, and they have not.
//!   Among few friendships, a good order leaves few such people at any moment. Searches that agree
//!   on which of them are taken are counted together.
//! - Among many friendships, *inclusion and exclusion* counts too much and then takes the excess
//!   away, in 2²⁰ terms for those 40.
//!
//! ```
//! use picnic::{Limits, Picnic};
//!
//! let limits = Limits::default();
//! assert_eq!(Picnic::example().count(&limits)?, 4u32.into());
//!
//! let picnic: Picnic = "Ann, Bo, Cy\nCy, Di".parse()?;
//! assert_eq!(picnic.solve(&limits)?.to_string(), "Ann & Bo, Cy & Di");
//! # Ok::<(), picnic::InputError>(())
//! ```
//!
//! # Reading order
//!
//! Words such as *driver* and *verb* are in the [glossary](backtracking_core#glossary).
//!
//! 1. `textbook.rs`: the recursion, as on the board.
//! 2. `search.rs`: the same search, in the form that the core can list, share out and trace.
//! 3. `pairs.rs`: a result.
//! 4. `event.rs`: what a step of a trace says.
//! 5. `picnic.rs`: the people and their friendships, with the main verbs. **A learner may stop here.**
//! 6. `guided.rs`: the search that lists without dead ends.
//! 7. `obstacle.rs`: why there is no pairing.
//! 8. `history.rs`, `club.rs`, `rounds.rs` and `gifts.rs`: a club that meets week after week.
//! 9. `weighted.rs`: the best pairing, where each pair has a score.
//! 10. `input.rs`: all these from text.
//!
//! Go on to [`matchings`] for the counting, or to [`rosters`] for the reading.

mod club;
mod event;
mod gifts;
mod guided;
mod history;
mod input;
mod obstacle;
mod pairs;
mod picnic;
mod rounds;
mod search;
mod weighted;

/// The plain recursion, to read first. It has no limits, and the tests compare the rest with it.
///
/// ```
#[doc = include_str!("textbook.rs")]
/// ```
pub mod textbook;

/// The text of [`textbook`], which the player shows beside the search.
#[doc(hidden)]
pub const TEXTBOOK_SOURCE: &str = include_str!("textbook.rs");

pub use backtracking_core::{
    BigUint, Detail, Iter, LimitError, Limits, Random, Shard, Step, StepKind, Steps, Trace, Want,
};
pub use event::Event;
pub use gifts::Gifts;
pub use history::History;
pub use input::Roster;
pub use matchings::{Loops, Odd};
pub use obstacle::Obstacle;
pub use pairs::Pairs;
pub use picnic::Picnic;
pub use puzzle_input::Decimal as Weight;
pub use puzzle_input::table::{ErrorKind as TableErrorKind, WarningKind as TableWarningKind};
pub use puzzle_input::{ErrorKind as InputErrorKind, InputError, Place, Warning};
#[doc(inline)]
pub use rosters::{ColumnKind, ErrorKind, MAX_FRIENDSHIPS, MAX_PEOPLE, ReadOptions, WarningKind};
pub use rounds::Groups;
pub use weighted::Weighted;
