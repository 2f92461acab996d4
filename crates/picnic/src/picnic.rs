//! The public face of the crate.

use std::ops::ControlFlow;

use backtracking_core::{BigUint, LimitError, Limits, Random, Shard, Share, Trace, par_visit};
use puzzle_input::InputError;

use crate::blossom::Matching;
use crate::graph::Graph;
use crate::search::{Guided, Pairer};
use crate::{ErrorKind, Pairing, method};

/// The most people.
pub const MAX_PEOPLE: usize = 200_000;

/// The most friendships, repeated ones included.
pub const MAX_FRIENDSHIPS: usize = 10_000_000;

/// Some people, numbered from 0, and who is whose friend.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Picnic {
    names: Vec<String>,
    graph: Graph,
}

impl Picnic {
    /// Fails if a friendship names a number past the last person, and past the limits. One that is
    /// given twice counts once, and being one's own friend is ignored.
    pub fn new(
        names: impl IntoIterator<Item: ToString>,
        friendships: impl IntoIterator<Item = (usize, usize)>,
    ) -> Result<Self, InputError> {
        let names: Vec<String> =
            names.into_iter().take(MAX_PEOPLE + 1).map(|name| name.to_string()).collect();
        LimitError::check_size(names.len(), MAX_PEOPLE, "people")?;
        let friendships: Vec<_> = friendships.into_iter().take(MAX_FRIENDSHIPS + 1).collect();
        LimitError::check_size(friendships.len(), MAX_FRIENDSHIPS, "friendships")?;
        match friendships
            .iter()
            .map(|&(one, other)| one.max(other))
            .find(|&person| person >= names.len())
        {
            Some(person) => {
                Err(InputError::of(ErrorKind::NoSuchPerson { person, people: names.len() }))
            }
            None => Ok(Self { graph: Graph::new(names.len(), friendships), names }),
        }
    }

    /// Six people with ten friendships and four pairings.
    pub fn example() -> Self {
        let friendships =
            [(0, 1), (0, 2), (1, 2), (1, 3), (1, 4), (2, 3), (2, 4), (3, 4), (3, 5), (4, 5)];
        Self::new(["석진", "우리", "현식", "희범", "성우", "밥"], friendships)
            .expect("the example is valid")
    }

    /// The names, by number.
    pub fn names(&self) -> &[String] {
        &self.names
    }

    /// Each friendship once, the lower number first.
    pub fn friendships(&self) -> impl Iterator<Item = (usize, usize)> {
        self.graph.pairs()
    }

    /// The number of pairings.
    pub fn count(&self, limits: &Limits) -> Result<BigUint, LimitError> {
        method::count(&self.graph, limits)
    }

    /// Calls `visitor` with each pairing of `shard`, until it breaks. The first unpaired person takes
    /// each later friend in turn, and the wait between two pairings is polynomial.
    pub fn visit<'a, B>(
        &'a self,
        shard: Shard,
        limits: &Limits,
        visitor: impl FnMut(Pairing<'a>) -> ControlFlow<B>,
    ) -> Result<ControlFlow<B>, LimitError> {
        let Some(search) = Guided::new(&self.graph, Matching::largest(&self.graph, limits)?) else {
            return Ok(ControlFlow::Continue(()));
        };
        par_visit(
            &Share::new(search, shard, limits)?,
            limits,
            |_, pairs| Pairing::new(&self.names, pairs.to_vec()),
            visitor,
        )
    }

    /// As many pairs as there can be. See [`Pairing::is_complete`] for whether that is everyone.
    pub fn solve(&self, limits: &Limits) -> Result<Pairing<'_>, LimitError> {
        Ok(Pairing::new(&self.names, Matching::largest(&self.graph, limits)?.pairs().collect()))
    }

    /// Calls `visitor` with independent, uniformly random pairings until it breaks. If there is no
    /// pairing, it is never called.
    pub fn samples<'a, B>(
        &'a self,
        random: &mut Random,
        limits: &Limits,
        mut visitor: impl FnMut(Pairing<'a>) -> ControlFlow<B>,
    ) -> Result<ControlFlow<B>, LimitError> {
        method::samples(&self.graph, random, limits, |pairs| {
            visitor(Pairing::new(&self.names, pairs))
        })
    }

    /// The first `most_steps` steps of the plain search. A choice is marked with its two people.
    pub fn explain(&self, most_steps: usize, limits: &Limits) -> Result<Trace, LimitError> {
        backtracking_core::trace(&mut Pairer::new(&self.graph, &self.names), most_steps, limits)
    }
}
