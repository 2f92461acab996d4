//! What a name looks like.

use itertools::Itertools;

use crate::input::sign::number;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Shape {
    /// `3`, `-0.5` or `80%`.
    Number,
    /// `2026-03-01`, `3/1/26` or anything with `9:15` in it.
    Time,
    /// `ann@example.org`.
    Address,
    /// Anything else.
    Word,
}

impl Shape {
    pub(super) fn of(name: &str) -> Self {
        if number(name.trim_end_matches('%')).is_some() {
            Self::Number
        } else if is_date(name) || has_time_of_day(name) {
            Self::Time
        } else if name.split_once('@').is_some_and(|(_, host)| host.contains('.')) {
            Self::Address
        } else {
            Self::Word
        }
    }

    /// The shape that more than half of these have, if one does.
    pub(super) fn of_most(shapes: impl ExactSizeIterator<Item = Self> + Clone) -> Option<Self> {
        let has_most = |&wanted: &Self| {
            2 * shapes.clone().filter(|&shape| shape == wanted).count() > shapes.len()
        };
        [Self::Word, Self::Number, Self::Time, Self::Address].into_iter().find(has_most)
    }
}

/// Three numbers, with slashes between them or a year at one end.
fn is_date(name: &str) -> bool {
    let parts = name.trim_end_matches('.').split(['-', '/', '.']).map(str::trim);
    let Some((first, second, third)) = parts.collect_tuple() else { return false };
    let are_numbers = [first, second, third].iter().all(|part| part.parse::<u16>().is_ok());
    are_numbers && (name.contains('/') || first.len() == 4 || third.len() == 4)
}

fn has_time_of_day(name: &str) -> bool {
    let is_time = |bytes: &[u8]| matches!(bytes, [b'0'..=b'9', b':', b'0'..=b'5', b'0'..=b'9']);
    name.as_bytes().windows(4).any(is_time)
}
