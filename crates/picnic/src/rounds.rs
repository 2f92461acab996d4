//! Week after week: rounds of pairs or of larger groups, in which people do not meet again.

use std::fmt;
use std::sync::Arc;

use backtracking_core::{LimitError, Limits, Random};
use itertools::Itertools;
use matchings::{NoRounds, Odd, Wish};

use crate::{Obstacle, Pairs, Picnic};

/// The outer `Result` says whether a limit was reached, and the inner one whether the rounds exist.
type Rounds<T> = Result<Result<Vec<T>, Obstacle>, LimitError>;

/// One round, with everyone in one group. It displays as `a & b & c, d & e & f`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Groups {
    names: Arc<[String]>,
    groups: Vec<Vec<usize>>,
    repeats: Vec<(usize, usize)>,
}

impl Groups {
    /// The people of each group by number. Groups of another size than was asked for come last.
    pub fn groups(&self) -> &[Vec<usize>] {
        &self.groups
    }

    /// The same groups by name.
    pub fn named_groups(&self) -> impl Iterator<Item = Vec<&str>> {
        self.groups.iter().map(|group| group.iter().map(|&it| &*self.names[it]).collect())
    }

    /// The names of each two who meet here, and have met before.
    pub fn named_repeats(&self) -> impl Iterator<Item = [&str; 2]> {
        self.repeats.iter().map(|&(one, other)| [&*self.names[one], &*self.names[other]])
    }
}

impl fmt::Display for Groups {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}", self.named_groups().map(|names| names.join(" & ")).format(", "))
    }
}

impl Picnic {
    /// `amount` random pairings in which no two people meet twice, or why there are none. They are
    /// not uniformly random. Trios and byes go to those who have had the fewest, where that can be.
    ///
    /// # Errors
    /// If a limit is reached. A request that is nearly impossible can take exponential time.
    ///
    /// # Examples
    /// ```
    /// use picnic::{Limits, Odd, Picnic, Random};
    ///
    /// let club = Picnic::everyone(1..=5)?.with_odd(Odd::Bye);
    /// let rounds = club.rounds(5, &mut Random::new(1), &Limits::default())?.unwrap();
    /// assert!(rounds.iter().all(|round| round.odd_group().len() == 1));
    /// # Ok::<(), picnic::LimitError>(())
    /// ```
    pub fn rounds(&self, amount: usize, random: &mut Random, limits: &Limits) -> Rounds<Pairs> {
        let rounds = self.graph.rounds(amount, self.odd, &self.turns(), random, limits)?;
        Ok(self.in_words(rounds, 2, |round| Pairs::of_round(&self.names, round)))
    }

    /// Like [`rounds`](Self::rounds), with as many groups of `size` as there can be. Those who are
    /// left over join the groups in turn, except that pairs follow [`with_odd`](Self::with_odd).
    ///
    /// # Errors
    /// As `rounds`.
    ///
    /// # Panics
    /// If `size` is below 2.
    ///
    /// # Examples
    /// ```
    /// use picnic::{Limits, Picnic, Random};
    ///
    /// let weeks = Picnic::everyone(1..=13)?.groups(3, 2, &mut Random::new(1), &Limits::default())?.unwrap();
    /// assert!(weeks[1].groups().iter().map(Vec::len).eq([3, 3, 3, 4]));
    /// # Ok::<(), picnic::LimitError>(())
    /// ```
    pub fn groups(
        &self,
        size: usize,
        amount: usize,
        random: &mut Random,
        limits: &Limits,
    ) -> Rounds<Groups> {
        let rounds = self.graph.groups(&self.wish(size, amount), random, limits)?;
        let named = |groups| Groups { names: Arc::clone(&self.names), groups, repeats: Vec::new() };
        Ok(self.in_words(rounds, size, named))
    }

    /// Like [`groups`](Self::groups), but people may meet again: as few as a short search can
    /// manage, spread evenly, and those first who met the longest ago. Only friends of different
    /// teams ever meet, so there is an obstacle if that rules out even one round.
    ///
    /// # Errors
    /// If a limit is reached.
    ///
    /// # Panics
    /// If `size` is below 2.
    pub fn fewest_repeats(
        &self,
        size: usize,
        amount: usize,
        random: &mut Random,
        limits: &Limits,
    ) -> Rounds<Groups> {
        let (graph, met) = match &self.past {
            Some(past) => (&past.graph, [&past.history.pairs[..], &past.history.gifts].concat()),
            None => (&self.graph, Vec::new()),
        };
        let rounds = graph.fewest_repeats(&self.wish(size, amount), &met, random, limits)?;
        Ok(self.in_words(rounds, size, |round| Groups {
            names: Arc::clone(&self.names),
            groups: round.groups,
            repeats: round.repeats,
        }))
    }

    /// A simple reason why there is not even one round, however often people may meet again.
    ///
    /// # Errors
    /// If a limit is reached.
    ///
    /// # Panics
    /// If `size` is below 2.
    pub fn lasting_obstacle(
        &self,
        size: usize,
        limits: &Limits,
    ) -> Result<Option<Obstacle>, LimitError> {
        let graph = self.past.as_ref().map_or(&self.graph, |past| &past.graph);
        let reason = graph.shortage(&self.wish(size, 1), limits)?;
        Ok(reason.and_then(|reason| self.in_words(Err(reason), size, |()| ()).err()))
    }

    fn wish(&self, size: usize, amount: usize) -> Wish {
        let mut wish = Wish::new(amount, size);
        (wish.odd, wish.turns) = (self.odd, self.turns());
        wish
    }

    /// Each person's past turns of the kind that is wanted now: byes, or trios.
    fn turns(&self) -> Vec<usize> {
        let mut turns = vec![0; self.names.len()];
        if let Some(past) = &self.past {
            let is_bye = self.odd == Some(Odd::Bye);
            let had = if is_bye { &past.history.byes } else { &past.history.trios };
            had.iter().for_each(|&person| turns[person] += 1);
        }
        turns
    }

    /// Puts either answer in terms of people.
    fn in_words<R, T>(
        &self,
        rounds: Result<Vec<R>, NoRounds>,
        size: usize,
        named: impl Fn(R) -> T,
    ) -> Result<Vec<T>, Obstacle> {
        let (people, name) = (self.names.len(), |person: usize| self.names[person].clone());
        Err(match rounds {
            Ok(rounds) => return Ok(rounds.into_iter().map(named).collect()),
            Err(NoRounds::FewNeighbours { vertex, neighbours, .. }) => {
                Obstacle::FewPartners { name: name(vertex), partners: neighbours }
            }
            Err(NoRounds::FewEdges { edges, per_round, .. }) => {
                Obstacle::FewPairs { pairs: edges, per_round }
            }
            Err(NoRounds::FewGroups { groups, apart, .. }) => match apart.iter().min() {
                Some(&first) => {
                    Obstacle::ManyApart { name: name(first), people: apart.len(), groups }
                }
                None => Obstacle::FewGroups { groups, size: people.div_ceil(groups) },
            },
            Err(NoRounds::Exhausted) => Obstacle::AlwaysRepeats,
            Err(_) if size > 2 && people < size => Obstacle::FewPeople { people, size },
            Err(_) => self.obstacle().filter(|_| size == 2).unwrap_or(Obstacle::SomeoneLeftOver),
        })
    }
}
