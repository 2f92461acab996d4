//! The pairs that may not meet again.

use matchings::Odd;

/// Who among one group has met whom, and who has had a bye or been in a trio. It comes from
/// [`History::read`], and goes to [`Picnic::except`](crate::Picnic::except).
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct History {
    pub(crate) pairs: Vec<(usize, usize)>,
    /// Each giver and receiver.
    pub(crate) gifts: Vec<(usize, usize)>,
    /// Whoever has had a bye, or been in a trio, once for each time.
    pub(crate) turns: Vec<(Odd, usize)>,
    pub(crate) strangers: Vec<String>,
}

impl History {
    /// The names in it that are not in the group, each once.
    pub fn strangers(&self) -> &[String] {
        &self.strangers
    }
}
