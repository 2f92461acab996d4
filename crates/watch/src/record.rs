//! What a recorder prints.
//!
//! A record starts with the byte 30 and ends with its line. The byte 31, here `|`, parts its fields.
//!
//! | Record | Says |
//! | --- | --- |
//! | `c2\|7\|pick\|ak=1\|Gused=[1, 0]` | A call at depth 2 has entered `pick`, in line 7 |
//! | `r2\|9\|True\|Gused=[1, 1]` | It returns `True`, in line 9. The value may be empty, and the line 0 |
//! | `g2\|7\|pick` | A generator goes on, which is no new call |
//! | `c2` | A call that is only counted, since the recorder has printed its 48 MB |
//! | `f0\|pick` | These functions are watched |
//!
//! A variable's first letter is its kind: `a` for an argument, `A` for one that is a collection, `G`
//! for another collection in reach, and `i` for state that only tells calls apart. A value that holds
//! `…` is not wholly known. A call that is left by an exception has no return.

use itertools::Itertools;

pub(crate) const START: char = '\x1e';
pub(crate) const UNKNOWN: char = '…';
const GAP: char = '\x1f';

/// A record without its first byte.
#[derive(Clone, Copy)]
pub(crate) struct Record<'a>(pub(crate) &'a str);

impl<'a> Record<'a> {
    pub(crate) fn kind_and_depth(self) -> Option<(&'a str, usize)> {
        let (kind, depth) = self.0.split(GAP).next()?.split_at_checked(1)?;
        Some((kind, depth.parse().ok()?))
    }

    pub(crate) fn fields(self) -> impl Iterator<Item = &'a str> {
        self.0.split(GAP).skip(1)
    }

    pub(crate) fn line(self) -> usize {
        self.fields().next().and_then(|line| line.parse().ok()).unwrap_or(0)
    }

    /// The name of a call, or the value of a return.
    pub(crate) fn subject(self) -> &'a str {
        self.fields().nth(1).unwrap_or_default()
    }

    /// The name, the arguments and the state, which are the same for calls that do the same work.
    pub(crate) fn task(self) -> Option<&'a str> {
        Some(self.0.split_once(GAP)?.1)
    }

    /// The name and the value of each variable of these `kinds`.
    pub(crate) fn variables(self, kinds: &'a str) -> impl Iterator<Item = (&'a str, &'a str)> {
        let own =
            move |field: &'a str| field.strip_prefix(|kind| kinds.contains(kind))?.split_once('=');
        self.fields().skip(2).filter_map(own)
    }

    /// A call, as in `fib(n=5)`.
    pub(crate) fn call(self) -> String {
        format!("{}({})", self.subject(), self.listed("aA"))
    }

    /// The same, but one with no arguments is told apart by its state, as in `pick() path=[1]`.
    pub(crate) fn call_with_state(self) -> String {
        let has = |kinds| self.variables(kinds).next().is_some();
        if has("aA") || !has("G") {
            return self.call();
        }
        format!("{}() {}", self.subject(), self.listed("G"))
    }

    fn listed(self, kinds: &'a str) -> String {
        self.variables(kinds)
            .map(|(name, value)| format!("{name}={}", cut(value, 0, 40)))
            .join(", ")
    }
}

/// At most `most` characters of a text, after its first `skipped`.
pub(crate) fn cut(text: &str, skipped: usize, most: usize) -> String {
    let mut rest = text.chars().skip(skipped);
    let kept: String = rest.by_ref().take(most).collect();
    let mark = |is_cut| if is_cut { "…" } else { "" };
    format!("{}{kept}{}", mark(skipped > 0), mark(rest.next().is_some()))
}
