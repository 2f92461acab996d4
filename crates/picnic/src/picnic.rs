//! The people, their friendships, and all that can be asked about them.

use std::ops::ControlFlow;
use std::sync::Arc;

use backtracking_core::{BigUint, Iter, LimitError, Limits, Random, Shard, Share, Steps, Trace};
use backtracking_core::{par_visit, solutions};
use matchings::{FRONTIER_VERTICES, Graph, MAX_FRONTIER, Odd, Relation, Witness};
use puzzle_input::InputError;
use rosters::Friends;

use crate::club::Past;
use crate::guided::Guided;
use crate::search::Pairer;
use crate::{Obstacle, Pairs};

/// Some people, numbered from 0, and who is whose friend.
///
/// A *pairing* of them gives everyone a partner who is their friend.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Picnic {
    pub(crate) names: Arc<[String]>,
    /// A vertex for each person, and an edge for each friendship.
    pub(crate) graph: Relation,
    /// Whether an odd number of people gets a trio or a bye. With `None` it has no pairing.
    pub(crate) odd: Option<Odd>,
    /// `None` until there is a history.
    pub(crate) past: Option<Past>,
}

impl Picnic {
    /// A friendship that is given twice counts once, and being one's own friend is ignored.
    ///
    /// # Errors
    /// [`NoSuchPerson`](crate::ErrorKind::NoSuchPerson), or a size limit past
    /// [`MAX_PEOPLE`](crate::MAX_PEOPLE) or [`MAX_FRIENDSHIPS`](crate::MAX_FRIENDSHIPS).
    ///
    /// # Examples
    /// ```
    /// let picnic = picnic::Picnic::new(["Ann", "Bo", "Cy"], [(2, 0), (0, 2), (1, 1)])?;
    /// assert!(picnic.friendships().eq([(0, 2)]));
    /// # Ok::<(), picnic::InputError>(())
    /// ```
    pub fn new(
        names: impl IntoIterator<Item: ToString>,
        friendships: impl IntoIterator<Item = (usize, usize)>,
    ) -> Result<Self, InputError> {
        Friends::new(names, friendships).map(Self::of_friends)
    }

    pub(crate) fn of_friends(Friends { names, pairs, .. }: Friends) -> Self {
        let graph = Graph::new(names.len(), pairs).expect("the numbers have been checked");
        Self::of(names.into(), graph.into())
    }

    pub(crate) fn of(names: Arc<[String]>, graph: Relation) -> Self {
        Self { names, graph, odd: None, past: None }
    }

