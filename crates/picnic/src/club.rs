//! A real club: a roster, teams, the pairs that have met, and an odd number of people.

use std::hash::Hash;
use std::sync::Arc;

use backtracking_core::LimitError;
use matchings::{Odd, Relation};

use crate::{History, MAX_PEOPLE, Picnic};

/// What a club has been through.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Past {
    /// The friendships as they were before any of it.
    pub(crate) graph: Relation,
    pub(crate) history: rosters::History,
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

    /// Keeps apart the people who are in the same team, for good. `teams` has the team of each
    /// person in order, or `None`. Call it again for another kind of team, such as households.
    ///
    /// # Errors
    /// If the kinds of team, other than the one with the most pairs, have ten million pairs.
    ///
    /// # Examples
    /// ```
    /// let club = picnic::Picnic::everyone(["Ann", "Bo", "Cy"])?.apart([Some("red"), None, Some("red")])?;
    /// assert!(club.friendships().eq([(0, 1), (1, 2)]));
    /// # Ok::<(), picnic::LimitError>(())
    /// ```
    pub fn apart<T: Hash + Eq>(
        mut self,
        teams: impl IntoIterator<Item = Option<T>, IntoIter: Clone>,
    ) -> Result<Self, LimitError> {
        let teams = teams.into_iter();
        if let Some(past) = self.past.take() {
            self.past = Some(Past { graph: past.graph.apart(teams.clone())?, ..past });
        }
        Ok(Self { graph: self.graph.apart(teams)?, ..self })
    }

    /// Rules out the pairs that have met, and notes who has had a bye or been in a trio. For
    /// [`gifts`](Self::gifts), a past gift rules out its own direction only. Of several histories,
    /// give the oldest first.
    ///
    /// # Panics
    /// If the history was read for a larger group.
    #[must_use]
    pub fn except(mut self, History(history): &History) -> Self {
        let new_past = || Past { graph: self.graph.clone(), history: rosters::History::default() };
        self.past.get_or_insert_with(new_past).history.append(history);
        let met = history.pairs.iter().chain(&history.gifts).map(|&(pair, _)| pair);
        Self { graph: self.graph.without(met), ..self }
    }

    /// Makes [`solve`](Self::solve), [`sample`](Self::sample) and [`rounds`](Self::rounds) give an
    /// odd number of people a trio or a bye. `solve` and `rounds` give it to those who have had the
    /// fewest. `sample` is uniform, and so pays no heed to that.
    #[must_use]
    pub fn with_odd(self, odd: Odd) -> Self {
        Self { odd: Some(odd), ..self }
    }
}
