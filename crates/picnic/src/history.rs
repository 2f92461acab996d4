//! The pairs that may not meet again.

use backtracking_core::LimitError;
use puzzle_input::InputError;

use crate::Picnic;

/// Who among one group has met whom, and who has had a bye or been in a trio. It comes from
/// [`History::read`], and goes to [`Picnic::except`].
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct History(pub(crate) rosters::History);

impl History {
    /// Reads what `group` has been through: printed pairings and gifts, tables of rounds, and any
    /// other rows that name its members. Whoever gave a gift has met the receiver.
    ///
    /// # Errors
    /// If a row holds members but does not show who has met whom, or there are too many pairs.
    ///
    /// # Examples
    /// ```
    /// use picnic::{History, Picnic};
    ///
    /// let club = Picnic::everyone(["Ann", "Bo", "Cy"])?;
    /// let history = History::read("Week 1: Ann and Bo\n2026-03-09,Cy,Zed", &club)?;
    /// assert_eq!(history.strangers(), ["Zed"]);
    /// assert!(club.except(&history).friendships().eq([(0, 2), (1, 2)]));
    /// # Ok::<(), picnic::InputError>(())
    /// ```
    pub fn read(text: &str, group: &Picnic) -> Result<Self, InputError> {
        rosters::History::read(text, group.names(), false).map(Self)
    }

    /// Like [`read`](Self::read), but a row that is not in a printed form is a person and then those
    /// whom they have met, with each cell a name as it stands.
    ///
    /// # Errors
    /// As [`Picnic::read`], for those rows.
    pub fn read_as_written(text: &str, group: &Picnic) -> Result<Self, InputError> {
        rosters::History::read(text, group.names(), true).map(Self)
    }

    /// The history of some groups that are given by name: pairs, trios, and people with a bye.
    ///
    /// # Errors
    /// If there are too many pairs.
    pub fn of_groups<'a>(
        groups: impl IntoIterator<Item = Vec<&'a str>>,
        group: &Picnic,
    ) -> Result<Self, LimitError> {
        rosters::History::of_named(groups, group.names(), false).map(Self)
    }

    /// The history of some gifts, each as the names of its giver and its receiver.
    ///
    /// # Errors
    /// If there are too many.
    pub fn of_gifts<'a>(
        gifts: impl IntoIterator<Item = [&'a str; 2]>,
        group: &Picnic,
    ) -> Result<Self, LimitError> {
        rosters::History::of_named(gifts, group.names(), true).map(Self)
    }

    /// The names in it that are not in the group, each once.
    pub fn strangers(&self) -> &[String] {
        &self.0.strangers
    }
}
