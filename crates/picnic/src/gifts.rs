//! A gift exchange.

use std::fmt;
use std::sync::Arc;

use backtracking_core::{LimitError, Limits, Random};
use matchings::Loops;

use crate::Picnic;

impl Picnic {
    /// A random way for everyone to give one gift and get one, each to someone whom they may meet.
    /// It is `None` if there is no way. It is [exactly uniform](Gifts::is_uniform) where that is cheap.
    ///
    /// # Errors
    /// If a limit is reached.
    pub fn gifts(&self, random: &mut Random, limits: &Limits) -> Result<Option<Gifts>, LimitError> {
        self.gifts_in(Loops::Any, random, limits)
    }

    /// Like [`gifts`](Self::gifts), where they must form such `loops`.
    ///
    /// # Errors
    /// If a limit is reached. Among few friendships, it can take exponential time.
    ///
    /// # Examples
    /// ```
    /// use picnic::{Limits, Loops, Picnic, Random};
    ///
    /// let couple = Picnic::everyone(["Ann", "Bo"])?;
    /// assert_eq!(couple.gifts_in(Loops::NoSwaps, &mut Random::new(1), &Limits::default())?, None);
    /// # Ok::<(), picnic::LimitError>(())
    /// ```
    pub fn gifts_in(
        &self,
        loops: Loops,
        random: &mut Random,
        limits: &Limits,
    ) -> Result<Option<Gifts>, LimitError> {
        // Those who have met may not give to each other, but a past gift rules out only itself.
        let drawn = match &self.past {
            Some(past) => {
                let graph = past.graph.clone().without(past.history.pairs.iter().map(|it| it.0));
                let given = Vec::from_iter(past.history.gifts.iter().map(|it| it.0));
                graph.gifts(&given, loops, random, limits)?
            }
            None => self.graph.gifts(&[], loops, random, limits)?,
        };
        Ok(drawn.map(|drawn| Gifts { names: Arc::clone(&self.names), drawn }))
    }
}

/// One gift from each person, and one to each. It displays as a line `Ann -> Bo` for each giver.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Gifts {
    names: Arc<[String]>,
    drawn: matchings::Gifts,
}

impl Gifts {
    /// For each giver by number, who gets the gift.
    pub fn receivers(&self) -> &[usize] {
        &self.drawn.receivers
    }

    /// Whether every possible way was as likely as any other to be drawn.
    pub fn is_uniform(&self) -> bool {
        self.drawn.is_uniform
    }

    /// Each giver and receiver by name, in the order of the givers.
    pub fn named(&self) -> impl ExactSizeIterator<Item = (&str, &str)> {
        self.names
            .iter()
            .zip(self.receivers())
            .map(|(giver, &receiver)| (&**giver, &*self.names[receiver]))
    }
}

impl fmt::Display for Gifts {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.named().try_for_each(|(giver, receiver)| writeln!(out, "{giver} -> {receiver}"))
    }
}
