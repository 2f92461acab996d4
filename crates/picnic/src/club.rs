//! A real club: a roster, the pairs that have met, an odd number of people, and week after week.

use std::sync::Arc;

use backtracking_core::{LimitError, Limits, Random};
use matchings::{NoRounds, Odd, Relation};

use crate::picnic::in_terms_of_people;
use crate::{Gifts, History, MAX_PEOPLE, Obstacle, Pairs, Picnic};

/// Who may give to whom, once that differs from who may pair.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Giving {
    /// The friendships, with those that a gift has crossed left in.
    graph: Relation,
    /// Each giver and receiver.
    past_gifts: Vec<(usize, usize)>,
}

/// One past the limit is enough to refuse a list, even an endless one.
fn some_names(names: impl IntoIterator<Item: ToString>) -> impl Iterator<Item = String> {
    names.into_iter().take(MAX_PEOPLE + 1).map(|name| name.to_string())
}

impl Picnic {
    /// People who may all pair with each other. Their pairs are never written out.
    ///
    /// # Errors
    /// Past [`MAX_PEOPLE`].
    ///
    /// # Examples
    /// ```
    /// use picnic::{History, Limits, Picnic};
    ///
    /// let club = Picnic::everyone(["Ann", "Bo", "Cy", "Di"])?;
    /// let history = History::read("Ann & Bo, Cy & Di", &club)?;
    /// assert_eq!(club.except(&history).count(&Limits::default())?, 2u32.into());
    /// # Ok::<(), picnic::InputError>(())
    /// ```
    pub fn everyone(names: impl IntoIterator<Item: ToString>) -> Result<Self, LimitError> {
        let names: Arc<[String]> = some_names(names).collect();
        LimitError::check_size(names.len(), MAX_PEOPLE, "people")?;
        let graph = Relation::complete(names.len())?;
        Ok(Self::of(names, graph))
    }

    /// Two rosters, such as mentors and mentees. Each pair has one person of each, and names the
    /// one from `first` first.
    ///
    /// # Errors
    /// Past [`MAX_PEOPLE`].
    pub fn across(
        first: impl IntoIterator<Item: ToString>,
        second: impl IntoIterator<Item: ToString>,
    ) -> Result<Self, LimitError> {
        let mut names: Vec<String> = some_names(first).collect();
        let first = names.len();
        names.extend(some_names(second));
        LimitError::check_size(names.len(), MAX_PEOPLE, "people")?;
        let graph = Relation::across(first, names.len() - first)?;
        Ok(Self::of(names.into(), graph))
    }

    /// Rules out the pairs that have met, and notes who has had a bye or been in a trio. For
    /// [`gifts`](Self::gifts), a past gift rules out its own direction only.
    ///
    /// # Panics
    /// If the history was read for a larger group.
    #[must_use]
    pub fn except(mut self, history: &History) -> Self {
        let History(history) = history;
        self.past_turns.extend(history.byes.iter().map(|&person| (Odd::Bye, person)));
        self.past_turns.extend(history.trios.iter().map(|&person| (Odd::Trio, person)));
        // Those who have met may neither pair nor give to each other.
        self.graph = self.graph.without(history.pairs.iter().copied());
        // A past gift rules its pair out for pairing, but only its own direction for giving.
        self.giving = match self.giving {
            Some(Giving { graph, past_gifts }) => Some(Giving {
                graph: graph.without(history.pairs.iter().copied()),
                past_gifts: [&past_gifts[..], &history.gifts].concat(),
            }),
            None if history.gifts.is_empty() => return self,
            None => Some(Giving { graph: self.graph.clone(), past_gifts: history.gifts.clone() }),
        };
        Self { graph: self.graph.without(history.gifts.iter().copied()), ..self }
    }

    /// Makes [`solve`](Self::solve), [`sample`](Self::sample) and [`rounds`](Self::rounds) give an
    /// odd number of people a trio or a bye. `solve` and `rounds` give it to those who have had the
    /// fewest. `sample` is uniform, and so pays no heed to that.
    #[must_use]
    pub fn with_odd(self, odd: Odd) -> Self {
        Self { odd: Some(odd), ..self }
    }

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
    pub fn rounds(
        &self,
        amount: usize,
        random: &mut Random,
        limits: &Limits,
    ) -> Result<Result<Vec<Pairs>, Obstacle>, LimitError> {
        // Count each person's past turns of the kind that is wanted now: byes, or trios.
        let mut turns = vec![0; self.names.len()];
        for &(odd, person) in &self.past_turns {
            turns[person] += usize::from(Some(odd) == self.odd);
        }
        // The outer `Result` says whether a limit was reached, and the inner one whether the rounds
        // exist. Either answer is put in terms of people.
        Ok(match self.graph.rounds(amount, self.odd, &turns, random, limits)? {
            Ok(rounds) => {
                Ok(rounds.into_iter().map(|round| Pairs::of_round(&self.names, round)).collect())
            }
            Err(NoRounds::FewNeighbours { vertex, neighbours, .. }) => Err(Obstacle::FewPartners {
                name: self.names[vertex].clone(),
                partners: neighbours,
            }),
            Err(NoRounds::FewEdges { edges, per_round, .. }) => {
                Err(Obstacle::FewPairs { pairs: edges, per_round })
            }
            Err(NoRounds::Exhausted) => Err(Obstacle::AlwaysRepeats),
            Err(_) => Err(self.obstacle().unwrap_or(Obstacle::SomeoneLeftOver)),
        })
    }

    /// A uniformly random way for everyone to give one gift and get one, each to someone whom they
    /// may meet. It is `None` if there is no way.
    ///
    /// # Errors
    /// If a limit is reached, or no exact method is within reach.
    pub fn gifts(&self, random: &mut Random, limits: &Limits) -> Result<Option<Gifts>, LimitError> {
        let receivers = match &self.giving {
            Some(Giving { graph, past_gifts }) => graph.assign_except(past_gifts, random, limits),
            None => self.graph.assign(random, limits),
        };
        let receivers = receivers.map_err(in_terms_of_people)?;
        Ok(receivers.map(|receivers| Gifts { names: Arc::clone(&self.names), receivers }))
    }
}
