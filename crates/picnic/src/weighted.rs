//! Friendships with weights, and the pairing whose weights add up to the most or the least.

use backtracking_core::{LimitError, Limits};
use itertools::Itertools;
use matchings::{Edges, GraphError};
use puzzle_input::InputError;

use crate::search::Pair;
use crate::{History, MAX_FRIENDSHIPS, Pairs, Picnic, Weight};

/// The most digits that the weights may span together. For example, 100 and 0.01 span five.
const MOST_DIGITS: u32 = 28;

/// People, and a weight for each pair that may meet.
///
/// # Examples
/// ```
/// use picnic::{Limits, ReadOptions, Weighted};
///
/// let (weighted, _warnings) = Weighted::read("a,b,0.1\nc,d,0.2\nb,c,9", &ReadOptions::default())?;
/// let (pairs, total) = weighted.highest(&Limits::default())?;
/// assert_eq!(format!("{pairs}: {total}"), "a & b, c & d: 0.3");
/// # Ok::<(), picnic::InputError>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Weighted {
    people: Picnic,
    /// Each pair once, in order, with its weight times 10^`places`, which is a whole number.
    weights: Vec<(Pair, i128)>,
    places: u32,
}

impl Weighted {
    /// Of a pair that is given twice, the first weight counts.
    ///
    /// # Errors
    /// As [`Picnic::new`], or if the weights together span more than 28 digits.
    pub fn new(
        names: impl IntoIterator<Item: ToString>,
        weights: impl IntoIterator<Item = ((usize, usize), Weight)>,
    ) -> Result<Self, InputError> {
        let given = weights.into_iter().take(MAX_FRIENDSHIPS + 1).collect_vec();
        let people = Picnic::new(names, given.iter().map(|&(pair, _)| pair))?;
        // The sort keeps equal pairs in their given order, so the first weight of each survives.
        let ordered =
            |((one, other), weight): (Pair, _)| ((one.min(other), one.max(other)), weight);
        let mut kept =
            given.into_iter().map(ordered).sorted_by_key(|&(pair, _)| pair).collect_vec();
        kept.retain(|((one, other), _)| one != other);
        kept.dedup_by_key(|(pair, _)| *pair);
        let places = kept.iter().map(|(_, weight)| weight.parts().1).max().unwrap_or(0);
        let in_units = |(pair, weight): (_, Weight)| match weight.scaled(places) {
            Some(units) if units.unsigned_abs() < 10u128.pow(MOST_DIGITS) => Ok((pair, units)),
            _ => Err(LimitError::size("digits in the weights", MOST_DIGITS as usize)),
        };
        let weights = kept.into_iter().map(in_units).try_collect()?;
        Ok(Self { people, weights, places })
    }

    /// The people and their friendships.
    pub fn people(&self) -> &Picnic {
        &self.people
    }

    /// Rules out the pairs that have met, as [`Picnic::except`] does.
    #[must_use]
    pub fn except(mut self, history: &History) -> Self {
        self.people = self.people.except(history);
        self.weights.retain(|&((one, other), _)| self.people.graph.has_edge(one, other));
        self
    }

    /// Among the pairings with the most pairs, one with the highest total, and that total.
    ///
    /// # Errors
    /// If a limit is reached.
    pub fn highest(&self, limits: &Limits) -> Result<(Pairs, Weight), LimitError> {
        self.best(&self.weights, limits)
    }

    /// Like [`highest`](Self::highest), for the lowest total.
    ///
    /// # Errors
    /// If a limit is reached.
    pub fn lowest(&self, limits: &Limits) -> Result<(Pairs, Weight), LimitError> {
        // The lowest total is the highest one once every sign is turned round.
        self.best(&self.weights.iter().map(|&(pair, weight)| (pair, -weight)).collect_vec(), limits)
    }

    /// The pairs that are heaviest by `gains`, and the total of their true weights.
    fn best(&self, gains: &[(Pair, i128)], limits: &Limits) -> Result<(Pairs, Weight), LimitError> {
        let pairs = match matchings::heaviest(self.people.names.len(), gains, limits) {
            Ok(pairs) => pairs,
            Err(GraphError::Limit(limit)) => return Err(limit),
            Err(_) => unreachable!("the numbers have been checked"),
        };
        // The weights are sorted by pair, so a binary search finds each.
        let weight_of =
            |pair| self.weights[self.weights.partition_point(|(other, _)| other < pair)].1;
        let total = Weight::new(pairs.iter().map(weight_of).sum(), self.places);
        Ok((Pairs::new(&self.people.names, pairs), total))
    }
}