    /// Six people with ten friendships and four pairings.
    ///
    /// # Examples
    /// ```
    /// assert_eq!(picnic::Picnic::example().names().len(), 6);
    /// ```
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
        self.graph.edges()
    }

    /// How many friendships there are. They are not counted one by one, so this is quick even where
    /// everyone may pair with everyone.
    pub fn friendship_count(&self) -> u64 {
        self.graph.edge_count()
    }

    /// A reason why there is no pairing, if one is plain without a search. `None` does not promise
    /// a pairing: [`solve`](Self::solve) settles that.
    ///
    /// # Examples
    /// ```
    /// let picnic: picnic::Picnic = "Ann, Bo, Cy".parse()?;
    /// assert_eq!(picnic.obstacle().unwrap().to_string(), "the number of people is odd: 3");
    /// # Ok::<(), picnic::InputError>(())
    /// ```
    pub fn obstacle(&self) -> Option<Obstacle> {
        let people = self.names.len();
        // A trio or a bye makes room for one person too many.
        let may_be_over = usize::from(self.odd.is_some());
        // There are *sides* if each pair must take one person from each of two lists.
        match self.graph.sides() {
            Some((first, second)) if first.abs_diff(second) > may_be_over => {
                Some(Obstacle::UnevenSides { first, second })
            }
            _ if people % 2 > may_be_over => Some(Obstacle::OddPeople { people }),
            _ => None,
        }
    }

    /// The number of pairings.
    ///
    /// # Errors
    /// If a limit is reached, or more than 1,024 people would be half decided at once.
    ///
    /// # Examples
    /// ```
    /// # use picnic::{Limits, Picnic};
    /// assert_eq!(Picnic::example().count(&Limits::default()), Ok(4u32.into()));
    /// ```
    pub fn count(&self, limits: &Limits) -> Result<BigUint, LimitError> {
        self.graph.count_perfect(limits).map_err(in_terms_of_people)
    }

    /// Each pairing, found on demand. The first unpaired person takes each later friend in turn,
    /// and the wait between two pairings is polynomial. If a limit is reached, that is the last item.
    ///
    /// # Examples
    /// ```
    /// # use picnic::{Limits, Picnic};
    /// let second = Picnic::example().iter(&Limits::default()).nth(1).unwrap()?;
    /// assert_eq!(second.pairs(), [(0, 1), (2, 4), (3, 5)]);
    /// # Ok::<(), picnic::LimitError>(())
    /// ```
    pub fn iter<'a>(&'a self, limits: &'a Limits) -> Iter<'a, Pairs> {
        let pairings = |search| solutions(search, limits).map(|path| Ok(self.named(path?)));
        // The outer `map` passes an error on, and the inner one passes on that there is no pairing.
        Iter::prepared(self.guided(limits).map(|search| search.map(pairings)))
    }

    /// Calls `visitor` with each pairing of `shard`, in the order of [`iter`](Self::iter), until it
    /// breaks. The search runs on every core.
    ///
    /// # Errors
    /// If a limit is reached.
    ///
    /// # Examples
    /// ```
    /// # use picnic::{Limits, Picnic, Shard};
    /// use std::ops::ControlFlow;
    ///
    /// let first = Picnic::example().visit(Shard::WHOLE, &Limits::default(), ControlFlow::Break)?;
    /// assert_eq!(first.break_value().unwrap().pairs(), [(0, 1), (2, 3), (4, 5)]);
    /// # Ok::<(), picnic::LimitError>(())
    /// ```
    pub fn visit<B>(
        &self,
        shard: Shard,
        limits: &Limits,
        mut visitor: impl FnMut(Pairs) -> ControlFlow<B>,
    ) -> Result<ControlFlow<B>, LimitError> {
        let Some(search) = self.guided(limits)? else { return Ok(ControlFlow::Continue(())) };
        let share = Share::new(search, shard, limits)?;
        // The names are added on this thread, so that the others do not contend for their `Arc`.
        par_visit(&share, limits, |_, path| path.to_vec(), |pairs| visitor(self.named(pairs)))
    }

    /// As many pairs as there can be. See [`Pairs::is_complete`] for whether that is everyone.
    ///
    /// # Errors
    /// If a limit is reached.
    ///
    /// # Examples
    /// ```
    /// # use picnic::{Limits, Picnic};
    /// let pairs = "Ann, Bo, Cy, Di".parse::<Picnic>()?.solve(&Limits::default())?;
    /// assert_eq!(pairs.to_string(), "Ann & Bo");
    /// assert!(!pairs.is_complete());
    /// # Ok::<(), picnic::InputError>(())
    /// ```
    pub fn solve(&self, limits: &Limits) -> Result<Pairs, LimitError> {
        // A trio or a bye may place everyone. If not, fall back on as many pairs as there can be.
        if self.odd.is_some()
            && self.names.len() % 2 == 1
            && let Ok(mut rounds) = self.rounds(1, &mut Random::new(0), limits)?
        {
            return Ok(rounds.remove(0));
        }
        Ok(self.named(matchings::largest(&self.graph, limits)?))
    }

    /// A uniformly random pairing, if there is any. It may take as long as a count, so for many
    /// draws use [`samples`](Self::samples), which prepares only once.
    ///
    /// # Errors
    /// As [`count`](Self::count).
    ///
    /// # Examples
    /// ```
    /// # use picnic::{Limits, Picnic, Random};
    /// let drawn = Picnic::example().sample(&mut Random::new(1), &Limits::default())?;
    /// assert!(drawn.unwrap().is_complete());
    /// # Ok::<(), picnic::LimitError>(())
    /// ```
    pub fn sample(
        &self,
        random: &mut Random,
        limits: &Limits,
    ) -> Result<Option<Pairs>, LimitError> {
        Ok(self.samples(random, limits, ControlFlow::Break)?.break_value())
    }

    /// Calls `visitor` with independent, uniformly random pairings until it breaks. If there is no
    /// pairing, it is never called.
    ///
    /// # Errors
    /// As [`count`](Self::count).
    ///
    /// # Examples
    /// ```
    /// # use picnic::{Limits, Picnic, Random};
    /// use std::ops::ControlFlow;
    ///
    /// let mut drawn = Vec::new();
    /// let _ = Picnic::example().samples(&mut Random::new(1), &Limits::default(), |pairs| {
    ///     drawn.push(pairs);
    ///     if drawn.len() < 10 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    /// })?;
    /// assert_eq!(drawn.len(), 10);
    /// # Ok::<(), picnic::LimitError>(())
    /// ```
    pub fn samples<B>(
        &self,
        random: &mut Random,
        limits: &Limits,
        mut visitor: impl FnMut(Pairs) -> ControlFlow<B>,
    ) -> Result<ControlFlow<B>, LimitError> {
        self.graph
            .sample_rounds(self.odd, random, limits, |round| {
                visitor(Pairs::of_round(&self.names, round))
            })
            .map_err(in_terms_of_people)
    }

    /// The first `most_steps` steps of the plain search. Each carries an [`Event`](crate::Event),
    /// and a choice is marked with the numbers of its two people.
    ///
    /// # Errors
    /// If a limit is reached.
    ///
    /// # Examples
    /// ```
    /// # use picnic::{Limits, Picnic, StepKind};
    /// let trace = Picnic::example().explain(100, &Limits::default())?;
    /// assert_eq!(trace.steps()[0].text, "pair 석진 with 우리");
    /// assert_eq!(trace.count(StepKind::Choose), 10);
    /// # Ok::<(), picnic::LimitError>(())
    /// ```
    pub fn explain(&self, most_steps: usize, limits: &Limits) -> Result<Trace, LimitError> {
        self.steps().trace(most_steps, limits)
    }

    /// The steps of [`explain`](Self::explain), any part of them on demand.
    pub fn steps(&self) -> Steps<'_> {
        Steps::new(|recorder| recorder.walk(&mut Pairer::new(&self.graph, &self.names)))
    }

    /// The search that lists the pairings, or `None` if there are none. It is the search of
    /// `search.rs` with a *witness*, which keeps it out of dead ends (see `guided.rs`).
    fn guided(&self, limits: &Limits) -> Result<Option<Guided<'_>>, LimitError> {
        let witness = Witness::new(&self.graph, limits)?;
        Ok(witness.map(|witness| Guided::new(Pairer::new(&self.graph, &self.names), witness)))
    }

    fn named(&self, pairs: Vec<(usize, usize)>) -> Pairs {
        Pairs::new(&self.names, pairs)
    }
}

/// Rewords the size limit of `matchings`, which speaks of vertices. The *frontier* is those who are
/// half decided at one moment.
fn in_terms_of_people(error: LimitError) -> LimitError {
    match error {
        LimitError::Size { what: FRONTIER_VERTICES, .. } => {
            LimitError::size("people on the frontier of a count", MAX_FRONTIER)
        }
        other => other,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_size_limit_of_a_count_speaks_of_people() {
        let error = in_terms_of_people(LimitError::size(FRONTIER_VERTICES, MAX_FRONTIER));
        let words = "past the size limit: at most 1024 people on the frontier of a count";
        assert_eq!(error.to_string(), words);
        assert_eq!(in_terms_of_people(LimitError::Time), LimitError::Time);
    }
}
